#include "core/workspace/self_test/stage.h"

#include "core/unreal/editor/value_comparison.h"

namespace callsheet::self_test {

Json transformAt(double x) {
    return {{"location", {{"x", x}, {"y", 0}, {"z", stageHeight}}},
            {"rotation", {{"pitch", 0}, {"yaw", 0}, {"roll", 0}}},
            {"scale", {{"x", 1}, {"y", 1}, {"z", 1}}}};
}

Task<Result<>> Stage::confirm() const {
    const auto playing = co_await editor.app.isPlaying();
    const auto open = co_await editor.level.current();
    if (stop.stop_requested())
        editor.link.halt({QObject::tr("The self-test was cancelled."), Fault::Cancelled});
    if (!playing || !open)
        editor.link.halt(playing ? open.error() : playing.error());
    else if (*playing)
        editor.link.halt({QObject::tr("The level is being played. Stop playing, and run the self-test again.")});
    else if (*open != level)
        editor.link.halt({QObject::tr("Another level was opened, so the self-test stopped.")});
    if (!area.recorded())
        editor.link.halt(area.recorded().error());
    co_return editor.link.halted() ? fail(*editor.link.halted()) : Result<>();
}

Task<Result<QString>> Stage::spawn(QString source, QString name, QString parent) const {
    const QString label = area.label(name);
    if (!area.recorded())
        co_return fail(area.recorded().error());
    const Json transform = transformAt(0);
    const unreal::Written made = co_await editor.level.spawn(source, label, transform, parent);
    if (made.path.isEmpty())
        co_return fail(QObject::tr("The editor did not place %1. %2").arg(source, made.message).trimmed());
    co_return QString(made.path);
}

Task<Result<Json>> Stage::property(QString object, QString name) const {
    const QStringList parts = name.split('.');
    const QStringList names(parts.first());
    auto value = co_await editor.objects.properties(object, names);
    for (const QString& part : parts)
        value = value.map([&](const Json& whole) { return Json(unreal::memberLike(whole, part)); });
    co_return value;
}

} // namespace callsheet::self_test
