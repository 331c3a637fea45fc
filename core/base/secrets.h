#pragma once

#include "core/base/json.h"

namespace callsheet {

enum class SecretMask : std::uint8_t {
    Label,     ///< `[secret]`
    Asterisks, ///< One for each byte, so that every offset in the text stays valid.
};

/// Replaces each of these spellings in the text. One that is too short to tell from ordinary text is left.
QByteArray maskSecrets(QByteArray text, const QByteArrayList& spellings, SecretMask mask = SecretMask::Label);

/// The secrets that one peer was given, to be masked in whatever it sends back. Main thread only.
class Secrets {
public:
    /// Adds a secret, unless it is too short to tell from ordinary text. A secret that is too long to be an ordinary
    /// word is from then on masked by every other `Secrets` too, since a tool can come across it in a file.
    void add(const QString& secret);
    /// Adds a value that only looks like a secret. Other peers do not mask it, since to them it may be an ordinary
    /// name.
    void addLikely(const QString& secret);

    /// Mask a text before cutting it, or half a secret may stay.
    [[nodiscard]] QString masked(const QString& text) const;
    /// Masks the secrets in every string and key.
    void mask(Json& value) const;
    /// Each spelling that is masked, longest first.
    [[nodiscard]] QByteArrayList spellings() const;

private:
    QByteArrayList m_own;
};

} // namespace callsheet
