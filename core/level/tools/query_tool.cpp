#include "core/base/text.h"
#include "core/changes/job_reply.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/formula/values.h"
#include "core/level/scene/actor_fields.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

QString figure(double number) {
    return QString::number((std::round(number * 1e4) / 1e4) + 0.0, 'g', 10);
}

/// Shorter than JSON, and in the order in which the tools take a list.
QString cellText(const Json& value) {
    if (value.is_number())
        return figure(value.get<double>());
    if (value.is_string() || value.contains("refPath"))
        return value.is_string() ? textOf(value).simplified() : textAt(value, "refPath").section('.', -1);
    QStringList parts;
    const Json list = formula::asList(value);
    for (const Json& item : listOf(list))
        parts += cellText(item);
    return value.is_structured() && std::cmp_equal(parts.size(), value.size()) ? parts.join(',')
                                                                               : shortened(toText(value), 4000);
}

QString fieldText(const QString& field, const Result<Json>& value) {
    if (value && field.compare("bounds", Qt::CaseInsensitive) == 0)
        return cellText(member(*value, "min")) + " to " + cellText(member(*value, "max"));
    if (value && value->is_null() && field.compare("ground_gap", Qt::CaseInsensitive) == 0)
        return "no ground";
    const QString text = value ? cellText(*value) : QString();
    return text.isEmpty() ? "-" : text;
}

/// Gives the line that says what came of it.
Task<QString> showInEditor(LevelJob& job, const Actors& actors) {
    QStringList paths;
    for (const Actor* actor : actors)
        paths += actor->path;
    const QStringList noAssets;
    co_await job.editor.app.show(paths, noAssets);
    const auto selected = co_await job.editor.app.selectedActors();
    const bool took = selected && QSet(selected->begin(), selected->end()) == QSet(paths.begin(), paths.end());
    if (!took)
        job.findings.warnings += "The editor did not select them.";
    co_return took ? QString("They are selected and framed.") : job.findings.warnings.last();
}

} // namespace

Task<ToolReply> queryActors(LevelJob& job, const Json& arguments) {
    constexpr qint64 standardLimit = 100;
    const auto limit = static_cast<size_t>(arguments.contains("limit") ? integerOf(arguments["limit"]) : standardLimit);
    const auto level = co_await job.scene.editor.level.current();
    job.scene.cache.enterLevel(level.value_or(QString()));
    const Actors actors = co_await job.matcher.forQuery(member(arguments, "where"), limit);
    QStringList fields = arguments.contains("fields") ? textsOf(arguments["fields"]) : QStringList{"class", "location"};
    fields.removeIf([](const QString& field) { return field.compare("label", Qt::CaseInsensitive) == 0; });
    const size_t shown = std::min(limit, actors.size());
    // Only a path tells actors of one label apart.
    for (size_t index = 1; index < shown && !fields.contains("path"); ++index)
        if (actors[index]->label.compare(actors[index - 1]->label, Qt::CaseInsensitive) == 0)
            fields += "path";

    job.title = QObject::tr("Find actors");
    Actors listed(actors.begin(), actors.begin() + static_cast<std::ptrdiff_t>(shown));
    std::erase_if(listed, [](const Actor* actor) { return actor->className.isEmpty(); });
    ActorFields table(job.scene);
    co_await table.readAhead(listed, fields);
    QStringList lines((QStringList("label") + fields).join(" | "));
    for (size_t index = 0; index < shown && !job.failed(); ++index) {
        job.progress(index, shown);
        QStringList cells(actors[index]->label.simplified());

        for (const QString& field : fields) {
            const Result<Json> value = co_await table.value(*actors[index], field);
            cells += fieldText(field, value);
        }
        lines += cells.join(" | ");
    }
    job.findings.warnings += table.unknownNames();
    lines += job.findings.warnings;
    if (member(arguments, "show") == true && !listed.empty() && !job.context().previews) {
        const QString outcome = co_await showInEditor(job, listed);
        lines += outcome;
    }
    if (actors.empty()) {
        const QString hint = co_await job.matcher.nearestLabels(textAt(member(arguments, "where"), "label"));
        lines = QStringList("No loaded actor matches." + hint);
    } else {
        lines.prepend(shown == actors.size()
                          ? QString("Loaded actors that match: %1").arg(shown)
                          : QString("Actors that match: %1, of which %2 are shown. Narrow `where`, or raise `limit`.")
                                .arg(actors.size())
                                .arg(shown));
    }
    if (job.failed())
        co_return changes::refusalOf(job);
    if (const QStringList unloaded = job.matcher.unloaded(); !unloaded.isEmpty())
        lines += "Not loaded: " + listLabels(unloaded, 20);
    if (!actors.empty() && actors[0]->path.contains("UEDPIE_"))
        lines += "The level is being played, so these are its copies for playing.";
    ToolReply reply = replyOf(Outcome::Succeeded, lines.join('\n'));
    reply.items = std::ssize(actors);
    reply.title = job.title;
    reply.value = Json::array();
    reply.warned = !job.findings.warnings.isEmpty();
    for (size_t index = 0; index < shown; ++index) {
        reply.value.push_back(unreal::referenceTo(actors[index]->path));
        reply.value.back()["label"] = actors[index]->label;
    }
    co_return reply;
}

} // namespace callsheet::level
