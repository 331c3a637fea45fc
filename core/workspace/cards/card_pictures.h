#pragma once

#include <QSize>
#include <QString>

namespace callsheet {

/// What a turn's card shows of its pictures.
struct CardPictures {
    enum class Remark : std::uint8_t { None, Offer, Accepted, Paused };

    /// The keys of the two pictures, for `TurnPictures::withKey`. Empty if the turn has none.
    QString before;
    QString after;
    QSize size;
    Remark remark = Remark::None;
};

} // namespace callsheet
