#pragma once

#include <cstdint>

namespace callsheet::ui {

/// What the user can do in a transcript. Each comment names the action's argument.
enum class TranscriptAction : std::uint8_t {
    CopyText,            ///< The text.
    CopyRow,             ///< The row's index.
    EditMessage,         ///< The row's index.
    GoBack,              ///< The index of a message's row.
    ShowPicture,         ///< As from `pictureKey`.
    SaveDocument,        ///< As from `pictureKey`.
    ComparePictures,     ///< The index of the later picture's row.
    CompareTurnPictures, ///< The keys of a card's two pictures, with a space between them.
    AttachTurnPicture,   ///< The key of one of a card's pictures.
    AcceptTurnPictures,
    DeclineTurnPictures,
    ShowEarlier,
    ShowCall,       ///< The call's number.
    UseExample,     ///< The request.
    SendReply,      ///< The reply.
    SelectInEditor, ///< The object's path.
    EditCorrection,
    OpenChangeLine, ///< The key of a line, or of a card.
    ShowChanges,    ///< The key of a line, or of a card.
    RevertChanges,  ///< The key of a line, or of a card.
    RedoChanges,    ///< The key of a line, or of a card.
    TweakValue,     ///< As from `keyOfControl`.
    ShowBefore,     ///< The turn.
    ShowAfter,      ///< The turn.
    OpenAsset,      ///< The asset's path.
    PlayAgain,      ///< The number of the play test's call.
    RetryCall,      ///< The call's number.
    ShuffleCall,    ///< The call's number.
    RestoreLosses,  ///< The index of the notice's row.
    ListChanges,
    SaveRecipe, ///< The turn.
    SaveLevel,
    SwitchDemo,
    SetUpProject,
    CheckSetUp,
    ModelSettings,
};

} // namespace callsheet::ui
