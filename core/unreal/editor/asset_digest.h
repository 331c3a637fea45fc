#pragma once

#include "core/unreal/editor/editor_reader.h"

namespace callsheet::unreal {

struct AssetDigest {
    /// Equal for two readings only if the editor's tools showed the same.
    QString text;
    bool dirty = false;
    /// Whether the editor's tools show all of such an asset. If not, an edit by hand may leave `text` as it was.
    bool whole = false;
    /// Whether it is a Blueprint with no variable, component, function or node but those that a new one comes with.
    bool isBare = false;
};

/// Reads as much of an asset as the stock tools can without changing it. Nothing if the editor does not say what the
/// asset is. The reader must outlive the task.
Task<std::optional<AssetDigest>> digestOf(const EditorReader& editor, QString package);

/// The class that the editor names for an asset, with `Blueprint` in place of the class that one generates.
QString classOfAsset(const QString& package, const QString& named);

} // namespace callsheet::unreal
