#pragma once

#include "app/demo/editor_server.h"

#include <gtest/gtest.h>

namespace callsheet::test {

/// How the answer to `tools/call` travels.
enum class Framing : std::uint8_t {
    Json,         ///< 5.8.2 and later.
    OpenStream,   ///< 5.8.0: no length, and the socket stays open.
    ClosedStream, ///< Proxies and other servers.
};

enum class Shape : std::uint8_t { ToolSearch, Flat, Proxy, Preview };

enum class Mishap : std::uint8_t {
    None,
    DropsBeforeRunning,
    DropsAfterRunning,
    CutsAnswerShort,
    AnswersGarbage,
    AnswersTooMuch,
    AnswersTooDeep,
    /// A dialog opens: nothing at all is answered until `unblock()`, and then the call runs.
    Blocks,
    /// The call meets a new editor, and so a 404.
    Restarts,
};

struct EditorCall {
    QString tool; ///< Bare.
    Json arguments;
};

/// The demo's editor with the real one's framings, shapes of catalogue and faults.
/// Fails the test on overlapping calls and on what the real one cannot bear.
class EditorStandIn final : public demo::EditorServer {
public:
    EditorStandIn();

    /// The 830 tools of 5.8.0. Those that the demo does not simulate answer `true`.
    void useRealCatalogue();
    /// Starts afresh as that release, with its framing, its real catalogue and our plugin. Of 5.9 only some
    /// toolsets are on record, so the simulated tools stand in for the rest.
    void imitate(demo::Profile release, const QString& pluginListedAs = "callsheet.toolset.CallsheetTools");
    void addTool(const QString& dottedName, const Json& inputSchema, const Json& more = Json::object());
    /// Makes a tool answer this text.
    void answerWith(const QString& bareName, const QString& text, bool isError = false);

    [[nodiscard]] bool blocked() const { return m_blocked; }
    void block() { m_blocked = true; }
    void unblock();
    /// Closes the port, as a crash does; `comeBack` opens it again with no sessions.
    void goAway();
    void comeBack();

    /// How many of these have arrived: a JSON-RPC method, or a tool's bare name.
    [[nodiscard]] int count(const QString& methodOrTool) const { return m_counts.value(methodOrTool); }

    Framing framing = Framing::Json;
    Shape shape = Shape::ToolSearch;
    /// Decides the fate of each call to a toolset's tool.
    std::function<Mishap(const EditorCall&)> mishapFor;
    /// Whole MCP results, by bare name.
    std::map<QString, Json> results;
    /// Every call to a toolset's tool that arrived, whatever became of it.
    std::vector<EditorCall> calls;
    /// How often it was asked which project is open. That comes at any time, so it is no part of `calls` and meets
    /// no mishap.
    int askedForProject = 0;
    /// How long the simulated tools have run, for a benchmark to leave out.
    std::chrono::steady_clock::duration timeInTools{};

private:
    void handle(const demo::HttpCall& call) override;
    void answer(const demo::HttpCall& call, const Json& request) override;
    Result<Json> callListedTool(const QString& name, const Json& arguments) override;
    Json listedTools() override;
    Json runTool(const Json& tool, const Json& arguments) override;

    void answerPage(const demo::HttpCall& call, const Json& request);
    void runCall(const demo::HttpCall& call, const Json& request, Mishap mishap);
    void deliver(const demo::HttpCall& call, const Json& response, Mishap mishap) const;

    QHash<QString, int> m_counts;
    /// What `list_toolsets` answers, if that is on record.
    QString m_recordedList;
    bool m_blocked = false;
    bool m_running = false;

    std::vector<std::function<void()>> m_heldBack;
    QObject m_context;
};

/// For tests that run on each release.
inline auto everyRelease() {
    return testing::Values(demo::Profile::Unreal580, demo::Profile::Unreal583, demo::Profile::Unreal59);
}
std::string releaseName(const testing::TestParamInfo<demo::Profile>& info);

} // namespace callsheet::test
