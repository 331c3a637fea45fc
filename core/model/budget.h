#pragma once

#include "core/model/model_info.h"

#include <limits>

namespace callsheet {

/// The smallest context in which everyday jobs fit.
constexpr qint64 leastContextTokens = 16'000;
/// This estimate errs towards too many tokens, since paths and numbers take more tokens than prose.
constexpr qint64 bytesPerToken = 3;
/// A result longer than this reaches the model in pages.
constexpr qsizetype resultPageBytes = qsizetype{24} * 1024;

/// How much each part of a request may take, in bytes, so that the request fits a model's context. The defaults suit a
/// context of a million tokens.
struct RequestBudget {
    static constexpr qsizetype unlimited = std::numeric_limits<int>::max();

    /// The whole request, which leaves room for the answer. The history gets what the other parts do not use.
    qsizetype total = unlimited;
    qsizetype declarations = unlimited;
    /// The list of the tools that are not declared.
    qsizetype directory = 100'000;
    /// What servers say about their own use.
    qsizetype serverNotes = 16'000;
    qsizetype resultPage = resultPageBytes;
    /// The summary of the turns that no longer fit.
    qsizetype summary = 24'000;
    /// What a message says about the editor's state.
    qsizetype editorDigest = 4096;
    qsizetype projectNotes = unlimited;
    /// The model's own reasoning, where that is sent back to it.
    qsizetype reasoning = unlimited;

    /// Whether the budget was made for a model with a limited context.
    [[nodiscard]] bool limited() const { return total != unlimited; }
};

/// The budget for a model's `ModelInfo::contextTokens`.
RequestBudget budgetFor(qint64 contextTokens);

/// A warning for the user if this model's context is too small for everyday jobs; otherwise empty.
QString smallContextWarning(const ModelInfo& model);
/// Advice on getting a larger context, to end a message about a context that is too small.
QString largerContextAdvice();

} // namespace callsheet
