// What a query among very many assets costs Callsheet, without the simulated editor's own search.
#include "tests/assets/assets_rig.h"
#include "tests/bench/figures.h"

namespace callsheet::test {
namespace {

using Assets = AssetsRig;

TEST_P(Assets, QueryingALargeProject) {
    constexpr int assets = 150'000;
    constexpr std::array kinds{std::pair("StaticMesh", "SM"), std::pair("Texture2D", "T"), std::pair("Material", "M")};
    for (int index = 0; index < assets; ++index) {
        const auto& [className, prefix] = kinds.at(index % kinds.size());
        const QString word = index % 10 == 0 ? "Rock" : "Prop";
        world().assets
            [QString("/Game/Pack%1/Set%2/%3_%4_%5").arg(index % 40).arg(index % 50).arg(prefix, word).arg(index)] = {
            .className = className};
    }
    connect();
    for (const auto& [where, found] : {std::pair(R"({"name": "SM_Rock_149970"})", "match: 1\n"),
                                       std::pair(R"({"name": "*_Rock_*"})", "match: 15000,"),
                                       std::pair(R"({"class": "StaticMesh"})", "match: 50006,")}) {
        const QByteArray arguments = R"({"where": )" + QByteArray(where) + '}';
        Samples seconds;
        for (int count = 0; count < 3; ++count) {
            const auto inEditor = editor.timeInTools;
            const Instant started = instant();
            EXPECT_THAT(query(arguments), Says(found));
            seconds.push_back(millisecondsFrom(started + (editor.timeInTools - inEditor)) / 1000);
        }
        printFigure(QString("Finding %1 among %2 assets, %3").arg(where).arg(assets).arg(world().engineVersion()),
                    QString::asprintf("%.2f s (target 1)", median(seconds)), median(seconds) <= 1);
    }
}

INSTANTIATE_TEST_SUITE_P(EachDialect, Assets, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
