#pragma once

#include "core/conversation/journal.h"
#include "tests/support/waiting.h"

namespace callsheet::test {

/// The record of one call's changes to a Blueprint, written out by hand.
class BlueprintRecord {
public:
    static constexpr auto path = "/Game/Blueprints/BP_Door.BP_Door";
    static constexpr auto oldLogic = "def Tick():\n    Open()\n    PrintString(\"open\")\n";
    static constexpr auto newLogic = "def Tick():\n    Open()\n    Delay(CloseDelay)\n    Close()\n";

    void add(const QString& part, const QString& name, const QString& field, const Json& before, const Json& after,
             Json details = Json::object()) {
        details["blueprint"] = {{"part", part}, {"name", name}};
        const ChangeBegun begun{.change = ++m_count,
                                .call = 1,
                                .kind = ChangeKind::Modified,
                                .label = "BP_Door",
                                .path = path,
                                .className = "Blueprint",
                                .field = field,
                                .before = before,
                                .wanted = after,
                                .details = details};
        std::ignore = journal.append(begun, {.turn = 1});
        std::ignore = journal.append(ChangeEnded{m_count, ChangeState::Applied, after}, {.turn = 1});
    }
    /// A variable with its default, a component's value, and logic with its event and a hidden variable.
    void addDoor() {
        add("variable", "CloseDelay", "CloseDelay variable", nullptr, {{"type", "float"}, {"editable", true}});
        add("variable", "Tick_t", "Tick_t variable", nullptr, {{"type", "float"}}, {{"hidden", true}});
        add("event", "Tick", "Tick event", nullptr, {{"node", "K2Node_Event_2"}});
        add("logic", "Tick", "Tick logic", oldLogic, newLogic, {{"added", 5}, {"removed", 1}});
        add("value", "", "closeDelay", 0, 3);
        add("value", "Trigger", "sphereRadius", 50, 120);
    }
    [[nodiscard]] const Changes& changes() const { return journal.changes().all(); }

    ManualClock clock;
    MemoryJournal journal{clock};

private:
    int m_count = 0;
};

} // namespace callsheet::test
