#pragma once

#include "core/tools/tool.h"

namespace callsheet::unreal {

/// What a changing call to one of the editor's own tools does to the project, going by resources/toolsets/.
struct CallReach {
    enum class Kind : std::uint8_t {
        NoWork,
        /// Callsheet records the old values, and can write them back.
        Revertible,
        NewAsset,
        Edit,
        Save,
        Code,
        /// The call runs a script, and so can do anything.
        Script,
        UnknownTool,
    };

    Kind kind = Kind::UnknownTool;
    /// What the call edits, saves or makes, as far as its arguments say.
    QStringList packages;
    /// Where the call moves an asset to.
    QString destination;
    /// Whether the call changes the open level too.
    bool editsLevel = false;
    /// For `NoWork`: whether it writes a value of a copy that was made for playing, which can be read back.
    bool editsCopyInPlay = false;
    /// The tool that names what it edits, for when its arguments do not.
    QString openAssetTool;
    /// For `Code`: a class, named as the palette does. If the project has such a Blueprint, the call is only an edit.
    QString memberOf;
    /// For `NewAsset`, once the editor has been asked: whether an asset has that name already.
    std::optional<bool> nameTaken;
    /// For a call that a subject decodes: whether the conversation made all that it edits, and nobody has touched that.
    bool editsOwnAssets = false;
};

CallReach reachOf(const QString& dialect, const Tool& tool, const Json& arguments);

/// Whether a Blueprint with this parent class runs in the editor itself.
bool isEditorUtility(const QString& classPath);
/// Whether the palette's node can only act on the game. A function of another class does not count as such.
bool isGameplayNode(const QString& id);

} // namespace callsheet::unreal
