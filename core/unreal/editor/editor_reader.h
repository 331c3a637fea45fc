#pragma once

#include "core/base/wait.h"
#include "core/tools/catalogue.h"

namespace callsheet::unreal {

/// An editor's tool, by the `Toolset.tool` name that 5.8 gives it, whatever this editor's version calls it.
/// Without a server's name, the first editor that has it. Null if there is none.
const Catalogue::Item* editorTool(const Catalogue& catalogue, const QString& nameOn58, const QString& server = {});

/// The dialect of the first editor, if there is one.
std::optional<QString> dialectOf(const Catalogue& catalogue);

/// Asks an editor things outside any conversation. Only its read-only tools can be called.
struct EditorReader {
    CataloguePtr catalogue;
    Clock& clock;
    std::stop_token stop;
    /// Empty for the first editor.
    QString server;
    Duration timeout = std::chrono::seconds(10);

    /// Tools and arguments go by their 5.8 names. A result that is not JSON is given as a string.
    /// The reader must outlive the task.
    [[nodiscard]] Task<Result<Json>> ask(QString tool, Json arguments = Json::object()) const;
    [[nodiscard]] Task<Result<Json>> ask(const QString& tool, const char* argument, const Json& value) const;
};

} // namespace callsheet::unreal
