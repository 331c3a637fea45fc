#include "app/cli/stored_conversations.h"

#include "core/store/latest_changes.h"

namespace callsheet::cli {
namespace {

Result<ConversationId> defaultConversation(History& history, ByDefault which) {
    auto id = which == ByDefault::LatestChange ? conversationOfLatestChange(history) : 0;
    if (which == ByDefault::LatestRevert)
        id = conversationOfLatestRevert(history);
    if (id == 0)
        id = latestConversation(history);
    if (id == 0)
        return fail("There is no conversation yet. Start one with: callsheet-cli ask");
    return id;
}

} // namespace

std::optional<ExitStatus> openConversation(const Invocation& run, const QString& given, ByDefault which) {
    const ConversationId id = given.toLongLong();
    if (!given.isEmpty() && id <= 0)
        return failWith({"ID is a conversation's id, which `callsheet-cli history` shows first on each line."},
                        ExitStatus::Usage);
    const auto chosen = given.isEmpty() ? defaultConversation(run.workspace.history(), which) : id;
    const auto opened = chosen.and_then([&](ConversationId found) { return run.workspace.chat().open(found); });
    return opened ? std::nullopt : std::optional(failWith(opened.error()));
}

} // namespace callsheet::cli
