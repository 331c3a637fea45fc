#include "core/play/steps.h"

#include "core/base/text.h"
#include "core/level/values/typed_values.h"

#include <array>

namespace callsheet::play {
namespace {

// In the order of `Step::Kind`.
constexpr std::array stepKeys{"wait", "teleport", "press", "expect", "picture"};
constexpr int mostSeconds = 25;
constexpr size_t mostSteps = 50;
constexpr int mostPictures = 4;

Result<Duration> timeOf(const Json& seconds) {
    if (!seconds.is_number() || seconds < 0 || seconds > mostSeconds)
        return fail(QString("Give from 0 to %1 seconds, not %2.").arg(mostSeconds).arg(shortened(toText(seconds), 40)));
    return Duration(std::llround(seconds.get<double>() * 1000));
}

Result<Step> withPoint(Step step) {
    const Json value = level::readLoosely(Json(step.text), level::Vector().json());
    step.goesToLabel = !value.is_structured();
    if (step.goesToLabel)
        return step;
    const auto isNumber = [&](const char* axis) { return member(value, axis).is_number(); };
    if (!isNumber("x") || !isNumber("y") || !isNumber("z"))
        return fail(shortened(step.text, 100) + R"( is neither a label nor a point "x,y,z".)");
    step.point = level::Vector::from(value);
    return step;
}

Result<Step> stepOf(Step::Kind kind, const Json& given) {
    const Json& value = member(given, keyOf(kind).toStdString());
    Step step{
        .kind = kind, .text = textOf(value).trimmed(), .about = shortened(textAt(given, "about").simplified(), 200)};
    const auto withTime = [&](Duration time) {
        step.time = time;
        return step;
    };
    if (given.contains("seconds") && kind != Step::Kind::Press)
        return fail("`seconds` goes only with `press`.");
    if (kind == Step::Kind::Wait)
        return timeOf(value).map(withTime);
    if (kind == Step::Kind::Picture)
        return step;
    if (step.text.isEmpty())
        return fail("It is empty.");
    if (kind == Step::Kind::Teleport)
        return withPoint(std::move(step));
    // One tick of a fast game can be too short for a held input to register.
    constexpr double usualPress = 0.1;
    if (kind == Step::Kind::Press)
        return timeOf(given.value("seconds", Json(usualPress))).map(withTime);
    return Check::parse(step.text).map([&](Check check) {
        step.check = std::move(check);
        return step;
    });
}

std::vector<Step::Kind> kindsIn(const Json& given) {
    std::vector<Step::Kind> kinds;
    for (size_t index = 0; index < stepKeys.size(); ++index)
        if (const Json& value = member(given, stepKeys.at(index)); !value.is_null() && value != false)
            kinds.push_back(static_cast<Step::Kind>(index));
    return kinds;
}

} // namespace

QString keyOf(Step::Kind kind) {
    return stepKeys.at(static_cast<size_t>(kind));
}

QString mistakeInStep(size_t index, Step::Kind kind, const QString& cause) {
    return QString("Step %1 (%2): %3").arg(QString::number(index + 1), keyOf(kind), cause);
}

Result<Steps> parseSteps(const Json& arguments) {
    const Json::array_t& given = listOf(member(arguments, "steps"));
    if (given.empty() || given.size() > mostSteps)
        return fail(QString("Give from 1 to %1 steps.").arg(mostSteps));
    Steps steps;
    Duration total{};
    for (const Json& one : given) {
        const std::vector<Step::Kind> kinds = kindsIn(one);
        if (kinds.size() != 1)
            return fail(QString("Step %1 must have exactly one of wait, teleport, press, expect and picture.")
                            .arg(steps.size() + 1));
        auto step = stepOf(kinds[0], one);
        if (!step)
            return fail(mistakeInStep(steps.size(), kinds[0], step.error().message));
        total += step->time;
        steps.push_back(std::move(*step));
    }
    if (total > std::chrono::seconds(mostSeconds))
        return fail(QString("The steps wait for %1 seconds, and the most is %2. Shorten the waits, or test in parts.")
                        .arg(std::chrono::duration<double>(total).count())
                        .arg(mostSeconds));
    if (std::ranges::count(steps, Step::Kind::Picture, &Step::kind) > mostPictures)
        return fail(QString("Take at most %1 pictures.").arg(mostPictures));
    return steps;
}

} // namespace callsheet::play
