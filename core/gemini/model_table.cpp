#include "core/gemini/model_table.h"

#include "core/base/resource.h"

#include <algorithm>

namespace callsheet::gemini {
namespace {

/// Flash-Lite has by far the most free requests.
ModelInfo markedIfFallback(ModelInfo model) {
    if (model.id.contains("flash-lite"))
        model.fallbackName = "Flash-Lite";
    return model;
}

void followList(ModelInfo& choice, const std::vector<ListedModel>& listed) {
    auto found = std::ranges::find(listed, choice.id, &ListedModel::id);
    if (found == listed.end())
        found = std::ranges::find(listed, choice.id + "-preview", &ListedModel::id);
    choice.available = found != listed.end();
    if (!choice.available)
        return;
    choice.apiId = found->id;
    if (found->inputTokenLimit > 0)
        choice.inputTokenLimit = found->inputTokenLimit;
}

} // namespace

std::vector<ModelInfo> modelChoices(const std::vector<ListedModel>* listed) {
    std::vector<ModelInfo> choices;
    static const Json table = resourceJson("models.json");
    for (const Json& row : table["models"])
        choices.push_back(markedIfFallback({.id = textAt(row, "id"),
                                            .apiId = textAt(row, row.contains("apiId") ? "apiId" : "id"),
                                            .description = textAt(row, "description"),
                                            .spanishDescription = textAt(row, "es"),
                                            .recommended = row.contains("recommended")}));
    if (listed == nullptr)
        return choices;

    for (ModelInfo& choice : choices)
        followList(choice, *listed);
    for (const ListedModel& model : *listed)
        if (std::ranges::find(choices, model.id, &ModelInfo::apiId) == choices.end())
            followList(choices.emplace_back(markedIfFallback({model.id, model.id, model.name})), *listed);
    std::ranges::stable_partition(choices, &ModelInfo::available);
    return choices;
}

std::vector<ModelInfo> vertexChoices() {
    std::vector<ModelInfo> choices = modelChoices();
    for (ModelInfo& choice : choices) {
        choice.description = choice.description.section(';', 0, 0).section(", most free", 0, 0);
        choice.spanishDescription = choice.spanishDescription.section(';', 0, 0).section(", más solicitudes", 0, 0);
    }
    return choices;
}

ModelInfo choiceFor(const std::vector<ModelInfo>& choices, const QString& id) {
    const QString bare = id.trimmed().startsWith("models/") ? id.trimmed().section('/', 1) : id.trimmed();
    for (const auto field : {&ModelInfo::id, &ModelInfo::apiId})
        if (const auto found = std::ranges::find(choices, bare, field); found != choices.end())
            return *found;
    return markedIfFallback({bare, bare});
}

} // namespace callsheet::gemini
