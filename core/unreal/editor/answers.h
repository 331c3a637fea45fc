#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/base/wait.h"
#include <QStringList>
#include <optional>

/// The editor's answers, in either dialect, as typed values. An answer of another shape is a failure.
namespace callsheet::unreal {

/// An actor as a search gives it. Only the path is certain to be there.
struct FoundActor {
    QString path;
    QString label;
    QString className;
    std::optional<QString> folder;
    /// Only 5.9 gives these, and they include icons.
    Json bounds;
    /// Only our plugin gives the transform and the tags.
    Json transform;
    Json tags;
};
using FoundActors = std::vector<FoundActor>;

Result<QString> textIn(const Json& answer);
Result<bool> flagIn(const Json& answer);
Result<Json> objectIn(const Json& answer);
/// A transform of either dialect as `{location, rotation, scale}`.
Result<Json> transformIn(const Json& answer);
Result<Json> boxIn(const Json& answer);
/// Empty for a reference to nothing.
Result<QString> referenceIn(const Json& answer);
/// From a list of references or of 5.9's descriptors.
Result<FoundActors> actorsIn(const Json& list);
/// From a list of texts, references or descriptors.
Result<QStringList> pathsIn(const Json& list);

/// For a value that is kept, where the reason for a failure is of no use.
template <typename Value>
std::optional<Value> valueOf(const Result<Value>& read) {
    return read ? std::optional(*read) : std::nullopt;
}

template <typename Value>
Task<Result<Value>> readAs(Task<Result<Json>> reading, Result<Value> (*convert)(const Json&)) {
    const Result<Json> answer = co_await std::move(reading);
    if (!answer)
        co_return fail(answer.error());
    co_return convert(*answer);
}

} // namespace callsheet::unreal
