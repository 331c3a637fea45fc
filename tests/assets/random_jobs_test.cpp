#include "tests/assets/assets_rig.h"
#include "tests/level/direct_level.h"
#include "tests/level/seeds.h"

namespace callsheet::test {
namespace {

/// Makes edits that are valid for the project as it is.
class AssetJobMaker {
public:
    /// Without `adds`, no edit adds a row or an asset.
    AssetJobMaker(const demo::World& world, unsigned seed, bool adds) : m_world(world), m_random(seed), m_adds(adds) {}

    int pick(int count) { return static_cast<int>(m_random() % count); }

    Json next() {
        const QString className = QStringList{"DataTable", "EnemyData", "Texture2D", "StaticMesh"}.at(pick(4));
        const QString package = anyOf(className);
        Json edit = {{"where", {{"name", package}}}};
        if (className == "DataTable")
            edit["rows"] = rowsFor(package);
        else if (className == "EnemyData")
            edit.update({{"set", one("mesh", "value", anyOf("StaticMesh"))},
                         {"compute", one("health", "formula", "health + 7")}});
        else
            edit["compute"] =
                className == "Texture2D" ? one("sRGB", "formula", "not sRGB") : one("nanite", "formula", "not nanite");
        const int kind = pick(4);
        // A revert leaves a copy whose whole content the editor does not show.
        const bool copies = m_adds && kind == 0 && (className == "DataTable" || className == "EnemyData");
        if (copies || kind > 1)
            edit["name"] = QString("Asset%1").arg(++m_serial);
        if (copies || kind == 2)
            edit[copies ? "copy_to" : "folder"] = QString("/Game/Place%1").arg(pick(3));
        return {{"edits", Json::array({edit})}};
    }

private:
    static Json one(const char* property, const char* key, const QString& text) {
        return Json::array({{{"property", property}, {key, text}}});
    }
    QString anyOf(const QString& className) {
        QStringList packages;
        for (const auto& [package, asset] : m_world.assets)
            if (asset.className == className && package.startsWith("/Game/"))
                packages += package;
        return packages[pick(static_cast<int>(packages.size()))];
    }
    Json rowsFor(const QString& table) {
        const std::vector<demo::TableRow>& rows = m_world.assets.at(table).table.rows;
        const QStringList names{"*", rows[pick(static_cast<int>(rows.size()))].name, QString("Row%1").arg(++m_serial)};
        Json set = one("damage", "value", QString::number(pick(90)));
        set += one("recoil.yaw", "value", QString::number(pick(9)))[0];
        set += one("icon", "value", anyOf("Texture2D"))[0];
        const Json compute = one("hP", "formula", "damage / 3 + i");
        return Json::array({{{"row", names[pick(m_adds ? 3 : 2)]}, {"set", set}, {"compute", compute}}});
    }

    const demo::World& m_world;
    std::mt19937 m_random;
    bool m_adds;
    int m_serial = 0;
};

class RandomAssetJobs : public AssetsRig {
public:
    static std::string differences(const Json& expected, const demo::World& world) {
        return Json::diff(expected, test::stateOfAssets(world)).dump().substr(0, 1000);
    }
};

TEST_P(RandomAssetJobs, RevertAndRedoToTheSameAssets) {
    constexpr int jobs = 7;
    // A redirector rightly blocks the way back.
    world().endings.moveLeavesRedirector = false;
    int firstTurn = 0;
    for (const unsigned seed : seedsOfRelease(6)) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        AssetJobMaker maker(world(), seed, true);
        std::vector<Json> states(1, stateOfAssets());
        QString story;
        for (int job = 0; job < jobs; ++job) {
            story += run("edit_assets", toBytes(maker.next())) + '\n';
            states.push_back(stateOfAssets());
        }
        const int kept = maker.pick(jobs);
        story += revert({.afterTurn = firstTurn + kept}).text;
        ASSERT_EQ(differences(states[kept], world()), "[]") << story.toStdString();
        story += redo().text;
        ASSERT_EQ(differences(states.back(), world()), "[]") << story.toStdString();
        story += revert({.afterTurn = firstTurn}).text;
        ASSERT_EQ(differences(states.front(), world()), "[]") << story.toStdString();
        firstTurn = workspace->chat().entries().back()->origin.turn;
    }
}

TEST_P(RandomAssetJobs, ARevertLeavesTheSameAssetsWhateverBefellTheEdits) {
    connect();
    for (const unsigned seed : seedsOfRelease(90)) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        DirectLevel level(workspace->toolbox().catalogue(), release(), seed);
        level.world.endings.moveLeavesRedirector = false;
        AssetJobMaker maker(level.world, seed, false);
        const Json first = test::stateOfAssets(level.world);
        QByteArray story;
        for (int job = 0; job < 4; ++job) {
            const Json arguments = maker.next();
            level.planMishap(45);
            story += toBytes(arguments) + '\n' + level.run("edit_assets", arguments).text + '\n';
        }
        level.planMishap(60);
        story += level.run("revert_changes", {{"after_turn", 0}}).text + '\n';
        level.fate = nullptr;
        story += level.run("revert_changes", {{"after_turn", 0}}).text;
        ASSERT_EQ(differences(first, level.world), "[]") << story.toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(EachEditor, RandomAssetJobs, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
