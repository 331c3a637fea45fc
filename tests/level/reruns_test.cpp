#include "app/demo/editor/user.h"
#include "core/conversation/reruns.h"
#include "tests/level/level_rig.h"

namespace callsheet::test {
namespace {

using Cause = UndoneEdit::Cause;
using testing::AllOf;
using testing::Each;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

class Reruns : public LevelRig {
public:
    int start(const QString& tool, const QByteArray& arguments) { return call(tool, json(arguments)).finished.call; }
    std::vector<UndoneEdit> undone(int number) {
        return undoneEdits(workspace->chat().entries(), workspace->chat().conversation().changes(), number);
    }
    /// Gives why it failed, or else nothing.
    QString rerun(Rerun::Kind kind, int number) {
        const auto done = finish(workspace->reverts().rerun({kind, number}, {}));
        return done ? QString() : done.error().message;
    }
    QString retry(int number) { return rerun(Rerun::Kind::Retry, number); }
    QString shuffle(int number) { return rerun(Rerun::Kind::Shuffle, number); }
    const Notice& lastNotice() { return *workspace->chat().entries().back()->as<Notice>(); }
    /// The editor refuses this tool for these actors, until `lock` is called again.
    void lock(const QString& nameOn58, const QStringList& labels) {
        QStringList paths;
        for (const QString& label : labels)
            paths += world().pathOf(world().labelled(label));
        editor.mishapFor = [this, paths, tool = stock(nameOn58)](const EditorCall& call) {
            editor.results.erase(tool);
            for (const QString& path : paths)
                if (toText(call.arguments).contains(path + '.') || toText(call.arguments).contains(path + '"'))
                    editor.answerWith(tool, "The actor is locked.", true);
            return Mishap::None;
        };
    }
    std::map<QString, demo::Vector> placesOf(const QString& prefix) {
        std::map<QString, demo::Vector> places;
        for (const demo::Actor* actor : world().actors.all())
            if (actor->label.startsWith(prefix))
                places[actor->label] = actor->transform.location;
        return places;
    }
};

TEST_P(Reruns, RetryDoesOnlyWhatWasRefusedAndNoRelativeEditTwice) {
    removePlugin();
    lock("set_properties", {lampLabel(3), lampLabel(5), lampLabel(8)});
    const int first = start("edit_actors", toBytes(halveLamps()));
    EXPECT_THAT(undone(first), AllOf(SizeIs(3), Each(Field(&UndoneEdit::cause, Cause::Refused))));

    lock("set_properties", {lampLabel(5)});
    EXPECT_EQ(retry(first), "");
    EXPECT_THAT(lastNotice().forModel, AllOf(Says("retried"), Says("Street_Lamp_03"), Says("Did not take")));
    EXPECT_THAT(undone(first), IsEmpty());
    const int second = changes().back().call;
    EXPECT_THAT(undone(second), SizeIs(1));
    lock("set_properties", {});
    EXPECT_EQ(retry(second), "");
    EXPECT_THAT(retry(first) + retry(second), Says("Nothing is left"));
    for (int lamp = 0; lamp < 40; ++lamp)
        EXPECT_EQ(property(lampLabel(lamp), "intensity"), lampAtFirst(lamp) / 2) << lamp;
}

TEST_P(Reruns, RetryFinishesAJobThatWasCutOffWhetherOrNotItsLastWriteLanded) {
    for (const Mishap mishap : {Mishap::DropsAfterRunning, Mishap::DropsBeforeRunning}) {
        const auto before = placesOf("Street_Lamp");
        onCall("set_actor_transform", 4, [mishap] { return mishap; });
        const int first =
            start("edit_actors", R"({"edits": [{"where": {"label": "Street_Lamp_*"}, "move": {"z": 100}}]})");
        EXPECT_THAT(undone(first), SizeIs(37));
        connect();
        demo::User(world()).move(lampLabel(30), {at(lampLabel(30)).x + 50, 2, 3});
        EXPECT_EQ(retry(first), "");
        EXPECT_EQ(lastNotice().text, "Changed since, and so left alone: Street_Lamp_30.");
        for (const auto& [label, place] : before)
            EXPECT_EQ(at(label).z, label == lampLabel(30) ? 3 : place.z + 100) << label.toStdString();
    }
}

TEST_P(Reruns, RetryWorksARelativeEditOutAgainFromAValueThatWasChangedMeanwhile) {
    onCall("set_properties", 1, [this] {
        demo::User(world()).setProperty(lampLabel(20), "intensity", 100);
        return Mishap::None;
    });
    const int first = start("edit_actors", toBytes(halveLamps()));
    EXPECT_THAT(undone(first), testing::ElementsAre(Field(&UndoneEdit::cause, Cause::ChangedMeanwhile)));
    EXPECT_EQ(retry(first), "");
    EXPECT_EQ(property(lampLabel(20), "intensity"), 50);
    EXPECT_EQ(property(lampLabel(21), "intensity"), lampAtFirst(21) / 2);
}

TEST_P(Reruns, RetryLeavesAValueThatWasChangedMeanwhileAndAgainAfterwards) {
    onCall("set_properties", 1, [this] {
        demo::User(world()).setProperty(lampLabel(20), "intensity", 100);
        return Mishap::None;
    });
    const int first = start("edit_actors", R"({"edits": [{"where": "Street_Lamp_*", "set": {"intensity": 5}}]})");
    demo::User(world()).setProperty(lampLabel(20), "intensity", 120);
    retry(first);
    EXPECT_EQ(property(lampLabel(20), "intensity"), 120);
}

TEST_P(Reruns, RetryStandsNothingOnWhatItsJobHasPlaced) {
    onCall("add_to_scene_from_asset", 3, [] { return Mishap::DropsBeforeRunning; });
    const int placing = start("place_actors", R"({"what": "SM_Barrel", "label": "Keg_{n}", "count": 5,
        "at": {"x": -3000, "y": 1200, "z": 0}, "step": {"x": 30}, "ground": true})");
    connect();
    EXPECT_EQ(retry(placing), "");
    ASSERT_THAT(placesOf("Keg"), testing::SizeIs(5));
    for (const auto& [label, place] : placesOf("Keg"))
        EXPECT_NEAR(place.z, 0, 0.01) << label.toStdString();
}

TEST_P(Reruns, RetryPlacesAndDeletesTheRest) {
    const size_t actors = world().actors.size();
    world().selection = {world().labelled("Door").name};
    onCall("add_to_scene_from_asset", 3, [] { return Mishap::DropsAfterRunning; });
    const int placing = start("place_actors", R"({"what": "SM_Barrel", "label": "Keg_{n}", "count": 6,
        "relative_to": {"selected": true}, "step": {"y": 200}, "offset": {"x": 3000}})");
    connect();
    world().selection = {world().labelled("Lantern").name};
    EXPECT_EQ(retry(placing), "");
    QList<double> rows;
    for (const auto& [label, place] : placesOf("Keg"))
        rows += place.y - at("Door").y;
    EXPECT_THAT(rows, testing::UnorderedElementsAre(0, 200, 400, 600, 800, 1000));

    onCall("remove_from_scene", 3, [] { return Mishap::DropsBeforeRunning; });
    const int deletion = start("delete_actors", R"({"where": {"label": "Keg*"}})");
    connect();
    EXPECT_THAT(undone(deletion), SizeIs(4));
    EXPECT_EQ(retry(deletion), "");
    EXPECT_EQ(world().actors.size(), actors);
}

TEST_P(Reruns, NothingIsOfferedOnceALaterJobOrARevertHasSeenToItNorDoneInAnotherLevel) {
    removePlugin();
    lock("set_properties", {lampLabel(3), lampLabel(5)});
    const int first = start("edit_actors", toBytes(halveLamps()));
    lock("set_properties", {});
    edit(R"({"where": "Street_Lamp_03", "multiply": {"intensity": 0.5}})");
    EXPECT_THAT(undone(first), testing::ElementsAre(Field(&UndoneEdit::label, lampLabel(5))));

    const QString level = world().level;
    world().saveLevel();
    demo::User(world()).openLevel("/Game/Demo/L_Empty");
    EXPECT_THAT(retry(first), Says("made in the level"));
    demo::User(world()).openLevel(level);
    revert({.turn = 1});
    EXPECT_THAT(undone(first), IsEmpty());
}

TEST_P(Reruns, ShuffleMovesAScatterWithinItsAreaAndKeepsWhatWasDoneToIt) {
    const int first = start("place_actors", R"({"what": "SM_Barrel", "label": "Keg_{n}", "count": 8,
        "at": {"x": -1500, "y": 0}, "scatter": {"radius": 350, "seed": 4}, "jitter": {"yaw": 90, "seed": 4}})");
    edit(R"({"where": {"label": "Keg*"}, "add_tags": ["Wet"]})");
    const QString moved = placesOf("Keg").begin()->first;
    demo::User(world()).move(moved, {1, 2, 3});
    const auto scattered = placesOf("Keg");
    ASSERT_THAT(scattered, SizeIs(8));

    for (int round = 0; round < 3; ++round) {
        const auto before = placesOf("Keg");
        EXPECT_EQ(shuffle(round == 0 ? first : changes().back().call), "");
        EXPECT_THAT(lastNotice().text, Says("left alone: " + moved));
        EXPECT_THAT(lastNotice().forModel, AllOf(Says("shuffled"), Says("location")));
        EXPECT_THAT(placesOf("Keg"), SizeIs(8));
        for (const auto& [label, place] : placesOf("Keg")) {
            EXPECT_EQ((place - before.at(label)).length() > 0, label != moved);
            EXPECT_NEAR(place.z, before.at(label).z, 0.01);
            EXPECT_TRUE(label == moved || std::hypot(place.x + 1500, place.y) <= 350);
            EXPECT_THAT(world().labelled(label).tags(), testing::Contains("Wet"));
        }
    }
    EXPECT_TRUE(revert({.afterTurn = 2}).complete);
    for (const auto& [label, place] : scattered)
        EXPECT_THAT(at(label), IsAt(place.x, place.y, place.z));
}

TEST_P(Reruns, ShuffleJittersTheSameActorsFromWhereTheyFirstWere) {
    const auto original = placesOf("Street_Lamp");
    for (int lamp = 0; lamp < 6; ++lamp)
        world().selection += world().labelled(lampLabel(lamp)).name;
    world().selection = world().selection.mid(world().selection.size() - 6);
    const int first = start("edit_actors", R"({"edits": [{"where": {"selected": true}, "move": {"z": 100},
        "multiply": {"intensity": 2}, "jitter": {"location": {"x": 20}, "seed": 1}}]})");
    world().selection = {world().labelled("Door").name};
    demo::User(world()).move(lampLabel(2), {1, 2, 3});
    for (int round = 0; round < 6; ++round) {
        const double before = at(lampLabel(0)).x;
        EXPECT_EQ(shuffle(first), "");
        EXPECT_NE(at(lampLabel(0)).x, before);
        for (const int lamp : {0, 1, 3, 4, 5}) {
            const demo::Vector shift = at(lampLabel(lamp)) - original.at(lampLabel(lamp));
            EXPECT_TRUE(std::abs(shift.x) <= 20 && shift.z == 100);
            EXPECT_EQ(property(lampLabel(lamp), "intensity"), lampAtFirst(lamp) * 2);
        }
    }
    EXPECT_THAT(at(lampLabel(2)), IsAt(1, 2, 3));
    EXPECT_THAT(at("Door"), IsAt(0, 0, 0));
}

INSTANTIATE_TEST_SUITE_P(Editors, Reruns, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
