#pragma once

#include "core/base/json.h"

namespace callsheet {

/// Rewrites any JSON Schema into a small dialect that accepts at least what the original does.
/// References are inlined and `allOf` merged. `type` is one name, or absent for "anything" and for a union,
/// whose choices are under `anyOf`. `additionalProperties` is present only where other keys are welcome.
/// Recursion, unknown references and absurd sizes become "anything".
Json plainSchema(const Json& schema);
/// Works as `plainSchema`, but fails early where inlining the references would make the schema very large.
Result<Json> boundedPlainSchema(const Json& schema);

/// Fails if `$schema` names anything but one of JSON Schema's published drafts.
Result<> checkDialect(const Json& schema);

/// A plain schema in one short line, such as `{name: string, size?: [number]}`.
QString shapeOf(const Json& plain, qsizetype longest = 600);

} // namespace callsheet
