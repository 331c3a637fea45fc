// What `read_asset` prints can be written again, and then has the same nodes.

#include "core/base/resource.h"
#include "tests/blueprints/blueprint_rig.h"
#include "tests/level/direct_level.h"

namespace callsheet::test {
namespace {

class WrittenAgain : public BlueprintRig {
public:
    void SetUp() override {
        BlueprintRig::SetUp();
        connect();
    }
    std::unique_ptr<DirectLevel> newLevel() {
        auto level = std::make_unique<DirectLevel>(workspace->toolbox().catalogue(), release(), 0);
        level->dataFolder = folder.path();
        return level;
    }
    static Json argumentsOf(DirectLevel& level, const QString& package) {
        return json(level.run("read_asset", {{"asset", package}}).text);
    }
    /// Gives the logic, which must read the same from a copy unless it has a comment.
    static QString copied(DirectLevel& level, const QString& package) {
        Json arguments = argumentsOf(level, package);
        QString logic = textAt(arguments, "logic");
        if (logic.contains('#'))
            return logic;
        arguments["asset"] = package + "Copy";
        const ToolReply reply = level.run("edit_blueprint", arguments);
        EXPECT_EQ(reply.outcome, Outcome::Succeeded) << (reply.text + '\n' + logic).toStdString();
        if (reply.outcome == Outcome::Succeeded) {
            EXPECT_EQ(Json::diff(arguments, argumentsOf(level, package + "Copy")).dump(), "[]") << logic.toStdString();
        }
        return logic;
    }
};

TEST_P(WrittenAgain, EverydayLogicReadsAsItWasWritten) {
    const auto level = newLevel();
    const QStringList entries{R"(def BeginPlay():
    SetTimerbyFunctionName(self, FunctionName="Flicker", Time=0.5, bLooping=True)
    for i in range(3):
        result = SpawnActor("/Game/Blueprints/BP_Torch.BP_Torch_C", SpawnTransform=GetActorTransform())
        result.SetLifeSpan(i + 1.0)
    if Target is not None:
        Target.DestroyActor()
)",
                              R"(def Tick(DeltaSeconds):
    AddActorLocalRotation(Rotator(yaw=Speed * DeltaSeconds))
    Flame.SetIntensity(8.0 + 4.0 * sin(GetGameTimeinSeconds() * Speed))
)",
                              R"(def Key_F_Pressed():
    match FlipFlop():
        case "A":
            Flame.SetVisibility(False)
        case "B":
            Blink()
)",
                              R"(@event
def Blink():
    while Speed > 0.0:
        Flame.ToggleVisibility()
        Delay(0.25)
)",
                              R"(def Flicker():
    result, result2 = Split(7)
    PrintString(f"{result} {result2}")
)",
                              R"(def Split(Number: int) -> tuple[int, bool]:
    return Number // 2, Number % 2 == 1
)"};
    Json arguments = json(R"({"asset": "/Game/BP_Lamp", "variables": [{"name": "Target", "type": "Actor"},
        {"name": "Speed", "type": "float", "default": "2.5"}], "set": [{"property": "tags", "value": "[\"Lit\"]"}],
        "components": [{"name": "Body", "class": "StaticMesh", "set": [{"property": "mesh", "value": "Cube"}]},
                       {"name": "Flame", "class": "PointLight", "parent": "Body", "set": [{"property": "lightColor", "value": "#ff8000"}]}]})");
    arguments["logic"] = entries.join('\n');
    const ToolReply reply = level->run("edit_blueprint", arguments);
    ASSERT_EQ(reply.outcome, Outcome::Succeeded) << reply.text.toStdString();
    const QString logic = copied(*level, "/Game/BP_Lamp");
    for (const QString& entry : entries)
        EXPECT_THAT(logic.toStdString(), testing::HasSubstr(entry.toStdString()));
}

/// Runs the node from BeginPlay, with a variable on each input and on a pure node's first output. False if a pin that
/// needs a wire has a type which `edit_blueprint` cannot give a variable.
bool useOnce(demo::HandMade& made, const QString& id) {
    static const QRegularExpression declarable(
        R"(\A(bool|int|float|single|string|name|text|Vector|Vector2D|Rotator|Transform|LinearColor|@[A-Z]\w+)(\[\])?\z)");
    const QString name = made.node(id);
    const demo::GraphNode node = made.editor.graph("EventGraph").nodes.at(name);
    int variables = 0;
    const auto variableFor = [&](const demo::GraphPin& pin) {
        const QString type = pin.type.spelling().replace('*', "int");
        const QString variable = QString("Value%1").arg(++variables);
        if (type.contains(declarable))
            made.variable(variable, type);
        return type.contains(declarable) ? variable : QString();
    };
    for (const demo::GraphPin& pin : node.inputs) {
        if (const QString variable = variableFor(pin); !variable.isEmpty())
            made.wire(made.node("Variables|Default|Get" + variable), name + '.' + pin.name);
        else if (pin.byReference || pin.type.kind == demo::PinType::Kind::Delegate || pin.type.spelling() == "byte")
            return false;
    }
    QString first = name;
    if (node.inputs.empty() || node.inputs[0].type != demo::PinType()) {
        const QString variable = variableFor(made.editor.graph("EventGraph").nodes.at(name).outputs.at(0));
        if (variable.isEmpty())
            return false;
        first = made.node("Variables|Default|Set" + variable, {{variable, '<' + name + '.' + node.outputs[0].name}});
    }
    made.wire(made.event("ReceiveBeginPlay"), first).finish();
    return true;
}

TEST_P(WrittenAgain, EachNodeOfThePaletteReadsAsWhatMakesItAgainOrAsAComment) {
    const Json palette = resourceJson("demo/palette.json");
    int count = 0;
    int written = 0;
    QStringList commented;
    for (const Json& group : listOf(palette["groups"])) {
        if (!textAt(group, "kind").contains(QRegularExpression("Function|Operator|Macro|Gate|Timeline")))
            continue;
        for (const Json& row : listOf(group["nodes"])) {
            const QString id = textOf(row[0]);
            if (++count % 3 != static_cast<int>(release()))
                continue;
            SCOPED_TRACE(id.toStdString());
            const auto level = newLevel();
            demo::HandMade made(level->world, "/Game/BP_One");
            if (!useOnce(made, id))
                continue;
            if (copied(*level, "/Game/BP_One").contains('#'))
                commented += id;
            else
                ++written;
        }
    }
    EXPECT_GT(written, 60);
    EXPECT_THAT(commented, testing::Each(Fits(R"(\|Gate|Timeline)")));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, WrittenAgain, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
