#pragma once

#include "core/base/result.h"

#include <QVariantHash>

namespace callsheet {

/// The names of the three approval modes, in the order of `Access`.
inline const QStringList allowModes{"read", "write", "all"};

/// The ini file of the settings, which people and other Callsheets change at any time.
class SettingsFile {
public:
    explicit SettingsFile(QString path) : m_path(std::move(path)) { reread(); }

    [[nodiscard]] const QString& path() const { return m_path; }
    /// The values that could be understood, by their keys in lower case.
    [[nodiscard]] const QVariantHash& values() const { return m_values; }
    /// Why the file cannot be trusted to give the approval mode that was meant. Empty if it can.
    [[nodiscard]] const QString& fault() const { return m_fault; }

    /// Reads the file again. False if the file has not changed.
    bool reread();
    /// Changes these values, and no others.
    Result<> write(const QVariantHash& changes);
    /// Writes the file afresh from `values` and these changes. The old content is kept in `<path>.damaged`.
    Result<> rewrite(const QVariantHash& changes);

private:
    void parse();

    QString m_path;
    /// The file's bytes; nothing while there is no file.
    std::optional<QByteArray> m_content;
    QVariantHash m_values;
    QString m_fault;
};

} // namespace callsheet
