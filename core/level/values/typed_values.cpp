#include "core/level/values/typed_values.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/words/change_words.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QColor>
#include <QRegularExpression>

namespace callsheet::level {
namespace {

bool holdsReference(const QString& name, const Json& current, const Json& schema) {
    static const QRegularExpression referenceName(R"((materials?|mesh|asset|texture|sound|class|cubemap)(\[\d+\])?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
    if (current.contains("refPath") || member(schema, "properties").contains("refPath"))
        return true;
    // An unset name reads as "None" too.
    const bool unset = current.is_null() || current == "None";
    return unset && !schema.contains("enum") &&
           (textAt(schema, "title").startsWith('/') || name.contains(referenceName));
}

/// `(R=1,G=0.5,B=0)`, as the Details panel copies a value. Null for any other text.
Json membersInUnrealText(const QString& text) {
    static const QRegularExpression assignment(R"(\A\s*(\w+)\s*=\s*(-?[\d.]+)\s*\z)");
    Json members;
    for (const QString& part : text.left(1000).remove('(').remove(')').split(',')) {
        const auto match = assignment.match(part);
        bool isNumber = false;
        const double number = match.captured(2).toDouble(&isNumber);
        if (!isNumber)
            return {};
        members[match.captured(1).toLower().toStdString()] = number;
    }
    return members;
}

/// `#rgb`, `#rrggbb` or `#rrggbbaa` as parts from 0 to 1, still in sRGB. Null for any other text.
Json colourInHex(const QString& text) {
    static const QRegularExpression hex(R"(\A#([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})\z)");
    const QString digits = hex.match(text).captured(1);
    const qsizetype width = digits.size() == 3 ? 1 : 2;
    Json colour;
    for (qsizetype index = 0; index * width < digits.size(); ++index)
        colour[std::string(1, "rgba"[index])] =
            digits.mid(index * width, width).toInt(nullptr, 16) / (width == 1 ? 15.0 : 255.0);
    return colour;
}

constexpr auto ownNameKey = "hasOwnName";

Json colourToStore(LevelJob& job, const QString& name, const Json& given, const Json& colour, const Json& schema) {
    static const QRegularExpression surface("^(?!.*(emiss|glow)).*(colou?r|tint|albedo|diffuse)",
                                            QRegularExpression::CaseInsensitiveOption);
    // A glow may well be several times white, but hardly this many.
    for (const char* key : {"r", "g", "b"})
        if (const Json& part = member(colour, key);
            part.is_number() && part >= 32 && part <= 255 && name.contains(surface) && !holdsByteColour(name, schema))
            return refuseValue(job, name, given, "#rrggbb, or parts from 0 to 1 rather than to 255");
    return fromScreen(name, given, colour, schema);
}

/// The order in which a list gives a struct's members.
std::vector<std::string> orderOf(const Json& like) {
    if (like.contains("r"))
        return {"r", "g", "b", "a"};
    if (like.contains("pitch"))
        return {"pitch", "yaw", "roll"};
    return {"x", "y", "z", "w"};
}

Task<bool> isActorClass(Scene& scene, const QString& classPath) {
    if (!classPath.startsWith('/'))
        co_return false;
    // The search for subclasses may miss a Blueprint's, and a search for actors refuses any other class.
    if (classPath.endsWith("_C")) {
        const unreal::ActorFilter filter{.className = classPath};
        const auto found = co_await scene.editor.level.find(filter);
        co_return found.has_value();
    }
    const QString name = shortClassName(classPath);
    const auto actorClasses = co_await scene.editor.objects.subclasses(actorClass, name);
    co_return classPath == actorClass || actorClasses.value_or(QStringList()).contains(classPath);
}

Task<Json> referenceValue(LevelJob& job, const QString& name, const QString& given, const Json& schema) {
    if (given.isEmpty() || given == "None")
        co_return Json("None");
    const QString kind = (name + ' ' + textAt(schema, "title")).toLower();
    const QString key = kind + ' ' + given;
    if (job.references.contains(key))
        co_return unreal::referenceTo(job.references.value(key));
    const bool isMesh = kind.contains("staticmesh");
    const bool isActor = co_await isActorClass(job.scene, textAt(schema, "title"));
    Result<QString> path = given;
    if (isActor || kind.endsWith("actor") || Change::isInLevel(given)) {
        const Json where = {{"labels", QStringList(given)}};
        const Actor* actor = co_await job.matcher.one(where);
        co_return unreal::referenceTo(job.references[key] = actor != nullptr ? actor->path : QString());
    }
    if (kind.contains("material")) {
        path = co_await findMaterial(job.scene, given, job.context().earlier);
    } else if (kind.contains("class")) {
        path = co_await findClass(job.scene, given, "/Script/CoreUObject.Object");
    } else {
        const QString asset = isMesh && !engineShape(given).isEmpty() ? engineShape(given) : given;
        path = co_await findAsset(job.scene, asset, job.context().earlier);
    }
    if (!path)
        job.scene.fail(name + ": " + path.error().message);
    const QString found = path.value_or(QString());
    if (isMesh || kind.contains("texture")) {
        const auto className = co_await job.scene.editor.assets.classOf(unreal::packageOf(found));
        if (className && !unreal::isAssetOfKind(*className, isMesh ? "StaticMesh" : "Texture"))
            job.scene.fail(QString("%1 cannot take %2, which is a %3.").arg(name, given, *className));
    }
    job.references[key] = found;
    co_return unreal::referenceTo(found);
}

Task<Json> structValue(LevelJob& job, const QString& name, const Json& given, const Json& current, const Json& schema) {
    QStringList known;
    for (const auto& [key, value] : fieldsOf(current))
        known += QString::fromStdString(key);
    if (!given.is_object() || given.empty())
        co_return refuseValue(job, name, given, "an object with " + shortened(known.join(", "), 200));
    Json whole = current;
    for (const auto& field : fieldsOf(given)) {
        const QString spelt = QString::fromStdString(field.first);
        const auto key = std::ranges::find(known, folded(spelt), folded);
        if (key == known.end()) {
            job.scene.fail(QString("%1 has no member \"%2\".%3").arg(name, spelt, nearestHint(spelt, known)));
            break;
        }
        const std::string own = key->toStdString();
        Json inner = member(member(schema, "properties"), own);
        if (schema.contains(ownNameKey))
            inner = withOwnName(std::move(inner));
        Json value = co_await typedValue(job, name + '.' + *key, field.second, member(current, own), inner);
        whole[own] = std::move(value);
        const auto flag = std::ranges::find(known, QString("boverride" + folded(*key)), folded);
        if (flag != known.end() && unreal::memberLike(given, *flag).is_null())
            whole[flag->toStdString()] = true;
    }
    co_return whole;
}

} // namespace

QString engineShape(const QString& name) {
    for (const QString shape : {"Cube", "Sphere", "Cylinder", "Plane", "Cone"})
        if (name.trimmed().compare(shape, Qt::CaseInsensitive) == 0)
            return "/Engine/BasicShapes/" + shape;
    return {};
}

Json linearColourOf(const QString& text) {
    const bool isName = QColor::colorNames().contains(folded(text)) && !text.contains('#');
    Json colour = colourInHex(isName ? QColor(folded(text)).name() : text.trimmed());
    for (const char* key : {"r", "g", "b"})
        if (colour.contains(key))
            colour[key] = linearOf(colour[key].get<double>());
    return colour;
}

Json withOwnName(Json schema) {
    if (!schema.is_object())
        schema = Json::object();
    schema[ownNameKey] = true;
    return schema;
}

bool holdsByteColour(const QString& name, const Json& schema) {
    return textAt(schema, "title").section('.', -1) == "Color" || (isByteColour(name) && !schema.contains(ownNameKey));
}

Json fromScreen(const QString& name, const Json& given, Json parts, const Json& schema) {
    if (textOf(given).trimmed().startsWith('#') && !holdsByteColour(name, schema))
        for (const char* key : {"r", "g", "b"})
            if (member(parts, key).is_number())
                parts[key] = linearOf(parts[key].get<double>());
    return parts;
}

bool hasDecimalComma(const QString& text) {
    static const QRegularExpression number(R"(\A\s*-?\d+,\d+\s*\z)");
    return text.contains(number);
}

Json readLoosely(const Json& given, const Json& like) {
    const QString text = textOf(given).trimmed();
    if (Json members = membersInUnrealText(text); like.is_object() && !members.is_null())
        return members;
    if (Json colour = colourInHex(text); like.contains("r") && !colour.is_null())
        return colour;
    Json value = given;
    if (given.is_string() && !like.is_string())
        value = parseJson((like.is_boolean() ? text.toLower() : text).toUtf8()).value_or(given);
    if (value.is_string() && like.is_object() && text.contains(',') && !hasDecimalComma(text))
        value = parseJson('[' + text.toUtf8() + ']').value_or(given);
    const std::vector<std::string> order = orderOf(like);
    if (!value.is_array() || !like.is_object() || value.empty() || value.size() > order.size())
        return value;
    Json members = Json::object();
    for (size_t index = 0; index < value.size(); ++index)
        members[order[index]] = value[index];
    return members;
}

QString choiceNamed(const QStringList& choices, const QString& text) {
    const QString wanted = folded(text.section("::", -1));
    auto choice = std::ranges::find(choices, wanted, folded);
    if (choice == choices.end() && !wanted.isEmpty())
        choice = std::ranges::find(choices, wanted, [](const QString& one) { return folded(one.section('_', 1)); });
    return choice == choices.end() ? QString() : *choice;
}

Json refuseValue(LevelJob& job, const QString& name, const Json& given, const QString& expected) {
    const QString hint = hasDecimalComma(textOf(given)) ? " Write a fraction with a point, as in 1.5." : "";
    job.scene.fail(QString("%1 takes %2, not %3.%4").arg(name, expected, shortened(toText(given), 100), hint));
    return {};
}

Task<Json> typedValue(LevelJob& job, const QString& name, const Json& given, const Json& current, const Json& schema) {
    if (!current.is_array() && holdsReference(name, current, schema)) {
        const Json value = textOf(given).startsWith('{') || given == "null" ? readLoosely(given, Json()) : given;
        if (!value.is_string() && !value.is_null() && !value.contains("refPath"))
            co_return refuseValue(job, name, given, "an asset's name or path");
        Json found = co_await referenceValue(job, name, unreal::pathIn(value), schema);
        co_return found;
    }
    const Json value = readLoosely(given, current);
    if (current.is_number()) {
        if (!value.is_number() || changes::overflows(value))
            co_return refuseValue(job, name, given, "a finite number");
        if (holdsByteColour(name.section('.', 0, -2), schema) && (value < 0 || value > 1))
            co_return refuseValue(job, name, given, "a number from 0 to 1");
        co_return Json(value);
    }
    if (current.is_boolean())
        co_return value.is_boolean() ? value : refuseValue(job, name, given, "true or false");
    if (current.is_object()) {
        const Json members = current.contains("r") ? colourToStore(job, name, given, value, schema) : value;
        Json whole = co_await structValue(job, name, members, current, schema);
        co_return whole;
    }
    if (current.is_array()) {
        Json list = Json::array();
        const Json like = current.empty() ? Json() : current[0];
        const Json elements = value.is_array() ? value : Json(Json::array_t(1, value));
        for (const Json& element : elements) {
            Json one = co_await typedValue(job, name, element, like, member(schema, "items"));
            list.push_back(std::move(one));
        }
        co_return list;
    }
    if (current.is_null() && member(schema, "type") != "string")
        co_return Json(value);
    if (given.is_structured() || given.is_null())
        co_return refuseValue(job, name, given, "a text");
    const QString text = given.is_string() ? textOf(given) : toText(given);
    const QStringList choices = textsOf(member(schema, "enum"));
    const QString choice = choiceNamed(choices, text);
    if (!choices.isEmpty() && choice.isEmpty())
        co_return refuseValue(job, name, given, "one of " + shortened(choices.join(", "), 400));
    co_return Json(choices.isEmpty() ? text : choice);
}

} // namespace callsheet::level
