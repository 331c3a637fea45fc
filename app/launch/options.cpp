#include "app/launch/options.h"

#include "core/base/environment.h"
#include "core/base/typed_path.h"
#include "core/mcp/server_address.h"
#include "core/store/settings.h"
#include "core/unreal/project/project.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace callsheet {
namespace {

Result<> readNumber(const QCommandLineParser& parser, const QString& name, const NumberSetting& range,
                    std::optional<int>& number) {
    if (!parser.isSet(name))
        return {};
    number = parser.value(name).toInt();
    if (*number < range.least || *number > range.most)
        return fail(QString("--%1 takes a whole number from %2 to %3, not \"%4\".")
                        .arg(name, QString::number(range.least), QString::number(range.most), parser.value(name)));
    return {};
}

Result<> readDemoEditor(const QCommandLineParser& parser, Options& options) {
    static const QHash<QString, demo::Profile> releases{
        {"5.8.0", demo::Profile::Unreal580}, {"5.8.3", demo::Profile::Unreal583}, {"5.9", demo::Profile::Unreal59}};
    const QString release = parser.value("demo-editor");
    if (parser.isSet("demo-editor") && !releases.contains(release))
        return fail(QString("--demo-editor takes 5.8.0, 5.8.3 or 5.9, not \"%1\".").arg(release));
    options.demoEditor = releases.value(release, options.demoEditor);
    return {};
}

Result<> readKnowledgeOptions(const QCommandLineParser& parser, Options& options) {
    std::ranges::transform(parser.values("guides"), std::back_inserter(options.guideFolders), typedPath);
    for (const QString& folder : options.guideFolders)
        if (!QFileInfo(folder).isDir())
            return fail(QString("--guides takes a folder of Markdown guides, and \"%1\" is not a folder.").arg(folder));
    if (!parser.isSet("project"))
        return {};
    return unreal::findProject(parser.value("project")).map([&](const auto& found) { options.project = found.file; });
}

} // namespace

void nameApplication() {
    withholdKeyVariables();
    QCoreApplication::setApplicationName("Callsheet");
    QCoreApplication::setApplicationVersion(CALLSHEET_VERSION);
}

void addSharedOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"server", "An MCP server, in place of the saved ones; may be repeated.", "URL"},
        {"mcp-config", "A file of MCP servers, in place of the saved ones. Its commands are started.", "FILE"},
        {"model", "A Gemini model, or openai:NAME for one at OPENAI_BASE_URL.", "ID"},
        {"context-tokens", "The context that a local model is loaded with, if its server does not say.", "N"},
        {"allow-plain-http",
         "Let a model's key go unencrypted to another machine, or a conversation over the internet."},
        {"allow", "The highest class of call that runs without asking.", "read|write|all"},
        {"max-rounds", "Model requests with tools for one message (20).", "N"},
        {"tool-timeout", "How long a tool call may take (60).", "SECONDS"},
        {"project", "The Unreal project: a .uproject or its folder.", "PATH"},
        {"guides", "A folder of Markdown guides; may be repeated.", "DIR"},
        {"data-dir", "Where settings, history and caches go.", "DIR"},
        {"demo", "Use a simulated editor and a scripted model."},
        {"demo-editor", "The same, with the editor behaving as this release (5.8.3).", "5.8.0|5.8.3|5.9"},
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
    });
}

QStringList argumentsFor(const QCommandLineParser& parser, const QStringList& names) {
    static const QStringList ofPaths{"data-dir", "mcp-config", "project", "guides"};
    static const QStringList switches{"demo", "flat"};
    QStringList arguments;
    for (const QString& name : names) {
        if (switches.contains(name) && parser.isSet(name))
            arguments += "--" + name;
        for (const QString& value : switches.contains(name) ? QStringList() : parser.values(name))
            arguments << "--" + name
                      << (ofPaths.contains(name) ? QDir::toNativeSeparators(QDir(typedPath(value)).absolutePath())
                                                 : value);
    }
    return arguments;
}

Result<Options> readSharedOptions(const QCommandLineParser& parser) {
    Options options{.servers = parser.values("server"),
                    .model = parser.value("model").trimmed(),
                    .allow = parser.value("allow").toLower(),
                    .allowsPlainHttp = parser.isSet("allow-plain-http"),
                    .dataFolder = typedPath(parser.value("data-dir")),
                    .demo = parser.isSet("demo") || parser.isSet("demo-editor")};
    options.placeArguments = argumentsFor(parser, {"data-dir", "server", "mcp-config", "project", "guides"});
    // An empty shell variable must not send a run to the user's real data or the default model.
    for (const char* name : {"mcp-config", "model", "data-dir"})
        if (parser.isSet(name) && typedPath(parser.value(name)).isEmpty())
            return fail(QString("--%1 is empty. Give it a value, or leave it out.").arg(name));
    for (const QString& server : options.servers)
        if (const auto address = mcp::serverUrl(server); !address)
            return fail(address.error());
    if (parser.values("mcp-config").size() > 1)
        return fail("--mcp-config takes one file. Put the servers together in one.");
    if (parser.isSet("mcp-config")) {
        const auto file = mcp::readConfigFile(typedPath(parser.value("mcp-config")));
        if (!file)
            return fail(file.error());
        options.mcpConfig = *file;
    }
    if (options.demo && !options.servers.isEmpty())
        return fail("--demo brings its own editor, so it cannot be used with --server. Leave one out.");
    if (parser.isSet("allow") && !allowModes.contains(options.allow))
        return fail(QString("--allow takes read, write or all, not \"%1\".").arg(parser.value("allow")));
    const NumberSetting contextRange{.least = 1000, .most = 100'000'000};
    return readNumber(parser, "max-rounds", setting::maxRounds, options.maxRounds)
        .and_then([&] { return readNumber(parser, "tool-timeout", setting::toolTimeout, options.toolTimeout); })
        .and_then([&] { return readNumber(parser, "context-tokens", contextRange, options.contextTokens); })
        .and_then([&] { return readKnowledgeOptions(parser, options); })
        .and_then([&] { return readDemoEditor(parser, options); })
        .map([&] { return options; });
}

} // namespace callsheet
