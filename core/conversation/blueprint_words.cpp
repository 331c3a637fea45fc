#include "core/conversation/blueprint_words.h"

#include "core/base/text.h"
#include "core/conversation/line_diff.h"

#include <QObject>

namespace callsheet {
namespace {

using PartKind = BlueprintPart::Kind;

std::optional<PartKind> partKindNamed(const QString& word) {
    static const QHash<QString, PartKind> kinds{
        {"variable", PartKind::Variable},     {"editable", PartKind::Editable}, {"component", PartKind::Component},
        {"function", PartKind::Function},     {"event", PartKind::Event},       {"logic", PartKind::Logic},
        {"parent", PartKind::Parent},         {"value", PartKind::Value},       {"node", PartKind::Node},
        {"attachment", PartKind::Attachment}, {"pin", PartKind::Pin},           {"wire", PartKind::Wire}};
    return kinds.contains(word) ? std::optional(kinds.value(word)) : std::nullopt;
}

BlueprintPart partOf(const Change& change) {
    return BlueprintPart::of(change).value_or(BlueprintPart());
}

/// A key of the change's details, wherever the slot put it.
const Json& detailOf(const Change& change, const char* key) {
    const Json& details = change.begun->details;
    if (change.ended && change.ended->details.contains(key))
        return member(change.ended->details, key);
    return details.contains(key) ? member(details, key) : member(member(details, "blueprint"), key);
}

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
QString formatDeclaration(PartKind kind, const Json& value) {
    if (value.is_null() || kind == PartKind::Event)
        return {};
    if (kind == PartKind::Node)
        return textOf(value);
    if (kind == PartKind::Variable)
        return member(value, "editable") == true ? QObject::tr("%1, editable").arg(formatType(value))
                                                 : formatType(value);
    if (kind == PartKind::Function) {
        const QString outputs = formatPins(member(value, "outputs"));
        return '(' + formatPins(member(value, "inputs")) + ')' + (outputs.isEmpty() ? "" : " -> " + outputs);
    }
    QString className = shortClassName(textAt(value, "class"));
    if (textAt(value, "class").startsWith("/Script/"))
        className = formatName(className.endsWith("Component") ? className.chopped(9) : className);
    const QString parent = textAt(value, "parent");
    return parent.isEmpty() || parent == "DefaultSceneRoot" ? className
                                                            : QObject::tr("%1 on %2").arg(className, parent);
}

QString nounOf(PartKind kind) {
    switch (kind) {
    case PartKind::Variable:
        return QObject::tr("Variable");
    case PartKind::Component:
        return QObject::tr("Component");
    case PartKind::Function:
        return QObject::tr("Function");
    case PartKind::Node:
        return QObject::tr("Node");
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

void foldValues(ChangeGroup& group, PartKind kind, const std::vector<const Change*>& changes) {
    static const QHash<QString, QString> usualNames{{"relativelocation", "location"},
                                                    {"relativerotation", "rotation"},
                                                    {"relativescale3d", "scale"},
                                                    {"staticmesh", "mesh"}};
    Json values = Json::object();
    for (const Change* change : changes)
        if (partOf(*change).kind == PartKind::Value)
            values[usualNames.value(change->field.toLower(), change->field).toStdString()] = change->after;
    if (values.empty())
        return;
    const FormattedValue value = kind == PartKind::Variable ? formatValue({}, values.back()) : formatValue({}, values);
    group.after = {group.after.text + (kind == PartKind::Variable ? " = " : " · ") + value.text, value.colour};
}

/// Finds the parts that other changes fold into. Changes fold only within one Blueprint, turn and state.
class Hosts {
public:
    void offer(const Change& change, PartKind kind, const QString& name) {
        m_numbers.try_emplace(keyOf(change, kind, name), change.number);
    }
    /// 0 if there is none.
    [[nodiscard]] int find(const Change& change, PartKind kind, const QString& name) const {
        const auto found = m_numbers.find(keyOf(change, kind, name));
        return found == m_numbers.end() ? 0 : found->second;
    }

    /// A function's local names its function, and an event's is called `Local_<event>_<name>`.
    [[nodiscard]] int findLogicOfLocal(const Change& change, const QString& name) const {
        const QString function = textOf(detailOf(change, "function"));
        QString owner = function.isEmpty() ? name.section('_', 1, -2) : function;
        while (!owner.isEmpty() && find(change, PartKind::Logic, owner) == 0)
            owner = owner.contains('_') ? owner.section('_', 0, -2) : QString();
        return find(change, PartKind::Logic, owner);
    }

private:
    using Key = std::tuple<QString, int, ChangeState, PartKind, QString>;
    static Key keyOf(const Change& change, PartKind kind, const QString& name) {
        // The editor takes a name in any letter case.
        return {change.path, change.turn, change.state, kind, name.toLower()};
    }

    std::map<Key, int> m_numbers;
};

} // namespace

std::optional<BlueprintPart> BlueprintPart::of(const Change& change) {
    if (!change.begun || change.kind == ChangeKind::Other || change.path.isEmpty() || change.isActor())
        return std::nullopt;
    const Json& details = member(change.begun->details, "blueprint");
    if (details.is_null() && change.className.section('.', -1) != "Blueprint")
        return std::nullopt;
    if (change.kind != ChangeKind::Modified)
        return BlueprintPart{Kind::Asset};
    return BlueprintPart{partKindNamed(textAt(details, "part")).value_or(Kind::Value), textAt(details, "name"),
                         detailOf(change, "hidden") == true};
}

std::optional<BlueprintPart> BlueprintPart::named(const QString& field) {
    if (field == "parent class")
        return BlueprintPart{Kind::Parent};
    const auto kind = field.contains(' ') ? partKindNamed(field.section(' ', -1)) : std::nullopt;
    if (!kind || kind == Kind::Parent || kind == Kind::Value || kind == Kind::Pin || kind == Kind::Wire)
        return std::nullopt;
    return BlueprintPart{*kind, field.section(' ', 0, -2)};
}

void describePart(ChangeGroup& group, const BlueprintPart& part, const QString& field, const Json& before,
                  const Json& after) {
    group.part = part.name;
    switch (part.kind) {
    case PartKind::Asset:
        group.what = QObject::tr("Blueprint");
        if (after.contains("parent"))
            group.after.text = QObject::tr("based on %1").arg(shortClassName(textAt(after, "parent")));
        return;
    case PartKind::Logic:
        return describeLogic(group, before, after);
    case PartKind::Parent:
        group.part.clear();
        group.what = QObject::tr("Parent class");
        group.before.text = shortClassName(textOf(before));
        group.after.text = shortClassName(textOf(after));
        return;
    case PartKind::Attachment:
        group.what = QObject::tr("Parent");
        group.before = formatValue({}, textOf(before));
        group.after = formatValue({}, textOf(after));
        return;
    case PartKind::Pin:
    case PartKind::Wire:
        group.part = field.left(1).toUpper() + field.mid(1);
        group.before = formatValue({}, textOf(before));
        group.after = formatValue({}, textOf(after));
        return;
    case PartKind::Editable:
        group.what = QObject::tr("Editable");
        group.after = formatValue(field, after);
        return;
    case PartKind::Value:
        group.what = formatField(field.startsWith(part.name + '.') ? field.section('.', 1) : field);
        std::tie(group.before, group.after) = formatOldAndNew(field, before, after);
        return;
    default:
        group.kind = kindOfChange(before, after);
        group.what = part.hidden ? QObject::tr("Local variable") : nounOf(part.kind);
        group.before.text = formatDeclaration(part.kind, before);
        group.after.text = formatDeclaration(part.kind, after);
    }
}

ChangeGroup formatPart(const std::vector<const Change*>& changes) {
    const Change& own = *changes.front();
    const BlueprintPart part = partOf(own);
    ChangeGroup group{.kind = own.kind, .state = own.state, .labels = own.label, .blueprint = own.path};
    const Change* latest = &own;
    for (const Change* change : changes) {
        group.numbers.push_back(change->number);
        if (part.kind == PartKind::Logic && partOf(*change).kind == part.kind)
            latest = change;
    }
    // What did not take is told by what was asked for.
    const bool isUnchanged = own.state == ChangeState::NotApplied && latest->after == own.before;
    const bool isValue = part.kind != PartKind::Logic && own.before.is_null() == own.begun->wanted.is_null();
    describePart(group, part, own.field, own.before, isUnchanged && !isValue ? latest->begun->wanted : latest->after);
    if (part.kind == PartKind::Variable || part.kind == PartKind::Component)
        foldValues(group, part.kind, changes);
    if (const QString nodes = countNodes(own); part.kind == PartKind::Logic && latest == &own && !nodes.isEmpty())
        group.after.text = nodes;
    return group;
}

QString formatPartEffect(const ChangeGroup& group) {
    const QString& before = group.before.text;
    const QString& after = group.after.text;
    if (group.kind == ChangeKind::Modified) {
        const QString subject = formatSubject(group);
        if (group.logic)
            return subject + ", " + after;
        if (group.state == ChangeState::NotApplied && before == after)
            return QObject::tr("%1 is still %2").arg(subject, after);
        return subject + (before.isEmpty() ? "" : ' ' + before) + " → " + after;
    }
    const QString subject = group.part.isEmpty() ? group.what : midSentence(group.what) + ' ' + group.part;
    if (group.kind == ChangeKind::Deleted)
        return QObject::tr("deleted %1").arg(subject);
    return QObject::tr("added %1").arg(subject) + (after.isEmpty() ? "" : ", " + after);
}

QHash<int, int> foldedChanges(std::span<const Change> changes) {
    std::vector<std::pair<const Change*, BlueprintPart>> parts;
    Hosts hosts;
    for (const Change& change : changes) {
        const auto part = BlueprintPart::of(change);
        if (!part)
            continue;
        parts.emplace_back(&change, *part);
        const bool isNew =
            change.before.is_null() && (part->kind == PartKind::Variable || part->kind == PartKind::Component);
        if (part->kind == PartKind::Logic || isNew)
            hosts.offer(change, part->kind, part->name);
        // For a local whose own logic is not among these changes.
        if (part->kind == PartKind::Logic)
            hosts.offer(change, part->kind, QString());
    }
    QHash<int, int> folded;
    for (const auto& [change, part] : parts) {
        int host = 0;
        if (part.kind == PartKind::Event || part.kind == PartKind::Function || part.kind == PartKind::Logic)
            host = hosts.find(*change, PartKind::Logic, part.name);
        else if (part.hidden)
            host = hosts.findLogicOfLocal(*change, part.name);
        else if (part.kind == PartKind::Value && part.name.isEmpty())
            host = hosts.find(*change, PartKind::Variable, change->field);
        else if (part.kind == PartKind::Value)
            host = hosts.find(*change, PartKind::Component, part.name);
        // A variable comes before its default, and may itself be folded.
        host = folded.value(host, host);
        if (host != 0 && host != change->number)
            folded[change->number] = host;
    }
    return folded;
}

Changes withoutFolded(std::span<const Change> changes) {
    const QHash<int, int> folded = foldedChanges(changes);
    Changes counted;
    std::ranges::copy_if(changes, std::back_inserter(counted),
                         [&](const Change& change) { return !folded.contains(change.number); });
    return counted;
}

} // namespace callsheet
