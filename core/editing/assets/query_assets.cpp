#include "core/base/text.h"
#include "core/changes/job_reply.h"
#include "core/conversation/labels.h"
#include "core/editing/assets/asset_tools.h"
#include "core/editing/assets/asset_where.h"
#include "core/formula/values.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::editing {
namespace {

QString assetCellText(const Json& value) {
    if (value.is_number())
        return QString::number(value.get<double>(), 'g', 10);
    if (value.is_string() || value.is_null())
        return shortened(textOf(value).simplified(), 400);
    if (value.is_array() && std::ranges::all_of(value, &Json::is_string))
        return listLabels(textsOf(value), 20);
    QStringList parts;
    const Json list = formula::asList(value);
    for (const Json& item : listOf(list))
        parts += assetCellText(item);
    return value.is_structured() && std::cmp_equal(parts.size(), value.size()) ? parts.join(',')
                                                                               : shortened(toText(value), 2000);
}

Task<QString> assetLine(AssetFields& table, QString package, QStringList fields) {
    QStringList cells(assetNameOf(package));
    std::unique_ptr<AssetSettings> asset;
    for (const QString& field : std::as_const(fields)) {
        if (folded(field) == "path") {
            cells += package;
            continue;
        }
        if (!asset)
            asset = co_await table.settingsOf(package);
        const Result<Json> value = co_await table.value(*asset, field);
        const QString text = value ? assetCellText(*value) : QString();
        // A list that could not be read must not pass for an empty one.
        const bool isUnknown = !value && QStringList{"usedby", "uses", "unsaved"}.contains(folded(field));
        cells += isUnknown ? "not known" : text.isEmpty() ? "-" : text;
    }
    co_return cells.join(" | ");
}

/// The actors that use the asset themselves, and those that are copies of its users.
Task<QStringList> linesOnActors(assets::AssetRelations& relations, QString package, QStringList users) {
    constexpr qsizetype mostRanges = 20;
    const assets::LevelUses* level = co_await relations.levelUses();
    QStringList lines;
    if (level->labels.contains(package))
        lines += QObject::tr("Actors of the open level that use %1: %2.")
                     .arg(assetNameOf(package), listLabels(level->labels.value(package), mostRanges));
    for (const QString& user : std::as_const(users)) {
        const QString className = co_await relations.classOf(user);
        if (level->labels.contains(user) && className != "World" && lines.size() < mostRanges)
            lines += QObject::tr("Actors of the open level that use %1: %2.")
                         .arg(assetNameOf(user), listLabels(level->labels.value(user), mostRanges));
    }
    if (!level->gap.isEmpty())
        lines += QObject::tr("Unsaved actors may use it: %1.").arg(level->gap);
    co_return lines;
}

QString headingOf(const AssetMatches& matches) {
    const qsizetype shown = matches.packages.size();
    if (matches.unexamined > 0)
        return QString("Assets that match so far: %1. Another %2 were not examined. Narrow `where`, or raise `limit`.")
            .arg(shown)
            .arg(matches.unexamined);
    if (shown < matches.count)
        return QString("Assets that match: %1, of which %2 are shown. Narrow `where`, or raise `limit`.")
            .arg(matches.count)
            .arg(shown);
    return shown == 0 ? "No asset matches." : QString("Assets that match: %1").arg(shown);
}

} // namespace

QString mistakeInAssetQuery(const Json& arguments) {
    return mistakeInAssetWhere(member(arguments, "where"));
}

Task<ToolReply> queryAssets(level::LevelJob& job, const Json& arguments) {
    constexpr qint64 standardLimit = 100;
    job.title = QObject::tr("Find assets");
    const auto playing = co_await job.editor.app.isPlaying();
    if (playing == true)
        job.fail("The level is being played, and the editor then reports real assets as missing. Stop playing first.");
    const auto level = co_await job.editor.level.current();
    job.scene.cache.enterLevel(level.value_or(QString()));
    const Json& where = member(arguments, "where");
    const qint64 limit = arguments.contains("limit") ? integerOf(arguments["limit"]) : standardLimit;
    AssetFields table(job);
    const AssetMatches matches = co_await matchAssets(job, table, where, limit);

    QStringList fields = textsOf(member(arguments, "fields"));
    if (!arguments.contains("fields"))
        fields = where.contains("class") ? QStringList("path") : QStringList{"class", "path"};
    fields.removeIf([](const QString& field) { return folded(field) == "name"; });
    // Only a path tells assets of one name apart.
    if (!fields.contains("path") &&
        std::ranges::adjacent_find(matches.packages, {}, assetNameOf) != matches.packages.end())
        fields += "path";
    QStringList lines(headingOf(matches));
    if (!matches.packages.isEmpty())
        lines += (QStringList("name") + fields).join(" | ");
    ToolReply reply{.value = Json::array()};
    for (const QString& package : matches.packages) {
        job.progress(reply.value.size(), matches.packages.size());
        const QString line = co_await assetLine(table, package, fields);
        lines += line;
        reply.value.push_back({{"refPath", unreal::objectPathOf(package)}, {"label", assetNameOf(package)}});
    }
    reply.asides = matches.caveats;
    if (!matches.usedAsset.isEmpty()) {
        const QStringList actors = co_await linesOnActors(table.relations, matches.usedAsset, matches.packages);
        reply.asides += actors;
    }
    if (job.failed())
        co_return changes::refusalOf(job);
    if (where.contains("uses") || where.contains("used_by") || fields.contains("used_by") || fields.contains("uses"))
        job.findings.notes += "The user's unsaved edits to other assets, project settings and code cannot be seen.";
    if (matches.count == 0 && where.contains("class") && !where.contains("parent") && !where.contains("if") &&
        !where.contains("unused"))
        job.findings.notes +=
            "`class` is the asset's own. The Blueprints that derive from a class are found by `parent`.";
    job.findings.notes.removeDuplicates();
    const QStringList warnings = matches.missingNames + table.unknownNames();
    reply.text = (lines + warnings + reply.asides + job.findings.notes).join('\n').toUtf8();
    reply.items = matches.count + matches.unexamined;
    reply.title = job.title;
    reply.warned = !warnings.isEmpty();
    co_return reply;
}

} // namespace callsheet::editing
