#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/terminal_approver.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/conversation/entry_json.h"

namespace callsheet::cli {
namespace {

Catalogue::Items toolsMatching(const Catalogue& catalogue, const QString& query) {
    Catalogue::Items items;
    if (query.trimmed().isEmpty()) {
        for (const Catalogue::Item& item : catalogue.items())
            if (!item.tool->builtIn())
                items.push_back(&item);
        return items;
    }
    constexpr size_t mostMatches = 20;
    items = catalogue.ranked(catalogue.scores(query));
    items.resize(std::min(items.size(), mostMatches));
    return items;
}

Result<> savePictures(const QList<Picture>& pictures, const QString& folder) {
    for (int number = 1; const Picture& picture : pictures) {
        const QString path = QString("%1/pictures/%2-%3.%4")
                                 .arg(folder, QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz"),
                                      QString::number(number++), picture.mimeType.section('/', 1));
        if (auto written = writePrivateFile(path, picture.bytes); !written)
            return written;
        printProgress("The picture is in " + path);
    }
    return {};
}

} // namespace

Task<ExitStatus> toolsCommand(const Invocation& run) {
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return failWith(connected.error());
    const CataloguePtr catalogue = run.workspace.toolbox().catalogue();
    const Catalogue::Items items = toolsMatching(*catalogue, run.arguments.join(' '));
    const AccessPolicy& policy = run.workspace.permissions().policy();
    const std::unique_ptr<Provider> provider = run.workspace.models().provider();
    for (const Catalogue::Item* item : items) {
        const Tool& tool = *item->tool;
        const QString access = nameOf(policy.classOf(tool, tool.access));
        if (run.flags.contains("json"))
            printJson({{"name", tool.id.dotted()},
                       {"server", tool.id.server},
                       {"access", access},
                       {"declaration", item->declarationBytes > 0 ? provider->declare(*item->declaration()) : Json()}});
        else
            printOutput(spelledOut(tool.id.dotted()) + '\t' + access + '\t' +
                        shortened(tool.description.trimmed().section('\n', 0, 0).simplified(), 100));
    }
    if (items.empty())
        printProgress(run.arguments.isEmpty() ? "The server offers no tools."
                                              : "No tool matches. Try other words, or leave them out to list all.");
    co_return ExitStatus::Done;
}

Task<ExitStatus> callCommand(const Invocation& run) {
    const auto arguments = parseJson(run.arguments.value(1, "{}").toUtf8());
    if (!arguments || !arguments->is_object())
        co_return failWith({"The arguments must be one JSON object, such as '{\"name\": \"Door\"}'" +
                            (arguments ? "." : ": " + arguments.error().message)},
                           ExitStatus::Usage);
    const auto connected = co_await connectServers(run);
    if (!connected)
        co_return failWith(connected.error());
    TerminalApprover approver;
    ManualCalls& calls = run.workspace.manualCalls();
    if (const auto opened = calls.openTodaysCalls(); !opened)
        co_return failWith(opened.error());
    const auto recorded = co_await calls.call(run.arguments.first(), *arguments, approver, run.stop);
    if (!recorded)
        co_return failWith(recorded.error());
    const CallResult& result = *recorded;
    if (result.started)
        for (const QString& repair : result.started->repairs)
            printProgress("Mended " + spelledOut(repair));
    if (result.finished.outcome == Outcome::Denied)
        co_return failWith(
            {QString("%1 was denied. %2")
                 .arg(spelledOut(result.finished.tool.dotted()), result.decided.value_or(CallDecided()).note)
                 .trimmed()});
    if (result.finished.outcome != Outcome::Succeeded)
        co_return failWith({result.finished.text});
    printOutput(result.finished.text);
    const auto saved = savePictures(result.finished.pictures, run.workspace.dataFolder());
    co_return saved ? ExitStatus::Done : failWith(saved.error());
}

} // namespace callsheet::cli
