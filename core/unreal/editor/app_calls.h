#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// The state of the editor itself, which is no part of the user's work.
class AppCalls {
public:
    explicit AppCalls(EditorLink& link) : m_link(link) {}

    Task<Result<bool>> isPlaying();
    Task<Result<Json>> camera();
    Task<Result<QStringList>> selectedActors();
    Task<Result<QStringList>> selectedAssets();
    /// Whether the editor slows down while it is in the background.
    Task<Result<bool>> isThrottled();

    /// The setting changes in memory only.
    Task<Written> setThrottled(bool throttled);
    /// Selects the assets, and selects and frames the actors.
    Task<bool> show(const QStringList& actors, const QStringList& assets);

private:
    EditorLink& m_link;
};

} // namespace callsheet::unreal
