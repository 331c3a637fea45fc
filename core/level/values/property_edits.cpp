#include "core/level/values/property_edits.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/scene/snapshot.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

/// For what is no property, but a key of an edit.
QString pointerToOwnKey(const QString& name) {
    static const QStringList own{"label", "folder", "location", "rotation", "scale", "material"};
    const QString key = folded(name).remove("actor");
    return own.contains(key) ? QString(" Use the edit's own `%1`.").arg(key) : QString();
}

/// A write of the actor's whole transform would undo one to these.
bool isOwnTransform(const Layout& layout, const Actor& actor, const Field& field) {
    static const QStringList names{"relativeLocation", "relativeRotation", "relativeScale3D"};
    const auto isItsRoot = [&](const Part& part) { return part.isRoot && actor.path + part.suffix == field.object; };
    return names.contains(field.whole().name, Qt::CaseInsensitive) && std::ranges::any_of(layout.parts, isItsRoot);
}

/// The flag beside a member without which the engine ignores it, as among post-process settings.
std::optional<Field> overrideFlagOf(const Field& field, const Json& whole) {
    const QStringList steps = field.steps();
    for (const auto& [key, value] : fieldsOf(whole))
        if (!steps.isEmpty() && folded(QString::fromStdString(key)) == "boverride" + folded(steps[0]))
            return Field{field.whole().name + '.' + QString::fromStdString(key), field.object};
    return std::nullopt;
}

Json combined(LevelJob& job, const QString& name, const Json& schema, const Json& current, const Json& given,
              bool multiplies) {
    const Json value = fromScreen(name, given, readLoosely(given, current), schema);
    if (current.is_number()) {
        if (!value.is_number() || changes::overflows(value))
            return refuseValue(job, name, given, "a finite number");
        const double result =
            multiplies ? current.get<double>() * value.get<double>() : current.get<double>() + value.get<double>();
        return holdsByteColour(name, schema) || holdsByteColour(name.section('.', 0, -2), schema)
                   ? std::clamp(result, 0.0, 1.0)
                   : result;
    }
    if (!current.is_object() || !std::ranges::all_of(current, &Json::is_number)) {
        job.scene.fail(name + " is not a number, a vector or a colour, so it can only be set.");
        return {};
    }
    Json whole = current;
    for (const auto& [key, part] : fieldsOf(value))
        if (!current.contains(key))
            return refuseValue(job, name, given, "a number, or its own members");
    for (const auto& [key, part] : fieldsOf(current)) {
        const bool isAlpha = key == "a" && current.contains("r");
        if (value.is_object() ? value.contains(key) : !isAlpha)
            whole[key] = combined(job, name, schema, part, value.is_object() ? value[key] : value, multiplies);
    }
    return whole;
}

void planValue(LevelJob& job, Actor& actor, const Property& property, Json value) {
    const Field& field = property.field;
    const QString name = field.name.toLower();
    constexpr size_t mostCustomValues = 1000;
    if (name.startsWith("bodyinstance"))
        job.scene.fail("Collision and physics settings in bodyInstance are unsupported: the editor does not apply them "
                       "when they are set this way. The user must set them in the Details panel.");
    if (name == "perinstancesmcustomdata" && value.size() > mostCustomValues)
        job.scene.fail("So many per-instance values would freeze the editor for minutes.");
    if (name.contains("autoexposuremin") || name.contains("autoexposuremax"))
        job.findings.warnings += QObject::tr("Exposure limits can black out the view. Capture the viewport to check.");
    if (member(property.schema, "type") == "integer" && value.is_number() && std::abs(value.get<double>()) < 1e15)
        value = std::llround(value.get<double>());
    job.scene.plan(actor, field, value);
    if (const auto flag = overrideFlagOf(field, actor.cell(field.whole())->planned))
        job.scene.plan(actor, *flag, true);
}

enum class Operation : std::uint8_t { Set, Multiply, Add };

Task<> planOperation(LevelJob& job, Actor& actor, const PropertyValue& item, Operation operation) {
    const auto property = co_await findProperty(job.scene, actor, item.property);
    if (!property)
        job.fail(property.error().message + pointerToOwnKey(item.property));
    if (!property || job.failed())
        co_return;
    const Field& field = property->field;
    const Layout layout = co_await layoutOf(job.scene, actor);
    if (isOwnTransform(layout, actor, field))
        job.fail(field.name + " is the actor's own transform. Use the edit's `location`, `rotation` or `scale`.");
    const Json current = actor.cell(field.whole())->after(field);
    // The engine keeps its colours on components, so one of the actor itself is a Blueprint's variable.
    const Json schema = field.object == actor.path ? withOwnName(property->schema) : property->schema;
    Json value;
    if (operation == Operation::Set)
        value = co_await typedValue(job, field.name, item.value, current, schema);
    else
        value = combined(job, field.name, schema, current, item.value, operation == Operation::Multiply);
    planValue(job, actor, *property, std::move(value));
    // A light ignores its temperature until this is on.
    const Field useTemperature{"bUseTemperature", field.object};
    if (field.name.compare("temperature", Qt::CaseInsensitive) == 0 && propertyIn(layout, actor, useTemperature.name)) {
        const Cell* flag = co_await job.scene.cell(actor, useTemperature);
        if (flag != nullptr && flag->edits.empty())
            job.scene.plan(actor, useTemperature, true);
    }
}

/// `slotCounts` remembers how many material slots each mesh has.
Task<> planMaterialOf(LevelJob& job, Actor& actor, const QString& material, qint64 slot,
                      QHash<QString, qsizetype>& slotCounts) {
    const QStringList components = co_await meshComponents(job.scene, actor);
    bool planned = false;
    for (const QString& component : components) {
        const Field meshField{"staticMesh", component};
        const QString mesh = unreal::pathIn(actor.cell(meshField)->planned);
        if (slot > 0 && !slotCounts.contains(mesh)) {
            const auto materials = co_await job.editor.assets.meshMaterials(mesh);
            slotCounts[mesh] = materials ? materials->size() : slot + 1;
        }
        if (slot > 0 && slot >= slotCounts[mesh])
            continue;
        const Field field{"overrideMaterials", component};
        Json list = co_await job.scene.value(actor, field);
        if (!list.is_array())
            list = Json::array();
        while (std::ssize(list) <= slot)
            list.push_back("None");
        list[slot] = unreal::referenceTo(material);
        job.scene.plan(actor, field, list);
        planned = true;
    }
    if (components.isEmpty())
        job.fail(actor.label + " has no static mesh to put a material on.");
    else if (!planned)
        job.fail(QString("The mesh of %1 has no material slot %2. Slots count from 0.")
                     .arg(actor.label, QString::number(slot)));
}

} // namespace

std::vector<PropertyValue> propertyValuesIn(const Json& list) {
    std::vector<PropertyValue> values;
    for (const Json& item : listOf(list))
        values.push_back({textAt(item, "property"), member(item, "value")});
    return values;
}

QStringList PropertyOperations::names() const {
    QStringList all;
    for (const auto* list : {&set, &multiply, &add})
        for (const PropertyValue& item : *list)
            all += item.property;
    return all;
}

Task<> planProperties(LevelJob& job, Actor& actor, const PropertyOperations& operations) {
    const QStringList names = operations.names();
    co_await readTogether(job.scene, actor, names);
    for (const PropertyValue& item : operations.set)
        co_await planOperation(job, actor, item, Operation::Set);
    for (const PropertyValue& item : operations.multiply)
        co_await planOperation(job, actor, item, Operation::Multiply);
    for (const PropertyValue& item : operations.add)
        co_await planOperation(job, actor, item, Operation::Add);
}

Task<> planLikeness(LevelJob& job, const Actors& actors, const QString& label) {
    const Json where = {{"labels", QStringList(label)}};
    Actor* model = co_await job.matcher.one(where);
    if (model == nullptr)
        co_return;
    const Json snapshot = co_await takeSnapshot(job.scene, *model, std::nullopt);
    co_await readSnapshotsAhead(job.scene, actors);
    for (Actor* actor : actors) {
        if (actor->className != model->className)
            job.fail(QString("%1 is a %2 and %3 a %4. `like` needs actors of one class, so `set` the values instead.")
                         .arg(actor->label, shortClassName(actor->className), model->label,
                              shortClassName(model->className)));
        const Json own = co_await takeSnapshot(job.scene, *actor, std::nullopt);
        const QStringList missing =
            planPropertiesOf(job.scene, *actor, own, snapshot) + unwritableDifferences(snapshot, own);
        if (!missing.isEmpty())
            job.findings.warnings +=
                QObject::tr("%1 still differs from %2 in: %3.").arg(actor->label, model->label, missing.join(", "));
    }
}

Task<> planMaterial(LevelJob& job, const Actors& actors, const QString& material, qint64 slot) {
    co_await readMeshesAhead(job.scene, actors);
    QHash<QString, qsizetype> slotCounts;
    for (Actor* actor : actors)
        co_await planMaterialOf(job, *actor, material, slot, slotCounts);
}

} // namespace callsheet::level
