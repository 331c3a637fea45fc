#include "core/conversation/change_words.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/part_words.h"

#include <QColor>
#include <QObject>
#include <QRegularExpression>
#include <ranges>

namespace callsheet {
namespace {

QString formatNumber(double number) {
    constexpr double noise = 1e-6;
    constexpr double large = 1000;
    if (std::abs(number) >= large)
        return QString::number(std::round(number * 10) / 10, 'g', 12);
    return QString::number(std::abs(number) < noise ? 0 : number, 'g', 5);
}

QString unitOf(const QString& field) {
    static const QRegularExpression length("(location|radius|distance|extent|source(width|height|length))$");
    static const QRegularExpression angle("(rotation|angle|fieldofview|pitch|yaw|roll)$");
    const QString name = field.toLower();
    if (name.endsWith("temperature"))
        return " K";
    if (name.contains(angle))
        return "°";
    return name.contains(length) ? " cm" : "";
}

/// Empty unless the value has a number under each key.
QStringList numbersAt(const Json& value, std::initializer_list<const char*> keys) {
    QStringList numbers;
    for (const char* key : keys) {
        if (!member(value, key).is_number())
            return {};
        numbers += formatNumber(value[key].get<double>());
    }
    return numbers;
}

FormattedValue formatColour(const Json& value) {
    const auto channel = [&](const char* key) { return std::clamp(value[key].get<float>(), 0.0F, 1.0F); };
    QStringList numbers;
    for (const char* key : {"r", "g", "b"})
        numbers += formatNumber(std::round(value[key].get<double>() * 100) / 100);
    return {numbers.join(", "), QColor::fromRgbF(channel("r"), channel("g"), channel("b")).name()};
}

FormattedValue formatMembers(const Json& value) {
    // Such a flag only switches on a value that is listed too.
    static const QRegularExpression enablingFlag("(bOverride_|bUseTemperature$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    FormattedValue whole;
    QStringList parts;
    for (const auto& [key, inner] : fieldsOf(value)) {
        const QString name = QString::fromStdString(key);
        const FormattedValue part = formatValue(name, inner);
        if (name == "location")
            parts.prepend(QObject::tr("at %1").arg(part.text));
        else if (name == "rotation")
            parts += formatOldAndNew(name, {{"pitch", 0}, {"yaw", 0}, {"roll", 0}}, inner).second.text;
        else if (name == "mesh" || name.compare("temperature", Qt::CaseInsensitive) == 0)
            parts += part.text;
        else if (inner != true || !name.contains(enablingFlag))
            parts += midSentence(formatField(name)) + ' ' + part.text;
        if (whole.colour.isEmpty())
            whole.colour = part.colour;
    }
    whole.text = shortened(parts.join(" · "), 200);
    return whole;
}

FormattedValue formatAll(const QString& field, const std::vector<const Json*>& values) {
    const Json& first = *values.front();
    if (std::ranges::all_of(values, [&](const Json* value) { return *value == first; }))
        return formatValue(field, first);
    if (!std::ranges::all_of(values, [](const Json* value) { return value->is_number(); }))
        return {};
    const auto [least, most] = std::ranges::minmax(values, {}, [](const Json* value) { return value->get<double>(); });
    return {formatNumber(least->get<double>()) + "–" + formatNumber(most->get<double>()) + unitOf(field)};
}

/// The first two notes that differ, and how many others there are.
QString notesOf(const std::vector<const Change*>& changes) {
    constexpr qsizetype mostNotes = 2;
    QStringList notes;
    for (const Change* change : changes)
        if (!change->note.isEmpty())
            notes += change->note;
    notes.removeDuplicates();
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes) << QObject::tr("And %1 more.").arg(notes.size() - mostNotes);
    return notes.join(' ');
}

ChangeGroup formatOnePart(const std::vector<const Change*>& changes) {
    ChangeGroup part = formatPart(changes);
    part.note = notesOf(changes);
    return part;
}

/// Words the group by the rows or cells of a table, or by the new names or folders of assets.
void describeAlikeParts(ChangeGroup& group, const std::vector<const Change*>& changes, const AssetPart& part) {
    const ChangeGroup first = formatPart({changes.front()});
    QStringList rows;
    QStringList oldPlaces;
    QStringList places;
    for (const Change* change : changes) {
        const ChangeGroup own = formatPart({change});
        rows += own.part;
        oldPlaces += own.before.text;
        places += own.after.text;
    }
    rows.removeDuplicates();
    oldPlaces.removeDuplicates();
    places.removeDuplicates();
    group.kind = first.kind;
    group.what = first.what;
    if (part.kind == AssetPart::Kind::Path) {
        group.before = {listLabels(oldPlaces, 4)};
        group.after = {listLabels(places, 4)};
    } else {
        group.labels = first.labels;
        group.part = listLabels(rows, 4);
        if (part.kind == AssetPart::Kind::Row)
            group.before = group.after = {};
    }
}

ChangeGroup formatAlike(const std::vector<const Change*>& changes) {
    const Change& first = *changes.front();
    const auto part = AssetPart::of(first);
    if (part && changes.size() == 1)
        return formatOnePart(changes);
    ChangeGroup group{
        .kind = first.kind, .state = first.state, .note = notesOf(changes), .passedOver = first.isPassedOver()};
    QStringList labels;
    std::vector<const Json*> before;
    std::vector<const Json*> after;
    for (const Change* change : changes) {
        group.numbers.push_back(change->number);
        labels += change->label;
        group.hasProblem =
            group.hasProblem || (change->ended && !change->replayBegun && change->ended->details.contains("problem"));
        before.push_back(&change->before);
        after.push_back(&change->after);
    }
    group.labels = listLabels(labels, 4);
    group.what = first.kind == ChangeKind::Modified ? formatField(first.field) : formatClass(first.className);
    // A table's column has no unit that its name would tell.
    const QString field = part && part->owner == AssetPart::Owner::Table ? QString() : first.field;
    group.before = formatAll(field, before);
    group.after = formatAll(field, after);
    if (changes.size() == 1)
        std::tie(group.before, group.after) = formatOldAndNew(first.field, first.before, first.after);
    if (first.field == "label" && changes.size() > 1) {
        QStringList renamed;
        for (const Json* label : after)
            renamed += textOf(*label);
        group.after.text = listLabels(renamed, 4);
    }
    if (part && !part->belongsToAsset())
        describeAlikeParts(group, changes, *part);
    if (const QString original = originalOf(first); !original.isEmpty()) {
        group.isCopy = true;
        group.after = {changes.size() == 1 ? QObject::tr("a copy of %1").arg(original) : QObject::tr("copies")};
    } else if (group.after.text == QObject::tr("none") && first.isNewAsset()) {
        group.after = {};
    }
    return group;
}

/// Equal for the changes that make one group, if they are of one kind, state and turn.
QString likenessOf(const Change& change, const std::optional<AssetPart>& part) {
    if (part && !part->belongsToAsset()) {
        const ChangeGroup own = formatPart({&change});
        const QString table = part->owner == AssetPart::Owner::Table ? change.path : QString();
        return QString("%1 %2 %3").arg(static_cast<int>(own.kind)).arg(own.what, table);
    }
    const bool modified = change.kind == ChangeKind::Modified;
    const QString& subject = change.kind == ChangeKind::Other ? change.label : change.className;
    // The sun's intensity and a lamp's are not on one scale.
    const bool ofAnyActor = modified && (!change.begun || change.begun->object.isEmpty());
    const QString aspect = modified ? change.field : originalOf(change).isEmpty() ? "" : "copy";
    return aspect + ' ' + (ofAnyActor ? QString() : subject);
}

QString formatState(const ChangeGroup& group) {
    switch (group.state) {
    case ChangeState::NotApplied:
        return QObject::tr("not applied");
    case ChangeState::Unknown:
        return QObject::tr("outcome unknown");
    case ChangeState::Reverted:
        return QObject::tr("reverted");
    case ChangeState::Skipped:
        return QObject::tr("skipped");
    default:
        return {};
    }
}

QString formatEffect(const ChangeGroup& group) {
    const QString& before = group.before.text;
    const QString& after = group.after.text;
    if (!group.asset.isEmpty() || !group.part.isEmpty())
        return formatPartEffect(group);
    if (group.passedOver)
        return group.state == ChangeState::Applied ? QObject::tr("done") : QObject::tr("not done");
    if (group.kind == ChangeKind::Other)
        return group.state == ChangeState::Applied || group.state == ChangeState::Unknown
                   ? QObject::tr("cannot be reverted from here")
                   : QObject::tr("nothing changed");
    if (group.kind == ChangeKind::Added)
        return QObject::tr("added %1 %2").arg(group.what + (group.isCopy ? "," : ""), after).trimmed();
    if (group.kind == ChangeKind::Deleted)
        return QObject::tr("deleted %1").arg(group.what);
    if (after.isEmpty())
        return QObject::tr("%1 changed").arg(group.what);
    if (group.state == ChangeState::NotApplied && before == after)
        return QObject::tr("%1 is still %2").arg(group.what, after);
    return group.what + (before.isEmpty() ? "" : ' ' + before) + " → " + after;
}

} // namespace

FormattedValue formatValue(const QString& field, const Json& value) {
    if (value.is_null())
        return {};
    if (value.is_number())
        return {formatNumber(value.get<double>()) + unitOf(field)};
    if (value.is_boolean())
        return {value == true ? QObject::tr("on") : QObject::tr("off")};
    if (isBlank(value))
        return {QObject::tr("none")};
    if (value.is_string())
        return {shortened(textOf(value), 200)};
    if (value.is_array()) {
        QStringList items;
        for (const Json& item : value)
            items += formatValue(field, item).text;
        return {shortened(items.join(", "), 200)};
    }
    if (value.contains("refPath"))
        return {value.contains("label") ? textAt(value, "label") : textAt(value, "refPath").section('.', -1)};
    if (!numbersAt(value, {"r", "g", "b"}).isEmpty())
        return formatColour(value);
    if (const QStringList angles = numbersAt(value, {"pitch", "yaw", "roll"}); !angles.isEmpty())
        return {QObject::tr("pitch %1°, yaw %2°, roll %3°").arg(angles[0], angles[1], angles[2])};
    if (const QStringList axes = numbersAt(value, {"x", "y", "z"}); value.size() == 3 && !axes.isEmpty())
        return {axes.join(", ") + unitOf(field)};
    return formatMembers(value);
}

std::pair<FormattedValue, FormattedValue> formatOldAndNew(const QString& field, Json before, Json after) {
    if (before.contains("yaw") && after.contains("yaw") && before != after)
        for (const char* angle : {"pitch", "yaw", "roll"})
            if (formatValue(angle, member(before, angle)).text == formatValue(angle, member(after, angle)).text &&
                before.size() > 1) {
                before.erase(angle);
                after.erase(angle);
            }
    return {formatValue(field, before), formatValue(field, after)};
}

QString midSentence(const QString& phrase) {
    QStringList words = phrase.split(' ');
    for (QString& word : words) {
        const bool abbreviation = word.size() > 1 && word[0].isUpper() && word[1].isUpper();
        if (!abbreviation)
            word = word.toLower();
    }
    return words.join(' ');
}

QString formatName(const QString& name) {
    // Names in snake_case have lost these capitals.
    static const QStringList abbreviations{"CSV", "FBX", "ID", "IES", "IK",  "JSON", "LOD", "LODs",
                                           "PCG", "PIE", "UI", "UMG", "URL", "UV",   "UVs"};
    const auto capitalised = [](const QString& text) { return text.left(1).toUpper() + text.mid(1); };
    // Unreal lowers only the first letter of a property's name: `iESTexture`.
    QStringList words = spacedName(capitalised(name)).replace('_', ' ').simplified().split(' ');
    for (QString& word : words)
        for (const QString& abbreviation : abbreviations)
            if (word.compare(abbreviation, Qt::CaseInsensitive) == 0)
                word = abbreviation;
    const QString phrase = capitalised(midSentence(words.join(' ')));
    return phrase.isEmpty() ? name : phrase;
}

QString formatField(const QString& field) {
    static const QRegularExpression flagPrefix("^b(?=[A-Z])");
    for (const auto& [name, words] : {std::pair("overrideMaterials", QT_TRANSLATE_NOOP("QObject", "Materials")),
                                      {"location", QT_TRANSLATE_NOOP("QObject", "Location")},
                                      {"rotation", QT_TRANSLATE_NOOP("QObject", "Rotation")},
                                      {"scale", QT_TRANSLATE_NOOP("QObject", "Scale")},
                                      {"relativeScale3D", QT_TRANSLATE_NOOP("QObject", "Relative scale")},
                                      {"xform", QT_TRANSLATE_NOOP("QObject", "Transform")},
                                      {"refPath", QT_TRANSLATE_NOOP("QObject", "Path")},
                                      {"label", QT_TRANSLATE_NOOP("QObject", "Label")},
                                      {"folder", QT_TRANSLATE_NOOP("QObject", "Folder")},
                                      {"parent", QT_TRANSLATE_NOOP("QObject", "Parent")},
                                      {"tags", QT_TRANSLATE_NOOP("QObject", "Tags")}})
        if (field.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return QObject::tr(words);
    const QString last = formatName(field.section('.', -1).remove(flagPrefix));
    // A lone `x` or `r` says nothing without its owner.
    return last.size() == 1 && field.contains('.') ? formatField(field.section('.', 0, -2)) + ' ' + last : last;
}

QString shortClassName(const QString& classPath) {
    const QString name = classPath.section('.', -1);
    return name.endsWith("_C") && !classPath.startsWith("/Script/") ? name.chopped(2) : name;
}

QString formatClass(const QString& classPath) {
    if (classPath.endsWith(".MaterialInstanceConstant"))
        return QObject::tr("Material");
    const QString name = shortClassName(classPath);
    return classPath.startsWith("/Script/") ? formatField(name) : name;
}

std::vector<ChangeGroup> groupChanges(std::span<const Change> changes) {
    std::map<std::tuple<ChangeKind, ChangeState, QString, int>, size_t> positions;
    std::vector<std::vector<const Change*>> alike;
    const QHash<int, int> folded = foldedChanges(changes);
    const QSet<int> mass = massEdits(changes);
    QHash<int, size_t> positionsOfParts;
    for (const Change& change : changes) {
        const auto part = AssetPart::of(change);
        if (part && part->belongsToAsset() && !mass.contains(change.number)) {
            const int host = folded.value(change.number, change.number);
            if (!positionsOfParts.contains(host)) {
                positionsOfParts[host] = alike.size();
                alike.emplace_back();
            }
            std::vector<const Change*>& row = alike[positionsOfParts[host]];
            row.insert(host == change.number ? row.begin() : row.end(), &change);
            continue;
        }
        const auto key = std::tuple(change.kind, change.state, likenessOf(change, part), change.turn);
        const auto [position, isNew] = positions.try_emplace(key, alike.size());
        if (isNew)
            alike.emplace_back();
        alike[position->second].push_back(&change);
    }
    std::vector<ChangeGroup> groups;
    groups.reserve(alike.size());
    for (const auto& row : alike)
        groups.push_back(positionsOfParts.contains(row.front()->number) ? formatOnePart(row) : formatAlike(row));
    return groups;
}

ChangeGroup formatChange(const Change& change) {
    return formatAlike({&change});
}

QString formatSubject(const ChangeGroup& group) {
    return group.part.isEmpty() ? group.what : (group.part + ' ' + midSentence(group.what)).trimmed();
}

QString lineOf(const ChangeGroup& group) {
    QStringList remarks{formatState(group), group.note};
    remarks.removeAll(QString());
    const QString line = group.labels + ": " + formatEffect(group);
    return remarks.isEmpty() ? line : line + " (" + remarks.join(": ") + ')';
}

QString countChanges(std::span<const Change> changes) {
    const ChangeCounts count(changes);
    QStringList parts(count.made == 1 ? QObject::tr("1 change") : QObject::tr("%1 changes").arg(count.made));
    if (count.reverted > 0)
        parts += QObject::tr("%1 reverted").arg(count.reverted);
    if (count.notApplied > 0)
        parts += QObject::tr("%1 not applied").arg(count.notApplied);
    if (count.unknown > 0)
        parts += QObject::tr("%1 unknown").arg(count.unknown);
    if (count.skipped > 0)
        parts += QObject::tr("%1 skipped").arg(count.skipped);
    const QString counts = parts.join(", ");
    return std::ranges::any_of(changes, &Change::unsaved) ? QObject::tr("%1; not saved yet").arg(counts) : counts;
}

QStringList summariseChanges(std::span<const Change> changes, qsizetype mostGroups) {
    if (changes.empty())
        return {};
    std::vector<ChangeGroup> groups = groupChanges(changes);
    // What went wrong must not be what is cut.
    if (std::ssize(groups) > mostGroups)
        std::ranges::stable_partition(groups, &ChangeGroup::wentWrong);
    QStringList lines(countChanges(changes));
    for (const ChangeGroup& group : groups | std::views::take(mostGroups))
        lines += lineOf(group);
    if (std::ssize(groups) > mostGroups)
        lines += QObject::tr("%1 more kinds of change are not shown.").arg(std::ssize(groups) - mostGroups);
    return lines;
}

} // namespace callsheet
