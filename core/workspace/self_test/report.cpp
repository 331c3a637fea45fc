#include "core/workspace/self_test/report.h"

namespace callsheet::self_test {
namespace {

/// `rounds` are one tool's results.
Finding findingOf(const std::vector<ToolResult>& rounds, bool hasPlugin) {
    const QString& tool = rounds.front().tool;
    auto worst = std::ranges::find(rounds, Health::Broken, &ToolResult::health);
    if (worst == rounds.end())
        worst = std::ranges::find(rounds, Health::NotChecked, &ToolResult::health);
    if (worst == rounds.end())
        return {jobOf(tool), Health::Good,
                rounds.size() > 1 ? QObject::tr("Works, with and without the plugin.") : QObject::tr("Works.")};
    if (worst->health == Health::NotChecked)
        return {jobOf(tool), Health::NotChecked, worst->reason};
    QString detail = QObject::tr("Does not work. %1");
    if (hasPlugin && std::ranges::count(rounds, Health::Good, &ToolResult::health) > 0)
        detail = worst->withPlugin ? QObject::tr("Works only without the plugin. %1")
                                   : QObject::tr("Works only with the plugin. %1");
    return {
        jobOf(tool), Health::Broken, detail.arg(worst->reason),
        QObject::tr("%1 is now switched off for this version of Unreal. To use it anyway, tick it in the Tools tab.")
            .arg(tool)};
}

} // namespace

QString jobOf(const QString& tool) {
    const QHash<QString, QString> jobs{
        {"query_actors", QObject::tr("Finding actors")},       {"edit_actors", QObject::tr("Changing actors")},
        {"place_actors", QObject::tr("Placing actors")},       {"delete_actors", QObject::tr("Deleting actors")},
        {"edit_material", QObject::tr("Making materials")},    {"material_variant", QObject::tr("Painting actors")},
        {"read_asset", QObject::tr("Reading assets")},         {"query_assets", QObject::tr("Finding assets")},
        {"edit_assets", QObject::tr("Changing assets")},       {"edit_blueprint", QObject::tr("Making Blueprints")},
        {"edit_widget", QObject::tr("Making widgets")},        {"play_test", QObject::tr("Play tests")},
        {"revert_changes", QObject::tr("Taking changes back")}};
    return jobs.value(tool, tool);
}

bool Report::allWorks() const {
    const auto works = [](const ToolResult& result) { return result.health == Health::Good; };
    return interruption.isEmpty() && leftBehind.isEmpty() && std::ranges::all_of(tools, works);
}

QString Report::verdict() const {
    if (!interruption.isEmpty() && failures().isEmpty())
        return QObject::tr("The self-test did not reach its end.");
    return allWorks() ? QObject::tr("Callsheet's tools work in this editor.")
                      : QObject::tr("Not everything works in this editor.");
}

QMap<QString, QString> Report::failures() const {
    QMap<QString, QString> reasons;
    for (const ToolResult& result : tools)
        if (result.health == Health::Broken && !reasons.contains(result.tool))
            reasons[result.tool] = result.reason;
    return reasons;
}

std::vector<Finding> Report::findings() const {
    std::vector<Finding> found{{QObject::tr("Editor"), Health::Good, editor}};
    if (!hasPlugin)
        found[0] = {found[0].subject, Health::Limited, QObject::tr("%1, without Callsheet's plugin.").arg(editor),
                    QObject::tr("Set up the project to add the plugin, which makes large jobs faster.")};
    QStringList told;
    for (const ToolResult& first : tools) {
        if (told.contains(first.tool))
            continue;
        told += first.tool;
        std::vector<ToolResult> rounds;
        std::ranges::copy_if(tools, std::back_inserter(rounds),
                             [&](const ToolResult& one) { return one.tool == first.tool; });
        found.push_back(findingOf(rounds, hasPlugin));
    }
    if (!interruption.isEmpty())
        found.push_back({QObject::tr("Self-test"), Health::Broken, interruption});
    if (leftBehind.isEmpty())
        found.push_back({QObject::tr("Cleaning up"), Health::Good, QObject::tr("All that the test made is removed.")});
    else
        found.push_back({QObject::tr("Cleaning up"), Health::Broken,
                         QObject::tr("These may still be there: %1.").arg(leftBehind.join(", ")),
                         QObject::tr("Run the self-test again, or delete them in the editor.")});
    return found;
}

} // namespace callsheet::self_test
