// A kind of change that the product lacks, made of nothing but a slot and a planner.

#include "core/changes/apply.h"
#include "core/changes/job_reply.h"
#include "core/changes/replay/choice.h"
#include "core/changes/replay/replay.h"
#include "core/tools/built_in_tools.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using changes::Purpose;

/// Where the viewport's camera is.
class CameraSlot final : public changes::Slot {
public:
    explicit CameraSlot(changes::Job& job) : Slot({"/Script/Viewport", "Camera"}), m_editor(job.editor) {}

    Task<changes::Reading> read() override { co_return changes::Reading::of(co_await m_editor.app.camera()); }
    Task<changes::Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_editor.link.write(tools()[0], {{"transform", wanted}});
    }
    [[nodiscard]] QStringList tools() const override { return {"EditorAppToolset.SetCameraTransform"}; }

    static changes::Edit editIn(changes::Job& job) {
        return {.slot = std::make_shared<CameraSlot>(job), .parts = {{"location", {"location"}}}};
    }

private:
    unreal::Editor& m_editor;
};

class CameraSource final : public changes::PlainSlotSource {
public:
    explicit CameraSource(changes::Job& job) : m_job(job) {}
    [[nodiscard]] bool owns(const Change& change) const override { return change.label == "Camera"; }

private:
    changes::Edit editFor(const Change& /*change*/) override { return CameraSlot::editIn(m_job); }

    changes::Job& m_job;
};

Task<ToolReply> raiseCamera(changes::Job& job) {
    changes::Edit edit = CameraSlot::editIn(job);
    const changes::Reading now = co_await edit.slot->read();
    edit.wanted = edit.seen = now.value;
    edit.wanted["location"]["z"] = 5000;
    changes::Edits edits(1, edit);
    co_await changes::apply(job, std::move(edits), Purpose::NewChange);
    co_return changes::replyFor(job);
}

Task<ToolReply> replayCamera(changes::Job& job, Purpose purpose) {
    CameraSource source(job);
    changes::Replay replay(job, {&source}, changes::chosenChanges(job.recorder.all(), {}, purpose).value(), purpose);
    ToolReply reply = co_await replay.run();
    co_return reply;
}

class CameraTools final : public ToolSource {
public:
    explicit CameraTools(Clock& clock) : m_clock(clock) {}

    [[nodiscard]] InventoryPtr inventory() const override { return m_inventory; }
    Task<ToolReply> call(const Tool& /*tool*/, Json arguments, const CallContext& context,
                         std::stop_token stop) override {
        EXPECT_TRUE(context.begin());
        changes::Job job({context.workingSet.sharedCatalogue(), m_clock, {}, context, stop});
        ToolReply reply;
        if (arguments.contains("redo")) {
            const Purpose purpose = arguments["redo"] == true ? Purpose::Redo : Purpose::Revert;
            reply = co_await replayCamera(job, purpose);
        } else {
            reply = co_await raiseCamera(job);
        }
        co_return reply;
    }

private:
    static Inventory makeInventory() {
        Tool tool = builtInTool("raise_camera", "Raises the camera.", json(R"({"redo": {"type": "boolean"}})"));
        tool.access = Access::Write;
        return {{tool}};
    }

    Clock& m_clock;

    InventoryPtr m_inventory = std::make_shared<const Inventory>(makeInventory());
};

using NewSlot = LevelRig;

TEST_P(NewSlot, IsRecordedRevertedRedoneAndKeptFromOverwritingTheUser) {
    open();
    workspace->toolbox().addSource(std::make_shared<CameraTools>(clock));
    const double first = world().camera.location.z;
    EXPECT_THAT(run("raise_camera", "{}"), Says("Done, location: Camera"));
    EXPECT_EQ(world().camera.location.z, 5000);
    run("raise_camera", R"({"redo": false})");
    EXPECT_TRUE(world().camera.location.z == first && changes().at(0).state == ChangeState::Reverted);
    run("raise_camera", R"({"redo": true})");
    EXPECT_EQ(world().camera.location.z, 5000);

    world().camera.location.z = 7;
    EXPECT_THAT(run("raise_camera", R"({"redo": false})", Outcome::Failed), Says("has been changed since"));
    EXPECT_EQ(world().camera.location.z, 7);
}

INSTANTIATE_TEST_SUITE_P(OneRelease, NewSlot, testing::Values(EditorKind()), editorKindName);

} // namespace
} // namespace callsheet::test
