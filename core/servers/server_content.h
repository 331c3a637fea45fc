#pragma once

#include "core/servers/server_link.h"

namespace callsheet {

struct ServerResource {
    QString uri;
    QString title;
    QString description;
    QString mimeType;
};

struct ServerPrompt {
    struct Argument {
        QString name;
        QString description;
        bool required = false;
    };
    QString name;
    QString description;
    std::vector<Argument> arguments;
};

/// A resource or a prompt as text and pictures, to go into a user's message.
struct MessageContent {
    QString text;
    QList<Picture> pictures;
};

/// Each of these requests waits behind the server's running call, and ends as cancelled if the link is stopped
/// meanwhile. A server that has no resources or prompts gives an empty list.
Task<Result<std::vector<ServerResource>>> listResources(ServerLink& link, std::stop_token stop);
Task<Result<MessageContent>> readResource(ServerLink& link, QString uri, std::stop_token stop);
Task<Result<std::vector<ServerPrompt>>> listPrompts(ServerLink& link, std::stop_token stop);
Task<Result<MessageContent>> getPrompt(ServerLink& link, QString name, QMap<QString, QString> arguments,
                                       std::stop_token stop);

} // namespace callsheet
