#include "core/tools/plan_choice.h"

#include <QRegularExpression>
#include <QSet>
#include <set>

namespace callsheet {
namespace {

/// What the steps so far will not make or touch after all.
class Losses {
public:
    void note(const AskedStep& step, const StepChoice& choice) {
        OfStep& lost = m_steps[step.number];
        lost.whole = choice.isLeftOut();
        for (size_t index = 0; step.plan && index < step.plan->rows.size(); ++index) {
            const PlanRow& row = step.plan->rows[index];
            const bool isNew = row.kind == ChangeKind::Added && row.field.isEmpty();
            if (choice.rows[index] == RowChoice::Taken) {
                if (isNew)
                    m_made += row.label.toCaseFolded();
                continue;
            }
            lost.objects += identityOf(row);
            if (isNew) {
                lost.places.insert(index);
                m_unmade += row.label.toCaseFolded();
            }
        }
    }

    [[nodiscard]] bool takeWhole(const AskedStep& step) const {
        const auto isGone = [&](int number) { return m_steps.contains(number) && m_steps.at(number).whole; };
        return std::ranges::any_of(step.uses, isGone) || areNamedIn(step.call.arguments);
    }

    [[nodiscard]] bool takeRow(const AskedStep& step, const PlanRow& row) const {
        const auto lacksIt = [&](int number) {
            return m_steps.contains(number) && m_steps.at(number).objects.contains(identityOf(row));
        };
        return row.kind != ChangeKind::Added &&
               ((row.path.isEmpty() && isUnmade(row.label)) || std::ranges::any_of(step.uses, lacksIt));
    }

private:
    struct OfStep {
        bool whole = false;
        QSet<QString> objects;
        /// Of the new actors, as `$N[0]` counts.
        std::set<size_t> places;
    };

    static QString identityOf(const PlanRow& row) { return row.path.isEmpty() ? row.label : row.path; }

    [[nodiscard]] bool isUnmade(const QString& name) const {
        return m_unmade.contains(name.toCaseFolded()) && !m_made.contains(name.toCaseFolded());
    }

    [[nodiscard]] bool areNamedIn(const Json& value, bool isOutermost = true) const {
        static const QRegularExpression onePlace(R"(\A\$(\d{1,6})\[(\d{1,6})\])");
        if (value.is_structured()) {
            // These give a name, and do not look one up.
            const auto names = [&](const std::string& key) {
                return key == "folder" || (isOutermost && key == "label");
            };
            for (const auto& inner : value.items())
                if (!names(inner.key()) && areNamedIn(inner.value(), false))
                    return true;
            return false;
        }
        const QString text = textOf(value);
        if (const auto match = onePlace.match(text); match.hasMatch()) {
            const auto step = m_steps.find(match.captured(1).toInt());
            return step != m_steps.end() && step->second.places.contains(match.captured(2).toUInt());
        }
        return isUnmade(text.startsWith('/') ? text.section('/', -1).section('.', 0, 0) : text);
    }

    std::map<int, OfStep> m_steps;
    QSet<QString> m_made;
    QSet<QString> m_unmade;
};

} // namespace

std::vector<StepChoice> choicesOf(std::span<const AskedStep> steps, const std::vector<size_t>& unticked) {
    const std::set<size_t> off(unticked.begin(), unticked.end());
    std::vector<StepChoice> choices;
    Losses losses;
    size_t first = 0;
    for (const AskedStep& step : steps) {
        StepChoice& choice = choices.emplace_back();
        const bool isLost = !off.empty() && losses.takeWhole(step);
        const bool hasAnyOff = off.lower_bound(first) != off.lower_bound(first + step.rowCount());
        for (size_t index = 0; index < step.rowCount(); ++index) {
            const PlanRow* row = step.plan && index < step.plan->rows.size() ? &step.plan->rows[index] : nullptr;
            if (isLost || (row != nullptr && !off.empty() && losses.takeRow(step, *row)))
                choice.rows.push_back(RowChoice::Lost);
            else if (step.sketched ? hasAnyOff : off.contains(first + index))
                choice.rows.push_back(RowChoice::Unticked);
            else
                choice.rows.push_back(RowChoice::Taken);
        }
        losses.note(step, choice);
        first += step.rowCount();
    }
    return choices;
}

} // namespace callsheet
