#pragma once

#include "core/conversation/calls.h"
#include "core/model/budget.h"

/// A request to a model, in the same form for every provider. A request owns all its data, so any thread may read it.
namespace callsheet {

struct ToolDeclaration {
    QString name;
    QString description;
    /// The schema of the arguments, which is an object's schema from `plainSchema`.
    Json schema;
};
using DeclarationPtr = std::shared_ptr<const ToolDeclaration>;

/// Text and pictures from the user, or from Callsheet on the user's side.
struct UserInput {
    using Part = std::variant<QString, Picture>;
    std::vector<Part> parts;
};

struct EarlierAnswer {
    std::shared_ptr<const ModelAnswer> answer;
    /// False once the provider has refused the signatures in this answer.
    bool signaturesAreValid = true;
};

struct ResultForModel {
    CallRequest call;
    bool succeeded = false;
    QByteArray text;
    QList<Picture> pictures;
};
/// One result for each call of the preceding answer, in order.
using ResultsForModel = std::vector<ResultForModel>;

using ModelMessage = std::variant<UserInput, EarlierAnswer, ResultsForModel>;

struct ModelRequest {
    QString model;
    QString instruction;
    /// Every second message is an answer, and neither the first message nor the last is.
    std::vector<ModelMessage> messages;
    std::vector<DeclarationPtr> tools;
    /// LOW, MEDIUM or HIGH; empty lets the model choose.
    QString thinkingLevel;
    /// How much of the model's own reasoning may go back to it, where the provider leaves that choice.
    qsizetype reasoningBytes = RequestBudget::unlimited;
};

} // namespace callsheet
