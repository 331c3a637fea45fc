#pragma once

#include "core/conversation/change_words.h"

/// The changes to a Blueprint as a person reads them: by its variables, components and `def`s.
namespace callsheet {

/// Which part of a Blueprint a change or a plan's row is about.
struct BlueprintPart {
    /// A value is a property of the component `name` or, without a name, one of the class's defaults.
    /// Single nodes, pins and wires are what the editor's own tools change.
    enum class Kind : std::uint8_t {
        Asset,
        Variable,
        Editable,
        Component,
        Attachment,
        Function,
        Event,
        Logic,
        Parent,
        Value,
        Node,
        Pin,
        Wire
    };

    /// Nothing for a change to anything but a Blueprint.
    static std::optional<BlueprintPart> of(const Change& change);
    /// From a field such as `Tick logic`. Nothing for a property's name.
    static std::optional<BlueprintPart> named(const QString& field);

    Kind kind = Kind::Value;
    QString name;
    /// Whether this is a variable that only stores a local of some logic.
    bool hidden = false;
};

/// Fills in `kind`, `part`, `what` and the values, or for logic its texts.
void describePart(ChangeGroup& group, const BlueprintPart& part, const QString& field, const Json& before,
                  const Json& after);
/// One row for a part of a Blueprint. The first change is the part's own, and the others are folded into it.
ChangeGroup formatPart(const std::vector<const Change*>& changes);
/// What the row of a part says after the Blueprint's name, such as `added variable Speed: float, editable`.
QString formatPartEffect(const ChangeGroup& group);

/// For each change that only serves another, the number of that other: a bare event or function and a hidden variable
/// serve their logic, and a first value its new variable or component. A later text of a `def` goes with the first.
QHash<int, int> foldedChanges(std::span<const Change> changes);
/// The changes that a person counts.
Changes withoutFolded(std::span<const Change> changes);

} // namespace callsheet
