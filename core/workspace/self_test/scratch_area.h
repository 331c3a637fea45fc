#pragma once

#include "core/unreal/editor/editor.h"

namespace callsheet::self_test {

/// The names of all that one self-test makes. Each name is written to a record on disk before it is given out, so that
/// the next run can remove what a crash has left.
class ScratchArea {
public:
    ScratchArea(const QString& recordFolder, QString project);

    /// The folder of the project that holds the test's assets.
    [[nodiscard]] QString folder() const { return "/Game/" + m_id; }
    /// A label that no other actor has, nor has as a part of its own.
    QString label(const QString& name);
    QString package(const QString& name);
    /// From now on, the same names give other labels and packages. The name of a deleted asset can stay blocked.
    void startAnotherRound();
    /// Why the record could not be written, if it could not. Nothing may then be made.
    [[nodiscard]] const Result<>& recorded() const { return m_recorded; }

private:
    QString noted(const char* list, const QString& name);

    QString m_id;
    QString m_file;
    Json m_record;
    int m_round = 1;
    Result<> m_recorded;
};

/// Removes all that the records of this project name, and then each record that has nothing left. Gives the labels and
/// packages that are still there. An asset that other work has come to use stays.
Task<QStringList> removeRecorded(unreal::Editor& editor, QString recordFolder, QString project);

/// The paths of the actors that have exactly this label.
Task<Result<QStringList>> actorsLabelled(unreal::Editor& editor, QString label);

} // namespace callsheet::self_test
