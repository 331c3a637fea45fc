#include "core/mcp/config_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/typed_path.h"
#include "core/mcp/toml.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace callsheet::mcp {
namespace {

/// Finds a field by its key, ignoring case.
const Json& fieldOf(const Json& object, const QString& key) {
    for (const auto& [name, value] : fieldsOf(object))
        if (folded(QString::fromStdString(name)) == folded(key))
            return value;
    return member(object, key.toStdString());
}

/// Leaves every line and column where it was, for the sake of error messages.
QString withoutCommentsAndLastCommas(QString text) {
    static const QString skipStrings = R"("(?:[^"\\\n]++|\\.)*+"(*SKIP)(*FAIL)|)";
    static const QRegularExpression comment(skipStrings + R"(//[^\r\n]*|/\*[\s\S]*?\*/)");
    static const QRegularExpression lastComma(skipStrings + R"(,(?=\s*+[}\]]))");
    for (const QRegularExpression& unwanted : {comment, lastComma})
        for (const QRegularExpressionMatch& match : unwanted.globalMatch(text))
            for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at)
                text[at] = text[at] == '\n' ? '\n' : ' ';
    return text;
}

Result<Json> parseConfigText(const QByteArray& bytes, bool isToml) {
    const QString whole = QTextStream(bytes).readAll();
    QString text = isToml ? whole : withoutCommentsAndLastCommas(whole);
    if (text.trimmed().isEmpty())
        return fail(QObject::tr("The file is empty."));
    if (const qsizetype at = text.indexOf(QChar::ReplacementCharacter); at >= 0)
        return fail(QObject::tr("Line %1 is not UTF-8. Save the file as UTF-8.").arg(text.left(at).count('\n') + 1));
    if (isToml)
        return parseToml(text);
    // People paste entries without the object that held them.
    if (text.trimmed().startsWith('"'))
        text = withoutCommentsAndLastCommas('{' + text + '}');
    return parseJson(text.toUtf8()).map_error([](const Error& error) {
        // The parser's message quotes what it last read, which may be a token.
        const QString cause = error.message.section("; last read", 0, 0);
        return Error{cause.contains("backslash") || cause.contains("'\\u'")
                         ? QObject::tr("%1. Write each \\ of a path as \\\\ or /.").arg(cause)
                         : QObject::tr("%1. Correct the JSON there.").arg(cause)};
    });
}

/// People write ports and switches without quotes.
Result<QString> scalarText(const Json& value, const QString& place) {
    static const QRegularExpression swallowedBackslash(R"(\A[A-Za-z]:[^\n]*[\x08\t\f\r]|\A[A-Za-z]:\n)");
    if (value.is_structured())
        return fail(QObject::tr("\"%1\" must be a text in quotes.").arg(place));
    if (textOf(value).contains(swallowedBackslash))
        return fail(QObject::tr("\"%1\" is a path with single backslashes. Write each \\ as \\\\ or /.").arg(place));
    return value.is_string() || value.is_null() ? textOf(value) : toText(value);
}

Result<> readText(const Json& entry, const QString& key, QString& text) {
    if (fieldOf(entry, key).is_null())
        return {};
    return scalarText(fieldOf(entry, key), key).map([&](const QString& read) { text = read.trimmed(); });
}

Result<> readArguments(const Json& list, QStringList& arguments) {
    if (!list.is_null() && !list.is_array())
        return fail(QObject::tr("\"args\" must be a list, like [\"-y\", \"some-server\"]."));
    for (const Json& item : listOf(list)) {
        const auto text = scalarText(item, QString("args[%1]").arg(arguments.size()));
        if (!text)
            return fail(text.error());
        arguments += *text;
    }
    return {};
}

Result<> readPairs(const Json& entry, const QString& key, QMap<QString, QString>& pairs) {
    const Json& object = fieldOf(entry, key);
    if (!object.is_null() && !object.is_object())
        return fail(QObject::tr("\"%1\" must be an object, like {\"NAME\": \"value\"}.").arg(key));
    for (const auto& [name, value] : fieldsOf(object)) {
        const auto text = scalarText(value, key + '.' + QString::fromStdString(name));
        if (!text)
            return fail(text.error());
        if (!value.is_null())
            pairs[QString::fromStdString(name).trimmed()] = *text;
    }
    return {};
}

/// Reads a switch, which may also be written as a text or a number.
std::optional<bool> switchAt(const Json& entry, const QString& key) {
    const QString word = scalarText(fieldOf(entry, key), key).value_or(QString()).trimmed().toLower();
    return word.isEmpty() ? std::nullopt : std::optional(word != "false" && word != "0" && word != "no");
}

/// Codex names the variable that holds a header's value.
Result<> readHeadersFromVariables(const Json& entry, QMap<QString, QString>& headers) {
    QMap<QString, QString> variables;
    QString tokenVariable;
    auto read = readPairs(entry, "env_http_headers", variables).and_then([&] {
        return readText(entry, "bearer_token_env_var", tokenVariable);
    });
    for (const auto& [header, variable] : variables.asKeyValueRange())
        headers[header] = "${" + variable + '}';
    if (!tokenVariable.isEmpty())
        headers["Authorization"] = "Bearer ${" + tokenVariable + '}';
    return read;
}

Duration startTimeOf(const Json& entry) {
    const auto amount = [&](const char* key) {
        return scalarText(fieldOf(entry, key), key).value_or(QString()).toDouble();
    };
    // Gemini CLI counts `timeout` in milliseconds, and Cline in seconds.
    constexpr double mostSeconds = 3600;
    const double timeout = amount("timeout") > mostSeconds ? amount("timeout") / 1000 : amount("timeout");
    const double seconds = std::max({0.0, timeout, amount("startup_timeout_sec"), amount("startup_timeout_ms") / 1000});
    return Duration(qRound64(std::min(seconds, mostSeconds) * 1000));
}

/// Why Callsheet cannot use the entry; empty if it can.
QString reasonToLeaveOut(const QString& name, const Json& entry) {
    const QString type = folded(textOf(fieldOf(entry, "type")) + textOf(fieldOf(entry, "transport")));
    // Callsheet would otherwise start itself, and offer each of its tools a second time.
    if (textOf(fieldOf(entry, "command")).contains("callsheet-cli", Qt::CaseInsensitive) &&
        textsOf(fieldOf(entry, "args")).contains("serve"))
        return QObject::tr("%1 is Callsheet itself, and was left out.").arg(name);
    if (type == "sse")
        return oldSseProblem(name);
    if (type == "ws" || type == "websocket")
        return QObject::tr("%1 uses WebSocket. Callsheet supports only HTTP and commands.").arg(name);
    if (const Json& oauth = fieldOf(entry, "oauth"); oauth.is_object() && switchAt(oauth, "enabled").value_or(true))
        return QObject::tr("%1 signs in with OAuth, which Callsheet does not support. If it also takes a token, "
                           "put that in \"headers\" and remove \"oauth\".")
            .arg(name);
    return {};
}

/// The project that the file belongs to: what `${workspaceFolder}` and relative paths mean.
QDir projectOf(const QString& path) {
    QDir folder = QFileInfo(path).absoluteDir();
    if (QStringList{".vscode", ".cursor", ".gemini", ".claude", ".codex"}.contains(folder.dirName(),
                                                                                   Qt::CaseInsensitive))
        folder.cdUp();
    return folder;
}

void placeInProject(ServerConfig& server, const QDir& project) {
    const auto place = [&](QString& text) {
        text.replace("${workspaceFolder}", project.path()).replace("${workspaceFolderBasename}", project.dirName());
    };
    place(server.command);
    place(server.folder);
    server.folder = typedPath(server.folder);
    std::ranges::for_each(server.arguments, place);
    std::ranges::for_each(server.environment, place);
    if (!server.command.isEmpty() && !server.folder.startsWith('$') && !server.folder.startsWith('~'))
        server.folder = QDir::cleanPath(project.absoluteFilePath(server.folder));
}

bool looksLikeServer(const Json& entry) {
    return std::ranges::any_of(QStringList{"command", "url", "httpUrl", "serverUrl"},
                               [&](const QString& key) { return fieldOf(entry, key).is_string(); });
}

Json entriesIn(const Json& root) {
    for (const Json* wrapped :
         {&fieldOf(root, "mcpServers"), &fieldOf(fieldOf(root, "mcp"), "servers"), &fieldOf(root, "servers")})
        if (!wrapped->is_null())
            return *wrapped;
    // Servers at the top level count only in a file that holds nothing else, since another program's settings may have
    // a `command` that is no server.
    Json bare = fieldsOf(root);
    bare.erase("$schema");
    return std::all_of(bare.begin(), bare.end(), looksLikeServer) ? bare : Json();
}

QStringList unusedKeysOf(const Json& entry) {
    static const QStringList known{"type",
                                   "transport",
                                   "name",
                                   "description",
                                   "enabled",
                                   "disabled",
                                   "oauth",
                                   "timeout",
                                   "startuptimeoutsec",
                                   "startuptimeoutms",
                                   "url",
                                   "serverurl",
                                   "httpurl",
                                   "command",
                                   "cwd",
                                   "args",
                                   "env",
                                   "headers",
                                   "httpheaders",
                                   "envhttpheaders",
                                   "bearertokenenvvar"};
    QStringList unused;
    for (const auto& [key, value] : fieldsOf(entry))
        if (const QString name = QString::fromStdString(key);
            !isBlank(value) && value != false && !known.contains(folded(name)))
            unused += name;
    return unused;
}

Result<ConfigFile> readEntries(const Json& root, const QDir& project) {
    const Json entries = entriesIn(root);
    if (fieldsOf(entries).empty())
        return fail(QObject::tr("It names no servers. They go in an object called \"mcpServers\" or \"servers\", "
                                "each under its name."));
    ConfigFile file;
    for (const auto& [key, entry] : fieldsOf(entries)) {
        const QString name = QString::fromStdString(key).trimmed();
        if (const QString reason = reasonToLeaveOut(name, entry); !reason.isEmpty()) {
            file.notes += reason;
            continue;
        }
        auto server = configFromJson(name, entry);
        if (!server)
            return fail(QObject::tr("In the server \"%1\": %2").arg(name, server.error().message));
        placeInProject(*server, project);
        file.servers.push_back(*server);
        for (const QString& unused : unusedKeysOf(entry))
            file.notes += QObject::tr("%1 is used without its \"%2\", which Callsheet does not read.")
                              .arg(name, shortened(unused, 40));
    }
    if (file.servers.empty())
        return fail(file.notes.join('\n'));
    return file;
}

} // namespace

Result<ServerConfig> configFromJson(const QString& name, const Json& entry) {
    if (!entry.is_object())
        return fail(QObject::tr("It must be an object with a url or a command."));
    ServerConfig server{.name = name};
    server.enabled = !switchAt(entry, "disabled").value_or(false) && switchAt(entry, "enabled").value_or(true);
    server.startTime = startTimeOf(entry);
    for (const Result<>& read :
         {readText(entry, "serverUrl", server.url), readText(entry, "url", server.url),
          readText(entry, "httpUrl", server.url), readText(entry, "command", server.command),
          readText(entry, "cwd", server.folder), readArguments(fieldOf(entry, "args"), server.arguments),
          readPairs(entry, "headers", server.headers), readPairs(entry, "http_headers", server.headers),
          readHeadersFromVariables(entry, server.headers), readPairs(entry, "env", server.environment),
          checkConfig(server)})
        if (!read)
            return fail(read.error());
    return server;
}

Result<ConfigFile> readConfigFile(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes)
        return fail(bytes.error());
    return parseConfigText(*bytes, path.endsWith(".toml", Qt::CaseInsensitive))
        .and_then([&](const Json& root) { return readEntries(root, projectOf(path)); })
        .map_error([&](const Error& error) { return Error{QDir::toNativeSeparators(path) + ": " + error.message}; });
}

} // namespace callsheet::mcp
