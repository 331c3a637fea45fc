#include "core/base/files.h"
#include "core/unreal/project/project_setup.h"
#include "tests/support/environment.h"
#include "tests/support/sample_project.h"

#include <QStringEncoder>

namespace callsheet::test {
namespace {

class SettingUp : public testing::Test {
public:
    static constexpr auto ini = "Saved/Config/WindowsEditor/EditorPerProjectUserSettings.ini";

    [[nodiscard]] unreal::SetupPlan plan() const { return unreal::planSetup(project.folder(), false).value(); }
    [[nodiscard]] QString refusal(const QString& path) const {
        const auto planned = unreal::planSetup(path, false);
        return planned ? "It was not refused." : planned.error().message;
    }
    void chooseEngine(const char* engine) const {
        project.write("Game.uproject", toBytes({{"EngineAssociation", engine}}, 2));
    }
    void setUpOnce() const {
        ASSERT_TRUE(unreal::applySetup(plan()));
        EXPECT_TRUE(plan().changes.empty()) << "The second time changes nothing.";
    }
    [[nodiscard]] QStringList enabledPlugins() const {
        const Json file = json(project.read());
        QStringList names;
        for (const Json& plugin : listOf(member(file, "Plugins")))
            if (member(plugin, "Enabled") == true)
                names += textAt(plugin, "Name").toLower();
        return names;
    }

    SampleProject project;
};

TEST_F(SettingUp, RefusesAnEngineThatIsTooOld) {
    for (const char* engine : {"4.27", "5.6", "5.7.4"}) {
        chooseEngine(engine);
        EXPECT_THAT(refusal(project.path()), testing::AllOf(Says(engine), Says("5.8 or later")));
    }
    for (const char* engine : {"5.8", "5.10", "6.0"}) {
        chooseEngine(engine);
        EXPECT_THAT(plan().warnings, testing::IsEmpty()) << engine;
    }
}

TEST_F(SettingUp, LearnsTheVersionOfASourceBuildFromTheLog) {
    chooseEngine("{4B2A11C0-4D1E-9A7B-52C3-0F6E8D9A1B2C}");
    EXPECT_THAT(plan().warnings, testing::ElementsAre(Says("open the project once")));
    EXPECT_THAT(plan().description(), testing::AllOf(Says("start-server.txt"), Says("TargetAllowList")));
    const auto openWith = [&](const QByteArray& version) {
        project.write("Saved/Logs/Game.log", "LogInit: Engine Version: " + version + "-0+UE5\r\nLog file closed\r\n");
    };
    openWith("5.6.1");
    EXPECT_THAT(refusal(project.path()), Says("Unreal 5.6"));
    openWith("5.9.0");
    EXPECT_THAT(plan().warnings, testing::IsEmpty());
    EXPECT_THAT(plan().description(), testing::Not(Says("start-server.txt")));
}

TEST_F(SettingUp, On59KeepsThePluginsOutOfGamesAndStartsNoSecondServer) {
    project.write("Game.uproject", R"({"EngineAssociation": "5.9", "Plugins": [{"Name": "Callsheet", "Enabled": true},
        {"Name": "AllToolsets", "TargetAllowList": ["Editor", "Program"]}]})");
    setUpOnce();
    const Json file = json(project.read());
    Json targets;
    for (const Json& plugin : file["Plugins"])
        targets[textAt(plugin, "Name").toStdString()] = member(plugin, "TargetAllowList");
    EXPECT_EQ(targets, json(R"({"ModelContextProtocol": ["Editor"], "Callsheet": ["Editor"],
                                "AllToolsets": ["Editor", "Program"], "PythonScriptPlugin": null})"));
    EXPECT_EQ(enabledPlugins().size(), 4);
    EXPECT_FALSE(QFile::exists(project.path("Saved/Callsheet/start-server.txt")));
    for (const QString& path : unreal::Project{project.path()}.userSettingsFiles())
        EXPECT_THAT(readFile(path).value(), testing::Not(Says("bAutoStartServer")));
}

TEST_F(SettingUp, On59SwitchesTheEnginesOwnStartOn) {
    chooseEngine("5.9");
    const QByteArray start = "[/Script/ModelContextProtocol.ModelContextProtocolSettings]\nbAutoStartServer=";
    const QByteArray from58 = "[/Script/ModelContextProtocolEngine.ModelContextProtocolSettings]\nbAutoStartServer=1\n";
    project.write(ini, from58 + start + "False\n");
    setUpOnce();
    EXPECT_THAT(project.read(ini), Says(from58 + start + "True\n"));
    EXPECT_EQ(unreal::fileThatBreaksPackaging({project.path()}), "");

    project.write(ini, "");
    project.write("Config/DefaultEditorPerProjectUserSettings.ini", start + "False\n");
    setUpOnce();
    EXPECT_THAT(project.read(ini), Says(start + "True\n"));
}

TEST_F(SettingUp, TakesAPathInQuotes) {
    for (const QString form : {"\"%1\"", "  \"%1\" ", "'%1'", "“%1”", " %1\n", "%1\""})
        for (const QString& path : {project.path(), project.folder()})
            EXPECT_EQ(unreal::findProject(form.arg(path)).value_or(unreal::Project()).file, project.path());
    EXPECT_THAT(refusal("\"\""), Says("No project is chosen"));
}

TEST_F(SettingUp, OnlyAddsLinesToTheProjectAndKeepsABackup) {
    const QByteArray before = "\xEF\xBB\xBF" + project.read().replace("\n", "\r\n");
    project.write("Game.uproject", before);
    EXPECT_THAT(plan().description(), testing::AllOf(Says("+ \t\t\t\"Name\": \"AllToolsets\","),
                                                     Says("+ bDeveloperMode=True"), testing::Not(Says("\n    - "))));
    EXPECT_EQ(project.read(), before) << "Planning writes nothing.";
    setUpOnce();

    QByteArray after = project.read();
    for (const QByteArray name : {"ModelContextProtocol", "AllToolsets", "PythonScriptPlugin", "Callsheet"}) {
        const QByteArray entry = "\t\t{\r\n\t\t\t\"Name\": \"" + name + "\",\r\n\t\t\t\"Enabled\": true\r\n\t\t},\r\n";
        EXPECT_EQ(after.count(entry), 1);
        after.replace(entry, "");
    }
    EXPECT_EQ(after, before);
    EXPECT_EQ(project.read("Game.uproject.callsheet-backup"), before);
    EXPECT_THAT(project.read("Plugins/Callsheet/Content/Python/callsheet/toolset.py"), Says("def run_python"));
}

TEST_F(SettingUp, EnablesThePluginsInAProjectOfAnyLayout) {
    for (const char* text : {"{}", R"({"Plugins":[]})",
                             "{\n  \"Description\": \"\\\"Plugins\\\": [ é\",\n  \"Modules\": [{\"Plugins\": 1}]\n}\n",
                             R"({"Plugins": [{"Enabled": false, "Name": "alltoolsets"}, {"Name": "Callsheet"}]})"}) {
        project.write("Game.uproject", text);
        setUpOnce();
        EXPECT_THAT(enabledPlugins(), testing::UnorderedElementsAre("modelcontextprotocol", "alltoolsets",
                                                                    "pythonscriptplugin", "callsheet"))
            << text;
    }
    EXPECT_EQ(project.read("Game.uproject.callsheet-backup"), "{}") << "No backup is overwritten.";
}

TEST_F(SettingUp, EditsOnlyItsOwnLinesOfTheSettingsInTheirOwnEncoding) {
    const QString others = "[Other]\r\n+Recent=é\r\n+Recent=b\r\nbDeveloperMode=False\r\n; note\r\n\r\n"
                           "[/script/pythonscriptplugin.PythonScriptPluginUserSettings]\r\n";
    const QString server = "[/Script/ModelContextProtocolEngine.ModelContextProtocolSettings]\r\n";
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Latin1, QStringConverter::Utf16LE}) {
        const auto encoded = [&](const QString& text) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        };
        project.write(ini, encoded(others + "bdevelopermode = false\r\n" + server + "ServerPortNumber=8001"));
        setUpOnce();
        EXPECT_EQ(project.read(ini), encoded(others + "bDeveloperMode=True\r\n" + server + "ServerPortNumber=8001"));
    }
}

TEST_F(SettingUp, RepairsAProjectWhoseCookWouldStartTheServer) {
    const QByteArray section = "[/Script/ModelContextProtocolEngine.ModelContextProtocolSettings]\r\n";
    const unreal::Project found{project.path()};
    setUpOnce();
    EXPECT_EQ(unreal::fileThatBreaksPackaging(found), "");
    EXPECT_TRUE(QFile::exists(project.path("Saved/Callsheet/start-server.txt")));

    project.write(ini, "\xEF\xBB\xBF" + section + "\r\nbautostartserver = TRUE\r\n");
    EXPECT_EQ(unreal::fileThatBreaksPackaging(found), project.path(ini));
    EXPECT_THAT(plan().description(), Says("packaging fail"));
    setUpOnce();
    EXPECT_EQ(unreal::fileThatBreaksPackaging(found), "");
}

TEST_F(SettingUp, OverridesATeamsAutomaticStartWithoutEditingTheirFile) {
    const QByteArray team = "[/Script/ModelContextProtocolEngine.ModelContextProtocolSettings]\nbAutoStartServer=1\n";
    const QString file = project.write("Config/DefaultEditorPerProjectUserSettings.ini", team);
    EXPECT_EQ(unreal::fileThatBreaksPackaging({project.path()}), file);
    setUpOnce();
    EXPECT_EQ(unreal::fileThatBreaksPackaging({project.path()}), "");
    EXPECT_EQ(project.read("Config/DefaultEditorPerProjectUserSettings.ini"), team);
}

TEST_F(SettingUp, WritesNothingIfAFileChangedOrIsReadOnly) {
    const unreal::SetupPlan stale = plan();
    project.write("Game.uproject", "{}");
    EXPECT_THAT(unreal::applySetup(stale).error().message, Says("has changed since"));
    QFile::setPermissions(project.path(), QFile::ReadOwner);
    EXPECT_THAT(unreal::applySetup(plan()).error().message, Says("read-only"));
    EXPECT_THAT(QDir(project.folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                testing::ElementsAre("Game.uproject"));
}

TEST_F(SettingUp, WarnsWhileTheEditorRuns) {
    EXPECT_THAT(plan().warnings, testing::IsEmpty());
    EXPECT_THAT(unreal::planSetup(project.path(), true).value().warnings, testing::ElementsAre(Says("Close it first")));
    project.write("Saved/Logs/Game.log", "Log file open\nLogInit: Ready\n");
    EXPECT_EQ(plan().warnings.size(), 1);
    project.write("Saved/Logs/Game.log", "Log file open\nLog file closed, 12/25/26\n");
    EXPECT_THAT(plan().warnings, testing::IsEmpty());
}

TEST_F(SettingUp, NamesWhatIsWrongWithTheProject) {
    EXPECT_THAT(refusal(""), Says("No project is chosen"));
    EXPECT_THAT(refusal(project.path("Gone")), Says("does not exist"));
    EXPECT_THAT(refusal(project.write("notes.txt", "")), Says("is not an Unreal project"));
    for (const char* text : {"", "[]", "{\"Plugins\": [", "{\"Plugins\": 3}"})
        EXPECT_THAT(refusal(project.write("Game.uproject", text)), Says("cannot be read as a project")) << text;
    project.write("Second.UPROJECT", "{}");
    EXPECT_THAT(refusal(project.folder()), Says("several projects"));
}

} // namespace
} // namespace callsheet::test
