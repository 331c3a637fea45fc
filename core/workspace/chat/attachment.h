#pragma once

#include "core/base/result.h"
#include "core/conversation/entry.h"

/// What the user sends beside the words of a message.
namespace callsheet {

/// A PDF is a `Picture` too: see documents.h.
using Attachment = std::variant<Picture, TextFile>;

constexpr qsizetype mostAttachments = 16;

/// Goes by the file's content, whatever its name. Slow: keep these two off the GUI thread.
Result<Attachment> readAttachment(const QString& path);
Result<Attachment> pictureAttachment(const QString& name, const QByteArray& encoded);

/// Empty, unless some of a text file could not be read.
QString warningAbout(const Attachment& attachment);

/// Fails, and adds nothing, if the message has no room for it.
Result<> attachTo(UserMessage& message, const Attachment& attachment);

} // namespace callsheet
