#pragma once

#include "core/workspace/cards/card_pictures.h"
#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

/// The card with the wipe between its turn's pictures under its head, and any remark about them at its foot. A folded
/// card is left as it is.
Block withPictures(Block card, const CardPictures& pictures);

} // namespace callsheet::ui::document
