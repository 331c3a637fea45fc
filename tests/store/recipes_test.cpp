#include "core/base/files.h"
#include "core/store/recipes/recipe_format.h"
#include "core/store/recipes/recipe_parameters.h"
#include "core/store/recipes/recipe_values.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;

/// As a Callsheet that knew only version 1 saved it.
QByteArray firstVersionRecipe() {
    return readFile(CALLSHEET_TESTS_FOLDER "/store/recipe-1.json").value();
}

Recipe recipeOfCall(const QString& tool, const QByteArray& arguments) {
    return {.calls = {{.name = tool, .arguments = json(arguments)}}};
}

/// Each step's title, and then its values. A star marks those that can be parameters.
QStringList stepLines(const Recipe& recipe) {
    QStringList lines;
    for (const RecipeStep& step : stepsOf(recipe)) {
        lines += step.title;
        for (const StepValue& value : step.values)
            lines += (value.type ? "* " : "") + value.name + " = " + value.text;
    }
    return lines;
}

template <typename Value>
QString refusalOf(const Result<Value>& result) {
    return result ? QString() : result.error().message;
}

TEST(RecipeSteps, AreInADesignersWords) {
    EXPECT_THAT(stepLines(parseRecipe("a", firstVersionRecipe()).value()),
                ElementsAre("Place 10 × SM_LampPost", "* What = SM_LampPost", "* Count = 10", "* Label = Post_{n:02}",
                            "* Starting from = PlayerStart", "* Offset X = -200 cm", "* Offset Y = -200 cm",
                            "* Spacing X = -400 cm", "* On the ground = on", "Place PointLight",
                            "* What 2 = PointLight", "* Label 2 = {label}_Light", "On top of = the result of step 1",
                            "* Offset Z = 20 cm"));
}

TEST(RecipeSteps, EachEditIsAStepAndAResultIsNamedByItsStep) {
    Recipe recipe = recipeOfCall("edit_actors", R"({"edits": [
        {"where": {"class": "SkyLight"}, "multiply": [{"property": "intensity", "value": "0.5"}]},
        {"where": {"selected": true}, "set": [{"property": "temperature", "value": "2800"}]}]})");
    recipe.calls.push_back({.name = "place_actors", .arguments = json(R"({"what": "Cube"})")});
    recipe.calls.push_back({.name = "delete_actors", .arguments = json(R"({"where": {"labels": ["$2"]}})")});
    EXPECT_THAT(stepLines(recipe), testing::IsSupersetOf({"Change intensity of SkyLight", "* Multiply: intensity = 0.5",
                                                          "Change temperature of the selection",
                                                          "* Temperature = 2800 K", "Delete the result of step 3"}));
}

TEST(RecipeSteps, CodeAndFormulasAreShownButAreNoParameters) {
    const std::vector<Recipe> recipes{
        recipeOfCall("edit_actors", R"({"edits": [{"where": {"if": "i > 2", "sort": "label"},
                                                   "compute": [{"property": "intensity", "formula": "5"}]}]})"),
        recipeOfCall("edit_actors", R"({"edits": [{"compute": {"label": "name", "intensity": 5}}]})"),
        recipeOfCall("edit_material", R"({"outputs": [{"property": "roughness", "formula": "0.5"}]})"),
        recipeOfCall("edit_blueprint", R"({"logic": "pass", "variables": [{"name": "Speed", "type": "float"}]})"),
        recipeOfCall("play_test", R"({"steps": [{"expect": "True"}]})"),
        recipeOfCall("CallsheetTools.run_python", R"({"code": "pass"})"),
        recipeOfCall("PythonScriptingTools.execute_python", R"({"script": {"content": "pass", "name": "a"}})"),
        recipeOfCall("Other.query", R"({"sql": "select 1", "text": "select 2", "value": "3"})")};
    for (const Recipe& recipe : recipes) {
        EXPECT_GT(stepLines(recipe).size(), 1);
        EXPECT_THAT(stepLines(recipe).filter("* "), testing::IsEmpty());
    }
}

TEST(RecipeParameters, AValueIsCheckedAndTakesTheFormOfItsDefault) {
    const auto read = [](ValueType type, const Json& usual, const QString& typed) {
        return readTypedValue({"It", type, usual}, typed).value_or(Json());
    };
    using enum ValueType;
    EXPECT_EQ(read(Number, 1, " -2.5 "), -2.5);
    EXPECT_EQ(read(Number, "1", "2.5"), "2.5");
    EXPECT_EQ(read(Integer, 1, "12"), 12);
    EXPECT_EQ(read(Boolean, true, "Off"), false);
    EXPECT_EQ(read(Boolean, "True", "no"), "false");
    EXPECT_EQ(read(Colour, R"({"r": 1, "g": 0, "b": 0})", "#00f"), "#00f");
    EXPECT_EQ(read(Colour, "#ff0000", "0, 0.5, 1"), R"({"b":1,"g":0.5,"r":0})");
    EXPECT_EQ(read(Vector, json(R"({"x": 0, "y": 0, "z": 0})"), "1,2, 3"), json(R"({"x": 1, "y": 2, "z": 3})"));
    EXPECT_EQ(read(Vector, "1,1,1", "1, 2, 3"), "1,2,3");
    EXPECT_EQ(read(Text, "a", "Señal \"7\""), "Señal \"7\"");
    EXPECT_EQ(read(Number, 0.1234567890123456, typedForm(Number, 0.1234567890123456)), 0.1234567890123456);

    const std::vector<std::pair<ValueType, QString>> refused{
        {Number, "1,5"},  {Number, "nan"},   {Number, "1e99"},     {Number, "2 * i"},        {Number, ""},
        {Integer, "2.5"}, {Boolean, "2"},    {Colour, "#12"},      {Colour, "-1, 0, 0"},     {Vector, "1, 2"},
        {Text, "$1"},     {Text, "$1.slot"}, {Text, "one\nother"}, {Text, R"({"if": "i"})"}, {Text, " "}};
    for (const auto& [type, typed] : refused)
        EXPECT_THAT(refusalOf(readTypedValue({"It", type, "1"}, typed)), Says("It takes")) << typed.toStdString();
}

TEST(RecipeParameters, LikeValuesCanShareOneAndUnlikeOnesCannot) {
    const Recipe posts = parseRecipe("a", firstVersionRecipe()).value();
    const Recipe shared = withParameters(posts, {{"offset x", "Away"}, {"OffsetY", "away"}}).value();
    EXPECT_EQ(withValues(shared, {{"AWAY", "7"}}).value().calls[0].arguments["offset"], json(R"({"x": 7, "y": 7})"));
    EXPECT_THAT(refusalOf(withParameters(posts, {{"Offset X", "A"}, {"Count", "A"}})), Says("Two different values"));
    EXPECT_THAT(refusalOf(withParameters(posts, {{"Count", "a=b"}})), Says("cannot name a parameter"));
    EXPECT_THAT(refusalOf(withParameters(posts, {{"On top of"}})), Says("There are: What, Count"));
    EXPECT_THAT(refusalOf(withValues(shared, {{"Far", "7"}})), Says("There are: Away"));
}

TEST(RecipeFormat, ARecipeWithNoParameterIsWrittenAsVersionOne) {
    EXPECT_EQ(recipeText(parseRecipe("a", firstVersionRecipe()).value()), firstVersionRecipe());
}

TEST(RecipeFormat, ParametersNeedVersionTwoAndComeBackWhole) {
    const Recipe posts = parseRecipe("a", firstVersionRecipe()).value();
    const QByteArray text =
        recipeText(withParameters(posts, {{"Count"}, {"Label 2", "Light"}, {"On the ground"}}).value());
    EXPECT_EQ(json(text)["version"], 2);
    EXPECT_EQ(json(text)["calls"][0]["arguments"]["count"], json(R"({"$parameter": "Count"})"));
    const Recipe read = parseRecipe("a", text).value();
    EXPECT_EQ(listValues(read), "Count: 10 · Light: {label}_Light · On the ground: on");
    EXPECT_EQ(read.calls[0].arguments, posts.calls[0].arguments);
    EXPECT_EQ(recipeText(read), text);
}

TEST(RecipeFormat, AParameterInAFileMustStandForAValue) {
    const auto refusal = [](const QByteArray& parameter, const QByteArray& edit) {
        return refusalOf(parseRecipe("a", R"({"version": 2, "parameters": [{"name": "P", )" + parameter +
                                              "}], \"calls\": [\n" +
                                              R"({"tool": "edit_actors", "arguments": {"edits": [)" + edit + "]}}]}"));
    };
    const QByteArray text = R"("type": "text", "default": "a")";
    const QByteArray folder = R"({"folder": {"$parameter": "P"}})";
    EXPECT_EQ(refusal(text, folder), "");
    EXPECT_THAT(refusal(text, R"({"where": {"if": {"$parameter": "P"}}})"), Says("line 2: P cannot stand here"));
    EXPECT_THAT(refusal(text, R"({"compute": [{"property": "a", "formula": {"$parameter": "P"}}]})"),
                Says("cannot stand here"));
    EXPECT_THAT(refusal(text, R"({"folder": {"$parameter": "Q"}})"), Says("line 2: \"Q\" is not among"));
    EXPECT_THAT(refusal(text, R"({"folder": "P"})"), Says("no call uses"));
    EXPECT_THAT(refusal(R"("type": "text", "default": 5)", folder), Says("the default of P must be"));
    EXPECT_THAT(refusal(R"("type": "integer", "default": 1.5)", folder), Says("a whole number"));
    EXPECT_THAT(refusal(R"("type": "code", "default": "a")", folder), Says("line 1: a parameter needs"));
}

TEST(RecipeFolders, ARecipeForAllProjectsIsFoundInAnother) {
    const QTemporaryDir folder;
    const RecipeFiles one(folder.filePath("One"), folder.path());
    const RecipeFiles other(folder.filePath("Other"), folder.path());
    Recipe recipe = parseRecipe("a", firstVersionRecipe()).value();
    recipe.name = "Own";
    EXPECT_TRUE(one.save(recipe, RecipeScope::ThisProject).value().inProject);
    recipe.name = "Shared";
    EXPECT_FALSE(one.save(recipe, RecipeScope::AllProjects).value().inProject);
    EXPECT_TRUE(other.read("Shared"));
    EXPECT_FALSE(other.read("Own"));

    EXPECT_TRUE(one.keepForAllProjects("own"));
    EXPECT_TRUE(other.read("Own"));
    EXPECT_TRUE(one.find("Own").value().inProject);
    EXPECT_THAT(refusalOf(one.keepForAllProjects("Own")), Says("already"));
}

class RecipeRuns : public LevelRig {
public:
    bool runRecipe(const QString& name, const TypedValues& values = {}) {
        const auto results = finish(workspace->recipes().run(name, user, Recipes::Asking::AsTheModeSays, {}, values));
        return results && std::ranges::all_of(*results, [](const CallResult& result) {
                   return result.finished.outcome == Outcome::Succeeded;
               });
    }
};

TEST_P(RecipeRuns, AVersionOneFileRunsUnderItsName) {
    connect();
    ASSERT_TRUE(writePrivateFile(folder.filePath("recipes/Lamp posts.json"), firstVersionRecipe()));
    EXPECT_TRUE(runRecipe("lamp posts"));
    EXPECT_TRUE(has("Post_10_Light"));
    const Entries& entries = workspace->chat().entries();
    EXPECT_EQ(entries.front()->as<Notice>()->recipe, "Lamp posts");
    EXPECT_EQ(entries.front()->origin.turn, changes().back().turn);
}

TEST_P(RecipeRuns, ValuesReachTheEditorAndATextStaysAText) {
    edit(R"({"where": {"label": "Street_Lamp_0*", "if": "i == 0"}, "folder": "Lit",
             "set": {"intensity": 3, "lightColor": "#ffffff"}})");
    ASSERT_TRUE(workspace->recipes().save("Lit", 0, {{"Intensity"}, {"Light color"}, {"Folder"}}));
    const QString awkward = "a') + (\"b {i}";
    EXPECT_TRUE(runRecipe("Lit", {{"intensity", "9.5"}, {"light color", "#ff0000"}, {"folder", awkward}}));
    EXPECT_EQ(property(lampLabel(0), "intensity"), 9.5);
    EXPECT_EQ(property(lampLabel(0), "lightColor")["g"], 0);
    EXPECT_EQ(world().labelled(lampLabel(0)).folder, awkward);
    EXPECT_EQ(property(lampLabel(1), "intensity"), lampAtFirst(1));

    const size_t entries = workspace->chat().entries().size();
    EXPECT_FALSE(runRecipe("Lit", {{"intensity", "intensity * 2"}}));
    EXPECT_THAT(workspace->chat().entries(), testing::SizeIs(entries));
    EXPECT_TRUE(runRecipe("Lit"));
    EXPECT_EQ(property(lampLabel(0), "intensity"), 3);
}

TEST_P(RecipeRuns, KeepWhatTheUserMadeOfTheCard) {
    edit(R"({"where": "Sun", "set": {"intensity": 0.3}}, {"where": "SkyLight", "set": {"intensity": 0.15}},
            {"where": "Street_Lamp_0*", "multiply": {"intensity": 0.5}}, {"where": "Lantern", "move": {"z": 100}})");
    const auto numbersOf = [&](const QString& label) {
        std::vector<int> numbers;
        for (const Change& change : changes())
            if (change.label.startsWith(label))
                numbers.push_back(change.number);
        return numbers;
    };
    for (const auto& [label, tweak] : {std::pair("Sun", Tweak{.value = 2}),
                                       {"Street", Tweak{.amount = 0.5}},
                                       {"Lantern", Tweak{.value = 250, .members = {"z"}}}}) {
        const auto drag = std::make_shared<Drag>(numbersOf(label), tweak);
        drag->release();
        ASSERT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    }
    revert({.numbers = numbersOf("SkyLight")});
    const Json sky = property("SkyLight", "intensity");
    ASSERT_TRUE(workspace->recipes().save("Dusk", 1));
    revert({.turn = 1});
    EXPECT_TRUE(runRecipe("Dusk", {}));
    EXPECT_TRUE(property("Sun", "intensity") == 2 && property("SkyLight", "intensity") == sky);
    EXPECT_TRUE(property(lampLabel(3), "intensity") == lampAtFirst(3) * 0.75 && at("Lantern").z == 250);
}

TEST_P(RecipeRuns, KeepTheTweaksOfNewActorsProperties) {
    run("place_actors", R"({"what": "PointLight", "label": "Glow", "at": {"z": 300}, "set": {"intensity": 12}})");
    for (const Tweak& tweak : {Tweak{.value = 30, .firstValue = "intensity"},
                               Tweak{.value = 500, .members = {"z"}, .firstValue = "location"}}) {
        const auto drag = std::make_shared<Drag>(std::vector{1}, tweak);
        drag->release();
        ASSERT_TRUE(finish(workspace->tweaks().follow(drag, {})));
    }
    ASSERT_TRUE(workspace->recipes().save("Glow", 1));
    revert({.turn = 1});
    EXPECT_TRUE(runRecipe("Glow", {}));
    EXPECT_EQ(property("Glow", "intensity"), 30);
    EXPECT_THAT(at("Glow"), IsAt(0, 0, 500));
}

TEST_P(RecipeRuns, OfAShuffleAreThoseOfItsJob) {
    gemini.calls(
        {{"place_actors", json(R"({"what": "SM_Barrel", "label": "Keg_{n}", "count": 3, "step": {"x": 300}})")},
         {"edit_actors", json(R"({"edits": [{"where": {"labels": ["$1"]}, "jitter": {"yaw": 30}}]})")}});
    gemini.says("Done.");
    ask("Three kegs");
    ASSERT_TRUE(finish(workspace->reverts().rerun({Rerun::Kind::Shuffle, 2}, {})));
    ASSERT_TRUE(workspace->recipes().save("Kegs", changes().back().turn));
    const size_t actors = world().actors.size();
    EXPECT_TRUE(runRecipe("Kegs", {}));
    EXPECT_EQ(world().actors.size(), actors + 3);
}

TEST_P(RecipeRuns, AnotherColourMakesAnotherMaterialOnce) {
    gemini.calls(
        {{"material_variant",
          json(R"({"name": "MI_Paint", "parent": "M_Paint", "parameters": {"BaseColor": "#ff0000"}})")},
         {"edit_actors", json(R"({"edits": [{"where": "Door", "material": "MI_Paint", "folder": "MI_Paint"}]})")}});
    gemini.says("Done.");
    ask("Paint the door");
    ASSERT_TRUE(workspace->recipes().save("Paint", 0, {{"Base color"}}));
    EXPECT_TRUE(runRecipe("Paint", {{"Base color", "#0000ff"}}));
    EXPECT_TRUE(runRecipe("Paint", {{"Base color", "#0000ff"}}));
    EXPECT_EQ(std::ranges::count(changes(), ChangeKind::Added, &Change::kind), 2);
    EXPECT_THAT(run("query_actors", R"({"where": "Door", "fields": ["materials"]})"), Says("MI_Paint_"));
    EXPECT_EQ(world().labelled("Door").folder, "MI_Paint") << "Only the material has another name.";
}

INSTANTIATE_TEST_SUITE_P(TwoReleases, RecipeRuns, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
