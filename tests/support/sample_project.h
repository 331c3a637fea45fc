#pragma once

#include <QTemporaryDir>

namespace callsheet::test {

/// An Unreal project in a temporary folder: at first only a `.uproject`, as the editor writes one.
class SampleProject {
public:
    SampleProject();

    static constexpr auto stubPath = "Intermediate/PythonStub/unreal.py";
    static QByteArray stub();

    [[nodiscard]] QString path(const QString& inside = "Game.uproject") const { return m_folder.filePath(inside); }
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    /// Makes the folders on the way, and gives the file's full path.
    QString write(const QString& inside, const QByteArray& content) const;
    [[nodiscard]] QByteArray read(const QString& inside = "Game.uproject") const;

private:
    QTemporaryDir m_folder;
};

} // namespace callsheet::test
