#pragma once

#include "core/conversation/changes.h"
#include "core/conversation/words/value_words.h"

/// Changes as a person reads them. The window's cards, the command line and the exports all use these.
namespace callsheet {

/// One line of a material or a widget, as in `Speed = 1.5`. A side without a text has no such line.
struct ChangedSetting {
    QString name;
    FormattedValue before;
    FormattedValue after;
};

/// Changes of one kind and state, to the same field or of the same class: one row of a card.
struct ChangeGroup {
    ChangeKind kind = ChangeKind::Other;
    ChangeState state = ChangeState::Unknown;
    /// Such as `Street_Lamp_00..39`, cut short if there are many.
    QString labels;
    /// The field in words; for an added or deleted actor, its class.
    QString what;
    /// The value if all have the same, or the range of numbers; otherwise empty.
    FormattedValue before;
    FormattedValue after;
    QString note;
    std::vector<int> numbers;
    /// As `Change::isPassedOver`.
    bool passedOver = false;
    /// As `Change::inProgress`.
    bool inProgress = false;
    /// Whether a change is in effect as it was first made, and left its actor floating, sunk or the like.
    bool hasProblem = false;
    /// Whether these are new assets that were made as copies.
    bool isCopy = false;
    /// The path of the Blueprint, widget or material, if this is a row for one of its parts. The first number is then
    /// the part's own change, and `kind` says whether the part was added or deleted.
    QString asset;
    /// The name of that variable, `def`, widget or output, or of a table's rows. Empty for the asset and its own
    /// values.
    QString part;
    /// The old and the new text of a `def`.
    std::optional<std::pair<QString, QString>> logic;
    std::vector<ChangedSetting> settings;
    /// What several changes have in common where their values differ, such as `× 0.6` or `+300 Y`.
    QString difference;

    [[nodiscard]] bool wentWrong() const {
        return !inProgress && state != ChangeState::Applied && state != ChangeState::Reverted;
    }
};

/// In the order of each group's first change.
std::vector<ChangeGroup> groupChanges(std::span<const Change> changes);
/// The row of one change, as when its group is opened.
ChangeGroup formatChange(const Change& change);
QString lineOf(const ChangeGroup& group);
/// What a group is about, with the part of an asset that it names: `Intensity`, or `Tick logic`.
QString formatSubject(const ChangeGroup& group);

/// Such as `41 changes, 1 not applied; not saved yet`.
QString countChanges(std::span<const Change> changes);
/// The line of counts, then one for each of the first groups. Empty if there are no changes.
QStringList summariseChanges(std::span<const Change> changes, qsizetype mostGroups = 20);

} // namespace callsheet
