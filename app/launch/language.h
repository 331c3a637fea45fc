#pragma once

#include <QLocale>
#include <QTranslator>

namespace callsheet {

/// Translates the texts made during its life. `code` is `en` or `es`; empty follows the system.
class Language {
public:
    explicit Language(const QString& code);

private:
    class Translator final : public QTranslator {
    public:
        QString translate(const char* context, const char* text, const char* comment, int count) const override;
    };

    Translator m_ours;
    QTranslator m_qt;
};

} // namespace callsheet
