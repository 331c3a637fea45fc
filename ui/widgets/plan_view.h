#pragma once

#include "core/tools/plan.h"
#include "ui/widgets/level_links.h"

#include <QTreeView>

namespace callsheet::ui {

class PlanModel;

/// The rows of a plan, each with a box to untick and a way to see it in the editor.
class PlanView : public QTreeView {
    Q_OBJECT
public:
    /// What an unticked box leaves out.
    enum class Unit : std::uint8_t { Actor, Row };

    PlanView(const Theme& theme, LevelLinks& links, Unit unit);

    void setPlan(std::shared_ptr<const Plan> plan);
    /// The indexes of the rows that the user has unticked.
    [[nodiscard]] std::vector<size_t> unticked() const;
    /// How many actors or rows are ticked, and how many could be.
    [[nodiscard]] std::pair<int, int> tickedOfAll() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {100, 34}; }

Q_SIGNALS:
    void ticksChanged();

private:
    void resizeEvent(QResizeEvent* event) override;

    PlanModel* m_model;
};

} // namespace callsheet::ui
