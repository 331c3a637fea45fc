#include "core/openai/call_markup.h"

#include <QRegularExpression>

namespace callsheet::openai {

bool holdsCallAsText(const QString& text, const QStringList& tools) {
    static const QString tag =
        R"((?:<(?:\w+:)?(?:tool_calls?|function_calls?|start_function_call)>|\[TOOL_(?:CALLS|REQUEST)\]))";
    static const QRegularExpression notation(
        R"(^[ \t]*+(?:)" + tag + "|<function=|<tool_response>)" +
            // After prose, a tag counts only if a call follows it.
            "|(?<!`)" + tag + R"(\s*+(?:[\[{<]|call:|[\w.]++\s*+[(\[{<]))" +
            // Special tokens have no place in any sentence.
            R"(|(?<!`)<[|\x{ff5c}](?:python_tag|DSML|tool[_\x{2581}]call))" +
            R"(|(?<!`)<function=[\w.-]++>|\bto=functions\.\w)" +
            R"re(|\A\s*+(?:```(?:json)?\s*+)?\[?\{\s*+"name"\s*+:\s*+"[\w.-]++"\s*+,\s*+"(?:arguments|parameters)"\s*+:)re",
        QRegularExpression::MultilineOption);
    static const QRegularExpression wireCall(
        R"re(\{\s*+"name"\s*+:\s*+"([\w.-]++)"\s*+,\s*+"(?:arguments|parameters)"\s*+:)re");
    // In a block of code among prose, a call in this form is mostly an example that the user has asked for.
    static const QRegularExpression plainCall(
        R"re((?<=[\s\S])```[\s\S]*?```(*SKIP)(*FAIL)|^[ \t]*+\[?([\w-]++)(?:\(?[ \t]*+\{\s*+"|\(\w++=))re",
        QRegularExpression::MultilineOption);
    for (const QRegularExpression& form : {wireCall, plainCall})
        for (const QRegularExpressionMatch& call : form.globalMatch(text))
            if (tools.contains(call.captured(1)))
                return true;
    return text.contains(notation);
}

QString withoutMarkup(const QString& name) {
    static const QRegularExpression markup(R"(\Afunctions\.|\s*<\|[\s\S]*)");
    return QString(name).remove(markup);
}

} // namespace callsheet::openai
