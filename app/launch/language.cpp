#include "app/launch/language.h"
#include "core/base/in_english.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace callsheet {

QString Language::Translator::translate(const char* context, const char* text, const char* comment, int count) const {
    return InEnglish::isWanted() ? QString() : QTranslator::translate(context, text, comment, count);
}

Language::Language(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    const QString language = locale.uiLanguages().value(0).left(2);
    if (!m_ours.load("callsheet_" + language, ":/translations"))
        return;
    QCoreApplication::installTranslator(&m_ours);
    if (m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace callsheet
