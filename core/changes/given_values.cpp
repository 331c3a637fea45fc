#include "core/changes/given_values.h"

#include "core/changes/values.h"

namespace callsheet::changes {
namespace {

/// A struct that is given in part keeps its other members.
Json laidOver(Json before, const Json& given) {
    if (!before.is_object() || !given.is_object() || given.contains("refPath"))
        return given;
    for (const auto& [key, value] : fieldsOf(given))
        if (Json* part = partAt(before, QStringList(QString::fromStdString(key))))
            *part = laidOver(*part, value);
    return before;
}

} // namespace

void addPart(Edit& edit, Part part, const Json& given) {
    part.unforeseen = given.is_null();
    Json* wanted = partAt(edit.wanted, part.steps);
    if (wanted == nullptr)
        return;
    if (!part.unforeseen)
        *wanted = laidOver(*wanted, given);
    if (part.unforeseen || !identical(part.of(edit.seen), *wanted))
        edit.parts.push_back(std::move(part));
}

} // namespace callsheet::changes
