#pragma once

#include "app/demo/editor/behaviour.h"
#include "core/mcp/config_file.h"

#include <QCommandLineParser>
#include <optional>

namespace callsheet {

/// The options that both programs take. An empty field means that its option was not given.
struct Options {
    QStringList servers;
    QString model;
    QString allow;
    std::optional<int> maxRounds;
    std::optional<int> toolTimeout;
    std::optional<int> contextTokens;
    bool allowsPlainHttp = false;
    QString dataFolder;
    bool demo = false;
    callsheet::demo::Profile demoEditor = callsheet::demo::Profile::Unreal583;
    QString project;
    QStringList guideFolders;
    std::optional<mcp::ConfigFile> mcpConfig;
    /// What another program must be started with, from any folder, to use the same data, servers and project.
    QStringList placeArguments;
};

/// Names the application, for its standard folders and its help, and hides the API key from its children.
/// Call before anything else.
void nameApplication();

void addSharedOptions(QCommandLineParser& parser);
/// Those of the named options that were given, as arguments again.
QStringList argumentsFor(const QCommandLineParser& parser, const QStringList& names);
/// Call after `parser.parse()`. A failure means wrong usage.
Result<Options> readSharedOptions(const QCommandLineParser& parser);

} // namespace callsheet
