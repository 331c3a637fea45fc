#pragma once

#include <QtGlobal>

/// Bounds on what servers and models send. docs/internals/safeguards.md states them to users.
namespace callsheet::limits {

constexpr qsizetype messageBytes = qsizetype{64} * 1024 * 1024;
constexpr int jsonDepth = 256;
constexpr qsizetype jsonValues = 4'000'000;
constexpr qint64 picturePixels = 64'000'000;
constexpr qsizetype picturesPerResult = 16;
constexpr qsizetype toolsPerServer = 10'000;
constexpr qsizetype promptCharacters = 1'000'000;

} // namespace callsheet::limits
