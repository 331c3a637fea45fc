#pragma once

#include "core/conversation/entry.h"

namespace callsheet {

/// All that Callsheet told the model of the editor with a message.
inline QString editorNotesOf(const UserMessage& message) {
    QStringList notes{message.context, message.handChanges};
    for (const Picture& picture : message.pictures)
        notes += picture.caption;
    notes.removeAll(QString());
    return notes.join('\n');
}

} // namespace callsheet
