#include "core/store/lock_file.h"

#include "core/db/volume.h"

#include <QObject>
#include <QSysInfo>

namespace callsheet {
namespace {

bool heldOnAnotherComputer(const QLockFile& lock, const QString& folder) {
    QString host;
    const bool named = lock.getLockInfo(nullptr, &host, nullptr) && !host.isEmpty();
    return named && host.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) != 0 &&
           volumeOfFolder(folder) == Volume::Network;
}

} // namespace

Result<std::unique_ptr<QLockFile>> takeLock(const QString& folder, const QString& name) {
    auto lock = std::make_unique<QLockFile>(folder + '/' + name + ".lock");
    // A lock may be held for any length of time.
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        return fail(
            QObject::tr("Cannot write in %1. Check that the disk has room and the folder is yours.").arg(folder));
    // Qt judges a lock by its file's content, which a crash can leave empty or wrong. Removing the file asks the system
    // instead, and fails while its owner lives.
    if (!heldOnAnotherComputer(*lock, folder) && lock->removeStaleLockFile() && lock->tryLock())
        return lock;
    return nullptr;
}

} // namespace callsheet
