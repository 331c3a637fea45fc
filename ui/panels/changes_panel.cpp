#include "ui/panels/changes_panel.h"

#include "core/base/text.h"
#include "core/conversation/words/part_words.h"
#include "core/tools/approval.h"
#include "ui/theme/call_words.h"
#include "ui/transcript/change_card.h"
#include "ui/widgets/controls/two_line_delegate.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

constexpr int turnRole = Qt::UserRole;
constexpr int numbersRole = Qt::UserRole + 1;

bool matchesFilter(const Change& change, const QStringList& words) {
    if (words.isEmpty())
        return true;
    const QString text =
        QStringList{change.label, change.field, formatField(change.field), change.className, change.note}.join(' ');
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

ChangesPanel::ChangesPanel(const Theme& theme, const ShownConversation& conversation, ChangeActions& actions)
    : m_theme(theme), m_conversation(conversation), m_model(new QStandardItemModel(this)),
      m_filter(searchField("changeFilter", tr("Filter by label, field or class"))),
      m_list(bareTree("changes", tr("Changes"))), m_note(quietLabel()),
      m_show(iconButton("showChanges", theme.icon(Icon::Target), tr("Show in editor"),
                        [this, &actions] { actions.showInEditor(selectedNumbers()); })),
      m_revert(button("revertChanges", theme.icon(Icon::Revert), tr("Revert…"),
                      [this, &actions] { actions.offerRevert({.numbers = selectedNumbers()}); })),
      m_revertAfter(button("revertAfter", tr("Revert all later…"),
                           [this, &actions] { actions.offerRevert({.afterTurn = selectedTurn()}); })) {
    m_list->setModel(m_model);
    m_list->setItemDelegate(new TwoLineDelegate(theme, false, m_list));
    m_list->setUniformRowHeights(false);
    m_list->setVerticalScrollMode(QTreeView::ScrollPerPixel);
    m_list->setProperty("ownRows", true);
    m_show->setFlat(false);
    m_revertAfter->setToolTip(tr("Revert everything that was changed after the selected turn."));
    setFocusProxy(m_list);
    m_buttons->addLayout(row({m_show, m_revert}));
    m_buttons->addWidget(m_revertAfter);
    setLayout(column({m_filter, m_note, m_list, m_buttons}));
    layout()->setContentsMargins(8, 8, 8, 12);

    m_rebuilding.setSingleShot(true);
    m_rebuilding.setInterval(700);
    connect(&m_rebuilding, &QTimer::timeout, this, &ChangesPanel::rebuild);
    connect(&conversation, &ShownConversation::changesAltered, this, [this] {
        if (isVisible() && !m_rebuilding.isActive())
            m_rebuilding.start();
    });
    connect(&conversation, &ShownConversation::replaced, this, &ChangesPanel::rebuild);
    connect(m_filter, &QLineEdit::textChanged, this, &ChangesPanel::rebuild);
    connect(m_list, &QTreeView::expanded, this, &ChangesPanel::addMembers);
    connect(m_list, &QTreeView::activated, m_show, &QPushButton::click);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ChangesPanel::showSelected);
}

void ChangesPanel::showEvent(QShowEvent* event) {
    rebuild();
    QWidget::showEvent(event);
}

void ChangesPanel::resizeEvent(QResizeEvent* event) {
    constexpr int aroundButtons = 28;
    const int needed = m_show->sizeHint().width() + m_revert->sizeHint().width() + m_revertAfter->sizeHint().width();
    m_buttons->setDirection(width() < needed + aroundButtons ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QWidget::resizeEvent(event);
}

void ChangesPanel::rebuild() {
    m_model->clear();
    if (!isVisible())
        return;
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    std::map<int, Changes, std::greater<>> byTurn;
    for (const Change& change : m_conversation.changes().all())
        if (matchesFilter(change, words))
            byTurn[change.turn].push_back(change);
    for (const auto& [turn, changes] : byTurn)
        addTurn(turn, changes);
    m_note->setText(words.isEmpty() ? tr("Whatever this conversation changes in the editor will be listed here.")
                                    : tr("Nothing found"));
    m_note->setVisible(byTurn.empty());
    showSelected();
}

void ChangesPanel::addTurn(int turn, const Changes& changes) {
    const RowList& rows = m_conversation.rows();
    const auto place = rows.closingIndexOf(turn);
    auto* heading =
        new QStandardItem(place ? titleOfTurn(*rows.all()[rows.startOfTurnAt(*place)]) : tr("Started by you"));
    heading->setData(true, TwoLineDelegate::headingRole);
    heading->setData(turn, turnRole);
    QList<int> numbers;
    std::ranges::transform(changes, std::back_inserter(numbers), &Change::number);
    heading->setData(QVariant::fromValue(numbers), numbersRole);
    m_model->appendRow(heading);
    for (const ChangeGroup& group : groupChanges(changes))
        m_model->appendRow(itemFor(group));
}

QStandardItem* ChangesPanel::itemFor(const ChangeGroup& group) const {
    const Change& first = *m_conversation.changes().find(group.numbers.front());
    const ChangeLine line = lineFor(group, first);
    QStringList values{line.before.text, line.after.text};
    // A long old formula would leave no room for the new one. The tip has both.
    constexpr qsizetype longestOldValue = 24;
    if (!group.settings.empty() && !line.after.text.isEmpty() && line.before.text.size() > longestOldValue)
        values.removeFirst();
    values.removeAll(QString());
    const QString detail = (line.state + ' ' + values.join(" → ")).trimmed();
    auto* item = new QStandardItem(m_theme.icon(line.icon, line.colour), line.label);
    item->setData(line.field, TwoLineDelegate::noteRole);
    item->setData(detail, TwoLineDelegate::secondLineRole);
    QStringList tip{line.label, line.field, detail};
    tip.removeAll(QString());
    constexpr qsizetype mostInTip = 30;
    for (const QString& text : signedLines(diffOf(group)).mid(0, mostInTip))
        tip += spelledOut(shortened(text, 200));
    item->setToolTip(plainTip(tip.join('\n')));
    item->setData(first.turn, turnRole);
    item->setData(QVariant::fromValue(QList<int>(group.numbers.begin(), group.numbers.end())), numbersRole);
    // An empty child stands in for the real rows until the group is opened.
    if (line.count > 1)
        item->appendRow(new QStandardItem);
    return item;
}

void ChangesPanel::addMembers(const QModelIndex& group) {
    QStandardItem* parent = m_model->itemFromIndex(group);
    if (parent->rowCount() != 1)
        return;
    QList<QStandardItem*> members;
    for (const int number : group.data(numbersRole).value<QList<int>>())
        members += itemFor(formatChange(*m_conversation.changes().find(number)));
    parent->appendRows(members);
    parent->removeRow(0);
}

std::vector<int> ChangesPanel::selectedNumbers() const {
    const auto numbers = m_list->currentIndex().data(numbersRole).value<QList<int>>();
    return {numbers.begin(), numbers.end()};
}

int ChangesPanel::selectedTurn() const {
    return m_list->currentIndex().data(turnRole).toInt();
}

void ChangesPanel::showSelected() {
    const ChangeList& changes = m_conversation.changes();
    const std::vector<int> numbers = selectedNumbers();
    m_show->setEnabled(!numbers.empty());
    m_revert->setEnabled(std::ranges::any_of(numbers, [&](int number) { return changes.find(number)->canRevert(); }));
    m_revertAfter->setEnabled(!numbers.empty() && changes.latestRevertableTurn() > selectedTurn());
}

} // namespace callsheet::ui
