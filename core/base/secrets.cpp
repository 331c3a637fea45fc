#include "core/base/secrets.h"

#include <QUrl>
#include <algorithm>

namespace callsheet {
namespace {

QByteArrayList& secretsMaskedEverywhere() {
    static QByteArrayList spellings;
    return spellings;
}

void maskBytes(std::string& text, const QByteArrayList& spellings) {
    for (const QByteArray& secret : spellings)
        if (QByteArrayView(text.data(), std::ssize(text)).contains(secret))
            text = QByteArray::fromStdString(text).replace(secret, "[secret]").toStdString();
}

void maskValues(Json& value, const QByteArrayList& spellings) {
    if (value.is_string()) {
        maskBytes(value.get_ref<std::string&>(), spellings);
    } else if (value.is_array()) {
        for (Json& item : value)
            maskValues(item, spellings);
    } else if (value.is_object()) {
        auto& fields = value.get_ref<Json::object_t&>();
        Json::object_t masked;
        while (!fields.empty()) {
            auto field = fields.extract(fields.begin());
            maskBytes(field.key(), spellings);
            maskValues(field.mapped(), spellings);
            masked.insert(masked.end(), std::move(field));
        }
        fields = std::move(masked);
    }
}

constexpr qsizetype unmistakableLength = 16;

void addSpellings(const QString& value, QByteArrayList& known) {
    constexpr qsizetype shortest = 8;
    if (value.size() < shortest)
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
    std::string bytes = text.toStdString();
    maskBytes(bytes, spellings());
    return QString::fromStdString(bytes);
}

void Secrets::mask(Json& value) const {
    if (const QByteArrayList all = spellings(); !all.isEmpty())
        maskValues(value, all);
}

} // namespace callsheet
