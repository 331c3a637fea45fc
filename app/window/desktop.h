#pragma once

#include "app/launch/language.h"
#include "app/launch/launch.h"
#include "ui/window/main_window.h"

namespace callsheet {

/// The window over its workspace, and the way from the real editor to the demo and back.
class Desktop : public QObject {
public:
    /// `ended` is called once the window has closed for good.
    Desktop(Options options, std::function<void()> ended) : m_options(std::move(options)), m_ended(std::move(ended)) {}

    /// Opens the workspace. The window may appear a moment later.
    Result<> open();
    /// Quits without asking the user.
    void quit();
    [[nodiscard]] ui::MainWindow* window() const { return m_window.get(); }

private:
    Result<> launchWith(const QString& key, const QString& theme, const QString& language);
    void showWindow();
    void windowFinished();

    Options m_options;
    std::function<void()> m_ended;
    bool m_switching = false;
    bool m_quitting = false;
    std::unique_ptr<Launch> m_launch;
    std::unique_ptr<Language> m_language;
    std::unique_ptr<ui::MainWindow> m_window;
};

/// The whole of `callsheet`. Returns its exit status.
int runDesktop(int argc, char** argv);

} // namespace callsheet
