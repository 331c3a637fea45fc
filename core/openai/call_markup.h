#pragma once

#include <QStringList>

namespace callsheet::openai {

/// Whether the text holds a call in a model's own notation, which its server should have parsed. A mention in a
/// sentence does not count. `tools` are the names that were declared.
bool holdsCallAsText(const QString& text, const QStringList& tools);

/// A tool's name without the markup that some models leave around it, as in `edit_actors<|channel|>commentary`.
QString withoutMarkup(const QString& name);

} // namespace callsheet::openai
