#pragma once

#include "app/demo/editor/courtyard.h"
#include "core/conversation/changes.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

namespace callsheet::test {

/// A release, and whether the plugin reads and writes in bulk there, with its real Python.
struct EditorKind {
    demo::Profile release = demo::Profile::Unreal583;
    bool inBulk = false;
};

inline auto everyEditorKind() {
    using enum demo::Profile;
    return testing::Values(EditorKind{Unreal580}, EditorKind{Unreal583, true}, EditorKind{Unreal59},
                           EditorKind{Unreal59, true});
}

/// For tests that take long, or that write no values.
inline auto twoEditorKinds() {
    return testing::Values(EditorKind{demo::Profile::Unreal583}, EditorKind{demo::Profile::Unreal59, true});
}

/// For tests that choose for themselves whether there is a plugin.
inline auto everyReleaseInBulk() {
    using enum demo::Profile;
    return testing::Values(EditorKind{Unreal580, true}, EditorKind{Unreal583, true}, EditorKind{Unreal59, true});
}

inline std::string editorKindName(const testing::TestParamInfo<EditorKind>& info) {
    return releaseName({info.param.release, info.index}) + (info.param.inBulk ? "InBulk" : "");
}

/// A workspace on the demo's courtyard, once for each kind of editor.
class LevelRig : public Rig, public testing::WithParamInterface<EditorKind> {
public:
    void SetUp() override {
        editor.become(release());
        if (inBulk())
            return;
        for (Json& toolset : editor.toolsets())
            std::erase_if(toolset["tools"].get_ref<Json::array_t&>(), [](const Json& tool) {
                return textAt(tool, "name").contains("CallsheetTools.") && textAt(tool, "name").endsWith("_slots");
            });
    }

    static demo::Profile release() { return GetParam().release; }
    static bool inBulk() { return GetParam().inBulk; }
    demo::World& world() { return editor.world(); }
    void removePlugin() {
        std::erase_if(editor.toolsets().get_ref<Json::array_t&>(),
                      [](const Json& toolset) { return textAt(toolset, "name").endsWith("CallsheetTools"); });
    }
    /// A stock tool's bare name in this release.
    QString stock(const QString& nameOn58) { return world().is59() ? demo::pascalCase(nameOn58) : nameOn58; }

    /// The tool that does this stock tool's work for Callsheet. In bulk, the editor is made so slow that each call
    /// writes one value, as a stock call does.
    QString toolInPlaceOf(const QString& nameOn58) {
        if (!inBulk() || (nameOn58 != "set_properties" && nameOn58 != "set_actor_transform"))
            return stock(nameOn58);
        world().writesInAPage = 1;
        return "write_slots";
    }
    /// By hand. Gives the result's text, and fails the test on any other outcome.
    QString run(const QString& tool, const QByteArray& arguments, Outcome expected = Outcome::Succeeded) {
        const CallFinished finished = call(tool, json(arguments)).finished;
        EXPECT_EQ(finished.outcome, expected) << arguments.toStdString() << '\n' << finished.text.toStdString();
        return finished.text;
    }
    QString edit(const QByteArray& edits, Outcome expected = Outcome::Succeeded) {
        return run("edit_actors", R"({"edits": [)" + edits + "]}", expected);
    }
    RevertResult revert(const ChangeChoice& choice = {}) {
        const auto result = finish(workspace->reverts().perform(choice, {}));
        return result.value_or(RevertResult{.text = result ? QString() : result.error().message});
    }

    RevertResult redo(const ChangeChoice& choice = {}) {
        const auto result = finish(workspace->reverts().redo(choice, {}));
        return result.value_or(RevertResult{.text = result ? QString() : result.error().message});
    }
    Json property(const QString& label, const std::string& name, size_t component = 0) {
        return world().labelled(label).components.at(component).property(name);
    }
    demo::Vector at(const QString& label) { return world().labelled(label).transform.location; }
    bool has(const QString& label) {
        return std::ranges::count(world().actors.all(), label, [](const demo::Actor* actor) { return actor->label; }) >
               0;
    }
    [[nodiscard]] Changes changes() const { return workspace->chat().conversation().changes().all(); }
    /// The calls that arrived and could have changed something.
    [[nodiscard]] qsizetype writes() const {
        static const QRegularExpression changing("^(set|add|remove|create|write)",
                                                 QRegularExpression::CaseInsensitiveOption);
        return std::ranges::count_if(editor.calls, [](const EditorCall& call) { return call.tool.contains(changing); });
    }
    /// Makes this befall the nth call of a stock tool from now on.
    void onCall(const QString& nameOn58, int number, const std::function<Mishap()>& mishap) {
        editor.mishapFor = [tool = toolInPlaceOf(nameOn58), number, mishap, seen = 0](const EditorCall& call) mutable {
            return call.tool == tool && ++seen == number ? mishap() : Mishap::None;
        };
    }
};

inline Json halveLamps() {
    return json(
        R"({"edits": [{"where": {"label": "Street_Lamp_*"}, "multiply": [{"property": "intensity", "value": 0.5}]}]})");
}

inline double lampAtFirst(int index) {
    return 6 + (index * 7 % 11);
}

inline QString lampLabel(int index) {
    return QString("Street_Lamp_%1").arg(index, 2, 10, QChar('0'));
}

inline ModelCall finishWith(const char* message) {
    return {"finish", {{"message", message}}};
}

// NOLINTNEXTLINE(readability-identifier-naming): matchers are named so.
MATCHER_P3(IsAt, x, y, z, "") {
    *result_listener << toText(toJson(arg)).toStdString();
    return (arg - demo::Vector{static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)}).length() < 0.01;
}

} // namespace callsheet::test
