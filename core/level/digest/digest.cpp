#include "core/level/digest/digest.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/level/digest/shown_assets.h"
#include "core/level/digest/survey_places.h"

namespace callsheet::level {
namespace {

/// A name is the project's text, and must not pass for a line of ours.
QString oneLine(const QString& name) {
    return shortened(name.left(400).simplified(), 80);
}

QString roundedParts(const Vector& vector, const char* separator) {
    return QStringList{QString::number(std::llround(vector.x)), QString::number(std::llround(vector.y)),
                       QString::number(std::llround(vector.z))}
        .join(separator);
}

QString placeText(const Survey::Place& place) {
    QString text = "at " + roundedParts(place.location, ",");
    const Rotator facing = place.rotation.value_or(Rotator());
    for (const auto& [name, angle] : {std::pair("yaw", facing.yaw), {"pitch", facing.pitch}})
        if (std::llround(angle) != 0)
            text += QString(" %1 %2").arg(name).arg(std::llround(angle));
    return place.size ? text + " size " + roundedParts(*place.size, "x") : text;
}

/// Each as a label or a pattern, then ` at ` or ` from `. Those that match the message come first.
QStringList placeItems(const Survey& survey, const QStringList& words) {
    QStringList items;
    for (const auto& [stem, paths] : namedByStem(survey)) {
        const bool isFamily = paths.size() >= smallestFamily && !survey.isLarge();
        std::optional<Box> extent;
        for (const QString& path : paths) {
            const Survey::Place place = survey.places.value(path);
            const Box spot{place.location, place.location};
            extent = extent.value_or(spot).joined(spot);
            if (!isFamily && place.rotation)
                items += oneLine(survey.cache->labels.value(path).text) + ' ' + placeText(place);
        }
        if (isFamily && extent &&
            std::ranges::all_of(paths, [&](const QString& path) { return survey.places.contains(path); }))
            items += QString("%1* from %2 to %3")
                         .arg(oneLine(stem), roundedParts(extent->min, ","), roundedParts(extent->max, ","));
    }
    std::ranges::stable_partition(items,
                                  [&](const QString& item) { return holdsAnyOf(item.section(' ', 0, 0), words); });
    return items;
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
        .arg(roundedParts(Vector::from(survey.camera["location"]), ","))
        .arg(std::llround(Rotator::from(survey.camera["rotation"]).yaw));
}

QString selectionLine(const Survey& survey) {
    if (!survey.selection)
        return {};
    QStringList items;
    QStringList plain;
    for (const QString& path : *survey.selection) {
        const QString label = oneLine(survey.cache->labels.value(path).text);
        const Survey::Place place = survey.places.value(path);
        const QString kind = place.mesh.isEmpty() ? shortClassName(survey.classOf(path)) : place.mesh;
        const QString materials =
            place.materials.isEmpty() ? QString() : " with " + oneLine(place.materials.join(", "));
        if (place.rotation && !label.isEmpty() && items.size() < 8)
            items += QString("%1 (%2) %3%4").arg(label, oneLine(kind), placeText(place), materials);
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

QString folderLine(const Survey& survey) {
    // The line has room for a few dozen, and sorting tens of thousands would stall the window.
    constexpr qsizetype mostSorted = 1000;
    QStringList names = survey.folders;
    if (names.size() > mostSorted) {
        std::ranges::stable_partition(names, [](const QString& name) { return !name.contains('/'); });
        names.resize(mostSorted);
    }
    for (QString& name : names) {
        const auto count = survey.folderCounts.find(name);
        name = oneLine(name) +
               (survey.isLarge() && count != survey.folderCounts.end() ? QString(" (%1)").arg(count->second) : "");
    }
    QStringList ranges = labelRanges(names);
    std::ranges::stable_sort(ranges, {}, [](const QString& name) { return name.count('/'); });
    return ranges.isEmpty() ? QString() : "Folders: " + fitted(ranges, 300, ", ");
}

/// The largest come first.
QStringList familyItems(const Survey& survey) {
    std::multimap<qsizetype, QString, std::greater<>> items;
    for (const auto& [stem, family] : survey.families) {
        const QString count = family.count > 0 ? QString("about %1 ").arg(family.count) : QString();
        items.emplace(family.count,
                      QString("%1* (%2%3)").arg(oneLine(stem), count, oneLine(shortClassName(family.className))));
    }
    QStringList texts;
    for (const auto& [count, text] : items)
        texts += text;
    return texts;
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
    const bool large = survey.isLarge();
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
    lines.items += familyItems(survey);
    if (others > 0)
        byClass += QString("%1 for the level's own bookkeeping").arg(others);
    std::ranges::stable_partition(lines.items,
                                  [&](const QString& item) { return holdsAnyOf(item.section(" (", 0, 0), words); });
    lines.counts = QString::number(survey.actors->size()) +
                   (survey.includesUnloaded ? " actors, loaded or not: " : " loaded actors: ") +
                   fitted(byClass, 500, ", ");
    if (survey.tooManyToList)
        lines.counts = "Thousands of actors, too many to count. Only some are named.";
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
        QStringList parameters = survey.parameters.value(package);
        if (survey.meshSizes.contains(package))
            parameters += roundedParts(survey.meshSizes[package], "x");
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
    for (const char* key : {"head", "camera", "counts", "folders", "selected", "browser"})
        if (member(now, key) != member(earlier, key))
            lines += textAt(now, key);
    lines += headed("New or renamed: ", without(textsOf(now["actors"]), member(earlier, "actors")).join("; "));
    if (now["names_all"] == true)
        lines += headed("No longer so: ", without(textsOf(member(earlier, "actors")), now["actors"]).join("; "));
    const QStringList places = textsOf(now["places"]);
    lines += headed("Places now: ", without(places, member(earlier, "places")).join("; "));
    const auto wasRead = [&](const QString& item) {
        const QString start = item.left(std::max(item.lastIndexOf(" at "), item.lastIndexOf(" from ")) + 3);
        return std::ranges::any_of(places, [&](const QString& place) { return place.startsWith(start); });
    };
    if (!std::ranges::all_of(textsOf(member(earlier, "places")), wasRead))
        lines += "Other places were not read again.";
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

    const QString folders = folderLine(survey);
    QStringList places = placeItems(survey, words);
    fit(places, mostDigestBytes / 4);
    const QString assetFolders =
        headed("Asset folders: ", fitted(survey.assetFolders.value_or(QStringList()), 300, ", ").simplified());

    constexpr qsizetype forLeftOut = 300;
    const qsizetype room = std::max<qsizetype>(
        0,
        mostDigestBytes - forLeftOut -
            (head + actors.counts + folders + places.join("; ") + selected + browser + assetFolders).toUtf8().size());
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
    if (survey.assetFolders)
        leftOut += "thousands of assets";
    else if (!survey.assets || assetsCut > 0)
        leftOut += survey.assets ? QString("%1 assets").arg(assetsCut) : QString("the assets");
    const QString missing = leftOut.isEmpty()
                                ? QString()
                                : "Left out: " + leftOut.join(", ") + ". The tools find them by name all the same.";

    const QString whole =
        joinedLines({head, actors.counts, actors.items.join("; "), headed("Places: ", places.join("; ")), folders,
                     selected, browser, headed("Assets: ", byFolder(assets)), assetFolders, missing},
                    mostDigestBytes);
    const unreal::EditorIdentity identity = survey.identity.value_or(unreal::EditorIdentity());
    Json now = {{"place", {identity.projectName, identity.started, survey.level.value_or(QString())}},
                {"head", headLine(survey)},
                {"camera", cameraLine(survey)},
                {"counts", actors.counts},
                {"actors", actors.items},
                {"places", places},
                {"folders", folders},
                {"names_all", survey.actors && !survey.tooManyToList && actors.unnamed == 0 && labelsCut == 0},
                {"selected", selected},
                {"browser", browser},
                {"assets", assets},
                {"left_out", missing},
                {"whole", whole}};
    if (!survey.shownFolder.isEmpty())
        now["shown_folder"] = survey.shownFolder;
    if (!survey.selectedAssets.isEmpty())
        now["selected_assets"] = survey.selectedAssets;
    if (survey.selection && !message.withoutSelection)
        now["selection"] = *survey.selection;
    const QString changed =
        survey.level && member(earlier, "place") == now["place"] ? whatChanged(now, earlier, mostDigestBytes) : whole;
    message.context = changed.size() < whole.size() ? changed : whole;
    message.situation = std::move(now);
    addShownAssets(message, survey, earlier, bytes);
}

} // namespace callsheet::level
