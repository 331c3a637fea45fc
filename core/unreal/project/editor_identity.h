#pragma once

#include "core/unreal/editor/editor_reader.h"

#include <QVersionNumber>

namespace callsheet::unreal {

/// What an editor has open. Each part is empty if it could not be learnt.
struct EditorIdentity {
    QString projectName;
    /// The `.uproject`, as the editor's machine names it, with forward slashes.
    QString projectFile;
    QVersionNumber engine;
    /// Tells one run of an editor from the next: the id in its handshake, or when its log was opened.
    QString started;

    /// Such as "Harbour, Unreal 5.8.3". It says which parts are not known.
    [[nodiscard]] QString description() const;
    /// False only if it is certainly another than the project at this path.
    [[nodiscard]] bool isProject(const QString& path) const;
    /// How the editor's project differs from the one at this path, for the user. Empty if they agree, or if that cannot
    /// be told.
    [[nodiscard]] QString differenceFrom(const QString& chosenProject) const;
    bool operator==(const EditorIdentity&) const = default;
};

/// From the lines of an editor's log. The earliest of each kind counts, since anything can write the later ones.
EditorIdentity identityInLog(const QStringList& lines);

/// Nothing before 5.9, whose handshake is the first to name the project.
std::optional<EditorIdentity> identityInHandshake(const Inventory& inventory);

/// Takes the handshake's word, or else asks the editor's log, and our plugin for a path that the log lacks.
/// The reader must outlive the task.
Task<EditorIdentity> readIdentity(const EditorReader& editor);

} // namespace callsheet::unreal
