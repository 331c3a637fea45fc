#include "core/openai/call_assembler.h"

#include "core/openai/call_markup.h"

#include <QSet>
#include <algorithm>

namespace callsheet::openai {
namespace {

/// Some servers send an object where the API has a string of JSON.
QByteArray argumentText(const Json& arguments) {
    if (arguments.is_null())
        return {};
    return arguments.is_string() ? textOf(arguments).toUtf8() : toBytes(arguments);
}

Json parsedArguments(const QByteArray& text) {
    if (text.trimmed().isEmpty() || text.trimmed() == "null")
        return Json::object();
    auto parsed = parseJson(text);
    // Some models encode the arguments twice.
    if (parsed && parsed->is_string())
        parsed = parseJson(textOf(*parsed).toUtf8());
    return parsed && parsed->is_object() ? *parsed : Json(QString::fromUtf8(text));
}

} // namespace

void CallAssembler::Call::append(const QByteArray& text) {
    arguments += text;
    for (const char byte : text) {
        if (escaped)
            escaped = false;
        else if (byte == '"')
            inString = !inString;
        else if (inString)
            escaped = byte == '\\';
        else if (byte == '{')
            ++depth;
        else if (byte == '}')
            --depth;
        opened = opened || depth > 0;
    }
}

CallAssembler::Call* CallAssembler::callContinuedBy(const Json& index, const QString& id) {
    const auto newestThat = [this](const auto& fits) -> Call* {
        const auto found = std::find_if(m_calls.rbegin(), m_calls.rend(), fits);
        return found == m_calls.rend() ? nullptr : &*found;
    };
    const auto atIndex = [&](const Call& call) { return index.is_null() || call.index == index; };
    Call* sameId = newestThat([&](const Call& call) { return !id.isEmpty() && call.id == id && atIndex(call); });
    return sameId != nullptr ? sameId : newestThat(atIndex);
}

bool CallAssembler::add(const Json& piece) {
    constexpr size_t mostCalls = 1000;
    const Json& index = member(piece, "index");
    const QString id = textAt(piece, "id");
    QString name = textAt(member(piece, "function"), "name");
    const QByteArray arguments = argumentText(member(member(piece, "function"), "arguments"));

    Call* call = callContinuedBy(index, id);
    if (call != nullptr) {
        const bool sameId = !id.isEmpty() && id == call->id;
        const bool otherId = !id.isEmpty() && !call->id.isEmpty() && !sameId;
        const bool opensObject = arguments.trimmed().startsWith('{') && call->complete();
        const bool standsAlone = index.is_null() && !sameId && !call->name.isEmpty() && arguments.startsWith('{');
        const bool sameName = name.isEmpty() || name == call->name;
        const bool samePlace = sameId || (id.isEmpty() && !index.is_null() && !name.isEmpty());
        if (samePlace && sameName && opensObject && parsedArguments(arguments) == parsedArguments(call->arguments))
            return true;
        // An opening piece may hold `{}` only as a placeholder.
        if (opensObject && call->arguments == "{}" && (name.isEmpty() || (sameId && sameName)) && !otherId) {
            call->arguments.clear();
        } else if (opensObject && (!name.isEmpty() || otherId || index.is_null())) {
            name = name.isEmpty() ? call->name : name;
            call = nullptr;
        } else if (!name.isEmpty() && (otherId || (!sameName && (call->complete() || standsAlone)))) {
            call = nullptr;
        }
    }
    if (call == nullptr && m_calls.size() >= mostCalls)
        return false;
    if (call == nullptr)
        call = &m_calls.emplace_back(Call{.index = index});
    if (call->id.isEmpty())
        call->id = id;
    if (name != call->name)
        call->name += name;
    if (piece.contains("extra_content"))
        call->extra = piece["extra_content"];
    call->append(arguments);
    return true;
}

Json CallAssembler::finish(ModelAnswer& answer) const {
    Json written = Json::array();
    QSet<QString> ids{QString()};
    for (const Call& call : m_calls) {
        if (call.name.isEmpty() && call.arguments.trimmed().isEmpty())
            continue;
        // Results are matched to calls by id, so an id that is missing or taken is made up when it is needed.
        const Json id = ids.contains(call.id) ? Json() : Json(call.id);
        ids += call.id;
        const QString name = withoutMarkup(call.name);
        answer.blocks.push_back(
            {.kind = BlockKind::Call, .name = name, .arguments = parsedArguments(call.arguments), .id = id});
        Json item = {{"id", id},
                     {"type", "function"},
                     {"function", {{"name", name}, {"arguments", QString::fromUtf8(call.arguments)}}}};
        if (!call.extra.is_null())
            item["extra_content"] = call.extra;
        written.push_back(std::move(item));
    }
    return written;
}

} // namespace callsheet::openai
