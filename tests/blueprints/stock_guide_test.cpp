// What the Blueprint guide teaches must work.

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/knowledge/markdown.h"
#include "core/tools/topics.h"
#include "tests/blueprints/stock_rig.h"

namespace callsheet::test {
namespace {

class BlueprintGuide : public StockBlueprintRig {
public:
    static QStringList blocksUnder(const QString& heading) {
        for (const knowledge::Section& section :
             knowledge::sectionsOf(resourceText("guides/shared/blueprints.md").split('\n')))
            if (section.heading.contains(heading))
                return section.blocks;
        ADD_FAILURE() << "No section " << heading.toStdString();
        return {};
    }
    /// The arguments that a section writes out.
    static Json exampleUnder(const QString& heading) {
        Json arguments;
        for (const QString& block : blocksUnder(heading))
            if (block.startsWith("```json"))
                arguments = json(block.section('\n', 1, -2).toUtf8());
            else if (block.startsWith("```python"))
                arguments["logic"] = block.section('\n', 1, -2);
        return arguments;
    }
    /// Has the model make the example, place it and play it, in one request and with no question.
    void expectOneRequest(const QString& message, const QString& heading, const Json& steps) {
        const Json example = exampleUnder(heading);
        const Json placing = {
            {"what", example["asset"]}, {"label", "Pickup_1"}, {"at", {{"x", 3000}, {"y", 3000}, {"z", 100}}}};
        settings().set(setting::editorContext, true);
        gemini.calls({{"edit_blueprint", example},
                      {"place_actors", placing},
                      {"play_test", {{"steps", steps}}},
                      finishWith("Made.")});
        gemini.improvise = [this](const ModelRequest& /*request*/) { gemini.says("Something failed."); };
        startTurn(UserMessage{message});
        waitUntil([&] {
            for (const int milliseconds : {0, 100, 250, 500, 2100, 3100})
                if (clock.hasTimerIn(Duration(milliseconds)))
                    clock.advance(Duration(milliseconds));
            return !recorded<TurnEnded>().empty() || !user.asked.empty();
        });
        ASSERT_THAT(user.asked, testing::IsEmpty());
        ASSERT_EQ(gemini.requests.size(), 1) << toText(gemini.requests.back().responses()).toStdString();
        EXPECT_THAT(gemini.requests[0].history(), Says(textAt(example, "asset")));
        EXPECT_LT(gemini.requests[0].bytes, 32'000);
        EXPECT_EQ(recorded<ClosingAnswer>().size(), 1);
    }
};

TEST_P(BlueprintGuide, HasEverySectionThatItsTopicNames) {
    const Topic& topic = topics().front();
    for (const QString& heading : topic.sections)
        EXPECT_FALSE(blocksUnder(heading).isEmpty());
    for (const Topic::Example& example : topic.examples)
        EXPECT_TRUE(example.words.isValid() && exampleUnder(example.heading).is_object());
    for (const QRegularExpression* patterns : {&topic.names, &topic.words, &topic.unless, &topic.followUps})
        EXPECT_TRUE(patterns->isValid()) << patterns->errorString().toStdString();
}

TEST_P(BlueprintGuide, ThePickupDisappears) {
    expectOneRequest("A pickup that spins, heals whoever touches it and disappears; put three by the gate", "a pickup",
                     exampleUnder("play_test")["steps"]);
}

TEST_P(BlueprintGuide, TheDoorOpensAndCloses) {
    expectOneRequest("a door that opens when the player is near", "a door", json(R"([
        {"teleport": "Pickup_1"}, {"wait": 2.1}, {"expect": "actor('Pickup_1').Leaf.relativeRotation.yaw > 80"},
        {"teleport": "0,0,100"}, {"wait": 2.1}, {"expect": "actor('Pickup_1').Leaf.relativeRotation.yaw < 10"}])"));
}

TEST_P(BlueprintGuide, TheLightFlickers) {
    expectOneRequest("make the torch flicker, with a speed that I can tweak", "flickers", json(R"([
        {"expect": "actor('Pickup_1').Flame.intensity > 8.5"}, {"expect": "actor('Pickup_1').Flame.intensity < 7.5"}])"));
}

TEST_P(BlueprintGuide, ThePlatformGoesUpAndDown) {
    expectOneRequest("a platform that goes up and down", "a platform", json(R"([
        {"wait": 3.1}, {"expect": "actor('Pickup_1').location.z > 350"},
        {"wait": 3.1}, {"expect": "actor('Pickup_1').location.z < 150"}])"));
}

TEST_P(BlueprintGuide, TheKeySwitchesTheFlashlight) {
    Json steps = json(R"([{"expect": "actor('Pickup_1').Beam.bVisible"}])");
    if (world().is59())
        steps.insert(steps.end(), {Json{{"press", "F"}}, Json{{"expect", "not actor('Pickup_1').Beam.bVisible"}}});
    expectOneRequest("press F to switch the flashlight", "a key press", steps);
}

TEST_P(BlueprintGuide, EveryListedNodeIsInThePaletteWithItsPins) {
    static const QRegularExpression listed(R"((\w+)\(([\w, ]*)\))");
    const QStringList palette = textsOf(byHand(blueprintTool(
        "find_node_types",
        {{"graph", demo::referenceTo(eventGraph)}, {"type_id_filter", ""}, {"context_pins", Json::array()}})));
    int nodes = 0;
    for (const auto& match : listed.globalMatch(blocksUnder("Common Blueprint nodes").join('\n'))) {
        // These two are the language's own.
        if (match.captured(1) == "SpawnActor" || match.captured(1) == "CreateWidget")
            continue;
        const auto isIt = [&](const QString& id) {
            if (folded(blueprints::titleOf(id)) != folded(match.captured(1)))
                return false;
            const Json infos =
                byHand(blueprintTool("get_node_infos", {{"nodes", Json::array({byHand(create(id, 0))})}}));
            const blueprints::Node node = blueprints::Node::from(infos.at(0));
            return std::ranges::all_of(match.captured(2).split(", ", Qt::SkipEmptyParts), [&](const QString& pin) {
                return blueprints::indexOfPin(node.inputs, pin) >= 0;
            });
        };
        EXPECT_TRUE(std::ranges::any_of(palette, isIt)) << match.captured().toStdString();
        ++nodes;
    }
    EXPECT_GT(nodes, 85);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, BlueprintGuide, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
