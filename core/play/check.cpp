#include "core/play/check.h"

#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "core/formula/values.h"

namespace callsheet::play {
namespace {

using formula::Expression;
using Roots = std::map<QString, Subject>;

Result<Json> countInText(const std::vector<Json>& arguments) {
    if (!arguments[0].is_string() || textOf(arguments[1]).isEmpty())
        return fail("`count` takes a label in quotes, as in count('Coin_*'), or is written printed.count('Coin!').");
    return Json(textOf(arguments[0]).count(textOf(arguments[1]), Qt::CaseInsensitive));
}

formula::Functions checkFunctions() {
    formula::Functions functions = formula::standardFunctions();
    functions["count"] = {{"text", "part"}, 2, countInText};
    return functions;
}

/// Turns each call of `actor` or `count` into a name, so that the evaluator asks for the whole dotted name at once.
Result<> nameSubjects(Expression& expression, Roots& roots) {
    const bool isCall = expression.kind == Expression::Kind::Call;
    const QString function = isCall ? expression.operands[0].text : QString();
    if (isCall && expression.operands[0].kind == Expression::Kind::Name &&
        (function == "actor" || function == "count")) {
        const Expression& last = expression.operands.back();
        const QString label = textOf((last.kind == Expression::Kind::NamedArgument ? last.operands[0] : last).constant);
        if (expression.operands.size() != 2 || label.trimmed().isEmpty())
            return fail(
                expression.at.error(QString("`%1` takes one label in quotes, as in %1('Door').").arg(function)));
        const QString name = QString("%1('%2')").arg(function, label);
        roots[name] = {function == "actor" ? Subject::Kind::Actor : Subject::Kind::Count, label};
        expression = Expression{.kind = Expression::Kind::Name, .at = expression.at, .text = name};
        return {};
    }
    if (isCall && !checkFunctions().contains(function))
        return fail(expression.at.error(QString("There is no function `%1`. There are: actor, %2.")
                                            .arg(function, checkFunctions().keys().join(", "))));
    for (Expression& operand : expression.operands)
        if (auto named = nameSubjects(operand, roots); !named)
            return named;
    return {};
}

Result<Subject> subjectNamed(const QString& name, const Roots& roots) {
    for (const auto& [root, subject] : roots) {
        const bool hasFields = subject.kind == Subject::Kind::Actor || subject.kind == Subject::Kind::Player;
        if (name == root || (hasFields && name.startsWith(root + '.')))
            return Subject{subject.kind, subject.label, name.mid(root.size() + 1)};
    }
    return fail(QString("There is no name `%1`. A check has count('Coin_*'), actor('Door').field, player.field and "
                        "printed.")
                    .arg(name));
}

} // namespace

Result<Check> Check::parse(const QString& source) {
    auto parsed = formula::parse(source);
    if (!parsed)
        return fail(parsed.error());
    Roots roots{{"printed", {Subject::Kind::Printed}}, {"player", {Subject::Kind::Player}}};
    if (const auto named = nameSubjects(*parsed, roots); !named)
        return fail(named.error());
    Check check;
    check.m_expression = std::move(*parsed);
    for (const QString& name : formula::namesIn(check.m_expression)) {
        const auto subject = subjectNamed(name, roots);
        if (!subject)
            return fail(subject.error());
        check.m_subjects[name] = *subject;
    }
    if (check.m_subjects.empty())
        return fail("It does not look at the game. Use count('Coin_*'), actor('Door').field, player.field or printed.");
    return check;
}

Result<bool> Check::holds(const Answers& answers) const {
    const formula::Scope scope{[&](const QString& name) { return answers.at(name); }, checkFunctions()};
    return formula::evaluate(m_expression, scope).map(formula::isTrue);
}

} // namespace callsheet::play
