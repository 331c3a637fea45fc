#include "core/openai/request_parts.h"

#include "core/openai/call_markup.h"

namespace callsheet::openai {

std::string dataUrlOf(const Picture& picture) {
    return ("data:" + picture.mimeType.toLatin1() + ";base64," + picture.bytes.toBase64()).toStdString();
}

QString idOf(const CallRequest& call, bool madeByThisServer) {
    if (madeByThisServer && call.id.is_string())
        return textOf(call.id);
    // Mistral's templates take only ids of nine letters and digits.
    return "call" + QString::number(call.number, 36).rightJustified(5, '0');
}

Json functionOf(const CallRequest& call) {
    // Servers parse the arguments in the history, and refuse the whole request if they cannot.
    return {{"name", withoutMarkup(call.name)},
            {"arguments", call.arguments.is_object() ? toText(call.arguments) : "{}"}};
}

QString outputOf(const ResultForModel& result) {
    const QString text = (result.succeeded ? "" : "Error: ") + QString::fromUtf8(result.text);
    return text.isEmpty() ? "(no output)" : text;
}

UserInput picturesOf(const ResultsForModel& results) {
    UserInput pictures;
    for (const ResultForModel& result : results) {
        if (!result.pictures.isEmpty())
            pictures.parts.emplace_back("[Callsheet] The pictures in the result of " + result.call.name + ':');
        pictures.parts.insert(pictures.parts.end(), result.pictures.begin(), result.pictures.end());
    }
    return pictures;
}

} // namespace callsheet::openai
