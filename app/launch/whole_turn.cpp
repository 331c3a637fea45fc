#include "app/launch/whole_turn.h"

namespace callsheet {

Task<Result<TurnEnded>> runWholeTurn(Chat& chat, std::optional<UserMessage> message, Approver& approver,
                                     std::stop_token stop) {
    TurnEnded ending;
    Condition finished;
    const QObject listener;
    QObject::connect(&chat, &Chat::turnFinished, &listener, [&](const TurnEnded& how) {
        ending = how;
        finished.notify();
    });
    if (const auto started = chat.start(std::move(message), approver); !started)
        co_return fail(started.error());
    if (chat.running())
        co_await finished.wait(stop);
    if (chat.running())
        co_await chat.stop();
    co_return ending;
}

} // namespace callsheet
