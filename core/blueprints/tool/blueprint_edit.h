#pragma once

#include "core/blueprints/tool/settings_plan.h"
#include "core/blueprints/tool/tree_stages.h"

namespace callsheet::blueprints {

/// One call of `edit_blueprint` or `edit_widget`, from finding the Blueprint to the last compile. A mistake fails the
/// job.
class BlueprintEdit {
public:
    /// The arguments outlive it. `tree` is null unless the call is about a Widget Blueprint.
    BlueprintEdit(level::LevelJob& job, const Json& arguments, StagedWriter& writer, std::unique_ptr<TreeStages> tree);

    /// Reads the Blueprint, and plans the members that need no look at the palette.
    Task<> read();
    /// For another Blueprint of the same answer, which each of the two may name.
    void expect(const BlueprintEdit& sibling);
    /// Finds every mistake that can be found without changing the Blueprint.
    Task<> plan();
    /// False if nothing is to be written.
    Task<bool> approve();
    /// Makes the asset, if it is new.
    Task<> make();
    /// Adds the variables, the components and the entries, and compiles.
    Task<> declare();
    /// Writes the logic and the values, compiles, and then removes.
    Task<> complete();
    /// Lets later conversations know the logic as Callsheet's.
    void keepLogic() { m_authorship->keep(m_job); }

    [[nodiscard]] const QString& path() const { return m_members.outline.path; }
    [[nodiscard]] bool isNew() const { return m_members.isNew; }

private:
    Task<> planParent();
    Task<> planRemoval();
    /// The members and entries that are removed. A widget is none of those, and takes its events with it.
    [[nodiscard]] QStringList removedMembers() const;
    /// Compiles the logic, looking up what it needs. Fails the job with all the text's mistakes.
    Task<> compileLogic();
    /// The program's heads then point to graphs that are gone, until the logic is compiled again.
    Task<> rereadGraphs();
    Task<> writeLogic();
    Task<> writeValues();
    Task<> remove();

    level::LevelJob& m_job;
    const Json& m_arguments;
    StagedWriter& m_writer;
    std::unique_ptr<TreeStages> m_tree;
    PaletteLookup m_lookup;
    EditApproval m_approval;
    std::vector<formula::Definition> m_definitions;
    QString m_nativeBase;
    Outline m_present;
    /// The outline here is the Blueprint as it will be.
    Members m_members;
    std::unique_ptr<Authorship> m_authorship;
    changes::Edits m_parentEdits;
    changes::Edits m_memberEdits;
    Program m_program;
    /// The hidden and local variables that only the replaced logic used.
    changes::Edits m_oldLocals;
};

} // namespace callsheet::blueprints
