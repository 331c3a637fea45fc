#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "core/formula/values.h"
#include "tests/level/direct_level.h"
#include "tests/level/seeds.h"
#include "tests/materials/material_rig.h"

#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

/// A formula of one channel or of three. In a pattern, `$` is a formula of that width and `@` one of a single channel.
QString randomFormula(DirectLevel& level, int depth, bool isVector) {
    static const QStringList numbers{"Time",          "UV.x", "UV.y", "Speed", "Tint.g", "WorldPosition.z",
                                     "VertexColor.a", "0.37", "2",    "-1.3",  "1",      "Tint[2]"};
    static const QStringList vectors{"Tint", "WorldPosition", "(0.2, -0.7, 1.9)", "(UV.x, Time, 0.6)"};
    static const QStringList patterns{"($ + $)",
                                      "($ - $)",
                                      "($ * @)",
                                      "(@ * $)",
                                      "(1 - $)",
                                      "($ / (abs(@) + 0.5))",
                                      "(-$)",
                                      "($) ** 2",
                                      "($) ** 3",
                                      "($) ** 4",
                                      "(abs($) + 0.5) ** -2",
                                      "(abs($) + 0.1) ** 0.7",
                                      "($ % 0.731)",
                                      "($ % -1.117)",
                                      "($ // 0.613)",
                                      "min($, $)",
                                      "max($, @, $)",
                                      "clamp($, -0.5, 1.2)",
                                      "lerp($, $, @)",
                                      "lerp(t=0.3, a=$, b=$)",
                                      "floor($ + 0.013)",
                                      "round($ * 1.01, 1)",
                                      "sqrt(abs($) + 0.1)",
                                      "sin($)",
                                      "cos($)",
                                      "($ if @ > @ else $)",
                                      "($ if @ <= 0.41 else $)",
                                      "($ if 0.1 < @ < 1.7 and not @ >= 0.9 else $)",
                                      "($ if @ == 2 or @ != 1 else $)",
                                      "($ * (@ > 0.3))",
                                      "($ * (@ and @))",
                                      "($ + (@ or @))"};
    const auto any = [&](const QStringList& list) { return list[level.pick(static_cast<int>(list.size()))]; };
    if (depth == 0 || level.pick(6) == 0)
        return any(isVector ? vectors : numbers);
    QString formula;
    for (const QChar character : any(patterns))
        if (character == '$' || character == '@')
            formula += randomFormula(level, depth - 1, isVector && character == '$');
        else
            formula += character;
    return formula;
}

/// By the evaluator that filters and computed values use.
std::vector<double> valueOfFormula(const QString& text, const demo::ShaderInputs& point) {
    const Json names{{"Time", point.time},
                     {"Speed", 1.5},
                     {"UV.x", point.uv[0]},
                     {"UV.y", point.uv[1]},
                     {"Tint", {0.75, 0.25, -2}},
                     {"Tint.g", 0.25},
                     {"VertexColor.a", point.vertexColor[3]},
                     {"WorldPosition", {point.worldPosition.x, point.worldPosition.y, point.worldPosition.z}},
                     {"WorldPosition.z", point.worldPosition.z}};
    const formula::Scope scope{[&](const QString& name) { return Result<Json>(names.at(name.toStdString())); }};
    const Json value = formula::evaluate(formula::parse(text).value(), scope).value();
    return value.is_array() ? value.get<std::vector<double>>() : std::vector{value.get<double>()};
}

Json randomMaterialEdit(DirectLevel& level, int number) {
    static const QStringList outputs{"base_color", "roughness", "metallic",    "emissive",
                                     "specular",   "opacity",   "opacity_mask"};
    static const QStringList formulas{"None",
                                      "Shine * Extra",
                                      "sample(Albedo, UV * Extra).r + Albedo.g",
                                      "Fresnel(Extra)",
                                      "Custom_0 * Extra",
                                      "lerp(BaseTint.r, BaseTint.a, Extra)",
                                      "sample(T_Rock_Mask).gb.x * Extra"};
    const QString extra = QString("Extra%1").arg(level.pick(2));
    NamedTexts chosen{{"roughness", "existing() * " + extra}};
    for (const QString& output : outputs)
        if (output != "roughness" && level.pick(3) == 0)
            chosen.emplace_back(
                output, QString(formulas[level.pick(static_cast<int>(formulas.size()))]).replace("Extra", extra));
    return materialArguments(MaterialRig::rock, chosen,
                             {{extra, QString::number(number + 2)},
                              {"Albedo", level.pick(2) == 0 ? "T_Rock" : "T_Rock_N"},
                              {"Base Tint", level.pick(2) == 0 ? "#ff8800" : "(0.5, 0.25, 1)"}},
                             {{"twoSided", level.pick(2) == 0 ? "true" : "false"}});
}

class RandomMaterials : public LevelRig {
public:
    void eachSeed(int standard, const std::function<void(DirectLevel&)>& check) {
        connect();
        for (const unsigned seed : seedsOfRelease(standard)) {
            if (HasFailure())
                break;
            SCOPED_TRACE("seed " + std::to_string(seed));
            DirectLevel level(workspace->toolbox().catalogue(), release(), seed);
            makeMessyMaterial(level.world, MaterialRig::rock);
            check(level);
        }
    }
    static Json stateOfRock(const DirectLevel& level) { return demo::stateOfMaterial(level.world, MaterialRig::rock); }
    const Json everything = {{"after_turn", 0}};
};

TEST_P(RandomMaterials, AGraphEvaluatesToItsFormulasValueAndSoDoesTheFormulaThatIsReadFromIt) {
    const NamedTexts parameters{{"Speed", "1.5"}, {"Tint", "(0.75, 0.25, -2)"}};
    const demo::ShaderInputs point{
        .time = 1.37, .uv = {0.29, 0.83}, .worldPosition = {1.1, -0.9, 2.3}, .vertexColor = {1, 1, 1, 0.57}};
    eachSeed(240, [&](DirectLevel& level) {
        QString formula = randomFormula(level, 3, level.pick(2) == 0);
        const std::vector<double> expected = valueOfFormula(formula, point);
        for (const QString material : {"/Game/M_First", "/Game/M_Again"}) {
            SCOPED_TRACE(formula.toStdString());
            const ToolReply reply =
                level.run("edit_material", materialArguments(material, {{"emissive", formula}}, parameters));
            ASSERT_EQ(reply.outcome, Outcome::Succeeded) << reply.text.toStdString();
            const demo::ShaderValue value = demo::evaluateOutput(level.world, material, "MP_EmissiveColor", point);
            ASSERT_EQ(value.size(), expected.size());
            for (size_t channel = 0; channel < value.size(); ++channel)
                EXPECT_NEAR(value[channel], expected[channel], 1e-3 * std::max(1.0, std::abs(expected[channel])));
            formula = textAt(json(level.run("read_asset", {{"asset", material}}).text)["outputs"][0], "formula");
        }
    });
}

TEST_P(RandomMaterials, ARevertLeavesTheSameOutputsWhateverBefellTheEdits) {
    eachSeed(90, [&](DirectLevel& level) {
        const Json before = stateOfRock(level);
        QByteArray story;
        for (int number = 0, edits = 1 + level.pick(3); number < edits; ++number) {
            const Json arguments = randomMaterialEdit(level, number);
            level.planMishap(160);
            story += toBytes(arguments) + '\n' + level.run("edit_material", arguments).text + '\n';
        }
        level.planMishap(160);
        story += level.run("revert_changes", everything).text + '\n';
        level.fate = nullptr;
        story += level.run("revert_changes", everything).text;
        EXPECT_EQ(Json::diff(before, stateOfRock(level)).dump().substr(0, 1000), "[]") << story.toStdString();
    });
}

TEST_P(RandomMaterials, ARedoBringsBackTheSameOutputsWithoutNewNodes) {
    eachSeed(30, [&](DirectLevel& level) {
        for (int number = 0; number < 2; ++number) {
            const ToolReply reply = level.run("edit_material", randomMaterialEdit(level, number));
            ASSERT_EQ(reply.outcome, Outcome::Succeeded) << reply.text.toStdString();
        }
        const Json written = stateOfRock(level);
        const size_t nodes = level.world.assets.at(MaterialRig::rock).graph.nodes.size();
        const ToolReply reverted = level.run("revert_changes", everything);
        EXPECT_EQ(reverted.outcome, Outcome::Succeeded) << reverted.text.toStdString();
        const ToolReply redone = level.run("revert_changes", {{"redo", true}});
        EXPECT_EQ(Json::diff(written, stateOfRock(level)).dump().substr(0, 1000), "[]") << redone.text.toStdString();
        EXPECT_EQ(level.world.assets.at(MaterialRig::rock).graph.nodes.size(), nodes);
    });
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RandomMaterials, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
