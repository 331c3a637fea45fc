#include "core/providers/provider_check.h"

#include "core/model/budget.h"

namespace callsheet {

QString describeContext(const ModelInfo& model) {
    if (model.contextTokens == 0)
        return {};
    const QString sentence =
        model.contextAssumed
            ? QObject::tr("The server does not say how large the context of %1 is, so %2 tokens are assumed.")
            : QObject::tr("%1 has a context of %2 tokens.");
    return sentence.arg(model.apiId, QString::number(model.contextTokens));
}

Task<Result<QString>> checkProvider(AccountPtr account, std::stop_token stop) {
    const QString name = account->config().name;
    const auto listed = co_await account->listModels(stop);
    if (!listed)
        co_return fail(listed.error());
    const std::vector<ModelInfo> models = account->models();
    if (models.empty())
        co_return fail(
            QObject::tr("%1 answers, but has no model that can chat. Download or load one there.").arg(name));

    const std::unique_ptr<ModelService> service = account->service();
    const auto reached = co_await service->checkAccess(models.front().apiId, stop);
    if (!reached && reached.error().kind != FailureKind::NeedsOtherModel)
        co_return fail(reached.error().message);
    co_await account->inspect(models.front().apiId, Loading::Avoided, stop);
    const ModelInfo first = account->model(models.front().apiId);
    const QString warning = smallContextWarning(first);
    const QString found = QObject::tr("%1 answers. Models: %2.").arg(name, QString::number(models.size()));
    co_return (found + ' ' + (warning.isEmpty() ? describeContext(first) : warning)).trimmed();
}

} // namespace callsheet
