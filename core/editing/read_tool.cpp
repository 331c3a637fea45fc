#include "core/editing/read_tool.h"

#include "core/assets/asset_texts.h"
#include "core/assets/changed_values.h"
#include "core/changes/job_reply.h"
#include "core/level/search/names.h"
#include "core/materials/tool/material_text.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"
#include "core/widgets/widget_arguments.h"

#include <QObject>

namespace callsheet::editing {
namespace {

Task<Result<QString>> blueprintText(unreal::Editor& editor, QString package) {
    blueprints::BlueprintArguments read;
    const auto done = co_await widgets::readArguments(editor, package, read);
    if (!done)
        co_return fail(done.error());
    QString text = toText(read.arguments);
    if (!read.unread.isEmpty())
        text += "\nThe editor did not give the values of: " + read.unread.join(", ") + '.';
    co_return text;
}

Task<Result<QString>> propertiesText(unreal::Editor& editor, QString path, QString className) {
    const auto schemas = co_await editor.objects.propertySchemas(path);
    if (!schemas)
        co_return fail(schemas.error());
    const auto values = co_await assets::readableProperties(editor, path, assets::propertyNamesIn(*schemas));
    if (!values)
        co_return fail(values.error());
    Json whole = {{"asset", unreal::packageOf(path)}, {"class", className}, {"properties", *values}};
    if (className == "MaterialInstanceConstant") {
        const auto settings = co_await assets::instanceSettings(editor, unreal::packageOf(path));
        if (!settings)
            co_return fail(settings.error());
        whole.update(*settings);
    }
    co_return toText(whole);
}

} // namespace

Task<Result<QString>> assetText(unreal::Editor& editor, QString path) {
    const QString package = unreal::packageOf(path);
    const auto named = co_await editor.assets.classOf(package);
    if (!named)
        co_return fail(named.error());
    const QString className = unreal::classOfAsset(package, *named);
    Result<QString> text;
    if (className.endsWith("Blueprint"))
        text = co_await blueprintText(editor, package);
    else if (className == "DataTable")
        text = co_await assets::tableText(editor, package);
    else if (className == "Material")
        text = co_await materials::materialText(editor, path);
    else
        text = co_await propertiesText(editor, path, className);
    co_return text;
}

Task<ToolReply> readAsset(level::LevelJob& job, const Json& arguments) {
    const QString name = textAt(arguments, "asset");
    job.title = QObject::tr("Read %1").arg(unreal::packageOf(name).section('/', -1));
    const auto path = co_await level::findAsset(job.scene, name, job.context().earlier);
    if (!path) {
        job.fail(path.error().message);
        co_return changes::refusalOf(job);
    }
    const QString package = unreal::packageOf(*path);
    job.title = QObject::tr("Read %1").arg(package.section('/', -1));
    const auto text = co_await assetText(job.editor, *path);
    if (!text) {
        job.fail(QString("%1 could not be read. %2").arg(package, text.error().message));
        co_return changes::refusalOf(job);
    }
    ToolReply reply = replyOf(Outcome::Succeeded, *text);
    reply.title = job.title;
    reply.value = Json::array({unreal::referenceTo(*path)});
    co_return reply;
}

} // namespace callsheet::editing
