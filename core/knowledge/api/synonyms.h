#pragma once

#include <QStringList>

namespace callsheet::knowledge {

/// The words that Unreal's names use for an everyday word in lower case, such as "destroy" for "delete".
QStringList synonymsOf(const QString& word);

} // namespace callsheet::knowledge
