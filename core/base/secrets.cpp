#include "core/base/secrets.h"

#include <QUrl>
#include <algorithm>

namespace callsheet {
namespace {

QByteArrayList& secretsMaskedEverywhere() {
    static QByteArrayList spellings;
    return spellings;
}

constexpr qsizetype shortestSecret = 8;

/// A string may be a whole picture, so it is copied only if it holds a secret.
void maskString(std::string& text, const QByteArrayList& spellings) {
    const QByteArray masked = maskSecrets(QByteArray::fromRawData(text.data(), std::ssize(text)), spellings);
    if (masked.constData() != text.data())
        text = masked.toStdString();
}

void maskValues(Json& value, const QByteArrayList& spellings) {
    if (value.is_string()) {
        maskString(value.get_ref<std::string&>(), spellings);
    } else if (value.is_array()) {
        for (Json& item : value)
            maskValues(item, spellings);
    } else if (value.is_object()) {
        auto& fields = value.get_ref<Json::object_t&>();
        Json::object_t masked;
        while (!fields.empty()) {
            auto field = fields.extract(fields.begin());
            maskString(field.key(), spellings);
            maskValues(field.mapped(), spellings);
            masked.insert(masked.end(), std::move(field));
        }
        fields = std::move(masked);
    }
}

constexpr qsizetype unmistakableLength = 16;

void addSpellings(const QString& value, QByteArrayList& known) {
    if (value.size() < shortestSecret)
        return;
    // A log is masked a line at a time, so each long line of a secret is a secret too.
    if (value.contains('\n'))
        for (const QString& line : value.split('\n'))
            if (line.trimmed().size() >= unmistakableLength)
                addSpellings(line.trimmed(), known);

    const QByteArray inJson = toBytes(value).sliced(1).chopped(1);
    for (const QByteArray& spelling :
         {value.toUtf8(), inJson, QByteArray(inJson).replace('/', "\\/"), QUrl::toPercentEncoding(value)})
        if (!known.contains(spelling))
            known += spelling;
}

} // namespace

QByteArray maskSecrets(QByteArray text, const QByteArrayList& spellings, SecretMask mask) {
    for (const QByteArray& secret : spellings)
        if (secret.size() >= shortestSecret && text.contains(secret))
            text.replace(secret, mask == SecretMask::Label ? QByteArray("[secret]") : QByteArray(secret.size(), '*'));
    return text;
}

void Secrets::add(const QString& secret) {
    const QString value = secret.trimmed();
    addSpellings(value, value.size() >= unmistakableLength ? secretsMaskedEverywhere() : m_own);
}

void Secrets::addLikely(const QString& secret) {
    addSpellings(secret.trimmed(), m_own);
}

QByteArrayList Secrets::spellings() const {
    QByteArrayList all = secretsMaskedEverywhere() + m_own;
    std::ranges::sort(all, std::greater(), &QByteArray::size);
    return all;
}

QString Secrets::masked(const QString& text) const {
    return QString::fromUtf8(maskSecrets(text.toUtf8(), spellings()));
}

void Secrets::mask(Json& value) const {
    if (const QByteArrayList all = spellings(); !all.isEmpty())
        maskValues(value, all);
}

} // namespace callsheet
