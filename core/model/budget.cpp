#include "core/model/budget.h"

#include <QObject>
#include <algorithm>

namespace callsheet {

RequestBudget budgetFor(qint64 contextTokens) {
    const RequestBudget most;
    if (contextTokens <= 0)
        return most;
    const qint64 whole = std::min<qint64>(contextTokens, 10'000'000) * bytesPerToken;
    const auto share = [whole](int percent, qsizetype atMost = RequestBudget::unlimited) {
        return std::min<qsizetype>(whole * percent / 100, atMost);
    };
    // In a large context the whole directory is worth its room.
    constexpr qint64 roomyTokens = 60'000;
    return {.total = share(85),
            // In the smallest contexts the history gives way, since a request is of no use without its tools.
            .declarations = std::max(share(34), share(46, leastContextTokens * bytesPerToken * 34 / 100)),
            .directory = share(contextTokens >= roomyTokens ? 12 : 3, most.directory),
            .serverNotes = share(2, most.serverNotes),
            .resultPage = std::max<qsizetype>(share(10, most.resultPage), 1024),
            .summary = share(4, most.summary),
            .editorDigest = std::max<qsizetype>(share(5, most.editorDigest), 1200),
            .projectNotes = share(8),
            .reasoning = share(3)};
}

QString largerContextAdvice() {
    return QObject::
        tr("Load the model with a context of at least %L1 tokens: OLLAMA_CONTEXT_LENGTH for Ollama, or the slider "
           "in its desktop app, which overrides that; Context Length in LM Studio; --ctx-size for llama.cpp; --max-model-len for vLLM.")
            .arg(16'384);
}

QString smallContextWarning(const ModelInfo& model) {
    if (model.contextTokens == 0 || model.contextTokens >= leastContextTokens)
        return {};
    return QObject::tr("The context of %1 is only %2 tokens, which is too small for most jobs, and some servers cut a "
                       "long request without saying so.")
               .arg(model.apiId, QString::number(model.contextTokens)) +
           ' ' + largerContextAdvice();
}

} // namespace callsheet
