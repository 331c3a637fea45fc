#pragma once

#include <QByteArray>
#include <cstdint>

/// Each target defines this.
void fuzz(const QByteArray& input);

inline void demand(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken: %s", promise);
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    fuzz(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
