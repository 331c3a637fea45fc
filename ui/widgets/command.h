#pragma once

#include <QEvent>
#include <QWidget>

namespace callsheet::ui {

/// What any widget may ask the main window to do.
enum class Command : std::uint8_t {
    WriteMessage,
    EnterKey,
    SetUpProject,
    CheckSetUp,
    SelfTest,
    ConnectAgent,
    EditInstructions,
    OpenSettings,
    ModelSettings,
    ShowPrivacyNote,
    ShowAbout,
    /// Try the demo, or leave it.
    SwitchDemo,
};

class CommandEvent final : public QEvent {
public:
    static Type eventType();
    explicit CommandEvent(Command command) : QEvent(eventType()), m_command(command) {}
    [[nodiscard]] Command command() const { return m_command; }

private:
    Command m_command;
};

/// Sends the command to the main window that this widget or dialog belongs to.
void runCommand(QWidget* widget, Command command);

} // namespace callsheet::ui
