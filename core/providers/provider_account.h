#pragma once

#include "core/model/model_service.h"
#include "core/providers/provider_config.h"

#include <QNetworkAccessManager>

namespace callsheet {

namespace gemini {
class GcloudToken;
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
    /// Whatever else keeps it from being asked, with the next step; empty if nothing does.
    [[nodiscard]] QString problem() const;
    /// While there is a `problem`, this sends nothing and fails with it.
    [[nodiscard]] std::unique_ptr<ModelService> service() const;

    [[nodiscard]] std::vector<ModelInfo> models() const;
    /// By its name without the provider's. One that is not listed stands for itself.
    [[nodiscard]] ModelInfo model(const QString& name) const;
    Task<Result<>> listModels(std::stop_token stop);
    /// Back to the models that are known without asking.
    void forgetModels();
    /// Asks a server what it has loaded this model with. Failures are left for the request to report.
    Task<> inspect(QString name, std::stop_token stop);
    /// Keeps what a refusal has shown about a model.
    void learn(const ModelInfo& model);

    /// The stored key is then neither read nor replaced.
    bool keyForThisRunOnly = false;
    /// Takes the place of any other `problem`.
    QString missing;

private:
    [[nodiscard]] ModelInfo asOwn(ModelInfo model) const;

    ProviderConfig m_config;
    QNetworkAccessManager& m_connections;
    Clock& m_clock;
    QString m_key;
    std::shared_ptr<gemini::GcloudToken> m_token;
    std::vector<ModelInfo> m_listed;
    /// These two are by `apiId`.
    QHash<QString, ModelInfo> m_inspected;
    QHash<QString, ModelInfo> m_learnt;
};
using AccountPtr = std::shared_ptr<ProviderAccount>;

} // namespace callsheet
