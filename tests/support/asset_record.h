#pragma once

#include "core/conversation/journal.h"
#include "tests/support/waiting.h"

namespace callsheet::test {

/// The record of one call's changes to materials, widgets and tables, written out by hand.
class AssetRecord {
public:
    /// Names the asset that the next changes are to.
    AssetRecord& of(const QString& package, const QString& className, const QString& source) {
        const QString name = package.section('/', -1);
        m_next = {.call = 1, .label = name, .path = package + '.' + name, .className = className};
        m_next.details = {{"source", source}};
        return *this;
    }
    AssetRecord& made(const QString& tool = "create", const Json& arguments = Json::object()) {
        ChangeBegun begun = m_next;
        begun.kind = ChangeKind::Added;
        begun.wanted = Json::object();
        begun.details = {{"made_with", {{"tool", tool}, {"arguments", arguments}}}};
        return add(begun, ChangeState::Applied);
    }
    AssetRecord& set(const QString& part, const QString& name, const QString& field, const Json& before,
                     const Json& after, ChangeState state = ChangeState::Applied) {
        ChangeBegun begun = m_next;
        begun.kind = ChangeKind::Modified;
        begun.field = field;
        begun.before = before;
        begun.wanted = after;
        begun.details["part"] = part;
        begun.details[part == "row" || part == "cell" ? "row" : "name"] = name;
        return add(begun, state);
    }
    [[nodiscard]] const Changes& changes() const { return journal.changes().all(); }

    ManualClock clock;
    MemoryJournal journal{clock};

private:
    AssetRecord& add(ChangeBegun begun, ChangeState state) {
        begun.change = ++m_count;
        std::ignore = journal.append(begun, {.turn = 1});
        const ChangeEnded ended{m_count, state, state == ChangeState::Applied ? begun.wanted : begun.before};
        std::ignore = journal.append(ended, {.turn = 1});
        return *this;
    }

    ChangeBegun m_next;
    int m_count = 0;
};

} // namespace callsheet::test
