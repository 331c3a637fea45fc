#include "core/editing/assets/asset_settings.h"

#include "core/assets/changed_values.h"
#include "core/assets/pair_slot.h"
#include "core/assets/parameter_slot.h"
#include "core/base/text.h"
#include "core/blueprints/graph/outline.h"
#include "core/changes/properties_slot.h"
#include "core/changes/values.h"
#include "core/editing/assets/paired_settings.h"
#include "core/formula/values.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::editing {
namespace {

/// A part for each member that differs. A reference, a vector and a colour count as one value.
void addDifferingParts(std::vector<changes::Part>& parts, const QString& field, const Json& seen, const Json& wanted) {
    if (changes::identical(seen, wanted))
        return;
    const auto isPlainKey = [](const auto& item) {
        return changes::stepsOf(QString::fromStdString(item.first)) == QStringList(QString::fromStdString(item.first));
    };
    if (!seen.is_object() || !wanted.is_object() || seen.contains("refPath") || !formula::asList(seen).is_null() ||
        !std::ranges::all_of(fieldsOf(seen), isPlainKey)) {
        parts.push_back(changes::PropertiesSlot::partFor(field));
        return;
    }
    for (const auto& [key, value] : fieldsOf(seen))
        addDifferingParts(parts, field + '.' + QString::fromStdString(key), value, member(wanted, key));
}

} // namespace

QString AssetSettings::objectIn(const QString& package) const {
    const QString object = unreal::objectPathOf(package);
    return m_className == "Blueprint" ? blueprints::defaultsOf(object) : object;
}

changes::Target AssetSettings::targetAt(const QString& package) const {
    return {unreal::objectPathOf(package), package.section('/', -1), m_className};
}

changes::SlotPtr AssetSettings::ownSlot(const Setting& setting, const QString& package) const {
    if (setting.pair)
        return std::make_shared<assets::PairSlot>(m_job, targetAt(package), pairOn(*setting.pair, package));
    if (!setting.parameterType.isEmpty())
        return std::make_shared<assets::ParameterSlot>(m_job, targetAt(package), setting.name, setting.parameterType);
    return nullptr;
}

Task<> AssetSettings::learnNames() {
    if (std::exchange(m_knowsNames, true))
        co_return;
    const QString object = objectIn(m_package);
    const QString key = m_className == "Blueprint" ? m_package : m_className;
    if (!m_schemas.contains(key)) {
        const auto schemas = co_await m_job.editor.objects.propertySchemas(object);
        if (schemas)
            m_schemas[key] = *schemas;
    }
    m_properties = m_schemas.value(key);
    if (unreal::isAssetOfKind(m_className, "MaterialInstance")) {
        const auto parameters = co_await m_job.editor.materials.parameters(object);
        m_parameters = parameters.value_or(Json());
    }
}

Task<std::optional<AssetSettings::Setting>> AssetSettings::settingNamed(QString name) {
    if (const QString own = nameAmong(assets::propertyNamesIn(m_parameters), name); !own.isEmpty()) {
        Setting parameter{.name = own, .parameterType = textAt(m_parameters, own.toStdString())};
        if (parameter.parameterType == "Texture")
            parameter.schema = {{"title", "/Script/Engine.Texture"}};
        co_return parameter;
    }
    if (const QString own = nameAmong(assets::propertyNamesIn(m_properties), name); !own.isEmpty())
        co_return Setting{.name = own, .schema = member(m_properties, own.toStdString())};
    const auto paired = co_await findPairedSetting(m_job, m_package, m_className, name);
    if (paired)
        co_return Setting{.name = paired->field(), .pair = paired};
    co_return std::nullopt;
}

Task<Result<>> AssetSettings::read(Setting& setting) {
    const changes::SlotPtr own = ownSlot(setting, m_package);
    const changes::SlotPtr slot = own ? own
                                      : std::make_shared<changes::PropertiesSlot>(
                                            m_job, targetAt(m_package), objectIn(m_package), QStringList(setting.name));
    const changes::Reading reading = co_await slot->read();
    if (!reading.hasValue())
        co_return fail(QString("The %1 of %2 could not be read. %3").arg(setting.name, m_package, reading.message));
    setting.seen = setting.wanted = own ? reading.value : member(reading.value, setting.name.toStdString());
    for (const Change& change : m_repeated) {
        const QStringList steps = own ? QStringList(change.field) : changes::stepsOf(change.field);
        Json* part = steps.value(0) == setting.name ? changes::partAt(setting.wanted, steps.mid(1)) : nullptr;
        if (part != nullptr && change.isInEffect() && unreal::packageOf(change.path) == m_package &&
            changes::matchesWithinTolerance(change.field, *part, change.after))
            *part = change.before;
    }
    co_return Result<>();
}

QString AssetSettings::noSuchName(const QString& name) const {
    QString text = QString("%1 has no property \"%2\".%3")
                       .arg(m_package.section('/', -1), shortened(name, 200),
                            level::nearestHint(name, assets::propertyNamesIn(m_parameters) +
                                                         assets::propertyNamesIn(m_properties) +
                                                         pairedSettingNames(m_job, m_package, m_className)));
    if (m_className == "DataTable")
        return text + " A table's cells are set in `rows`, where the row * means every row.";
    if (m_className == "Material")
        return text + " A material's own parameters are set with edit_material.";
    return m_className == "Blueprint" ? text + " A component's values are set with edit_blueprint." : text;
}

Task<Result<AssetSettings::Place>> AssetSettings::find(QString name) {
    co_await learnNames();
    QStringList steps = changes::stepsOf(name);
    const QString first = steps.isEmpty() ? QString() : steps.takeFirst();
    std::optional<Setting> named = co_await settingNamed(first);
    // A parameter's own name may hold a dot.
    if (!named && !steps.isEmpty()) {
        named = co_await settingNamed(name);
        steps.clear();
    }
    if (!named)
        co_return fail(noSuchName(name));
    const auto known = std::ranges::find_if(m_settings, [&](const Setting& one) {
        return one.name == named->name && one.parameterType == named->parameterType;
    });
    if (known != m_settings.end())
        co_return Place{&*known, steps};
    const auto done = co_await read(*named);
    if (!done)
        co_return fail(done.error());
    co_return Place{&m_settings.emplace_back(std::move(*named)), steps};
}

Task<Result<Json>> AssetSettings::value(QString name) {
    const auto place = co_await find(name);
    if (!place)
        co_return fail(place.error());
    const Json* part = changes::partAt(place->setting->wanted, place->steps);
    if (part == nullptr)
        co_return fail(noSuchName(name));
    co_return Json(*part);
}

Task<QStringList> AssetSettings::choicesOf(QString name) {
    const auto place = co_await find(name);
    if (!place)
        co_return QStringList();
    const Json* schema = &place->setting->schema;
    for (const QString& step : place->steps)
        schema = &unreal::memberLike(member(*schema, "properties"), step);
    co_return textsOf(member(*schema, "enum"));
}

Task<> AssetSettings::assign(QString name, Json given, bool isComputed) {
    const auto place = co_await find(name);
    if (!place || (!place->steps.isEmpty() && place->setting->seen.contains("refPath"))) {
        m_job.fail(place ? noSuchName(name) : place.error().message);
        co_return;
    }
    Setting& setting = *place->setting;
    if (m_className == "InputMappingContext" && setting.name == "mappings")
        m_job.fail("The editor no longer uses an input context's `mappings`. Its keys are in `defaultKeyMappings`.");
    const Assignment assignment{place->steps, given, isComputed};
    // The kind of a reference is told by its name, which for a parameter is the user's own.
    const QString shownAs = setting.parameterType == "Texture" ? QString("texture") : setting.name;
    Json whole = co_await withAssigned(m_job, shownAs, setting.wanted, setting.schema, assignment);
    if (setting.pair && !m_job.failed() &&
        (!setting.pair->canWrite(m_job.editor.link, whole) || !setting.pair->canWrite(m_job.editor.link, setting.seen)))
        m_job.fail(QString("The %1 of %2 could not be set to that and put back. Use %3.")
                       .arg(setting.name, m_package, setting.pair->setter));
    setting.wanted = std::move(whole);
    setting.isAssigned = true;
}

changes::Edits AssetSettings::editsFor(const QString& package) const {
    changes::Edits edits;
    changes::Edit properties;
    QStringList names;
    for (const Setting& setting : m_settings) {
        if (!setting.isAssigned || changes::identical(setting.seen, setting.wanted))
            continue;
        if (changes::SlotPtr slot = ownSlot(setting, package)) {
            edits.push_back({std::move(slot), setting.seen, setting.wanted, {{.field = setting.name}}});
            continue;
        }
        names += setting.name;
        properties.seen[setting.name.toStdString()] = setting.seen;
        properties.wanted[setting.name.toStdString()] = setting.wanted;
        addDifferingParts(properties.parts, setting.name, setting.seen, setting.wanted);
    }
    if (properties.parts.empty())
        return edits;
    properties.slot = std::make_shared<changes::PropertiesSlot>(m_job, targetAt(package), objectIn(package), names);
    if (m_className == "Blueprint")
        properties.details["blueprint"] = {{"part", "value"}, {"name", ""}};
    edits.push_back(std::move(properties));
    return edits;
}

} // namespace callsheet::editing
