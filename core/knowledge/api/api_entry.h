#pragma once

#include <QString>
#include <cstdint>
#include <vector>

namespace callsheet::knowledge {

enum class ApiKind : std::uint8_t {
    Class,
    Function,
    Attribute,
    /// Reached through `get_editor_property`; not an attribute, unless it is also listed as one.
    EditorProperty,
};

/// One name of the `unreal` module, or one member of a class.
struct ApiEntry {
    QString owner; ///< Empty at the module's level.
    QString name;
    ApiKind kind = ApiKind::Attribute;
    /// What follows the name: `(bases)`, `(arguments) -> Type` or `: Type`.
    QString signature;
    QString text;
    bool onClass = false; ///< A function that is called on the class, not on an object.

    [[nodiscard]] QString dotted() const { return "unreal." + (owner.isEmpty() ? name : owner + '.' + name); }
    /// The line of the description that marks the entry as deprecated; empty if there is none.
    [[nodiscard]] QString deprecation() const;
    [[nodiscard]] bool isDeprecated() const { return !deprecation().isEmpty(); }
    /// A class's bases, nearest first.
    [[nodiscard]] QStringList bases() const;
};
using ApiEntries = std::vector<ApiEntry>;

} // namespace callsheet::knowledge
