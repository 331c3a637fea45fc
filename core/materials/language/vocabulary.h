#pragma once

#include "core/materials/language/terms.h"

#include <QMap>

namespace callsheet::materials {

struct Parameter {
    QString name;
    const NodeClass* type = nullptr;
    /// A number, a colour, a reference to a texture, or a boolean.
    Json value;
};

/// What the names in a formula can mean, in one material.
struct Vocabulary {
    /// By the name in any letter case, or else without regard to its spaces. Null if there is none.
    [[nodiscard]] const Parameter* parameterNamed(const QString& name) const;
    /// Null unless the class has been looked up.
    [[nodiscard]] const NodeClass* classNamed(const QString& name) const;

    /// Of two with one name, the later counts.
    std::vector<Parameter> parameters;
    /// By each folded name that has been looked up.
    QHash<QString, const NodeClass*> classes;
    /// The names of the editor's classes that a failed look-up came across.
    QStringList nearClasses;
    /// The object path for each name that has been looked up.
    QMap<QString, Result<QString>> assets;
    /// The graph's own nodes that a formula names, by names such as `Custom_0`.
    QHash<QString, TermPtr> nodes;
};

/// `Custom_0` for `MaterialExpressionCustom_0`.
inline QString shortNodeName(const QString& node) {
    return QString(node).remove("MaterialExpression");
}

} // namespace callsheet::materials
