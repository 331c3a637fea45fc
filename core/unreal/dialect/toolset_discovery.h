#pragma once

#include "core/servers/server_dialect.h"
#include "core/unreal/dialect/editor_inventory.h"

#include <future>

namespace callsheet::unreal {

/// Each toolset's name and summary, from the plain text that `list_toolsets` answers.
std::map<QString, QString> parseToolsetList(const QString& text);

/// Expands one server's toolsets into an inventory, describing only those that it does not know yet.
class ToolsetDiscovery {
public:
    /// Starts to read the cache, so that it is there when the server has answered.
    ToolsetDiscovery(QString server, QString cachePath, const Clock& clock);

    Task<Result<InventoryPtr>> discover(DiscoveryContext context, std::stop_token stop);

private:
    using Summaries = std::map<QString, QString>;

    Task<Result<Summaries>> describeAll(const DiscoveryContext& context, std::stop_token stop);
    [[nodiscard]] QStringList undescribed(const Summaries& summaries, const DiscoveryContext& context) const;
    Task<Result<>> describe(QStringList names, const Summaries& summaries, const DiscoveryContext& context,
                            std::stop_token stop);

    QString m_server;
    QString m_cachePath;
    const Clock& m_clock;

    /// Also holds toolsets that are not listed just now, since a starting editor lists only some.
    DescribedToolsets m_known;
    /// Valid until it has been taken into `m_known`.
    std::shared_future<DescribedToolsets> m_cached;
    bool m_unsaved = false;
    struct Refusal {
        QString reason;
        Duration uptime;
    };
    std::map<QString, Refusal> m_refused;

    /// What `m_inventory` was built from.
    std::shared_ptr<const Json> m_listed;
    Summaries m_summaries;
    bool m_describedAnew = false;
    InventoryPtr m_inventory;
};

} // namespace callsheet::unreal
