#include "tests/assets/assets_rig.h"
#include "tests/level/seeds.h"

#include <random>

namespace callsheet::test {
namespace {

/// Makes edits that are valid for the project as it is.
class RandomAssetJobs : public AssetsRig {
public:
    size_t below(size_t count) { return random() % count; }
    QString anyOf(const QString& className) {
        QStringList packages;
        for (const auto& [package, asset] : world().assets)
            if (asset.className == className && package.startsWith("/Game/"))
                packages += package;
        return packages[static_cast<qsizetype>(below(packages.size()))];
    }
    Json rowsFor(const QString& table) {
        const std::vector<demo::TableRow>& rows = world().assets.at(table).table.rows;
        const QStringList names{"*", rows[below(rows.size())].name, QString("Row%1").arg(++serial)};
        const Json set = {{"recoil.yaw", below(9)}, {"icon", anyOf("Texture2D")}, {"damage", below(90)}};
        const Json row = {
            {"row", names[static_cast<qsizetype>(below(3))]}, {"set", set}, {"compute", {{"hP", "damage / 3 + i"}}}};
        return Json::array({row});
    }
    Json nextEdit() {
        const QString className = QStringList{"DataTable", "EnemyData", "Texture2D", "StaticMesh"}[random() % 4];
        const QString package = anyOf(className);
        Json edit = {{"where", package}};
        if (className == "DataTable")
            edit["rows"] = rowsFor(package);
        else if (className == "EnemyData")
            edit.update({{"set", {{"mesh", anyOf("StaticMesh")}}}, {"compute", {{"health", "health + 7"}}}});
        else if (className == "Texture2D")
            edit["compute"] = {{"sRGB", "not sRGB"}};
        else
            edit["compute"] = {{"nanite", "not nanite"}};
        const size_t kind = below(4);
        // A revert leaves a copy whose whole content the editor does not show.
        const bool copies = kind == 0 && (className == "DataTable" || className == "EnemyData");
        if (copies || kind > 1)
            edit["name"] = QString("Asset%1").arg(++serial);
        if (copies || kind == 2)
            edit[copies ? "copy_to" : "folder"] = QString("/Game/Place%1").arg(below(3));
        return edit;
    }

    std::mt19937 random;
    int serial = 0;
};

TEST_P(RandomAssetJobs, RevertAndRedoToTheSameAssets) {
    constexpr int jobs = 7;
    world().endings.moveLeavesRedirector = false;
    int turn = 0;
    for (const unsigned seed : seedsOfRelease(6)) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        random.seed(seed);
        const int firstTurn = turn;
        std::vector<Json> states(1, stateOfAssets());
        for (int job = 0; job < jobs; ++job) {
            change(toBytes(nextEdit()));
            states.push_back(stateOfAssets());
        }
        const auto kept = static_cast<int>(below(jobs));
        RevertResult result = revert({.afterTurn = firstTurn + kept});
        ASSERT_EQ(Json::diff(states[kept], stateOfAssets()), Json::array()) << result.text.toStdString();
        result = redo();
        ASSERT_EQ(Json::diff(states.back(), stateOfAssets()), Json::array()) << result.text.toStdString();
        result = revert({.afterTurn = firstTurn});
        ASSERT_EQ(Json::diff(states.front(), stateOfAssets()), Json::array()) << result.text.toStdString();
        turn = workspace->chat().entries().back()->origin.turn;
    }
}

INSTANTIATE_TEST_SUITE_P(EachEditor, RandomAssetJobs, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
