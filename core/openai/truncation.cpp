#include "core/openai/truncation.h"

#include <bit>
#include <cstdlib>

namespace callsheet::openai {

qint64 contextThatCut(qsizetype textBytes, qint64 promptTokens, qint64 statedContext) {
    constexpr qint64 smallestContext = 2000;
    constexpr qint64 fewTokens = 8;
    // Ollama may also drop whole messages, which leaves any count. Text takes a token for every three to five bytes.
    if (statedContext > 0) {
        const bool overflows = promptTokens >= statedContext - fewTokens || textBytes > statedContext * 5;
        return promptTokens > 0 && overflows ? statedContext : 0;
    }
    if (promptTokens < smallestContext)
        return 0;
    const double bytesForToken = static_cast<double>(textBytes) / static_cast<double>(promptTokens);
    const qint64 slack = promptTokens / 100;
    const auto power = static_cast<qint64>(std::bit_floor(static_cast<quint64>(promptTokens + slack)));
    const bool fillsPower = promptTokens - power <= slack;
    if (bytesForToken > 7)
        return fillsPower ? power : power * 2;
    if (!fillsPower)
        return 0;
    // A first request is little larger than the smallest contexts, but lands almost exactly on them when it is cut.
    const bool isExact = std::abs(promptTokens - power) <= fewTokens && power <= 8192;
    return bytesForToken > (isExact ? 3.3 : 4.4) ? power : 0;
}

} // namespace callsheet::openai
