#include "core/conversation/words/colours.h"

#include <QStringList>
#include <array>

namespace callsheet {
namespace {

constexpr std::array channelKeys{"r", "g", "b"};
/// A widget's colour lies inside a struct, beside the rule for its use.
constexpr auto slateColourKey = "specifiedColor";
constexpr double mostInByte = 255;

/// How the parts of a stored colour relate to those of a screen.
struct ColourScale {
    bool isLinear = true;
    /// The stored number that is drawn at full strength.
    double white = 1;
};

std::optional<ColourScale> scaleOfColour(const QString& field, const Json& value) {
    double brightest = 1;
    for (const char* key : channelKeys) {
        if (!member(value, key).is_number())
            return std::nullopt;
        brightest = std::max(brightest, value[key].get<double>());
    }
    // Python and the Details panel write a byte colour's parts from 0 to 255.
    if (member(value, "a") == mostInByte || (isByteColour(field) && brightest > 1))
        return ColourScale{.isLinear = false, .white = mostInByte};
    return ColourScale{.isLinear = !isByteColour(field), .white = brightest};
}

double srgbOf(double part) {
    return part <= 0.0031308 ? part * 12.92 : 1.055 * std::pow(part, 1 / 2.4) - 0.055;
}

} // namespace

bool isByteColour(const QString& field) {
    static const QStringList names{"lightColor",      "volumetricFogAlbedo",  "groundAlbedo", "bloomTint",
                                   "textRenderColor", "modulatedShadowColor", "shapeColor",   "arrowColor"};
    return names.contains(field.section('.', -1), Qt::CaseInsensitive);
}

double linearOf(double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
}

std::optional<QColor> colourOf(const QString& field, const Json& value) {
    if (value.contains(slateColourKey))
        return colourOf({}, value[slateColourKey]);
    const auto scale = scaleOfColour(field, value);
    if (!scale)
        return std::nullopt;
    const auto byteAt = [&](const char* key) {
        const double part = std::clamp(value[key].get<double>() / scale->white, 0.0, 1.0);
        return qRound(mostInByte * (scale->isLinear ? srgbOf(part) : part));
    };
    return QColor(byteAt("r"), byteAt("g"), byteAt("b"));
}

QString colourNameOf(const QString& field, const Json& value) {
    const auto colour = colourOf(field, value);
    return colour ? colour->name() : QString();
}

Json withColour(const QString& field, const Json& like, const QColor& colour) {
    Json value = like.is_object() ? like : Json::object();
    if (like.contains(slateColourKey)) {
        value[slateColourKey] = withColour({}, like[slateColourKey], colour);
        return value;
    }
    // A screen's 256 steps would otherwise round a colour that nobody changed.
    if (colourNameOf(field, like) == colour.name())
        return value;
    const ColourScale scale = scaleOfColour(field, like).value_or(ColourScale{.isLinear = !isByteColour(field)});
    const std::array bytes{colour.red(), colour.green(), colour.blue()};
    for (size_t index = 0; index < bytes.size(); ++index) {
        const double part = bytes.at(index) / mostInByte;
        if (scale.isLinear)
            value[channelKeys.at(index)] = linearOf(part) * scale.white;
        else
            value[channelKeys.at(index)] = scale.white == mostInByte ? Json(bytes.at(index)) : Json(part);
    }
    return value;
}

} // namespace callsheet
