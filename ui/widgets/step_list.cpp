#include "ui/widgets/step_list.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/plan_delegate.h"
#include "ui/widgets/plan_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace callsheet::ui {
namespace {

/// Of an item's line, and of its row among the line's.
constexpr int lineRole = Qt::UserRole + 1;
constexpr int placeRole = Qt::UserRole + 2;

} // namespace

StepList::StepList(const Theme& theme, LevelLinks& links) : m_theme(theme), m_links(links) {
    named(this, "steps", tr("What will be done"));
    setColumnCount(PlanColumnCount);
    arrangeAsPlan(*this, theme);
    setIndentation(22);
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemExpanded, this, &StepList::open);
    connect(this, &QTreeWidget::itemCollapsed, this, &QWidget::updateGeometry);
    connect(this, &QTreeWidget::itemChanged, this, &StepList::noteTick);
    connect(this, &QTreeWidget::itemPressed, this, [this] { m_clickTicked = false; });
    connect(this, &QTreeWidget::itemClicked, this, &StepList::act);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { act(item, ShowColumn); });
    connect(&theme, &Theme::changed, this, &StepList::showTicks);
}

void StepList::setSteps(std::vector<AskedStep> steps, std::vector<StepLine> lines) {
    const QScopedValueRollback filling(m_filling, true);
    clear();
    m_steps = std::move(steps);
    m_lines = std::move(lines);
    if (!m_steps.empty())
        addLinesOfCalls(m_lines, m_steps, m_links.labelOf());
    m_unticked.clear();
    QList<QTreeWidgetItem*> items;
    for (int line = 0; line < std::ssize(m_lines); ++line) {
        items += new QTreeWidgetItem;
        items.last()->setData(LabelColumn, lineRole, line);
        fill(items.last());
        if (m_lines[line].rows.size() > 1)
            items.last()->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    addTopLevelItems(items);
    fitPlanColumns(*this);
    showTicks();
    updateGeometry();
}

StepLine StepList::lineOf(const QTreeWidgetItem* item) const {
    const StepLine& whole = m_lines[item->data(LabelColumn, lineRole).toInt()];
    const QVariant place = item->data(LabelColumn, placeRole);
    if (!place.isValid())
        return whole;
    const size_t index = whole.rows[place.toInt()];
    const PlanRow& row = m_steps[whole.step].plan->rows[index];
    const RowWords words = wordsOf(row);
    return {whole.step,   {index},      words.label, words.what,
            words.values, words.colour, QString(),   row.path.isEmpty() ? QStringList() : QStringList(row.path)};
}

QString StepList::boxOf(size_t step, size_t row) const {
    const AskedStep& asked = m_steps[step];
    return QString::number(step) + ' ' + (asked.plan && !asked.sketched ? boxKeyOf(asked.plan->rows[row]) : QString());
}

void StepList::fill(QTreeWidgetItem* item) const {
    const StepLine line = lineOf(item);
    const QString values = spelledOut(line.values + (line.values.isEmpty() || line.risk.isEmpty() ? "" : " · "));
    const QStringList texts{spelledOut(line.labels), spelledOut(line.what), values + line.risk};
    for (int column = 0; column < texts.size(); ++column) {
        item->setText(column, texts[column]);
        item->setToolTip(column, plainTip(texts[column]));
    }
    item->setData(ValuesColumn, PlanDelegate::riskRole, line.risk);
    if (const QColor swatch(line.colour); swatch.isValid())
        item->setData(ValuesColumn, Qt::DecorationRole, swatch);
    if (!line.paths.isEmpty()) {
        item->setIcon(ShowColumn, m_theme.icon(Change::isInLevel(line.paths[0]) ? Icon::Target : Icon::Open, "muted"));
        item->setToolTip(ShowColumn, tr("Show in editor"));
    }
}

void StepList::open(QTreeWidgetItem* item) {
    const QScopedValueRollback filling(m_filling, true);
    const QVariant line = item->data(LabelColumn, lineRole);
    QList<QTreeWidgetItem*> actors;
    for (int place = item->childCount(); place < std::ssize(m_lines[line.toInt()].rows); ++place) {
        actors += new QTreeWidgetItem;
        actors.last()->setData(LabelColumn, lineRole, line);
        actors.last()->setData(LabelColumn, placeRole, place);
        fill(actors.last());
        showTick(actors.last());
    }
    item->addChildren(actors);
    updateGeometry();
}

void StepList::act(QTreeWidgetItem* item, int column) {
    const StepLine line = lineOf(item);
    if (column == ShowColumn && !line.paths.isEmpty())
        m_links.showInEditor(line.paths);
    else if (!std::exchange(m_clickTicked, false) && line.rows.size() > 1)
        item->setExpanded(!item->isExpanded());
}

void StepList::noteTick(const QTreeWidgetItem* item) {
    if (m_filling)
        return;
    m_clickTicked = true;
    const StepLine line = lineOf(item);
    for (const size_t row : line.rows)
        if (item->checkState(LabelColumn) == Qt::Unchecked)
            m_unticked += boxOf(line.step, row);
        else
            m_unticked -= boxOf(line.step, row);
    showTicks();
    Q_EMIT ticksChanged();
}

void StepList::showTicks() {
    const QScopedValueRollback filling(m_filling, true);
    m_choices = choicesOf(m_steps, unticked());
    // One repaint, rather than a signal for each of thousands of rows.
    const QSignalBlocker quiet(model());
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item)
        showTick(*item);
    viewport()->update();
}

void StepList::showTick(QTreeWidgetItem* item) const {
    const StepLine& line = m_lines[item->data(LabelColumn, lineRole).toInt()];
    const QVariant place = item->data(LabelColumn, placeRole);
    const auto rows = place.isValid() ? std::span(line.rows).subspan(place.toInt(), 1) : std::span(line.rows);
    const AskedStep& step = m_steps[line.step];
    const auto count = [&](RowChoice choice) {
        return std::ranges::count(rows, choice, [&](size_t row) { return m_choices[line.step].rows[row]; });
    };
    const bool isSkipped = step.plan && !step.plan->rows[rows[0]].skipped.isEmpty();
    const auto taken = isSkipped ? 0 : count(RowChoice::Taken);
    const bool isLost = count(RowChoice::Lost) == std::ssize(rows);
    item->setCheckState(LabelColumn, taken == 0                 ? Qt::Unchecked
                                     : taken < std::ssize(rows) ? Qt::PartiallyChecked
                                                                : Qt::Checked);
    item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !isLost && !isSkipped));
    item->setToolTip(LabelColumn,
                     plainTip(isLost ? tr("This needs something that you have unticked.") : item->text(LabelColumn)));
    item->setForeground(LabelColumn, m_theme.colour(taken == 0 ? "muted" : line.paths.isEmpty() ? "text" : "link"));
    item->setForeground(FieldColumn, m_theme.colour("muted"));
    item->setForeground(ValuesColumn, m_theme.colour(taken == 0 ? "muted" : "text"));
}

std::vector<size_t> StepList::unticked() const {
    std::vector<size_t> places;
    for (size_t step = 0, first = 0; step < m_steps.size() && !m_unticked.isEmpty();
         first += m_steps[step++].rowCount())
        for (size_t row = 0; row < m_steps[step].rowCount(); ++row)
            if (m_unticked.contains(boxOf(step, row)))
                places.push_back(first + row);
    return places;
}

int StepList::stepsTaken() const {
    return static_cast<int>(std::ranges::count(m_choices, false, &StepChoice::isLeftOut));
}

QSize StepList::sizeHint() const {
    int rows = topLevelItemCount();
    for (int index = 0; index < topLevelItemCount(); ++index)
        rows += topLevelItem(index)->isExpanded() ? topLevelItem(index)->childCount() : 0;
    // Half a row shows that there are more.
    return {400, std::min(rows * planRowHeight, planRowHeight * 17 / 2) + 2};
}

void StepList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitPlanColumns(*this);
}

} // namespace callsheet::ui
