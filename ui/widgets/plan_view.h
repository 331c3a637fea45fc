#pragma once

#include "core/tools/plan.h"
#include "ui/widgets/level_links.h"

#include <QTreeView>

namespace callsheet::ui {

class PlanModel;

struct RowWords {
    QString label;
    QString what;
    QString values;
    /// As `#rrggbb`, if the new value is a colour.
    QString colour;
};
RowWords wordsOf(const PlanRow& row);
/// Equal for the rows that are unticked together, since they are about one actor or asset.
QString boxKeyOf(const PlanRow& row);

/// Gives a view that has the columns of a plan its look. `fitPlanColumns` is for after each change of its size or rows.
void arrangeAsPlan(QTreeView& view, const Theme& theme);
void fitPlanColumns(const QTreeView& view);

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
