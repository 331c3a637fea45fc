#pragma once

#include "core/base/wait.h"
#include "core/conversation/entry.h"
#include "ui/theme/theme.h"
#include "ui/transcript/document/document.h"

#include <QWidget>

namespace callsheet::ui {

/// Gives the picture that a span names.
using PictureSource = std::function<std::optional<Picture>(const QString& key)>;
/// Builds a patch. A view runs this in the pool job that prepares its drawing, so that an update takes only one job.
using PatchJob = std::function<document::Patch()>;

/// Where the pointer is, while it drags a span and when it lets go.
struct ControlDrag {
    /// The argument of the span's action.
    QString key;
    /// In pixels to the right of where the drag started.
    double distance = 0;
    /// From 0 at the span's left edge to 1 at its right.
    double along = 0;
    bool ended = false;
};

/// Draws the chat's document. A view keeps to the end while the user has not scrolled away from it.
class TranscriptView : public QObject {
    Q_OBJECT
public:
    /// `Stay` stops keeping to the end.
    enum class Scroll : std::uint8_t { PageUp, PageDown, Latest, Stay };

    /// Makes the web view if the build has it, unless `CALLSHEET_VIEW` is `widgets`. The widget owns the view.
    static TranscriptView* create(const Theme& theme, PictureSource pictures);
    /// Call before the application is made.
    static void prepareProcess(bool runningAsRoot);
    /// Starts the next view, and calls `makeWindow` once the view can go on loading while other widgets are made.
    /// `makeWindow` must create that view.
    static void loadAhead(QObject* context, const std::function<void()>& makeWindow);

    [[nodiscard]] virtual QWidget* widget() = 0;
    [[nodiscard]] virtual bool isReady() const = 0;
    /// Ends when the patch shows. Give one at a time, and only while the view is ready.
    virtual Task<> apply(PatchJob makePatch, std::stop_token stop) = 0;
    /// `found` follows. Empty text ends the search, and leaves the view where it is.
    virtual void find(const QString& text, bool backwards) = 0;
    virtual void setZoom(double factor) = 0;
    virtual void scroll(Scroll where) = 0;
    /// Of the control that `acted` last, in the widget's coordinates.
    [[nodiscard]] virtual QRect placeOfLastControl() const = 0;

Q_SIGNALS:
    /// The view is there, and empty.
    void ready();
    void acted(callsheet::ui::TranscriptAction action, const QString& argument);
    void dragged(const callsheet::ui::ControlDrag& drag);
    void found(int current, int count);
    /// How tall the widget must be to show everything. Past the height of any screen this need not be exact.
    void contentResized(int height);
};

} // namespace callsheet::ui
