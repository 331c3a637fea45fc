#pragma once

#include "core/tools/single_call.h"
#include "core/workspace/workspace.h"
#include "tests/support/editor_stand_in.h"
#include "tests/support/environment.h"
#include "tests/support/gemini_stand_in.h"
#include "tests/support/waiting.h"

#include <QTemporaryDir>

namespace callsheet::test {

/// Gives its answers in order, and then waits as an undecided user would.
class ScriptedApprover final : public Approver {
public:
    Task<Approval> ask(ApprovalRequest request, std::stop_token stop) override;
    void answer(Decision decision, const QString& note = {}, const std::vector<size_t>& unticked = {});

    std::vector<ApprovalRequest> asked;

private:
    std::deque<Approval> m_answers;
    Condition m_answered;
};

/// The arguments of `add_to_scene_from_class` for a point light with this label.
Json lightNamed(const QString& label);
/// A reference to the demo level's door.
Json door();
/// A reference to the first actor with this label, or to one of its components.
Json referenceToLabelled(demo::World& world, const QString& label, const QString& component = {});

/// Both stand-ins and a data folder of their own.
class StandIns : public testing::Test {
public:
    QTemporaryDir folder;
    EditorStandIn editor;
    GeminiStandIn gemini;
};

/// A real workspace between the two stand-ins, on a clock that the test moves. The editor's context is off.
class Rig : public StandIns {
public:
    /// Opens the workspace, or opens it again as a new run of the program would.
    void open(ConnectionMode connectionMode = ConnectionMode::Once);
    /// Opens the workspace if need be, and waits until the editor is connected or has failed.
    void connect();
    void TearDown() override;

    void startTurn(std::optional<UserMessage> message);
    TurnEnded awaitEnding();
    /// Waits for the next countdown to a retry, and gives its length.
    Duration awaitCountdown();
    /// Runs a whole turn, connecting first if need be.
    TurnEnded ask(const QString& text);
    TurnEnded resume();
    /// Calls a tool by hand, with every class allowed.
    CallResult call(const QString& tool, const Json& arguments = Json::object());

    [[nodiscard]] Settings& settings() const { return workspace->settings(); }
    [[nodiscard]] LinkStatus status() const { return workspace->toolbox().status(); }
    /// The recorded entries of one kind, without calls by hand and calls that tools made.
    template <typename Kind>
    [[nodiscard]] std::vector<Kind> recorded() const {
        std::vector<Kind> found;
        for (const EntryPtr& entry : workspace->chat().entries())
            if (const auto* body = entry->as<Kind>(); body != nullptr && entry->origin.concernsModel())
                found.push_back(*body);
        return found;
    }
    [[nodiscard]] std::vector<Outcome> outcomes() const;

    QUrl geminiUrl = gemini.url();
    ManualClock clock;
    ScriptedApprover user;
    std::unique_ptr<Workspace> workspace;
    std::vector<Event> events;

private:
    [[nodiscard]] QString describeState() const;

    std::optional<TurnEnded> m_ending;
    ShownOnFailure m_shown{std::bind_front(&Rig::describeState, this)};
};

} // namespace callsheet::test
