#pragma once

#include "core/workspace/cards/turn_pictures.h"
#include "core/workspace/chat/draft.h"
#include "ui/transcript/transcript.h"

namespace callsheet::ui {

/// Carries out what the transcript's cards offer about their pictures: taking them or not, enlarging and attaching.
void handleTurnPictureActions(const Shell& shell, Transcript& transcript, TurnPictures& pictures, Draft& draft);

} // namespace callsheet::ui
