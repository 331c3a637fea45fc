#pragma once

#include "core/tools/shown_step.h"

#include <QSet>

namespace callsheet {

/// Why the later calls of an answer are not run, given what became of the earlier ones.
class HeldBack {
public:
    void note(const PreparedCall& call, const CallResult& result) {
        const Outcome outcome = result.finished.outcome;
        // What depends on a step that the user took out has been taken out with it.
        if (call.shown && call.shown->isLeftOut())
            return;
        if (!call.refused() && !result.finished.stopped && (outcome == Outcome::Unknown || outcome == Outcome::NotRun))
            m_silent += serverOf(call);
        // A tool that plans succeeds in part only when the user has unticked the rest.
        if (outcome == Outcome::Succeeded && (!result.partial || call.item->tool->plans))
            return;
        // What an unknown tool was meant to do cannot be told, so only what is hard to take back waits for it.
        if (call.item == nullptr)
            m_afterUnknownTool = true;
        else if (call.reachesEditor() && call.access != Access::Read)
            m_afterFailedChange = true;
    }

    /// Empty if the call may go on.
    [[nodiscard]] QString reasonFor(const PreparedCall& call) const {
        if (call.item == nullptr)
            return {};
        if (m_silent.contains(serverOf(call)))
            return QString("an earlier call of this answer got no reply from %1.")
                .arg(call.reachesEditor() ? "the editor" : call.tool.server);
        const bool waits = (m_afterFailedChange && call.access != Access::Read) ||
                           (m_afterUnknownTool && call.access == Access::Risky);
        if (waits && call.reachesEditor() && !call.refused() && !call.denied())
            return "an earlier change of this answer failed, was partial or was denied, and this one may depend on it.";
        return {};
    }

private:
    static QString serverOf(const PreparedCall& call) { return call.reachesEditor() ? QString() : call.tool.server; }

    QSet<QString> m_silent;
    bool m_afterFailedChange = false;
    bool m_afterUnknownTool = false;
};

} // namespace callsheet
