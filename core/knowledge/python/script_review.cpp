#include "core/knowledge/python/script_review.h"

#include "core/knowledge/api/api_index.h"
#include "core/knowledge/api/api_text.h"
#include "core/knowledge/python/python_uses.h"

#include <set>

namespace callsheet::knowledge {
namespace {

class Reviewer {
public:
    explicit Reviewer(ApiIndex& index) : m_index(index), m_exhaustive(index.isExhaustive()) {}

    ScriptReview review(const QString& script) {
        // Finding the nearest names is slow, and a script with more mistakes needs rewriting anyway.
        constexpr qsizetype mostFindings = 20;
        for (const ApiUse& use : apiUsesIn(script))
            if (m_review.errors.size() + m_missingFromPages < mostFindings && !use.name.startsWith('_'))
                reviewName(use);
        m_review.sourceWarning = m_index.sourceWarning();
        return std::move(m_review);
    }

private:
    bool isNew(const QString& key) { return m_seen.insert(key).second; }

    void noteFound(const ApiUse& use, const ApiEntry& entry) {
        if (!isNew(entry.dotted()))
            return;
        m_review.entries += describeEntry(entry);
        if (const QString deprecation = entry.deprecation(); !deprecation.isEmpty())
            m_review.warnings +=
                QString("Line %1: %2 is %3").arg(QString::number(use.line), entry.dotted(), deprecation);
    }

    void noteMissing(const ApiUse& use, const QString& dotted, const QString& hint) {
        const QString finding = m_exhaustive ? "does not exist." : "is not in the class pages.";
        m_missingFromPages += m_exhaustive ? 0 : 1;
        (m_exhaustive ? m_review.errors : m_review.warnings) +=
            QString("Line %1: %2 %3%4").arg(QString::number(use.line), dotted, finding, hint);
    }

    void reviewName(const ApiUse& use) {
        const auto entry = m_index.topLevel(use.name);
        if (entry) {
            noteFound(use, *entry);
            if (entry->kind == ApiKind::Class && !use.member.isEmpty() && !use.member.startsWith('_'))
                reviewMember(use, *entry);
            return;
        }
        // Class pages say nothing of the module's functions.
        if (!use.nameGuarded && (m_exhaustive || use.name[0].isUpper()) && isNew(use.name))
            noteMissing(use, "unreal." + use.name, nearestHint(use.name, m_index.topLevelNames()));
    }

    /// Every Python class has `mro`, and asking for a subsystem may give one of a subclass.
    bool mayStillHave(const ApiUse& use) {
        if (!use.onObject)
            return use.member == "mro";
        constexpr int mostOwners = 200;
        return std::ranges::any_of(m_index.spelledLike(use.member, mostOwners), [&](const ApiEntry& member) {
            const auto owner = member.name == use.member ? m_index.topLevel(member.owner) : std::nullopt;
            return owner && namesOf(m_index.lineage(*owner).classes).contains(use.name);
        });
    }

    void reviewMember(const ApiUse& use, const ApiEntry& type) {
        const QString dotted = type.dotted() + '.' + use.member;
        if (!isNew(dotted + (use.memberGuarded ? '?' : '!') + (use.onObject ? "()" : "")))
            return;
        const Lineage lineage = m_index.lineage(type);
        const ApiEntries members = m_index.members(lineage);
        const auto found = std::ranges::find(members, use.member, &ApiEntry::name);
        if (found != members.end())
            noteFound(use, *found);
        else if (lineage.whole && !use.memberGuarded && !mayStillHave(use))
            noteMissing(use, dotted, nearestHint(use.member, namesOf(members)));
    }

    ApiIndex& m_index;
    bool m_exhaustive;
    qsizetype m_missingFromPages = 0;
    std::set<QString> m_seen;
    ScriptReview m_review;
};

} // namespace

Result<ScriptReview> reviewScript(Database& database, const QString& script) {
    ApiIndex index(database);
    ScriptReview review = Reviewer(index).review(script);
    return index.checked(std::move(review));
}

} // namespace callsheet::knowledge
