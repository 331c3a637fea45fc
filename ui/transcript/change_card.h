#pragma once

#include "core/conversation/words/change_words.h"
#include "ui/theme/icons.h"

#include "core/conversation/line_diff.h"
#include "ui/transcript/value_controls.h"
#include <QColor>
#include <QSet>
#include <vector>

namespace callsheet::ui {

/// A value in words, with its unit.
struct ShownValue {
    QString text;
    /// Valid if the value is a colour.
    QColor swatch;
};

/// One change, or several similar ones.
struct ChangeLine {
    /// Given back with the actions on this line.
    QString key;
    Icon icon = Icon::Modified;
    /// A colour of the theme.
    const char* colour = "link";
    QString label;
    QString field;
    ShownValue before;
    ShownValue after;
    /// As in `ChangeGroup`. A card shows this in place of the two values.
    QString difference;
    std::vector<ValueControl> controls;
    /// Whether the line has been taken back, and can be redone.
    bool isReverted = false;
    /// Whether Before has put the line back for now.
    bool showsBefore = false;
    /// Such as "Not applied"; empty for a change that was applied and is still in effect.
    QString state;
    bool needsAttention = false;
    bool canRevert = false;
    bool canShow = false;
    /// More than 1 for a line that opens.
    size_t count = 1;
    bool isOpen = false;
    /// Whether the line is one of the changes of the open line above it.
    bool isMember = false;
    /// Whether that member is a part of an asset.
    bool isPart = false;
    /// Whether the line is that of a Blueprint, a widget or a material, which opens to its parts.
    bool isAsset = false;
    /// The path of that asset, while it exists.
    QString asset;
    /// The key of the asset's picture; empty for none.
    QString thumbnail;
    /// What its call read back of a Blueprint, if that still stands.
    std::optional<bool> compiles;
    qint64 copies = 0;
    /// Of a `def`, a material or a widget, as far as it is shown.
    Diff diff;
    size_t linesLeftOut = 0;
    /// Opens the lines that are left out. Empty if no more can be shown.
    QString keyOfMore;
};

/// What a turn changed. However many changes there are, a card has only a screenful of lines.
struct ChangeCard {
    int turn = 0;
    QString title;
    /// Such as "reverted".
    QString note;
    /// Whether a later turn has a card too, and whether this one is therefore one line.
    bool isOlder = false;
    bool isFolded = false;
    /// What a folded card says in place of its lines, and how many of those went wrong.
    QString summary;
    qint64 problems = 0;
    std::vector<ChangeLine> lines;
    /// How many changes the lines leave out.
    size_t leftOut = 0;
    bool unsaved = false;
    bool canRevert = false;
    bool canSaveRecipe = false;
    bool canRedo = false;
    /// Whether the card has Before and After, and which of them is chosen.
    bool canCompare = false;
    bool showsBefore = false;
    /// The path of the Blueprint, widget or material, if the card has just one that can be opened.
    QString asset;
};

/// The line for a group of changes, with an empty `key`.
ChangeLine lineFor(const ChangeGroup& group, const Change& first);
/// The card for one turn's changes, which must be in order. `openLines` has the keys of the lines that the user has
/// opened or, for the lone asset that starts open, shut. An older card is folded unless its own key is among them.
/// `reports` has those of the turn's calls, in order.
ChangeCard cardFor(const Changes& changes, const QSet<QString>& openLines, const std::vector<Json>& reports = {},
                   bool isOlder = false);
/// The key of the card's line that must be opened to show this one of a turn's changes. Empty if it starts open.
QString keyOfLineWith(const Changes& changes, int number);
/// False for the saving of what other turns changed.
bool needsCard(const Change& change);

/// The numbers of the changes that the key of a line or of a card stands for.
std::vector<int> changesWithKey(const ChangeList& all, const QString& key);

/// A control, with the changes that it stands for.
struct KeyedControl {
    std::vector<int> numbers;
    ValueControl control;
};
QString keyOfControl(const QString& lineKey, const ValueControl& control);
/// Among the changes of the key's turn. Nothing if the line has no such control any more.
std::optional<KeyedControl> controlWithKey(const Changes& changes, const QString& key);

} // namespace callsheet::ui
