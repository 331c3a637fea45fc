// What a guide teaches must work: each call and script in one is run against its release.

#include "app/demo/editor/sequences/sequence.h"
#include "core/base/files.h"
#include "tests/support/rig.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace callsheet::test {
namespace {

class Guides : public Rig, public testing::WithParamInterface<demo::Profile> {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(GetParam());
        connect();
    }
    [[nodiscard]] const Catalogue& catalogue() const { return *workspace->toolbox().catalogue(); }

    /// Each guide's text, by its path.
    std::map<QString, QString> guides() {
        std::map<QString, QString> texts;
        for (QDirIterator files(editor.world().is59() ? ":/guides/5.9" : ":/guides/5.8"); files.hasNext();) {
            const QString path = files.next();
            texts[path] = readFile(path).value();
        }
        return texts;
    }

    /// Makes a sequence that moves the lantern, and refers to that movement's section.
    Json sectionOfNewSequence() {
        constexpr auto package = "/Game/LS_Lantern";
        demo::World& world = editor.world();
        demo::LevelSequence& sequence = (world.assets[package] = {.className = "LevelSequence"}).sequence;
        demo::bindActor(world, sequence, world.labelled("Lantern"));
        return demo::referenceTo(demo::sectionPath(package, sequence.tracks[0], sequence.tracks[0].sections[0]));
    }

    /// Puts something real in place of each capitalised word that stands for an earlier result.
    Json argumentsFrom(QString written) {
        static const QRegularExpression placeholder(R"((?<=[:\[])[A-Z_]+(?=[,}\]]))");
        demo::World& world = editor.world();
        const auto rootOf = [&](const char* label) {
            return referenceToLabelled(world, label, world.labelled(label).components[0].name);
        };
        const std::map<QString, Json> things{
            {"ACTOR", referenceToLabelled(world, "Lantern")},
            {"SUN", referenceToLabelled(world, "Sun")},
            {"POST_PROCESS", referenceToLabelled(world, "PostProcessVolume")},
            {"COMPONENT", rootOf("Lantern")},
            {"MESH_COMPONENT", rootOf("Door")},
            {"INSTANCE", demo::assetReference("/Game/Materials/MI_Red")},
            {"MATERIAL", demo::assetReference("/Game/Materials/M_Wood")},
            {"SECTION", sectionOfNewSequence()},
            {"TEXTURE", demo::assetReference("/Game/Textures/T_Grain")},
            {"BLUEPRINT", demo::assetReference("/Game/Blueprints/BP_Torch")},
            {"GRAPH", demo::referenceTo("/Game/Blueprints/BP_Torch.BP_Torch:EventGraph")},
            {"SCRIPT", world.is59() ? "1 + 1" : "def run():\n    return {}"}};
        for (auto match = placeholder.match(written); match.hasMatch(); match = placeholder.match(written)) {
            const auto thing = things.find(match.captured());
            written.replace(match.capturedStart(), match.capturedLength(),
                            toText(thing != things.end() ? thing->second : demo::assetReference("/Game/Other")));
        }
        return json(written.toUtf8());
    }

    CallResult runScript(const QString& script) {
        if (editor.world().is59())
            return call("execute_python", {{"script", script}});
        return script.contains("def run") ? call("execute_tool_script", {{"script", script}})
                                          : call("run_python", {{"code", script}});
    }
};

TEST_P(Guides, EveryToolAndArgumentThatTheyNameExists) {
    static const QRegularExpression cited(R"(`(\w*(?:Tool[sS]|Subsystem)\w*\.\w+)(?: \{([\w, ]*)\})?)");
    int citations = 0;
    for (const auto& [path, text] : guides())
        for (const auto& match : cited.globalMatch(text)) {
            SCOPED_TRACE((path + ": " + match.captured()).toStdString());
            const Catalogue::Item* item = catalogue().named(match.captured(1));
            ASSERT_NE(item, nullptr);
            for (const QString& argument : match.captured(2).split(", ", Qt::SkipEmptyParts))
                EXPECT_TRUE(member(item->tool->inputSchema(), "properties").contains(argument.toStdString()));
            ++citations;
        }
    EXPECT_GT(citations, 30);
}

TEST_P(Guides, EveryCallThatTheyWriteOutSucceedsAsWritten) {
    static const QRegularExpression written(R"(`(\w+[._]\w+) (\{(?:"[^`]*)?\})`)");
    int calls = 0;
    for (const auto& [path, text] : guides()) {
        editor.world() = demo::World(GetParam());
        for (const auto& match : written.globalMatch(text)) {
            SCOPED_TRACE((path + ": " + match.captured()).toStdString());
            const Json arguments = argumentsFrom(match.captured(2));
            const auto result = call(match.captured(1), arguments);
            const bool knownFalseError = result.finished.text.contains("although the tests ran");
            EXPECT_TRUE(result.finished.outcome == Outcome::Succeeded || knownFalseError)
                << result.finished.text.toStdString();
            EXPECT_THAT(result.finished.text, testing::Not(Says("did not take")));
            for (const auto& [name, value] : fieldsOf(arguments))
                EXPECT_TRUE(result.started.value_or(CallStarted()).arguments.contains(name)) << name;
            ++calls;
        }
    }
    EXPECT_GT(calls, 25);
}

TEST_P(Guides, EveryScriptRunsAndDoesWhatItsHeadingSays) {
    static const QRegularExpression fenced("```python\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
    demo::World& world = editor.world();
    world.selection = {world.labelled("Lantern").name};
    for (const auto& [path, text] : guides())
        for (const auto& match : fenced.globalMatch(text)) {
            const auto result = runScript(match.captured(1));
            EXPECT_EQ(result.finished.outcome, Outcome::Succeeded)
                << path.toStdString() << result.finished.text.toStdString();
            EXPECT_THAT(result.finished.text, testing::Not(Says("Traceback")));
        }
    EXPECT_EQ(world.labelled("Lantern").components[0].property("intensity"), 4);
    EXPECT_THAT(world.log, testing::Contains("LogPython: " + world.engineVersion()));
    if (world.is59())
        return;
    EXPECT_EQ(world.labelled("Crate").transform.location.z, 150);
    EXPECT_EQ(world.labelled("Lantern").components[0].property("castShadows"), false);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Guides, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
