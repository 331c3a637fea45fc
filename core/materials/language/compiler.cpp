#include "core/materials/language/compiler.h"

#include "core/base/text.h"
#include "core/level/values/typed_values.h"
#include "core/materials/language/operations.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>
#include <numbers>
#include <span>

namespace callsheet::materials {
namespace {

using formula::Expression;
using Kind = Expression::Kind;
using Arguments = std::span<const Expression>;

constexpr size_t mostTerms = 600;

/// A bare name or a quoted text; empty for anything else.
QString wordIn(const Expression& expression) {
    return expression.kind == Kind::Name ? expression.text : textOf(expression.constant);
}

/// Without the module that Python would need in front.
QString functionOf(const Expression& call) {
    static const QRegularExpression module(R"(\A(math|np)\.)");
    return call.operands[0].dottedName().remove(module);
}

bool makesVector(const QString& function) {
    static const QRegularExpression names(R"(\A((float|vec|vector)[234]?|(linear)?color)\z)");
    return folded(function).contains(names);
}

bool isOwnFunction(const QString& function) {
    static const QStringList names{"sample", "existing", "parameter", "length", "radians",
                                   "exp",    "pow",      "pi",        "math",   "np"};
    return names.contains(function.toLower()) || makesVector(function);
}

/// The texture that a call of `sample` is given, by position or by name. Null if there is none.
const Expression* textureIn(Arguments arguments) {
    const auto found = std::ranges::find_if(arguments, [](const Expression& argument) {
        return argument.kind != Kind::NamedArgument || folded(argument.text) == "texture";
    });
    return found == arguments.end() ? nullptr : &*found;
}

const Expression& withoutName(const Expression& argument) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the parsed formula outlives every use.
    return argument.kind == Kind::NamedArgument ? argument.operands[0] : argument;
}

class Compiler {
public:
    Compiler(const Vocabulary& vocabulary, Terms& terms, TermPtr existing)
        : m_vocabulary(vocabulary), m_terms(terms), m_do(terms), m_existing(existing), m_termsBefore(terms.size()) {}

    Result<CompiledFormula> compile(const formula::Statements& lines);

private:
    TermPtr termOf(const Expression& expression);
    TermPtr termByKind(const Expression& expression);
    TermPtr ofConstant(const Json& constant);
    TermPtr ofName(const QString& name);
    TermPtr ofParameter(const Parameter& parameter);
    TermPtr ofMember(TermPtr whole, const QString& name);
    TermPtr ofChain(const Expression& chain);
    TermPtr ofCall(const Expression& call);
    TermPtr ofOwnFunction(const QString& function, Arguments arguments);
    TermPtr ofSample(Arguments arguments);
    /// `skipped` is an argument that the caller has dealt with.
    TermPtr ofNode(const NodeClass& type, Arguments arguments, Json values, std::vector<TermPtr> inputs = {},
                   const Expression* skipped = nullptr);
    Json propertyValue(const NodeClass& type, const QString& property, const Expression& given);
    Json assetNamed(const QString& name);
    TermPtr choose(const Expression& condition, TermPtr yes, TermPtr no);
    /// The parameter that a bare name or a call of `Parameter` means. Null if there is none.
    [[nodiscard]] const Parameter* parameterIn(const Expression& expression) const;
    TermPtr refuseName(const QString& name);
    std::vector<TermPtr> termsOf(Arguments arguments);

    const Vocabulary& m_vocabulary;
    Terms& m_terms;
    Operations m_do;
    TermPtr m_existing;
    size_t m_termsBefore;
    QHash<QString, TermPtr> m_locals;
    CompiledFormula m_compiled;
    std::optional<Error> m_error;
};

TermPtr Compiler::termOf(const Expression& expression) {
    if (m_error)
        return m_do.number(0);
    const TermPtr term = termByKind(expression);
    if (m_terms.size() > m_termsBefore + mostTerms)
        m_do.refuse(QString("A formula may have at most %1 parts.").arg(mostTerms));
    if (!m_error && !m_do.mistake().isEmpty())
        m_error = expression.at.error(m_do.mistake());
    const TermPtr node = term->form == Term::Form::Mask && expression.kind == Kind::Call ? term->inputs[0] : term;
    if (!m_compiled.positions.contains(node))
        m_compiled.positions[node] = expression.at;
    return term;
}

std::vector<TermPtr> Compiler::termsOf(Arguments arguments) {
    std::vector<TermPtr> terms;
    for (const Expression& argument : arguments)
        terms.push_back(termOf(argument));
    return terms;
}

TermPtr Compiler::termByKind(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case Kind::Constant:
        return ofConstant(expression.constant);
    case Kind::Name:
        return ofName(expression.text);
    case Kind::List:
        return m_do.vectorOf(termsOf(operands));
    case Kind::Unary:
        if (expression.text == "not")
            return choose(expression, m_do.number(1), m_do.number(0));
        return m_do.arithmetic(termOf(operands[0]), "*", m_do.number(expression.text == "-" ? -1 : 1));
    case Kind::Arithmetic:
    case Kind::Logic:
        return ofChain(expression);
    case Kind::Comparison:
        return choose(expression, m_do.number(1), m_do.number(0));
    case Kind::Conditional: {
        const TermPtr yes = termOf(operands[0]);
        return choose(operands[1], yes, termOf(operands[2]));
    }
    case Kind::Member:
        return expression.dottedName() == "math.pi" ? ofName("pi") : ofMember(termOf(operands[0]), expression.text);
    case Kind::Index:
        if (const Json& index = operands[1].constant; index.is_number_integer() && index >= 0 && index < 4)
            return m_do.swizzle(termOf(operands[0]), QString("rgba").mid(integerOf(index), 1));
        if (operands[1].constant.is_string())
            return m_terms.output(termOf(operands[0]), textOf(operands[1].constant));
        return m_do.refuse("An index is a channel from 0 to 3, or an output's name in quotes.");
    case Kind::Call:
        return ofCall(expression);
    default:
        return m_do.refuse("A material works on numbers and colours, and this is neither.");
    }
}

TermPtr Compiler::ofConstant(const Json& constant) {
    if (!constant.is_string())
        return m_do.constant(constant);
    Json colour = level::linearColourOf(textOf(constant));
    return colour.is_null() ? m_do.refuse("A colour is written as \"#rrggbb\" or \"#rrggbbaa\".")
                            : m_do.constant(colour);
}

TermPtr Compiler::ofChain(const Expression& chain) {
    TermPtr whole = termOf(chain.operands[0]);
    for (qsizetype index = 0; index < chain.operators.size() && !m_error; ++index) {
        const QString& symbol = chain.operators[index];
        const TermPtr next = termOf(chain.operands[index + 1]);
        if (chain.kind == Kind::Arithmetic)
            whole = m_do.arithmetic(whole, symbol, next);
        else
            whole = m_do.choose(whole, symbol == "and" ? "!=" : "==", m_do.number(0), next, whole);
    }
    return whole;
}

const Parameter* Compiler::parameterIn(const Expression& expression) const {
    if (expression.kind == Kind::Call && folded(functionOf(expression)) == "parameter" &&
        expression.operands.size() == 2)
        return m_vocabulary.parameterNamed(wordIn(expression.operands[1]));
    return m_locals.contains(wordIn(expression)) ? nullptr : m_vocabulary.parameterNamed(wordIn(expression));
}

TermPtr Compiler::choose(const Expression& condition, TermPtr yes, TermPtr no) {
    const std::vector<Expression>& operands = condition.operands;
    if (const Parameter* parameter = parameterIn(condition); parameter != nullptr && parameter->value.is_boolean())
        return m_do.node(*parameter->type, {yes, no}, {{"parameterName", parameter->name}});
    if (condition.kind == Kind::Unary && condition.text == "not")
        return choose(operands[0], no, yes);
    if (condition.kind != Kind::Logic && condition.kind != Kind::Comparison)
        return m_do.choose(termOf(condition), "!=", m_do.number(0), yes, no);
    const std::vector<TermPtr> sides = condition.kind == Kind::Comparison ? termsOf(operands) : std::vector<TermPtr>();
    TermPtr rest = sides.empty() ? choose(operands.back(), yes, no) : yes;
    for (qsizetype index = condition.operators.size() - 1; index >= 0 && !m_error; --index) {
        const QString& symbol = condition.operators[index];
        if (!sides.empty())
            rest = m_do.choose(sides[index], symbol, sides[index + 1], rest, no);
        else
            rest = symbol == "and" ? choose(operands[index], rest, no) : choose(operands[index], yes, rest);
    }
    return rest;
}

TermPtr Compiler::refuseName(const QString& name) {
    QStringList known = NodeClass::knownNames() + m_vocabulary.nearClasses + m_locals.keys() << "sample" << "existing";
    for (const Parameter& parameter : m_vocabulary.parameters)
        known += parameter.name;
    known.removeAll(QString());
    const QStringList nearest = nearestNames(name, known);
    return m_do.refuse(QString("%1 is no parameter and no kind of node.%2 A new parameter goes in `parameters`, and a "
                               "texture in sample().")
                           .arg(name, nearest.isEmpty() ? "" : " Nearest: " + nearest.join(", ") + '.'));
}

TermPtr Compiler::ofParameter(const Parameter& parameter) {
    if (parameter.value.is_boolean())
        return m_do.refuse(QString("%1 is a switch. Write `a if %1 else b`.").arg(parameter.name));
    return m_do.node(*parameter.type, {}, {{"parameterName", parameter.name}});
}

TermPtr Compiler::ofName(const QString& name) {
    if (const TermPtr local = m_locals.value(name))
        return local;
    if (const Parameter* parameter = m_vocabulary.parameterNamed(name))
        return ofParameter(*parameter);
    if (const TermPtr node = m_vocabulary.nodes.value(name))
        return node;
    if (folded(name) == "pi")
        return m_do.number(std::numbers::pi);
    const NodeClass* type = m_vocabulary.classNamed(name);
    return type != nullptr ? ofNode(*type, {}, {}) : refuseName(name);
}

TermPtr Compiler::ofMember(TermPtr whole, const QString& name) {
    static const QRegularExpression swizzle(R"(\A([rgba]{1,4}|[xyzw]{1,4}|[uv]{1,2})\z)");
    QString channels = name.toLower();
    if (channels.contains(swizzle)) {
        for (QChar& channel : channels)
            channel = QString("rgbargbarg").at(QString("rgbaxyzwuv").indexOf(channel));
        return m_do.swizzle(whole, channels);
    }
    if (whole->form == Term::Form::Named || (whole->form == Term::Form::Node && whole->type->width.is_null()))
        return m_terms.output(whole, name);
    return m_do.refuse(QString("%1 is no mask. A mask is such as .r, .rg, .rgb or .xy.").arg(name));
}

Json Compiler::assetNamed(const QString& name) {
    const Result<QString> path = m_vocabulary.assets.value(name, fail("This needs an asset's name or path."));
    if (!path)
        m_do.refuse(path.error().message);
    return unreal::referenceTo(path.value_or(QString()));
}

Json Compiler::propertyValue(const NodeClass& type, const QString& property, const Expression& given) {
    const Json& usual = member(type.usual, property.toStdString());
    const Json& schema = member(type.schemas, property.toStdString());
    if (m_vocabulary.assets.contains(wordIn(given)) && holdsAsset(type, property))
        return assetNamed(wordIn(given));
    if (usual.is_string() && schema.contains("enum")) {
        QString choice = choiceMeantBy(wordIn(given), schema);
        if (choice.isEmpty())
            m_do.refuse(QString("%1 is one of %2.").arg(property, textsOf(schema["enum"]).join(", ")));
        return choice;
    }
    if (usual.is_string() && !wordIn(given).isEmpty())
        return wordIn(given);
    Numbers numbers = termOf(given)->numbers;
    const size_t most = numbersIn(usual).size();
    if (numbers.empty() || numbers.size() > most) {
        m_do.refuse(QString("%1 of %2 is a fixed setting, such as %3. To vary it, work on the node's inputs or result.")
                        .arg(property, type.kind, toText(usual)));
        return {};
    }
    if (!usual.is_object())
        return usual.is_boolean() ? Json(numbers[0] != 0) : Json(numbers[0]);
    Json whole = usual;
    for (size_t index = 0; index < numbers.size(); ++index)
        whole[std::string(1, (usual.contains("r") ? "rgba" : "xyzw")[index])] = numbers[index];
    return whole;
}

TermPtr Compiler::ofNode(const NodeClass& type, Arguments arguments, Json values, std::vector<TermPtr> inputs,
                         const Expression* skipped) {
    if (NodeClass::isNamedOnly(type.kind))
        return m_do.refuse(QString("A formula cannot make a %1 node. Add it with the editor's own tools, and then use "
                                   "its name, such as %1_0.")
                               .arg(type.kind));
    if (!type.parameter.isEmpty() && values.empty())
        return m_do.refuse("A parameter goes in `parameters`, and a formula then uses its name.");
    inputs.resize(type.pins.size());
    int position = 0;
    for (const Expression& argument : arguments) {
        if (&argument == skipped)
            continue;
        const bool isNamed = argument.kind == Kind::NamedArgument;
        const Expression& given = withoutName(argument);
        const int pin = isNamed ? type.pinNamed(argument.text) : position++;
        const QString property = isNamed ? type.propertyNamed(argument.text) : QString();
        if (pin >= 0 && pin < std::ssize(inputs) && inputs[pin] != nullptr)
            return m_do.refuse(QString("%1 is given one input twice.").arg(type.kind));
        if (pin >= 0 && pin < std::ssize(inputs))
            inputs[pin] = given.kind == Kind::Constant && given.constant.is_null() ? nullptr : termOf(given);
        else if (!property.isEmpty())
            values[property.toStdString()] = propertyValue(type, property, given);
        else
            return m_do.refuse(QString("%1 takes only: %2.").arg(type.kind, argumentsOf(type)));
    }
    return m_do.node(type, inputs, values);
}

TermPtr Compiler::ofSample(Arguments arguments) {
    const Expression* texture = textureIn(arguments);
    if (texture == nullptr)
        return m_do.refuse("sample() needs a texture.");
    const Expression& given = withoutName(*texture);
    const Parameter* parameter = parameterIn(given);
    const NodeClass* plain = m_vocabulary.classNamed("TextureSample");
    if (parameter != nullptr && parameter->type->parameter == "texture")
        return ofNode(*parameter->type, arguments, {{"parameterName", parameter->name}}, {}, texture);
    if (parameter != nullptr && parameter->type->parameter != "texture object")
        return m_do.refuse(QString("%1 is a %2, and no texture.").arg(parameter->name, parameter->type->parameter));
    if (parameter == nullptr && m_vocabulary.assets.contains(wordIn(given)) &&
        !m_vocabulary.nodes.contains(wordIn(given)))
        return ofNode(*plain, arguments, {{"texture", assetNamed(wordIn(given))}}, {}, texture);
    return ofNode(*plain, arguments, {}, {nullptr, termOf(given)}, texture);
}

TermPtr Compiler::ofOwnFunction(const QString& function, Arguments arguments) {
    if (function == "sample")
        return ofSample(arguments);
    if (function == "existing" && arguments.empty())
        return m_existing != nullptr ? m_existing
                                     : m_do.refuse("Nothing is wired to this output, so existing() has no value. Write "
                                                   "the whole formula.");
    if (function == "parameter" && arguments.size() == 1) {
        const Parameter* parameter = m_vocabulary.parameterNamed(wordIn(arguments[0]));
        return parameter != nullptr ? ofParameter(*parameter) : refuseName(wordIn(arguments[0]));
    }
    const std::vector<TermPtr> values = termsOf(arguments);
    if (makesVector(function) && values.size() == 1 && values[0]->width == 1 && function.back().isDigit())
        return m_do.swizzle(values[0], QString(function.back().digitValue(), 'r'));
    if (makesVector(function))
        return m_do.vectorOf(values);
    if (values.size() == 1 && function == "length")
        return m_do.node("Distance", {values[0], m_do.number(0)});
    if (values.size() == 1 && function == "radians")
        return m_do.arithmetic(values[0], "*", m_do.number(std::numbers::pi / 180));
    if (values.size() == 2 && function == "pow")
        return m_do.arithmetic(values[0], "**", values[1]);
    if (values.size() == 1 && function == "exp")
        return m_do.arithmetic(m_do.number(std::numbers::e), "**", values[0]);
    return m_do.refuse(function + " does not take these arguments.");
}

TermPtr Compiler::ofCall(const Expression& call) {
    const QString function = functionOf(call);
    const Arguments arguments = Arguments(call.operands).subspan(1);
    if (isOwnFunction(function))
        return ofOwnFunction(function.toLower(), arguments);
    const NodeClass* type = m_vocabulary.classNamed(function);
    if (type == nullptr)
        return refuseName(function);
    if ((type->kind == "Min" || type->kind == "Max") && arguments.size() > 2) {
        TermPtr extreme = nullptr;
        for (const TermPtr next : termsOf(arguments))
            extreme = extreme == nullptr ? next : m_do.node(*type, {extreme, next});
        return extreme;
    }
    if (type->kind == "Round" && arguments.size() == 2) {
        const TermPtr factor = m_do.arithmetic(m_do.number(10), "**", termOf(withoutName(arguments[1])));
        return m_do.arithmetic(m_do.node(*type, {m_do.arithmetic(termOf(arguments[0]), "*", factor)}), "/", factor);
    }
    return ofNode(*type, arguments, {});
}

Result<CompiledFormula> Compiler::compile(const formula::Statements& lines) {
    using enum formula::Statement::Kind;
    for (const formula::Statement& line : lines) {
        const bool assigns = line.kind == Assign && line.targets.size() == 1 && line.targets[0].kind == Kind::Name;
        if (!line.value || (!assigns && (&line != &lines.back() || line.kind == Assign)))
            return fail(line.at.error("A formula is one value. Before it may stand lines such as `Wave = sin(Time)`."));
        const Expression& value = *line.value;
        if (lines.size() == 1 && value.kind == Kind::Constant && value.constant.is_null())
            break;
        m_compiled.term = termOf(value);
        if (assigns && !line.operation.isEmpty())
            m_compiled.term = m_do.arithmetic(termOf(line.targets[0]), line.operation, m_compiled.term);
        if (assigns)
            m_locals[line.targets[0].text] = m_compiled.term;
        if (!m_do.mistake().isEmpty())
            return fail(m_error.value_or(line.at.error(m_do.mistake())));
    }
    return m_compiled;
}

} // namespace

NamesInFormula::NamesInFormula(const formula::Statements& lines, const Vocabulary& vocabulary) {
    QStringList locals;
    for (const formula::Statement& line : lines)
        for (const Expression& target : line.targets)
            locals += target.text;
    const auto isFree = [&](const QString& word) {
        return !word.isEmpty() && !locals.contains(word) && vocabulary.parameterNamed(word) == nullptr;
    };
    formula::visitExpressions(lines, [&](const Expression& part) {
        if (part.kind == Kind::Name && vocabulary.parameterNamed(part.text) == nullptr)
            words += part.text;
        if (part.kind != Kind::Call)
            return;
        const QString function = functionOf(part);
        const bool samples = folded(function) == "sample";
        const Arguments given = Arguments(part.operands).subspan(1);
        words += samples ? "TextureSample" : function;
        if (const Expression* texture = textureIn(given);
            samples && texture != nullptr && isFree(wordIn(withoutName(*texture))))
            textures += wordIn(withoutName(*texture));
        for (const Expression& argument : given) {
            const QString word = wordIn(withoutName(argument));
            const QString position = '#' + QString::number(&argument - given.data());
            arguments.push_back({function, argument.kind == Kind::NamedArgument ? argument.text : position,
                                 isFree(word) ? word : QString()});
        }
    });
    words.removeDuplicates();
    words.removeIf([&](const QString& word) {
        const bool isOnlyLocal = locals.contains(word) && NodeClass::known(word) == nullptr;
        return word.isEmpty() || isOwnFunction(word) || isOnlyLocal;
    });
}

Result<CompiledFormula> compileFormula(const formula::Statements& lines, const Vocabulary& vocabulary, Terms& terms,
                                       TermPtr existing) {
    return Compiler(vocabulary, terms, existing).compile(lines);
}

} // namespace callsheet::materials
