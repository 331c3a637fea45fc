#pragma once

#include "core/conversation/changes.h"

#include <QSet>

namespace callsheet {

/// Which part of a Blueprint, a widget, a material or a table a change or a plan's row is about.
struct AssetPart {
    /// A widget's variables and logic are those of a Blueprint, so the later owner says more of an asset.
    enum class Owner : std::uint8_t { Any, Table, Blueprint, Material, Widget };
    /// A value is a property of the component, widget or node `name`. Without a name it is one of the asset's own.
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
        Wire,
        Output,
        Parameter,
        Widget,
        Place,
        IsVariable,
        Row,
        Cell,
        Name,
        Path
    };

    /// Nothing for a change to an actor, or to the values of any other kind of asset.
    static std::optional<AssetPart> of(const Change& change);
    /// From a modified field such as `Tick logic` alone, as a plan has it. Nothing for a property's bare name.
    static std::optional<AssetPart> named(const QString& className, const QString& field);
    static Owner ownerOf(const QString& className);

    /// Whether the part reads as lines of the form `name = value`.
    [[nodiscard]] bool isListed() const {
        return (owner == Owner::Material || owner == Owner::Widget) && kind != Kind::Asset;
    }
    /// Whether the part is shown under its asset's name, rather than with the changes that are like it.
    [[nodiscard]] bool belongsToAsset() const { return owner > Owner::Table; }

    Kind kind = Kind::Value;
    Owner owner = Owner::Blueprint;
    QString name;
    /// Whether this is a variable that only stores a local of some logic.
    bool hidden = false;
};

/// A Blueprint's plain value for a change that is about no part.
AssetPart partOf(const Change& change);
/// A key of the change's details, wherever the slot put it.
const Json& detailOf(const Change& change, const char* key);
/// The name of the asset that this new one is a copy of; empty if it is none.
QString originalOf(const Change& change);
/// Whether a call whose effect could not be foreseen, such as a reset, turned out to leave the value as it was.
bool leftValueAsItWas(const Change& change);

/// The numbers of the changes by which one call set the same property of several assets, or copied several.
QSet<int> massEdits(std::span<const Change> changes);
/// For each change that only serves another, the number of that other: a bare event or function and a hidden variable
/// serve their logic, and a first value its new variable, component, widget or node. A later text of a `def`, or a
/// later value of a material or a widget, goes with the first, and an override flag with its value.
QHash<int, int> foldedChanges(std::span<const Change> changes);

/// How many changes a person sees, by their state. Folded changes, saves and values that stayed are not among them.
struct ChangeCounts {
    explicit ChangeCounts(std::span<const Change> changes);

    /// Includes `reverted`.
    qint64 made = 0;
    qint64 reverted = 0;
    qint64 notApplied = 0;
    qint64 unknown = 0;
    qint64 skipped = 0;
    /// These are not among `unknown`.
    qint64 inProgress = 0;
};

} // namespace callsheet
