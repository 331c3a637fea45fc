#include "app/demo/editor/viewport.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/shapes.h"

#include <QPainter>
#include <QtMath>

namespace callsheet::demo {
namespace {

constexpr double nearPlane = 20;

/// A linear colour, as the screen shows it.
QColor colourFrom(const Json& colour, double brightness) {
    const auto channel = [&](const char* key) {
        return static_cast<float>(std::sqrt(std::clamp(numberAt(colour, key) * brightness, 0.0, 1.0)));
    };
    return QColor::fromRgbF(channel("r"), channel("g"), channel("b"));
}

QColor colourFromSrgb(const Json& colour) {
    const auto channel = [&](const char* key) {
        return static_cast<float>(std::clamp(numberAt(colour, key), 0.0, 1.0));
    };
    return QColor::fromRgbF(channel("r"), channel("g"), channel("b"));
}

class Drawing {
public:
    Drawing(const World& world, const Transform& camera, QSize size)
        : m_world(world), m_camera{camera.location, camera.rotation}, m_size(size) {}

    void add(const Actor& actor) {
        for (const Component& component : actor.components) {
            if (component.property("bVisible") != true)
                continue;
            if (const Asset* mesh = meshOf(m_world, component))
                addMesh(actor, component, *mesh);
            else if (classes::isA(component.className, "LocalLightComponent"))
                addLight(component, m_camera.toLocal(actor.worldTransformOf(component).location));
        }
    }

    QImage finish() {
        QImage image(m_size, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        QLinearGradient sky(0, 0, 0, image.height());
        sky.setColorAt(0, QColor(16, 22, 44));
        sky.setColorAt(1, QColor(70, 66, 92));
        painter.fillRect(image.rect(), sky);
        for (const auto& [depth, paint] : m_farthestFirst)
            paint(painter);
        return image;
    }

private:
    [[nodiscard]] QPointF onScreen(const Vector& seen) const {
        const double scale = m_size.width() / (2 * std::tan(qDegreesToRadians(fieldOfView / 2)) * seen.x);
        return {(m_size.width() / 2.0) + (seen.y * scale), (m_size.height() / 2.0) - (seen.z * scale)};
    }

    [[nodiscard]] Json surfaceOf(const Component& component, const Asset& mesh) const {
        const auto& overrides = listOf(component.property("overrideMaterials"));
        const QString own = overrides.empty() ? QString() : textAt(overrides[0], "refPath").section('.', 0, 0);
        return m_world.parameterOf(own.isEmpty() ? mesh.slots.front().second : own, "BaseColor");
    }

    /// Leaves out what lies behind the camera.
    [[nodiscard]] QPolygonF outlineOf(const std::array<Vector, 4>& corners) const {
        QPolygonF outline;
        for (size_t index = 0; index < corners.size(); ++index) {
            const Vector& from = corners.at(index);
            const Vector& to = corners.at((index + 1) % corners.size());
            if (from.x >= nearPlane)
                outline += onScreen(from);
            if ((from.x >= nearPlane) != (to.x >= nearPlane))
                outline += onScreen(from + (to - from) * ((nearPlane - from.x) / (to.x - from.x)));
        }
        return outline;
    }

    void addMesh(const Actor& actor, const Component& component, const Asset& mesh) {
        // Each bit of a corner's number picks the low or the high end of an axis.
        constexpr std::array<std::array<int, 4>, 6> faces{
            {{0, 2, 6, 4}, {1, 5, 7, 3}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 6, 7, 5}}};
        constexpr std::array shades{0.5, 0.5, 0.3, 0.3, 0.2, 0.7};
        const Transform place = actor.worldTransformOf(component);
        const auto& [low, high] = mesh.bounds;
        const Vector eye = place.toLocal(m_camera.location);
        const std::array facesCamera{eye.x<low.x, eye.x> high.x, eye.y<low.y, eye.y> high.y,
                                     eye.z<low.z, eye.z> high.z};
        const Box placed = mesh.bounds.transformedBy(place);
        const bool isFloor = placed.max.z <= 1;
        const double depth = isFloor ? HUGE_VAL : m_camera.toLocal((placed.min + placed.max) * 0.5).x;
        const QPen pen = m_world.selection.contains(actor.name) ? QPen(QColor(255, 170, 0), 2) : QPen(Qt::black, 0.5);
        for (size_t face = 0; face < faces.size(); ++face) {
            std::array<Vector, 4> corners;
            std::ranges::transform(faces.at(face), corners.begin(), [&](int bits) {
                const Vector corner{(bits & 1) != 0 ? mesh.bounds.max.x : mesh.bounds.min.x,
                                    (bits & 2) != 0 ? mesh.bounds.max.y : mesh.bounds.min.y,
                                    (bits & 4) != 0 ? mesh.bounds.max.z : mesh.bounds.min.z};
                return m_camera.toLocal(place.toWorld(corner));
            });
            if (!facesCamera.at(face))
                continue;
            const QColor colour = colourFrom(surfaceOf(component, mesh), shades.at(face));
            m_farthestFirst.emplace(depth, [pen, colour, outline = outlineOf(corners)](QPainter& painter) {
                painter.setPen(pen);
                painter.setBrush(colour);
                painter.drawPolygon(outline);
            });
        }
    }

    void addLight(const Component& light, const Vector& seen) {
        if (seen.x < nearPlane)
            return;
        const double reach = 25 * std::sqrt(std::clamp(light.property("intensity").get<double>(), 0.0, 400.0));
        const double radius = std::min(reach * m_size.width() / seen.x, 600.0);
        QColor colour = colourFromSrgb(light.property("lightColor"));
        QRadialGradient glow(onScreen(seen), radius);
        glow.setColorAt(0, Qt::white);
        colour.setAlphaF(0.6F);
        glow.setColorAt(0.1, colour);
        colour.setAlphaF(0);
        glow.setColorAt(1, colour);
        m_farthestFirst.emplace(seen.x - reach, [glow, radius](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(glow);
            painter.drawEllipse(glow.center(), radius, radius);
        });
    }

    const World& m_world;
    Transform m_camera;
    QSize m_size;
    std::multimap<double, std::function<void(QPainter&)>, std::greater<>> m_farthestFirst;
};

QImage drawActors(World& world, Actors& actors, const Transform& camera, QSize size) {
    constexpr double drawDistance = 4000;
    Drawing drawing(world, camera, size);
    for (const Actor* actor : actors.all())
        if (actor->loaded && (actor->transform.location - camera.location).length() < drawDistance)
            drawing.add(*actor);
    return drawing.finish();
}

} // namespace

QImage drawLevel(World& world, const Transform& camera, QSize size) {
    return drawActors(world, world.actors, camera, size);
}

QImage drawGame(World& world, const Transform& camera, QSize size) {
    return drawActors(world, world.playing ? *world.playing : world.actors, camera, size);
}

} // namespace callsheet::demo
