#pragma once

#include "core/base/json.h"

#include <gmock/gmock.h>

/// Skips a test that needs the captures of the real services when CALLSHEET_TEST_DATA does not name their folder.
#define REQUIRE_CAPTURES()                                                                                             \
    if (!callsheet::test::hasCaptures())                                                                               \
    GTEST_SKIP() << "CALLSHEET_TEST_DATA is not set"

namespace callsheet::test {

/// Keeps this process and its children away from the user's key, keychain, proxy, display and language.
void isolateFromUser();

bool hasCaptures();
/// Reads a capture by its path in CALLSHEET_TEST_DATA. A missing capture fails the test.
QByteArray capture(const QString& path);
Json captureJson(const QString& path);

/// For literals: fails the test if the text is not JSON.
Json json(const QByteArray& text);

// NOLINTNEXTLINE(readability-identifier-naming): matchers are named so.
MATCHER_P(Says, words, "holds \"" + QString(words).toStdString() + '"') {
    return QString(arg).contains(QString(words));
}

} // namespace callsheet::test

QT_BEGIN_NAMESPACE
// NOLINTBEGIN(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.left(2000).toStdString() << '"';
}
inline void PrintTo(const QByteArray& bytes, std::ostream* out) {
    *out << '"' << bytes.left(2000).toStdString() << '"';
}
QT_END_NAMESPACE

namespace nlohmann {
inline void PrintTo(const json& value, std::ostream* out) {
    *out << callsheet::toBytes(value).left(2000).toStdString();
}
// NOLINTEND(readability-identifier-naming)
} // namespace nlohmann
