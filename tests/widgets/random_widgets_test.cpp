#include "tests/level/direct_level.h"
#include "tests/level/seeds.h"
#include "tests/widgets/widget_rig.h"

namespace callsheet::test {
namespace {

constexpr auto randomWidget = "/Game/WBP_Hand";

QString anyOfWords(DirectLevel& level, const QStringList& words) {
    return words.isEmpty() ? QString() : words[level.pick(static_cast<int>(words.size()))];
}

QString anyWidgetClass(DirectLevel& level) {
    return anyOfWords(level, {"VerticalBox", "HorizontalBox", "Overlay", "CanvasPanel", "Border", "Button", "TextBlock",
                              "ProgressBar", "Image"});
}

/// The names of the widgets below the root or, with `onlyPanels`, of the panels that have room.
QStringList widgetsOfWorld(const demo::World& world, bool onlyPanels) {
    QStringList names;
    for (const demo::TreeWidget* widget : demo::widgetsFrom(world.assets.at(randomWidget).widgets))
        if (onlyPanels ? widget->classKey.contains(QRegularExpression("(al|tal)Box|Overlay|Canvas"))
                       : !widget->parent.isEmpty())
            names += widget->name;
    return names;
}

void makeRandomTree(DirectLevel& level) {
    level.world.assets["/Engine/EngineFonts/Roboto"] = {.className = "Font"};
    level.world.endings.newButtonIsVariable = level.pick(2) == 0;
    level.world.endings.refusedWidgetEditIsSilent = level.pick(2) == 0;
    level.world.endings.widgetCompileAnswersFalse = level.pick(2) == 0;
    demo::HandMadeWidget made(level.world, randomWidget);
    made.add("Root", "CanvasPanel");
    for (int number = 0; number < 6; ++number) {
        const QString parent = anyOfWords(level, widgetsOfWorld(level.world, true));
        const bool isOnCanvas = made.tree.widget(parent).classKey == "CanvasPanel";
        made.add(QString("Hand%1").arg(number), anyWidgetClass(level), parent,
                 {{"toolTipText", QString::number(number)}},
                 isOnCanvas ? Json{{"zOrder", number}} : Json{{"padding", {{"left", number}}}});
    }
    made.finish();
}

/// Some of these are mistakes, such as a panel that is moved into itself.
Json randomWidgetJob(DirectLevel& level, int number) {
    QStringList panels = widgetsOfWorld(level.world, true);
    QStringList untouched = widgetsOfWorld(level.world, false);
    Json arguments = {{"asset", randomWidget}};
    for (int index = 0, count = 1 + level.pick(4); index < count; ++index) {
        const bool isNew = untouched.isEmpty() || level.pick(2) == 0;
        const QString name = isNew ? QString("New%1x%2").arg(number).arg(index) : anyOfWords(level, untouched);
        untouched.removeAll(name);
        Json entry = {{"name", name}};
        if (isNew)
            entry["class"] = anyWidgetClass(level);
        if (level.pick(3) > 0)
            entry["parent"] = anyOfWords(level, panels);
        if (level.pick(2) == 0)
            entry["index"] = level.pick(4);
        if (level.pick(3) == 0)
            entry.update({{"anchor", level.pick(2) == 0 ? "center" : "fill"}, {"margin", level.pick(30)}});
        else if (level.pick(5) == 0)
            entry["size"] = {{"x", 10 + level.pick(90)}};
        if (level.pick(2) == 0)
            entry["set"].push_back({{"property", "opacity"}, {"value", QString::number(level.pick(10) / 10.0)}});
        if (textAt(entry, "class") == "Button") {
            entry["text"] = name;
            arguments["logic"] = QString("def %1_Clicked():\n    %1.SetIsEnabled(False)").arg(name);
        }
        if (textAt(entry, "class").endsWith("Box"))
            panels += name;
        arguments["widgets"].push_back(std::move(entry));
    }
    if (!untouched.isEmpty() && level.pick(2) == 0)
        arguments["remove"].push_back(anyOfWords(level, untouched));
    return arguments;
}

class RandomWidgetEdits : public WidgetRig {
public:
    void eachSeed(int standard, const std::function<void(DirectLevel&)>& check) {
        connect();
        for (const unsigned seed : seedsOfRelease(standard)) {
            if (HasFailure())
                break;
            SCOPED_TRACE("seed " + std::to_string(seed));
            DirectLevel level(workspace->toolbox().catalogue(), release(), seed);
            level.dataFolder = folder.path();
            makeRandomTree(level);
            m_story.clear();
            check(level);
        }
    }
    ToolReply step(DirectLevel& level, const QString& tool, const Json& arguments) {
        ToolReply reply = level.run(tool, arguments);
        m_story += toBytes(arguments) + '\n' + reply.text + '\n';
        return reply;
    }
    void expectTree(const DirectLevel& level, const Json& wanted) const {
        EXPECT_EQ(Json::diff(wanted, demo::stateOfWidgets(level.world, randomWidget)).dump().substr(0, 1000), "[]")
            << shapeOfTree(wanted).toStdString() << '\n'
            << m_story.toStdString();
    }
    const Json everything = {{"after_turn", 0}};

private:
    QByteArray m_story;
};

TEST_P(RandomWidgetEdits, JobsRevertAndRedoToTheSameTrees) {
    int succeeded = 0;
    eachSeed(45, [&](DirectLevel& level) {
        const Json before = demo::stateOfWidgets(level.world, randomWidget);
        const Json logic = demo::stateOfBlueprint(level.world, randomWidget);
        Json after = before;
        for (int number = 0; number < 3; ++number) {
            const bool took = step(level, "edit_widget", randomWidgetJob(level, number)).outcome == Outcome::Succeeded;
            after = took ? demo::stateOfWidgets(level.world, randomWidget) : after;
            succeeded += took ? 1 : 0;
            expectTree(level, after);
        }
        EXPECT_THAT(
            QString(step(level, "edit_widget", json(level.run("read_asset", {{"asset", randomWidget}}).text)).text),
            Fits("Nothing needed changing"));
        for (int round = 0; round < 2 && after != before; ++round) {
            step(level, "revert_changes", everything);
            expectTree(level, before);
            EXPECT_EQ(demo::stateOfBlueprint(level.world, randomWidget), logic);
            step(level, "revert_changes", {{"redo", true}});
            expectTree(level, after);
        }
    });
    EXPECT_GT(succeeded, std::ssize(seedsOfRelease(45)));
}

TEST_P(RandomWidgetEdits, ARevertRestoresTheTreeWhateverBefellTheJobs) {
    eachSeed(90, [&](DirectLevel& level) {
        const Json before = demo::stateOfWidgets(level.world, randomWidget);
        for (int number = 0, jobs = 1 + level.pick(2); number < jobs; ++number) {
            const Json arguments = randomWidgetJob(level, number);
            level.planMishap(100);
            step(level, "edit_widget", arguments);
        }
        level.planMishap(100);
        step(level, "revert_changes", everything);
        level.fate = nullptr;
        step(level, "revert_changes", everything);
        expectTree(level, before);
    });
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RandomWidgetEdits, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
