#include "core/servers/server_content.h"

#include "core/base/background.h"
#include "core/servers/tool_result.h"

namespace callsheet {
namespace {

Task<Result<Json>> listOfKind(ServerLink& link, const QString& kind, const std::stop_token& stop) {
    return link.sendForUser(
        [kind](mcp::Client* client, const std::stop_token& token) { return client->listOffered(kind, token); }, stop);
}

Task<Result<MessageContent>> contentOfBlocks(Json blocks, std::stop_token stop) {
    Json result;
    result["content"] = std::move(blocks);
    const auto job = [shared = std::make_shared<const Json>(std::move(result))] { return readToolResult(*shared); };
    const auto read = co_await inBackground(job, stop);
    if (!read)
        co_return cancelled();
    co_return MessageContent{QString::fromUtf8(read->text), read->pictures};
}

} // namespace

Task<Result<std::vector<ServerResource>>> listResources(ServerLink& link, std::stop_token stop) {
    const auto listed = co_await listOfKind(link, "resources", stop);
    if (!listed)
        co_return fail(listed.error());
    std::vector<ServerResource> resources;
    for (const Json& item : *listed)
        if (const QString uri = textAt(item, "uri"); !uri.isEmpty())
            resources.push_back({uri, textAt(item, item.contains("title") ? "title" : "name"),
                                 textAt(item, "description"), textAt(item, "mimeType")});
    co_return resources;
}

Task<Result<MessageContent>> readResource(ServerLink& link, QString uri, std::stop_token stop) {
    const RequestSender::Request request = [uri](mcp::Client* client, const std::stop_token& token) {
        return client->readResource(uri, token);
    };
    const auto result = co_await link.sendForUser(request, stop);
    if (!result)
        co_return fail(result.error());
    Json blocks;
    for (const Json& resource : listOf(member(*result, "contents")))
        blocks.push_back({{"type", "resource"}, {"resource", resource}});
    auto content = co_await contentOfBlocks(std::move(blocks), stop);
    co_return content;
}

Task<Result<std::vector<ServerPrompt>>> listPrompts(ServerLink& link, std::stop_token stop) {
    const auto listed = co_await listOfKind(link, "prompts", stop);
    if (!listed)
        co_return fail(listed.error());
    std::vector<ServerPrompt> prompts;
    for (const Json& item : *listed) {
        ServerPrompt prompt{textAt(item, "name"), textAt(item, "description")};
        for (const Json& argument : listOf(member(item, "arguments")))
            prompt.arguments.push_back(
                {textAt(argument, "name"), textAt(argument, "description"), member(argument, "required") == true});
        if (!prompt.name.isEmpty())
            prompts.push_back(std::move(prompt));
    }
    co_return prompts;
}

Task<Result<MessageContent>> getPrompt(ServerLink& link, QString name, QMap<QString, QString> arguments,
                                       std::stop_token stop) {
    Json given = Json::object();
    for (const auto& [argument, value] : arguments.asKeyValueRange())
        given[argument.toStdString()] = value;
    const RequestSender::Request request = [name, given](mcp::Client* client, const std::stop_token& token) {
        return client->getPrompt(name, given, token);
    };
    const auto result = co_await link.sendForUser(request, stop);
    if (!result)
        co_return fail(result.error());
    Json blocks;
    QString speaker = "user";
    // The whole prompt becomes one message of the user's, so a change of speaker is written out.
    for (const Json& message : listOf(member(*result, "messages"))) {
        if (const QString role = textAt(message, "role"); std::exchange(speaker, role) != role)
            blocks.push_back({{"type", "text"}, {"text", QString("[%1]").arg(role.left(20))}});
        blocks.push_back(member(message, "content"));
    }
    auto content = co_await contentOfBlocks(std::move(blocks), stop);
    co_return content;
}

} // namespace callsheet
