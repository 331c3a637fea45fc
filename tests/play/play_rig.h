#pragma once

#include "core/play/report.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {

class PlayRig : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        editor.useClock(clock);
    }
    /// Waits for `done`, and lets each of the test's own waits pass.
    void passTimeUntil(const std::function<bool()>& done) {
        waitUntil([&] {
            for (const int milliseconds : {0, 100, 250, 700, 1300})
                if (clock.hasTimerIn(Duration(milliseconds)))
                    clock.advance(Duration(milliseconds));
            return done();
        });
    }
    Task<Result<CallResult>> startTest(const QByteArray& steps) {
        if (!workspace)
            connect();
        return workspace->manualCalls().call("play_test", json(R"({"steps": [)" + steps + "]}"), user,
                                             cancel.get_token());
    }
    /// By hand. Gives the result's text, and fails the test on any other outcome.
    QString play(const QByteArray& steps, Outcome expected = Outcome::Succeeded) {
        auto running = startTest(steps);
        passTimeUntil([&] { return running.isReady(); });
        last = finish(std::move(running)).value().finished;
        EXPECT_EQ(last.outcome, expected) << steps.toStdString() << '\n' << last.text.toStdString();
        return last.text;
    }
    [[nodiscard]] play::Report report() const { return play::Report::of(last).value_or(play::Report()); }
    /// Does this once, at the first call that arrives while the game runs.
    void duringPlay(const std::function<void()>& action) {
        editor.mishapFor = [this, action, done = false](const EditorCall& /*call*/) mutable {
            if (world().playing && !std::exchange(done, true))
                action();
            return Mishap::None;
        };
    }

    std::stop_source cancel;
    CallFinished last;
};

} // namespace callsheet::test
