#include "core/tools/result_parts.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

constexpr auto resultPattern = R"(\$(?<call>\d{1,6})(?<steps>(?:\.[A-Za-z_]\w*|\[\d{1,6}\])*))";

bool startsAsResult(const Json& value) {
    return value.is_string() && value.get_ref<const std::string&>().starts_with('$');
}

QRegularExpressionMatch matchResult(const Json& value) {
    static const QRegularExpression whole(QString(R"(\A(?<all>%1)\z)").arg(resultPattern));
    return whole.match(startsAsResult(value) ? textOf(value) : QString());
}

/// `$5` alone may be a price, and `$2[0]` is one of a call's actors.
bool goesIntoResult(const QRegularExpressionMatch& match) {
    return match.captured("steps").contains('.') || match.captured("steps").count('[') > 1;
}

/// Lets `replacement` give new JSON for each `$N` that is a value in JSON text. The rest of the text stays as it is,
/// since the editor applies keys in their order.
void replaceInJsonText(Json& text,
                       const std::function<std::optional<Json>(const QRegularExpressionMatch&)>& replacement) {
    static const QRegularExpression start(R"(\A\s*[\[{])");
    static const QRegularExpression quoted(
        QString(R"re((?<path>"refPath"\s*:\s*)?(?<!\\)(?<value>"(?<all>%1)")(?!\s*:))re").arg(resultPattern));
    const QString written = textOf(text);
    if (!written.contains("\"$") || !written.contains(start) || !parseJson(written.toUtf8()))
        return;
    QString replaced;
    qsizetype end = 0;
    for (const auto& match : quoted.globalMatch(written))
        if (const auto value = replacement(match)) {
            replaced += written.mid(end, match.capturedStart("value") - end) + toText(*value);
            end = match.capturedEnd();
        }
    text = replaced + written.mid(end);
}

/// Many results hold JSON in a string.
Json openedResult(const Json& value) {
    const Json parsed = value.is_string() ? parseJson(textOf(value).toUtf8()).value_or(Json()) : Json();
    return parsed.is_structured() ? parsed : value;
}

std::optional<Json> stepIntoResult(const Json& value, const QString& step) {
    if (step.startsWith('[')) {
        const size_t index = step.mid(1).chopped(1).toUInt();
        if (!value.is_array())
            return index == 0 && value.is_object() ? std::optional(value) : std::nullopt;
        return index < value.size() ? std::optional(value[index]) : std::nullopt;
    }
    if (value.is_array())
        return value.size() == 1 ? stepIntoResult(openedResult(value[0]), step) : std::nullopt;
    if (const std::string key = step.mid(1).toStdString(); value.contains(key))
        return std::optional(value[key]);
    for (const auto& [key, inner] : fieldsOf(value))
        if (folded(QString::fromStdString(key)) == folded(step))
            return std::optional(inner);
    return std::nullopt;
}

Result<Json> partOfResult(const QRegularExpressionMatch& match, std::span<const CallResult> earlier) {
    static const QRegularExpression oneStep(R"(\.\w+|\[\d+\])");
    const QString written = match.captured("all");
    const size_t number = match.captured("call").toUInt();
    if (number < 1 || number > earlier.size())
        return fail(QString("%1 stands for an earlier call of the same answer, counted from 1, and this one has %2 "
                            "before it. For what an earlier answer returned, give the value itself.")
                        .arg(written, QString::number(earlier.size())));
    if (earlier[number - 1].finished.outcome != Outcome::Succeeded)
        return fail(QString("%1 has no value, because that call did not succeed.").arg(written));
    Json value = earlier[number - 1].value;
    QString reached = '$' + match.captured("call");
    for (const auto& step : oneStep.globalMatch(match.captured("steps"))) {
        value = openedResult(value);
        const std::optional<Json> inner = stepIntoResult(value, step.captured());
        if (!inner) {
            const QString parts = listResultParts(reached, value);
            return fail(parts.isEmpty() ? QString("There is no %1: %2 is %3, which has no parts.")
                                              .arg(written, reached, shortened(toText(value), 200))
                                        : QString("There is no %1. The parts there are: %2.").arg(written, parts));
        }
        value = *inner;
        reached += step.captured();
    }
    // The editor reads a null as "none", which would clear or widen what the call is about.
    if (value.is_null())
        return fail(QString("%1 has no value: that call returned null there.").arg(written));
    return value;
}

/// A reference as its path, and anything else as it is.
Json pathOrValue(const Json& value) {
    return value.contains("refPath") ? value["refPath"] : value.contains("actorPath") ? value["actorPath"] : value;
}

class PartFiller {
public:
    explicit PartFiller(std::span<const CallResult> earlier) : m_earlier(earlier) {}

    /// `name` is the key under which the value, or its list, stands.
    void fill(const Json& schema, Json& value, const std::string& name) {
        const bool isReference = member(schema, "properties").contains("refPath");
        const bool wantsPath = isReference || name == "refPath";
        const auto match = matchResult(isReference && value.contains("refPath") ? value["refPath"] : value);
        const QString type = textAt(schema, "type");
        const bool takesNoName = !wantsPath && !type.isEmpty() && type != "string";
        if (match.hasMatch() && (goesIntoResult(match) || takesNoName)) {
            const Json part = take(match);
            // A part that is to be wrapped in a reference is wrapped by the usual repairs.
            value = name == "refPath" || type == "string" ? asText(part) : part;
            if (takesNoName && type != "array" && value.is_array() && value.size() == 1)
                value = Json(value[0]);
        } else if (value.is_object()) {
            for (auto& [key, inner] : value.get_ref<Json::object_t&>())
                fill(member(member(schema, "properties"), key), inner, key);
        } else if (value.is_array()) {
            fillList(member(schema, "items"), value, name);
        } else {
            replaceInJsonText(value, [this](const QRegularExpressionMatch& inner) -> std::optional<Json> {
                if (!goesIntoResult(inner))
                    return std::nullopt;
                const Json part = take(inner);
                return std::optional(inner.hasCaptured("path") ? pathOrValue(part) : part);
            });
        }
    }

    QStringList lines;
    std::optional<Error> firstError;

private:
    static Json asText(const Json& part) {
        Json text = pathOrValue(part);
        if (part.is_array() && std::ranges::all_of(part, [](const Json& one) { return pathOrValue(one).is_string(); }))
            std::ranges::transform(part, text.begin(), pathOrValue);
        return text;
    }

    /// A part that is a list gives its elements.
    void fillList(const Json& schema, Json& list, const std::string& name) {
        Json filled = Json::array();
        for (Json& item : list) {
            const bool wasList = item.is_array();
            fill(schema, item, name);
            if (item.is_array() && !wasList && member(schema, "type") != "array")
                filled.insert(filled.end(), item.begin(), item.end());
            else
                filled.push_back(std::move(item));
        }
        list = std::move(filled);
    }

    Json take(const QRegularExpressionMatch& match) {
        const Result<Json> part = partOfResult(match, m_earlier);
        if (!part && !firstError)
            firstError = part.error();
        lines += match.captured("all") + " read as " + shortened(toText(part.value_or(Json())), 300);
        return part.value_or(Json());
    }

    std::span<const CallResult> m_earlier;
};

void renumberUnder(const std::string& key, Json& value, const Renumbering& renumber) {
    const auto renumbered = [&](const QRegularExpressionMatch& match) {
        const QString steps = match.captured("steps");
        const bool mayBePrice = key == "value" && steps.isEmpty() && !match.hasCaptured("path");
        const int written = match.captured("call").toInt();
        const int number = renumber(written, mayBePrice);
        return Json(number == written ? match.captured("all") : '$' + QString::number(number) + steps);
    };
    if (const auto match = matchResult(value); match.hasMatch())
        value = renumbered(match);
    else if (value.is_structured())
        for (const auto& inner : value.items())
            renumberUnder(inner.key(), inner.value(), renumber);
    else
        replaceInJsonText(value, [&](const QRegularExpressionMatch& inner) {
            const bool counts = goesIntoResult(inner) || inner.hasCaptured("path");
            return counts ? std::optional(renumbered(inner)) : std::nullopt;
        });
}

} // namespace

std::optional<Json> withoutResultParts(const Json& plainSchema, Json arguments) {
    if (!toBytes(arguments).contains("\"$"))
        return std::nullopt;
    PartFiller filler({});
    filler.fill(plainSchema, arguments, {});
    return filler.lines.isEmpty() ? std::nullopt : std::optional(std::move(arguments));
}

bool namesResultPart(const Json& value) {
    return startsAsResult(value) && goesIntoResult(matchResult(value));
}

Result<Json> resultNamed(const QString& text, std::span<const CallResult> earlier) {
    return partOfResult(matchResult(text), earlier);
}

Result<QStringList> fillResultParts(const Json& plainSchema, Json& arguments, std::span<const CallResult> earlier) {
    PartFiller filler(earlier);
    Json filled = arguments;
    filler.fill(plainSchema, filled, {});
    if (filler.firstError)
        return fail(*filler.firstError);
    arguments = std::move(filled);
    return filler.lines.mid(0, 30);
}

QString listResultParts(const QString& written, const Json& value) {
    constexpr qsizetype mostParts = 30;
    if (value.is_array() && value.size() > 1)
        return QString("%1[0] to %1[%2]").arg(written, QString::number(value.size() - 1));
    if (value.is_array() && !value.empty()) {
        const QString inner = listResultParts(written + "[0]", value[0]);
        return inner.isEmpty() ? written + "[0]" : inner;
    }
    QStringList parts;
    for (const auto& [key, inner] : fieldsOf(value))
        parts += written + '.' + shortened(QString::fromStdString(key), 60);
    return parts.mid(0, mostParts).join(", ") + (parts.size() > mostParts ? " and more" : "");
}

void renumberResults(Json& arguments, const Renumbering& renumber) {
    renumberUnder({}, arguments, renumber);
}

} // namespace callsheet
