#include "core/widgets/anchor.h"

#include "core/base/text.h"
#include "core/changes/values.h"

#include <QRegularExpression>

namespace callsheet::widgets {
namespace {

double numberAt(const Json& layout, const QString& field) {
    const Json* part = changes::partAt(layout, field.split('.'));
    return part != nullptr && part->is_number() ? part->get<double>() : 0;
}

} // namespace

std::optional<Anchor> Anchor::named(const QString& name) {
    static const QRegularExpression whole(R"(\A(fill|full|stretch)(screen)?\z)");
    static const QRegularExpression middle("cent(er|re)|middle");
    static const QRegularExpression sides(R"(\A(?|(top|bottom)?(left|right)?|(?=.*(top|bottom)\z)(left|right)\1)\z)");
    const QString word = folded(name);
    if (word.contains(whole))
        return Anchor{.fills = true};
    const auto match = sides.match(QString(word).remove(middle));
    if (word.isEmpty() || !match.hasMatch())
        return std::nullopt;
    const auto along = [&](int group, const char* start) {
        const QString side = match.captured(group);
        return side.isEmpty() ? 0.5 : static_cast<double>(side != start);
    };
    return Anchor{along(2, "left"), along(1, "top")};
}

std::optional<Anchor> Anchor::of(const Json& layout) {
    const Anchor least{numberAt(layout, "anchors.minimum.x"), numberAt(layout, "anchors.minimum.y")};
    const Anchor most{numberAt(layout, "anchors.maximum.x"), numberAt(layout, "anchors.maximum.y")};
    if (least == Anchor{0, 0} && most == Anchor{1, 1})
        return Anchor{.fills = true};
    const auto isPlace = [](double part) { return part == 0 || part == 0.5 || part == 1; };
    return least == most && isPlace(least.x) && isPlace(least.y) ? std::optional(least) : std::nullopt;
}

QString Anchor::name() const {
    QStringList words;
    if (y != 0.5)
        words += y == 0 ? "top" : "bottom";
    if (x != 0.5)
        words += x == 0 ? "left" : "right";
    if (fills || words.isEmpty())
        return fills ? "fill" : "center";
    return words.join('-');
}

Json Anchor::appliedTo(Json layout, double margin) const {
    const Json least = {{"x", x}, {"y", y}};
    layout["anchors"] = {{"minimum", least}, {"maximum", fills ? Json{{"x", 1}, {"y", 1}} : least}};
    layout["alignment"] = least;
    Json& offsets = layout["offsets"];
    // Adding 0 turns a negative zero into a plain one.
    offsets["left"] = margin * (1 - 2 * x) + 0.0;
    offsets["top"] = margin * (1 - 2 * y) + 0.0;
    if (fills)
        offsets["right"] = offsets["bottom"] = margin;
    return layout;
}

double Anchor::marginIn(const Json& layout) const {
    const double across = numberAt(layout, "offsets.left") * (1 - 2 * x);
    const double down = numberAt(layout, "offsets.top") * (1 - 2 * y);
    return x == 0.5 || y == 0.5 ? across + down : std::min(across, down);
}

} // namespace callsheet::widgets
