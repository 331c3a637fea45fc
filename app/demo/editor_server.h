#pragma once

#include "app/demo/editor/script_tools.h"
#include "app/demo/http_server.h"
#include "core/base/clock.h"

#include <QUuid>
#include <list>

namespace callsheet::demo {

/// The simulated editor, behind an MCP server that behaves as Epic's does with tool search on.
class EditorServer : public HttpServer {
public:
    explicit EditorServer(Profile profile = Profile::Unreal583);

    /// Starts afresh as another release, with Callsheet's plugin listed under this name.
    void become(Profile profile, const QString& pluginListedAs = "callsheet.toolset.CallsheetTools");
    /// On 5.9, makes the plugin's reading tools declare the mode `read`. An older plugin declares none.
    void declarePluginReads();
    /// The clock that its frames pass on. It must outlive the calls.
    void useClock(Clock& clock) { m_clock = &clock; }

    [[nodiscard]] QUrl url() const { return urlOf("/mcp"); }
    World& world() { return m_world; }
    /// Each as `describe_toolset` gives it.
    Json& toolsets() { return m_toolsets; }
    /// Whether a call is held up until the clock moves on.
    [[nodiscard]] bool waitsForFrame() const { return !m_frames.empty(); }
    /// Forgets its sessions and becomes another instance, as a restart does.
    void forgetSessions();

    /// What a tool returns when a script calls it by its dotted name. Throws `ToolFailure`.
    Json callFromScript(const QString& dottedName, const Json& arguments);

    Interpreter interpreter = pretendToRun;
    /// Runs just before each tool of a toolset, a script's inner calls included, so that a `User` can act.
    std::function<void(const QString& bareToolName)> beforeCall;
    /// How long a frame takes while the editor is not throttled.
    Duration frameAtFullSpeed{};

protected:
    void handle(const HttpCall& call) override;
    /// Answers a request of a live session.
    virtual void answer(const HttpCall& call, const Json& request);
    /// A failure is a JSON-RPC error.
    virtual Result<Json> callListedTool(const QString& name, const Json& arguments);
    virtual Json listedTools();
    /// The MCP result of a described tool whose arguments fit its schema.
    virtual Json runTool(const Json& tool, const Json& arguments);

    /// Runs a `tools/call` on the next frame, and hands its result over once the frames that it took have passed.
    void runOnNextFrame(const Json& request, const std::function<void(const Result<Json>&)>& deliver);
    Json callInToolset(const QString& toolset, const QString& bareName, const Json& arguments);
    Json describeToolsets(const Json& arguments);
    [[nodiscard]] const Json& toolsetNamed(const QString& name) const;
    [[nodiscard]] bool simulates(const QString& dottedName) const { return m_tools.contains(dottedName); }
    /// A tool's return value as this release sends it.
    [[nodiscard]] Json resultOf(Json value) const;
    static Json textResult(const QString& text, bool isError = false);
    static void sendResult(const HttpCall& call, const Json& request, const Json& result,
                           const QByteArray& moreHeaders = {});
    static void sendError(const HttpCall& call, const Json& request, int status, int code, const QString& message);

private:
    void startSession(const HttpCall& call, const Json& request);
    /// What 5.9's handshake says of the running editor.
    [[nodiscard]] Json describeInstance() const;
    [[nodiscard]] Json describeTools(const Json& arguments) const;
    /// Null if the toolset has no such tool.
    [[nodiscard]] const Json& toolNamed(const QString& toolset, const QString& bareName) const;
    void afterFrames(int frames, const std::function<void()>& work);

    World m_world;
    std::map<QString, SimulatedTool> m_tools;
    Json m_toolsets;
    /// The protocol version of each.
    QHash<QByteArray, QByteArray> m_sessions;
    QUuid m_instanceId = QUuid::createUuid();
    int m_processId = 20'480;

    Clock* m_clock = &systemClock();
    std::list<Clock::Timer> m_frames;
    int m_callsFromScript = 0;
};

} // namespace callsheet::demo
