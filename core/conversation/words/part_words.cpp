#include "core/conversation/words/part_words.h"

#include "core/base/text.h"
#include "core/conversation/words/engine_names.h"
#include "core/conversation/words/setting_words.h"

#include <QObject>

namespace callsheet {
namespace {

QString formatType(const Json& holder) {
    QString type = textAt(holder, "type");
    return type.startsWith('/') ? shortClassName(type) : type;
}

QString formatPins(const Json& pins) {
    QStringList words;
    for (const Json& pin : listOf(pins))
        words += textAt(pin, "name") + ": " + formatType(pin);
    return words.join(", ");
}

/// What a variable, a component or a function is.
QString formatDeclaration(AssetPart::Kind kind, const Json& value) {
    if (value.is_null() || kind == AssetPart::Kind::Event)
        return {};
    if (kind == AssetPart::Kind::Node)
        return textOf(value);
    if (kind == AssetPart::Kind::Variable)
        return member(value, "editable") == true ? QObject::tr("%1, editable").arg(formatType(value))
                                                 : formatType(value);
    if (kind == AssetPart::Kind::Function) {
        const QString outputs = formatPins(member(value, "outputs"));
        return '(' + formatPins(member(value, "inputs")) + ')' + (outputs.isEmpty() ? "" : " -> " + outputs);
    }
    QString className = shortClassName(textAt(value, "class"));
    if (textAt(value, "class").startsWith("/Script/"))
        className = translatedName(formatName(className.endsWith("Component") ? className.chopped(9) : className));
    const QString parent = textAt(value, "parent");
    return parent.isEmpty() || parent == "DefaultSceneRoot" ? className
                                                            : QObject::tr("%1 on %2").arg(className, parent);
}

QString nounOfPart(AssetPart::Kind kind) {
    switch (kind) {
    case AssetPart::Kind::Variable:
        return QObject::tr("Variable");
    case AssetPart::Kind::Component:
        return QObject::tr("Component");
    case AssetPart::Kind::Function:
        return QObject::tr("Function");
    case AssetPart::Kind::Node:
        return QObject::tr("Node");
    case AssetPart::Kind::Output:
        return QObject::tr("Output");
    case AssetPart::Kind::Parameter:
        return QObject::tr("Parameter");
    case AssetPart::Kind::Widget:
        return QObject::tr("Widget");
    case AssetPart::Kind::Place:
        return QObject::tr("Place");
    case AssetPart::Kind::IsVariable:
        return QObject::tr("Is variable");
    case AssetPart::Kind::Wire:
        return QObject::tr("Wire");
    default:
        return QObject::tr("Event");
    }
}

ChangeKind kindOfChange(const Json& before, const Json& after) {
    if (before.is_null() == after.is_null())
        return ChangeKind::Modified;
    return before.is_null() ? ChangeKind::Added : ChangeKind::Deleted;
}

QString countLines(const QString& before, const QString& after) {
    const Diff diff = diffOf(before, after);
    const auto added = std::ranges::count(diff, DiffLine::Kind::Added, &DiffLine::kind);
    const auto removed = std::ranges::count(diff, DiffLine::Kind::Removed, &DiffLine::kind);
    if (added == 0 && removed == 0)
        return QObject::tr("built anew, with the same text");
    if (added == 0)
        return removed == 1 ? QObject::tr("1 line removed") : QObject::tr("%1 lines removed").arg(removed);
    const QString words = added == 1 ? QObject::tr("1 line added") : QObject::tr("%1 lines added").arg(added);
    return removed == 0 ? words : QObject::tr("%1, %2 removed").arg(words).arg(removed);
}

/// Empty if the change does not tell.
QString countNodes(const Change& logic) {
    const qint64 added = integerOf(detailOf(logic, "added"));
    const qint64 removed = integerOf(detailOf(logic, "removed"));
    if (added == 0 && removed == 0)
        return {};
    if (added == 0)
        return removed == 1 ? QObject::tr("1 node removed") : QObject::tr("%1 nodes removed").arg(removed);
    const QString words = added == 1 ? QObject::tr("1 node added") : QObject::tr("%1 nodes added").arg(added);
    return removed == 0 ? words : QObject::tr("%1, %2 removed").arg(words).arg(removed);
}

void describeLogic(ChangeGroup& group, const Json& before, const Json& after) {
    group.what = QObject::tr("Logic");
    group.logic = {textOf(before), textOf(after)};
    group.after.text = countLines(textOf(before), textOf(after));
}

void foldValues(ChangeGroup& group, AssetPart::Kind kind, const std::vector<const Change*>& changes) {
    static const QHash<QString, QString> usualNames{{"relativelocation", "location"},
                                                    {"relativerotation", "rotation"},
                                                    {"relativescale3d", "scale"},
                                                    {"staticmesh", "mesh"}};
    Json values = Json::object();
    for (const Change* change : changes)
        if (partOf(*change).kind == AssetPart::Kind::Value)
            values[usualNames.value(change->field.toLower(), change->field).toStdString()] = change->after;
    if (values.empty())
        return;
    const FormattedValue value =
        kind == AssetPart::Kind::Variable ? formatValue({}, values.back()) : formatValue({}, values);
    group.after = {group.after.text + (kind == AssetPart::Kind::Variable ? " = " : " · ") + value.text, value.colour};
}

QString formatValueField(const AssetPart& part, const QString& field) {
    const bool startsWithName = field.startsWith(part.name + '.') || field.startsWith(part.name + ' ');
    return formatField(startsWithName ? field.mid(part.name.size() + 1) : field);
}

/// One side of the settings, for where there is room for one line only.
FormattedValue joinSettings(const std::vector<ChangedSetting>& settings, FormattedValue ChangedSetting::* side) {
    FormattedValue whole;
    QStringList texts;
    for (const ChangedSetting& setting : settings) {
        const FormattedValue& value = setting.*side;
        const bool needsName = settings.size() > 1 && setting.name.contains('.');
        if (!value.text.isEmpty())
            texts += needsName ? setting.name.section('.', -1) + ' ' + value.text : value.text;
        if (whole.colour.isEmpty())
            whole.colour = value.colour;
    }
    whole.text = shortened(texts.join(" · "), 200);
    return whole;
}

void summariseSettings(ChangeGroup& group) {
    group.before = joinSettings(group.settings, &ChangedSetting::before);
    group.after = joinSettings(group.settings, &ChangedSetting::after);
}

void describeListed(ChangeGroup& group, const AssetPart& part, const QString& field, const Json& before,
                    const Json& after) {
    using enum AssetPart::Kind;
    if (part.kind == Widget || part.kind == Node || part.kind == Parameter)
        group.kind = kindOfChange(before, after);
    group.what = part.kind == Value || part.kind == Name ? formatValueField(part, field) : nounOfPart(part.kind);
    group.settings = changedSettingsOf(part, field, before, after);
    summariseSettings(group);
    if (group.settings.empty())
        std::tie(group.before, group.after) = formatOldAndNew(field, before, after);
    for (FormattedValue* side : {&group.before, &group.after})
        if ((part.kind == Output || part.kind == Wire) && side->text.isEmpty())
            side->text = QObject::tr("unwired");
}

/// A new widget or node is followed by its values. They had no old ones that anybody saw.
void foldSettings(ChangeGroup& group, const std::vector<const Change*>& changes) {
    const bool hasUsualValues = group.state == ChangeState::NotApplied;
    for (const Change* change : std::span(changes).subspan(hasUsualValues ? changes.size() : 1))
        for (ChangedSetting& setting :
             changedSettingsOf(partOf(*change), change->field, change->before, change->after)) {
            setting.before = {};
            const auto earlier = std::ranges::find(group.settings, setting.name, &ChangedSetting::name);
            if (earlier != group.settings.end())
                *earlier = std::move(setting);
            else
                group.settings.push_back(std::move(setting));
        }
    summariseSettings(group);
}

/// The cells that hold something. A column's name does not tell its unit.
QString formatCells(const Json& cells, const QString& prefix = {}) {
    QStringList texts;
    for (const auto& [column, value] : fieldsOf(cells)) {
        const QString name = prefix + QString::fromStdString(column);
        if (value.is_object() && !value.contains("refPath"))
            texts += formatCells(value, name + '.');
        else if (!isBlank(value) && value != 0 && value != false && value != "None")
            texts += name + ' ' + formatValue({}, value).text;
    }
    texts.removeAll(QString());
    return shortened(texts.join(" · "), 200);
}

/// By the name, the folder or the whole path, whichever has changed.
void describeMove(ChangeGroup& group, const QString& before, const QString& after) {
    const auto differs = [&](int first, int last) {
        return before.section('/', first, last) != after.section('/', first, last);
    };
    const bool renames = differs(-1, -1);
    const bool moves = differs(0, -2);
    group.what = !moves ? QObject::tr("Name") : renames ? QObject::tr("Path") : QObject::tr("Folder");
    group.before.text = before.section('/', moves ? 0 : -1, moves && !renames ? -2 : -1);
    group.after.text = after.section('/', moves ? 0 : -1, moves && !renames ? -2 : -1);
}

QString formatSettings(const ChangeGroup& group) {
    constexpr size_t mostSettings = 8;
    constexpr qsizetype longestValue = 300;
    QStringList texts;
    for (const auto& [name, before, after] :
         std::span(group.settings).first(std::min(group.settings.size(), mostSettings))) {
        const QString old = shortened(before.text, longestValue);
        const QString line = name + " = " + shortened(after.text, longestValue);
        if (after.text.isEmpty())
            texts += QObject::tr("removed %1, was %2").arg(name, old);
        else
            texts += old.isEmpty() ? line : QObject::tr("%1, was %2").arg(line, old);
    }
    if (group.settings.size() > mostSettings)
        texts += "…";
    return texts.join("; ");
}

} // namespace

QString nounOf(AssetPart::Owner owner, bool isNew) {
    if (owner == AssetPart::Owner::Material)
        return isNew ? QObject::tr("New material") : QObject::tr("Material");
    if (owner == AssetPart::Owner::Widget)
        return isNew ? QObject::tr("New widget") : QObject::tr("Widget");
    return isNew ? QObject::tr("New Blueprint") : QObject::tr("Blueprint");
}

void describePart(ChangeGroup& group, const AssetPart& part, const QString& field, const Json& before,
                  const Json& after) {
    group.part = part.name;
    if (part.isListed())
        return describeListed(group, part, field, before, after);
    switch (part.kind) {
    case AssetPart::Kind::Asset:
        group.what = nounOf(part.owner);
        if (after.contains("parent"))
            group.after.text = QObject::tr("based on %1").arg(shortClassName(textAt(after, "parent")));
        return;
    case AssetPart::Kind::Logic:
        return describeLogic(group, before, after);
    case AssetPart::Kind::Parent:
        group.part.clear();
        group.what = QObject::tr("Parent class");
        group.before.text = shortClassName(textOf(before));
        group.after.text = shortClassName(textOf(after));
        return;
    case AssetPart::Kind::Attachment:
        group.what = QObject::tr("Parent");
        group.before = formatValue({}, textOf(before));
        group.after = formatValue({}, textOf(after));
        return;
    case AssetPart::Kind::Pin:
    case AssetPart::Kind::Wire:
        group.part = field.left(1).toUpper() + field.mid(1);
        group.before = formatValue({}, textOf(before));
        group.after = formatValue({}, textOf(after));
        return;
    case AssetPart::Kind::Editable:
        group.what = QObject::tr("Editable");
        group.after = formatValue(field, after);
        return;
    case AssetPart::Kind::Path:
        return describeMove(group, textOf(before), textOf(after));
    case AssetPart::Kind::Row:
        group.kind = kindOfChange(before, after);
        group.what = QObject::tr("Row");
        group.before.text = formatCells(before);
        group.after.text = formatCells(after);
        return;
    case AssetPart::Kind::Name:
    case AssetPart::Kind::Cell:
    case AssetPart::Kind::Value:
        group.what = formatValueField(part, field);
        std::tie(group.before, group.after) =
            formatOldAndNew(part.owner == AssetPart::Owner::Table ? QString() : field, before, after);
        return;
    default:
        group.kind = kindOfChange(before, after);
        group.what = part.hidden ? QObject::tr("Local variable") : nounOfPart(part.kind);
        group.before.text = formatDeclaration(part.kind, before);
        group.after.text = formatDeclaration(part.kind, after);
    }
}

ChangeGroup formatPart(const std::vector<const Change*>& changes) {
    const Change& own = *changes.front();
    const AssetPart part = partOf(own);
    ChangeGroup group{.kind = own.kind,
                      .state = own.state,
                      .labels = own.label,
                      .inProgress = own.inProgress,
                      .asset = part.belongsToAsset() ? own.path : QString()};
    const Change* latest = &own;
    for (const Change* change : changes) {
        group.numbers.push_back(change->number);
        if (part.isListed() ? change->field == own.field
                            : part.kind == AssetPart::Kind::Logic && partOf(*change).kind == part.kind)
            latest = change;
    }
    // What did not take is told by what was asked for.
    const bool isUnchanged = own.state == ChangeState::NotApplied && latest->after == own.before;
    const bool isValue = part.kind != AssetPart::Kind::Logic && part.kind != AssetPart::Kind::Path &&
                         own.before.is_null() == own.begun->wanted.is_null();
    describePart(group, part, own.field, own.before, isUnchanged && !isValue ? latest->begun->wanted : latest->after);
    if (part.kind == AssetPart::Kind::Variable || part.kind == AssetPart::Kind::Component)
        foldValues(group, part.kind, changes);
    if (part.isListed() && (part.kind == AssetPart::Kind::Widget || part.kind == AssetPart::Kind::Node))
        foldSettings(group, changes);
    if (group.state == ChangeState::NotApplied && group.before.text == group.after.text)
        group.settings.clear();
    if (const QString original = originalOf(own); !original.isEmpty())
        group.after.text = QObject::tr("a copy of %1").arg(original);
    if (const QString nodes = countNodes(own);
        part.kind == AssetPart::Kind::Logic && latest == &own && !nodes.isEmpty())
        group.after.text = nodes;
    return group;
}

QString formatPartEffect(const ChangeGroup& group) {
    if (!group.settings.empty())
        return formatSettings(group);
    const QString& before = group.before.text;
    const QString& after = group.after.text;
    if (group.kind == ChangeKind::Modified) {
        const QString subject = formatSubject(group);
        if (group.logic)
            return subject + ", " + after;
        if (after.isEmpty() && before.isEmpty())
            return group.wentWrong() ? subject : QObject::tr("%1 changed").arg(subject);
        if (group.state == ChangeState::NotApplied && before == after)
            return QObject::tr("%1 is still %2").arg(subject, after);
        return subject + (before.isEmpty() ? "" : ' ' + before) + " → " + after;
    }
    const QString subject = group.part.isEmpty() ? group.what : midSentence(group.what) + ' ' + group.part;
    if (group.kind == ChangeKind::Deleted)
        return QObject::tr("deleted %1").arg(subject);
    return QObject::tr("added %1").arg(subject) + (after.isEmpty() ? "" : ", " + after);
}

Diff diffOf(const ChangeGroup& group) {
    if (group.logic)
        return diffOf(group.logic->first, group.logic->second);
    Diff diff;
    for (const auto& [name, before, after] : group.settings) {
        if (!before.text.isEmpty())
            diff.push_back({DiffLine::Kind::Removed, name + " = " + before.text, before.colour});
        if (!after.text.isEmpty())
            diff.push_back({DiffLine::Kind::Added, name + " = " + after.text, after.colour});
    }
    return diff;
}

} // namespace callsheet
