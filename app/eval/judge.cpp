#include "app/eval/judge.h"

#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/play/game.h"
#include "app/demo/editor/play/screen.h"
#include "app/eval/check_scope.h"
#include "app/eval/project_state.h"
#include "core/formula/parser.h"
#include "core/formula/values.h"

namespace callsheet::eval {
namespace {

using namespace demo;

/// Runs a message's checks in order. The first that does not hold throws `ToolFailure`.
class Checks {
public:
    Checks(World& before, World& after) : m_before(before), m_after(after) {}

    void run(const Json& check) {
        if (check.is_string())
            expect(textOf(check), Json::object());
        else if (check.contains("each"))
            expectOfEach(textAt(check, "each"), textAt(check, "expect"));
        else if (check.contains("keep"))
            m_kept[textAt(check, "keep").toStdString()] = valueOf(textAt(check, "value"), Json::object());
        else if (check.contains("place"))
            place(textAt(check, "place"));
        else
            play(check);
    }

private:
    [[nodiscard]] Json valueOf(const QString& source, Json locals) const {
        locals.update(m_kept);
        const auto value = formula::parse(source).and_then(
            [&](const formula::Expression& parsed) { return formula::evaluate(parsed, m_scope.with(locals)); });
        if (!value)
            throw ToolFailure{source + " cannot be worked out. " + value.error().message};
        return *value;
    }

    void expect(const QString& source, const Json& locals) const {
        const QString label = textAt(member(locals, "now"), "label");
        if (!formula::isTrue(valueOf(source, locals)))
            throw ToolFailure{source + " does not hold" + (label.isEmpty() ? "." : " for " + label + '.')};
    }

    void expectOfEach(const QString& pattern, const QString& source) const {
        std::vector<Json> subjects;
        if (pattern == "added")
            for (const Json& now : m_scope.added())
                subjects.push_back({{"now", now}});
        for (const Actor* was : m_before.actors.all())
            if (const Actor* now = sameActorIn(m_after, *was); now != nullptr && fitsPattern(was->label, pattern))
                subjects.push_back({{"now", stateOfActor(m_after, *now)}, {"was", stateOfActor(m_before, *was)}});
        if (subjects.empty())
            throw ToolFailure{"No actor is " + pattern + '.'};
        for (const Json& locals : subjects)
            expect(source, locals);
    }

    /// Puts a copy of the Blueprint, labelled "Sample", where it touches nothing.
    void place(const QString& name) {
        const QString package = m_scope.packageOf(name);
        if (m_after.assets.at(package).className != "Blueprint")
            throw ToolFailure{name + " is no Blueprint."};
        addActor(m_after, package, "Sample", {{-3500.0 + (1500.0 * m_samples++), -1300, 90}});
    }

    void play(const Json& step) {
        if (!std::exchange(m_played, true))
            startPlay(m_after);
        if (step.contains("teleport"))
            withGame(m_after, [&](Game& game) {
                const Vector place = m_scope.actor(textAt(step, "teleport")).transform.location;
                if (Actor* pawn = game.pawn())
                    game.move(*pawn, {place + Vector{0, 0, 30}});
            });
        if (step.contains("show"))
            showWidget(m_after, m_shown = widgetPackage(textAt(step, "show")));
        if (step.contains("click"))
            clickButton(m_after, m_shown, m_scope.widgetOf(m_shown, textAt(step, "click"), "Button"));
        advancePlay(m_after, numberAt(step, "wait"));
    }

    [[nodiscard]] QString widgetPackage(const QString& name) const {
        QString package = m_scope.packageOf(name);
        if (m_after.assets.at(package).className != "WidgetBlueprint")
            throw ToolFailure{name + " is no Widget Blueprint."};
        return package;
    }

    World& m_before;
    World& m_after;
    CheckScope m_scope{m_before, m_after};
    Json m_kept = Json::object();
    bool m_played = false;
    int m_samples = 0;
    /// The package of the widget that was shown last.
    QString m_shown;
};

} // namespace

Result<> judge(const Message& message, World before, World after) {
    QStringList unasked = differences(before, after);
    unasked.removeIf([&](const QString& difference) {
        return std::ranges::any_of(message.mayChange, std::bind_front(fitsPattern, difference));
    });
    if (!unasked.isEmpty())
        return fail(QString("This was not asked for: %1%2.")
                        .arg(unasked.mid(0, 3).join(", "),
                             unasked.size() > 3 ? QString(" and %1 more").arg(unasked.size() - 3) : QString()));
    try {
        Checks checks(before, after);
        for (const Json& check : message.checks)
            checks.run(check);
    } catch (const ToolFailure& failure) {
        return fail(failure.message);
    }
    return {};
}

} // namespace callsheet::eval
