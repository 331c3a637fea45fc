#include "ui/panels/calls_model.h"

#include "core/base/text.h"
#include "core/tools/approval.h"
#include "ui/widgets/controls/two_line_delegate.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

CallsModel::CallsModel(const Theme& theme, const ShownConversation& conversation, const Toolbox& toolbox,
                       LevelLinks& links, Clock& clock, QObject* parent)
    : QAbstractItemModel(parent), m_theme(theme), m_conversation(conversation), m_toolbox(toolbox), m_links(links),
      m_clock(clock) {
    m_batch.setSingleShot(true);
    m_batch.setInterval(250);
    connect(&m_batch, &QTimer::timeout, this, &CallsModel::takePending);
    connect(&conversation, &ShownConversation::replaced, this, &CallsModel::startOver);
    connect(&conversation, &ShownConversation::rowsChanged, this, &CallsModel::noteRows);
    startOver();
}

void CallsModel::startOver() {
    beginResetModel();
    m_lines.clear();
    m_callLocations.clear();
    m_pending.clear();
    m_turnOfLastHeading = -1;
    m_running = 0;
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    for (size_t rowIndex = 0; rowIndex < rows.size(); ++rowIndex) {
        if (const auto* call = rows[rowIndex]->as<CallRow>(); call == nullptr || !call->isStep())
            continue;
        if (const auto parent = m_callLocations.find(rows[rowIndex]->origin.parent); parent != m_callLocations.end())
            addChildren(parent->second.first, {rows[rowIndex]}, false);
        else
            addLine(rowIndex, false);
    }
    endResetModel();
}

void CallsModel::noteRows(const std::vector<size_t>& rowIndexes) {
    m_pending.insert(rowIndexes.begin(), rowIndexes.end());
    if (m_conversation.rows().all()[rowIndexes.back()]->origin.parent == 0)
        takePending();
    else if (!m_batch.isActive())
        m_batch.start();
}

void CallsModel::takePending() {
    m_batch.stop();
    std::map<int, std::vector<RowPtr>> newChildren;
    std::vector<int> movedOn;
    for (const size_t rowIndex : std::exchange(m_pending, {})) {
        const RowPtr& row = m_conversation.rows().all()[rowIndex];
        const auto* call = row->as<CallRow>();
        if (call == nullptr || !call->isStep())
            continue;
        const int number = call->request->number;
        if (const auto known = m_callLocations.find(number); known != m_callLocations.end()) {
            const auto [line, child] = known->second;
            RowPtr& shown = child < 0 ? m_lines[line].row : m_lines[line].children[child];
            if (const CallRow& was = *shown->as<CallRow>();
                child < 0 && (was.started != call->started || was.finished != call->finished || was.live != call->live))
                movedOn.push_back(number);
            shown = row;
            Q_EMIT dataChanged(indexOfCall(number), indexOfCall(number));
        } else if (const auto parent = m_callLocations.find(row->origin.parent); parent != m_callLocations.end()) {
            newChildren[parent->second.first].push_back(row);
        } else {
            addLine(rowIndex, true);
        }
    }
    for (const auto& [line, children] : newChildren)
        addChildren(line, children, true);
    for (const int number : movedOn) {
        m_running = callAt(indexOfCall(number))->live ? number : 0;
        m_progress.clear();
        tick();
        Q_EMIT advanced(number);
    }
}

void CallsModel::addLine(size_t rowIndex, bool announce) {
    const RowList& rows = m_conversation.rows();
    const RowPtr& row = rows.all()[rowIndex];
    const bool needsHeading = row->origin.turn != m_turnOfLastHeading;
    if (announce)
        beginInsertRows({}, rowCount(), rowCount() + (needsHeading ? 1 : 0));
    if (needsHeading) {
        m_lines.push_back({.heading = titleOfTurn(*rows.all()[rows.startOfTurnAt(rowIndex)])});
        m_turnOfLastHeading = row->origin.turn;
    }
    m_callLocations[row->as<CallRow>()->request->number] = {rowCount(), -1};
    m_lines.push_back({.row = row});
    if (announce)
        endInsertRows();
}

void CallsModel::addChildren(int line, const std::vector<RowPtr>& children, bool announce) {
    std::vector<RowPtr>& all = m_lines[line].children;
    if (announce)
        beginInsertRows(index(line, 0), static_cast<int>(all.size()),
                        static_cast<int>(all.size() + children.size()) - 1);
    for (const RowPtr& child : children) {
        m_callLocations[child->as<CallRow>()->request->number] = {line, static_cast<int>(all.size())};
        all.push_back(child);
    }
    if (announce)
        endInsertRows();
}

void CallsModel::tick() {
    m_tick.reset();
    const QModelIndex running = indexOfCall(m_running);
    if (!running.isValid())
        return;
    Q_EMIT dataChanged(running, running);
    m_tick = m_clock.after(std::chrono::seconds(1),
                           [this] { QMetaObject::invokeMethod(this, &CallsModel::tick, Qt::QueuedConnection); });
}

void CallsModel::setProgress(int number, const QString& progress) {
    const auto rowIndex = m_conversation.rows().indexOfCall(number);
    if (number != m_running || !rowIndex)
        return;
    m_progress = progress;
    m_pending.insert(*rowIndex);
    if (!m_batch.isActive())
        m_batch.start();
}

void CallsModel::setAsking(bool asking) {
    m_asking = asking;
    if (!m_lines.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0), {TwoLineDelegate::noteRole});
}

const CallRow* CallsModel::callAt(const QModelIndex& index) const {
    if (!index.isValid())
        return nullptr;
    const RowPtr& row =
        index.internalId() == 0 ? m_lines[index.row()].row : m_lines[index.internalId() - 1].children[index.row()];
    return row ? row->as<CallRow>() : nullptr;
}

QModelIndex CallsModel::indexOfCall(int number) const {
    const auto found = m_callLocations.find(number);
    if (found == m_callLocations.end())
        return {};
    const auto [line, child] = found->second;
    return child < 0 ? index(line, 0) : index(child, 0, index(line, 0));
}

QModelIndex CallsModel::index(int row, int column, const QModelIndex& parent) const {
    // A child's id is its parent's row plus one.
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex CallsModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0 ? QModelIndex()
                                   : createIndex(static_cast<int>(index.internalId()) - 1, 0, quintptr{0});
}

int CallsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(m_lines.size());
    return parent.internalId() == 0 ? static_cast<int>(m_lines[parent.row()].children.size()) : 0;
}

Qt::ItemFlags CallsModel::flags(const QModelIndex& index) const {
    return callAt(index) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QString CallsModel::noteFor(const CallRow& call, bool isChild) const {
    const CallRow* before = callAt(indexOfCall(call.request->number - 1));
    if (call.live && m_asking && (isChild || before == nullptr || !before->live))
        return tr("needs you");
    if (!call.live || !call.started)
        return statusOf(call).state;
    if (!isChild && !m_progress.isEmpty())
        return m_progress;
    const qint64 seconds = call.startedAt.secsTo(m_clock.now());
    return statusOf(call).state + (seconds > 0 ? QString(" %1 s").arg(seconds) : QString());
}

QVariant CallsModel::data(const QModelIndex& index, int role) const {
    const CallRow* call = callAt(index);
    if (call == nullptr) {
        if (role == TwoLineDelegate::headingRole)
            return index.isValid();
        return index.isValid() && role == Qt::DisplayRole ? m_lines[index.row()].heading : QVariant();
    }
    const Catalogue& catalogue = *m_toolbox.catalogue();
    switch (role) {
    case Qt::DisplayRole:
        return describeCall(*call, catalogue, m_links.labelOf());
    case TwoLineDelegate::secondLineRole:
        return spelledOut(toolOf(*call, catalogue).shortName()) +
               (call->children == 0
                    ? QString()
                    : " · " + (call->children == 1 ? tr("1 editor call") : tr("%L1 editor calls").arg(call->children)));
    case TwoLineDelegate::noteRole:
        return noteFor(*call, index.parent().isValid());
    case Qt::DecorationRole:
        return m_theme.icon(statusOf(*call).icon, statusOf(*call).colour);
    case Qt::ToolTipRole:
        return plainTip(spelledOut(toolOf(*call, catalogue).dotted()));
    case searchRole:
        return QStringList{index.data().toString(), toolOf(*call, catalogue).dotted(), statusOf(*call).state,
                           toText(call->arguments()).left(2000)}
            .join(' ');
    default:
        return {};
    }
}

} // namespace callsheet::ui
