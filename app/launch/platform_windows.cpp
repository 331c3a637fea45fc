#include "app/launch/platform.h"

#include <QCoreApplication>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <qt_windows.h>

namespace callsheet::platform {
namespace {

std::function<void()> interruptAction;

/// Windows calls this on a thread of its own. Returning false ends the program.
BOOL WINAPI handleConsoleEvent(DWORD event) {
    static std::atomic_flag requested;
    const bool first = !requested.test_and_set();
    if (first)
        QMetaObject::invokeMethod(qApp, interruptAction, Qt::QueuedConnection);
    // A closing console ends the program when this returns, or else after five seconds.
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return first;
}

/// `_isatty` would also accept the NUL device.
bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// Writes UTF-16, which a console shows correctly whatever its code page.
bool writeToConsole(HANDLE console, QStringView text) {
    constexpr qsizetype longestPiece = 8192;
    while (!text.isEmpty()) {
        QStringView piece = text.left(longestPiece);
        if (piece.size() < text.size() && piece.back().isHighSurrogate())
            piece.chop(1);
        DWORD written = 0;
        if (!WriteConsoleW(console, piece.utf16(), static_cast<DWORD>(piece.size()), &written, nullptr))
            return false;
        text = text.sliced(written);
    }
    return true;
}

/// Bypasses the C library, which would turn each `\n` into `\r\n`.
bool writeToFile(HANDLE file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        DWORD written = 0;
        if (!WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr))
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

void onInterrupt(std::function<void()> action) {
    interruptAction = std::move(action);
    SetConsoleCtrlHandler(handleConsoleEvent, TRUE);
}

bool hasTerminal() {
    return isConsole(GetStdHandle(STD_INPUT_HANDLE)) && isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

std::error_code writeTo(Stream stream, const QByteArray& bytes) {
    const HANDLE handle = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (isConsole(handle) ? writeToConsole(handle, QString::fromUtf8(bytes)) : writeToFile(handle, bytes))
        return {};
    return {static_cast<int>(GetLastError()), std::system_category()};
}

QByteArray readTerminalLine() {
    QString line;
    while (!line.endsWith('\n')) {
        std::array<wchar_t, 1024> letters{};
        DWORD count = 0;
        SetLastError(ERROR_SUCCESS);
        ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), letters.data(), DWORD{letters.size()}, &count, nullptr);
        // Ctrl+C breaks off the read, but it is no answer.
        if (count == 0 && GetLastError() != ERROR_OPERATION_ABORTED)
            break;
        line += QString::fromWCharArray(letters.data(), count);
    }
    constexpr QChar controlZ(0x1a);
    return line.startsWith(controlZ) ? QByteArray() : line.toUtf8();
}

void discardTypedAhead() {
    FlushConsoleInputBuffer(GetStdHandle(STD_INPUT_HANDLE));
}

QByteArray readInput() {
    // While a read of a pipe waits, so does any other use of it, such as by a library that is being loaded. The rest of
    // the program is therefore given an empty input.
    static const HANDLE input = [] {
        const HANDLE given = GetStdHandle(STD_INPUT_HANDLE);
        SetStdHandle(STD_INPUT_HANDLE, CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                   OPEN_EXISTING, 0, nullptr));
        return given;
    }();
    std::array<char, 65'536> bytes{};
    DWORD count = 0;
    ReadFile(input, bytes.data(), DWORD{bytes.size()}, &count, nullptr);
    return {bytes.data(), static_cast<qsizetype>(count)};
}

void useParentTerminal() {
    AttachConsole(ATTACH_PARENT_PROCESS);
}

bool isRoot() {
    return false;
}

void returnFreedMemory() {}

void exitWith(int status) {
    std::fflush(nullptr);
    // The usual way kills the other threads and then unloads the libraries. MinGW's C++ library would wait for ever for
    // a lock that a killed thread holds.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::abort();
}

} // namespace callsheet::platform
