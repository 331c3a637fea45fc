#include "core/mcp/config_secrets.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QUrlQuery>
#include <algorithm>

namespace callsheet::mcp {
namespace {

constexpr auto secretMark = "[secret]";

struct FoundSecrets {
    QStringList named;
    /// Values that only have the shape of a token.
    QStringList likely;

    [[nodiscard]] bool any() const { return !(named + likely).join(QString()).trimmed().isEmpty(); }
};

bool namesSecret(const QString& name) {
    static const QRegularExpression words(
        R"(secret|passw|passphrase|bearer|webhook|(token|key|credential|cookie|signature|authorization)s?_?\d*\z|)"
        R"((\b|_)(auth|jwt|pat|pass|pwd|sig)\z|(\b|_)(token|key|apikey|credential)s?_(?!(file|path|dir|url|name|id)\z))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

bool looksLikeToken(const QString& name, const QString& value) {
    static const QRegularExpression plainName(
        R"((host|port|user|client|workspace|stream|region|project|name|dir|path|file|root|version|model|type|agent)s?\z)");
    static const QRegularExpression token(R"(\A\w[\w.+/=~:|-]{11,}\z)");
    static const QRegularExpression digit(R"(\d)");
    constexpr qsizetype longerThanWords = 20;
    return !folded(name).contains(plainName) && value.contains(token) && !value.contains(":/") &&
           (value.contains(digit) || value.size() >= longerThanWords);
}

/// Judges a word that has no name to go by. Packages, files and routes are made of words, and a token is not.
bool looksRandom(const QString& word) {
    static const QRegularExpression fileName(R"(\.[a-z]{1,4}\z)");
    static const QRegularExpression mixed(
        R"(\d[a-z]+\d+[a-z]|[a-z]\d+[a-z]+\d|(?=[a-z]*\d)[a-z\d]{16}|[a-z]{24}|[\da-f]{8}(-[\da-f]{4}){3})",
        QRegularExpression::CaseInsensitiveOption);
    return looksLikeToken({}, word) && word.contains(mixed) && !word.contains(fileName);
}

void addIfSecret(const QString& name, const QString& value, FoundSecrets& found);

void addSecretsOfAddress(const QString& text, FoundSecrets& found) {
    const QUrl url(text.contains("://") ? text : "http://" + text);
    found.named += url.password();
    if (url.password().isEmpty() && looksLikeToken({}, url.userName()))
        found.named += url.userName();
    QStringList unnamed = url.path().split('/') << url.fragment();
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        addIfSecret(name, value, found);
        unnamed += name;
    }
    std::ranges::copy_if(unnamed, std::back_inserter(found.likely), looksRandom);
}

void addIfSecret(const QString& name, const QString& value, FoundSecrets& found) {
    static const QRegularExpression credentials(R"(\b(Bearer|Basic|Token) +([\w.+/=~|-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    if (value.contains("://"))
        addSecretsOfAddress(value, found);
    // Credentials may also be inside a value, as in the JSON of headers that some commands take.
    if (const auto match = credentials.match(value);
        match.hasMatch() && (namesSecret(name) || looksLikeToken({}, match.captured(2)))) {
        found.named.append(match.captured(2));
        if (match.captured(1).toLower() == "basic")
            found.named.append(QString::fromUtf8(QByteArray::fromBase64(match.captured(2).toLatin1())).section(':', 1));
        return;
    }
    const bool namesFile = QFileInfo(value).isAbsolute() && QFileInfo::exists(value);
    if (namesFile)
        return;
    if (!namesSecret(name)) {
        if (looksLikeToken(name, value))
            found.likely.append(value);
        return;
    }
    found.named.append(value);
    if (name.compare("cookie", Qt::CaseInsensitive) == 0)
        for (const QString& cookie : value.split(';'))
            found.named.append(cookie.section('=', 1));
    else if (name.endsWith("authorization", Qt::CaseInsensitive))
        found.named.append(value.section(' ', -1));
}

/// Looks into a header, a connection string, a piece of JSON or a whole command line.
void addSecretsInsideArgument(const QString& argument, FoundSecrets& found) {
    static const QRegularExpression address(R"(\b[a-zA-Z][\w+.-]*://[^\s"']+)");
    static const QRegularExpression pair(R"(([\w.-]++)["']? *[:=] *(?=["']?([^"';&]*)))");
    for (const QRegularExpressionMatch& match : address.globalMatch(argument))
        addSecretsOfAddress(match.captured(), found);
    for (const QRegularExpressionMatch& match : pair.globalMatch(argument))
        if (namesSecret(match.captured(1)))
            addIfSecret(match.captured(1), match.captured(2), found);
    if (argument.contains(' '))
        addIfSecret({}, argument, found);
    if (const QString value = argument.startsWith('-') ? argument.section('=', 1) : argument; looksRandom(value))
        found.likely += value;
}

/// `-p` also stands for a port or a package, so it counts as a password only beside a user's name.
QString optionBefore(const QStringList& arguments, qsizetype index) {
    const QString option = arguments.value(index - 1);
    const bool namesUser = arguments.contains("-u") || arguments.contains("--user") || arguments.contains("--username");
    const bool isPort = arguments[index].contains(QRegularExpression(R"(\A([\w.-]+:)*\d{1,5}\z)"));
    return namesUser && !isPort && option.compare("-p", Qt::CaseInsensitive) == 0 ? "--password" : option;
}

void addSecretsOfArguments(const QStringList& arguments, FoundSecrets& found);

void addSecretsOfArgument(const QString& previous, const QString& argument, FoundSecrets& found) {
    static const QRegularExpression option(R"(\A-[\w.-]+\z)");
    static const QRegularExpression assignment(R"(\A[\w.-]+=)");
    if (argument.contains(assignment) && namesSecret(argument.section('=', 0, 0))) {
        addIfSecret(argument.section('=', 0, 0), argument.section('=', 1), found);
    } else if (previous.contains(option) && namesSecret(previous) && !argument.startsWith('-')) {
        addIfSecret(previous, argument, found);
    } else {
        addSecretsInsideArgument(argument, found);
        if (const QStringList words = QProcess::splitCommand(argument); words.size() > 1)
            addSecretsOfArguments(words, found);
    }
}

void addSecretsOfArguments(const QStringList& arguments, FoundSecrets& found) {
    for (qsizetype index = 0; index < arguments.size(); ++index)
        addSecretsOfArgument(optionBefore(arguments, index), arguments[index], found);
}

/// Keeps a variable's default, which may be a token.
QString withoutVariables(QString text) {
    static const QRegularExpression variable(
        R"((?:(?:Bearer|Basic|Token) +)?(?:\$\{[^{}]+?(?::-([^{}]*))?\}|(?<![^\s=:/])\$[A-Z_][A-Z0-9_]*\b))");
    return text.replace(variable, "\\1");
}

QStringList withSecretArgumentsMarked(const QStringList& arguments) {
    QStringList marked;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        FoundSecrets found;
        addSecretsOfArgument(optionBefore(arguments, index), withoutVariables(arguments[index]), found);
        marked += found.any() ? secretMark : arguments[index];
    }
    return marked;
}

} // namespace

Secrets secretsOf(const ServerConfig& server) {
    FoundSecrets found;
    addSecretsOfAddress(server.url, found);
    for (const auto* values : {&server.headers, &server.environment})
        for (const auto& [name, value] : values->asKeyValueRange())
            addIfSecret(name, value, found);
    addSecretsOfArguments(QProcess::splitCommand(server.command) + server.arguments, found);

    Secrets secrets;
    for (const QString& value : found.named)
        secrets.add(value);
    for (const QString& value : found.likely)
        secrets.addLikely(value);
    return secrets;
}

QProcessEnvironment withoutSecretVariables(QProcessEnvironment environment) {
    // PWD is the working folder here, though it means a password in a connection string.
    for (const QString& name : environment.keys())
        if (namesSecret(name) && name != "PWD")
            environment.remove(name);
    return environment;
}

bool addressHoldsSecret(const QString& address) {
    // A name with no password after it is a token, however short.
    static const QRegularExpression loneUser(R"(\A(\w+://)?[^/?#:@]+@)");
    const QString written = withoutVariables(address.trimmed());
    FoundSecrets found;
    addSecretsOfAddress(written, found);
    return found.any() || written.contains(loneUser);
}

QString addressWithoutSecrets(const QUrl& address) {
    QUrl shown = address.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    QStringList segments = address.path().split('/');
    if (std::ranges::any_of(segments, looksRandom)) {
        std::ranges::replace_if(segments, looksRandom, QString("…"));
        shown.setPath(segments.join('/'));
    }
    return shown.toString();
}

ServerConfig withoutSecretsInTarget(ServerConfig server) {
    static const QRegularExpression parts(R"(\A(\w+://)?(?:[^/?#]*@)?([^/?#]*))");
    if (addressHoldsSecret(server.url)) {
        const auto match = parts.match(server.url.trimmed());
        server.url = match.captured(1) + match.captured(2) + '/';
    }
    // A whole command line may have been typed as the program.
    const QStringList command = QProcess::splitCommand(server.command);
    const QStringList marked = withSecretArgumentsMarked(command + server.arguments);
    if (marked.first(command.size()) != command)
        server.command = marked.first(command.size()).join(' ');
    server.arguments = marked.sliced(command.size());
    return server;
}

} // namespace callsheet::mcp
