// Placed copies that a compile makes anew, and defaults that reach them.

#include "app/demo/editor/graphs/by_hand.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/tools/built_in_tools.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

constexpr auto torchBlueprint = "/Game/Blueprints/BP_Torch.BP_Torch";

/// Compiles the torch as `edit_blueprint` does, and then spreads `defaults`.
class TorchCompiler final : public ToolSource {
public:
    explicit TorchCompiler(Clock& clock) : m_clock(clock) {}

    [[nodiscard]] InventoryPtr inventory() const override { return m_inventory; }
    Task<ToolReply> call(const Tool& /*tool*/, Json /*arguments*/, const CallContext& context,
                         std::stop_token stop) override {
        EXPECT_TRUE(context.begin());
        const EditorSite site{.server = context.workingSet.catalogue().items().back().tool->id.server};
        level::LevelJob job({context.workingSet.sharedCatalogue(), m_clock, site, context, stop}, m_cache);
        const QString blueprint = torchBlueprint;
        co_await job.prepareToChange();
        compiled = co_await blueprints::compileAndFollow(job, blueprint);
        reached = co_await blueprints::spreadDefaults(job, blueprint, defaults);
        co_return job.reply();
    }

    std::vector<blueprints::ChangedDefault> defaults;
    blueprints::Compiled compiled;
    int reached = 0;

private:
    static Inventory makeInventory() {
        Tool tool = builtInTool("compile_torch", "Compiles the torch.", Json::object());
        tool.access = Access::Write;
        return {{tool}};
    }

    Clock& m_clock;
    level::Cache m_cache;
    InventoryPtr m_inventory = std::make_shared<const Inventory>(makeInventory());
};

class PlacedCopies : public LevelRig {
public:
    enum class Compiler : std::uint8_t { Callsheet, StockTool, User };

    void SetUp() override {
        LevelRig::SetUp();
        open();
        workspace->toolbox().addSource(compiler);
    }
    void compile(Compiler who) {
        const Json arguments = {{"blueprint", {{"refPath", torchBlueprint}}}};
        if (who == Compiler::Callsheet)
            run("compile_torch", "{}");
        else if (who == Compiler::StockTool)
            run(stock("compile_blueprint"), toBytes(arguments));
        else
            remakeByHand();
    }
    void remakeByHand() {
        std::vector<demo::Actor> copies;
        for (const demo::Actor* actor : world().actors.all())
            if (actor->blueprint.endsWith("BP_Torch"))
                copies.push_back(*actor);
        for (const demo::Actor& copy : copies) {
            world().remove(copy.name);
            world().spawn(copy);
        }
    }
    void placeCoins() {
        run("place_actors", R"({"what": "BP_Torch", "label": "Coin_{n}", "count": 3, "at": {"x": 0, "y": 0, "z": 900},
                                "step": {"x": 200, "y": 0, "z": 0}})");
    }
    void raise(const QByteArray& label) {
        edit(R"({"where": {"label": ")" + label + R"("}, "move": {"x": 0, "y": 0, "z": 50}})");
    }
    demo::Actor& addTorch(const QString& label, double x) {
        return demo::addActor(world(), "/Game/Blueprints/BP_Torch", label, {.location = {x, 0, 0}});
    }

    std::shared_ptr<TorchCompiler> compiler = std::make_shared<TorchCompiler>(clock);
};

TEST_P(PlacedCopies, AreRevertedAndRedoneWhoeverCompiled) {
    for (const Compiler who : {Compiler::Callsheet, Compiler::StockTool, Compiler::User}) {
        SCOPED_TRACE(static_cast<int>(who));
        placeCoins();
        const int placing = changes().back().turn;
        const QString name = world().labelled("Coin_2").name;
        compile(who);
        ASSERT_NE(world().labelled("Coin_2").name, name);
        raise("Coin_2");
        compile(who);
        EXPECT_THAT(revert().text, Says("reverted: 1."));
        EXPECT_THAT(at("Coin_2"), IsAt(200, 0, 900));
        compile(who);
        EXPECT_THAT(redo().text, Says(": 1."));
        EXPECT_THAT(at("Coin_2"), IsAt(200, 0, 950));
        compile(who);
        EXPECT_THAT(revert({.afterTurn = placing - 1}).text, Says("reverted: 4."));
        EXPECT_FALSE(has("Coin_1") || has("Coin_2") || has("Coin_3"));
    }
}

TEST_P(PlacedCopies, OfAChildBlueprintAndAsAnotherActorsParentAreFollowedToo) {
    demo::HandMade(world(), "/Game/Blueprints/BP_BigTorch", "/Game/Blueprints/BP_Torch").finish();
    demo::addActor(world(), "/Game/Blueprints/BP_BigTorch", "Beacon");
    addTorch("Holder", 100);
    raise("Beacon");
    edit(R"({"where": {"label": "Lantern"}, "attach_to": "Holder"})");
    compile(Compiler::Callsheet);
    EXPECT_THAT(compiler->compiled.copies, testing::Contains(changes().at(0).pathNow()));
    EXPECT_EQ(changes().at(0).pathNow().section('.', -1), world().labelled("Beacon").name);
    EXPECT_THAT(revert({.afterTurn = 0}).text, Says("reverted: 2."));
}

TEST_P(PlacedCopies, AreNotPlacedTwiceByARedoAfterACompileByHand) {
    placeCoins();
    const size_t actors = world().actors.all().size();
    compile(Compiler::User);
    redo({.turn = changes().back().turn});
    EXPECT_EQ(world().actors.all().size(), actors);
}

TEST_P(PlacedCopies, AreFoundByAPreviewThatRecordsNothing) {
    placeCoins();
    compile(Compiler::User);
    const size_t entries = workspace->chat().entries().size();
    const auto plan = finish(workspace->reverts().plan({}, {}));
    ASSERT_TRUE(plan && plan->rows.size() == 3);
    EXPECT_THAT(plan->rows, testing::Each(testing::Field(&PlanRow::skipped, QString())));
    EXPECT_EQ(workspace->chat().entries().size(), entries);
}

TEST_P(PlacedCopies, AreToldFromANamesakeByWhereTheyStand) {
    addTorch("Twin", 100);
    raise("Twin");
    addTorch("Twin", 700);
    compile(Compiler::User);
    EXPECT_THAT(revert().text, Says("reverted: 1."));
    for (const demo::Actor* actor : world().actors.all())
        EXPECT_TRUE(actor->label != "Twin" || actor->transform.location.z == 0);
}

TEST_P(PlacedCopies, AreNotTakenForANamesakeOfOneThatWasDeleted) {
    const QString name = addTorch("Twin", 100).name;
    edit(R"({"where": {"label": "Twin"}, "set": [{"property": "intensity", "value": "3"}]})");
    revert();
    addTorch("Twin", 700);
    world().remove(name);
    const qsizetype before = writes();
    EXPECT_THAT(redo().text, Says("it is not there"));
    EXPECT_EQ(writes(), before);
}

TEST_P(PlacedCopies, CostFewCallsWithoutRecordedChangesAndAreMissedIfOneVanishes) {
    for (int index = 0; index < 20; ++index)
        addTorch(QString("Spare_%1").arg(index), index * 100);
    compile(Compiler::Callsheet);
    editor.calls.clear();
    world().endings.compilingLosesAnActor = true;
    EXPECT_THAT(run("compile_torch", "{}"), Says("after compiling"));
    EXPECT_EQ(compiler->compiled.copies.size(), compiler->compiled.copiesBefore - 1);
    EXPECT_LE(editor.calls.size(), 10);
}

TEST_P(PlacedCopies, TakeANewDefaultUnlessTheyHaveTheirOwnValue) {
    addTorch("Plain", 100);
    addTorch("Own", 300);
    const auto intensity = [&](const char* label) {
        return std::ranges::find(world().labelled(label).components, "Flame", &demo::Component::name)
            ->property("intensity");
    };
    const Json old = intensity("Plain");
    edit(R"({"where": {"label": "Own"}, "set": [{"property": "Flame.intensity", "value": "3"}]})");
    compiler->defaults = {{"Flame", "intensity", old, 77.0}};
    compile(Compiler::Callsheet);
    EXPECT_EQ(compiler->reached, compiler->compiled.copiesBefore - 1);
    EXPECT_TRUE(intensity("Plain") == 77 && intensity("Own") == 3);
    compile(Compiler::StockTool);
    revert();
    EXPECT_TRUE(intensity("Plain") == old && intensity("Own") == 3);
}

INSTANTIATE_TEST_SUITE_P(EveryKind, PlacedCopies, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
