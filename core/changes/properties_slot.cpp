#include "core/changes/properties_slot.h"

#include "core/changes/values.h"
#include "core/unreal/editor/value_comparison.h"
#include <QObject>

namespace callsheet::changes {
namespace {

constexpr auto meshName = "staticMesh";
constexpr auto materialsName = "overrideMaterials";

bool isNamed(const QString& name, const char* wanted) {
    return name.compare(QLatin1String(wanted), Qt::CaseInsensitive) == 0;
}

/// Writes one property of one object.
struct PropertyWriter {
    unreal::ObjectCalls& objects;
    const QString& object;
    const QString& name;
    Written& written;

    [[nodiscard]] Task<> write(const Json& value) const { return writeText(toText(value)); }
    [[nodiscard]] Task<> writeText(QString value) const {
        const QString text = '{' + toText(name) + ':' + value + '}';
        const Written sent = co_await objects.setProperties(object, text);
        written.add(sent);
    }
    /// Null if the property cannot be read.
    [[nodiscard]] Task<Json> read() const {
        const auto values = co_await objects.properties(object, QStringList(name));
        co_return values ? unreal::memberLike(*values, name) : Json();
    }
};

/// The editor refuses to resize a list while its elements change, and may add only one element at a time.
Task<Json> writeList(const PropertyWriter& property, Json current, const Json& wanted) {
    const auto shared = static_cast<std::ptrdiff_t>(std::min(current.size(), wanted.size()));
    const bool startsAlike = current.is_array() && std::equal(wanted.begin(), wanted.begin() + shared, current.begin());
    if (current.size() != wanted.size() && !startsAlike) {
        current = Json::array();
        co_await property.write(current);
    }
    for (size_t tries = 0; tries <= wanted.size(); ++tries) {
        co_await property.write(wanted);
        Json read = co_await property.read();
        const bool stuck = read == current;
        current = std::move(read);
        if (stuck || current.is_null() || matchesWithinTolerance(property.name, current, wanted))
            break;
    }
    co_return current;
}

/// For each member that differs, a struct that holds only that member.
std::vector<Json> singleMembers(const QString& name, const Json& current, const Json& wanted) {
    if (matchesWithinTolerance(name, current, wanted))
        return {};
    if (!wanted.is_object() || wanted.contains("refPath"))
        return std::vector<Json>(1, wanted);
    std::vector<Json> singles;
    for (const auto& [key, value] : fieldsOf(wanted))
        for (const Json& inner : singleMembers(QString::fromStdString(key), member(current, key), value))
            singles.emplace_back()[key] = inner;
    return singles;
}

/// Whole if the editor takes that, since some editors reset the members that a write leaves out.
Task<Json> writeAlone(const PropertyWriter& property, const Json& current, const Json& wanted) {
    const QString whole = changedFirst(wanted, current);
    co_await property.writeText(whole);
    Json read = co_await property.read();
    if (read.is_null() || !wanted.is_object() || wanted.contains("refPath") ||
        matchesWithinTolerance(property.name, read, wanted))
        co_return read;
    for (const Json& single : singleMembers(property.name, read, wanted))
        co_await property.write(single);
    read = co_await property.read();
    co_return read;
}

/// Takes one property from what the first write left to what is wanted, or else back to where it was.
Task<Json> finishProperty(const PropertyWriter& property, const Json& before, Json current, const Json& wanted) {
    for (const Json* goal : {&wanted, &before}) {
        if (current.is_null() || matchesWithinTolerance(property.name, current, *goal))
            break;
        if (wanted.is_array())
            current = co_await writeList(property, current, *goal);
        else
            current = co_await writeAlone(property, current, *goal);
        if (matchesWithinTolerance(property.name, current, *goal))
            break;
    }
    co_return current;
}

} // namespace

PropertiesSlot::PropertiesSlot(Job& job, Target target, QString object, QStringList names)
    : Slot(std::move(target)), m_job(job), m_object(std::move(object)), m_names(std::move(names)) {
    std::ranges::stable_partition(m_names, [](const QString& name) { return !isNamed(name, materialsName); });
}

Part PropertiesSlot::partFor(const QString& field, int change) {
    return {field, stepsOf(field), change};
}

Task<Reading> PropertiesSlot::read() {
    const auto values = co_await m_job.editor.objects.properties(m_object, m_names);
    Reading reading = Reading::of(values);
    if (values) {
        reading.value = Json::object();
        for (const QString& name : std::as_const(m_names))
            reading.value[name.toStdString()] = unreal::memberLike(*values, name);
    }
    co_return reading;
}

Task<Written> PropertiesSlot::write(const Json& current, const Json& wanted) {
    // Lists are left for `mend`, which also puts back the materials that a new mesh has cleared.
    QStringList plain;
    for (const QString& name : std::as_const(m_names)) {
        const Json& value = member(wanted, name.toStdString());
        if (!value.is_array() && !identical(member(current, name.toStdString()), value))
            plain += toText(name) + ':' + changedFirst(value, member(current, name.toStdString()));
    }
    Written written;
    Reading now{.value = current};
    if (!plain.isEmpty()) {
        const QString text = '{' + plain.join(',') + '}';
        written = co_await m_job.editor.objects.setProperties(m_object, text);
        // An error may leave the other keys set, so all are read.
        now = co_await read();
    }
    if (now.hasValue()) {
        const Written more = co_await mend(current, now.value, wanted);
        written.add(more);
    }
    co_return written;
}

Task<Written> PropertiesSlot::mend(const Json& before, const Json& current, const Json& wanted) {
    const bool inBlueprint = Change::isInLevel(m_target.path) && !m_target.className.startsWith("/Script/");
    Written written;
    Json values = current;
    bool whole = true;
    for (const QString& name : std::as_const(m_names)) {
        const std::string key = name.toStdString();
        const Json& goal = member(wanted, key);
        if (!goal.is_array() && !inBlueprint)
            continue;
        const PropertyWriter property{m_job.editor.objects, m_object, name, written};
        Json value = co_await finishProperty(property, member(before, key), member(values, key), goal);
        whole = whole && !m_job.failed() && !(value.is_null() && goal.is_structured());
        if (whole && isNamed(name, materialsName) && goal == member(before, key) &&
            !matchesWithinTolerance(name, value, goal))
            m_job.findings.warnings += QObject::tr("%1 lost its own materials with its mesh.").arg(m_target.label);
        values[key] = std::move(value);
    }
    if (whole)
        m_lastRead.emplace(std::move(values));
    co_return written;
}

Task<Reading> PropertiesSlot::readBack() {
    if (m_lastRead)
        co_return Reading{.value = *m_lastRead};
    Reading reading = co_await read();
    co_return reading;
}

Task<QString> PropertiesSlot::objection(const Part& part, const Json& fresh, const Json& seen, const Json& wanted) {
    if (unreal::removesBlendSamples(fresh, wanted))
        co_return QObject::tr("removing a blend space's samples crashes the editor");
    QString reason = co_await Slot::objection(part, fresh, seen, wanted);
    co_return reason;
}

ChangeBegun PropertiesSlot::describe(const Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    begun.object = m_object;
    // Should this write be cut off after the mesh has cleared the materials, a revert can put them back.
    const Json& materials = unreal::memberLike(before, materialsName);
    if (isNamed(part.field, meshName) && !materials.empty() && materials == unreal::memberLike(wanted, materialsName))
        begun.details["materials"] = materials;
    return begun;
}

Json PropertiesSlot::pluginAddress() const {
    return unreal::slotAddress("properties", m_object, m_names);
}

} // namespace callsheet::changes
