#include "core/conversation/first_values.h"

#include "core/conversation/override_flags.h"
#include "core/conversation/tweak.h"

namespace callsheet {
namespace {

const Json& stepsToProperty(const Change& added, const std::string& field) {
    return member(member(added.lastSpawn->details, setPropertiesKey), field);
}

const Json& typeOfParameter(const Change& added, const std::string& field) {
    return member(member(added.begun->details, "parameter_types"), field);
}

} // namespace

QStringList firstValueFields(const Change& added) {
    QStringList fields;
    if (added.kind != ChangeKind::Added || (added.isActor() && !added.lastSpawn))
        return fields;
    for (const auto& [key, value] : fieldsOf(added.after)) {
        const QString field = QString::fromStdString(key);
        const bool isKnown = added.isActor() ? isPartOfTransform(field) || stepsToProperty(added, key).is_array()
                                             : typeOfParameter(added, key).is_string();
        if (isKnown && !isOverrideFlag(field))
            fields += field;
    }
    return fields;
}

Change firstValueOf(const Change& added, const QString& field) {
    const std::string key = field.toStdString();
    ChangeBegun begun{.change = added.number, .call = added.call, .field = field, .site = added.begun->site};
    if (!added.isActor()) {
        begun.object = added.path;
        begun.details["parameter"] = typeOfParameter(added, key);
    } else if (const Json& steps = stepsToProperty(added, key); !steps.empty()) {
        begun.object = added.path + textOf(steps[0]);
    }
    Change value = added;
    value.kind = begun.kind = ChangeKind::Modified;
    value.field = field;
    value.before = member(added.firstAfter(), key);
    value.after = member(added.after, key);
    value.untweaked = member(added.untweaked, key);
    value.begun = std::make_shared<const ChangeBegun>(std::move(begun));
    return value;
}

ChangeEnded spawnWithTweaks(const Change& added) {
    ChangeEnded spawn = *added.lastSpawn;
    for (const QString& field : firstValueFields(added)) {
        const std::string key = field.toStdString();
        const QStringList steps = textsOf(stepsToProperty(added, key));
        Json* value = &spawn.details;
        for (const QString& step :
             steps.isEmpty() ? QStringList{"transform", field} : QStringList("properties") + steps)
            value = value != nullptr && value->contains(step.toStdString()) ? &(*value)[step.toStdString()] : nullptr;
        if (value != nullptr)
            *value = member(added.after, key);
    }
    return spawn;
}

} // namespace callsheet
