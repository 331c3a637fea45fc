#pragma once

#include "core/conversation/words/change_words.h"

namespace callsheet::ui {

/// The most lines that one line of a card opens to.
constexpr size_t mostMembers = 50;

/// One line of a card before it is opened: a group of changes, or the parts of one Blueprint, widget or material.
struct CardRow {
    [[nodiscard]] bool isAsset() const { return !groups.front().asset.isEmpty(); }
    [[nodiscard]] bool wentWrong() const { return std::ranges::any_of(groups, &ChangeGroup::wentWrong); }
    [[nodiscard]] QString key(int turn) const { return QString("%1/%2").arg(turn).arg(numbers.front()); }

    std::vector<ChangeGroup> groups;
    /// In rising order.
    std::vector<int> numbers;
};

/// `changes` must be in order, and hold that number.
inline const Change& numbered(const Changes& changes, int number) {
    return *std::ranges::lower_bound(changes, number, {}, &Change::number);
}

} // namespace callsheet::ui
