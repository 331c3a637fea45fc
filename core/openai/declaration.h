#pragma once

#include "core/model/request.h"

namespace callsheet::openai {

/// An item of a request's `tools`, in the part of JSON Schema that every server and chat template reads. What that part
/// cannot express is declared as a string of JSON.
Json declare(const ToolDeclaration& tool);

} // namespace callsheet::openai
