#pragma once

#include "core/base/json.h"

#include <QHash>

namespace callsheet::openai {

/// What a server has shown about the requests that one of its models needs.
struct ModelHabits {
    /// Whether the model takes tools only through the Responses API.
    bool usesResponses = false;
    /// Whether every earlier answer must carry its reasoning.
    bool wantsAllReasoning = false;
    /// Fields such as `temperature`, for a server that would otherwise replace the model's own.
    Json sampling = Json::object();
    /// The context that the server itself has stated; otherwise zero.
    qint64 statedContext = 0;
};

/// Lasts for a run of the program, so that a server need refuse only one request.
struct ServerHabits {
    QHash<QString, ModelHabits> byModel;
    bool lastListFailed = false;
};

} // namespace callsheet::openai
