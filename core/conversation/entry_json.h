#pragma once

#include "core/conversation/entry.h"

#include <optional>

/// The JSON form of entries. History, exports and `ask --json` all use it, so names here never change.
namespace callsheet {

/// Leaves out pictures, which are kept beside the entry.
Json entryToJson(const Entry& entry);
Result<Entry> entryFromJson(const Json& json, const QList<Picture>& pictures);
QList<Picture> picturesOf(const Entry& entry);

Json toolIdToJson(const ToolId& tool);
ToolId toolIdFromJson(const Json& json);

QString nameOf(Access access);
QString nameOf(Outcome outcome);
/// How a call ended, in English: `stopped`, or its outcome, such as `not run`.
QString endingOf(const CallFinished& finished);
QString nameOf(ChangeKind kind);
QString nameOf(ChangeState state);
std::optional<Access> accessNamed(const QString& name);

} // namespace callsheet
