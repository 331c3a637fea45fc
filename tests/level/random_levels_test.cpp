// Seeded jobs on random levels. CALLSHEET_SEEDS says how many, shared among the releases, and CALLSHEET_FIRST_SEED
// where they start.

#include "tests/level/direct_level.h"
#include "tests/level/level_rig.h"
#include "tests/level/seeds.h"

#include <ranges>

namespace callsheet::test {
namespace {

using States = std::map<QString, Json>;

Json asObject(const States& states) {
    Json object = Json::object();
    for (const auto& [name, state] : states)
        object[name.toStdString()] = state;
    return object;
}

/// By each actor's object name.
States statesOf(demo::World& world) {
    States states;
    for (const demo::Actor* actor : world.actors.all())
        states[actor->name] = DirectLevel::stateOf(*actor);
    return states;
}

/// Each as the labels of the child and its parent.
std::multiset<QString> attachmentsOf(demo::World& world) {
    std::multiset<QString> pairs;
    for (const demo::Actor* actor : world.actors.all())
        if (const demo::Actor* parent = world.actors.named(actor->parent))
            pairs.insert(actor->label + " on " + parent->label);
    return pairs;
}

/// All that the level holds, without the names that the editor gives actors.
Json contentsOf(demo::World& world) {
    const States states = statesOf(world);
    std::multimap<QString, Json> sorted;
    for (const Json& state : states | std::views::values) {
        const demo::Vector spot = demo::vectorFrom(state["location"]);
        sorted.emplace(
            textAt(state, "label") +
                QString(" %1 %2 %3 ").arg(qRound(spot.x * 7)).arg(qRound(spot.y * 7)).arg(qRound(spot.z * 7)) +
                toText({state["folder"], state["tags"], member(state, "intensity"), member(state, "bVisible"),
                        member(state, "staticMesh"), member(state, "overrideMaterials")}),
            state);
    }
    Json contents = {{"attached", attachmentsOf(world)}};
    for (const Json& state : sorted | std::views::values)
        contents["actors"].push_back(state);
    return contents;
}

Json valueList(const char* property, const Json& value) {
    return Json::array({{{"property", property}, {"value", value.is_string() ? textOf(value) : toText(value)}}});
}

class RandomLevels : public LevelRig {
public:
    void eachSeed(int standard, const std::function<void(DirectLevel&)>& check) {
        connect();
        const CataloguePtr withPlugin = workspace->toolbox().catalogue();
        removePlugin();
        open(ConnectionMode::OnceUncached);
        connect();
        for (const unsigned seed : seedsOfRelease(standard)) {
            if (HasFailure())
                break;
            SCOPED_TRACE("seed " + std::to_string(seed));
            DirectLevel level(seed % 2 == 0 ? withPlugin : workspace->toolbox().catalogue(), release(), seed);
            check(level);
        }
    }
};

/// An edit, and what a plain reading of the manual says that it does.
struct ModelEdit {
    Json edit;
    std::function<bool(const Json&)> matches;
    std::function<void(Json&)> apply;
};

ModelEdit randomEdit(DirectLevel& level) {
    const auto starts = [](const char* key, const char* text) {
        return [=](const Json& state) { return (textAt(state, key) + '/').startsWith(text); };
    };
    const std::vector<std::pair<Json, std::function<bool(const Json&)>>> wheres{
        {{{"label", "lamp_*"}}, starts("label", "Lamp_")},
        {{{"class", "Light"}},
         [](const Json& state) { return state.contains("intensity") && !state.contains("staticMesh"); }},
        {{{"label", "*_?"}}, [](const Json& state) { return textAt(state, "label").contains('_'); }},
        {{{"folder", "a"}}, starts("folder", "A/")},
        {{{"tag", "Old"}}, [](const Json& state) { return textsOf(state["tags"]).contains("Old"); }}};
    const int where = level.pick(5);
    const double amount = 2 + level.pick(5);
    ModelEdit made{{{"where", wheres[where].first}}, wheres[where].second};
    const auto change = [&](const char* key, const Json& value, const char* pointer, auto operation) {
        made.edit[key] = value;
        made.apply = [=](Json& state) {
            Json& held = state[Json::json_pointer(pointer)];
            held = operation(held.get<double>(), amount);
        };
    };
    switch (level.pick(where < 2 ? 7 : 5)) {
    case 0:
        change("move", {{"z", amount}}, "/location/z", std::plus());
        break;
    case 1:
        change("rotate", {{"yaw", amount}}, "/rotation/yaw", std::plus());
        break;
    case 2:
        change("scale_by", {{"x", amount}}, "/scale/x", std::multiplies());
        break;
    case 3:
        made.edit["folder"] = "A/New";
        made.apply = [](Json& state) { state["folder"] = "A/New"; };
        break;
    case 4:
        made.edit["add_tags"] = Json::array({"Old"});
        made.apply = [](Json& state) { state["tags"] = Json::array({"Old"}); };
        break;
    case 5:
        change("multiply", valueList("intensity", amount), "/intensity", std::multiplies());
        break;
    default:
        change("add", valueList("intensity", amount), "/intensity", std::plus());
    }
    return made;
}

TEST_P(RandomLevels, EditsDoWhatAPlainModelSaysAndReportWhatTheEditorHolds) {
    int cutOff = 0;
    eachSeed(600, [&](DirectLevel& level) {
        const States before = statesOf(level.world);
        States expected = before;
        Json arguments;
        bool allMatch = true;
        for (int count = 1 + level.pick(2); count > 0; --count) {
            const ModelEdit edit = randomEdit(level);
            arguments["edits"].push_back(edit.edit);
            allMatch = allMatch && std::ranges::any_of(expected | std::views::values, edit.matches);
            for (Json& state : expected | std::views::values | std::views::filter(edit.matches))
                edit.apply(state);
        }
        if (!allMatch)
            expected = before;
        SCOPED_TRACE(toBytes(arguments).toStdString());
        level.planMishap(40);
        const ToolReply reply = level.run("edit_actors", arguments);
        const States after = statesOf(level.world);
        for (const auto& [name, state] : after)
            for (const auto& [field, value] : fieldsOf(state))
                EXPECT_TRUE(alike(value, expected[name][field]) ||
                            (reply.outcome != Outcome::Succeeded && value == before.at(name)[field]))
                    << name.toStdString() << ' ' << field << ' ' << value << '\n'
                    << reply.text.toStdString();
        for (const Change& change : Changes(ChangeList(level.entries()).all()))
            EXPECT_TRUE(change.state == ChangeState::Unknown ||
                        alike(change.after, after.at(change.path.section('.', -1))[change.field.toStdString()]));

        // Said again, it finishes the job, unless what was done has changed what its filters match.
        if (reply.outcome == Outcome::Succeeded || !allMatch || arguments["edits"].size() > 1)
            return;
        ++cutOff;
        level.fate = nullptr;
        level.run("edit_actors", arguments, true);
        EXPECT_PRED2(alike, asObject(statesOf(level.world)), asObject(expected));
    });
    EXPECT_TRUE(cutOff > 0 || qEnvironmentVariableIsSet("CALLSHEET_SEEDS"));
}

std::pair<QString, Json> randomStockCall(DirectLevel& level) {
    std::vector<demo::Actor*> actors = level.world.actors.all();
    std::erase_if(actors, [](const demo::Actor* actor) { return actor->components.empty(); });
    const bool on59 = level.world.is59();
    const Json spot = {{"x", level.pick(9) * 10}, {"y", 2000}, {"z", 5}};
    const Json whole = {{on59 ? "translation" : "location", spot},
                        {"rotation", toJson(demo::Rotator{0, 30, 0})},
                        {on59 ? "scale3D" : "scale", toJson(demo::Vector{1, 1, 1})}};
    const int kind = actors.empty() ? 0 : level.pick(7);
    if (kind == 0)
        return {"SceneTools.add_to_scene_from_class",
                {{on59 ? "actorType" : "actor_type", demo::referenceTo("/Script/Engine.SpotLight")},
                 {"name", "New_Spot"},
                 {"xform", whole}}};
    const demo::Actor& chosen = *actors[level.pick(static_cast<int>(actors.size()))];
    const Json actor = demo::referenceTo(level.world.pathOf(chosen));
    switch (kind) {
    case 1:
        return {"ActorTools.set_actor_transform",
                {{"actor", actor}, {on59 ? "translation" : "xform", on59 ? spot : whole}}};
    case 2:
        return {"ActorTools.set_label", {{"actor", actor}, {"label", "Renamed"}}};
    case 3:
        return {"ActorTools.add_tag", {{"actor", actor}, {"tag", "Stock"}}};
    case 4:
        return {"SceneTools.set_actor_folder", {{"actor", actor}, {on59 ? "folderPath" : "folder_path", "C/D"}}};
    case 5:
        return {"SceneTools.remove_from_scene", {{"actor", actor}}};
    default:
        const Json component = demo::referenceTo(textAt(actor, "refPath") + '.' + chosen.components[0].name);
        return {"ObjectTools.set_properties",
                {{"instance", component},
                 {"values", chosen.className.endsWith("Light") ? R"({"intensity": 99})" : R"({"bVisible": false})"}}};
    }
}

std::pair<QString, Json> randomJob(DirectLevel& level) {
    const auto edit = [](const char* label, Json what) {
        what["where"] = {{"label", label}};
        return std::pair<QString, Json>("edit_actors", {{"edits", Json::array({what})}});
    };
    const char* some = std::array{"*_0", "*_1", "*_2", "Box*", "New*"}.at(level.pick(5));
    switch (level.pick(15)) {
    case 13:
        return edit(some, {{"replace_with", level.pick(2) == 0 ? "SM_Crate" : "SpotLight"}});
    case 14:
        return level.pick(3) == 0 ? edit(some, {{"detach", true}}) : edit(some, {{"attach_to", "Box_1"}});
    case 10:
    case 11:
    case 12:
        return randomStockCall(level);
    case 0:
        return edit("*o*_?",
                    {{"label", "{label}x_{n}"}, {"remove_tags", Json::array({"Old"})}, {"add_tags", {"P", "Q"}}});
    case 1:
        return edit("Torch*", {{"set", valueList("lightColor", Json::array({0.2, level.pick(5) / 5.0, 1}))}});
    case 2:
        return edit("Box*", {{"set", valueList("staticMesh", level.pick(2) == 0 ? "SM_Crate" : "SM_Barrel")}});
    case 3:
        return edit("Box*", {{"material", level.pick(2) == 0 ? "M_Paint" : "M_Iron"}, {"slot", level.pick(2)}});
    case 4:
        return {"place_actors",
                {{"what", "PointLight"},
                 {"label", "New_{n}"},
                 {"count", 1 + level.pick(2)},
                 {"step", {{"y", 50}}},
                 {"folder", "C"},
                 {"set", valueList("intensity", 3)}}};
    case 5:
        return {"place_actors", {{"copy_of", {{"label", some}}}, {"label", "New"}, {"offset", {{"y", 1000}}}}};
    case 6:
        return {"delete_actors", {{"where", {{"label", some}}}}};
    default:
        return {"edit_actors", {{"edits", Json::array({randomEdit(level).edit})}}};
    }
}

/// Edits by hand, each to a value that no job gives.
struct Hand {
    DirectLevel& level;
    /// By object name: the actors that the level began with, as they must end.
    States expected;
    /// Where each added actor was moved to.
    std::map<QString, double> movedAdded;
    /// The fields that were changed after a job had changed them.
    std::set<std::pair<QString, QString>> overwritten;
    int edits = 0;
    /// A move of an actor that the running call has just spawned cannot be told from the editor's own misplacing.
    std::set<QString> thereBeforeCall;
    /// The actors that were attached, or had others attached, at the start. Moving one would move others.
    std::set<QString> family;

    void startCall() {
        for (const demo::Actor* actor : level.world.actors.all())
            thereBeforeCall.insert(actor->name);
    }

    /// Whether the running call reads each value again just before it writes it. A snapshot takes many calls.
    bool callRereads = false;

    void edit(bool alsoAdded) {
        const std::vector<demo::Actor*> actors = level.world.actors.all();
        demo::Actor& actor = *actors[level.pick(static_cast<int>(actors.size()))];
        const bool original = expected.contains(actor.name);
        if (actor.components.empty() || (callRereads ? level.isWorkingOn(actor.name) : level.hasLookedAt(actor.name)) ||
            (!original && (!alsoAdded || !thereBeforeCall.contains(actor.name))))
            return;
        const double value = 50'000 + (++edits * 1000);
        const bool dims = original && actor.className.endsWith("Light") && level.pick(2) == 0;
        if (!dims && family.contains(actor.name))
            return;
        if (dims)
            actor.components[0].edits["intensity"] = value;
        else
            actor.transform.location.x = value;
        const char* field = dims ? "intensity" : "location";
        if (!original) {
            movedAdded[actor.name] = value;
            return;
        }
        expected[actor.name][field] = DirectLevel::stateOf(actor)[field];
        for (const Change& change : Changes(ChangeList(level.entries()).all()))
            if (change.path.endsWith('.' + actor.name) && change.field == field && change.state == ChangeState::Applied)
                overwritten.emplace(change.label, field);
    }
};

TEST_P(RandomLevels, ARevertBringsBackAllButWhatWasChangedByHand) {
    int reverted = 0;
    eachSeed(1000, [&](DirectLevel& level) {
        level.attachSome();
        const std::multiset<QString> attachments = attachmentsOf(level.world);
        Hand hand{level, statesOf(level.world)};
        for (const demo::Actor* actor : level.world.actors.all())
            if (!actor->parent.isEmpty())
                hand.family.insert({actor->name, actor->parent});
        std::map<QString, QString> marks;
        for (const demo::Actor* actor : level.world.actors.all())
            marks[actor->name] = DirectLevel::markOf(*actor);
        QString story;
        for (int jobs = 1 + level.pick(3); jobs > 0; --jobs) {
            const auto [tool, arguments] = randomJob(level);
            hand.startCall();
            hand.callRereads = tool == "edit_actors";
            level.planMishap(50, [&] { hand.edit(true); });
            story += tool + toText(arguments) + '\n' + level.run(tool, arguments).text + '\n';
        }
        hand.callRereads = false;
        if (level.pick(4) == 0)
            level.world.saveEverything();
        const Json everything = {{"after_turn", 0}};
        for (int attempts = level.pick(3); attempts > 0; --attempts) {
            level.planMishap(30, [&] { hand.edit(false); });
            story += level.run("revert_changes", everything).text + '\n';
        }
        level.fate = nullptr;
        const ToolReply last = level.run("revert_changes", everything);
        SCOPED_TRACE((story + last.text).toStdString());

        std::vector<demo::Actor*> left = level.world.actors.all();
        for (const auto& [name, state] : hand.expected) {
            const auto same = [&, &mark = marks[name], &wanted = state](const demo::Actor* actor) {
                return DirectLevel::markOf(*actor) == mark && alike(DirectLevel::stateOf(*actor), wanted);
            };
            const auto found = std::ranges::find_if(left, same);
            ASSERT_NE(found, left.end()) << state << " is not in " << asObject(statesOf(level.world));
            left.erase(found);
        }
        // A replacement that was kept still hangs from the old actor's parent.
        for (demo::Actor* actor : left)
            actor->parent.clear();
        EXPECT_EQ(attachmentsOf(level.world), attachments);
        std::multiset<double> kept;
        for (const demo::Actor* actor : left)
            kept.insert(std::round(actor->transform.location.x));
        const auto moved = hand.movedAdded | std::views::values;
        EXPECT_EQ(kept, std::multiset<double>(moved.begin(), moved.end()));
        for (const auto& [label, field] : hand.overwritten)
            EXPECT_THAT(last.text,
                        testing::AllOf(Says("Skipped"), Says(label), Says("its " + field + " has been changed")));
        EXPECT_TRUE(hand.edits > 0 || last.outcome == Outcome::Succeeded);
        EXPECT_TRUE(kept.empty() || last.outcome == Outcome::Failed);
        reverted += static_cast<int>(
            std::ranges::count(ChangeList(level.entries()).all(), ChangeState::Reverted, &Change::state));
    });
    EXPECT_TRUE(reverted > 100 || qEnvironmentVariableIsSet("CALLSHEET_SEEDS"));
}

TEST_P(RandomLevels, RevertAndRedoGoBackAndForthThroughMishapsSavesAndCrashes) {
    int redone = 0;
    eachSeed(600, [&](DirectLevel& level) {
        level.attachSome();
        level.world.saveEverything();
        const Json first = contentsOf(level.world);
        QString story;
        for (int jobs = 1 + level.pick(3); jobs > 0; --jobs) {
            const auto [tool, arguments] = randomJob(level);
            story += tool + toText(arguments) + '\n' + level.run(tool, arguments).text + '\n';
        }
        const Json last = contentsOf(level.world);
        const auto expectContents = [&](const Json& wanted) {
            const Json now = contentsOf(level.world);
            EXPECT_TRUE(alike(now, wanted)) << Json::diff(now, wanted) << '\n' << story.toStdString();
        };
        const auto replay = [&](bool redoing, int mishaps) {
            const Json everything = {{"after_turn", 0}, {"redo", redoing}};
            for (; mishaps > 0; --mishaps) {
                level.planMishap(30);
                story += level.run("revert_changes", everything).text + '\n';
            }
            level.fate = nullptr;
            const ToolReply reply = level.run("revert_changes", everything);
            story += reply.text + '\n';
            redone += static_cast<int>(integerOf(member(reply.value, "redone")));
            expectContents(redoing ? last : first);
        };

        // What a save writes is all that was changed, and what a crash loses can be made again.
        const bool crashes = level.pick(3) == 0 && (level.world.is59() || !level.world.partitioned());
        if (!crashes)
            level.world.saveEverything();
        level.world.load(level.world.level);
        if (crashes)
            replay(true, 0);
        expectContents(last);
        for (int round = 0; round < 3 && !HasFailure(); ++round)
            replay(round == 1, level.pick(3));
    });
    EXPECT_TRUE(redone > 100 || qEnvironmentVariableIsSet("CALLSHEET_SEEDS"));
}

TEST_P(RandomLevels, AHalfDoneRevertIsFinishedAfterOneThatSentNothing) {
    eachSeed(3, [](DirectLevel& level) {
        demo::Actor& actor = *level.world.actors.all().back();
        actor.label = "Tagged";
        const Json edit = {{"where", {{"label", "Tagged"}}}, {"add_tags", {"P", "Q"}}, {"remove_tags", {"Old"}}};
        const Json everything = {{"after_turn", 0}};
        const auto revertUntil = [&](int calls, Fate mishap) {
            level.fate = [calls, mishap]() mutable { return calls-- == 0 ? mishap : Fate::Runs; };
            level.run("revert_changes", everything);
            level.fate = nullptr;
        };
        constexpr int calls = 12;
        for (int both = 0; both < calls * calls; ++both) {
            actor.edits["tags"] = Json::array({"Old"});
            const ToolReply edited = level.run("edit_actors", {{"edits", Json::array({edit})}});
            ASSERT_EQ(edited.outcome, Outcome::Succeeded) << edited.text.toStdString();
            revertUntil(both / calls, Fate::LostAfter);
            revertUntil(both % calls, Fate::EditorRestarts);
            level.run("revert_changes", everything);
            ASSERT_EQ(actor.tags(), QStringList("Old")) << both;
        }
    });
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RandomLevels, everyReleaseInBulk(),
                         [](const auto& kind) { return releaseName({kind.param.release, kind.index}); });

} // namespace
} // namespace callsheet::test
