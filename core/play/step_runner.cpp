#include "core/play/step_runner.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"

namespace callsheet::play {
namespace {

constexpr Duration pauseBeforeRetry{250};
constexpr Duration timeForRetries{1500};

/// The engine's name for a key that people call otherwise.
QString engineKey(const QString& key) {
    static const QStringList digits{"Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"};
    static const QHash<QString, QString> others{
        {"space", "SpaceBar"}, {"shift", "LeftShift"},           {"ctrl", "LeftControl"},
        {"alt", "LeftAlt"},    {"control", "LeftControl"},       {"esc", "Escape"},
        {"return", "Enter"},   {"leftclick", "LeftMouseButton"}, {"rightclick", "RightMouseButton"}};
    if (key.size() == 1)
        return key[0].digitValue() >= 0 ? digits.value(key[0].digitValue()) : key.toUpper();
    return others.value(folded(key), key);
}

/// The engine holds a yaw of 90 as 89.99999999, and 0.1 as 0.10000000149.
Json withoutNoise(Json value) {
    constexpr double steps = 1e5;
    constexpr double large = 1e9;
    if (value.is_number_float() && std::abs(value.get<double>()) < large)
        return (std::round(value.get<double>() * steps) / steps) + 0.0;
    if (value.is_structured())
        for (Json& part : value)
            part = withoutNoise(std::move(part));
    return value;
}

/// A list or a text of any length is kept short enough for the history.
Json briefValue(const Json& value) {
    constexpr qsizetype longest = 300;
    const QString text = value.is_string() ? textOf(value) : toText(value);
    return text.size() > longest ? Json(shortened(text, longest)) : value;
}

} // namespace

Task<Result<level::Vector>> StepRunner::targetOf(const Step& step) {
    if (!step.goesToLabel)
        co_return step.point.value_or(level::Vector());
    const auto actor = co_await m_game.one(step.text);
    if (!actor)
        co_return fail(actor.error());
    // An actor that is gone, or is not streamed in yet, stands for its place in the level.
    if (actor->isEmpty() && step.point)
        co_return level::Vector(*step.point);
    if (actor->isEmpty())
        co_return fail("The game has no actor " + step.text + '.');
    const auto transform = co_await m_job.editor.actors.transform(*actor);
    if (!transform)
        co_return fail(transform.error());
    co_return level::Transform::from(*transform).location;
}

Task<Result<>> StepRunner::teleport(const Step& step, StepResult& result) {
    constexpr double near = 100;
    const auto target = co_await targetOf(step);
    if (!target)
        co_return fail(target.error());
    const auto player = co_await m_game.player();
    if (!player)
        co_return fail(player.error());
    auto transform = co_await m_job.editor.actors.transform(*player);
    if (!transform)
        co_return fail(transform.error());
    // Some volumes notice the player only at a second move, so the first ends a centimetre high.
    for (int height = 1; height >= 0; --height) {
        (*transform)["location"] = (*target + level::Vector{0, 0, static_cast<double>(height)}).json();
        const unreal::Written moved = co_await m_job.editor.actors.setTransform(*player, *transform);
        if (!moved.accepted() && height == 1)
            co_return fail("The player could not be moved. " + moved.message);
        transform = co_await m_job.editor.actors.transform(*player);
        // The game may answer an overlap by moving or destroying the player, and that must stand.
        if (!transform) {
            result.note = "The player's pawn was gone after the move.";
            break;
        }
        if (const level::Vector now = level::Transform::from(*transform).location; (now - *target).length() > near) {
            result.note = QString("After the move the player was at %1, %2, %3.")
                              .arg(qRound64(now.x))
                              .arg(qRound64(now.y))
                              .arg(qRound64(now.z));
            break;
        }
    }
    co_return Result<>();
}

Task<Result<>> StepRunner::press(const Step& step) {
    Json entry = {{"value", {{"x", 1}, {"y", 0}, {"z", 0}}}};
    if (step.action.isEmpty())
        entry["key"]["keyName"] = engineKey(step.text);
    else
        entry["action"] = unreal::referenceTo(step.action);
    const Json arguments = {{"entries", Json::array_t(1, entry)},
                            {"durationSeconds", std::chrono::duration<double>(step.time).count()}};
    Clock& clock = m_job.setup().clock;
    const Duration end = clock.uptime() + step.time;
    const unreal::Written pressed = co_await m_job.editor.link.write("InputToolset.ApplyInput", arguments);
    if (!pressed.accepted())
        co_return fail(pressed.message);
    // The call may return before the release.
    if (end > clock.uptime())
        co_await sleepFor(clock, end - clock.uptime(), m_job.setup().stop);
    co_return Result<>();
}

Task<Result<Json>> StepRunner::answer(const Subject& subject) {
    if (subject.kind == Subject::Kind::Printed) {
        const auto log = co_await m_session.logSoFar();
        co_return log.map([](const RunLog& run) { return Json(run.printed.join('\n')); });
    }
    if (subject.kind == Subject::Kind::Count) {
        const auto paths = co_await m_game.labelled(subject.label);
        if (paths && !paths->isEmpty())
            matchedPatterns += subject.label;
        co_return paths.map([](const QStringList& found) { return Json(found.size()); });
    }
    Result<QString> actor;
    if (subject.kind == Subject::Kind::Player)
        actor = co_await m_game.player();
    else
        actor = co_await m_game.one(subject.label);
    if (!actor)
        co_return fail(actor.error());
    if (actor->isEmpty() && subject.field.isEmpty())
        co_return Json();
    if (actor->isEmpty())
        co_return fail("The game has no actor " + subject.label + '.');
    const QString field = subject.field.isEmpty() ? "label" : subject.field;
    const auto value = co_await m_game.value(*actor, field);
    co_return value.map(withoutNoise);
}

Task<Result<>> StepRunner::expect(const Step& step, StepResult& result) {
    Clock& clock = m_job.setup().clock;
    const Duration end = clock.uptime() + timeForRetries;
    while (true) {
        Answers answers;
        result.values = Json::object();
        for (const auto& named : step.check.subjects()) {
            Result<Json> value = co_await answer(named.second);
            if (value)
                result.values[named.first.toStdString()] = briefValue(*value);
            answers.emplace(named.first, std::move(value));
        }
        const Result<bool> holds = step.check.holds(answers);
        if (holds == true)
            co_return Result<>();
        if (m_job.failed() || clock.uptime() >= end)
            co_return fail(holds ? QString() : holds.error().message);
        co_await sleepFor(clock, pauseBeforeRetry, m_job.setup().stop);
        m_job.failIfCancelled();
    }
}

Task<Result<>> StepRunner::takePicture() {
    unreal::EditorLink& link = m_job.editor.link;
    // Capturing the viewport would show the level and not the game, so 5.8 captures the whole editor.
    QString tool = "SceneCaptureToolset.CaptureGameViewport";
    Json arguments = {{"world", nullptr}, {"maxResolution", 1280}};
    if (!link.firstMissing(QStringList(tool)).isEmpty()) {
        tool = "EditorAppToolset.CaptureEditorImage";
        arguments = Json::object();
    }
    if (!link.firstMissing(QStringList(tool)).isEmpty())
        co_return fail("The tool for pictures is missing or switched off.");
    if (const QString windowsTool = "SlateInspectorToolset.Windows"; link.firstMissing({windowsTool}).isEmpty()) {
        const Json list = {{"action", "list"}};
        const auto windows = co_await link.readIfAllowed(windowsTool, list);
        if (windows && isBlank(*windows))
            co_return fail("The editor is minimised.");
    }
    const auto result =
        co_await m_job.context().callChild(link.tool(tool)->declaredName, arguments, m_job.setup().stop);
    if (!result)
        co_return fail(result.error());
    if (result->finished.pictures.isEmpty())
        co_return fail("The editor gave no picture, as when it is minimised. " + shortened(result->finished.text, 200));
    pictures += result->finished.pictures.first();
    co_return Result<>();
}

Task<Result<>> StepRunner::perform(const Step& step, StepResult& result) {
    Result<> done;
    if (step.kind == Step::Kind::Wait)
        co_await sleepFor(m_job.setup().clock, step.time, m_job.setup().stop);
    else if (step.kind == Step::Kind::Teleport)
        done = co_await teleport(step, result);
    else if (step.kind == Step::Kind::Press)
        done = co_await press(step);
    else if (step.kind == Step::Kind::Expect)
        done = co_await expect(step, result);
    else
        done = co_await takePicture();
    co_return done;
}

/// Under World Partition, a new actor has been seen at the origin in play until the level was loaded again.
Task<> StepRunner::warnOfActorsAtOrigin() {
    constexpr int mostChecked = 5;
    int checked = 0;
    const Changes changes = m_job.recorder.all().all();
    for (auto change = changes.rbegin(); change != changes.rend() && checked < mostChecked; ++change) {
        if (change->kind != ChangeKind::Added || !change->isActor() || !change->isInEffect() ||
            !change->begun->site.partitioned)
            continue;
        ++checked;
        const auto inGame = co_await m_game.one(change->label);
        if (!inGame || inGame->isEmpty())
            continue;
        const auto live = co_await m_job.editor.actors.transform(*inGame);
        if (!live || level::Transform::from(*live).location.length() > 0)
            continue;
        const auto placed = co_await m_job.editor.actors.transform(change->pathNow());
        if (placed && level::Transform::from(*placed).location.length() > 1)
            m_report.warnings += change->label + " is at the origin in the game, and not where it was placed. Saving "
                                                 "and reopening the level mends that.";
    }
}

Task<> StepRunner::run(const Steps& steps) {
    co_await warnOfActorsAtOrigin();
    for (size_t index = 0; index < steps.size() && !m_job.failed(); ++index) {
        m_job.progress(index, steps.size());
        const Step& step = steps[index];
        StepResult result = m_report.steps[index];
        const Result<> done = co_await perform(step, result);
        m_job.failIfCancelled();
        // Once the game has ended every count is zero, so a step counts only if the game outlasted it.
        const Result<> running = co_await m_session.confirmRunning();
        if (!running) {
            m_job.editor.link.halt(running.error());
            break;
        }
        result.state = done ? StepResult::State::Done : StepResult::State::Failed;
        if (!done)
            result.note = done.error().message;
        m_report.steps[index] = std::move(result);
        if (!done && step.kind != Step::Kind::Expect && step.kind != Step::Kind::Picture)
            break;
    }
}

} // namespace callsheet::play
