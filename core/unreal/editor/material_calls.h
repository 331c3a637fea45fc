#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// Material instances and their parameters, whose type is Scalar, Vector, Texture or StaticSwitch.
class MaterialCalls {
public:
    explicit MaterialCalls(EditorLink& link) : m_link(link) {}

    /// Each parameter's type by its name.
    Task<Result<Json>> parameters(const QString& material);
    /// Gives an inherited value too.
    Task<Result<Json>> parameter(const QString& instance, const QString& name, const QString& type);

    Task<Written> createInstance(const QString& package, const QString& parent);
    Task<Written> setParameter(const QString& instance, const QString& name, const QString& type, const Json& value);

private:
    EditorLink& m_link;
};

/// The tool that does `verb`, get or set, to a parameter of this type.
QString parameterTool(const char* verb, const QString& type);

} // namespace callsheet::unreal
