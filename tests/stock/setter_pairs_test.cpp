// A setter that the data pairs with a getter is recorded and reverted, and asks only if it could not be put back.

#include "app/demo/editor/assets/registry.h"
#include "core/assets/setter_pair.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class SetterPairs : public BlueprintRig {
public:
    static constexpr auto crate = "/Game/Props/SM_Crate";

    ModelCall meshTool(const QString& name, Json arguments) {
        arguments["mesh"] = demo::assetReference(crate);
        return {(world().is59() ? "StaticMeshToolset." : "StaticMeshTools.") + stock(name), arguments};
    }
    ModelCall giveCrate(const QString& material) {
        return meshTool("set_material", {{"slot_name", world().assets.at(crate).slots.at(0).first},
                                         {"material", demo::assetReference(material)}});
    }
    QString& crateMaterial() { return world().assets.at(crate).slots.at(0).second; }
};

TEST_P(SetterPairs, AMeshsMaterialIsSetUnaskedAndGoesBackAndForth) {
    const QString before = crateMaterial();
    ASSERT_NE(before, "/Game/Materials/M_Paint");
    EXPECT_THAT(questionsFor({giveCrate("/Game/Materials/M_Paint")}), IsEmpty());
    ASSERT_THAT(changes(), SizeIs(1));
    EXPECT_EQ(changes()[0].label, "SM_Crate");
    EXPECT_EQ(changes()[0].state, ChangeState::Applied);
    EXPECT_EQ(changes()[0].unsavedPackages, QStringList(crate));

    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(crateMaterial(), before);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(crateMaterial(), "/Game/Materials/M_Paint");
}

TEST_P(SetterPairs, NaniteIsSwitchedUnaskedAndOnceOnly) {
    const ModelCall switchOn = meshTool("set_nanite_enabled", {{world().is59() ? "bEnabled" : "enabled", true}});
    EXPECT_THAT(questionsFor({switchOn, switchOn}), IsEmpty());
    EXPECT_TRUE(demo::usesNanite(world().assets.at(crate)));
    ASSERT_THAT(changes(), SizeIs(1));
    EXPECT_EQ(changes()[0].field, "nanite");
    EXPECT_TRUE(revert().complete);
    EXPECT_FALSE(demo::usesNanite(world().assets.at(crate)));
}

TEST_P(SetterPairs, AnAssetOfTheEnginesAsks) {
    ModelCall switchOn = meshTool("set_nanite_enabled", {{world().is59() ? "bEnabled" : "enabled", true}});
    switchOn.arguments["mesh"] = demo::assetReference("/Engine/BasicShapes/Cube");
    EXPECT_THAT(questionsFor({switchOn}, Decision::Deny), SizeIs(1));
    EXPECT_FALSE(demo::usesNanite(world().assets.at("/Engine/BasicShapes/Cube")));
}

TEST_P(SetterPairs, ARevertLeavesWhatWasChangedByHand) {
    questionsFor({giveCrate("/Game/Materials/M_Paint")});
    world().assets["/Game/Materials/M_Theirs"] = {.className = "Material"};
    crateMaterial() = "/Game/Materials/M_Theirs";
    EXPECT_THAT(revert().text, Says("has been changed since"));
    EXPECT_EQ(crateMaterial(), "/Game/Materials/M_Theirs");
}

TEST_P(SetterPairs, AnOldValueThatTheSetterCannotWriteAsks) {
    crateMaterial().clear();
    const auto questions = questionsFor({giveCrate("/Game/Materials/M_Paint")}, Decision::Deny);
    ASSERT_THAT(questions, SizeIs(1));
    EXPECT_EQ(questions[0].packages, QStringList(crate));
    EXPECT_EQ(crateMaterial(), "");
}

TEST_P(SetterPairs, AVariablesCategoryIsPutBack) {
    const QString toolset = world().is59() ? "BlueprintToolset." : "BlueprintTools.";
    Json arguments = {{"blueprint", "/Game/Blueprints/BP_Door"}, {"variable_name", "OpenAngle"}};
    const auto category = [&, arguments] { return call(toolset + stock("get_variable_category"), arguments).value; };
    const Json before = category();
    arguments["category"] = "Swing";
    EXPECT_THAT(questionsFor({{toolset + stock("set_variable_category"), arguments}}), IsEmpty());
    EXPECT_EQ(category(), "Swing");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(category(), before);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, SetterPairs, everyReleaseWithoutPlugin(), editorKindName);

/// The recorded catalogue, whose tools that are not simulated answer as the test says.
class RecordedPairs : public BlueprintRig {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(release());
        world().assets["/Game/LS_Intro"] = {.className = "LevelSequence", .dirty = true};
        world().assets["/Game/ST_Menu"] = {.className = "StringTable", .dirty = true};
        connect();
    }
    void answer(const QString& tool, const Json& value) { editor.answerWith(tool, toText({{"returnValue", value}})); }
};

class RecordedPairsOf58 : public RecordedPairs {};

TEST_P(RecordedPairs, EachNamesAGetterThatTakesItsAddressAndAnswersItsValue) {
    const Catalogue& catalogue = *workspace->toolbox().catalogue();
    int pairs = 0;
    for (const Catalogue::Item& setter : catalogue.items()) {
        Json arguments = {{"anyAsset", demo::assetReference("/Game/LS_Intro")}};
        for (const auto& [name, schema] : fieldsOf(member(setter.schema(), "properties")))
            arguments[name] = 1;
        const auto pair = assets::SetterPair::ofCall(setter.tool->id, arguments);
        if (!pair)
            continue;
        SCOPED_TRACE(pair->setter.toStdString());
        ++pairs;
        for (const QString& tool : pair->tools())
            ASSERT_NE(catalogue.named(tool), nullptr) << tool.toStdString();
        const Catalogue::Item& getter = *catalogue.named(pair->tools()[1]);
        EXPECT_EQ(getter.tool->access, Access::Read);
        for (const QString& name : textsOf(member(getter.schema(), "required")))
            EXPECT_TRUE(pair->address.contains(name.toStdString())) << name.toStdString();
        const Json& value = pair->rule["value"];
        const Json setting = pair->argumentsFor(Json());
        for (const auto& [name, given] : fieldsOf(setting))
            EXPECT_TRUE(arguments.contains(name)) << name;
        const Json answered = member(member(getter.tool->outputSchema(), "properties"), "returnValue");
        for (const auto& [argument, key] : fieldsOf(value))
            EXPECT_TRUE(member(answered, "properties").contains(key) ||
                        getter.tool->description.contains('\'' + textOf(key) + '\''));
    }
    EXPECT_GE(pairs, world().is59() ? 1 : 24);
}

TEST_P(RecordedPairsOf58, AValueOfSeveralArgumentsTakesTheirDefaults) {
    world().assets["/Game/LS_Intro"].sequence.displayRate = {30000, 1001};
    EXPECT_THAT(questionsFor({{"set_display_rate", {{"sequence", "/Game/LS_Intro"}, {"numerator", 24}}}}), IsEmpty());
    EXPECT_EQ(changes().at(0).after, json(R"({"numerator": 24, "denominator": 1})"));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(call("get_display_rate", {{"sequence", "/Game/LS_Intro"}}).value["denominator"], 1001);
}

TEST_P(RecordedPairsOf58, ANewEntryIsRemovedAgainAndAnOldOneGetsItsText) {
    const Json first = {{"Play", "[1]"}};
    Json entries = first;
    editor.mishapFor = [&](const EditorCall& made) {
        const std::string key = textAt(made.arguments, "key").toStdString();
        if (made.tool == "set_entry")
            entries[key] = made.arguments["value"];
        if (made.tool == "remove_entry")
            entries.erase(key);
        Json keys = Json::array();
        for (const auto& [name, text] : fieldsOf(entries))
            keys.push_back(name);
        answer("list_keys", keys);
        answer("get_entry", member(entries, key));
        return Mishap::None;
    };
    const auto set = [](const char* key) {
        return ModelCall{"set_entry", {{"string_table", "/Game/ST_Menu"}, {"key", key}, {"value", "Go"}}};
    };
    EXPECT_THAT(questionsFor({set("Play"), set("Quit")}), IsEmpty());
    EXPECT_EQ(entries, json(R"({"Play": "Go", "Quit": "Go"})"));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(entries, first);
}

TEST_P(RecordedPairsOf58, AValueIsPickedFromItsGettersList) {
    world().assets["/Game/PA_Hero"] = {.className = "PhysicsAsset", .dirty = true};
    const auto joint = [](const char* bone, int twist) {
        Json limits = json(R"({"bone2Name": "spine", "swing1Motion": "Free", "swing1LimitDegrees": 45,
                               "swing2Motion": "Free", "swing2LimitDegrees": 45, "twistMotion": "Limited"})");
        limits.update({{"bone1Name", bone}, {"twistLimitDegrees", twist}});
        return limits;
    };
    Json neck = joint("neck", 20);
    editor.mishapFor = [&](const EditorCall& made) {
        if (made.tool == "SetConstraintLimits")
            neck = made.arguments["info"];
        answer("GetConstraints", Json::array({joint("arm", 90), neck}));
        return Mishap::None;
    };
    EXPECT_THAT(
        questionsFor({{"SetConstraintLimits", {{"physicsAsset", "/Game/PA_Hero"}, {"info", joint("neck", 5)}}}}),
        IsEmpty());
    EXPECT_EQ(changes().at(0).field, "limits of neck and spine");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(neck, joint("neck", 20));
}

TEST_P(RecordedPairsOf58, AnAnswerInAnUnknownFormAsksAndSoDoesASetterWithSideEffects) {
    answer("get_clock_source", "<UpdateClockSource.TICK: 0>");
    const ModelCall clockSource{"set_clock_source", {{"sequence", "/Game/LS_Intro"}, {"clock_source", "AUDIO"}}};
    const ModelCall thresholds{"StaticMeshTools.set_lod_thresholds", {{"mesh", "SM_Crate"}, {"thresholds", {1}}}};
    for (const ModelCall& made : {clockSource, thresholds})
        EXPECT_THAT(questionsFor({made}, Decision::Deny), SizeIs(1)) << made.name.toStdString();
}

TEST_P(RecordedPairsOf58, ASetterThatDoesNothingIsNotCalledDone) {
    answer("is_playback_range_locked", false);
    questionsFor({{"set_playback_range_locked", {{"sequence", "/Game/LS_Intro"}, {"locked", true}}}});
    EXPECT_EQ(changes().at(0).state, ChangeState::NotApplied);
    EXPECT_THAT(gemini.requests.back().result(), Says("did not take"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RecordedPairs,
                         testing::Values(EditorKind{demo::Profile::Unreal583}, EditorKind{demo::Profile::Unreal59}),
                         editorKindName);
INSTANTIATE_TEST_SUITE_P(OneRelease, RecordedPairsOf58, testing::Values(EditorKind()), editorKindName);

} // namespace
} // namespace callsheet::test
