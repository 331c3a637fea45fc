#pragma once

#include "core/base/json.h"

namespace callsheet::gemini {

/// A function declaration that Gemini accepts, or why there can be none. `plain` is from `plainSchema`.
/// What Gemini's subset cannot express is declared as a string of JSON.
Result<Json> declare(const QString& name, const QString& description, const Json& plain);

/// Takes a call's arguments back to the tool's own schema, by parsing those strings of JSON.
Json decodeArguments(const Json& plain, Json arguments);

} // namespace callsheet::gemini
