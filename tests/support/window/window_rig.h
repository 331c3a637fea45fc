#pragma once

#include "tests/support/rig.h"
#include "tests/support/window/driver.h"

#include <QAbstractItemModelTester>

namespace callsheet::test {

/// Markup and Markdown that would load this address, and run a script, if a view took them for its own.
QString hostileText(const QString& address);

/// The real window between the two stand-ins. Qt's model tester watches every item model in it.
class WindowRig : public Rig, public WindowDriver {
public:
    /// Opens the workspace too, unless the test has.
    void openWindow();
    void closeWindow();
    void TearDown() override;
    [[nodiscard]] ui::MainWindow* window() const override { return m_window.get(); }

    /// Sends the message from the window, and waits for the end of its turn.
    void converse(const QString& message, Caller caller = Caller::current());
    void awaitIdle(Caller caller = Caller::current()) const;

private:
    std::unique_ptr<ui::MainWindow> m_window;
    bool m_finished = false;
};

} // namespace callsheet::test
