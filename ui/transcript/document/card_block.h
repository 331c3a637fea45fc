#pragma once

#include "ui/transcript/change_card.h"
#include "ui/transcript/document/document.h"

namespace callsheet::ui::document {

Block cardBlock(const ChangeCard& card);

} // namespace callsheet::ui::document
