#pragma once

#include "tests/support/environment.h"
#include "tests/support/waiting.h"
#include "tests/support/window/view_probe.h"
#include "ui/window/main_window.h"

#include <QAbstractItemView>
#include <QTest>

namespace callsheet::test {

/// Uses a window as a person would: by its visible controls, the keyboard and the chat.
class WindowDriver {
public:
    using Caller = std::source_location;
    virtual ~WindowDriver() = default;
    [[nodiscard]] virtual ui::MainWindow* window() const = 0;

    /// Null if no widget of that name is showing.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* showing(const QString& name) const {
        for (Widget* widget : window()->findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    [[nodiscard]] QStringList namesShowing() const;

    /// Waits until a widget of that name shows.
    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}, Caller caller = Caller::current()) const {
        const ShownOnFailure shown([&] { return name + " does not show. These do: " + namesShowing().join(", "); });
        waitUntil([&] { return showing<Widget>(name) != nullptr; }, caller);
        return showing<Widget>(name);
    }

    /// Waits until the button shows and is enabled.
    void click(const QString& name, Caller caller = Caller::current()) const;
    void trigger(const QString& action) const;
    /// Gives one of the lasting answers under an approval's arrow.
    void allow(const QString& answer, Caller caller = Caller::current()) const;
    /// Answers a question for one line of text.
    void enterText(const QString& text) const;
    /// Waits until Send can be pressed.
    void awaitSendable(Caller caller = Caller::current()) const;
    /// Types the message and presses Enter, once it can be sent.
    void send(const QString& message, Caller caller = Caller::current()) const;
    /// Opens a dropdown, and picks from its list.
    void choose(const QString& box, const QString& text) const;
    /// Answers a file dialog with this path.
    void chooseFile(const QString& path) const;
    /// The text of a label, or of a banner.
    [[nodiscard]] QString textOf(const QString& name) const;
    /// Every row that the view's model has, at every depth, with its columns, second line and note joined by ` | `.
    [[nodiscard]] QStringList rowsOf(const QString& view) const;
    void clickRow(const QString& view, const QString& text) const;

    /// Reads and clicks the chat, in whichever view the window has.
    [[nodiscard]] std::unique_ptr<ViewProbe> chat() const { return ViewProbe::of(find("transcript")); }
    /// If the wait fails, the chat's text is printed.
    void awaitChat(const std::function<bool(ViewProbe& chat)>& done, Caller caller = Caller::current()) const;
    void awaitText(const QString& text, Caller caller = Caller::current()) const;
    /// Waits until `ViewProbe::click` finds the control.
    void clickInChat(const QString& name, int skip = 0, Caller caller = Caller::current()) const;
    [[nodiscard]] QString chatText() const { return chat()->text(); }
};

} // namespace callsheet::test
