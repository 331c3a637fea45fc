// What an actor lands on, and what is said of an actor that does not.

#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using testing::Not;

class Grounds : public LevelRig {
public:
    demo::Actor& add(const char* prop, const char* label, const demo::Vector& place) {
        return demo::addActor(world(), QString("/Game/Props/SM_") + prop, label, {place});
    }
    QString drop(const QByteArray& label) { return edit(R"({"where": ")" + label + R"(", "drop_to_ground": true})"); }
};

TEST_P(Grounds, ThingsRestByTheirTrueBounds) {
    edit(R"({"where": "PlayerStart", "location": [-2000, 0, 400], "drop_to_ground": true})");
    EXPECT_THAT(at("PlayerStart"), IsAt(-2000, 0, 92));

    demo::Actor& torch = world().labelled("Torch");
    torch.components.insert(torch.components.begin(), {.name = "Root", .className = "SceneComponent"});
    torch.components.insert(torch.components.begin() + 1,
                            {.name = "Hinge",
                             .className = "SceneComponent",
                             .edits = {{"relativeLocation", {{"x", 0}, {"y", 0}, {"z", 30}}}}});
    std::ranges::find(torch.components, "Stick", &demo::Component::name)->parent = "Hinge";
    edit(R"({"where": "Torch", "location": [-2200, 0, 400], "drop_to_ground": true})");
    EXPECT_THAT(at("Torch"), IsAt(-2200, 0, -30));

    world().assets.at("/Game/Props/SM_Crate").bounds = {{200, 0, 0}, {300, 100, 100}};
    run("place_actors", R"({"what": "SM_Crate", "label": "Top", "on_top_of": "Cube2"})");
    EXPECT_THAT(at("Top"), IsAt(-550, -570, 110));
}

TEST_P(Grounds, ACrateStaysOnAThinFloorAgainstAWall) {
    demo::addActor(world(), "/Engine/BasicShapes/Plane", "Loft", {{-2000, 0, 300}, {}, {8, 8, 1}});
    demo::addActor(world(), "/Engine/BasicShapes/Cube", "Side", {{-2060, 0, 300}, {}, {0.2, 8, 4}});
    add("Crate", "Box", {-2000, 0, 350});
    EXPECT_THAT(drop("Box"), Says("Nothing needed changing"));
}

TEST_P(Grounds, ABlueprintsTriggerIsNoGroundUnlessItBlocks) {
    demo::addGate(world());
    add("Barrel", "Above", {-3100, 100, 600});
    add("Barrel", "Inside", {-2900, -100, 80});
    drop("Above");
    drop("Inside");
    EXPECT_THAT(at("Above"), IsAt(-3100, 100, 0));
    EXPECT_THAT(at("Inside"), IsAt(-2900, -100, 0));
    run("place_actors", R"({"what": "SM_Barrel", "label": "New", "at": [-2900, 100, 500], "ground": true})");
    EXPECT_THAT(at("New"), IsAt(-2900, 100, 0));

    world().labelled("Gate").components.back().edits["bodyInstance"] = {{"collisionEnabled", "QueryAndPhysics"},
                                                                        {"collisionProfileName", "BlockAll"}};
    add("Barrel", "Held", {-3100, -100, 600});
    drop("Held");
    EXPECT_THAT(at("Held"), IsAt(-3100, -100, 240));
}

TEST_P(Grounds, TheLandscapeIsFoundInsideATrigger) {
    demo::addGate(world());
    demo::addActor(world(), "Landscape", "Land", {{0, 0, -30}});
    world().labelled("Gate").transform.location = {-9000, 0, -60};
    add("Barrel", "Above", {-9100, 100, 600});
    drop("Above");
    EXPECT_THAT(at("Above"), IsAt(-9100, 100, -30));
}

TEST_P(Grounds, AParentLandsWithWhatItCarriesAndNeverOnIt) {
    const QString parent = add("Crate", "Parent", {-2000, 0, 600}).name;
    add("Barrel", "Child", {-2000, 0, 300}).parent = parent;
    drop("Parent");
    EXPECT_THAT(at("Child"), IsAt(-2000, 0, 0));
    EXPECT_THAT(at("Parent"), IsAt(-2000, 0, 300));
    EXPECT_THAT(drop("Parent"), Says("Nothing needed changing"));

    world().labelled("Child").transform.location.z = 400;
    drop("Parent");
    EXPECT_THAT(at("Parent"), IsAt(-2000, 0, 50));
}

TEST_P(Grounds, WhatIsSunkIsLiftedButNotWhatStandsAmongLowerThings) {
    add("Barrel", "Sunk_1", {-2000, 0, -10});
    add("Barrel", "Sunk_2", {-2200, 0, -55});
    drop("Sunk_*");
    EXPECT_THAT(at("Sunk_1"), IsAt(-2000, 0, 0));
    EXPECT_THAT(at("Sunk_2"), IsAt(-2200, 0, 0));
    add("Barrel", "Packed", {-3000, 0, 0});
    for (const demo::Vector& side : {demo::Vector{85, 0, 0}, {-85, 0, 0}, {0, 85, 0}, {0, -85, 0}})
        add("Crate", "Around", demo::Vector{-3000, 0, 50} + side);
    EXPECT_THAT(drop("Packed"), Says("Nothing needed changing"));
}

TEST_P(Grounds, AStackFallsOrRisesAsOneWhateverIsAttached) {
    for (const double start : {300.0, -30.0})
        for (const char* dropped : {"T_*", "T_Base"})
            for (const bool attached : {true, false}) {
                if (!attached && dropped == std::string_view("T_Base"))
                    continue;
                const QString base = add("Crate", "T_Base", {1000, 0, start + 50}).name;
                add("Barrel", "T_Top", {1000, 0, start + 100}).parent = attached ? base : QString();
                drop(dropped);
                EXPECT_THAT(at("T_Base"), IsAt(1000, 0, 50)) << start << dropped << attached;
                EXPECT_THAT(at("T_Top"), IsAt(1000, 0, 100)) << start << dropped << attached;
                run("delete_actors", R"({"where": "T_*"})");
            }
}

TEST_P(Grounds, WhatIsUnderAnyPartOfAnActorHoldsItUp) {
    add("Barrel", "Leg", {1500, 0, 0});
    add("Barrel", "Leg", {1800, 0, 0});
    demo::addActor(world(), "/Engine/BasicShapes/Cube", "Plank", {{1650, 0, 400}, {}, {4, 1, 0.1}});
    EXPECT_THAT(drop("Plank"), Not(Says("floats")));
    EXPECT_THAT(at("Plank"), IsAt(1650, 0, 115));
    EXPECT_THAT(drop("Door Trigger"), Says("Nothing needed changing"));
}

TEST_P(Grounds, AnActorThatHasGrownIntoItsFloorStandsOnThatFloor) {
    edit(R"({"where": "Cube4", "scale": 2, "drop_to_ground": true})");
    EXPECT_EQ(at("Cube4").z, 100);
    demo::addActor(world(), "/Engine/BasicShapes/Cube", "Upstairs", {{1000, 0, 390}, {}, {8, 8, 0.2}});
    add("Crate", "Box", {1000, 0, 400});
    drop("Box");
    EXPECT_THAT(at("Box"), IsAt(1000, 0, 450));
}

TEST_P(Grounds, AProblemGoesByATiltedShapeAndIsToldOfACarriedChildButNotTwice) {
    EXPECT_THAT(run("place_actors", R"({"what": "SM_Crate", "size": 20, "at": [-1650, -1100, 500], "ground": true})"),
                Not(Says("sunk")));
    const QString parent = add("Crate", "Parent", {-400, 1000, 50}).name;
    add("Barrel", "Child", {-400, 500, 0}).parent = parent;
    EXPECT_THAT(edit(R"({"where": "Parent", "move": {"x": 420}})"),
                testing::AllOf(Says("Child is sunk"), Says("into Wall")));
    add("Crate", "Pair_1", {-3000, 0, 50});
    add("Crate", "Pair_2", {-3050, 0, 50});
    EXPECT_THAT(edit(R"({"where": "Pair_*", "move": {"y": 1000}})"), Not(Says("sunk")));
}

TEST_P(Grounds, NewProblemsAreToldAndDoNotHoldBackTheAnswer) {
    gemini.calls(
        {{"place_actors", json(R"({"what": "SM_Barrel", "label": "Pickup", "at": [-2000, 0, 80]})")},
         {"edit_actors",
          json(R"({"edits": [{"where": "Cube2", "move": {"z": -15}}, {"where": "Cube3", "move": {"x": 1}}]})")},
         finishWith("Done.")});
    ask("Add a pickup");
    EXPECT_EQ(recorded<ClosingAnswer>().size(), 1);
    ASSERT_EQ(changes().size(), 3);
    EXPECT_EQ(changes()[0].note, "Pickup floats by 80 cm.");
    EXPECT_EQ(changes()[1].note, "Cube2 is sunk 15 cm into Floor.");
    EXPECT_EQ(changes()[2].note, "") << "It floated before.";
    EXPECT_EQ(workspace->history().conversations().find(workspace->chat().id()).value().changes, 3);
    gemini.says("Yes.");
    ask("Is it right?");
    EXPECT_THAT(gemini.requests.back().history(), testing::AllOf(Says("Pickup floats"), Not(Says("Cube3 floats"))));
    EXPECT_TRUE(revert().complete);
    EXPECT_FALSE(has("Pickup"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Grounds, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
