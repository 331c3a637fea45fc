#pragma once

#include <QtGlobal>

namespace callsheet::openai {

/// Some local servers cut a prompt that does not fit, and count only what they kept. Gives the context to which this
/// prompt seems to have been cut, or zero if it seems whole. `statedContext` is zero if the server has not said.
qint64 contextThatCut(qsizetype textBytes, qint64 promptTokens, qint64 statedContext);

} // namespace callsheet::openai
