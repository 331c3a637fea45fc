#pragma once

#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/editor/play/play.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {

inline auto everyReleaseWithoutPlugin() {
    using enum demo::Profile;
    return testing::Values(EditorKind{Unreal580}, EditorKind{Unreal583}, EditorKind{Unreal59});
}

// NOLINTNEXTLINE(readability-identifier-naming): matchers are named so.
MATCHER_P(Fits, pattern, "") {
    return QString(arg).contains(QRegularExpression(pattern));
}

/// The demo's courtyard with the sample Blueprints, and ways to edit and play one of the test's own.
class BlueprintRig : public LevelRig {
public:
    static constexpr auto subject = "/Game/Blueprints/BP_Test";

    void SetUp() override {
        LevelRig::SetUp();
        demo::addSampleBlueprints(world());
    }

    /// `more` holds the other arguments. Gives the result's text, and fails the test on any other outcome.
    QString write(const QString& logic, const QByteArray& more = "{}", Outcome expected = Outcome::Succeeded) {
        Json arguments = {{"asset", subject}};
        if (!logic.isEmpty())
            arguments["logic"] = logic;
        arguments.update(json(more));
        return run("edit_blueprint", toBytes(arguments), expected);
    }
    /// Places one copy if there is none, plays for this long, and gives what was printed.
    QStringList play(double seconds = 0.1) {
        if (!has("Subject"))
            run("place_actors", R"({"what": "BP_Test", "label": "Subject", "at": {"x": 9000, "y": 9000, "z": 100}})");
        demo::startPlay(world());
        demo::advancePlay(world(), seconds);
        const QStringList printed = demo::printedLines(world());
        demo::stopPlay(world());
        return printed;
    }
    Json state(const QString& package = subject) { return demo::stateOfBlueprint(world(), package); }
    Json nodes(const QString& package = subject) { return state(package)["graphs"]["EventGraph"]["nodes"]; }
    [[nodiscard]] bool hasScratch() {
        return std::ranges::any_of(world().assets, [](const auto& asset) { return asset.first.contains("Scratch"); });
    }
    /// A turn in which the model makes these calls, and the user answers each question so. Gives the questions.
    std::vector<ApprovalRequest> questionsFor(const std::vector<ModelCall>& calls, Decision decision = Decision::Once) {
        const size_t before = user.asked.size();
        gemini.calls(calls).says("Done.");
        connect();
        const size_t endings = recorded<TurnEnded>().size();
        startTurn(UserMessage{"Go on"});
        size_t answered = before;
        waitUntil([&] {
            for (; answered < user.asked.size(); ++answered)
                user.answer(decision);
            return recorded<TurnEnded>().size() > endings;
        });
        awaitEnding();
        return {user.asked.begin() + static_cast<std::ptrdiff_t>(before), user.asked.end()};
    }
};

} // namespace callsheet::test
