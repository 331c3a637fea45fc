#include "core/base/files.h"
#include "core/unreal/dialect/editor_data.h"
#include "tests/support/gemini_contract.h"
#include "tests/support/gemini_forms.h"
#include "tests/unreal/checked_editor.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace callsheet::test {
namespace {

class Dialect59 : public CheckedEditor {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(demo::Profile::Unreal59);
    }
    const Catalogue& catalogue() {
        if (!workspace)
            connect();
        return *workspace->toolbox().catalogue();
    }
    Access accessOf(const QString& name, const Json& arguments = Json::object()) {
        return catalogue().resolve(name).value()->tool->accessFor(arguments);
    }
    /// The names of 5.8's toolsets and tools that the text uses and this editor lacks.
    QStringList olderNamesIn(const QString& text) {
        QStringList found;
        const Json older = captureJson("unreal/catalogue-5.8.0.json");
        for (const Json& toolset : older["toolsets"]) {
            QStringList names(textAt(toolset, "name").section('.', -1));
            for (const Json& tool : toolset["tools"])
                names += textAt(tool, "name").section('.', -1);
            // One plain word is no name.
            for (const QString& name : names.filter(QRegularExpression("_|[a-z][A-Z]")))
                if (text.contains(name) && text.contains(QRegularExpression("(?<![A-Za-z])" + name + "\\b")) &&
                    !toText(editor.toolsets()).contains(name))
                    found += name;
        }
        // Also a key of our own edit_actors.
        found.removeAll("look_at");
        return found;
    }
};

TEST_F(Dialect59, EveryRecordedToolIsDeclaredAndClassedByUs) {
    EXPECT_THAT(catalogue().problems(), testing::IsEmpty());
    const Json recorded = captureJson("unreal/catalogue-5.9-core.json");
    for (const Json& toolset : recorded["toolsets"])
        for (const Json& tool : toolset["tools"]) {
            const Catalogue::Item* item = catalogue().named(textAt(tool, "name"));
            ASSERT_NE(item, nullptr) << tool["name"];
            EXPECT_THAT(declarationViolations(gemini::declare(*item->declaration())), testing::IsEmpty());
            EXPECT_TRUE(unreal::hintFor(unreal::dialect59, item->tool->id).exact) << tool["name"];
            EXPECT_GT(item->tool->searchWords.size(), 1) << tool["name"];
            for (const QString& companion : item->tool->companions)
                EXPECT_NE(catalogue().named(companion), nullptr) << companion.toStdString();
        }
}

TEST_F(Dialect59, WhatDeletesReplacesOverwritesDiscardsOrRunsCodeAsks) {
    static const QRegularExpression harmful(
        "^(Delete|Replace|Reload|RemoveFromScene|RemoveComponent|WriteTextFile|LoadLevel$|RunConsole|ResetProp|execute_)");
    int found = 0;
    for (const Catalogue::Item& item : catalogue().items())
        if (item.tool->id.name.contains(harmful)) {
            ++found;
            EXPECT_EQ(item.tool->access, Access::Risky) << item.declaredName.toStdString();
        }
    EXPECT_GE(found, 12);
    EXPECT_EQ(accessOf("SetActorTransform"), Access::Write);
    EXPECT_EQ(accessOf("FindActors"), Access::Read);
}

TEST_F(Dialect59, SoDoesEveryChangeInAToolsetThatWeHaveNoDataFor) {
    const auto add = [&](const QString& name, const char* mode, const char* description = "A tool.",
                         const QByteArray& properties = "{}") {
        editor.addTool("Foliage.FoliageToolset." + name, {{"type", "object"}, {"properties", json(properties)}},
                       {{"annotations", {{"accessMode", mode}}}, {"description", description}});
    };
    add("DeleteInstances", "write");
    add("Reticulate", "write");
    add("SetDensity", "write", "Replaces all painted instances.");
    add("CreateLayer", "write", "A tool.", R"({"bOverwrite": {"type": "boolean"}})");
    add("AddInstance", "write");
    add("GetInstances", "read");
    add("ClearAll", "read");
    for (const char* name : {"DeleteInstances", "Reticulate", "SetDensity", "CreateLayer", "AddInstance", "ClearAll"})
        EXPECT_EQ(accessOf(name), Access::Risky) << name;

    EXPECT_EQ(accessOf("GetInstances"), Access::Read);
}

TEST_F(Dialect59, ItsAccessModeCanMakeAClassStricter) {
    for (Json& toolset : editor.toolsets())
        for (Json& tool : toolset["tools"])
            tool["annotations"]["accessMode"] = textAt(tool, "name").endsWith(".GetLabel") ? "write" : "read";
    EXPECT_EQ(accessOf("GetLabel"), Access::Write);
    EXPECT_EQ(accessOf("AssetToolset.Delete"), Access::Risky);
}

TEST_F(Dialect59, TheModelGetsItsEverydayToolsItsContextAndNoOlderName) {
    open();
    settings().setForThisRun(setting::editorContext, true);
    gemini.calls("dbv_unreal_dev_guide", {{"query", "script to change many lights"}}).says("Ok.");
    ask("Deshaz el historial y haz una captura");
    for (QString name : textsOf(unreal::dialectData(unreal::dialect59)["everyday"]))
        EXPECT_THAT(gemini.requests.at(0).declared(), testing::Contains(Says(name.replace('.', '_'))));
    EXPECT_THAT(gemini.requests.at(0).declared(), testing::Contains(Says("CaptureEditorViewport")));
    EXPECT_THAT(gemini.requests.at(0).history(),
                testing::AllOf(Says("Unreal 5.9.0"), Says("level /Game/Demo/L_Courtyard"), Says("Selected: Door")));
    EXPECT_THAT(gemini.requests.at(1).result(), Says("await call_tool"));
    EXPECT_THAT(olderNamesIn(toText(gemini.requests.at(1).body)), testing::IsEmpty());
    EXPECT_THAT(olderNamesIn("Call SceneTools.find_actors"), testing::SizeIs(2));
}

TEST_F(Dialect59, NoGuideOrDeclarationHoldsAnOlderName) {
    QString taught;
    for (const Catalogue::Item& item : catalogue().items())
        taught += toBytes(gemini::declare(*item.declaration()));
    for (QDirIterator guides(":/guides/5.9"); guides.hasNext();)
        taught += readFile(guides.next()).value();
    EXPECT_THAT(olderNamesIn(taught), testing::IsEmpty());
}

TEST_F(Dialect59, AScriptsToolCallsAreCheckedBeforeAnyoneIsAsked) {
    const auto refusalOf = [&](const QString& script) {
        const auto result = call("execute_python", {{"script", script}});
        return result.finished.outcome == Outcome::NotRun ? QString(result.finished.text) : QString();
    };
    const QString find = R"(call_tool("EditorToolset.LevelToolset.FindActors")";
    EXPECT_THAT(refusalOf("found = " + find + ")"), Says("Line 1: call_tool does nothing without await"));
    EXPECT_THAT(refusalOf("\nawait " + find + ", name='Lamp')"), Says("Line 2: FindActors has no argument name"));
    EXPECT_THAT(refusalOf("await call_tool('LevelToolset.FindActors')"), Says("EditorToolset.LevelToolset.FindActors"));
    EXPECT_THAT(refusalOf("await call_tool('EditorToolset.LevelToolset.FindLamps')"), Says("FindLamps"));
    EXPECT_EQ(editor.count("execute_python"), 0);
    for (const QString& correct :
         {"await " + find + ", filter=dict(name='Lamp', tag=''))", "await asyncio.gather(" + find + "), " + find + "))",
          QString("await call_tool('EditorToolset.LevelToolset.' + 'FindActors')"),
          QString("name = 'FindActors'\nawait call_tool(f'EditorToolset.LevelToolset.{name}')"),
          QString("def call_tool(name): pass\ncall_tool('mine')"), QString("# call_tool('A.b')\n\"call_tool('A.b')\"")})
        EXPECT_EQ(refusalOf(correct), "") << correct.toStdString();
}

using Dialect58 = CheckedEditor;

TEST_F(Dialect58, AScriptThatNamesNoSuchToolIsNotRun) {
    EXPECT_THAT(said("execute_tool_script",
                     {{"script", "def run():\n    return execute_tool('SceneTools.get_folders', '{}')"}}),
                Says("editor_toolset.toolsets.scene.SceneTools.get_folders"));
    EXPECT_EQ(editor.count("execute_tool_script"), 0);
}

TEST_F(Dialect58, OurPluginIsKnownUnderTheHashedNameOfAPythonClass) {
    editor.imitate(demo::Profile::Unreal583, "PythonTypes.CallsheetTools_0x1A2B3C4D");
    open(ConnectionMode::KeepConnected);
    gemini.calls("add_to_scene_from_class", lightNamed("Lamp")).says("Done.");
    ask("A lamp");
    EXPECT_TRUE(workspace->editorUndo().offered());
    EXPECT_THAT(said("CallsheetTools.run_python", {{"code", "print(6 * 7)"}}), Says("42"));
    EXPECT_TRUE(workspace->toolbox().catalogue()->resolve("run_python").value()->tool->runsCode);
}

} // namespace
} // namespace callsheet::test
