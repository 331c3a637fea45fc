#pragma once

#include "core/assets/made_assets.h"
#include "core/editing/editor_session.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::editing {

/// Judges which calls to the editor's own tools cannot be taken back, and keeps track of the assets that the
/// conversation made, whose edits need no question. Its own looks at the editor are not recorded.
class StockAssessor {
public:
    /// `timeout` is for each of those looks.
    StockAssessor(EditorSession& session, Journal& journal, Duration timeout)
        : m_session(session), m_journal(journal), m_timeout(timeout), m_madeAssets(journal),
          m_changesSeen(journal.changes().all().size()), m_entriesSeen(journal.entries().size()) {}

    /// A decoded call that was let through as revertible must be sent as one, whatever another look would say.
    Task<unreal::CallReach> reachAsAssessed(const Catalogue::Item& item, const Json& arguments, std::stop_token stop);
    Task<Assessment> assess(const Catalogue::Item& item, const Json& arguments, Access access, std::stop_token stop);
    /// These two are as in `CallAssistant`.
    [[nodiscard]] std::optional<Irreversible> foresee(const Catalogue::Item& item, const Json& arguments,
                                                      const Json& before) const;
    Task<bool> lacksAsset(const Catalogue::Item& item, const Json& arguments, std::stop_token stop);
    void noteSent(const unreal::CallReach& reach, Outcome outcome);
    /// Whether a level's actors are external shows only until the level is saved, so call this before a save.
    Task<> lookForExternalActors(Origin origin, std::stop_token stop);
    /// Records how the assets have been left, before the user gets a chance to work on them.
    Task<> pause(std::stop_token stop);

private:
    struct Assessed {
        ToolId tool;
        Json arguments;
        unreal::CallReach reach;
    };

    /// With the packages that only the editor can name.
    Task<unreal::CallReach> reachOf(const Catalogue::Item& item, const Json& arguments, std::stop_token stop);
    [[nodiscard]] std::span<const Change> changesSincePause() const;
    void noteNewAssets();

    EditorSession& m_session;
    Journal& m_journal;
    Duration m_timeout;
    assets::MadeAssets m_madeAssets;
    /// How many there were at the last pause.
    size_t m_changesSeen;
    size_t m_entriesSeen;
    /// The editor that was last assessed, and the assets that have been made or changed since the last pause.
    QString m_server;
    QStringList m_changedAssets;
    std::optional<Assessed> m_lastAssessed;
};

} // namespace callsheet::editing
