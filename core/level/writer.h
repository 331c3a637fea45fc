#pragma once

#include "core/level/job.h"

namespace callsheet::level {

unreal::Write writeFor(const Field& whole);
/// A row for each value that the scene plans to change. Fails the job if a tool for one is switched off.
std::vector<PlanRow> rowsOfEdits(Job& job);

/// Writes what a scene has planned, one actor at a time, and reads it back.
class Writer {
public:
    enum class Recording : std::uint8_t {
        Changes,
        /// Only the edits that take a change back are recorded, as that.
        Reverts,
        /// The actor has just been made, and its making is the change.
        Nothing,
    };

    Writer(Job& job, Recording recording) : m_job(job), m_scene(job.scene), m_recording(recording) {}

    /// Every edited actor that the user has not unticked, each before those attached to it.
    Task<> writeAll();
    /// Gives the names of the fields that did not take.
    Task<QStringList> write(Actor& actor);

private:
    /// A change that has been begun.
    struct Pending {
        int number = 0;
        Field field;
        Json before;
        Json wanted;
    };
    struct PendingFolder {
        Actor* actor = nullptr;
        Pending change;
    };

    Task<> writeObject(Actor& actor, std::vector<Cell*> cells);
    Task<> writeOwn(Actor& actor, Cell& cell);
    Task<> send(Actor& actor, const Cell& cell);
    Task<> lookAgain(Actor& actor, const std::vector<Cell*>& cells);
    Task<> markForSaving(Actor& actor);
    Task<> readFoldersBack();
    std::vector<Pending> begin(const Actor& actor, const Cell& cell, Json details);
    /// `read` is the whole field. Without it, the outcome is unknown unless nothing was `sent`.
    void end(const std::vector<Pending>& changes, const std::optional<Json>& read, bool sent);

    Job& m_job;
    Scene& m_scene;
    Recording m_recording;
    QStringList m_notTaken;

    std::vector<PendingFolder> m_folders;
    size_t m_folderBatch = 1;
};

} // namespace callsheet::level
