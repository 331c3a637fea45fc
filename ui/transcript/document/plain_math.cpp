#include "ui/transcript/document/plain_math.h"

#include <QMap>
#include <QRegularExpression>
#include <optional>

namespace callsheet::ui::document {
namespace {

std::optional<QString> plainFormula(QString formula) {
    static const QRegularExpression degrees(R"(\^\{?\\circ\}?)");
    static const QRegularExpression wrapper(R"(\\(?:text|mathrm|mathbf|textbf)\{([^{}]*+)\})");
    static const QRegularExpression fraction(R"(\\frac\{([\w.]++)\}\{([\w.]++)\})");
    static const QRegularExpression square(R"(\^(?:2|\{2\})(?!\d))");
    static const QRegularExpression cube(R"(\^(?:3|\{3\})(?!\d))");
    static const QRegularExpression command(R"(\\([a-zA-Z]++))");
    static const QMap<QString, QString> symbols{
        {"times", "×"},     {"cdot", "·"},   {"div", "÷"},   {"pm", "±"},    {"approx", "≈"}, {"le", "≤"},
        {"leq", "≤"},       {"ge", "≥"},     {"geq", "≥"},   {"neq", "≠"},   {"to", "→"},     {"rightarrow", "→"},
        {"leftarrow", "←"}, {"degree", "°"}, {"pi", "π"},    {"theta", "θ"}, {"alpha", "α"},  {"Delta", "Δ"},
        {"sqrt", "√"},      {"sim", "~"},    {"infty", "∞"}, {"sin", "sin"}, {"cos", "cos"},  {"tan", "tan"},
        {"left", ""},       {"right", ""}};
    formula.replace(degrees, "°")
        .replace(wrapper, "\\1")
        .replace(fraction, "\\1/\\2")
        .replace(square, "²")
        .replace(cube, "³");
    formula.replace("\\,", " ").replace("\\ ", " ").replace("\\%", "%");
    for (auto found = command.match(formula); found.hasMatch(); found = command.match(formula)) {
        if (!symbols.contains(found.captured(1)))
            return std::nullopt;
        formula.replace(found.capturedStart(), found.capturedLength(), symbols[found.captured(1)]);
    }
    return formula.replace('{', '(').replace('}', ')');
}

} // namespace

QString withPlainMath(const QString& text) {
    // As in Pandoc: no space just inside the signs, and no digit after the closing one.
    static const QRegularExpression formula(R"((?<![\w$])(\$\$?)(?![\s$])([^$\n]{1,200}+)(?<!\s)\1(?![\w$]))");
    if (!text.contains('$'))
        return text;
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : formula.globalMatch(text)) {
        plain += text.mid(copied, found.capturedStart() - copied) +
                 plainFormula(found.captured(2)).value_or(found.captured());
        copied = found.capturedEnd();
    }
    return plain + text.mid(copied);
}

} // namespace callsheet::ui::document
