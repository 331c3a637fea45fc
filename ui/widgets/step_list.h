#pragma once

#include "core/tools/plan_choice.h"
#include "ui/widgets/level_links.h"
#include "ui/widgets/step_lines.h"

#include <QTreeWidget>

namespace callsheet::ui {

/// A plan of several steps. A line opens to its actors, and unticking anything also takes out what depends on it.
class StepList : public QTreeWidget {
    Q_OBJECT
public:
    StepList(const Theme& theme, LevelLinks& links);

    /// `lines` are from `linesOfPlans`.
    void setSteps(std::vector<AskedStep> steps, std::vector<StepLine> lines);
    /// As in `Approval`.
    [[nodiscard]] std::vector<size_t> unticked() const;
    /// How many of the steps will be taken, if only in part.
    [[nodiscard]] int stepsTaken() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {100, 36}; }

Q_SIGNALS:
    void ticksChanged();

private:
    void resizeEvent(QResizeEvent* event) override;
    /// The line of an item, or of the item's one actor.
    [[nodiscard]] StepLine lineOf(const QTreeWidgetItem* item) const;
    /// A key that is equal for rows that share a box.
    [[nodiscard]] QString boxOf(size_t step, size_t row) const;
    void fill(QTreeWidgetItem* item) const;
    void open(QTreeWidgetItem* item);
    void act(QTreeWidgetItem* item, int column);
    void noteTick(const QTreeWidgetItem* item);
    void showTicks();
    void showTick(QTreeWidgetItem* item) const;

    const Theme& m_theme;
    LevelLinks& m_links;
    std::vector<AskedStep> m_steps;
    std::vector<StepLine> m_lines;
    QSet<QString> m_unticked;
    std::vector<StepChoice> m_choices;
    /// Whether the list itself is changing its items.
    bool m_filling = false;
    /// Whether the click that is being handled was on a box.
    bool m_clickTicked = false;
};

} // namespace callsheet::ui
