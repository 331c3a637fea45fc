#include "core/level/property_edits.h"

#include "core/base/text.h"
#include "core/level/values.h"
#include "core/unreal/editor/references.h"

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

} // namespace

Json PropertyEdits::combined(const QString& name, const Json& current, const Json& given, bool multiplies) {
    const Json value = readLoosely(given, current);
    if (current.is_number()) {
        if (!value.is_number() || overflows(value))
            return mistake(name, given, "a finite number");
        const double result =
            multiplies ? current.get<double>() * value.get<double>() : current.get<double>() + value.get<double>();
        return name.startsWith("lightColor", Qt::CaseInsensitive) ? std::clamp(result, 0.0, 1.0) : result;
    }
    if (!current.is_object() || !std::ranges::all_of(current, &Json::is_number)) {
        m_scene.fail(name + " is not a number, a vector or a colour, so it can only be set.");
        return {};
    }
    Json whole = current;
    for (const auto& [key, part] : fieldsOf(value))
        if (!current.contains(key))
            return mistake(name, given, "a number, or its own members");
    for (const auto& [key, part] : fieldsOf(current)) {
        const bool isAlpha = key == "a" && current.contains("r");
        if (value.is_object() ? value.contains(key) : !isAlpha)
            whole[key] = combined(name, part, value.is_object() ? value[key] : value, multiplies);
    }
    return whole;
}

void PropertyEdits::store(Actor& actor, const Property& property, Json value) {
    const Field& field = property.field;
    const QString name = field.name.toLower();
    constexpr size_t mostCustomValues = 1000;
    if (name.startsWith("bodyinstance"))
        m_scene.fail("Collision and physics settings in bodyInstance are unsupported: the editor does not apply them "
                     "when they are set this way. The user must set them in the Details panel.");
    if (name == "perinstancesmcustomdata" && value.size() > mostCustomValues)
        m_scene.fail("So many per-instance values would freeze the editor for minutes.");
    if (name.contains("autoexposuremin") || name.contains("autoexposuremax"))
        m_job.findings.warnings += "Exposure limits can black out the view. Capture the viewport to check.";
    if (member(property.schema, "type") == "integer" && value.is_number() && std::abs(value.get<double>()) < 1e15)
        value = std::llround(value.get<double>());
    m_scene.plan(actor, field, value);
    if (const auto flag = overrideFlagOf(field, actor.cell(field.whole())->planned))
        m_scene.plan(actor, *flag, true);
}

Task<> PropertyEdits::plan(Actor& actor, const Json& edit) {
    constexpr std::array operations{"set", "multiply", "add"};
    QStringList names;
    for (const char* operation : operations)
        for (const Json& item : listOf(member(edit, operation)))
            names += textAt(item, "property");
    co_await readAhead(m_scene, actor, names);
    for (const std::string_view operation : operations)
        for (const Json& item : listOf(member(edit, operation))) {
            const QString name = textAt(item, "property");
            const auto property = co_await findProperty(m_scene, actor, name);
            if (!property)
                m_scene.fail(property.error().message + pointerToOwnKey(name));
            if (!property || m_scene.failed())
                co_return;
            const Field& field = property->field;
            const Layout layout = co_await layoutOf(m_scene, actor);
            if (isOwnTransform(layout, actor, field))
                m_scene.fail(field.name +
                             " is the actor's own transform. Use the edit's `location`, `rotation` or `scale`.");
            const Json current = actor.cell(field.whole())->after(field);
            Json value;
            if (operation == "set")
                value = co_await typed(field.name, member(item, "value"), current, property->schema);
            else
                value = combined(field.name, current, member(item, "value"), operation == "multiply");
            store(actor, *property, std::move(value));
        }
}

Task<> PropertyEdits::planMaterial(Actor& actor, const QString& material, qint64 slot) {
    const QStringList components = co_await meshComponents(m_scene, actor);
    bool planned = false;
    for (const QString& component : components) {
        const Field meshField{"staticMesh", component};
        const QString mesh = unreal::pathIn(actor.cell(meshField)->planned);
        if (slot > 0 && !m_slotCounts.contains(mesh)) {
            const auto materials = co_await m_scene.editor.meshMaterials(mesh);
            m_slotCounts[mesh] = materials ? materials->size() : slot + 1;
        }
        if (slot > 0 && slot >= m_slotCounts[mesh])
            continue;
        const Field field{"overrideMaterials", component};
        Json list = co_await m_scene.value(actor, field);
        if (!list.is_array())
            list = Json::array();
        while (std::ssize(list) <= slot)
            list.push_back("None");
        list[slot] = unreal::referenceTo(material);
        m_scene.plan(actor, field, list);
        planned = true;
    }
    if (components.isEmpty())
        m_scene.fail(actor.label + " has no static mesh to put a material on.");
    else if (!planned)
        m_scene.fail(QString("The mesh of %1 has no material slot %2. Slots count from 0.")
                         .arg(actor.label, QString::number(slot)));
}

} // namespace callsheet::level
