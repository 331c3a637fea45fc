#include "core/base/secrets.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

TEST(MaskSecrets, ReplacesEachSecretButNoShortWord) {
    const QByteArrayList secrets{"hunter22", "key", ""};
    const QByteArray text = "key hunter22, again hunter22";
    EXPECT_EQ(maskSecrets(text, secrets), "key [secret], again [secret]");
    EXPECT_EQ(maskSecrets(text, secrets, SecretMask::Asterisks), "key ********, again ********");
}

} // namespace
} // namespace callsheet::test
