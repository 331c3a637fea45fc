#pragma once

#include <QFile>

namespace callsheet {

/// A lock on one byte of an empty file that stays in place. Unlike `QLockFile` it writes nothing, so it costs
/// microseconds, and the system frees it when its program dies.
class SystemLock {
public:
    SystemLock(const QString& path, quint32 byte) : m_file(path), m_byte(byte) {}

    /// True also where the file cannot be locked at all, since waiting would then never end.
    bool tryLock();
    void unlock();

private:
    QFile m_file;
    quint32 m_byte;
};

} // namespace callsheet
