#include "core/changes/values.h"

#include "core/conversation/changes.h"
#include "core/conversation/tweak.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>
#include <QSet>

namespace callsheet::changes {
namespace {

QSet<QString> tagSet(const Json& tags) {
    const QStringList list = textsOf(tags);
    return {list.begin(), list.end()};
}

template <typename Value>
Value* stepInto(Value& value, const QString& step) {
    bool isIndex = false;
    const size_t index = step.toUInt(&isIndex);
    if (value.is_array())
        return isIndex && index < value.size() ? &value[index] : nullptr;
    if (value.is_object())
        for (auto field = value.begin(); field != value.end(); ++field)
            if (step.compare(QString::fromStdString(field.key()), Qt::CaseInsensitive) == 0)
                return &*field;
    return nullptr;
}

template <typename Value>
Value* follow(Value& value, const QStringList& steps) {
    Value* part = &value;
    for (const QString& step : steps)
        part = part != nullptr ? stepInto(*part, step) : nullptr;
    return part;
}

} // namespace

QStringList stepsOf(const QString& field) {
    static const QRegularExpression separators(R"([.\[\]])");
    return field.split(separators, Qt::SkipEmptyParts);
}

Json* partAt(Json& value, const QStringList& steps) {
    return follow(value, steps);
}

const Json* partAt(const Json& value, const QStringList& steps) {
    return follow(value, steps);
}

bool identical(const Json& one, const Json& other) {
    if (one.is_number() && other.is_number()) {
        const auto stored = one.get<double>();
        const auto given = other.get<double>();
        // Most properties are floats, which read back with more digits than they were written with.
        return std::abs(stored - given) < 1e-9 || (!overflows(other) && stored == static_cast<float>(given));
    }
    if (!one.is_structured() || one.type() != other.type() || one.size() != other.size())
        return one == other;
    if (one.is_array())
        return std::ranges::equal(one, other, identical);
    return std::ranges::all_of(fieldsOf(one),
                               [&](const auto& field) { return identical(field.second, member(other, field.first)); });
}

bool matchesWithinTolerance(const QString& field, const Json& read, const Json& wanted) {
    if (field == "tags")
        return tagSet(read) == tagSet(wanted);
    if (field == "label")
        return read == wanted;
    return read == wanted || unreal::differences(wanted, read, field).isEmpty();
}

bool liesBetween(const QString& field, const Json& read, const Json& before, const Json& wanted) {
    if (matchesWithinTolerance(field, read, before) || matchesWithinTolerance(field, read, wanted))
        return true;
    if (field == "tags")
        return (tagSet(before) + tagSet(wanted)).contains(tagSet(read)) &&
               tagSet(read).contains(tagSet(before) & tagSet(wanted));
    if (read.is_array()) {
        const auto isAt = [&](const Json& list, size_t index) {
            return index < listOf(list).size() && matchesWithinTolerance(field, read[index], list[index]);
        };
        for (size_t index = 0; index < read.size(); ++index)
            if (!isAt(before, index) && !isAt(wanted, index) && !isBlank(read[index]) && read[index] != "None")
                return false;
        return true;
    }
    // A transform is written whole or not at all.
    const bool ofTransform = isPartOfTransform(field);
    if (!read.is_object() || read.contains("refPath") || ofTransform)
        return false;
    return std::ranges::all_of(fieldsOf(read), [&](const auto& part) {
        return liesBetween(QString::fromStdString(part.first), part.second, member(before, part.first),
                           member(wanted, part.first));
    });
}

bool overflows(const Json& value) {
    if (value.is_number())
        return !std::isfinite(value.get<double>()) || std::abs(value.get<double>()) > std::numeric_limits<float>::max();
    return value.is_structured() && std::ranges::any_of(value, overflows);
}

QStringList referredAssets(const Json& value) {
    if (const QString path = textAt(value, "refPath"); !path.isEmpty())
        return path.startsWith("/Game/") && !Change::isInLevel(path) ? QStringList(unreal::packageOf(path))
                                                                     : QStringList();
    QStringList packages;
    if (value.is_structured())
        for (const Json& inner : value)
            packages += referredAssets(inner);
    return packages;
}

QString changedFirst(const Json& wanted, const Json& current) {
    if (!wanted.is_object())
        return toText(wanted);
    QStringList changed;
    QStringList kept;
    for (const auto& [key, value] : fieldsOf(wanted))
        (identical(member(current, key), value) ? kept : changed) +=
            toText(key) + ':' + changedFirst(value, member(current, key));
    return '{' + (changed + kept).join(',') + '}';
}

} // namespace callsheet::changes
