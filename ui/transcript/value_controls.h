#pragma once

#include "core/conversation/tweak.h"

#include <QColor>

namespace callsheet::ui {

/// A value of a card's row that can be changed in place.
struct ValueControl {
    enum class Kind : std::uint8_t { Number, Amount, Colour, Switch };

    /// Tells the control from the others of its row.
    [[nodiscard]] QString name() const {
        return firstValue.isEmpty() ? members.join(',') : firstValue + ':' + members.join(',');
    }
    /// For a number or an amount, kept within its limits.
    [[nodiscard]] Tweak tweakTo(double wanted) const;
    [[nodiscard]] Tweak tweakTo(const QColor& wanted) const;

    Kind kind = Kind::Number;
    /// As for `formatValue`.
    QString field;
    /// As in `Tweak`.
    QString firstValue;
    /// Of a vector or a rotation, those that the number is for.
    QStringList members;
    /// What the control is of, among the parts of its row's value: `Y`, or `pitch`. Empty if it is of them all.
    QString title;
    /// The control's part of the old value and of the present one. An amount is in percent.
    Json before;
    Json value;
    QString unit;
    /// How much one pixel of a drag adds.
    double step = 1;
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
};

/// The controls of the row with these changes; none if its value cannot be changed in place.
std::vector<ValueControl> controlsOf(const std::vector<const Change*>& changes);

/// A tweak that the editor may not have been given yet.
struct PendingTweak {
    /// In rising order.
    std::vector<int> numbers;
    /// Nothing for a drag that is going back to where it started.
    std::optional<Tweak> tweak;
};
/// Makes the changes look as they will once the tweak has been written.
void showAsTweaked(Changes& changes, const PendingTweak& pending);

} // namespace callsheet::ui
