// `$1.slot` and the like stand for a part of an earlier result of the same answer.

#include "core/tools/result_parts.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::SizeIs;

TEST(ResultPartsInArguments, EachTakesTheFormThatItsPlaceWants) {
    const Json schema = json(R"({"type": "object", "properties": {
        "object": {"type": "object", "properties": {"refPath": {"type": "string"}}}, "text": {"type": "string"},
        "count": {"type": "integer"}, "texts": {"type": "array", "items": {"type": "string"}}}})");
    const std::vector<CallResult> earlier{
        {.finished = {.outcome = Outcome::Succeeded},
         .value = json(R"({"slot": {"refPath": "/A.A:Slot"}, "bindingId": "G", "none": null,
                           "range": "{\"end\": 5}", "all": [{"refPath": "/B.B"}, {"refPath": "/C.C"}]})")}};
    const auto filled = [&](const char* written) {
        Json arguments = json(written);
        const auto lines = fillResultParts(schema, arguments, earlier);
        return lines ? toText(arguments) : lines.error().message;
    };
    EXPECT_EQ(filled(R"({"object": "$1.slot"})"), R"({"object":{"refPath":"/A.A:Slot"}})");
    EXPECT_EQ(filled(R"({"object": {"refPath": "$1.all[1]"}})"), R"({"object":{"refPath":"/C.C"}})");
    EXPECT_EQ(filled(R"({"text": "$1.slot", "count": "$1.range.end"})"), R"({"count":5,"text":"/A.A:Slot"})");
    EXPECT_EQ(filled(R"({"texts": ["$1.binding_id", "$1.all"]})"), R"({"texts":["G","/B.B","/C.C"]})");
    EXPECT_EQ(filled(R"({"text": "{\"z\": \"$1.bindingId\", \"a\": \"$1\"}"})"),
              R"({"text":"{\"z\": \"G\", \"a\": \"$1\"}"})");
    EXPECT_EQ(filled(R"({"texts": ["$5", "$1.50", "about $1.slot"]})"), R"({"texts":["$5","$1.50","about $1.slot"]})");

    EXPECT_THAT(filled(R"({"text": "$1.slto"})"), AllOf(Says("There is no $1.slto"), Says("$1.slot")));
    EXPECT_THAT(filled(R"({"text": "$1.all[2]"})"), Says("$1.all[0] to $1.all[1]"));
    EXPECT_THAT(filled(R"({"text": "$1.none"})"), Says("returned null"));
    EXPECT_THAT(filled(R"({"text": "$2.slot"})"), Says("has 1 before it"));
}

class ResultParts : public BlueprintRig {
public:
    ModelCall placeOf(const char* label) { return {stock("get_actor_transform"), {{"actor", label}}}; }
    ModelCall moveLantern(const QString& part) {
        return {"edit_actors", {{"edits", {{{"where", {{"label", "Lantern"}}}, {"location", part}}}}}};
    }
    QString location() { return world().is59() ? "translation" : "location"; }
};

TEST_P(ResultParts, ALevelToolTakesOneAndARecipeReadsItAfresh) {
    const ModelCall unrelated{"query_actors", {{"where", {{"label", "Sun"}}}}};
    questionsFor({unrelated, placeOf("Door"), moveLantern("$2." + location())});
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
    EXPECT_EQ(toJson(at("Lantern")), toJson(at("Door")));

    ASSERT_TRUE(workspace->recipes().save("Follow", 0));
    const Recipe recipe = workspace->recipes().read("Follow").value();
    ASSERT_THAT(recipe.calls, SizeIs(2));
    EXPECT_THAT(toText(recipe.calls[1].arguments), Says("$1." + location()));
    world().labelled("Door").transform.location = {1, 2, 3};
    ASSERT_TRUE(finish(workspace->recipes().run("Follow", user, {}, {})));
    EXPECT_THAT(at("Lantern"), IsAt(1, 2, 3));
}

TEST_P(ResultParts, ANewWidgetsSlotIsSetInTheSameAnswer) {
    questionsFor({{world().is59() ? "CreateAndAddWidget" : "AddWidget",
                   {{"widgetBlueprint", "WBP_HUD"},
                    {"widgetClass", "/Script/UMG.TextBlock"},
                    {"widgetDisplayName", "Score"},
                    {"parentWidget", "/Game/UI/WBP_HUD.WBP_HUD:WidgetTree.Root"}}},
                  {stock("set_properties"), {{"instance", "$1.slot"}, {"values", R"({"zOrder": 7})"}}},
                  {stock("get_properties"), {{"instance", {{"refPath", "$1.slot"}}}, {"properties", {"zOrder"}}}}});
    EXPECT_THAT(gemini.requests.back().result(2), Says(R"("zOrder":7)"))
        << gemini.requests.back().result(0).toStdString();
}

TEST_P(ResultParts, TheClosingWordsTakeOne) {
    gemini.calls({{"query_actors", {{"where", {{"label", "Street_Lamp_*"}}}}}, finishWith("First: {$1[0].label}.")});
    ask("Which lamp is first?");
    EXPECT_EQ(recorded<ClosingAnswer>().at(0).text, "First: Street_Lamp_00.");
}

TEST_P(ResultParts, AWrongPartChangesNothingAndNamesTheRightOnes) {
    questionsFor({placeOf("Door"), moveLantern("$1.place"), {"edit_actors", halveLamps()}});
    EXPECT_THAT(gemini.requests.back().result(1), AllOf(Says("There is no $1.place"), Says("$1." + location())));
    EXPECT_EQ(writes(), 0);
}

TEST_P(ResultParts, AWholeResultThatIsNoObjectNamesItsParts) {
    questionsFor({placeOf("Door"), {stock("get_label"), {{"actor", "$1"}}}});
    EXPECT_THAT(gemini.requests.back().result(1), Says("Name one of its parts: $1."));
}

TEST_P(ResultParts, ARiskyCallIsAskedAboutWithItsRealArguments) {
    const auto removing = [&](const char* actor) { return ModelCall{stock("remove_from_scene"), {{"actor", actor}}}; };
    const auto questions =
        questionsFor({removing("Sun"), {"query_actors", {{"where", {{"label", "Lantern"}}}}}, removing("$2[0].label")});
    ASSERT_THAT(questions, SizeIs(1));
    EXPECT_THAT(toText(questions[0].calls.at(1).arguments), Says(":PersistentLevel."));
    EXPECT_FALSE(has("Lantern"));
}

TEST_P(ResultParts, ATextOfTheUsersThatLooksLikeOneIsPutBackAsItWas) {
    world().labelled("Lantern").label = "$1.off";
    edit(R"({"where": {"label": "*1.off"}, "label": "Sale"})");
    EXPECT_TRUE(revert().complete);
    EXPECT_TRUE(has("$1.off"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, ResultParts, twoEditorKinds(), editorKindName);

class FlyThrough : public BlueprintRig {};

std::vector<ModelCall> callsOfTheGuide() {
    const auto of = [](const char* earlier) { return demo::referenceTo(earlier); };
    std::vector<ModelCall> calls{
        {"place_actors", {{"what", "CineCameraActor"}, {"label", "FlyCam"}}},
        {"create_level_sequence", {{"package_path", "/Game/Cinematics"}, {"asset_name", "LS_Fly"}}},
        {"set_display_rate", {{"sequence", of("$2")}, {"numerator", 24}}},
        {"set_playback_range", {{"sequence", of("$2")}, {"start_frame", 0}, {"end_frame", 121}}},
        {"open_sequence", {{"sequence", of("$2")}}},
        {"add_actors", {{"actors", {of("$1")}}}},
        {"get_tracks_on_binding", {{"binding", {{"bindingId", "$6[0].bindingId"}, {"sequence", of("$2")}}}}},
        {"get_sections", {{"track", of("$7[0]")}}},
        {"get_tracks_on_sequence", {{"sequence", of("$2")}}},
        {"get_sections", {{"track", of("$9[0]")}}}};
    for (const int frame : {0, 60, 120})
        for (const char* channel : {"Location.X", "Rotation.Z"})
            calls.push_back({"add_key_float",
                             {{"section", of("$8[0]")},
                              {"channel_name", channel},
                              {"frame", frame},
                              {"value", frame},
                              {"interpolation", "cubic"}}});
    calls.push_back({"set_section_range", {{"section", of("$10[0]")}, {"start_frame", 0}, {"end_frame", 121}}});
    calls.push_back(
        {"ObjectTools.set_properties",
         {{"instance", of("$10[0]")},
          {"values", R"({"CameraBindingID":{"guid":"$6[0].bindingId","sequenceId":0,"resolveParentIndex":0}})"}}});
    return calls;
}

TEST_P(FlyThrough, TakesThreeRequestsWithTheLookUp) {
    REQUIRE_CAPTURES();
    editor.imitate(release());
    const std::vector<ModelCall> calls = callsOfTheGuide();
    gemini.calls("dbv_unreal_dev_guide", {{"query", "camera fly-through"}}).calls(calls).says("Done.");
    user.answer(Decision::Once);
    EXPECT_EQ(ask("Make a camera fly-through of the courtyard").ending, Ending::Answered);

    ASSERT_THAT(gemini.requests, SizeIs(3));
    EXPECT_THAT(gemini.requests[1].result(), AllOf(Says("$6[0].bindingId"), Says("$10[0]"), Says("averaged")));
    const Catalogue& catalogue = *workspace->toolbox().catalogue();
    for (size_t index = 0; index < calls.size(); ++index) {
        EXPECT_THAT(gemini.requests[0].declared(),
                    testing::Contains(catalogue.resolve(calls[index].name).value()->declaredName));
        EXPECT_EQ(outcomes().at(index + 1), Outcome::Succeeded) << gemini.requests[2].result(index).toStdString();
    }
    EXPECT_THAT(user.asked, SizeIs(1));
    const demo::LevelSequence& made = world().assets.at("/Game/Cinematics/LS_Fly").sequence;
    const auto cut = std::ranges::find(made.tracks, QString(), &demo::SequenceTrack::binding);
    ASSERT_NE(cut, made.tracks.end());
    EXPECT_EQ(cut->sections.at(0).range, std::pair(0, 121));
    EXPECT_THAT(toText(cut->sections[0].edits), Says(made.bindings.at(0).id));
    call("set_playhead_frame", {{"frame", 120}});
    call("force_evaluate");
    EXPECT_EQ(at("FlyCam").x, 120);
}

INSTANTIATE_TEST_SUITE_P(OneRelease, FlyThrough, testing::Values(EditorKind()), editorKindName);

} // namespace
} // namespace callsheet::test
