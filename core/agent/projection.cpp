#include "core/agent/projection.h"

#include "core/base/text.h"
#include "core/conversation/documents.h"
#include "core/tools/result_search.h"
#include "core/tools/tool.h"
#include "core/tools/topics.h"

namespace callsheet {
namespace {

QString absenceNote(const Picture& picture) {
    return isPdf(picture) ? "[A PDF document that is no longer attached, for lack of room.]"
                          : "[A picture that is no longer attached.]";
}

QByteArray excerptOf(const CallFinished& result, bool trimmed, qsizetype pageBytes) {
    return trimmed ? startOfResult(result, result.call, trimmedResultBytes, 0)
                   : startOfResult(result, result.call, pageBytes);
}

ResultForModel resultForModel(const CallRequest& call, const CallFinished& result, bool trimmed, qsizetype pageBytes) {
    QByteArray text = excerptOf(result, trimmed, pageBytes);
    if (trimmed && !result.pictures.isEmpty())
        text += "\n[Its pictures are no longer attached.]";
    // What the user stopped is no error for the model to put right.
    return {call, result.outcome == Outcome::Succeeded || result.stopped, text,
            trimmed ? QList<Picture>() : result.pictures};
}

/// Keeps the user's side and the model's alternating, whatever order the entries come in.
class MessageList {
public:
    /// Adds a part to the user's next message.
    void say(UserInput::Part part) { m_pending.parts.push_back(std::move(part)); }

    /// `filler` is what the model is taken to have said, if the last message was not the model's.
    void endUserInput(const char* filler = "(I was interrupted here.)") {
        if (m_pending.parts.empty())
            return;
        // Without an answer in between, the model tends to carry on with the old job.
        if (endsOnUser())
            speakForModel(filler);
        add(std::exchange(m_pending, {}));
    }

    /// Makes sure that the model speaks next.
    void prompt() {
        if (m_pending.parts.empty() && !endsOnUser())
            say(QString("Continue."));
        endUserInput();
    }

    /// Adds to the user's last words. Nothing may be added to results.
    void remind(const QString& text) {
        if (auto* input = m_messages.empty() ? nullptr : std::get_if<UserInput>(&m_messages.back()))
            input->parts.emplace_back(text);
        else
            say(text);
        endUserInput();
    }

    void speakForModel(const QString& text) {
        add(EarlierAnswer{std::make_shared<const ModelAnswer>(ModelAnswer{.blocks = {{BlockKind::Text, text}}})});
    }

    void add(ModelMessage message) { m_messages.push_back(std::move(message)); }
    std::vector<ModelMessage> take() { return std::move(m_messages); }

private:
    [[nodiscard]] bool endsOnUser() const {
        return !m_messages.empty() && !std::holds_alternative<EarlierAnswer>(m_messages.back());
    }

    std::vector<ModelMessage> m_messages;
    UserInput m_pending;
};

/// A message's context may tell only what had changed, which is not enough for the `first` message that the model sees.
void sayMessage(MessageList& messages, const UserMessage& message, bool trimmed, bool first) {
    const QString context =
        first && message.situation.contains("whole") ? textAt(message.situation, "whole") : message.context;
    if (!context.isEmpty())
        messages.say("[The editor, when this message was sent]\n" + context);
    if (!message.handChanges.isEmpty())
        messages.say("[Callsheet] " + message.handChanges);
    for (const Picture& picture : message.pictures) {
        messages.say(trimmed ? UserInput::Part(absenceNote(picture)) : picture);
        if (!picture.caption.isEmpty())
            messages.say("[Callsheet] " + picture.caption);
    }
    for (const TextFile& file : message.files)
        messages.say("[The attached file " + file.name + "]\n" + file.text);
    if (!message.text.isEmpty())
        messages.say(message.text);
    if (message.correction)
        messages.endUserInput("(I will take what the user adds into account, and go on.)");
    else
        messages.endUserInput();
}

bool saysSomething(const ModelAnswer& answer) {
    return std::ranges::any_of(answer.blocks, [](const AnswerBlock& block) {
        return block.kind == BlockKind::Text || block.kind == BlockKind::Call;
    });
}

} // namespace

Summary summaryOf(const Entries& entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (const auto* summary = (*entry)->as<Summary>())
            return *summary;
    return {};
}

std::vector<ModelMessage> projectMessages(const Entries& entries, const QString& closingWords, const QString& nudge,
                                          qsizetype pageBytes) {
    const Summary summary = summaryOf(entries);
    auto records = callRecords(entries);
    int signedFrom = 0;
    std::map<int, int> resultPositions;
    for (int position = 0; position < std::ssize(entries); ++position) {
        if (const auto* failed = entries[position]->as<RequestFailed>();
            failed != nullptr && failed->signaturesRejected)
            signedFrom = position;
        else if (const auto* finished = entries[position]->as<CallFinished>())
            resultPositions[finished->call] = position;
    }

    MessageList messages;
    if (!summary.text.isEmpty())
        messages.say("[A digest of the earlier part of this conversation]\n" + summary.text);
    for (int position = summary.replacesBefore; position < std::ssize(entries); ++position) {
        const EntryPtr& entry = entries[position];
        if (const auto* message = entry->as<UserMessage>()) {
            // As text, since a provider may refuse a call that its model did not make and sign.
            for (const CallFinished* guide : lookUpsFor(entries, position))
                if (position >= summary.trimsBefore)
                    messages.say("[Callsheet has looked up the guide for this message]\n" +
                                 excerptOf(*guide, false, pageBytes));
            sayMessage(messages, *message, position < summary.trimsBefore, position == summary.replacesBefore);
        } else if (const auto* closing = entry->as<ClosingAnswer>()) {
            messages.prompt();
            messages.speakForModel(closing->text);
        } else if (const auto* notice = entry->as<Notice>(); notice != nullptr && !notice->forModel.isEmpty()) {
            messages.say("[Callsheet] " + notice->forModel);
        } else if (const auto* answer = entry->as<ModelAnswer>(); answer != nullptr && saysSomething(*answer)) {
            messages.prompt();
            messages.add(EarlierAnswer{{entry, answer}, position >= signedFrom});
            ResultsForModel results;
            for (const CallRequest& call : callsIn(*answer)) {
                const bool trimmed = resultPositions[call.number] < summary.trimsBefore;
                results.push_back(resultForModel(call, records[call.number].settled(), trimmed, pageBytes));
            }
            if (!results.empty())
                messages.add(std::move(results));
        } else if (answer != nullptr) {
            // No provider takes an empty answer, and without one the turn would read as interrupted.
            messages.prompt();
            messages.speakForModel("(I had nothing to add.)");
        }
    }
    if (!closingWords.isEmpty())
        messages.say("[Callsheet] " + closingWords);
    messages.prompt();
    if (!nudge.isEmpty())
        messages.remind("[Callsheet] " + nudge);
    return messages.take();
}

} // namespace callsheet
