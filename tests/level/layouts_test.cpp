// Formulas, formations and geometry: the jobs that a model would otherwise have to work out by hand.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class Layouts : public LevelRig {
public:
    void place(const QByteArray& arguments) { run("place_actors", arguments); }
    qint64 count(const QByteArray& where) {
        return call("query_actors", json(R"({"where": )" + where + '}')).finished.items;
    }
    demo::Rotator anglesOf(const QString& label) { return world().labelled(label).transform.rotation.angles(); }
    double turnFrom(const QString& label, double yaw) {
        return std::abs(std::remainder(anglesOf(label).yaw - yaw, 360));
    }
    QString problems(const QByteArray& where = R"("label": "*")") {
        return run("query_actors", R"({"where": {"if": "problems", )" + where + R"(}, "fields": ["problems"]})");
    }
};

TEST_P(Layouts, AWhereSortsTestsExceptsAndLimits) {
    EXPECT_EQ(count(R"({"if": "intensity >= 15 and class == 'PointLight'"})"), 8);
    EXPECT_EQ(count(R"({"label": "Street*", "if": "i % 3 == 2"})"), 13);
    EXPECT_EQ(count(R"({"class": "Light", "except": ["Street_*", "Sun"]})"), 2);
    EXPECT_EQ(count(R"({"class": "PointLight", "if": "distance('Door') < 400"})"), 1);
    EXPECT_EQ(count(R"({"if": "Flame.intensity == 20"})"), 1);
    EXPECT_THAT(
        run("query_actors",
            R"({"where": {"sort": "-size.x * size.y", "limit": 2, "mesh": "Cube"}, "fields": ["size", "oops"]})"),
        AllOf(Says("Floor | 7000,3000,20 | -\nRamp"), Says("no property \"oops\"")));
    edit(R"({"where": {"label": "Street*", "if": "i % 3 == 2"}, "set": {"bVisible": false}})");
    EXPECT_EQ(property(lampLabel(2), "bVisible"), false);
    EXPECT_EQ(property(lampLabel(3), "bVisible"), true);
}

TEST_P(Layouts, ComputedValuesAreWrittenAndReverted) {
    edit(R"j({"where": "Street*", "compute": {"intensity": "min(intensity, 10)", "location.z": "location.z + 10 * i",
              "lightColor": "lerp((1, 0, 0), (0, 0, 1), i / (n - 1))", "scale": "2"}})j");
    for (int index = 0; index < 40; ++index) {
        EXPECT_EQ(property(lampLabel(index), "intensity"), std::min(lampAtFirst(index), 10.0));
        EXPECT_NEAR(property(lampLabel(index), "lightColor")["b"].get<double>(), index / 39.0, 0.005);
        EXPECT_EQ(at(lampLabel(index)).z, 400 + (10 * index));
    }
    EXPECT_TRUE(revert().complete);
    EXPECT_TRUE(at(lampLabel(39)).z == 400 && property(lampLabel(3), "intensity") == lampAtFirst(3));
}

TEST_P(Layouts, AMistakeNamesItsCauseAndChangesNothing) {
    const std::vector<std::pair<const char*, const char*>> edits{
        {R"({"where": {"class": "Light", "if": "intensty > 1"}, "move": {"x": 1}})", "Nearest: intensity"},
        {R"({"where": {"if": "intensity >"}, "move": {"x": 1}})", "In `if`: Line 1, column 12"},
        {R"({"where": {"class": "Light", "except": ["Lantren"]}, "move": {"x": 1}})", "Nearest: Lantern"},
        {R"({"where": {"sort": "label"}, "move": {"x": 1}})", "needs a `where`"},
        {R"j({"where": "Street*", "compute": {"intensity": "1 / (i - 30)"}})j", "for Street_Lamp_30"},
        {R"({"where": "Door", "compute": {"location.q": "1"}})", "no part of a transform"},
        {R"({"where": "Door", "scale": 0})", "vanish"},
        {R"({"where": "Door", "like": "Lantern"})", "one class"},
        {R"({"where": "Sun", "set": {"intensity": "1,5"}})", "with a point"}};
    for (const auto& [given, cause] : edits)
        EXPECT_THAT(edit(given, Outcome::Failed), Says(cause));
    EXPECT_THAT(edit(R"({"where": "Door", "scale_by": "1,5"})", Outcome::NotRun), AllOf(Says("scale_by"), Says("1,5")));
    const std::vector<std::pair<const char*, const char*>> placings{
        {R"({"what": "Cube", "ring": {"radius": 100}})", "needs a `count`"},
        {R"({"what": "Cube", "side": "left"})", "needs `relative_to`"},
        {R"({"what": "PointLight", "grid": {"columns": 2, "rows": 2}})", "needs a `gap`"},
        {R"({"what": "Cube", "grid": {"columns": 5000, "rows": 5000}})", "the most for one turn"},
        {R"({"what": "Cube", "along": {"points": ["Door", "Wal"]}})", "Nearest: Wall"},
        {R"({"what": "PointLight", "size": 10})", "give a `scale`"},
        {R"({"what": "Room", "size": [5, 4, 3]})", "at least 100 cm"}};
    for (const auto& [given, cause] : placings)
        EXPECT_THAT(run("place_actors", given, Outcome::Failed), Says(cause));
    EXPECT_THAT(run("material_variant",
                    R"({"name": "MI_A", "parent": "M_Paint", "parameters": {"BaseColor": [255, 128, 0]}})",
                    Outcome::Failed),
                Says("rather than to 255"));
    EXPECT_EQ(writes(), 0);
}

TEST_P(Layouts, ActorsAreAlignedSpacedSnappedAndMadeAlike) {
    edit(R"({"where": {"labels": ["Lantern", "Torch", "PlayerStart", "Sun"]}, "align": "z", "distribute": "x"})");
    EXPECT_THAT(at("Lantern"), IsAt(-800.0 / 3, -280, 220));
    EXPECT_THAT(at("Torch"), IsAt(-400.0 / 3, 150, 220));
    edit(
        R"({"where": "Lantern", "snap": 100, "set": {"LightComponent.Temperature": 3000}}, {"where": "Street_Lamp_01", "like": "Lantern"})");
    EXPECT_THAT(at("Lantern"), IsAt(-300, -300, 200));
    EXPECT_THAT(at(lampLabel(1)), IsAt(-200, 700, 400));
    EXPECT_EQ(property(lampLabel(1), "temperature"), 3000);
    EXPECT_EQ(property(lampLabel(1), "bUseTemperature"), true);
}

TEST_P(Layouts, RingsGridsAndLinesNeedNoArithmetic) {
    const size_t before = world().actors.size();
    place(
        R"({"what": ["SM_Crate", "SM_Barrel"], "label": "R{n}", "at": [-2000, 0, 0], "count": 4, "ring": {"radius": 300},
              "face": "center", "ground": true, "tags": "Seat", "material": "M_Iron"})");
    EXPECT_THAT(at("R1"), IsAt(-1700, 0, 50));
    EXPECT_THAT(at("R2"), IsAt(-2000, 300, 0));
    EXPECT_LT(turnFrom("R1", 180) + turnFrom("R2", -90) + std::abs(anglesOf("R1").pitch), 1e-6);
    EXPECT_THAT(world().labelled("R4").tags(), testing::ElementsAre("Seat"));
    EXPECT_THAT(toText(property("R4", "overrideMaterials")), Says("M_Iron"));

    // The door faces east, so its right is to the south. It is 10 cm thick.
    place(
        R"({"what": "SM_Crate", "label": "G{n}", "relative_to": "Door", "side": "right", "grid": {"columns": 3, "rows": 2, "gap": 20}})");
    EXPECT_THAT(at("G1"), IsAt(-65, -120, 50));
    EXPECT_THAT(at("G6"), IsAt(-185, 120, 50));

    place(
        R"({"what": "Cube", "size": [100, 10, 80], "label": "F{n}", "face": "along", "along": {"points": ["0,2000,0", [200, 2000, 0], "200,2150,0"]}})");
    EXPECT_THAT(at("F4"), IsAt(200, 2100, 0));
    EXPECT_THAT(world().labelled("F4").transform.scale, IsAt(1, 0.1, 0.8));
    EXPECT_TRUE(turnFrom("F2", 0) + turnFrom("F3", 90) < 1e-6 && !has("F5"));
    place(R"({"what": "Cube", "label": "L{n}", "count": 3, "along": {"points": ["Door", "PlayerStart"]}})");
    EXPECT_THAT(at("L2"), IsAt(-200, 0, 45));
    EXPECT_THAT(at("L3"), IsAt(-400, 0, 90));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_EQ(world().actors.size(), before);
}

TEST_P(Layouts, AScatterKeepsClearOfEverythingAndSaysWhatDidNotFit) {
    place(
        R"({"what": "SM_Crate, SM_Barrel", "label": "S{n}", "at": [-600, 0, 1500], "count": 12, "jitter": {"yaw": 180, "seed": 1},
              "scatter": {"radius": 700, "seed": 2}})");
    for (int index = 1; index <= 12; ++index) {
        const demo::Vector spot = at(QString("S%1").arg(index));
        EXPECT_LE(std::hypot(spot.x + 600, spot.y), 700);
        EXPECT_EQ(spot.z, index % 2 == 1 ? 50 : 0);
    }
    EXPECT_THAT(problems(R"("label": "S*")"), Says("No loaded actor matches"));
    EXPECT_THAT(run("place_actors",
                    R"({"what": "Cube", "count": 9, "scatter": {"between": ["-3000,0,0", "-3150,50,0"], "seed": 1}})"),
                Says("of 9 fit"));
}

TEST_P(Layouts, WhatGoesOnOrBesideAnActorFitsIt) {
    place(R"({"what": "Cube", "label": "Table", "at": [1000, 0, 40], "size": [200, 100, 80]})");
    place(
        R"({"what": "Cube", "label": "N{n}", "on_top_of": "Table", "size": 10, "count": 8, "scatter": {"radius": 90, "seed": 1}})");
    EXPECT_EQ(count(R"({"label": "N?", "if": "ground_gap == 0 and location.z == 85"})"), 8);
    place(R"({"copy_of": "Cube4", "label": "Twin", "relative_to": "Cube4", "side": "right"})");
    EXPECT_LT(turnFrom("Twin", 34), 1e-6);
    place(
        R"({"what": "Cube", "label": "Beam", "relative_to": "Cube2", "side": "left", "size": [300, 20, 100], "face": "Cube2"})");
    EXPECT_THAT(at("Beam"), IsAt(-300, -715, 50));
    place(R"({"what": "Cube", "label": "Air{n}", "at": [1000, 900, 500], "count": 2, "step": {"y": 100}})");
    EXPECT_EQ(count(R"({"label": "Air?", "if": "problems"})"), 2);
}

TEST_P(Layouts, ARoomHasADoorwayAndNoOverlaps) {
    place(
        R"({"what": "Room", "label": "Hut", "at": [-3000, 0, 0], "size": [400, 600, 300], "openings": "east", "ground": true})");
    EXPECT_THAT(at("Hut_Floor"), IsAt(-3000, 0, 10));
    EXPECT_THAT(at("Hut_Wall_North"), IsAt(-2790, 0, 170));
    EXPECT_THAT(at("Hut_Wall_East_A"), IsAt(-3130, 310, 170));
    EXPECT_THAT(at("Hut_Wall_East_Lintel"), IsAt(-3000, 310, 280));
    EXPECT_THAT(problems(R"("label": "Hut*")"), Says("No loaded actor matches"));
    place(R"({"what": "Room", "at": [0, 3000, 0]})");
    place(R"({"what": "Room", "at": [0, 5000, 0]})");
    EXPECT_TRUE(has("Room_Floor") && has("Room2_Floor"));
}

TEST_P(Layouts, ProblemsAreFoundAndWhatIsMeantIsNot) {
    demo::addActor(world(), "/Engine/BasicShapes/Sphere", "Sky", {{}, {}, {400, 400, 400}})
        .components[0]
        .edits["bodyInstance"] = {{"collisionEnabled", "NoCollision"}};
    demo::addActor(world(), "/Game/Props/SM_Barrel", "Sunk", {{-2000, 0, -30}});
    demo::addActor(world(), "/Game/Props/SM_Barrel", "Twin", world().labelled("Cube2").transform);
    demo::addActor(world(), "StaticMeshActor", "Empty");
    EXPECT_THAT(problems(),
                AllOf(Says("Cube3 | floating 55 cm"), Says("Sunk | sunk 30 cm into Floor"),
                      Says("Twin | duplicate of Cube2"), Says("Empty | missing mesh"), Says("repeated label"),
                      Not(testing::AnyOf(Says("Torch |"), Says("\nFloor"), Says("Sky"), Says("Cube4")))));
}

TEST_P(Layouts, RotationsComposeAndMeshesStayUpright) {
    edit(R"({"where": "Sun", "rotate": {"pitch": -70}})");
    edit(R"({"where": "Sun", "rotate": {"pitch": -30}})");
    EXPECT_NEAR(anglesOf("Sun").pitch, -45, 1e-6);
    EXPECT_LT(turnFrom("Sun", 220), 1e-6);
    edit(R"({"where": "Cube2", "look_at": "Sun"})");
    EXPECT_EQ(anglesOf("Cube2").pitch, 0);
    const double apart = (at("Cube4") - at("Cube6")).length();
    edit(R"({"where": {"labels": ["Cube4", "Cube6"]}, "rotation": {"yaw": 90}, "pivot": "center"})");
    EXPECT_NEAR((at("Cube4") - at("Cube6")).length(), apart, 1e-6);
    EXPECT_LT(turnFrom("Cube4", 90) + turnFrom("Cube6", 124), 1e-6);
}

TEST_P(Layouts, TheFirstOfItsClassIsCopiedWithItsValues) {
    place(R"({"what": "SpotLight", "label": "Spot", "set": {"intensity": 3}})");
    place(R"({"copy_of": "Spot", "label": "Copy", "offset": {"x": 100}})");
    EXPECT_EQ(property("Copy", "intensity"), 3);
}

TEST_P(Layouts, HexColoursAndLabelsWithMarksMeanWhatTheySay) {
    world().labelled("Lantern").label = "What?";
    world().labelled(lampLabel(0)).label = "Whats";
    edit(R"({"where": {"labels": ["What?"]}, "set": {"lightColor": "#FF8000FF"}})");
    EXPECT_NEAR(property("What?", "lightColor")["g"].get<double>(), 0.502, 0.001);
    EXPECT_EQ(property("Whats", "lightColor")["g"], 1);
    run("material_variant", R"({"name": "MI_A", "parent": "M_Paint", "parameters": {"BaseColor": "#808080"}})");
    EXPECT_NEAR(world().parameterOf("/Game/Materials/MI_A", "BaseColor")["r"].get<double>(), 0.216, 0.001);
}

TEST_P(Layouts, AnActorVariableTakesALabelAndABlueprintIsNoMaterial) {
    demo::addGate(world());
    edit(R"({"where": "Gate", "set": {"Beacon": "Torch"}})");
    EXPECT_THAT(run("query_actors", R"({"where": "Gate", "fields": ["Beacon"]})"),
                Says(world().labelled("Torch").name));

    const QString swatch = "/Game/Blueprints/BP_MaterialSwatch";
    world().assets[swatch] = world().assets.at("/Game/Blueprints/BP_Torch");
    world().assets[swatch].prototype.blueprint = swatch;
    place(R"({"what": "BP_MaterialSwatch", "label": "Swatch"})");
    EXPECT_EQ(world().labelled("Swatch").blueprint, swatch);
    EXPECT_THAT(edit(R"({"where": "Door", "material": "BP_MaterialSwatch"})", Outcome::Failed), Says("not a material"));
}

TEST_P(Layouts, AnotherClassThanWasAskedForIsNotCalledDone) {
    world().assets.at("/Game/Blueprints/BP_Torch").prototype = demo::Actor::ofClass("PointLight");
    EXPECT_THAT(run("place_actors", R"({"what": "/Game/Blueprints/BP_Torch"})", Outcome::Failed),
                Says("its class, which is PointLight"));
}

TEST_P(Layouts, AnEditThatSortsIsNotRepeatedOnOtherActors) {
    const ModelCall dim{"edit_actors",
                        json(R"({"edits": [{"where": {"label": "Street*", "sort": "-intensity", "limit": 3},
                                                           "multiply": {"intensity": 0.1}}]})")};
    onCall("set_properties", 2, [] { return Mishap::DropsAfterRunning; });
    gemini.calls({dim}).calls({dim}).says("Partly.");
    ask("Dim the three brightest");
    EXPECT_THAT(recorded<CallFinished>().back().text, Says("may now pick or count other actors"));
    EXPECT_EQ(count(R"({"label": "Street*", "if": "intensity < 2"})"), 2);
}

TEST_P(Layouts, AQueryIsShownAndToldInOneRequest) {
    gemini.calls({{"query_actors",
                   json(R"({"where": {"class": "StaticMeshActor", "sort": "-size.z", "limit": 2}, "show": true})")},
                  finishWith("The tallest: {$1}.")});
    ask("Take me to the two tallest");
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_THAT(world().selection,
                testing::UnorderedElementsAre(world().labelled("Wall").name, world().labelled("Door").name));
    EXPECT_EQ(recorded<ClosingAnswer>().at(0).text, "The tallest: Wall, Door.");
}

TEST_P(Layouts, AShortenedQueryIsNotTakenForAllOfIt) {
    gemini.calls({{"query_actors", json(R"({"where": "Street*", "limit": 5})")},
                  {"edit_actors", json(R"({"edits": [{"where": "$1", "move": {"z": 1}}]})")}});
    gemini.says("Oh.");
    ask("Raise them");
    EXPECT_EQ(writes(), 0);
    EXPECT_THAT(recorded<CallFinished>().back().text, Says("only 5 of the 40"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Layouts, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
