#include "core/knowledge/python/script_calls.h"

#include "core/knowledge/python/python_lines.h"
#include "core/unreal/dialect/editor_data.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

const Json& callingRulesOf(const ToolId& tool) {
    return member(unreal::editorData()["chainingTools"], tool.shortName().toStdString());
}

/// The keywords of the call whose bracket opens at this token.
QStringList keywordsOfCall(const QStringList& tokens, qsizetype opening) {
    QStringList keywords;
    int depth = 0;
    for (qsizetype at = opening; at < tokens.size(); ++at) {
        if (tokens[at] == "(" || tokens[at] == "[" || tokens[at] == "{")
            ++depth;
        else if (tokens[at] == ")" || tokens[at] == "]" || tokens[at] == "}")
            --depth;
        else if (depth == 1 && tokens[at - 1] == "," && tokens.value(at + 1) == "=")
            keywords += tokens[at];
        if (depth == 0)
            break;
    }
    return keywords;
}

QString errorInCall(const QString& name, const QStringList& keywords, const Catalogue& catalogue,
                    const QString& server) {
    const ToolId id{server, name.section('.', 0, -2), name.section('.', -1)};
    const Catalogue::Item* item = catalogue.find(id);
    if (item == nullptr) {
        const auto meant = catalogue.resolve(name);
        if (meant)
            return QString("a script needs the exact full name, \"%1\".").arg((*meant)->tool->id.dotted());
        // A toolset that could not be described may still have the tool.
        return catalogue.problems().isEmpty() ? meant.error().message : QString();
    }
    QStringList known;
    const Json inputSchema = item->tool->inputSchema();
    for (const auto& [argument, schema] : fieldsOf(member(inputSchema, "properties")))
        known += QString::fromStdString(argument);
    for (const QString& keyword : keywords)
        if (!known.contains(keyword, Qt::CaseInsensitive))
            return QString("%1 has no argument %2. It takes: %3.")
                .arg(id.name, keyword, known.isEmpty() ? "none" : known.join(", "));
    return {};
}

} // namespace

bool chainsTools(const ToolId& tool) {
    return !callingRulesOf(tool).is_null();
}

QStringList scriptCallErrors(const Tool& tool, const Json& arguments, const Catalogue& catalogue) {
    static const QRegularExpression plainName(R"(^"[\w.]+$)");
    const Json& rules = callingRulesOf(tool.id);
    const QString function = textAt(rules, "function");
    const bool awaited = member(rules, "awaited") == true;
    const auto statements = statementsOf(unreal::runsPython(tool.id) ? unreal::pythonScriptIn(tool.id, arguments)
                                                                     : textAt(arguments, "script"));
    const auto anyStatement = [&](const auto& holds) {
        return std::ranges::any_of(statements, holds, &Statement::tokens);
    };
    const auto redefines = [&](const QStringList& tokens) {
        return tokens.mid(0, 2) == QStringList{function, "="} ||
               (tokens.contains("def") && tokens.value(tokens.indexOf("def") + 1) == function);
    };
    if (rules.is_null() || anyStatement(redefines))
        return {};
    const bool awaitsAnything = anyStatement([](const QStringList& tokens) { return tokens.contains("await"); });

    QStringList errors;
    for (const auto& [line, indent, tokens] : statements)
        for (qsizetype at = tokens.indexOf(function); at >= 0; at = tokens.indexOf(function, at + 1)) {
            if (tokens.value(at - 1) == "." || tokens.value(at + 1) != "(")
                continue;
            const QString name = tokens.value(at + 2);
            const bool writtenOut = name.contains(plainName) && QStringList{",", ")"}.contains(tokens.value(at + 3));
            QString error;
            if (awaited && (at == 0 || !awaitsAnything))
                error = QString("%1 does nothing without await.").arg(function);
            else if (writtenOut)
                error = errorInCall(name.mid(1), awaited ? keywordsOfCall(tokens, at + 1) : QStringList(), catalogue,
                                    tool.id.server);
            if (!error.isEmpty())
                errors += QString("Line %1: %2").arg(line).arg(error);
        }
    return errors;
}

} // namespace callsheet::knowledge
