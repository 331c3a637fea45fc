#pragma once

#include "core/workspace/setup/look_ups.h"
#include "core/workspace/setup/permissions.h"
#include "ui/widgets/shell.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace callsheet::ui {

/// The catalogue by toolset: search it, switch tools off, pin them, or call one.
class ToolsPanel : public QWidget {
    Q_OBJECT
public:
    ToolsPanel(const Shell& shell, const Toolbox& toolbox, const Permissions& permissions, LookUps& lookUps);

Q_SIGNALS:
    void callWanted(const callsheet::ToolId& tool);

private:
    void showEvent(QShowEvent* event) override;
    void rebuild();
    void showChoices();
    void showSelected();
    Task<> showLookUp(knowledge::Subject subject);
    void choose(const Setting<QStringList>& list, const ToolId& id, bool listed);
    [[nodiscard]] static ToolId idOf(const QTreeWidgetItem* item);

    Shell m_shell;
    const Toolbox& m_toolbox;
    const Permissions& m_permissions;
    LookUps& m_lookUps;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
    QPlainTextEdit* m_about;
    QPushButton* m_pin;
    QPushButton* m_call;
    bool m_stale = true;
    std::stop_source m_lookUp;
};

} // namespace callsheet::ui
