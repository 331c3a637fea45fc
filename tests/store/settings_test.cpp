#include "core/base/files.h"
#include "tests/support/rig.h"
#include "tests/support/system.h"

#include <QSettings>

namespace callsheet::test {
namespace {

class SettingsOnDisk : public Rig {
public:
    void write(const QByteArray& content) const { ASSERT_TRUE(writePrivateFile(path, content)); }

    QString path = folder.filePath("settings.ini");
    const Rule rule{{"http://127.0.0.1:1/mcp", "Tools", "remove"}, Access::Risky, "Harbour"};
};

TEST_F(SettingsOnDisk, ThatCannotBeUnderstoodAskBeforeAnyChangeAndSayWhy) {
    const std::vector<std::pair<QByteArray, const char*>> files{
        {"", "holds no setting"},
        {QByteArray(64, '\0'), "not UTF-8"},
        {QByteArray("\xFF\xFE"
                    "a\0l\0l\0o\0w\0=\0r\0e\0a\0d\0",
                    22),
         "not UTF-8"},
        {"[General\nallow=read\n", "line 1"},
        {"[General]\nmodel=x\nallow read\n", "line 3"},
        {"[General]\nmodel=x\nallo", "line 3"},
        {"[General]\nallow=rea", "line 2"},
        {"[General]\nallow=\n", "line 2"},
        {"[General]\nalow=read\n", "line 2"},
        {"[Genral]\nallow=read\n", "line 2"},
        {"[window]\ntheme=dark\nallow=read\n", "line 3"},
        {"[General]\ninstructions=\"open\nallow=read\n", "line 2"},
        {"[General]\nproject=C:\\Work\\\nallow=read\n", "line 2"},
        {"[General]\nallow=read\nallow=all\n", "line 2"},
        {"<<<<<<< ours\n[General]\nallow=all\n", "line 1"}};
    for (const auto& [content, reason] : files) {
        QFile::remove(path);
        write(content);
        const Settings damaged(path);
        EXPECT_EQ(damaged.policy().allowed, Access::Read) << content.toStdString();
        EXPECT_THAT(damaged.problem(), testing::AllOf(Says(path), Says(reason))) << content.toStdString();
    }
}

TEST_F(SettingsOnDisk, ThatCannotBeOpenedDoTheSame) {
    SKIP_ON_WINDOWS("It needs a symbolic link.");
    ASSERT_TRUE(QFile::link(folder.filePath("unplugged/settings.ini"), path));
    const Settings damaged(path);
    EXPECT_EQ(damaged.policy().allowed, Access::Read);
    EXPECT_THAT(damaged.problem(), Says("cannot be opened"));
}

TEST_F(SettingsOnDisk, AsPeopleSaveThemMeanTheSame) {
    for (const QByteArray content : {"\xEF\xBB\xBF[General]\r\n\r\nallow=all\r\n", "[general]\nAllow = ALL  \n",
                                     "allow=\"all\"", "; mine\n# also mine\n[General]\n  allow=all ; for now\n\n\n"}) {
        QFile::remove(path);
        write(content);
        Settings saved(path);
        EXPECT_EQ(saved.problem(), "") << content.toStdString();
        EXPECT_EQ(saved.policy().allowed, Access::Risky) << content.toStdString();
        saved.set(setting::allow, "write");
        EXPECT_EQ(Settings(path).policy().allowed, Access::Write) << content.toStdString();
    }
}

TEST_F(SettingsOnDisk, ThatAReleaseWroteOpenWhole) {
    const QString instructions = QString("Use \"metres\"; allow=read\n灯光 C:\\Art\\\n").repeated(20'000);
    QByteArray everyByte(256, 0);
    std::iota(everyByte.begin(), everyByte.end(), 0);
    {
        QSettings released(path, QSettings::IniFormat);
        released.setValue("allow", "all");
        released.setValue("instructions", instructions);
        released.setValue(
            "always_allow",
            QStringList{R"({"access":"risky","tool":{"name":"unbound","server":"s","toolset":"t"}})",
                        R"({"access":"risky","binding":"b","tool":{"name":"n","server":"s","toolset":"t"}})"});
        released.setValue("tools_off", QStringList());
        released.setValue("window/geometry", everyByte);
    }
    const Settings saved(path);
    EXPECT_EQ(saved.problem(), "");
    EXPECT_EQ(saved.policy().allowed, Access::Risky);
    EXPECT_EQ(saved.get(setting::instructions), instructions);
    EXPECT_THAT(saved.policy().rules, testing::ElementsAre(Rule{{"s", "t", "n"}, Access::Risky, "b"}));
}

TEST_F(SettingsOnDisk, ThatAreDamagedStayAsTheyAreUntilAModeIsChosen) {
    Settings(path).saveRule(rule);
    const QByteArray content = readFile(path).value() + "max_rounds=7\nallow read\n";
    write(content);
    Settings damaged(path);
    EXPECT_THAT(damaged.policy().rules, testing::IsEmpty());
    damaged.set(setting::toolTimeout, 90);
    EXPECT_EQ(readFile(path).value(), content);

    damaged.set(setting::allow, "write");
    const Settings repaired(path);
    EXPECT_EQ(repaired.problem(), "");
    EXPECT_EQ(repaired.policy().allowed, Access::Write);
    EXPECT_EQ(repaired.get(setting::maxRounds), 7);
    EXPECT_EQ(repaired.get(setting::toolTimeout), 90);
    EXPECT_THAT(repaired.policy().rules, testing::ElementsAre(rule));
    EXPECT_EQ(readFile(path + ".damaged").value(), content);
}

TEST_F(SettingsOnDisk, KeepWhatEachProgramAddsToAList) {
    Settings one(path);
    Settings other(path);
    one.setListed(setting::toolsOff, "a", true);
    other.setListed(setting::toolsOff, "b", true);
    one.setListed(setting::toolsOff, "c", true);
    other.setListed(setting::toolsOff, "a", false);
    EXPECT_THAT(Settings(path).get(setting::toolsOff), testing::ElementsAre("b", "c"));
}

TEST_F(SettingsOnDisk, LeaveEachWindowItsModel) {
    Settings one(path);
    Settings(path).set(setting::model, "another");
    one.refresh();
    EXPECT_EQ(one.get(setting::model), setting::model.defaultValue);
    EXPECT_EQ(Settings(path).get(setting::model), "another");
}

TEST_F(SettingsOnDisk, TightenedElsewhereCountFromTheVeryNextCall) {
    open();
    editor.mishapFor = [this](const EditorCall& call) {
        if (call.tool == "add_to_scene_from_class")
            Settings(path).set(setting::allow, "read");
        return Mishap::None;
    };
    gemini.calls({{"add_to_scene_from_class", lightNamed("A")}, {"add_to_scene_from_class", lightNamed("B")}})
        .says("One.");
    user.answer(Decision::Deny);
    ask("Two lights");
    EXPECT_THAT(outcomes(), testing::ElementsAre(Outcome::Succeeded, Outcome::Denied));
}

TEST_F(SettingsOnDisk, ARuleRevokedElsewhereNoLongerCounts) {
    editor.answerWith("remove_from_scene", "true");
    connect();
    for (const Decision decision : {Decision::Always, Decision::Deny}) {
        user.answer(decision);
        finish(workspace->manualCalls().call("remove_from_scene", {{"actor", door()}}, user, {}));
        Settings other(path);
        for (const Rule& saved : other.policy().rules)
            other.revokeRule(saved);
    }
    EXPECT_EQ(user.asked.size(), 2);
    EXPECT_EQ(editor.count("remove_from_scene"), 1);
}

} // namespace
} // namespace callsheet::test
