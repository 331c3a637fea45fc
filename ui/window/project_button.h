#pragma once

#include "core/workspace/setup/connections.h"
#include "core/workspace/work/open_level.h"
#include "ui/widgets/shell.h"

#include <QLineEdit>
#include <QPushButton>

namespace callsheet::ui {

/// Names the project, the level and the engine, with a light for the connection. A click shows the editor's address.
/// The button also warns while the open project is not the one chosen in Settings.
class ProjectButton : public QPushButton {
    Q_OBJECT
public:
    ProjectButton(const Shell& shell, Connections& connections, const Toolbox& toolbox,
                  const unreal::OpenProject& openProject, const OpenLevel& level);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;
    void openPopup();
    void showStatus();
    void warnOfOtherProject();
    [[nodiscard]] bool offersToConnect() const;
    void connectToTyped();
    Task<> explainIfNotConnected();

    Shell m_shell;
    Connections& m_connections;
    const Toolbox& m_toolbox;
    const unreal::OpenProject& m_openProject;
    const OpenLevel& m_level;
    QString m_title;
    QString m_detail;
    /// A colour of the theme.
    const char* m_light = "muted";
    // The popup's widgets are made when it is first opened.
    QFrame* m_popup = nullptr;
    QLabel* m_about = nullptr;
    QLineEdit* m_server = nullptr;
    QPushButton* m_connect = nullptr;
};

} // namespace callsheet::ui
