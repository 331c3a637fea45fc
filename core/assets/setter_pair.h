#pragma once

#include "core/conversation/changes.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::assets {

/// One value of an asset that one of the editor's tools sets and another gets. The setter's line in resources/toolsets/
/// has the `rule`, whose keys CONTRIBUTING.md explains.
struct SetterPair {
    /// Nothing if the tool has no getter, or the call is not about exactly one asset.
    static std::optional<SetterPair> ofCall(const ToolId& tool, const Json& arguments);
    /// The pairs that this editor has for an asset as a whole, such as a static mesh's `nanite`. `className` is short.
    static std::vector<SetterPair> ofAsset(unreal::EditorLink& link, const QString& className, const QString& path);
    /// Nothing for any other kind of change.
    static std::optional<SetterPair> ofChange(const Change& change);
    /// What `ofChange` reads. It holds the rule, so that a revert does not depend on later data.
    [[nodiscard]] Json details() const;

    [[nodiscard]] QString package() const;
    /// As the user is shown it, such as `material Body`.
    [[nodiscard]] QString field() const;
    /// The setter, the getter, and any that list and remove values.
    [[nodiscard]] QStringList tools() const;

    /// What a call with these arguments sets, in the getter's form.
    [[nodiscard]] Json valueIn(const Json& arguments, const Json& setterSchema) const;
    [[nodiscard]] Json argumentsFor(const Json& value) const;
    /// Whether the setter takes this value and does nothing besides.
    [[nodiscard]] bool canWrite(unreal::EditorLink& link, const Json& value) const;

    /// Null stands for a value that is not listed. The pair and the arguments outlive the tasks.
    Task<Result<Json>> read(unreal::EditorLink& link) const;
    Task<unreal::Written> write(unreal::EditorLink& link, const Json& value) const;

    /// As `Toolset.tool`.
    QString setter;
    Json rule;
    /// The call's arguments without the value.
    Json address;
};

} // namespace callsheet::assets
