#include "core/level/digest/digest.h"

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"

namespace callsheet::level {
namespace {

/// A name is the project's text, and must not pass for a line of ours.
QString oneLine(const QString& name) {
    return shortened(name.left(400).simplified(), 80);
}

QString pointText(const Json& point) {
    const Vector at = Vector::from(point);
    return QString("%1,%2,%3").arg(std::llround(at.x)).arg(std::llround(at.y)).arg(std::llround(at.z));
}

/// Cuts the list to what fits, and gives how many items that left out.
qsizetype fit(QStringList& items, qsizetype bytes) {
    qsizetype kept = 0;
    while (kept < items.size() && (bytes -= items[kept].toUtf8().size() + 2) >= 0)
        ++kept;
    const qsizetype leftOut = items.size() - kept;
    items.resize(kept);
    return leftOut;
}

QString fitted(QStringList items, qsizetype bytes, const char* separator) {
    const qsizetype leftOut = fit(items, bytes);
    return (leftOut > 0 ? items << QString("and %1 more").arg(leftOut) : items).join(separator);
}

QString headLine(const Survey& survey) {
    const unreal::EditorIdentity identity = survey.identity.value_or(unreal::EditorIdentity());
    QStringList parts;
    if (!identity.projectName.isEmpty())
        parts += "Project " + oneLine(identity.projectName);
    if (survey.level && !survey.level->isEmpty())
        parts += "level " + shortened(survey.level->simplified(), 160);
    if (!parts.isEmpty() && !identity.engine.isNull())
        parts.last() += " (Unreal " + identity.engine.toString() + ')';
    if (survey.playing)
        parts += *survey.playing ? "playing in the editor" : "not playing";
    return parts.isEmpty() ? QString() : parts.join(", ") + '.';
}

QString cameraLine(const Survey& survey) {
    if (survey.camera.is_null())
        return {};
    return QString("Camera at %1 facing yaw %2.")
        .arg(pointText(survey.camera["location"]))
        .arg(std::llround(Rotator::from(survey.camera["rotation"]).yaw));
}

QString selectionLine(const Survey& survey) {
    if (!survey.selection)
        return {};
    QStringList items;
    QStringList plain;
    for (const QString& path : *survey.selection) {
        const QString label = oneLine(survey.cache->labels.value(path).text);
        const Survey::Selected details = survey.selectedDetails.value(path);
        const QString kind = details.mesh.isEmpty() ? shortClassName(survey.classOf(path)) : details.mesh;
        if (!details.location.is_null())
            items += QString("%1 (%2) at %3").arg(label, oneLine(kind), pointText(details.location));
        else if (!label.isEmpty())
            plain += label;
        else if (survey.selection->size() <= 3)
            items += shortened(path, 200);
    }
    const qsizetype unnamed = survey.selection->size() - items.size() - plain.size();
    items += labelRanges(plain);
    if (unnamed > 0)
        items += QString("%1 more actors").arg(unnamed);
    return "Selected: " + (items.isEmpty() ? QString("nothing") : fitted(items, 600, "; "));
}

/// The line of counts, the actors by label, and how many of them that does not name.
struct ActorLines {
    QString counts;
    QStringList items;
    qsizetype unnamed = 0;
};

ActorLines actorLines(const Survey& survey, const QStringList& words) {
    ActorLines lines;
    if (!survey.actors)
        return lines;
    const bool large = survey.actors->size() > mostNamed;
    const QSet<QString> matching(survey.matching.begin(), survey.matching.end());
    QHash<QString, qsizetype> counts;
    std::map<QString, QStringList> labels;
    for (const QString& path : *survey.actors) {
        const QString className = survey.classOf(path);
        ++counts[className];
        const QString label = large && !matching.contains(path) ? QString() : survey.cache->labels.value(path).text;
        if (!label.isEmpty())
            labels[className] += oneLine(label);
    }
    QStringList classes = counts.keys();
    classes.removeIf(isBookkeeping);
    std::ranges::sort(classes, {}, [&](const QString& name) { return std::pair(-counts[name], name); });
    QStringList byClass;
    qsizetype others = survey.actors->size();
    for (const QString& className : classes) {
        const QString name = oneLine(shortClassName(className));
        byClass += QString::number(counts[className]) + ' ' + name;
        others -= counts[className];
        lines.unnamed += counts[className] - labels[className].size();
        for (const QString& range : labelRanges(labels[className]))
            lines.items += range == name ? range : range + " (" + name + ')';
    }
    if (others > 0)
        byClass += QString("%1 for the level's own bookkeeping").arg(others);
    std::ranges::stable_partition(lines.items,
                                  [&](const QString& item) { return holdsAnyOf(item.section(" (", 0, 0), words); });
    lines.counts = QString::number(survey.actors->size()) +
                   (survey.includesUnloaded ? " actors, loaded or not: " : " loaded actors: ") +
                   fitted(byClass, 500, ", ");
    if (survey.tooManyToList)
        lines.counts = "Thousands of actors, too many to count. Only those that match the message are named.";
    return lines;
}

/// Each as `folder: name`, those that match the message first.
QStringList assetItems(const Survey& survey, const QStringList& words) {
    QStringList packages = survey.assets.value_or(QStringList());
    packages.removeAll(survey.level.value_or(QString()));
    const auto rest = std::ranges::stable_partition(
        packages, [&](const QString& package) { return holdsAnyOf(package.mid(package.lastIndexOf('/') + 1), words); });
    if (packages.size() > mostNamed)
        packages.erase(rest.begin(), rest.end());
    QStringList items;
    for (const QString& package : packages.mid(0, mostNamed)) {
        const QStringList parameters = survey.parameters.value(package);
        items += oneLine(package.section('/', 0, -2)) + ": " + oneLine(package.section('/', -1)) +
                 (parameters.isEmpty() ? "" : " (" + fitted(parameters, 160, ", ").simplified() + ')');
    }
    return items;
}

QString byFolder(const QStringList& items) {
    std::map<QString, QStringList> names;
    for (const QString& item : items)
        names[item.section(": ", 0, 0)] += item.section(": ", 1);
    QStringList folders;
    for (const auto& [folder, held] : names)
        folders += folder + ": " + held.join(", ");
    return folders.join("; ");
}

QString joinedLines(QStringList lines, qsizetype mostDigestBytes) {
    lines.removeAll(QString());
    return QString::fromUtf8(utf8Start(lines.join('\n').toUtf8(), mostDigestBytes));
}

QString headed(const char* heading, const QString& text) {
    return text.isEmpty() ? text : heading + text;
}

QStringList without(QStringList items, const Json& others) {
    const QStringList known = textsOf(others);
    items.removeIf([&](const QString& item) { return known.contains(item); });
    return items;
}

QString whatChanged(const Json& now, const Json& earlier, qsizetype mostDigestBytes) {
    QStringList lines;
    for (const char* key : {"head", "camera", "counts", "selected", "browser"})
        if (member(now, key) != member(earlier, key))
            lines += textAt(now, key);
    lines += headed("New or renamed: ", without(textsOf(now["actors"]), member(earlier, "actors")).join("; "));
    if (now["names_all"] == true)
        lines += headed("No longer so: ", without(textsOf(member(earlier, "actors")), now["actors"]).join("; "));
    lines += headed("More assets: ", byFolder(without(textsOf(now["assets"]), member(earlier, "assets"))));
    if (member(now, "left_out") != member(earlier, "left_out"))
        lines += textAt(now, "left_out");
    const QString changed = joinedLines(lines, mostDigestBytes);
    return changed.isEmpty() ? QString("As at the last message.") : "As at the last message, except:\n" + changed;
}

} // namespace

void addDigest(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes) {
    if (!survey.cache)
        return;
    // Leaves room for the heading that the digest gets in a request.
    const qsizetype mostDigestBytes = bytes - 196;
    const QStringList words = nameWords(message.words());
    ActorLines actors = actorLines(survey, words);
    QStringList assets = assetItems(survey, words);
    const QString selected =
        message.withoutSelection ? "Selected: nothing that this message is about" : selectionLine(survey);
    const QString browser =
        headed("Selected in the Content Browser: ", fitted(survey.selectedAssets, 300, ", ").simplified());
    const QString head = (headLine(survey) + ' ' + cameraLine(survey)).trimmed();

    constexpr qsizetype forLeftOut = 300;
    const qsizetype room = std::max<qsizetype>(0, mostDigestBytes - forLeftOut -
                                                      (head + actors.counts + selected + browser).toUtf8().size());
    const qsizetype labelsCut = fit(actors.items, room - std::min(room / 3, byFolder(assets).toUtf8().size()));
    const qsizetype forAssets = room - actors.items.join("; ").toUtf8().size();
    while (!assets.isEmpty() && byFolder(assets).toUtf8().size() > forAssets)
        assets.resize(assets.size() * 9 / 10);
    const QStringList all = survey.assets.value_or(QStringList());
    const qsizetype assetsCut = all.size() - all.count(survey.level.value_or(QString())) - assets.size();

    QStringList leftOut;
    if (!survey.selection)
        leftOut += "the selection";
    if (!survey.actors)
        leftOut += "the actors";
    if (actors.unnamed > 0 || labelsCut > 0)
        leftOut += labelsCut > 0 ? QString("many labels") : QString("the labels of %1 actors").arg(actors.unnamed);
    if (!survey.assets || assetsCut > 0)
        leftOut += survey.assets ? QString("%1 assets").arg(assetsCut) : QString("the assets");
    const QString missing = leftOut.isEmpty()
                                ? QString()
                                : "Left out: " + leftOut.join(", ") + ". The tools find them by name all the same.";

    const QString whole = joinedLines({head, actors.counts, actors.items.join("; "), selected, browser,
                                       headed("Assets: ", byFolder(assets)), missing},
                                      mostDigestBytes);
    const unreal::EditorIdentity identity = survey.identity.value_or(unreal::EditorIdentity());
    Json now = {{"place", {identity.projectName, identity.started, survey.level.value_or(QString())}},
                {"head", headLine(survey)},
                {"camera", cameraLine(survey)},
                {"counts", actors.counts},
                {"actors", actors.items},
                {"names_all", survey.actors && !survey.tooManyToList && actors.unnamed == 0 && labelsCut == 0},
                {"selected", selected},
                {"browser", browser},
                {"assets", assets},
                {"left_out", missing},
                {"whole", whole}};
    if (survey.selection && !message.withoutSelection)
        now["selection"] = *survey.selection;
    const QString changed =
        survey.level && member(earlier, "place") == now["place"] ? whatChanged(now, earlier, mostDigestBytes) : whole;
    message.context = changed.size() < whole.size() ? changed : whole;
    message.situation = std::move(now);
}

} // namespace callsheet::level
