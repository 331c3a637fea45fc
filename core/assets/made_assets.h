#pragma once

#include "core/conversation/journal.h"
#include "core/unreal/editor/editor_reader.h"

namespace callsheet::assets {

/// Tells which assets a conversation made and nobody else has changed. No tool says who changed an asset, so each is
/// read whenever Callsheet stops working on it, and again before Callsheet goes on.
class MadeAssets {
public:
    explicit MadeAssets(Journal& journal) : m_journal(journal) {}

    /// `project` is the one that this editor has open. The reader must outlive the task.
    Task<bool> isUntouched(const unreal::EditorReader& editor, QString project, QString package);

    [[nodiscard]] bool wasSeenSaved(const QString& package) const;
    /// Whether it has been recorded since it was last made.
    [[nodiscard]] bool wasRead(const QString& package) const;
    void noteMade(const QString& package) { m_untouched[package] = true; }
    void noteMoved(const QString& from, const QString& to) { m_untouched[to] = m_untouched.take(from); }
    /// Records an asset that has been made, or that was found untouched before it was changed.
    Task<> record(const unreal::EditorReader& editor, QString project, QString package, Origin origin);
    /// From now on the user may have changed any of them.
    void forget() { m_untouched.clear(); }

private:
    Journal& m_journal;
    QHash<QString, bool> m_untouched;
};

} // namespace callsheet::assets
