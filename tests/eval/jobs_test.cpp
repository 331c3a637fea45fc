#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/user.h"
#include "app/eval/judge.h"
#include "app/eval/project_state.h"
#include "app/eval/trial.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

using eval::Verdict;
using testing::ElementsAre;

eval::Trial trialOf(const eval::Job& job, demo::Profile editor = demo::Profile::Unreal583) {
    const auto trial = finish(eval::runTrial(job, {.editor = editor}, systemClock(), {}));
    EXPECT_TRUE(trial) << (trial ? "" : trial.error().message.toStdString());
    return trial.value_or(eval::Trial{.verdict = Verdict::GaveUp});
}

/// The results of the model's calls that did not succeed.
QStringList refusalsIn(const eval::Trial& trial) {
    QStringList texts;
    for (const EntryPtr& entry : trial.entries)
        if (const auto* call = entry->as<CallFinished>();
            call != nullptr && entry->origin.concernsModel() && call->outcome != Outcome::Succeeded)
            texts += call->text;
    return texts;
}

class EachScoredJob : public testing::TestWithParam<int> {
public:
    [[nodiscard]] static eval::Job job() { return eval::allJobs().at(GetParam()); }
};

// The jobs are built in, and cannot be counted before the program has started.
constexpr int scoredJobs = 45;
INSTANTIATE_TEST_SUITE_P(Scoring, EachScoredJob, testing::Range(0, scoredJobs));

TEST_P(EachScoredJob, IsRightWithItsRightAnswerOnEitherRelease) {
    for (const demo::Profile editor : {demo::Profile::Unreal583, demo::Profile::Unreal59}) {
        const eval::Trial trial = trialOf(job(), editor);
        EXPECT_EQ(trial.verdict, Verdict::Right) << (job().name + ": " + trial.reason).toStdString();
        EXPECT_THAT(refusalsIn(trial), ElementsAre());
    }
}

TEST_P(EachScoredJob, IsWrongIfAnyMessageGetsNothingOrItsWrongAnswer) {
    for (size_t index = 0; index < job().messages.size(); ++index)
        for (const Json& answer : {Json(Json::array()), job().messages[index].wrongAnswer}) {
            SCOPED_TRACE((job().name + ": " + toText(answer)).toStdString());
            eval::Job answered = job();
            answered.messages.resize(index + 1);
            answered.messages[index].rightAnswer = answer;
            const eval::Trial trial = trialOf(answered);
            EXPECT_EQ(trial.verdict, Verdict::Wrong);
            // A wrong answer that the tools refuse would test nothing of the judge.
            EXPECT_THAT(refusalsIn(trial), ElementsAre());
        }
}

TEST(ScoredJobs, AreAllTestedAndAThirdOfEachAreaIsUnseen) {
    EXPECT_EQ(eval::allJobs().size(), scoredJobs);
    EXPECT_EQ(std::ranges::count(eval::allJobs(), true, &eval::Job::unseen), scoredJobs / 3);
    for (const char* area : {"level", "blueprints", "materials", "widgets", "assets"})
        EXPECT_TRUE(std::ranges::any_of(eval::jobsNamed({area}).value(), &eval::Job::unseen)) << area;
}

TEST(ScoredJobs, CountEveryKindOfChangeThatWasNotAskedFor) {
    demo::World before;
    demo::addDemoContent(before);
    demo::World after = before;
    after.selection.clear();
    EXPECT_THAT(eval::differences(before, after), ElementsAre());

    demo::User user(after);
    user.move("Lantern", {-40, -280, 0});
    user.setProperty("Fog", "fogDensity", 1);
    after.remove(after.labelled("Ramp").name);
    demo::addActor(after, "SpotLight", "Stray");
    for (const char* package : {"/Game/Blueprints/BP_Gate", "/Game/Data/DT_Weapons", "/Game/Materials/M_Iron"})
        user.editAsset(package);
    after.save("/Game/Materials/M_Iron");
    user.startPlay();
    EXPECT_THAT(eval::differences(before, after),
                testing::IsSupersetOf({"Lantern.location.z", "Fog.fogDensity", "deleted Ramp", "new actor Stray",
                                       "/Game/Blueprints/BP_Gate.variables.NewVar.type", "the game is still playing",
                                       "/Game/Data/DT_Weapons.rows.Pistol.ammo", "/Game/Materials/M_Iron.twoSided",
                                       "/Game/Materials/M_Iron.saves"}));
}

} // namespace
} // namespace callsheet::test
