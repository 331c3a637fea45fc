#pragma once

#include <QStringList>

namespace callsheet {

/// At most `length` characters, ending in an ellipsis when cut.
QString shortened(const QString& text, qsizetype length);

/// The start of UTF-8 text, at most `size` bytes and never half a character.
QByteArray utf8Start(const QByteArray& text, qsizetype size);

/// Turns `HTTPRequestInfo` into `HTTP Request Info`, so that an index sees a name's words.
QString spacedName(const QString& name);

/// Lower case without separators, so that `actorType` and `actor_type` compare equal.
QString folded(const QString& name);

/// The candidates that `name` is most likely a misspelling of, best first.
QStringList nearestNames(const QString& name, const QStringList& candidates, qsizetype most = 3);

} // namespace callsheet
