#include "core/widgets/tool/value_draft.h"

#include "core/assets/changed_values.h"
#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/editor/value_comparison.h"
#include "core/widgets/slots/tree_edits.h"
#include "core/widgets/tool/plain_values.h"

namespace callsheet::widgets {
namespace {

/// The key of this struct that a word means; empty if there is none.
QString keyMeantBy(const Json& whole, const QString& word) {
    const QString wanted = folded(word).replace("colour", "color");
    const QStringList keys = assets::propertyNamesIn(whole);
    for (const QString& spelling : QStringList{wanted, 'b' + wanted, "bis" + wanted, wanted + "andopacity"})
        if (const auto found = std::ranges::find(keys, spelling, folded); found != keys.end())
            return *found;
    return {};
}

} // namespace

Task<> ValueDraft::read(Holder stand) {
    const auto schemas = co_await m_context.values.schemas(stand);
    const auto values = co_await m_context.values.values(stand);
    if (!values && !stand.object.isEmpty())
        m_context.job.fail("The values of " + m_widget.name + " could not be read. " + values.error().message);
    m_schemas = schemas.value_or(Json());
    m_seen = m_wanted = values.value_or(Json());
}

QStringList ValueDraft::propertyNames() const {
    return assets::propertyNamesIn(m_seen);
}

QString ValueDraft::propertyNamed(const QString& asked) const {
    QStringList steps;
    const Json* part = &m_seen;
    for (const QString& word : changes::stepsOf(asked)) {
        steps += part->is_array() ? word : keyMeantBy(*part, word);
        part = changes::partAt(*part, QStringList(steps.last()));
        if (part == nullptr)
            return {};
    }
    return steps.join('.');
}

void ValueDraft::put(const QString& property, const Json& value) {
    if (Json* part = changes::partAt(m_wanted, changes::stepsOf(property))) {
        *part = value;
        m_properties += property;
    }
}

Task<> ValueDraft::set(QString property, Json given) {
    Json schema = {{"properties", m_schemas}};
    for (const QString& step : changes::stepsOf(property))
        schema = Json(member(member(schema, "properties"), step.toStdString()));
    Json current = *changes::partAt(m_wanted, changes::stepsOf(property));
    if (isAsPrinted(given, current))
        co_return;
    given = inShapeOf(given, current, schema);
    // One member of a large struct is a change of its own, which a change by hand to another does not block.
    if (given.is_object() && current.size() > 4 && given.size() == 1)
        if (const QString inner = propertyNamed(property + '.' + assets::propertyNamesIn(given).first());
            !inner.isEmpty()) {
            co_await set(inner, given.front());
            co_return;
        }
    if (given == Json::object())
        co_return;
    if (property.endsWith("Object") && !schema.contains("title"))
        schema["title"] = "/Script/CoreUObject.Object";
    level::LevelJob& job = m_context.job;
    const bool hadFailed = job.failed();
    const Json value = co_await level::typedValue(job, property, given, current, schema);
    if (property == "percent" && value.is_number() && value > 1)
        level::refuseValue(job, property, given, "a fraction from 0 to 1");
    if (!hadFailed && job.failed() && job.editor.link.halted().value_or(Error()).fault == Fault::Failed)
        job.fail(m_widget.name + ": " + job.editor.link.resume().value_or(Error()).message);
    put(property, value);
    // A size box ignores a size whose flag is off.
    if (const QString flag = propertyNamed("bOverride_" + property); !flag.isEmpty())
        put(flag, true);
}

changes::Edit ValueDraft::edit() const {
    QStringList names;
    std::vector<changes::Part> parts;
    for (const QString& property : m_properties) {
        const changes::Part part = valuePart(m_widget.name, m_ofSlot, property);
        const bool isCovered =
            std::ranges::any_of(m_properties, [&](const QString& other) { return property.startsWith(other + '.'); }) ||
            std::ranges::count(parts, part.field, &changes::Part::field) > 0;
        if (isCovered || isAsPrinted(part.of(m_wanted), part.of(m_seen)))
            continue;
        parts.push_back(part);
        names += part.steps.first();
    }
    names.removeDuplicates();
    changes::Edit edit = valuesEdit(m_context, m_widget, m_ofSlot, names);
    edit.parts = std::move(parts);
    for (const QString& name : std::as_const(names)) {
        edit.seen[name.toStdString()] = member(m_seen, name.toStdString());
        edit.wanted[name.toStdString()] = member(m_wanted, name.toStdString());
    }
    return edit;
}

} // namespace callsheet::widgets
