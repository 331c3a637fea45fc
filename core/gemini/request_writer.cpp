#include "core/gemini/request_writer.h"

#include "core/base/overloaded.h"
#include "core/gemini/declaration.h"

namespace callsheet::gemini {
namespace {

Json partOf(const QString& text) {
    return {{"text", text}};
}

Json partOf(const Picture& picture) {
    return {{"inlineData", {{"mimeType", picture.mimeType}, {"data", picture.bytes.toBase64().toStdString()}}}};
}

Json partOf(const ResultForModel& result) {
    Json response = {{"name", result.call.name}};
    if (!result.call.id.is_null())
        response["id"] = result.call.id;
    // The result goes as a string, since Gemini would read a `$ref` inside an object as a pointer to media.
    response["response"][result.succeeded ? "output" : "error"] = result.text.toStdString();
    for (const Picture& picture : result.pictures)
        response["parts"].push_back(partOf(picture));
    return {{"functionResponse", std::move(response)}};
}

Json contentOf(const UserInput& input) {
    Json content = {{"role", "user"}};
    for (const UserInput::Part& part : input.parts)
        content["parts"].push_back(std::visit([](const auto& value) { return partOf(value); }, part));
    return content;
}

Json contentOf(const ResultsForModel& results) {
    Json content = {{"role", "user"}};
    for (const ResultForModel& result : results)
        content["parts"].push_back(partOf(result));
    return content;
}

} // namespace

Json contentsOf(const std::vector<ModelMessage>& messages, const QString& service) {
    const Overloaded write{[](const UserInput& input) { return contentOf(input); },
                           [](const ResultsForModel& results) { return contentOf(results); },
                           [&](const EarlierAnswer& earlier) {
                               return Json{
                                   {"role", "model"},
                                   {"parts", partsToReplay(*earlier.answer, service, earlier.signaturesAreValid)}};
                           }};
    Json contents = Json::array();
    for (const ModelMessage& message : messages)
        contents.push_back(std::visit(write, message));
    return contents;
}

QByteArray RequestWriter::declarationOf(const DeclarationPtr& tool) {
    const std::scoped_lock lock(m_mutex);
    QByteArray& written = m_declarations[tool];
    if (written.isEmpty())
        written = toBytes(declare(*tool));
    return written;
}

QByteArray RequestWriter::write(const ModelRequest& request) {
    Json body = {{"systemInstruction", {{"parts", Json::array({partOf(request.instruction)})}}},
                 {"generationConfig", {{"thinkingConfig", {{"includeThoughts", true}}}}}};
    // Vertex has no such field, and logs no request unless the project turns that on.
    if (m_service != vertexName)
        body["store"] = false;
    body["contents"] = contentsOf(request.messages, m_service);
    if (!request.thinkingLevel.isEmpty())
        body["generationConfig"]["thinkingConfig"]["thinkingLevel"] = request.thinkingLevel;
    if (request.tools.empty())
        return toBytes(body);

    body["toolConfig"]["functionCallingConfig"]["mode"] = "AUTO";
    QByteArrayList declarations;
    for (const DeclarationPtr& tool : request.tools)
        declarations += declarationOf(tool);
    return toBytes(body).chopped(1) + R"(,"tools":[{"functionDeclarations":[)" + declarations.join(',') + "]}]}";
}

} // namespace callsheet::gemini
