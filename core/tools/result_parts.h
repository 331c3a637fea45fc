#pragma once

#include "core/tools/tool_source.h"

/// `$2`, `$2[0].bindingId` and the like, which stand for what an earlier call of the same answer returned.
namespace callsheet {

/// The arguments with null for each part that `fillResultParts` would put in; nothing if there is none. `$2` and
/// `$2[0]` in a reference or a text are no such parts: each tool reads those as it reads a name.
std::optional<Json> withoutResultParts(const Json& plainSchema, Json arguments);

/// Puts each part in its place, in the form that the schema wants there, and gives a line for each.
Result<QStringList> fillResultParts(const Json& plainSchema, Json& arguments, std::span<const CallResult> earlier);

/// Whether the value is a text such as `$2.slot`, which can only mean a part.
bool namesResultPart(const Json& value);
/// What `$2`, or a part of that, stands for.
Result<Json> resultNamed(const QString& text, std::span<const CallResult> earlier);

/// What can follow `written`, which stands for `value`, such as `$1.slot, $1.widget`. Empty if it has no parts.
QString listResultParts(const QString& written, const Json& value);

/// Is given the N of a `$N`, and whether that is a property's whole value and so may be a price. Gives the new N.
using Renumbering = std::function<int(int number, bool mayBePrice)>;
/// Visits each `$N` among the arguments, also inside JSON text.
void renumberResults(Json& arguments, const Renumbering& renumber);

} // namespace callsheet
