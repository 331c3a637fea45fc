#include "core/unreal/dialect/toolset_discovery.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/servers/plain_dialect.h"
#include "core/servers/tool_result.h"
#include "core/unreal/dialect/editor_evidence.h"
#include "core/unreal/dialect/toolset_cache.h"

#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

QSet<QString> toolsetsListedFlat(const Json& listed) {
    QSet<QString> toolsets;
    for (const Json& tool : listed)
        toolsets += toolIdOf({}, textAt(tool, "name")).toolset;
    return toolsets;
}

tl::unexpected<Error> tooManyTools(const QString& server) {
    return fail(QObject::tr("%1 offers more than %L2 tools. Switch some toolsets off in the editor.")
                    .arg(server)
                    .arg(limits::toolsPerServer),
                Fault::TooLarge);
}

} // namespace

std::map<QString, QString> parseToolsetList(const QString& text) {
    // Summaries have bullets of their own, but only a toolset's name is dotted.
    static const QRegularExpression heading(R"(^- ([^\s:.]++(?:\.[^\s:.]++)++)(?::\s*+(.*)|\s*+)$)");
    std::map<QString, QString> summaries;
    QString* summary = nullptr;
    for (const QString& line : text.split('\n')) {
        if (const auto match = heading.match(line); match.hasMatch())
            summary = &(summaries[match.captured(1)] = match.captured(2));
        else if (summary != nullptr)
            *summary += '\n' + line;
    }
    for (auto& [name, words] : summaries)
        words = words.trimmed();
    return summaries;
}

ToolsetDiscovery::ToolsetDiscovery(QString server, QString cachePath, const Clock& clock)
    : m_server(std::move(server)), m_cachePath(std::move(cachePath)), m_clock(clock),
      m_cached(std::async(std::launch::async, readToolsetCache, m_cachePath)) {}

Task<Result<InventoryPtr>> ToolsetDiscovery::discover(DiscoveryContext context, std::stop_token stop) {
    Result<Summaries> summaries;
    if (listsToolsetTools(context.listed))
        summaries = co_await describeAll(context, stop);
    if (std::exchange(m_unsaved, false)) {
        const auto save = [path = m_cachePath, known = m_known] {
            writeToolsetCache(path, known);
            return true;
        };
        co_await inBackground(save, stop);
    }
    if (!summaries)
        co_return fail(summaries.error());
    if (m_inventory && !m_describedAnew && *summaries == m_summaries && context.listed == *m_listed)
        co_return InventoryPtr(m_inventory);

    const QSet<QString> flat = toolsetsListedFlat(context.listed);
    DescribedToolsets toolsets;
    QStringList problems;
    for (const auto& [name, summary] : *summaries) {
        const bool known = m_known.contains(name) && !flat.contains(name);
        toolsets[name] = {summary, known ? m_known[name].tools : QByteArray()};
        if (!known && m_refused.contains(name))
            problems += QObject::tr("The toolset %1 is left out: %2").arg(name, m_refused[name].reason);
    }
    const auto listed = std::make_shared<const Json>(std::move(context.listed));
    const auto job = [server = m_server, listed, toolsets, problems](const std::stop_token& token) {
        Inventory inventory = inventoryOf(server, *listed, toolsets, token);
        inventory.problems += problems;
        return std::make_shared<const Inventory>(std::move(inventory));
    };
    const auto built = co_await inBackground(job, stop);
    if (!built)
        co_return cancelled();
    if (std::ssize((*built)->tools) > limits::toolsPerServer)
        co_return tooManyTools(m_server);
    m_listed = listed;
    m_summaries = *summaries;
    m_describedAnew = false;
    m_inventory = *built;
    co_return InventoryPtr(m_inventory);
}

Task<Result<ToolsetDiscovery::Summaries>> ToolsetDiscovery::describeAll(const DiscoveryContext& context,
                                                                        std::stop_token stop) {
    if (m_cached.valid()) {
        const auto read = [reading = m_cached] { return reading.get(); };
        const auto cached = co_await inBackground(read, stop);
        if (!cached)
            co_return cancelled();
        m_known = *cached;
        m_cached = {};
    }
    const qsizetype batch = listsTool(context.listed, "describe_toolsets") ? 8 : 1;
    // Describing takes long enough for a starting editor to add more, so list again afterwards.
    constexpr int mostPasses = 10;
    Summaries summaries;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const auto answer = co_await context.call("list_toolsets", Json::object());
        if (!answer)
            co_return fail(answer.error());
        const ToolReply list = readToolResult(*answer);
        if (list.outcome != Outcome::Succeeded)
            co_return fail(QObject::tr("The editor cannot list its toolsets: %1").arg(shortened(list.text, 300)));
        summaries = parseToolsetList(list.text);
        if (std::ssize(summaries) > limits::toolsPerServer)
            co_return tooManyTools(m_server);
        const QStringList names = undescribed(summaries, context);
        if (names.isEmpty())
            break;
        for (qsizetype done = 0; done < names.size(); done += batch) {
            context.progress(static_cast<int>(done), static_cast<int>(names.size()));
            const auto described = co_await describe(names.mid(done, batch), summaries, context, stop);
            if (!described)
                co_return fail(described.error());
        }
    }
    co_return summaries;
}

QStringList ToolsetDiscovery::undescribed(const Summaries& summaries, const DiscoveryContext& context) const {
    const QSet<QString> flat = toolsetsListedFlat(context.listed);
    QStringList names;
    for (const auto& [name, summary] : summaries) {
        const auto known = m_known.find(name);
        // A time in the future was written before the clock was corrected, and says nothing of age.
        const bool trusted = known != m_known.end() && known->second.summary == summary &&
                             known->second.describedAt >= context.trustedSince &&
                             known->second.describedAt <= m_clock.now();
        constexpr std::chrono::minutes pauseAfterRefusal(1);
        const bool justRefused =
            m_refused.contains(name) && m_clock.uptime() - m_refused.at(name).uptime < pauseAfterRefusal;
        if (!trusted && !justRefused && !flat.contains(name))
            names += name;
    }
    return names;
}

Task<Result<>> ToolsetDiscovery::describe(QStringList names, const Summaries& summaries,
                                          const DiscoveryContext& context, std::stop_token stop) {
    const bool plural = listsTool(context.listed, "describe_toolsets");
    const QString tool = plural ? "describe_toolsets" : "describe_toolset";
    const Json arguments =
        plural ? Json{{"toolset_names", names}, {"include_schemas", true}} : Json{{"toolset_name", names.first()}};
    const auto answer = co_await context.call(tool, arguments);
    if (!answer && answer.error().fault != Fault::Failed)
        co_return fail(answer.error());
    const QByteArray text = answer ? readToolResult(*answer).text : answer.error().message.toUtf8();
    const auto parsed = co_await parseJsonInBackground(text, stop);
    if (stop.stop_requested())
        co_return cancelled();
    // One bad name may have sunk its whole batch.
    const bool oneByOne = !parsed && names.size() > 1;
    const Json description = parsed.value_or(Json());
    for (const QString& name : names) {
        const Json& tools =
            member(plural ? member(member(description, "toolsets"), name.toStdString()) : description, "tools");
        if (oneByOne) {
            auto alone = co_await describe(QStringList(name), summaries, context, stop);
            if (!alone)
                co_return alone;
        } else if (tools.is_array()) {
            DescribedToolset& known = m_known[name];
            const QByteArray listed = toBytes(tools);
            m_describedAnew = m_describedAnew || known.tools != listed;
            known = {summaries.at(name), listed, m_clock.now()};
            m_refused.erase(name);
            m_unsaved = true;
        } else {
            m_refused[name] = {shortened(QString::fromUtf8(text.left(800)).section(". Available", 0, 0), 200),
                               m_clock.uptime()};
        }
    }
    co_return Result<>();
}

} // namespace callsheet::unreal
