#pragma once

#include "core/model/request.h"

/// What has to be left out of a conversation, or said to the user, for a model that cannot take all of it.
namespace callsheet {

/// What a request holds beside text.
struct SentAttachments {
    bool pictures = false;
    bool pdfs = false;
    /// Whether an attachment was left out because the model does not take its kind.
    bool leftOut = false;
};

/// Replaces each picture or PDF that this model does not take with a note.
SentAttachments leaveOutUnreadable(std::vector<ModelMessage>& messages, const ModelInfo& model);
/// Tells the user that attachments were left out for this model.
QString unreadableWarning(const ModelInfo& model);

/// An error for the user if the newest message alone exceeds a local model's context, since the server might cut it
/// silently. Otherwise empty.
QString oversizedMessageProblem(const Entries& entries, const ModelInfo& model);

} // namespace callsheet
