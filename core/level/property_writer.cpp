#include "core/level/property_writer.h"

#include "core/level/values.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::level {
namespace {

/// One property of one object.
struct Target {
    unreal::LevelEditor& editor;
    const QString& object;
    const QString& name;

    [[nodiscard]] Task<bool> write(const Json& value) const {
        const QString text = '{' + toText(name) + ':' + toText(value) + '}';
        const bool taken = co_await editor.setProperties(object, text);
        co_return taken;
    }
    /// Null if it cannot be read.
    [[nodiscard]] Task<Json> read() const {
        const auto values = co_await editor.properties(object, QStringList(name));
        co_return values ? unreal::memberLike(*values, name) : Json();
    }
};

/// The editor refuses to resize a list while its elements change, and may add only one element at a time.
Task<Json> writeList(const Target& target, Json current, const Json& wanted) {
    const auto shared = static_cast<std::ptrdiff_t>(std::min(current.size(), wanted.size()));
    const bool startsAlike = current.is_array() && std::equal(wanted.begin(), wanted.begin() + shared, current.begin());
    if (current.size() != wanted.size() && !startsAlike) {
        current = Json::array();
        co_await target.write(current);
    }
    for (size_t tries = 0; tries <= wanted.size(); ++tries) {
        co_await target.write(wanted);
        Json read = co_await target.read();
        const bool stuck = read == current;
        current = std::move(read);
        if (stuck || current.is_null() || holds(target.name, current, wanted))
            break;
    }
    co_return current;
}

/// For each member that differs, a struct that holds only it.
std::vector<Json> singleMembers(const QString& name, const Json& current, const Json& wanted) {
    if (holds(name, current, wanted))
        return {};
    if (!wanted.is_object() || wanted.contains("refPath"))
        return std::vector<Json>(1, wanted);
    std::vector<Json> singles;
    for (const auto& [key, value] : fieldsOf(wanted))
        for (const Json& inner : singleMembers(QString::fromStdString(key), member(current, key), value))
            singles.emplace_back()[key] = inner;
    return singles;
}

Task<Json> writeByMember(const Target& target, const Json& current, const Json& wanted) {
    for (const Json& single : singleMembers(target.name, current, wanted))
        co_await target.write(single);
    Json read = co_await target.read();
    co_return read;
}

/// Takes one property from what the first write left to what is wanted, or else back to where it was. A placed
/// Blueprint's component takes only the first property of a call, and only the first member of a struct.
Task<Json> complete(const Target& target, const PropertyWrite& write, Json read, bool inBlueprint) {
    const bool isList = write.wanted.is_array();
    if (!isList && !inBlueprint)
        co_return read;
    for (const Json* goal : {&write.wanted, &write.current}) {
        if (read.is_null() || holds(write.name, read, *goal))
            break;
        if (isList)
            read = co_await writeList(target, read, *goal);
        else
            read = co_await writeByMember(target, read, *goal);
        if (holds(write.name, read, *goal))
            break;
    }
    co_return read;
}

} // namespace

Task<std::optional<Json>> writeProperties(unreal::LevelEditor& editor, const QString& object,
                                          const std::vector<PropertyWrite>& writes, bool inBlueprint) {
    QStringList names;
    QStringList plain;
    Json values = Json::object();
    for (const PropertyWrite& write : writes) {
        names += write.name;
        values[write.name.toStdString()] = write.current;
        if (!write.wanted.is_array())
            plain += toText(write.name) + ':' + changedFirst(write.wanted, write.current);
    }
    // Lists go last, since a mesh clears its materials. An error may leave the other keys set, so all are read.
    if (!plain.isEmpty()) {
        const QString text = '{' + plain.join(',') + '}';
        co_await editor.setProperties(object, text);
        const auto read = co_await editor.properties(object, names);
        if (!read)
            co_return std::nullopt;
        for (const QString& name : names)
            values[name.toStdString()] = unreal::memberLike(*read, name);
    }
    for (const PropertyWrite& write : writes) {
        const Target target{editor, object, write.name};
        Json& value = values[write.name.toStdString()];
        value = co_await complete(target, write, value, inBlueprint);
        if (editor.halted() || (value.is_null() && write.wanted.is_structured()))
            co_return std::nullopt;
    }
    co_return std::optional<Json>(std::in_place, std::move(values));
}

} // namespace callsheet::level
