#include "app/demo/editor/basic_level.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/user.h"
#include "app/eval/project_state.h"
#include "core/editing/editing_tools.h"
#include "tests/support/rig.h"

#include <QTimer>

namespace callsheet::test {
namespace {

using demo::Endings;
using self_test::Report;
using testing::ElementsAre;
using testing::IsEmpty;

class SelfTesting : public Rig {
public:
    demo::World& world() { return editor.world(); }

    /// The clock runs by itself meanwhile, since a play test waits.
    Result<Report> selfTest(bool probes = false, std::stop_token stop = {}) {
        connect();
        QTimer ticks;
        ticks.callOnTimeout([this] { clock.advance(Duration(5)); });
        ticks.start(1);
        return finish(workspace->selfTest().run({.probes = probes}, std::move(stop)));
    }

    Report selfTestInNewLevel(bool probes = false) {
        demo::openBasicLevel(world());
        return selfTest(probes).value();
    }

    /// Runs `action` just before the editor's nth call of this tool.
    void beforeNth(int nth, const QString& tool, const std::function<void()>& action) {
        editor.beforeCall = [=, seen = 0](const QString& called) mutable {
            if (called == tool && ++seen == nth)
                action();
        };
    }

    /// The tools that failed, and the probes that were not answered as assumed.
    static QStringList oddities(const Report& report) {
        QStringList names = report.failures().keys();
        for (const self_test::ProbeResult& probe : report.probes)
            if (probe.answer != probe.assumed)
                names += probe.id + (probe.answer ? QString() : " unknown: " + probe.problem);
        return names;
    }
};

class SelfTestOfEachRelease : public SelfTesting, public testing::WithParamInterface<demo::Profile> {};
INSTANTIATE_TEST_SUITE_P(Each, SelfTestOfEachRelease, everyRelease(), releaseName);

TEST_P(SelfTestOfEachRelease, FindsThatEveryToolWorksAndLeavesNothing) {
    hasCaptures() ? editor.imitate(GetParam()) : editor.become(GetParam());
    demo::openBasicLevel(world());
    demo::World before = world();
    const Report report = selfTest(true).value();
    EXPECT_THAT(report.failures().values(), IsEmpty());
    EXPECT_THAT(oddities(report), IsEmpty());
    EXPECT_EQ(report.interruption, "");
    EXPECT_TRUE(report.allWorks());
    EXPECT_THAT(eval::differences(before, world()), IsEmpty());
    EXPECT_THAT(world().folders.values().filter("SelfTest"), IsEmpty());
    EXPECT_THAT(workspace->chat().entries(), IsEmpty());
    for (const Tool& tool : editing::EditingTools::whenConnected()->tools)
        EXPECT_EQ(std::ranges::count(report.tools, tool.id.name, &self_test::ToolResult::tool),
                  tool.id.name == "finish" ? 0 : 2)
            << tool.id.name.toStdString();
}

TEST_F(SelfTesting, UsesThePluginInItsFirstRoundOnly) {
    demo::openBasicLevel(world());
    QStringList withPlugin;
    editor.mishapFor = [&](const EditorCall& call) {
        if (call.tool == "read_slots" || call.tool == "write_slots" || call.tool == "describe_level")
            withPlugin += toText(call.arguments);
        return Mishap::None;
    };
    editor.answerWith("write_slots", "The plugin is broken.", true);
    const Report report = selfTest().value();
    EXPECT_THAT(withPlugin, testing::Not(IsEmpty()));
    for (const self_test::ToolResult& result : report.tools)
        EXPECT_TRUE(result.withPlugin || result.health == Health::Good) << result.reason.toStdString();
}

struct Oddity {
    const char* noticedAs;
    void (*switchOn)(Endings&);
};

class SelfTestOfAnOddEditor : public SelfTesting, public testing::WithParamInterface<Oddity> {};
INSTANTIATE_TEST_SUITE_P(
    Each, SelfTestOfAnOddEditor,
    testing::Values(
        Oddity{"move", [](Endings& odd) { odd.moveIsIgnored = true; }},
        Oddity{"spawn-transform", [](Endings& odd) { odd.spawnIgnoresTransform = true; }},
        Oddity{"subclasses", [](Endings& odd) { odd.typeFilterIncludesSubclasses = false; }},
        Oddity{"trace-triggers", [](Endings& odd) { odd.traceHitsTriggers = true; }},
        Oddity{"level-in-play", [](Endings& odd) { odd.levelIsEmptyInPlay = true; }},
        Oddity{"remove-children", [](Endings& odd) { odd.removalTakesChildren = true; }},
        Oddity{"removed-path", [](Endings& odd) { odd.removedActorStillResolves = true; }},
        Oddity{"text-for-number", [](Endings& odd) { odd.textForNumberStoresZero = false; }},
        Oddity{"omitted-members", [](Endings& odd) { odd.omittedMembersAreKept = false; }},
        Oddity{"copy-first-member", [](Endings& odd) { odd.blueprintStructWrite = demo::StructWrite::Nothing; }},
        Oddity{"copy-colour", [](Endings& odd) { odd.blueprintColoursSuffer = true; }},
        Oddity{"list-growth", [](Endings& odd) { odd.listGrowth = demo::ListGrowth::AddsOnlyOne; }},
        Oddity{"list-growth", [](Endings& odd) { odd.listGrowth = demo::ListGrowth::LeavesLastDefault; }},
        Oddity{"delete-answer", [](Endings& odd) { odd.deleteAlwaysAnswersFalse = true; }},
        Oddity{"delete", [](Endings& odd) { odd.deleteLeavesAsset = true; }},
        Oddity{"compile-edits", [](Endings& odd) { odd.compilingDropsInstanceEdits = true; }},
        Oddity{"compile-copies", [](Endings& odd) { odd.compilingLosesAnActor = true; }},
        Oddity{"edit_blueprint", [](Endings& odd) { odd.editorIsTranslated = true; }},
        Oddity{"unsaved-users", [](Endings& odd) { odd.registrySeesUnsaved = true; }},
        Oddity{"delete-used", [](Endings& odd) { odd.deleteRefusesUsedAsset = odd.registrySeesUnsaved = true; }},
        Oddity{"unknown-column", [](Endings& odd) { odd.unknownColumnFails = true; }},
        Oddity{"unsaved-widget", [](Endings& odd) { odd.newWidgetNeedsSaving = true; }},
        Oddity{"second-child", [](Endings& odd) { odd.refusedWidgetEditIsSilent = true; }},
        Oddity{"button-variable", [](Endings& odd) { odd.newButtonIsVariable = true; }},
        Oddity{"log-newest", [](Endings& odd) { odd.logKeepsOldest = true; }}),
    [](const auto& info) {
        return QString(info.param.noticedAs).replace('-', '_').toStdString() + std::to_string(info.index);
    });

TEST_P(SelfTestOfAnOddEditor, NoticesItAndSavesNothing) {
    GetParam().switchOn(world().endings);
    const Report report = selfTestInNewLevel(true);
    EXPECT_EQ(report.interruption, "");
    EXPECT_THAT(oddities(report), testing::Contains(GetParam().noticedAs));
    EXPECT_EQ(editor.count("save_assets"), 0);
}

TEST_F(SelfTesting, ChangesNothingInALevelThatHasANameOrIsPlayed) {
    demo::World before = world();
    EXPECT_THAT(selfTest().error().message, Says("File > New Level"));
    EXPECT_THAT(eval::differences(before, world()), IsEmpty());
    demo::openBasicLevel(world());
    demo::User(world()).startPlay();
    EXPECT_THAT(selfTest().error().message, Says("Stop playing"));
}

TEST_F(SelfTesting, SwitchesAFailingToolOffForThatBuildUntilItPasses) {
    world().endings.moveIsIgnored = true;
    const Report report = selfTestInNewLevel();
    EXPECT_FALSE(report.allWorks());
    EXPECT_THAT(report.failures().keys(), ElementsAre("edit_actors"));

    open();
    connect();
    finish(workspace->openProject().learn({}));
    const Json edit = json(R"({"edits": [{"where": {"label": "Floor"}, "folder": "Ground"}]})");
    EXPECT_THAT(call("edit_actors", edit).finished.text, Says("failed the self-test"));
    gemini.says("Hello.");
    ask("Move the floor");
    EXPECT_THAT(gemini.requests.at(0).declared(),
                testing::AllOf(testing::Contains("place_actors"), testing::Not(testing::Contains("edit_actors"))));

    settings().setForThisRun(setting::editorBuild, "5.8.4");
    EXPECT_THAT(settings().failedTools().keys(), IsEmpty());
    settings().setForThisRun(setting::editorBuild, "5.8.3");
    world().endings.moveIsIgnored = false;
    EXPECT_TRUE(selfTest().value().allWorks());
    EXPECT_EQ(call("edit_actors", edit).finished.outcome, Outcome::Succeeded);
}

TEST_F(SelfTesting, CleansUpAfterACancelAndBlamesNoTool) {
    demo::openBasicLevel(world());
    demo::World before = world();
    std::stop_source cancel;
    beforeNth(1, "create_material", [&] { cancel.request_stop(); });
    const Report report = selfTest(false, cancel.get_token()).value();
    EXPECT_THAT(report.interruption, Says("cancelled"));
    EXPECT_THAT(report.failures().keys(), IsEmpty());
    EXPECT_THAT(eval::differences(before, world()), IsEmpty());
}

TEST_F(SelfTesting, StopsWhenTheUserOpensTheirOwnLevelAndLeavesThatAlone) {
    demo::World before = world();
    demo::openBasicLevel(world());
    beforeNth(1, "create_material", [&] { demo::User(world()).openLevel(before.level); });
    const Report report = selfTest().value();
    EXPECT_THAT(report.interruption, Says("Another level"));
    EXPECT_THAT(report.failures().keys(), IsEmpty());
    EXPECT_THAT(eval::differences(before, world()).filter(QRegularExpression("SelfTest|^deleted|^[^n]")), IsEmpty());
}

TEST_F(SelfTesting, RemovesOnlyWhatItsRecordNamesOnTheRunAfterACrash) {
    demo::openBasicLevel(world());
    demo::World before = world();
    editor.mishapFor = [&](const EditorCall& call) {
        if (call.tool == "duplicate")
            QTimer::singleShot(0, [this] { editor.goAway(); });
        return Mishap::None;
    };
    const Report broken = selfTest().value();
    EXPECT_NE(broken.interruption, "");
    EXPECT_THAT(broken.failures().keys(), IsEmpty());
    ASSERT_THAT(broken.leftBehind, testing::Not(IsEmpty()));

    const QString folder = broken.leftBehind.last().section('/', 0, -2);
    const QString label = broken.leftBehind.first() + '2';
    world().assets[folder + "/T_Mine"] = {.className = "Texture2D"};
    demo::addActor(world(), "PointLight", label);
    editor.mishapFor = {};
    editor.comeBack();
    open();
    EXPECT_TRUE(selfTest().value().allWorks());
    EXPECT_THAT(eval::differences(before, world()), ElementsAre("new actor " + label, "new " + folder + "/T_Mine"));
}

} // namespace
} // namespace callsheet::test
