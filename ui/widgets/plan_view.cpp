#include "ui/widgets/plan_view.h"

#include "core/changes/plan_words.h"
#include "core/conversation/words/change_words.h"
#include "core/tools/approval.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plan_delegate.h"

#include <QHeaderView>

namespace callsheet::ui {
namespace {

QString valuesOf(const PlanRow& row) {
    if (!row.skipped.isEmpty())
        return PlanView::tr("Skipped: %1").arg(row.skipped);
    if (!row.values.isEmpty())
        return row.values;
    if (row.change != 0 && row.kind != ChangeKind::Modified)
        return row.kind == ChangeKind::Added ? PlanView::tr("Will be rebuilt") : PlanView::tr("Will be removed");
    const auto part = changes::formatPartRow(row);
    if (part && part->kind == ChangeKind::Deleted)
        return PlanView::tr("Will be removed");
    if (part && part->kind == ChangeKind::Added)
        return part->after.text.isEmpty() ? PlanView::tr("New") : PlanView::tr("New: %1").arg(part->after.text);
    const auto [before, after] =
        part ? std::pair(part->before, part->after) : formatOldAndNew(row.field, row.before, row.after);
    QStringList values{before.text, after.text};
    values.removeAll(QString());
    return values.join(" → ");
}

} // namespace

RowWords wordsOf(const PlanRow& row) {
    const auto part = changes::formatPartRow(row);
    RowWords words{.label = row.label, .values = valuesOf(row), .colour = row.colour};
    if (part && !part->part.isEmpty())
        words.label += " › " + part->part;
    if (!row.values.isEmpty() || !row.what.isEmpty())
        words.what = row.what;
    else if (part)
        words.what = part->what;
    else
        words.what = row.kind == ChangeKind::Modified ? formatField(row.field) : formatClass(row.className);
    if (words.colour.isEmpty())
        words.colour = part ? part->after.colour : formatValue(row.field, row.after).colour;
    return words;
}

QString boxKeyOf(const PlanRow& row) {
    // Each row of a table stands alone, as an actor does.
    if (const auto part = changes::partInRow(row); part && part->owner == AssetPart::Owner::Table)
        return row.path + ' ' + part->name;
    return row.path + ' ' + (row.path.isEmpty() ? row.label : QString());
}

void arrangeAsPlan(QTreeView& view, const Theme& theme) {
    view.setProperty("bare", true);
    view.setItemDelegate(new PlanDelegate(theme, &view));
    view.setHeaderHidden(true);
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
    view.setIconSize({14, 14});
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.header()->setStretchLastSection(false);
    view.header()->setMinimumSectionSize(20);
    view.header()->setSectionResizeMode(ValuesColumn, QHeaderView::Stretch);
    view.header()->resizeSection(ShowColumn, 30);
}

void fitPlanColumns(const QTreeView& view) {
    const auto fit = [&](int column, int beside, int least, int mostPercent) {
        const int needed = static_cast<const QAbstractItemView&>(view).sizeHintForColumn(column) + beside;
        view.header()->resizeSection(column, std::max(least, std::min(needed, view.width() * mostPercent / 100)));
    };
    fit(LabelColumn, 40, 130, 42);
    fit(FieldColumn, 20, 70, 22);
}

class PlanModel final : public QAbstractTableModel {
public:
    PlanModel(const Theme& theme, PlanView::Unit unit, QObject* parent)
        : QAbstractTableModel(parent), m_theme(theme), m_showIcon(theme.icon(Icon::Target, "muted")), m_unit(unit) {}

    void setPlan(std::shared_ptr<const Plan> plan) {
        beginResetModel();
        m_plan = std::move(plan);
        m_unticked.clear();
        endResetModel();
    }
    [[nodiscard]] const std::vector<PlanRow>& rows() const { return m_plan->rows; }
    /// A key that is equal for rows that share a box.
    [[nodiscard]] QString boxKeyOf(size_t rowIndex) const {
        return m_unit == PlanView::Unit::Row ? QString::number(rowIndex) : ui::boxKeyOf(rows()[rowIndex]);
    }
    [[nodiscard]] bool isUnticked(size_t rowIndex) const { return m_unticked.contains(boxKeyOf(rowIndex)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows().size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : PlanColumnCount;
    }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool ticks = index.column() == LabelColumn && rows()[index.row()].skipped.isEmpty();
        return QAbstractTableModel::flags(index) | (ticks ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const PlanRow& row = rows()[index.row()];
        const int column = index.column();
        switch (role) {
        case Qt::DisplayRole:
            return textOfCell(row, column);
        case Qt::ToolTipRole:
            return plainTip(column == ShowColumn ? PlanView::tr("Show in editor") : textOfCell(row, column));
        case Qt::CheckStateRole:
            return column == LabelColumn
                       ? QVariant(row.skipped.isEmpty() && !isUnticked(index.row()) ? Qt::Checked : Qt::Unchecked)
                       : QVariant();
        case Qt::DecorationRole:
            return decorationOf(row, column);
        case Qt::ForegroundRole:
            if (column == LabelColumn)
                return m_theme.colour(row.path.isEmpty() ? "text" : "link");
            if (column == ValuesColumn)
                return m_theme.colour(row.skipped.isEmpty() ? "text" : "warn");
            return m_theme.colour("muted");
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& changed, const QVariant& value, int /*role*/) override {
        if (value.toInt() == Qt::Checked)
            m_unticked.remove(boxKeyOf(changed.row()));
        else
            m_unticked.insert(boxKeyOf(changed.row()));
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, 0));
        return true;
    }

private:
    static QString textOfCell(const PlanRow& row, int column) {
        const RowWords words = wordsOf(row);
        return spelledOut(QStringList{words.label, words.what, words.values}.value(column));
    }
    [[nodiscard]] QVariant decorationOf(const PlanRow& row, int column) const {
        if (column == ShowColumn && !row.path.isEmpty())
            return m_showIcon;
        if (column != ValuesColumn)
            return {};
        const QColor swatch(wordsOf(row).colour);
        return swatch.isValid() ? QVariant(swatch) : QVariant();
    }

    const Theme& m_theme;
    QIcon m_showIcon;
    PlanView::Unit m_unit;
    std::shared_ptr<const Plan> m_plan = std::make_shared<const Plan>();
    QSet<QString> m_unticked;
};

PlanView::PlanView(const Theme& theme, LevelLinks& links, Unit unit) : m_model(new PlanModel(theme, unit, this)) {
    named(this, "plan", tr("What will be done"));
    setModel(m_model);
    arrangeAsPlan(*this, theme);
    const auto showInEditor = [this, &links](const QModelIndex& index) {
        if (const QString& path = m_model->rows()[index.row()].path; !path.isEmpty())
            links.showInEditor({path});
    };
    connect(this, &QTreeView::activated, this, showInEditor);
    connect(this, &QTreeView::clicked, this, [showInEditor](const QModelIndex& index) {
        if (index.column() == ShowColumn)
            showInEditor(index);
    });
    connect(m_model, &QAbstractItemModel::dataChanged, this, &PlanView::ticksChanged);
}

void PlanView::setPlan(std::shared_ptr<const Plan> plan) {
    m_model->setPlan(std::move(plan));
    fitPlanColumns(*this);
    updateGeometry();
}

std::vector<size_t> PlanView::unticked() const {
    std::vector<size_t> rowIndexes;
    for (size_t rowIndex = 0; rowIndex < m_model->rows().size(); ++rowIndex)
        if (m_model->isUnticked(rowIndex))
            rowIndexes.push_back(rowIndex);
    return rowIndexes;
}

std::pair<int, int> PlanView::tickedOfAll() const {
    QSet<QString> all;
    QSet<QString> ticked;
    for (size_t rowIndex = 0; rowIndex < m_model->rows().size(); ++rowIndex) {
        if (!m_model->rows()[rowIndex].skipped.isEmpty())
            continue;
        all.insert(m_model->boxKeyOf(rowIndex));
        if (!m_model->isUnticked(rowIndex))
            ticked.insert(m_model->boxKeyOf(rowIndex));
    }
    return {ticked.size(), all.size()};
}

QSize PlanView::sizeHint() const {
    // Half a row shows that there are more.
    return {400, std::min(m_model->rowCount({}) * planRowHeight,
                          planRowHeight * (parentWidget()->isWindow() ? 25 : 13) / 2) +
                     2};
}

void PlanView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fitPlanColumns(*this);
}

} // namespace callsheet::ui
