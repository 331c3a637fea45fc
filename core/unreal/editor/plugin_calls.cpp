#include "core/unreal/editor/plugin_calls.h"

#include <algorithm>

namespace callsheet::unreal {
namespace {

constexpr auto describeTool = "CallsheetTools.describe_level";
constexpr auto readSlotsTool = "CallsheetTools.read_slots";
constexpr auto writeSlotsTool = "CallsheetTools.write_slots";

Result<FoundActors> describedIn(const Json& page) {
    auto actors = actorsIn(member(page, "actors"));
    return actors && actors->empty() && !page["actors"].empty() ? actorsIn(Json()) : actors;
}

Result<QStringList> unsavedIn(const Json& answer) {
    return pathsIn(member(answer, "packages"));
}

} // namespace

Json slotAddress(const char* kind, const QString& object, const QStringList& names) {
    Json address = {{"kind", kind}, {"object", object}};
    if (!names.isEmpty())
        address["names"] = names;
    return address;
}

bool PluginCalls::offers(const char* tool) {
    return !m_failedTools.contains(QLatin1String(tool)) && m_link.firstMissing(QStringList(tool)).isEmpty();
}

bool PluginCalls::canDescribe() {
    return offers(describeTool);
}

bool PluginCalls::canReadSlots() {
    return offers(readSlotsTool);
}

bool PluginCalls::canWriteSlots() {
    return offers(writeSlotsTool);
}

Task<Result<FoundActors>> PluginCalls::describe(const QStringList& actors) {
    const Json arguments = {{"paths", actors.join('\n')}, {"offset", 0}, {"limit", actors.size()}};
    auto described = co_await readAs(m_link.readIfAllowed(describeTool, arguments), describedIn);
    if (!described)
        m_failedTools += describeTool;
    co_return described;
}

Task<Result<QStringList>> PluginCalls::unsavedPackages() {
    return readAs(m_link.readIfAllowed("CallsheetTools.get_unsaved"), unsavedIn);
}

Task<SlotValues> PluginCalls::readSlots(const std::vector<Json>& addresses) {
    constexpr qsizetype pageSize = 500;
    SlotValues read;
    while (read.values.size() < addresses.size() && canReadSlots()) {
        const auto first = addresses.begin() + std::ssize(read.values);
        const Json page = Json::array_t(first, first + std::min<qsizetype>(pageSize, addresses.end() - first));
        const Json arguments = {{"slots", toText(page)}};
        const auto answer = co_await m_link.readIfAllowed(readSlotsTool, arguments);
        if (!answer || listOf(member(*answer, "results")).empty()) {
            m_failedTools += readSlotsTool;
            break;
        }
        for (const Json& result : (*answer)["results"])
            read.values.push_back(member(result, "value"));
        read.playing = read.playing || member(*answer, "playing") == true;
    }
    read.values.resize(addresses.size());
    co_return read;
}

Task<WrittenPage> PluginCalls::writeSlots(const Json& page) {
    const Json arguments = {{"slots", toText(page)}};
    Json answer;
    WrittenPage done;
    done.written = co_await m_link.write(writeSlotsTool, arguments, &answer);
    done.results = listOf(member(answer, "results"));
    if (done.results.empty())
        m_failedTools += writeSlotsTool;
    co_return done;
}

} // namespace callsheet::unreal
