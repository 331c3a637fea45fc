#include "core/tools/tool.h"

#include <algorithm>

namespace callsheet {

Access Tool::accessFor(const Json& arguments) const {
    for (const auto& [argument, values] : fieldsOf(riskyWhen))
        if (std::ranges::find(listOf(values), member(arguments, argument)) != listOf(values).end())
            return Access::Risky;
    return access;
}

} // namespace callsheet
