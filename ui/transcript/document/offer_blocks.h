#pragma once

#include "ui/transcript/document/document.h"
#include "ui/transcript/offers.h"

namespace callsheet::ui::document {

/// Adds Retry and Shuffle to the foot of the card that `blocks` starts with, or else as a card of their own.
void addOffersToCard(Blocks& blocks, const Offers& offers);
/// The notice of a loss, with its offer. `notice` is the notice's row.
Block lossBlock(const QString& text, size_t lost, size_t notice);

} // namespace callsheet::ui::document
