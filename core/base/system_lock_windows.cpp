#include "core/base/system_lock.h"

#include <io.h>
#include <qt_windows.h>

namespace callsheet {
namespace {

HANDLE handleOf(const QFile& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

} // namespace

bool SystemLock::tryLock() {
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadWrite))
        return true;
    OVERLAPPED start{};
    start.Offset = m_byte;
    return LockFileEx(handleOf(m_file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void SystemLock::unlock() {
    OVERLAPPED start{};
    start.Offset = m_byte;
    if (m_file.isOpen())
        UnlockFileEx(handleOf(m_file), 0, 1, 0, &start);
}

} // namespace callsheet
