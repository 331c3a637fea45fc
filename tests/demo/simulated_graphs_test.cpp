#include "tests/demo/graph_rig.h"

#include <QRegularExpression>

namespace callsheet::test {
namespace {

class SimulatedGraphs : public GraphRig {
public:
    Json add(const QString& id, Json more = Json::object()) {
        more.update({{"graph", graph}, {"type_id", id}, {"pos", {{"x", 0}, {"y", 0}}}});
        return use("create_node", more);
    }
    Json infoOf(const Json& node) { return use("get_node_infos", {{"nodes", Json::array({node})}})[0]; }
    QString idOf(const Json& node) { return textOf(field(infoOf(node), "type_id")); }
    Json pinInfo(const Json& node, const char* side, const QString& name) {
        const Json info = infoOf(node);
        for (const Json& pin : field(info, side))
            if (textAt(pin, "name") == name)
                return pin;
        throw demo::ToolFailure{"There is no pin " + name};
    }
    Json input(const Json& node, const QString& name) { return field(pinInfo(node, "input_pins", name), "pin_id"); }
    Json output(const Json& node, const QString& name) { return field(pinInfo(node, "output_pins", name), "pin_id"); }
    Json wiresInto(const Json& node, const QString& name) {
        return field(pinInfo(node, "input_pins", name), "connected_pins");
    }
    void connect(const Json& from, const Json& to) { use("connect_pins", {{"output_pin", from}, {"input_pin", to}}); }
    Json stored(const Json& pin, const QString& value) {
        use("set_pin_value", {{"pin", pin}, {"value", value}});
        return use("get_pin_value", {{"pin", pin}});
    }
    Json literal(const char* type) { return output(add(type), "ReturnValue"); }
    QStringList idsIn(const Json& someGraph) {
        QStringList ids;
        for (const Json& node : use("find_nodes", {{"graph", someGraph}, {"title", ""}}))
            ids += idOf(node);
        return ids;
    }
    QStringList palette(const QString& filter, const Json& someGraph = {}) {
        return textsOf(use("find_node_types", {{"graph", someGraph.is_null() ? graph : someGraph},
                                               {"type_id_filter", filter},
                                               {"context_pins", Json::array()}}));
    }
    void addVariable(const char* name, const char* type) {
        use("add_variable", {{"blueprint", blueprint}, {"name", name}, {"type_name", type}});
    }
    Json addComponent(const Json& owner, const char* name, const QString& className) {
        return use(
            "add_component",
            {{"owner", owner}, {"name", name}, {"component_type", demo::referenceTo("/Script/Engine." + className)}});
    }
    Json addFunction(const char* name) {
        return use("add_function_graph", {{"blueprint", blueprint}, {"graph_name", name}});
    }

    const Json beginPlay = demo::referenceTo("/Game/BP_Test.BP_Test:EventGraph.K2Node_Event_0");
    static constexpr auto anInt = "Math|Integer|MakeLiteralInt";
    static constexpr auto aFloat = "Math|Float|MakeLiteralFloat";
};

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedGraphs, everyRelease(), releaseName);

TEST_P(SimulatedGraphs, ANewActorHasThreeEventsAndItsChildCallsThem) {
    EXPECT_EQ(use("list_graphs", {{"blueprint", blueprint}})[1], graph);
    EXPECT_THAT(idsIn(graph), testing::ElementsAre("AddEvent|EventBeginPlay",
                                                   "AddEvent|Collision|EventActorBeginOverlap", "AddEvent|EventTick"));
    EXPECT_EQ(use("list_events", {{"blueprint", blueprint}}).size(), 22);
    EXPECT_EQ(infoOf(add("AddEvent|EventTick"))["position"]["y"], 416);
    EXPECT_EQ(field(output(beginPlay, "then"), "index_id"), 1);
    create("BP_Child", "/Game/BP_Test.BP_Test_C");
    EXPECT_THAT(idsIn(demo::referenceTo("/Game/BP_Child.BP_Child:EventGraph")), testing::Contains("|Parent:BeginPlay"));
    world.saveEverything();
    EXPECT_EQ(use("get_referencers", {{"asset_path", package}}), Json::array({"/Game/BP_Child"}));
    EXPECT_EQ(
        use("search_subclasses", {{"base_class", demo::referenceTo("/Game/BP_Test.BP_Test_C")}, {"class_name", ""}})
            .size(),
        2);
}

TEST_P(SimulatedGraphs, ThePaletteHasEveryRecordedIdWithItsPins) {
    REQUIRE_CAPTURES();
    static const QRegularExpression varies("NAME|CLASS|KEY| |UserInterface\\|EventTick");
    int checked = 0;
    for (const QString& line : QString(capture("unreal/node-ids-5.8.tsv")).split('\n').filter("|")) {
        const QStringList cells = line.split('\t');
        if (cells[0].contains(varies))
            continue;
        SCOPED_TRACE(line.toStdString());
        const Json node = add(cells[0]);
        if (cells[0].endsWith("SwitchonInt"))
            for (int added = 0; added < 2; ++added)
                use("add_node_pin", {{"node", node}});
        for (const QString& name : cells[1].split(',', Qt::SkipEmptyParts))
            EXPECT_NO_THROW(input(node, name));
        for (const QString& name : cells[2].split(',', Qt::SkipEmptyParts))
            EXPECT_NO_THROW(output(node, name));
        ++checked;
    }
    EXPECT_GT(checked, 60);
}

TEST_P(SimulatedGraphs, ThePaletteHasTwinsDudsAndNoWaitingInFunctions) {
    EXPECT_EQ(palette("getcontrolrotation").size(), 2);
    const Json ofPawn = add("Pawn|GetControlRotation", {{"declaring_class", demo::referenceTo("/Script/Engine.Pawn")}});
    EXPECT_EQ(field(pinInfo(ofPawn, "input_pins", "self"), "type_id"), "Pawn Object Reference");
    EXPECT_THAT(palette("Branch"), testing::Contains("Utilities|Casting|CastToPCGBranchSettings"));
    EXPECT_THROW(add("Utilities|Casting|CastToPCGBranchSettings"), demo::ToolFailure);
    const Json function = addFunction("Work");
    EXPECT_THAT(palette("FlowControl|Delay", function), testing::IsEmpty());
    EXPECT_THAT(palette("EventTick", function), testing::IsEmpty());
    world.endings.editorIsTranslated = true;
    EXPECT_THROW(add("Utilities|FlowControl|Branch"), demo::ToolFailure);
    EXPECT_EQ(idOf(add(palette("|Branch").value(0))), palette("|Branch").value(0));
}

TEST_P(SimulatedGraphs, AMemberGetsItsNodesByCompilingAndReportsAnotherId) {
    addVariable("bOpen", "bool");
    addVariable("Health", "float");
    EXPECT_THAT(palette("GetOpen"), testing::IsEmpty());
    compile();
    EXPECT_EQ(idOf(add("Variables|Default|GetOpen")), "|GetbOpen");
    use("set_variable_category", {{"blueprint", blueprint}, {"variable_name", "Health"}, {"category", "Vital Signs"}});
    EXPECT_EQ(idOf(add("Variables|VitalSigns|GetHealth")), "Class|AbilitySystemTestAttributeSet|GetHealth");
    use("remove_variable", {{"blueprint", blueprint}, {"name", "bOpen"}});
    EXPECT_THAT(idsIn(graph), testing::Not(testing::Contains("|GetbOpen")));
    const Json spawn = add("Game|SpawnActorfromClass");
    stored(input(spawn, "Class"), "/Game/Blueprints/BP_Torch.BP_Torch_C");
    EXPECT_EQ(idOf(spawn), "Game|SpawnActorBPTorch");
    EXPECT_EQ(field(pinInfo(spawn, "output_pins", "ReturnValue"), "type_id"), "BP Torch Object Reference");
}

TEST_P(SimulatedGraphs, ExecInputsCollectWiresAndOtherEndsReplaceThem) {
    const Json first = add("Development|PrintString");
    const Json second = add("Development|PrintString");
    connect(output(beginPlay, "then"), input(second, "execute"));
    connect(output(first, "then"), input(second, "execute"));
    EXPECT_EQ(wiresInto(second, "execute").size(), 2);
    connect(output(beginPlay, "then"), input(first, "execute"));
    EXPECT_EQ(wiresInto(second, "execute"), Json::array({output(first, "then")}));
    connect(literal(anInt), input(first, "InString"));
    EXPECT_EQ(idOf(wiresInto(first, "InString")[0]["node"]), "Utilities|String|ToString(Integer)");
    EXPECT_EQ(use("get_connected_subgraph", {{"node", second}}).size(), 5);
    EXPECT_EQ(refusalOf("connect_pins", {{"output_pin", literal(aFloat)}, {"input_pin", input(first, "TextColor")}}),
              "Could not connect pin ReturnValue to TextColor. The pins may be incompatible types.");
    use("break_pins", {{"output_pin", output(first, "then")}, {"input_pin", input(second, "execute")}});
    EXPECT_THAT(wiresInto(second, "execute"), testing::IsEmpty());
}

TEST_P(SimulatedGraphs, AnOperatorTakesTheTypeOfItsFirstWire) {
    const Json wholes = add("Utilities|Operators|Multiply");
    EXPECT_THROW(stored(input(wholes, "B"), "2"), demo::ToolFailure);
    connect(literal(anInt), input(wholes, "A"));
    EXPECT_EQ(stored(input(wholes, "B"), "2.5"), "2");
    connect(literal(aFloat), input(wholes, "B"));
    EXPECT_EQ(idOf(wholes), "Math|Integer|integer*integer");
    EXPECT_EQ(idOf(wiresInto(wholes, "B")[0]["node"]), "Math|Float|Truncate");

    const Json vectors = add("Utilities|Operators|Multiply");
    const Json vector = add("Math|Vector|MakeVector");
    connect(output(vector, "ReturnValue"), input(vectors, "A"));
    EXPECT_EQ(idOf(vectors), "Math|Vector|vector*vector");
    const Json factor = literal(aFloat);
    connect(factor, input(vectors, "B"));
    EXPECT_EQ(idOf(vectors), "Math|Vector|vector*float");
    use("delete_node", {{"node", vector}});
    use("delete_node", {{"node", factor["node"]}});
    EXPECT_EQ(idOf(vectors), "Utilities|Operators|Multiply");
}

TEST_P(SimulatedGraphs, ValuesAreRewrittenOrRefusedButAWrongEnumWordPasses) {
    EXPECT_EQ(stored(input(add(aFloat), "Value"), "1"), "1.000000");
    const Json move = add("Transformation|SetActorLocation");
    EXPECT_EQ(stored(input(move, "NewLocation"), "(X=1,Y=2,Z=3.5)"), "1.000000,2.000000,3.500000");
    EXPECT_THROW(stored(input(move, "NewLocation"), "up"), demo::ToolFailure);
    EXPECT_THROW(stored(input(add("Utilities|Text|ToString(Text)"), "InText"), "Hi"), demo::ToolFailure);
    EXPECT_EQ(stored(input(add("Collision|SetCollisionEnabled"), "NewType"), "Solid"), "Solid");
}

TEST_P(SimulatedGraphs, OnlyNodesThatCanRunFailTheCompile) {
    const Json light = add("Rendering|Components|Light|SetIntensity");
    const Json clear = add("Utilities|Array|Clear");
    const Json place = add("Transformation|SetActorTransform");
    compile();
    connect(output(beginPlay, "then"), input(light, "execute"));
    connect(output(light, "then"), input(clear, "execute"));
    connect(output(clear, "then"), input(place, "execute"));
    EXPECT_THAT(
        compileFailure(),
        testing::AllOf(
            Says("failed to compile. Compile Errors: ["), Says("is undetermined"), Says("by ref"),
            Says("This blueprint (self) is not a LightComponent, therefore ' Target ' must have a connection.")));
    EXPECT_EQ(logHolding("[Compiler]").size(), 3);
    use("delete_node", {{"node", light}});
    world.endings.nextCompileError = "Out of luck";
    EXPECT_THAT(compileFailure(), Says("['Out of luck']"));
    compile();
}

TEST_P(SimulatedGraphs, CallersGoStaleAndARemovedFunctionKeepsItsNameUntilCompiled) {
    const Json function = addFunction("Work");
    compile();
    const Json caller = add("CallFunction|Work");
    use("add_function_param",
        {{"graph", function}, {"param_name", "Count"}, {"param_type", "int"}, {"input_param", true}});
    compile();
    connect(output(beginPlay, "then"), input(caller, "execute"));
    EXPECT_THAT(compileFailure(), Says("Could not find a pin for the parameter Count"));
    use("delete_node", {{"node", beginPlay}});
    use("remove_function_graph", {{"blueprint", blueprint}, {"graph_name", "Work"}});
    EXPECT_THAT(textAt(addFunction("Work"), "refPath"), Says(":Work_0"));
    EXPECT_THAT(compileFailure(), Says("Could not find a function named \"Work\""));

    demo::HandMade byHand(world, "/Game/BP_Waiting");
    byHand.function("Wait").wire("K2Node_FunctionEntry_0", byHand.node("Utilities|FlowControl|Delay"));
    EXPECT_THAT(byHand.compile(), testing::ElementsAre(Says("contains a latent call")));
}

TEST_P(SimulatedGraphs, AskingForAnEventsPinsDeletesTheEvent) {
    if (world.is59())
        GTEST_SKIP() << "5.9 has no such tool.";
    EXPECT_EQ(use("get_node_type_pins", {{"graph", graph}, {"type_id", "AddEvent|EventTick"}})["output_pins"].size(),
              3);
    EXPECT_EQ(idsIn(graph).size(), 2);
}

TEST_P(SimulatedGraphs, AChildListsItsParentsTemplateButCanOverrideIt) {
    const Json zone = addComponent(blueprint, "Zone", "SphereComponent");
    const Json event = use("add_component_bound_event",
                           {{"component", zone}, {"event_name", "OnComponentBeginOverlap"}, {"graph", graph}});
    EXPECT_EQ(idOf(event), "AddEvent|OnComponentBeginOverlap(Zone)");
    use("set_properties", {{"instance", zone}, {"values", R"({"sphereRadius": 80})"}});
    const Json child = create("BP_Child", "/Game/BP_Test.BP_Test_C");
    EXPECT_EQ(use("get_components", {{"actor", use("get_default_object", {{"blueprint", child}})}})[1], zone);
    const Json own = demo::referenceTo("/Game/BP_Child.BP_Child_C:Zone_GEN_VARIABLE");
    EXPECT_EQ(valueOf(own, "sphereRadius"), 80);
    use("set_properties", {{"instance", own}, {"values", R"({"sphereRadius": 10})"}});
    EXPECT_EQ(valueOf(zone, "sphereRadius"), 80);
    EXPECT_EQ(demo::addActor(world, "/Game/BP_Child", "Child").components.back().property("sphereRadius"), 10);
    EXPECT_EQ(use("remove_component", {{"component", own}}), false);
}

TEST_P(SimulatedGraphs, HangingTheDefaultRootFromAComponentMakesThatTheRoot) {
    const Json defaults = use("get_default_object", {{"blueprint", blueprint}});
    const Json mesh = addComponent(blueprint, "Mesh", "StaticMeshComponent");
    use("set_parent_component", {{"component", use("get_root_component", {{"actor", defaults}})}, {"parent", mesh}});
    EXPECT_EQ(use("get_components", {{"actor", defaults}}), Json::array({mesh}));
}

TEST_P(SimulatedGraphs, CopiesGainMembersAndFollowOnlyTheDefaultsThatTheyMayNotEdit) {
    demo::addActor(world, package, "Copy");
    addVariable("Fixed", "int");
    addVariable("Free", "int");
    use("set_variable_instance_editable",
        {{"blueprint", blueprint}, {"variable_name", "Free"}, {"instance_editable", true}});
    const Json zone = addComponent(blueprint, "Zone", "BoxComponent");
    compile();
    use("set_properties", {{"instance", blueprint}, {"values", R"({"fixed": 3, "free": 4})"}});
    compile();
    EXPECT_EQ(world.labelled("Copy").components.back().name, "Zone");
    EXPECT_EQ(valueOf(actor("Copy"), "fixed"), 3);
    EXPECT_EQ(valueOf(actor("Copy"), "free"), 0);
    EXPECT_THAT(refusalOf("set_properties", {{"instance", actor("Copy")}, {"values", R"({"fixed": 1})"}}),
                Says("could not be set"));
    use("remove_component", {{"component", zone}});
    compile();
    EXPECT_NE(world.labelled("Copy").components.back().name, "Zone");
}

TEST_P(SimulatedGraphs, UndoAndARestartBringGraphsBack) {
    world.save(package);
    const Json saved = demo::stateOfBlueprint(world, package);
    demo::HandMade(world, package).remove("K2Node_Event_0").component("Lamp", "PointLightComponent");
    EXPECT_NE(demo::stateOfBlueprint(world, package), saved);
    world.undo();
    EXPECT_EQ(demo::stateOfBlueprint(world, package), saved);
    add("Development|PrintString");
    create("BP_Unsaved", "/Script/Engine.Character");
    EXPECT_EQ(use("is_dirty", {{"asset_path", package}}), true);
    demo::restartEditor(world);
    EXPECT_EQ(demo::stateOfBlueprint(world, package), saved);
    EXPECT_FALSE(world.assets.contains("/Game/BP_Unsaved"));
}

} // namespace
} // namespace callsheet::test
