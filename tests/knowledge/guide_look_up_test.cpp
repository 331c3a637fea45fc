#include "tests/knowledge/knowledge_rig.h"

namespace callsheet::test {
namespace {

using GuideLookUp = KnowledgeRig;

class ProxyStandIn final : public demo::HttpServer {
public:
    ProxyStandIn() { EXPECT_TRUE(listen()); }
    [[nodiscard]] QString address() const { return urlOf("/mcp").toString(); }

    int status = 200;

private:
    void handle(const demo::HttpCall& call) override {
        call.respond(status, "text/plain", call.method + ' ' + call.target);
    }
};

TEST_F(GuideLookUp, OurOwnGuidesAnswerOnFirstRun) {
    for (const auto& [query, name] :
         std::map<QString, QString>{{"print the engine version with Python", "editor-python"},
                                    {"How do I make a material instance?", "materials"},
                                    {"PCG scatter", "pcg"},
                                    {"keyframes in Sequencer", "sequencer"}})
        EXPECT_EQ(guide(query).section('\n', 1, 1), "Source: Callsheet's guide " + name);
    EXPECT_THAT(guide("zzzz \"* ("), Says("No guide matches"));
    EXPECT_THAT(guide("?!"), Says("No guide matches"));
}

TEST_F(GuideLookUp, GivesOnlyPassagesThatAreOnTheSubject) {
    for (const char* query : {"replicate a door over the network in multiplayer",
                              "ship a signed build to Android phones", "cloth physics on a cape"})
        EXPECT_THAT(guide(query), Says("No guide matches")) << query;
    project.write("guides/air.md", "# Air\n\nCall MoorZeppelinGently.\n");
    settings().set(setting::guideFolders, {project.path("guides")});
    EXPECT_THAT(guide("MoorZeppelinGently"), Says("air.md"));
    EXPECT_THAT(guide("add a row to a data table"),
                testing::AllOf(Says("guide data-tables"), testing::Not(Says("guide sequencer")),
                               testing::Not(Says("guide lighting"))));
}

TEST_F(GuideLookUp, GivesTheUsersPassageWithItsSourceHoweverTheFileWasSaved) {
    const QByteArray page = "---\ntags: zeppelin\n---\n# Airships\n\n## Mooring\n\nTie the zeppelin to a mast.\n\n"
                            "```python\n# not a heading\n\nmoor()\n```\n\n## Fuel\n\nUse helium.\n";
    const QString path = project.write("guides/deep/air.md", page);
    settings().set(setting::guideFolders, {project.path("guides"), project.path("guides/deep")});
    const QString expected = "## Airships > Mooring\nSource: " + path +
                             "\n\nTie the zeppelin to a mast.\n\n```python\n# not a heading\n\nmoor()\n```";
    EXPECT_EQ(guide("Zeppelins"), expected);
    EXPECT_EQ(guide("zeppelin"), expected);
    EXPECT_EQ(builds, 1);

    project.write("guides/deep/air.md",
                  "\xEF\xBB\xBF\r\n" + QByteArray(page).replace("\n", "  \r\n").replace("## ", "##\u00A0"));
    EXPECT_EQ(guide("zeppelin"), expected);
    QFile::remove(path);
    EXPECT_THAT(guide("zeppelin"), Says("No guide matches"));
}

TEST_F(GuideLookUp, NamesAFolderThatIsGoneAndStillAnswers) {
    settings().set(setting::guideFolders, {project.path("gone")});
    EXPECT_THAT(guide("lighting"), testing::AllOf(Says("Callsheet's guide"), Says("gone is not there")));
}

TEST_F(GuideLookUp, ReadsTheEditorsSkillsOnceAndKeepsThem) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    editor.answerWith("ListSkills", R"({"returnValue": {"/Game/Skills/Kites.Kites": "Flying kites"}})");
    editor.answerWith("GetSkills", R"({"returnValue": {"/Game/Skills/Kites.Kites": {"instructions": "Run upwind."}}})");
    connect();
    EXPECT_EQ(editor.count("ListSkills"), 0);
    EXPECT_THAT(guide("kite"), testing::AllOf(Says("Editor skill /Game/Skills/Kites"), Says("Run upwind.")));
    EXPECT_THAT(guide("upwind"), Says("Flying kites"));
    EXPECT_EQ(editor.count("GetSkills"), 1);

    reopen();
    EXPECT_THAT(guide("kite"), Says("Run upwind."));
    EXPECT_EQ(builds, 1);
}

TEST_F(GuideLookUp, EitherLookUpCanGoToAProxy) {
    ProxyStandIn proxy;
    settings().set(setting::guideProxy, proxy.address());
    EXPECT_EQ(guide("C++ & you"), "GET /api/guides/search?q=C%2B%2B%20%26%20you");
    EXPECT_THAT(api("Actor"), Says("class unreal.Actor"));
    settings().set(setting::apiProxy, proxy.address());
    EXPECT_EQ(api("Actor"), "GET /api/docs/search?q=Actor");

    proxy.status = 503;
    EXPECT_THAT(api("Actor"), Says("It has no knowledge base"));
    proxy.close();
    EXPECT_THAT(guide("light"), Says("clear its address in Settings"));
    settings().set(setting::apiProxy, "not an address");
    EXPECT_THAT(api("Actor"), Says("is not a proxy's address"));
}

TEST_F(GuideLookUp, RefreshingBuildsBothIndexesAheadOfTheFirstLookUp) {
    workspace->lookUps().library().refresh();
    waitUntil([&] { return builds == 2; });
    EXPECT_THAT(guide("lighting") + api("Light"), Says("An actor that shines"));
    EXPECT_EQ(builds, 2);
}

} // namespace
} // namespace callsheet::test
