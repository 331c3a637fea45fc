#include "app/demo/world.h"

#include <QPainter>

namespace callsheet::demo {
namespace {

Json vectorOf(double x, double y, double z) {
    return {{"x", x}, {"y", y}, {"z", z}};
}

double numberIn(const Json& object, const char* group, const char* key, double otherwise = 0) {
    const Json& number = member(member(object, group), key);
    return number.is_number() ? std::clamp(number.get<double>(), -1e5, 1e5) : otherwise;
}

void paintLight(QPainter& painter, const Actor& light, QPointF place) {
    const auto channel = [&](const char* key) {
        return static_cast<float>(std::clamp(numberIn(light.properties, "lightColor", key, 1), 0.0, 1.0));
    };
    const double radius = std::clamp(
        std::sqrt(std::abs(static_cast<double>(integerOf(member(light.properties, "intensity"))))) * 3, 10.0, 600.0);
    QRadialGradient glow(place, radius);
    glow.setColorAt(0, Qt::white);
    glow.setColorAt(0.08, QColor::fromRgbF(channel("r"), channel("g"), channel("b"), 0.7F));
    glow.setColorAt(1, QColor::fromRgbF(channel("r"), channel("g"), channel("b"), 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(place, radius, radius);
}

} // namespace

void applyTransform(Json& transform, const Json& change) {
    for (const char* part : {"location", "rotation", "scale"})
        if (member(change, part).is_object())
            transform[part] = change[part];
}

World::World() {
    const auto place = [&](const char* className, const char* label, const Json& location, const Json& scale) {
        std::ignore = spawn(className, label, {{"location", location}, {"scale", scale}});
    };
    place("StaticMeshActor", "Floor", vectorOf(0, 0, -20), vectorOf(12, 12, 0.2));
    place("StaticMeshActor", "Wall", vectorOf(20, 0, 0), vectorOf(0.3, 8, 3.6));
    place("StaticMeshActor", "Door", vectorOf(0, 0, 0), vectorOf(0.1, 1.2, 2.2));
    place("StaticMeshActor", "Crate", vectorOf(-80, 260, 0), vectorOf(1, 1, 1));
    place("PointLight", "Lantern", vectorOf(-40, -280, 220), vectorOf(1, 1, 1));
    place("PlayerStart", "PlayerStart", vectorOf(-400, 0, 90), vectorOf(1, 1, 1));
    selection += actors[2].path;
    assets = {{level, {"World"}},
              {"/Game/Demo/SM_Crate", {"StaticMesh"}},
              {"/Game/Demo/SM_Door", {"StaticMesh"}},
              {"/Game/Demo/M_Stone", {"Material"}}};
    log += QString("LogInit: Engine Version: ") + engineVersion;
}

Result<Actor*> World::spawn(const QString& className, const QString& label, const Json& transform) {
    static const QStringList lights{"PointLight", "SpotLight", "RectLight", "DirectionalLight"};
    static const QStringList others{"Actor", "StaticMeshActor", "PlayerStart", "CameraActor", "TriggerBox"};
    Actor actor{.className = className,
                .label = label,
                .transform = {{"location", vectorOf(0, 0, 0)},
                              {"rotation", {{"pitch", 0}, {"yaw", 0}, {"roll", 0}}},
                              {"scale", vectorOf(1, 1, 1)}},
                .component = "Root",
                .properties = {{"bVisible", true}}};
    if (lights.contains(className)) {
        actor.component = "LightComponent0";
        actor.properties.update({{"intensity", 5000},
                                 {"attenuationRadius", 1000},
                                 {"lightColor", {{"r", 1}, {"g", 0.9}, {"b", 0.7}, {"a", 1}}}});
    } else if (!others.contains(className) && !className.endsWith("_C")) {
        return fail(
            QString("Parameter error: %1 is not valid Class for property 'actor_type'. The simulated editor has %2.")
                .arg(className, (lights + others).join(", ")));
    }
    actor.path =
        QString("%1.L_Courtyard:PersistentLevel.%2_%3").arg(level, className, QString::number(m_spawned[className]++));
    applyTransform(actor.transform, transform);
    return &actors.emplace_back(std::move(actor));
}

Result<Actor*> World::actorAt(const Json& reference, const char* argument) {
    const QString path = textAt(reference, "refPath");
    for (Actor& actor : actors)
        if (path == actor.path || path == actor.componentPath())
            return &actor;
    return fail(QString("Parameter error: %1 is not valid Object for property '%2'.").arg(path, argument));
}

QImage World::capture() const {
    QImage image(960, 540, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient sky(0, 0, 0, image.height());
    sky.setColorAt(0, QColor(16, 22, 44));
    sky.setColorAt(1, QColor(70, 66, 92));
    painter.fillRect(image.rect(), sky);
    const auto placeOf = [](const Actor& actor) {
        return QPointF(480 + numberIn(actor.transform, "location", "y"),
                       470 - numberIn(actor.transform, "location", "z"));
    };
    for (int shade = 0; const Actor& actor : actors) {
        if (actor.className != "StaticMeshActor")
            continue;
        const QSizeF size(100 * numberIn(actor.transform, "scale", "y"), 100 * numberIn(actor.transform, "scale", "z"));
        painter.setPen(selection.contains(actor.path) ? QPen(QColor(255, 170, 0), 3) : QPen(Qt::black, 1));
        painter.setBrush(QColor::fromHsv(25, 30 + (shade++ % 4 * 45), 95));
        painter.drawRect(QRectF(placeOf(actor) - QPointF(size.width() / 2, size.height()), size));
    }
    for (const Actor& actor : actors)
        if (actor.properties.contains("intensity"))
            paintLight(painter, actor, placeOf(actor));
    return image;
}

} // namespace callsheet::demo
