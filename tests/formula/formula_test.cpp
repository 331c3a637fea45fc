#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "core/formula/values.h"

#include <QRandomGenerator>
#include <gmock/gmock.h>

namespace callsheet::test {
namespace {

/// The result as JSON text, or the error.
std::string resultOf(const QString& source) {
    const Json known = {{"i", 4},
                        {"label", "Lamp_04"},
                        {"radius", 0.3F},
                        {"tags", {"Lit", "Old"}},
                        {"location", {{"x", 1}, {"y", 2}, {"z", 3}}},
                        {"tint", {{"r", 1}, {"g", 0.5}, {"b", 0}, {"a", 1}}}};
    const formula::Scope scope{[&](const QString& name) { return formula::memberOf(known, name); }};
    const auto result = formula::parse(source).and_then([&](const auto& parsed) { return evaluate(parsed, scope); });
    return (result ? toText(*result) : result.error().message).toStdString();
}

TEST(Formula, GivesWhatPythonGives) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"1 + 2 * 3 - 4 / 8", "6.5"},
        {"-2 ** 2", "-4"},
        {"2 ** -1", "0.5"},
        {"2 ** 3 ** 2", "512"},
        {"[-7 // 2, -7 % 3, 7 % -3, 7.5 // 2]", "[-4,2,-2,3]"},
        {"1 < i <= 4 != 5", "true"},
        {"3 < 2 < missing", "false"},
        {"not i == 4 or 0", "0"},
        {"i or missing", "4"},
        {"'' and missing", R"("")"},
        {"'a' if i % 2 else 'b' if i else missing", R"("b")"},
        {"['Lit' in tags, 'New' not in tags, 'mp_' in label]", "[true,true,true]"},
        {"[tags[-1], label[0], len(tags), location.z]", R"(["Old","L",2,3])"},
        {"[round(2.5), round(3.5), round(1234, -2), round(1.26, ndigits=1), floor(-0.5)]", "[2,4,1200,1.3,-1]"},
        {"[min(3, 1, 2), max([3, 9]), abs(-2), sqrt(16), sin(0), cos(0)]", "[1,9,2,4,0,1]"},
        {"f'{label}-{i:03} {{{i / 3:.2f}}} {i > 1}'", R"("Lamp_04-004 {1.33} True")"},
        {R"('it\'s' + "\n" # a comment)", R"("it's\n")"},
        {"[(1,), (1), (), 1e3, .5, None]", "[[1],1,[],1000,0.5,null]"}};
    for (const auto& [source, result] : cases)
        EXPECT_EQ(resultOf(source), result) << source;
}

TEST(Formula, WorksOnVectorsColoursAndTheEditorsValues) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"lerp((1, 0, 0), (0, 0, 1), 0.25)", "[0.75,0,0.25]"},
        {"location * 2 + (1, 1, 1)", R"({"x":3,"y":5,"z":7})"},
        {"tint / 2", R"({"a":1,"b":0,"g":0.25,"r":0.5})"},
        {"lerp((0, 0, 0), tint, 0.5)", R"({"a":1,"b":0,"g":0.25,"r":0.5})"},
        {"clamp(high=3, x=i, low=0)", "3"},
        {"[max(location), location[1], tint == (1, 0.5, 0)]", "[3,2,true]"},
        {"[radius == 0.3, radius > 0.3, radius >= 0.3]", "[true,false,true]"},
        {"[label == 'LAMP_04', label.startswith('lamp'), LOCATION.X]", "[true,true,1]"}};
    for (const auto& [source, result] : cases)
        EXPECT_EQ(resultOf(source), result) << source;
}

TEST(Formula, AMistakeIsNamedWithItsLineAndColumn) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"1 +\n  * 2", "Line 2, column 3: Expected a value"},
        {"i = 4", "column 3: Expected an operator or the end, but found `=`. Write `==`"},
        {"i > 1 && i < 5", "column 7: `&` is not part of a formula. Write `and`"},
        {"(1, 2", "Expected `)`"},
        {"'open", "no closing quote"},
        {"f'{i'", "no partner"},
        {"1 / (i - 4)", "column 3: Division by zero"},
        {"10 ** 400", "not a finite number"},
        {"sqrt(-1)", "not a finite number"},
        {"label * 2", R"(the text "Lamp_04" is not a number)"},
        {"i != '4'", "cannot be compared"},
        {"tint != '#fff'", "cannot be compared"},
        {"location + (1, 2)", "different numbers of parts"},
        {"tags[2]", "no element 2"},
        {"location.w", "It has: x, y, z"},
        {"clamp(1, 2)", "Call it as clamp(x, low, high)"},
        {"clamp(1, 2, x=3)", "Call it as"},
        {"__import__('os')", "no function `__import__`"}};
    for (const auto& [source, cause] : cases)
        EXPECT_THAT(resultOf(source), testing::HasSubstr(cause)) << source;
}

TEST(Formula, RefusesWhatIsTooLongOrTooDeepButTakesALongSum) {
    EXPECT_EQ(resultOf(QString("1+").repeated(30'000) + '1'), "30001");
    EXPECT_EQ(resultOf(QString("(").repeated(64) + '1' + QString(")").repeated(64)), "1");
    EXPECT_THAT(resultOf(QString("(").repeated(20) + 'i' + QString("[0][0][0][0])").repeated(20)),
                testing::HasSubstr("64 deep"));
    EXPECT_THAT(resultOf(QString("1+").repeated(33'000) + '1'), testing::HasSubstr("64 KB"));
    for (const char* opening : {"(", "[", "-", "not ", "2**", "abs(", "1 if 0 else ", "i.", "i["})
        EXPECT_THAT(resultOf(QString(opening).repeated(5000) + 'i'), testing::HasSubstr("more than 64 deep"))
            << opening;
}

TEST(Formula, AnyRunOfTokensGivesAValueOrAPlacedError) {
    const QStringList pieces =
        QString(
            "1 0 2.5 i tags tint location 'a' f'{i}' None ( ) [ ] , . x + - * / // % ** < == = in not and or if else "
            "min( lerp( round( len(")
            .split(' ');
    QRandomGenerator random(7);
    int values = 0;
    for (int round = 0; round < 20'000; ++round) {
        QString source;
        for (int count = random.bounded(1, 8); count > 0; --count)
            source += pieces[random.bounded(static_cast<int>(pieces.size()))] + ' ';
        const std::string result = resultOf(source);
        const bool isValue = Json::accept(result);
        ASSERT_TRUE(isValue || result.starts_with("Line 1, column ")) << source.toStdString();
        values += isValue ? 1 : 0;
    }
    EXPECT_GT(values, 500);
}

} // namespace
} // namespace callsheet::test
