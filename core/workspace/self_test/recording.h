#pragma once

#include "core/base/json.h"

#include <QObject>

namespace callsheet::self_test {

/// Keeps every exchange with a server whole, for as long as it lives.
class Recording : public QObject {
public:
    Recording();
    ~Recording() override;
    Q_DISABLE_COPY_MOVE(Recording)

    /// A line of JSON for `heading`, and one for each exchange. `projectFile` may be empty.
    [[nodiscard]] QByteArray masked(const Json& heading, const QString& projectFile) const;

private:
    std::vector<Json> m_exchanges;
};

/// Hides who the user is: their name, their machine's name, the editor's options, and every folder outside the project.
class PrivacyMask {
public:
    explicit PrivacyMask(const QString& projectFile);

    /// Also reaches into JSON and event streams that are held as text, at any depth.
    [[nodiscard]] Json of(Json value) const;

private:
    [[nodiscard]] QString ofText(const QString& text) const;
    [[nodiscard]] QString ofWords(QString text) const;

    /// With forward slashes.
    QString m_projectFolder;
    QStringList m_names;
};

} // namespace callsheet::self_test
