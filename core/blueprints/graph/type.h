#pragma once

#include "core/base/json.h"

namespace callsheet::blueprints {

/// The type of a pin, a variable or a value.
struct Type {
    enum class Kind : std::uint8_t {
        Unknown,
        Exec,
        Wildcard,
        Bool,
        Int,
        Float,
        String,
        Name,
        Text,
        Struct,
        Enum,
        Object,
        Class,
        Delegate,
        /// A set, a map or anything else that the language has no word for.
        Other,
    };

    /// From a pin's type as the editor displays it, such as `Array of Actor Object References`.
    static Type ofPin(QString displayed);
    /// From a type as `edit_blueprint` takes it, such as `list[int]`. A word that it does not know is a class.
    static Type spelledAs(const QString& spelling);
    /// From a property's schema and value. A name and a text cannot be told from a string there.
    static Type ofProperty(const Json& schema, const Json& value);
    static Type structNamed(const QString& name) { return {Kind::Struct, name}; }
    static Type objectOf(const QString& className) { return {Kind::Object, className}; }

    /// As `edit_blueprint` takes it.
    [[nodiscard]] QString spelling() const;
    [[nodiscard]] Type element() const { return {kind, name}; }
    [[nodiscard]] Type list() const { return {kind, name, true}; }
    /// False for a list of them.
    [[nodiscard]] bool is(Kind wanted) const { return kind == wanted && !isList; }
    [[nodiscard]] bool isStruct(const char* wanted) const { return *this == structNamed(wanted); }
    [[nodiscard]] bool isNumber() const { return is(Kind::Int) || is(Kind::Float); }
    [[nodiscard]] bool isWords() const { return is(Kind::String) || is(Kind::Name) || is(Kind::Text); }
    /// Names are compared without spaces, underscores or letter case.
    bool operator==(const Type& other) const;

    Kind kind = Kind::Unknown;
    /// Of a struct, an enum or a class, as it was displayed or spelled: `Linear Color`, `BP Door` or `BP_Door`.
    QString name;
    bool isList = false;
};

/// `BP_Door` for the path of that Blueprint or its class, and `Actor` for `/Script/Engine.Actor`.
QString classNameIn(const QString& path);

} // namespace callsheet::blueprints
