#include "core/tools/shown_step.h"

namespace callsheet {
namespace {

bool isUnborn(const PlanRow& row) {
    return row.kind == ChangeKind::Added && row.path.isEmpty();
}

bool namesAllOf(const QString& shown, const QString& risk) {
    return std::ranges::all_of(risk.split(". ", Qt::SkipEmptyParts), [&](const QString& sentence) {
        return shown.contains(sentence.endsWith('.') ? sentence : sentence + '.') || shown.endsWith(sentence);
    });
}

/// Finds, for each row that a call comes to, the row that the user saw in its place.
class RowMatcher {
public:
    RowMatcher(const PreparedCall& call, const std::vector<PlanRow>& rows, const ChangeList& changes)
        : m_shown(*call.shown->step.plan), m_touched(call.shown->touched) {
        QSet<int> earlier;
        for (const CallResult& result : call.earlier)
            earlier += result.finished.call;
        for (const Change& change : changes.ofTurn(call.origin.turn))
            if (earlier.contains(change.call)) {
                m_touched += touchedBy(change.kind, change.path, change.field);
                if (change.kind == ChangeKind::Added && change.isActor())
                    m_made += change.path;
            }
        for (size_t index = 0; index < m_shown.rows.size(); ++index) {
            const PlanRow& row = m_shown.rows[index];
            if (!row.skipped.isEmpty())
                continue;
            if (isUnborn(row))
                m_unborn.push_back(index);
            m_byPath.emplace(keyOf(row), index);
            m_byLabel.emplace(labelKeyOf(row), index);
            m_byActor.emplace(row.path, index);
        }
        // An earlier step may have taken a number that a label was to have, so new actors go by their order.
        if (std::ranges::count_if(rows, isUnborn) != std::ssize(m_unborn))
            m_unborn.clear();
    }

    /// Call it for each row in order.
    std::optional<size_t> match(const PlanRow& row) {
        if (isUnborn(row) && m_nextUnborn < m_unborn.size())
            return m_unborn[m_nextUnborn++];
        if (isNew(row))
            return lookUp(m_byLabel, labelKeyOf(row));
        return lookUp(m_byPath, keyOf(row));
    }

    [[nodiscard]] bool isNew(const PlanRow& row) const { return row.path.isEmpty() || m_made.contains(row.path); }

    /// Any row about the same actor, since unticking leaves all of an actor alone.
    [[nodiscard]] std::optional<size_t> ofSameActor(const PlanRow& row) const {
        return Change::isInLevel(row.path) ? lookUp(m_byActor, row.path) : std::nullopt;
    }

    /// False if the user has changed the value since, or the name has come to mean another class.
    [[nodiscard]] bool isAsShown(const PlanRow& row, size_t index) const {
        const PlanRow& shown = m_shown.rows[index];
        if (isUnborn(row))
            return row.className == shown.className;
        return row.kind != ChangeKind::Modified || m_touched.contains(row.path) ||
               m_touched.contains(touchedBy(row.kind, row.path, row.field)) || row.before == shown.before;
    }

private:
    using Index = std::map<QString, size_t>;

    static QString effectOf(const PlanRow& row) {
        return QString("%1 %2 %3 ").arg(static_cast<int>(row.kind)).arg(int{row.replaces}).arg(row.change);
    }
    static QString keyOf(const PlanRow& row) { return effectOf(row) + row.path + ' ' + row.field; }
    static QString labelKeyOf(const PlanRow& row) { return effectOf(row) + row.label; }
    static std::optional<size_t> lookUp(const Index& index, const QString& key) {
        const auto found = index.find(key);
        return found == index.end() ? std::nullopt : std::optional(found->second);
    }

    const Plan& m_shown;
    QSet<QString> m_touched;
    /// The actors that earlier steps of the answer have made.
    QSet<QString> m_made;
    Index m_byPath;
    Index m_byLabel;
    Index m_byActor;
    std::vector<size_t> m_unborn;
    size_t m_nextUnborn = 0;
};

} // namespace

QString touchedBy(ChangeKind kind, const QString& path, const QString& field) {
    const bool isOneValue = kind == ChangeKind::Modified && Change::isInLevel(path) && !field.isEmpty();
    return isOneValue ? path + ' ' + field.section('.', 0, 0).section('[', 0, 0).toLower() : path;
}

Comparison compareWithShown(const PreparedCall& call, const Question& question, const ChangeList& changes) {
    const ShownStep& shown = *call.shown;
    const bool isSameLevel = shown.question.level.isEmpty() || shown.question.level == question.level;
    Comparison result{.covered = shown.answered && call.item->tool->plans && !question.irreversible && isSameLevel &&
                                 (!question.sweeping || shown.question.sweeping) &&
                                 namesAllOf(shown.question.risk, question.risk)};
    // The arguments are enough to allow an ordinary change by, as they are for any other tool.
    const bool goesByArguments = (!shown.step.plan || shown.step.sketched) && question.access <= Access::Write;
    if (!question.plan || !shown.step.plan) {
        result.covered = result.covered && goesByArguments;
        return result;
    }
    const std::vector<PlanRow>& rows = question.plan->rows;
    RowMatcher matcher(call, rows, changes);
    // A sketch that lists only new actors says nothing of those that are there already.
    const bool namesOthers = std::ranges::count(shown.step.plan->rows, QString(), &PlanRow::className) > 0;
    for (size_t index = 0; index < rows.size(); ++index) {
        const std::optional<size_t> match =
            question.plan == shown.step.plan ? std::optional(index) : matcher.match(rows[index]);
        const std::optional<size_t> box = match ? match : matcher.ofSameActor(rows[index]);
        if (box && *box < shown.choice.rows.size() && shown.choice.rows[*box] != RowChoice::Taken &&
            !(shown.step.sketched && isUnborn(rows[index])))
            result.unticked.push_back(index);
        else if (rows[index].skipped.isEmpty() && !(goesByArguments && (namesOthers || matcher.isNew(rows[index]))))
            result.covered = result.covered && match && matcher.isAsShown(rows[index], *match);
    }
    return result;
}

} // namespace callsheet
