#pragma once

#include "core/model/model_service.h"
#include "core/providers/provider_config.h"

#include <QNetworkAccessManager>

namespace callsheet {

namespace gemini {
class GcloudToken;
}
namespace openai {
struct ServerHabits;
}

/// One provider as this run knows it: its configuration, its key, and what it has said of its models.
/// This is the one place that knows which client speaks to which kind of provider.
class ProviderAccount {
public:
    ProviderAccount(ProviderConfig config, QNetworkAccessManager& connections, Clock& clock);

    [[nodiscard]] const ProviderConfig& config() const { return m_config; }
    [[nodiscard]] const QString& key() const { return m_key; }
    void setKey(const QString& key);
    void setAllowsPlainHttp(bool allowed) { m_config.allowsPlainHttp = allowed; }
    /// Whether nothing can be asked until a key is given.
    [[nodiscard]] bool lacksKey() const { return m_config.kind == ProviderKind::Gemini && m_key.isEmpty(); }
    [[nodiscard]] bool needsPlainHttpConsent() const;
    /// Any reason other than a missing key why the provider cannot be asked, with the next step; otherwise empty.
    [[nodiscard]] QString problem() const;
    /// While there is a `problem`, the service sends nothing and fails with that problem.
    [[nodiscard]] std::unique_ptr<ModelService> service() const;

    [[nodiscard]] std::vector<ModelInfo> models() const;
    /// Finds a model by its name without the provider's prefix. An unlisted name gives a model of that name.
    [[nodiscard]] ModelInfo model(const QString& name) const;
    Task<Result<>> listModels(std::stop_token stop);
    /// Forgets the listed models, leaving only the ones that are known without asking.
    void forgetModels();
    /// Asks a server what it has loaded this model with. Failures are left for the request to report.
    Task<> inspect(QString name, Loading loading, std::stop_token stop);
    /// Keeps what a refusal has shown about a model.
    void learn(const ModelInfo& model);

    /// If set, the stored key is neither read nor replaced.
    bool keyForThisRunOnly = false;
    /// If set, `problem` gives this text and no other.
    QString missing;

private:
    [[nodiscard]] ModelInfo asOwn(ModelInfo model) const;

    ProviderConfig m_config;
    QNetworkAccessManager& m_connections;
    Clock& m_clock;
    QString m_key;
    std::shared_ptr<gemini::GcloudToken> m_token;
    std::shared_ptr<openai::ServerHabits> m_habits;
    std::vector<ModelInfo> m_listed;
    /// What inspections and refusals have shown about each model, by `apiId`.
    QHash<QString, ModelInfo> m_inspected;
    QHash<QString, ModelInfo> m_learnt;
};
using AccountPtr = std::shared_ptr<ProviderAccount>;

} // namespace callsheet
