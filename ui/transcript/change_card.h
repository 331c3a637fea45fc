#pragma once

#include "core/conversation/change_words.h"
#include "ui/theme/icons.h"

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
};

/// What a turn changed. However many changes there are, a card has only a screenful of lines.
struct ChangeCard {
    int turn = 0;
    QString title;
    /// Such as "reverted".
    QString note;
    std::vector<ChangeLine> lines;
    /// How many changes the lines leave out.
    size_t leftOut = 0;
    bool unsaved = false;
    bool canRevert = false;
    bool canSaveRecipe = false;
};

/// The line for a group of changes, with an empty `key`.
ChangeLine lineFor(const ChangeGroup& group, const Change& first);
/// The card for one turn's changes, which must be in order. `openLines` has the keys of the lines that are open.
ChangeCard cardFor(const Changes& changes, const QSet<QString>& openLines);
/// The key of the card's line that holds this one of a turn's changes.
QString keyOfLineWith(const Changes& changes, int number);
/// False for a turn that changed nothing, or only saved what other turns changed.
bool needsCard(const Changes& changes);

/// The numbers of the changes that the key of a line or of a card stands for.
std::vector<int> changesWithKey(const ChangeList& all, const QString& key);

} // namespace callsheet::ui
