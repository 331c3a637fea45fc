#include "core/workspace/self_test/tool_checks.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::self_test {
namespace {

constexpr auto revertTool = "revert_changes";

QString quoted(const QString& answer) {
    return QObject::tr("It answered: %1").arg(shortened(answer.simplified(), 400));
}

QString subjectOf(const Json& read) {
    const QString object = textAt(read, "actor") + textAt(read, "asset").section('/', -1);
    return (object + ' ' + textAt(read, "property") + textAt(read, "axis")).trimmed();
}

/// Empty if each value is as wanted.
QString firstMismatch(const Json& reads, const Json& wanted, const Json& got) {
    for (size_t index = 0; index < reads.size(); ++index) {
        // A text stands for any value that names it, such as a list of references.
        const bool fits = wanted[index].is_string() ? toText(got[index]).contains(textOf(wanted[index]))
                                                    : wanted[index] == got[index] ||
                                                          (got[index].is_number() &&
                                                           unreal::differences(wanted[index], got[index]).isEmpty());
        if (!fits)
            return QObject::tr("The editor then had %1 for %2, and not %3.")
                .arg(shortened(toText(got[index]), 200), subjectOf(reads[index]), toText(wanted[index]));
    }
    return {};
}

} // namespace

Json ToolChecks::withNames(const Json& step) const {
    static const QRegularExpression slot(R"(<(actor|asset|name) (\w+)>)");
    QString text = toText(step).replace("<folder>", m_stage.area.folder());
    for (QRegularExpressionMatch match; text.contains(slot, &match);) {
        const QString kind = match.captured(1);
        const QString name =
            kind == "actor" ? m_stage.area.label(match.captured(2)) : m_stage.area.package(match.captured(2));
        text.replace(match.captured(), kind == "name" ? name.section('/', -1) : name);
    }
    return parseJson(text.toUtf8()).value_or(Json());
}

Task<Result<Json>> ToolChecks::read(Json wanted) {
    unreal::Editor& editor = m_stage.editor;
    if (wanted.contains("asset")) {
        const QString package = textAt(wanted, "asset");
        const auto exists = co_await editor.assets.exists(package);
        if (exists != true || !wanted.contains("property"))
            co_return exists.map([](bool value) { return Json(value); });
        auto value = co_await m_stage.property(unreal::objectPathOf(package), textAt(wanted, "property"));
        co_return value;
    }
    const auto actors = co_await actorsLabelled(editor, textAt(wanted, "actor"));
    if (!actors || actors->size() != 1 || (!wanted.contains("property") && !wanted.contains("axis")))
        co_return actors.map([](const QStringList& paths) { return Json(!paths.isEmpty()); });
    if (wanted.contains("axis")) {
        const auto transform = co_await editor.actors.transform(actors->first());
        co_return transform.map([&](const Json& whole) {
            return Json(member(member(whole, "location"), textAt(wanted, "axis").toStdString()));
        });
    }
    const auto root = co_await editor.actors.rootComponent(actors->first());
    if (!root)
        co_return fail(root.error());
    auto value = co_await m_stage.property(*root, textAt(wanted, "property"));
    co_return value;
}

Task<Json> ToolChecks::readAll(Json step) {
    Json values = Json::array();
    for (const Json& wanted : listOf(member(step, "reads"))) {
        const auto value = co_await read(wanted);
        values.push_back(value ? *value : Json{{"error", value.error().message}});
    }
    co_return values;
}

Task<Result<QString>> ToolChecks::call(QString tool, Json arguments) {
    const auto result = co_await m_executor.runByHand(tool, std::move(arguments), m_stage.stop);
    if (!result)
        co_return fail(result.error());
    const QString text = QString::fromUtf8(result->finished.text);
    // Neither is the tool's fault.
    if (result->finished.outcome == Outcome::Unknown || m_executor.sourceRestarted())
        m_stage.editor.link.halt(
            {QObject::tr("The editor stopped answering during %1. %2").arg(tool, shortened(text, 400))});
    if (result->finished.outcome != Outcome::Succeeded || result->partial)
        co_return fail(quoted(text));
    co_return QString(text);
}

Task<QString> ToolChecks::perform(Json step) {
    const Json before = co_await readAll(step);
    const int turn = nextTurn(m_journal.entries());
    const auto answer = co_await call(textAt(step, "tool"), step["arguments"]);
    if (!answer)
        co_return QString(answer.error().message);
    if (!answer->contains(textAt(step, "says")))
        co_return QObject::tr("Its answer lacks %1: %2")
            .arg(textAt(step, "says"), shortened(answer->simplified(), 400));
    const Json got = co_await readAll(step);
    Json wanted = Json::array();
    for (const Json& read : listOf(member(step, "reads")))
        wanted.push_back(read["is"]);
    if (!wanted.empty())
        m_done.push_back({step, turn, before});
    co_return firstMismatch(member(step, "reads"), wanted, got);
}

Task<QString> ToolChecks::revert(Done done) {
    const Json arguments = {{"turn", done.turn}};
    const auto answer = co_await call(revertTool, arguments);
    if (!answer)
        co_return QString(answer.error().message);
    const Json got = co_await readAll(done.step);
    const QString mismatch = firstMismatch(done.step["reads"], done.before, got);
    co_return mismatch.isEmpty() ? QString() : mismatch + ' ' + quoted(*answer);
}

QString ToolChecks::reasonToSkip(const Json& step) const {
    if (m_skipped.contains(textAt(step, "tool")))
        return QObject::tr("Not checked, since you have switched it off.");
    if (!m_stage.mayPlay && step["tool"] == "play_test")
        return QObject::tr("Not checked, since an asset of the test could not be removed.");
    for (const QString& needed : textsOf(member(step, "needs")))
        if (const auto result = std::ranges::find(m_results, needed, &ToolResult::tool);
            result == m_results.end() || result->health != Health::Good)
            return QObject::tr("Not checked, since the check needs %1.").arg(needed);
    return {};
}

/// A tool's first failure stands. A later step that could not be made leaves its result as it is.
void ToolChecks::note(const QString& tool, Health health, const QString& reason) {
    const auto earlier = std::ranges::find(m_results, tool, &ToolResult::tool);
    if (earlier == m_results.end())
        m_results.push_back({.tool = tool, .health = health, .reason = reason});
    else if (health == Health::Broken && earlier->health != Health::Broken)
        *earlier = {.tool = tool, .health = health, .reason = reason};
}

Task<std::vector<ToolResult>> ToolChecks::run(std::function<void(const QString&)> started) {
    const Json plan = resourceJson("self-test.json");
    for (const auto& actor : plan["actors"].items())
        if (const auto made = co_await m_stage.spawn(textOf(actor.value()), QString::fromStdString(actor.key())); !made)
            m_stage.editor.link.halt(made.error());
    for (const Json& listed : plan["steps"]) {
        const QString judged = textAt(listed, listed.contains("judges") ? "judges" : "tool");
        if (const QString reason = reasonToSkip(listed); !reason.isEmpty()) {
            note(judged, Health::NotChecked, reason);
            continue;
        }
        const Json step = withNames(listed);
        Result<> sound = co_await m_stage.confirm();
        if (!sound)
            break;
        started(judged);
        const QString failure = co_await perform(step);
        // What the user or a lost connection has spoilt says nothing of the tool.
        if (!failure.isEmpty())
            sound = co_await m_stage.confirm();
        if (sound)
            note(judged, failure.isEmpty() ? Health::Good : Health::Broken, failure);
    }

    started(revertTool);
    std::vector<std::pair<QString, QString>> unreverted;
    for (auto done = m_done.rbegin(); done != m_done.rend(); ++done) {
        Result<> sound = co_await m_stage.confirm();
        QString failure;
        if (sound)
            failure = co_await revert(*done);
        if (!failure.isEmpty())
            sound = co_await m_stage.confirm();
        if (!sound)
            co_return std::move(m_results);
        if (!failure.isEmpty())
            unreverted.emplace_back(textAt(done->step, "tool"), failure);
    }
    // If some reverts work, the fault lies with the kind of change, and only its tool must go.
    if (m_done.empty())
        note(revertTool, Health::NotChecked, QObject::tr("Not checked, since nothing was changed."));
    else if (unreverted.size() == m_done.size())
        note(revertTool, Health::Broken, unreverted.back().second);
    else
        note(revertTool, Health::Good);
    for (const auto& [tool, failure] : unreverted)
        note(tool, Health::Broken, QObject::tr("Its change could not be taken back. %1").arg(failure));
    if (m_stage.editor.link.halted())
        std::erase_if(m_results, [](const ToolResult& result) { return result.health == Health::NotChecked; });
    co_return std::move(m_results);
}

} // namespace callsheet::self_test
