#pragma once

#include "ui/widgets/context.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace callsheet::ui {

/// The catalogue by toolset: search it, switch tools off, pin them, or call one.
class ToolsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ToolsPanel(const Context& context);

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

    Context m_context;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
    QPlainTextEdit* m_about;
    QPushButton* m_pin;
    QPushButton* m_call;
    bool m_stale = true;
    std::stop_source m_lookUp;
};

} // namespace callsheet::ui
