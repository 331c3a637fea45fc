#pragma once

#include "core/blueprints/graph/body.h"
#include "core/blueprints/slots/records.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/changes/replay/slot_source.h"

namespace callsheet::blueprints {

/// Applies one call's edits of a Blueprint stage by stage, compiles, and takes all back if any of it goes wrong.
class StagedWriter {
public:
    StagedWriter(level::LevelJob& job, bool isWidget) : m_job(job), m_isWidget(isWidget) {}

    /// For a Blueprint that exists: learns which errors it has already.
    Task<> compileFirst(QString blueprint);
    Task<> make(QString blueprint, QString parentClass);
    /// An edit that does not take fails the job.
    Task<> write(changes::Edits edits, Stage stage);
    /// Does nothing unless something has been written since the last time. Unless it is `strict`, errors pass.
    Task<> compile(QString blueprint, bool strict);
    /// A compile can wipe the values that have just been set.
    Task<> confirmValues();
    /// After a mistake. Names what is left of the call. `tree` is the source of the changes to widgets.
    Task<QStringList> takeBack(changes::SlotSource& tree);
    /// Lets a compile's errors be given their lines.
    void noteLines(const Body& body);

    [[nodiscard]] const Compiled& compiled() const { return m_compiled; }
    [[nodiscard]] std::vector<ChangedDefault> changedDefaults() const;

private:
    level::LevelJob& m_job;
    bool m_isWidget;
    QString m_made;
    QStringList m_oldErrors;
    QStringList m_errors;
    /// The folded title and the line of each new node.
    std::vector<std::pair<QString, int>> m_lines;
    QSet<QString> m_uncompiled;
    Compiled m_compiled;
    changes::Edits m_values;
};

} // namespace callsheet::blueprints
