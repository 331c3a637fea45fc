#include "core/workspace/setup/model_findings.h"

#include "core/model/budget.h"
#include "core/providers/provider_check.h"

namespace callsheet {
namespace {

QString adviceOnAccess(ProviderKind kind) {
    if (kind == ProviderKind::Gemini)
        return QObject::tr("With this computer online, make a key at https://aistudio.google.com/apikey, "
                           "then enter it in Callsheet's window or set GEMINI_API_KEY.");
    if (kind == ProviderKind::Vertex)
        return QObject::tr("Check the project, the location and the sign-in or key: in Settings, or in "
                           "GOOGLE_CLOUD_PROJECT, GOOGLE_CLOUD_LOCATION and GOOGLE_API_KEY.");
    return QObject::tr("Check that the server is running, and its address and key: in Settings, or in OPENAI_BASE_URL "
                       "and OPENAI_API_KEY.");
}

QString describeAccess(const ModelAccess& models) {
    const ProviderConfig provider = models.keyProvider();
    const bool needsNone = provider.kind == ProviderKind::OpenAiCompatible && models.key().isEmpty();
    return (needsNone ? QObject::tr("%1 answers without one.") : QObject::tr("%1 accepts it.")).arg(provider.name);
}

Finding examineModel(const ModelAccess& models, const ModelInfo& chosen) {
    const QString subject = QObject::tr("Model");
    const auto isChosen = [&](const ModelInfo& choice) {
        const bool sameName = choice.apiId == chosen.apiId || choice.apiId == chosen.apiId + ":latest";
        return choice.available && choice.provider == chosen.provider && sameName;
    };
    // Vertex has been asked for this very model, and llama.cpp answers to any name.
    const bool answered = models.keyProvider().kind == ProviderKind::Vertex || chosen.servesAnyName;
    if (!answered && std::ranges::none_of(models.choices(), isChosen))
        return {subject, Health::Broken,
                (chosen.provider.isEmpty() ? QObject::tr("This key's models do not include %1.")
                                           : QObject::tr("This provider's models do not include %1."))
                    .arg(chosen.apiId),
                QObject::tr("Choose another in the window, or with --model; callsheet-cli models lists them.")};
    if (chosen.contextTokens == 0)
        return {subject, Health::Good, chosen.apiId};
    if (chosen.contextTokens < leastContextTokens)
        return {subject, Health::Limited,
                describeContext(chosen) + ' ' + QObject::tr("That is too small for most jobs."), largerContextAdvice()};
    if (chosen.contextAssumed && chosen.local)
        return {subject, Health::Limited, describeContext(chosen),
                QObject::tr("Give the context that the model is loaded with, in the provider's settings or with "
                            "--context-tokens.")};
    return {subject, Health::Good, describeContext(chosen)};
}

} // namespace

Task<ModelFindings> examineModelAccess(ModelAccess& models, std::stop_token stop) {
    ModelFindings found{.key = {QObject::tr("Key"), Health::Good, QObject::tr("This model needs none.")},
                        .model = {QObject::tr("Model"), Health::Good, models.chosen().apiId}};
    if (models.chosenIsSimulated())
        co_return found;
    Result<> works = co_await models.loadKey(stop);
    if (works && !models.ready())
        works = fail(models.problem().isEmpty() ? QObject::tr("There is no API key.") : models.problem());
    Result<> listed;
    if (works)
        listed = co_await models.listModels(stop);
    // A gateway may chat and have no list.
    if (!listed && models.keyProvider().kind != ProviderKind::OpenAiCompatible)
        works = listed;
    ModelAccess::Prepared prepared;
    ModelResult<> reached;
    if (works) {
        prepared = co_await models.prepare(stop);
        reached = co_await prepared.service->checkAccess(prepared.model.apiId, stop);
    }
    prepared.model.servesAnyName = prepared.model.servesAnyName || !listed;
    if (!reached && reached.error().kind != FailureKind::NeedsOtherModel)
        works = fail(reached.error().message);

    if (!works) {
        found.key = {found.key.subject, Health::Broken, works.error().message,
                     adviceOnAccess(models.keyProvider().kind)};
        found.model = {found.model.subject, Health::NotChecked, QObject::tr("This needs a working key.")};
        co_return found;
    }
    found.key.detail = describeAccess(models);
    found.model = reached ? examineModel(models, prepared.model)
                          : Finding{found.model.subject, Health::Broken, reached.error().message,
                                    QObject::tr("Choose another in the window, or with --model.")};
    co_return found;
}

} // namespace callsheet
