#pragma once

#include "ui/transcript/transcript_view.h"

#include <QWebEngineUrlRequestJob>
#include <QWebEngineView>

namespace callsheet::ui {

/// The one object that the page's script can reach.
class PageHost : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;
    Q_INVOKABLE void act(const QString& action, const QString& argument) { handler(action, argument); }

    std::function<void(const QString&, const QString&)> handler;
};

/// The web view, locked to one page of our own: it loads nothing remote, never navigates, and comes back if its
/// renderer dies.
class PageView : public QWebEngineView {
    Q_OBJECT
public:
    /// Call before the application is made.
    static void registerScheme();

    /// Starts to load the page.
    PageView();
    ~PageView() override;

    /// Call once, before the view is shown. `pictureAt` gives the picture for a `callsheet:` address's path.
    void attach(const Theme& theme, PictureSource pictureAt);

    [[nodiscard]] bool isReady() const { return m_ready; }
    /// Applies a patch, given as JSON. `applied` follows.
    void applyPatch(const QString& patch);
    /// Runs a script of ours beside the page's own.
    void run(const QString& script);
    [[nodiscard]] QRect placeOfLastControl() const { return m_placeOfLastControl; }

Q_SIGNALS:
    /// Chromium has read the page's text from us.
    void served();
    /// The page is there, and empty.
    void ready();
    void applied();
    void contentResized(int height);
    void dragged(const callsheet::ui::ControlDrag& drag);
    void acted(callsheet::ui::TranscriptAction action, const QString& argument);

private:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void serve(QWebEngineUrlRequestJob* job);
    void loadPage();
    void applyTheme();
    void handle(const QString& action, const QString& argument);

    const Theme* m_theme = nullptr;
    PictureSource m_pictureAt;
    std::unique_ptr<QWebEngineProfile> m_profile;
    bool m_ready = false;
    QRect m_placeOfLastControl;
};

} // namespace callsheet::ui
