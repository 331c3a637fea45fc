#include "core/unreal/editor/value_comparison.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"

#include <QQuaternion>

namespace callsheet::unreal {
namespace {

std::optional<QQuaternion> rotationIn(const Json& value) {
    QQuaternion rotation;
    for (const auto& [angle, axis] : {std::pair("yaw", QVector3D(0, 0, 1)), std::pair("pitch", QVector3D(0, -1, 0)),
                                      std::pair("roll", QVector3D(-1, 0, 0))}) {
        const Json& degrees = memberLike(value, angle);
        if (!degrees.is_number())
            return std::nullopt;
        rotation *= QQuaternion::fromAxisAndAngle(axis, static_cast<float>(std::remainder(degrees.get<double>(), 360)));
    }
    return rotation;
}

/// One rotation can be written with different angles, such as a pitch past 90 or its mirror image.
bool sameRotation(const Json& asked, const Json& read) {
    const auto one = rotationIn(asked);
    const auto other = rotationIn(read);
    return one && other && (one->conjugated() * *other).vector().length() < 1e-3;
}

bool sameNumber(double asked, double read, const QString& path) {
    const QString name = path.section('.', -1).toLower();
    if (name == "pitch" || name == "yaw" || name == "roll")
        return std::abs(std::remainder(asked - read, 360)) < 0.01;
    // Places are doubles, so they are as exact far from the origin as near it.
    if (path.contains("location", Qt::CaseInsensitive))
        return std::abs(asked - read) < 1e-3;
    const bool isChannel = name == "r" || name == "g" || name == "b" || name == "a";
    return std::abs(asked - read) <= std::max(isChannel ? 1.0 / 255 : 1e-4, std::abs(asked) * 1e-6);
}

bool sameValue(const Json& asked, const Json& read, const QString& path) {
    if (asked.is_number() && read.is_number())
        return sameNumber(asked.get<double>(), read.get<double>(), path);
    const auto namesSomething = [](const Json& value) {
        return value.is_null() || value.is_string() || value.contains("refPath");
    };
    // An enum reads back without its type's name.
    if (namesSomething(asked) && namesSomething(read))
        return pathIn(asked).section("::", -1).compare(pathIn(read).section("::", -1), Qt::CaseInsensitive) == 0;
    return asked == read || sameRotation(asked, read);
}

} // namespace

const Json& memberLike(const Json& object, const QString& name) {
    for (const auto& [key, value] : fieldsOf(object))
        if (name.compare(QString::fromStdString(key), Qt::CaseInsensitive) == 0)
            return value;
    return member(object, name.toStdString());
}

QStringList differences(const Json& asked, const Json& read, const QString& path) {
    if (sameValue(asked, read, path))
        return {};
    QStringList lines;
    if (asked.is_object() && read.is_object() && !asked.contains("refPath")) {
        for (const auto& [key, value] : fieldsOf(asked)) {
            const QString name = QString::fromStdString(key);
            lines += differences(value, memberLike(read, name), path.isEmpty() ? name : path + '.' + name);
        }
    } else if (asked.is_array() && read.is_array() && asked.size() == read.size()) {
        for (size_t index = 0; index < asked.size(); ++index)
            lines += differences(asked[index], read[index], QString("%1[%2]").arg(path, QString::number(index)));
    } else {
        lines += QString("%1 is %2, not %3").arg(path, shortened(toText(read), 120), shortened(toText(asked), 120));
    }
    return lines;
}

bool removesBlendSamples(const Json& current, const Json& wanted) {
    const Json& samples = memberLike(wanted, "sampleData");
    return samples.is_array() && samples.size() < memberLike(current, "sampleData").size();
}

} // namespace callsheet::unreal
