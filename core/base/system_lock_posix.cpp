#include "core/base/system_lock.h"

#include <cerrno>
#include <fcntl.h>

namespace callsheet {

bool SystemLock::tryLock() {
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        return true;
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_start = m_byte;
    range.l_len = 1;
    return fcntl(m_file.handle(), F_OFD_SETLK, &range) == 0 || errno != EAGAIN;
}

void SystemLock::unlock() {
    // Closing frees the lock, and the next user finds the file even if a cleaner has removed this one.
    m_file.close();
}

} // namespace callsheet
