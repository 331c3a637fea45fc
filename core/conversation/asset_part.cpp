#include "core/conversation/asset_part.h"
#include "core/conversation/override_flags.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

using PartKind = AssetPart::Kind;
using PartOwner = AssetPart::Owner;

std::optional<PartKind> partKindNamed(const QString& word) {
    static const QHash<QString, PartKind> kinds{{"variable", PartKind::Variable},
                                                {"editable", PartKind::Editable},
                                                {"component", PartKind::Component},
                                                {"function", PartKind::Function},
                                                {"event", PartKind::Event},
                                                {"logic", PartKind::Logic},
                                                {"parent", PartKind::Parent},
                                                {"value", PartKind::Value},
                                                {"node", PartKind::Node},
                                                {"attachment", PartKind::Attachment},
                                                {"pin", PartKind::Pin},
                                                {"wire", PartKind::Wire},
                                                {"output", PartKind::Output},
                                                {"parameter", PartKind::Parameter},
                                                {"widget", PartKind::Widget},
                                                {"place", PartKind::Place},
                                                {"is_variable", PartKind::IsVariable},
                                                {"row", PartKind::Row},
                                                {"cell", PartKind::Cell},
                                                {"row_name", PartKind::Name},
                                                {"name", PartKind::Name},
                                                {"path", PartKind::Path}};
    return kinds.contains(word) ? std::optional(kinds.value(word)) : std::nullopt;
}

/// The name that a field such as `Speed parameter` or `Health.percent` starts with.
QString nameInField(PartKind kind, const QString& field) {
    if (kind == PartKind::Value || kind == PartKind::Wire || kind == PartKind::Cell)
        return field.contains('.') ? field.section('.', 0, 0) : QString();
    if (kind == PartKind::Path)
        return {};
    return kind == PartKind::Output ? field : field.section(' ', 0, kind == PartKind::IsVariable ? -3 : -2);
}

/// A material's properties are in camel case, and its outputs in snake case.
bool namesOutput(const QString& field) {
    static const QRegularExpression output(
        R"(\A(emissive|roughness|metallic|specular|normal|opacity|anisotropy|tangent|refraction|[a-z]+(_[a-z0-9]+)+)\z)");
    return field.contains(output);
}

/// Whether the change sets a property of the asset itself, or copies the asset.
bool isPlainEdit(const Change& change) {
    const auto part = AssetPart::of(change);
    return part && (part->kind == PartKind::Value ? part->name.isEmpty() : !originalOf(change).isEmpty());
}

/// Finds the parts that other changes fold into. Changes fold only within one asset, turn and state.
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

    [[nodiscard]] int findFor(const Change& change, const AssetPart& part) const {
        if (part.isListed()) {
            const PartKind holder = part.owner == PartOwner::Widget ? PartKind::Widget : PartKind::Node;
            const bool isOfHolder = part.kind == PartKind::Value || part.kind == PartKind::Wire ||
                                    part.kind == PartKind::Place || part.kind == PartKind::IsVariable;
            const int made = isOfHolder ? find(change, holder, part.name) : 0;
            return made != 0 && made < change.number ? made : find(change, part.kind, change.field);
        }
        if (part.kind == PartKind::Event || part.kind == PartKind::Function || part.kind == PartKind::Logic)
            return find(change, PartKind::Logic, part.name);
        if (part.hidden)
            return findLogicOfLocal(change, part.name);
        if (part.kind != PartKind::Value)
            return 0;
        return part.name.isEmpty() ? find(change, PartKind::Variable, change.field)
                                   : find(change, PartKind::Component, part.name);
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

AssetPart::Owner AssetPart::ownerOf(const QString& className) {
    static const QHash<QString, Owner> owners{{"Blueprint", Owner::Blueprint},
                                              {"WidgetBlueprint", Owner::Widget},
                                              {"Material", Owner::Material},
                                              {"DataTable", Owner::Table}};
    return owners.value(className.section('.', -1), Owner::Any);
}

std::optional<AssetPart> AssetPart::of(const Change& change) {
    if (!change.begun || change.kind == ChangeKind::Other || change.path.isEmpty() || change.isActor())
        return std::nullopt;
    const Json& details = change.begun->details;
    const Json& blueprint = member(details, "blueprint");
    const Owner owner = ownerOf(change.className);
    if (change.kind != ChangeKind::Modified)
        return owner > Owner::Table ? std::optional(AssetPart{Kind::Asset, owner}) : std::nullopt;
    if (!blueprint.is_null())
        return AssetPart{partKindNamed(textAt(blueprint, "part")).value_or(Kind::Value), Owner::Blueprint,
                         textAt(blueprint, "name"), detailOf(change, "hidden") == true};
    const auto kind = partKindNamed(textAt(details, "part"));
    if (kind == Kind::Path)
        return AssetPart{Kind::Path, Owner::Any};
    if (kind == Kind::Row || kind == Kind::Cell || (kind == Kind::Name && owner == Owner::Table))
        return AssetPart{*kind, Owner::Table, textAt(details, "row")};
    if (owner <= Owner::Table)
        return std::nullopt;
    if (!kind || textAt(details, "source") == "asset")
        return AssetPart{Kind::Value, owner};
    // The editor names a new node only as it makes it.
    if (const QString node = textOf(detailOf(change, "node")); kind == Kind::Node && !node.isEmpty())
        return AssetPart{Kind::Node, owner, node};
    return AssetPart{*kind, owner,
                     details.contains("name") ? textAt(details, "name") : nameInField(*kind, change.field)};
}

std::optional<AssetPart> AssetPart::named(const QString& className, const QString& field) {
    const Owner owner = ownerOf(className);
    if (field == "path")
        return AssetPart{Kind::Path, Owner::Any};
    if (field == "parent class")
        return AssetPart{Kind::Parent};
    std::optional<Kind> kind = partKindNamed(field.contains(' ') ? field.section(' ', -1) : QString());
    if (owner == Owner::Widget && field.endsWith(" is variable"))
        kind = Kind::IsVariable;
    if (kind == Kind::Parent || kind == Kind::Value || kind == Kind::Pin || kind == Kind::Wire ||
        (kind == Kind::Name && owner != Owner::Table && owner != Owner::Widget))
        return std::nullopt;
    if (!kind && owner == Owner::Material)
        kind = namesOutput(field) ? Kind::Output : Kind::Value;
    else if (!kind && owner != Owner::Any && field.contains('.'))
        kind = owner == Owner::Table ? Kind::Cell : Kind::Value;
    if (!kind)
        return std::nullopt;
    const bool isOfLogic = *kind < Kind::Output && *kind != Kind::Value && owner != Owner::Material;
    return AssetPart{*kind, isOfLogic ? Owner::Blueprint : owner, nameInField(*kind, field)};
}

AssetPart partOf(const Change& change) {
    return AssetPart::of(change).value_or(AssetPart());
}

const Json& detailOf(const Change& change, const char* key) {
    const Json& details = change.begun->details;
    if (change.ended && change.ended->details.contains(key))
        return member(change.ended->details, key);
    return details.contains(key) ? member(details, key) : member(member(details, "blueprint"), key);
}

QString originalOf(const Change& change) {
    if (!change.begun || change.kind != ChangeKind::Added)
        return {};
    const Json& call = member(change.begun->details, "made_with");
    if (!textAt(call, "tool").endsWith("duplicate", Qt::CaseInsensitive))
        return {};
    return textAt(member(call, "arguments"), "path").section('/', -1).section('.', 0, 0);
}

bool leftValueAsItWas(const Change& change) {
    return change.kind == ChangeKind::Modified && change.ended && change.ended->state == ChangeState::Applied &&
           change.begun->wanted.is_null() && !change.before.is_null() && change.before == change.after;
}

QSet<int> massEdits(std::span<const Change> changes) {
    std::map<std::pair<int, QString>, std::vector<const Change*>> alike;
    for (const Change& change : changes)
        if (isPlainEdit(change))
            alike[{change.call, change.field}].push_back(&change);
    QSet<int> numbers;
    for (const auto& [key, edits] : alike) {
        if (std::ranges::count(edits, edits.front()->path, &Change::path) == std::ssize(edits))
            continue;
        for (const Change* edit : edits)
            numbers += edit->number;
    }
    return numbers;
}

QHash<int, int> foldedChanges(std::span<const Change> changes) {
    const QSet<int> mass = massEdits(changes);
    const QHash<int, int> flags = foldedFlags(changes);
    std::vector<std::pair<const Change*, AssetPart>> parts;
    for (const Change& change : changes)
        if (const auto part = AssetPart::of(change);
            part && part->belongsToAsset() && !mass.contains(change.number) && !flags.contains(change.number))
            parts.emplace_back(&change, *part);
    // A revert has its changes in reverse.
    std::ranges::sort(parts, {}, [](const auto& one) { return one.first->number; });
    Hosts hosts;
    for (const auto& [change, part] : parts) {
        const bool holdsValues = part.kind == PartKind::Variable || part.kind == PartKind::Component ||
                                 part.kind == PartKind::Widget || part.kind == PartKind::Node;
        if (part.kind == PartKind::Logic || (holdsValues && change->before.is_null()))
            hosts.offer(*change, part.kind, part.name);
        else if (part.isListed() && !holdsValues)
            hosts.offer(*change, part.kind, change->field);
        // For a local whose own logic is not among these changes.
        if (part.kind == PartKind::Logic)
            hosts.offer(*change, part.kind, QString());
    }
    QHash<int, int> folded;
    for (const auto& [change, part] : parts) {
        int host = hosts.findFor(*change, part);
        // A variable comes before its default, and may itself be folded.
        host = folded.value(host, host);
        if (host != 0 && host != change->number)
            folded[change->number] = host;
    }
    for (const auto [flag, value] : flags.asKeyValueRange())
        folded[flag] = folded.value(value, value);
    return folded;
}

ChangeCounts::ChangeCounts(std::span<const Change> changes) {
    const QHash<int, int> folded = foldedChanges(changes);
    const auto count = [&](ChangeState state) {
        return std::ranges::count_if(changes, [&](const Change& one) {
            const bool isSave = one.isPassedOver() && state == ChangeState::Applied;
            return one.state == state && !isSave && !one.inProgress && !leftValueAsItWas(one) &&
                   !folded.contains(one.number);
        });
    };
    reverted = count(ChangeState::Reverted);
    made = count(ChangeState::Applied) + reverted;
    notApplied = count(ChangeState::NotApplied);
    unknown = count(ChangeState::Unknown);
    skipped = count(ChangeState::Skipped);
    inProgress = std::ranges::count_if(
        changes, [&](const Change& one) { return one.inProgress && !folded.contains(one.number); });
}

} // namespace callsheet
