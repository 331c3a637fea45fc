#pragma once

#include "core/conversation/entry.h"

namespace callsheet::openai {

/// Puts tool calls together from the pieces in a stream. Servers leave out the index or the id, give every call the
/// same one, repeat the name in each piece, or send a finished call once more.
class CallAssembler {
public:
    /// Takes one item of a delta's `tool_calls`. False if there are too many calls.
    bool add(const Json& piece);
    /// Adds the calls to the answer's blocks, and gives them as a message's `tool_calls`. Arguments that are not a
    /// JSON object stay text in the block, so that the call is refused and the model is told.
    Json finish(ModelAnswer& answer) const;

private:
    struct Call {
        Json index;
        QString id;
        QString name;
        QByteArray arguments;
        /// The call's extra content, where Google's compatible endpoint puts a signature.
        Json extra;
        /// The state of the JSON at the end of `arguments`.
        int depth = 0;
        bool opened = false;
        bool inString = false;
        bool escaped = false;

        void append(const QByteArray& text);
        [[nodiscard]] bool complete() const { return opened && depth == 0; }
    };

    Call* callContinuedBy(const Json& index, const QString& id);

    std::vector<Call> m_calls;
};

} // namespace callsheet::openai
