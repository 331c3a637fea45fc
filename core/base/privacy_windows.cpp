#include "core/base/privacy.h"

#include <QDir>
#include <QScopeGuard>
#include <io.h>
#include <qt_windows.h>

// aclapi.h needs windows.h to be included first.
#include <aclapi.h>

namespace callsheet {
namespace {

constexpr DWORD changingAccess = READ_CONTROL | WRITE_DAC;
constexpr DWORD anySharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Gives the file an access list that names only this user and inherits nothing, then closes the handle.
bool grantOnlyThisUser(HANDLE file, DWORD inheritance) {
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const auto closeFile = qScopeGuard([file] { CloseHandle(file); });

    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    const auto closeToken = qScopeGuard([token] { CloseHandle(token); });
    struct {
        TOKEN_USER user;
        BYTE roomForId[SECURITY_MAX_SID_SIZE];
    } owner{};
    DWORD size = 0;
    if (!GetTokenInformation(token, TokenUser, &owner, sizeof owner, &size))
        return false;

    alignas(DWORD) BYTE room[sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE];
    auto* list = reinterpret_cast<ACL*>(room);
    SECURITY_DESCRIPTOR descriptor{};
    // Wine's SetSecurityInfo would add the folder's entries. The file is new, so it has no children to update.
    return InitializeAcl(list, sizeof room, ACL_REVISION) &&
           AddAccessAllowedAceEx(list, ACL_REVISION, inheritance, FILE_ALL_ACCESS, owner.user.User.Sid) &&
           InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION) &&
           SetSecurityDescriptorDacl(&descriptor, TRUE, list, FALSE) &&
           SetSecurityDescriptorControl(&descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED) &&
           SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, &descriptor);
}

} // namespace

bool closeFileToOthers(QFileDevice& file) {
    const auto opened = reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
    return grantOnlyThisUser(ReOpenFile(opened, changingAccess, anySharing, 0), NO_INHERITANCE);
}

bool closeFolderToOthers(const QString& path) {
    const HANDLE folder = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), changingAccess, anySharing,
                                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return grantOnlyThisUser(folder, SUB_CONTAINERS_AND_OBJECTS_INHERIT);
}

} // namespace callsheet
