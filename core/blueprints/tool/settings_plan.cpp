#include "core/blueprints/tool/settings_plan.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/blueprints/slots/records.h"
#include "core/changes/properties_slot.h"
#include "core/changes/values.h"
#include "core/level/search/names.h"

#include "core/formula/parser.h"
#include <ranges>

namespace callsheet::blueprints {
namespace {

/// The property's own spelling with what follows it; empty if the object has none of that name.
QString propertyNamed(const Json& schemas, const QString& asked) {
    static const QHash<QString, QStringList> synonyms{{"location", {"relativeLocation"}},
                                                      {"rotation", {"relativeRotation"}},
                                                      {"scale", {"relativeScale3D"}},
                                                      {"mesh", {"staticMesh", "skeletalMeshAsset"}},
                                                      {"material", {"overrideMaterials"}}};
    const QString first = changes::stepsOf(asked).value(0);
    const QStringList known = assets::propertyNamesIn(schemas);
    for (const QString& name : QStringList{first, 'b' + first} + synonyms.value(folded(first)))
        if (const auto found = std::ranges::find(known, folded(name), folded); found != known.end())
            return *found + asked.mid(first.size());
    return {};
}

/// A value that is written out in Python, as JSON. Nothing for any other expression.
std::optional<Json> writtenValue(const formula::Expression& expression) {
    using enum formula::Expression::Kind;
    const auto& operands = expression.operands;
    if (expression.kind == Constant || expression.kind == Name)
        return expression.kind == Name ? Json(expression.text) : expression.constant;
    if (expression.kind == Unary && expression.text == "-" && operands[0].constant.is_number())
        return Json(-operands[0].constant.get<double>());
    if (expression.kind != List && expression.kind != Call)
        return std::nullopt;
    Json parts;
    for (const formula::Expression& operand : operands | std::views::drop(expression.kind == Call ? 1 : 0)) {
        const bool isNamed = operand.kind == NamedArgument;
        const auto part = writtenValue(isNamed ? operand.operands[0] : operand);
        if (!part || (!parts.is_null() && parts.is_object() != isNamed))
            return std::nullopt;
        (isNamed ? parts[operand.text.toLower().toStdString()] : parts.emplace_back()) = *part;
    }
    return parts.is_null() ? Json::array() : parts;
}

/// An empty value of a schema's type, for a list that has no element to go by.
Json sampleOf(const Json& schema) {
    const QString type = textAt(schema, "type");
    if (type == "boolean" || type == "integer" || type == "number")
        return type == "boolean" ? Json(false) : Json(0);
    Json sample;
    for (const auto& [name, part] : fieldsOf(member(schema, "properties")))
        sample[name] = sampleOf(part);
    return sample.contains("refPath") ? Json() : sample;
}

/// An edit of one object, which has no parts if it holds the values already.
Task<changes::Edit> planObject(level::LevelJob& job, const Outline& outline, QString object, const Settings& settings) {
    const QString owner = settings.component.isEmpty() ? outline.name() : settings.component;
    Result<Json> schemas = outline.schemas;
    if (object != outline.defaults)
        schemas = co_await job.editor.objects.propertySchemas(object);
    if (!schemas)
        job.fail("The properties of " + owner + " could not be read. " + schemas.error().message);
    const Json known = schemas.value_or(Json());
    QStringList fields;
    QStringList names;
    for (const level::PropertyValue& value : settings.values) {
        fields += propertyNamed(known, value.property);
        names += changes::stepsOf(fields.last()).value(0);
        if ((folded(value.property).startsWith("collision") && fields.last().isEmpty()) ||
            names.last() == "bodyInstance")
            job.fail("The editor does not apply collision and physics settings that are set this way. Call "
                     "SetCollisionProfileName, SetCollisionEnabled or SetSimulatePhysics in BeginPlay instead.");
        else if (fields.last().isEmpty())
            job.fail(
                QString("%1 has no property \"%2\".%3")
                    .arg(owner, value.property, level::nearestHint(value.property, assets::propertyNamesIn(known))));
    }
    if (names.contains("staticMesh"))
        names += "overrideMaterials";
    names.removeDuplicates();
    changes::Edit edit{std::make_shared<changes::PropertiesSlot>(job, blueprintTarget(outline.path), object, names)};
    const changes::Reading reading = co_await edit.slot->read();
    if (!reading.hasValue())
        job.fail("The values of " + owner + " could not be read. " + reading.message);
    edit.seen = edit.wanted = reading.value;
    edit.details["blueprint"] = {{"part", "value"}, {"name", settings.component}};
    for (qsizetype index = 0; index < fields.size() && !job.failed(); ++index) {
        const changes::Part part = changes::PropertiesSlot::partFor(fields[index]);
        Json* wanted = changes::partAt(edit.wanted, part.steps);
        if (wanted == nullptr) {
            job.fail(QString("%1 has no property \"%2\".").arg(owner, fields[index]));
            break;
        }
        const Json& listed = member(known, part.field.toStdString());
        const Json schema = settings.component.isEmpty() ? level::withOwnName(listed) : listed;
        const Json current = wanted->is_array() ? Json::array({sampleOf(member(schema, "items"))}) : *wanted;
        const Json given = inPlainForm(part.field, settings.values[index].value, current);
        *wanted = co_await level::typedValue(job, part.field, given, current, schema);
        if (Change::isInLevel(toText(*wanted)))
            job.fail(
                part.field +
                " cannot start as an actor of the level. Make it editable, and set it on each placed copy with edit_actors.");
        if (member(schema, "type") == "integer" && wanted->is_number_float() &&
            *wanted != std::trunc(wanted->get<double>()))
            level::refuseValue(job, part.field, given, "a whole number");
        if (!changes::identical(part.of(edit.seen), *wanted) &&
            std::ranges::count(edit.parts, part.field, &changes::Part::field) == 0)
            edit.parts.push_back(part);
    }
    co_return edit;
}

/// What a new variable of this type holds. Null where only the editor can tell.
Json unsetValueOf(const Type& type) {
    if (type.isStruct("Vector"))
        return {{"x", 0}, {"y", 0}, {"z", 0}};
    if (type.is(Type::Kind::Bool))
        return false;
    return type.isNumber() ? Json(0) : Json();
}

} // namespace

Json inPlainForm(const QString& field, const Json& given, const Json& current) {
    const QString text = (given.is_string() ? textOf(given) : toText(given)).trimmed();
    if (!current.is_structured() || current.contains("refPath") || text.startsWith('#'))
        return given;
    const auto parsed = formula::parse(current.is_array() && !text.startsWith('[') ? '[' + text + ']' : text);
    const Json value = (parsed ? writtenValue(*parsed) : std::nullopt).value_or(given);
    if (value.is_number() && (field == "relativeScale3D" || field == "boxExtent"))
        return {{"x", value}, {"y", value}, {"z", value}};
    return value.is_structured() ? value : given;
}

QString rowFieldOf(const QString& component, const QString& property) {
    return component.isEmpty() ? property : component + '.' + property;
}

std::vector<Settings> settingsIn(const Json& arguments) {
    std::vector<Settings> all{{{}, level::propertyValuesIn(member(arguments, "set"))}};
    for (const Json& variable : listOf(member(arguments, "variables")))
        if (variable.contains("default"))
            all[0].values.push_back({textAt(variable, "name"), variable["default"]});
    for (const Json& component : listOf(member(arguments, "components")))
        all.push_back({textAt(component, "name"), level::propertyValuesIn(member(component, "set"))});
    return all;
}

Task<std::vector<PlanRow>> checkSettings(level::LevelJob& job, const Outline& outline, const Outline& present,
                                         const std::vector<Settings>& settings) {
    std::vector<PlanRow> rows;
    const changes::Target target = blueprintTarget(outline.path);
    const auto addRow = [&](const QString& field, const Json& before, const Json& after) {
        rows.push_back({ChangeKind::Modified, target.label, target.path, target.className, field, before, after});
    };
    const bool exists = !present.graphs.empty();
    for (const Settings& given : settings) {
        Settings readable{given.component};
        for (const level::PropertyValue& value : given.values) {
            const Variable* added = given.component.isEmpty() && present.variable(value.property) == nullptr
                                        ? outline.variable(value.property)
                                        : nullptr;
            if (added == nullptr) {
                readable.values.push_back(value);
                continue;
            }
            const Json unset = unsetValueOf(added->type);
            const Json plain = inPlainForm(added->name, value.value, unset);
            const Json schema = level::withOwnName({});
            if (!unset.is_null())
                co_await level::typedValue(job, added->name, plain, unset, schema);
            addRow(added->name, Json(), value.value);
        }
        const Component* component = outline.component(given.component);
        QString object = exists ? outline.defaults : defaultsOf(outline.parent);
        if (component != nullptr)
            object = exists && present.component(given.component) != nullptr ? component->path
                                                                             : defaultsOf(component->classPath);
        if (readable.values.empty() || job.failed())
            continue;
        const changes::Edit edit = co_await planObject(job, outline, object, readable);
        for (const changes::Part& part : edit.parts)
            addRow(rowFieldOf(component != nullptr ? component->name : QString(), part.field), part.of(edit.seen),
                   part.of(edit.wanted));
    }
    co_return rows;
}

Task<changes::Edits> planSettings(level::LevelJob& job, const Outline& outline, const std::vector<Settings>& settings) {
    changes::Edits edits;
    for (Settings given : settings) {
        const Component* component = outline.component(given.component);
        if (given.values.empty() || job.failed() || (component == nullptr && !given.component.isEmpty()))
            continue;
        given.component = component != nullptr ? component->name : QString();
        const QString object = component != nullptr ? component->path : outline.defaults;
        changes::Edit edit = co_await planObject(job, outline, object, given);
        if (!edit.parts.empty())
            edits.push_back(std::move(edit));
    }
    co_return edits;
}

} // namespace callsheet::blueprints
