#include "app/demo/editor/materials/thumbnail.h"

#include "app/demo/editor/materials/evaluation.h"

#include <QPainter>

namespace callsheet::demo {
namespace {

/// The colour of the ball at a point of the picture, whose sides run from 0 to 1.
QColor colourOfBall(const World& world, const QString& package, double u, double v) {
    const double x = (2 * u) - 1;
    const double y = (2 * v) - 1;
    const Vector normal{x, y, std::sqrt(std::max(0.0, 1 - (x * x) - (y * y)))};
    const ShaderInputs point{.time = 0.25, .uv = {u, v}, .worldPosition = normal * 50, .normal = normal};
    const auto colourAt = [&](const char* output) {
        ShaderValue value = evaluateOutput(world, package, output, point);
        value.resize(3, value.size() == 1 ? value[0] : 0);
        return value;
    };
    const double light = 0.25 + std::max(0.0, shader::dot(shader::of(normal), {-0.4, -0.5, 0.6}));
    const ShaderValue shown =
        shader::combined(colourAt("MP_BaseColor"), colourAt("MP_EmissiveColor"), [light](double base, double glow) {
            const double linear = (base * light) + glow;
            return linear > 0 ? std::sqrt(std::min(linear, 1.0)) : 0;
        });
    return QColor::fromRgbF(static_cast<float>(shown[0]), static_cast<float>(shown[1]), static_cast<float>(shown[2]));
}

} // namespace

QImage drawMaterial(const World& world, const QString& package) {
    // The graph is slow to work out, so a few samples are stretched.
    constexpr int samples = 16;
    constexpr int side = 256;
    QImage surface(samples, samples, QImage::Format_RGB32);
    try {
        for (int row = 0; row < samples; ++row)
            for (int column = 0; column < samples; ++column)
                surface.setPixelColor(column, row,
                                      colourOfBall(world, package, (column + 0.5) / samples, (row + 0.5) / samples));
    } catch (const ToolFailure&) {
        surface.fill(Qt::gray);
    }
    QImage picture(side, side, QImage::Format_RGB32);
    picture.fill(QColor(30, 30, 34));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(surface.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.drawEllipse(picture.rect().adjusted(8, 8, -8, -8));
    return picture;
}

} // namespace callsheet::demo
