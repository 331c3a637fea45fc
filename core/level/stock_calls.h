#pragma once

#include "core/conversation/changes.h"
#include "core/level/made_assets.h"
#include "core/level/session.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::level {

/// Brings what the level tools know to the editor's own tools: names in place of paths, a judgement of what cannot be
/// taken back, and a record of each change. Its own looks at the editor are not recorded.
class StockCalls final : public CallAssistant {
public:
    /// `timeout` is for each of those looks.
    StockCalls(Session& session, Journal& journal, Duration timeout)
        : m_session(session), m_journal(journal), m_timeout(timeout), m_madeAssets(journal),
          m_entriesSeen(journal.entries().size()) {}

    Task<Result<QStringList>> resolve(const Catalogue::Item& item, Json& arguments, std::span<const CallResult> earlier,
                                      std::stop_token stop) override;
    Task<ToolReply> send(const Catalogue::Item& item, const Json& arguments, const CallContext& context, Sender sender,
                         std::stop_token stop) override;

    Task<Assessment> assess(const Catalogue::Item& item, const Json& arguments, Access access,
                            std::stop_token stop) override;
    void noteSkipped(const Tool& tool, const Json& arguments, int call, const Origin& origin) override;
    Task<> pause(std::stop_token stop) override;

private:
    /// With the packages that only the editor can name.
    Task<unreal::CallReach> reachOf(const Catalogue::Item& item, const Json& arguments, std::stop_token stop);
    [[nodiscard]] Changes changesSincePause() const;
    Task<> lookForExternalActors(const Changes& changes, Origin origin, std::stop_token stop);

    Session& m_session;
    Journal& m_journal;
    Duration m_timeout;
    MadeAssets m_madeAssets;
    /// How many entries there were at the last pause.
    size_t m_entriesSeen;
    /// The editor that was last assessed, and the assets that its own tools have changed since the last pause.
    QString m_server;
    QStringList m_changedAssets;
};

/// Puts `label` beside each `refPath` of a result whose label is known.
void addLabels(ToolReply& reply, const Cache& cache);

} // namespace callsheet::level
