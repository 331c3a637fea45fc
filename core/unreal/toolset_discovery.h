#pragma once

#include "core/tools/server_dialect.h"
#include "core/unreal/editor_inventory.h"

namespace callsheet::unreal {

/// Each toolset's name and summary, from the plain text that `list_toolsets` answers.
std::map<QString, QString> parseToolsetList(const QString& text);

/// Expands one server's toolsets into an inventory, describing only those that it does not know yet.
class ToolsetDiscovery {
public:
    ToolsetDiscovery(QString server, QString cachePath, const Clock& clock)
        : m_server(std::move(server)), m_cachePath(std::move(cachePath)), m_clock(clock) {}

    Task<Result<InventoryPtr>> discover(Survey survey, std::stop_token stop);

private:
    using Summaries = std::map<QString, QString>;

    Task<Result<Summaries>> describeAll(const Survey& survey, std::stop_token stop);
    [[nodiscard]] QStringList undescribed(const Summaries& summaries, const Survey& survey) const;
    Task<Result<>> describe(QStringList names, const Summaries& summaries, const Survey& survey, std::stop_token stop);

    QString m_server;
    QString m_cachePath;
    const Clock& m_clock;

    /// Also holds toolsets that are not listed just now, since a starting editor lists only some.
    DescribedToolsets m_known;
    bool m_cacheRead = false;
    bool m_unsaved = false;
    struct Refusal {
        QString reason;
        QDateTime time;
    };
    std::map<QString, Refusal> m_refused;

    /// What `m_inventory` was built from.
    std::shared_ptr<const Json> m_listed;
    Summaries m_summaries;
    bool m_describedAnew = false;
    InventoryPtr m_inventory;
};

} // namespace callsheet::unreal
