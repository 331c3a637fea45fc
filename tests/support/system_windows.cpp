#include "tests/support/system.h"

#include <gmock/gmock.h>
#include <qt_windows.h>

// aclapi.h needs windows.h to be included first.
#include <aclapi.h>

namespace callsheet::test {
namespace {

constexpr COORD screenSize{400, 200};

/// Ctrl+C reaches every process on a console, so the tests leave the one that they were started in.
void useOwnConsole() {
    [[maybe_unused]] static const bool once = [] {
        FreeConsole();
        EXPECT_TRUE(AllocConsole());
        ShowWindow(GetConsoleWindow(), SW_HIDE);
        // The first call lets children receive Ctrl+C even if this process was told to ignore it.
        SetConsoleCtrlHandler(nullptr, FALSE);
        return SetConsoleCtrlHandler([](DWORD event) -> BOOL { return event == CTRL_C_EVENT; }, TRUE) != 0;
    }();
}

} // namespace

bool underWine() {
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
}

/// Whether the file's access list lets in a group that every user is in.
bool isOpenToOthers(const QString& path) {
    ACL* list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    EXPECT_EQ(GetNamedSecurityInfoW(qUtf16Printable(path), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                                    &list, nullptr, &descriptor),
              DWORD{ERROR_SUCCESS});
    bool open = list == nullptr;
    for (DWORD index = 0; !open && index < list->AceCount; ++index) {
        void* entry = nullptr;
        GetAce(list, index, &entry);
        PSID granted = &static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart;
        for (const auto group : {WinWorldSid, WinBuiltinUsersSid, WinAuthenticatedUserSid})
            open = open || IsWellKnownSid(granted, group);
    }
    LocalFree(descriptor);
    return open;
}

bool processHasEnded(qint64 id) {
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id));
    if (process == nullptr)
        return true;
    const bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

void interrupt(QProcess& /*process*/) {
    EXPECT_TRUE(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0));
}

void makeInterruptible(QProcess& process) {
    useOwnConsole();
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags &= ~CREATE_NO_WINDOW; });
}

struct Terminal::Handles {
    HANDLE keyboard = nullptr;
    HANDLE screen = nullptr;
};

Terminal::Terminal(QProcess& process) : m_handles(std::make_unique<Handles>()) {
    useOwnConsole();
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    constexpr DWORD access = GENERIC_READ | GENERIC_WRITE;
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
    m_handles->keyboard = CreateFileW(L"CONIN$", access, sharing, &inherited, OPEN_EXISTING, 0, nullptr);
    m_handles->screen = CreateConsoleScreenBuffer(access, sharing, &inherited, CONSOLE_TEXTMODE_BUFFER, nullptr);
    EXPECT_TRUE(SetConsoleScreenBufferSize(m_handles->screen, screenSize));
    EXPECT_TRUE(SetConsoleActiveScreenBuffer(m_handles->screen));
    FlushConsoleInputBuffer(m_handles->keyboard);
    process.setCreateProcessArgumentsModifier([handles = *m_handles](QProcess::CreateProcessArguments* arguments) {
        arguments->flags &= ~CREATE_NO_WINDOW;
        arguments->startupInfo->hStdInput = handles.keyboard;
        arguments->startupInfo->hStdError = handles.screen;
    });
}

Terminal::~Terminal() {
    CloseHandle(m_handles->keyboard);
    CloseHandle(m_handles->screen);
}

void Terminal::type(const QByteArray& keys) {
    for (const QChar letter : QString::fromUtf8(keys)) {
        INPUT_RECORD press{};
        press.EventType = KEY_EVENT;
        press.Event.KeyEvent.bKeyDown = TRUE;
        press.Event.KeyEvent.wRepeatCount = 1;
        press.Event.KeyEvent.wVirtualKeyCode = letter == '\n' ? VK_RETURN : 0;
        press.Event.KeyEvent.uChar.UnicodeChar = letter == '\n' ? L'\r' : letter.unicode();
        DWORD written = 0;
        EXPECT_TRUE(WriteConsoleInputW(m_handles->keyboard, &press, 1, &written));
    }
}

QString Terminal::shown() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    EXPECT_TRUE(GetConsoleScreenBufferInfo(m_handles->screen, &screen));
    const COORD cursor = screen.dwCursorPosition;
    QStringList lines;
    for (SHORT row = 0; row <= cursor.Y; ++row) {
        std::wstring line(row == cursor.Y ? cursor.X : screen.dwSize.X, L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(m_handles->screen, line.data(), static_cast<DWORD>(line.size()), {0, row}, &count);
        if (row < cursor.Y)
            line.erase(line.find_last_not_of(L' ') + 1);
        lines += QString::fromStdWString(line);
    }
    return lines.join("\r\n");
}

} // namespace callsheet::test
