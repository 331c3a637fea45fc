#include "core/mcp/toml.h"

#include <QObject>
#include <QRegularExpression>
#include <sstream>
#include <toml++/toml.h>

namespace callsheet::mcp {

Result<Json> parseToml(const QString& text) {
    // toml++ bounds the depth of values but not that of dotted keys, and frees its tables by recursion.
    static const QRegularExpression deepKey(R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32})");
    if (const qsizetype at = text.indexOf(deepKey); at >= 0)
        return fail(QObject::tr("Line %1: a key has more than 32 parts. Correct the TOML there.")
                        .arg(text.left(at).count('\n') + 1));
    try {
        const toml::table table = toml::parse(text.toStdString());
        std::ostringstream written;
        written << toml::json_formatter(table);
        return parseJson(QByteArray::fromStdString(written.str()));
    } catch (const toml::parse_error& error) {
        // The parser's message quotes what it saw, which may be a token.
        const QString cause = QString::fromUtf8(error.what()).section(", saw", 0, 0);
        const bool isEscape =
            cause.contains("escape sequence") || cause.contains("hex digit") || cause.contains("unicode scalar");
        return fail((isEscape ? QObject::tr("Line %1: %2. Write each \\ of a path as \\\\ or /.")
                              : QObject::tr("Line %1: %2. Correct the TOML there."))
                        .arg(QString::number(error.source().begin.line), cause));
    }
}

} // namespace callsheet::mcp
