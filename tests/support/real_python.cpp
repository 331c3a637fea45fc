#include "tests/support/real_python.h"

#include "app/demo/editor/objects.h"
#include "app/demo/editor/slot_tools.h"

#include <QProcess>
#include <array>
#include <gtest/gtest.h>

namespace callsheet::test {
namespace {

Json nextMessage(QProcess& python) {
    while (!python.canReadLine())
        if (!python.waitForReadyRead())
            throw demo::ToolFailure{"The script host has stopped: " + python.readAllStandardError()};
    return parseJson(python.readLine()).value_or(Json());
}

Json replyToCall(demo::EditorServer& editor, const Json& message) {
    try {
        return {{"value", editor.callFromScript(textAt(message, "call"), message["arguments"])}};
    } catch (const demo::ToolFailure& failure) {
        return {{"error", failure.message}};
    }
}

void startHost(QProcess& python, const char* script) {
    python.start("python3", {"-I", "-B", "-X", "utf8", QString(CALLSHEET_TESTS_FOLDER) + "/support/" + script});
}

Json answerPlugin(demo::World& world, const Json& question) {
    const QString operation = textAt(question, "ask");
    const QString object = textAt(question, "object");
    if (operation == "read")
        return demo::readSlot(world, question["slot"]);
    if (operation == "resolves" || operation == "living")
        return operation == "living" ? demo::isLiving(world, object) : demo::objectAt(world, object).has_value();
    if (operation == "package")
        return demo::packageHolding(world, object);
    if (operation == "playing")
        return world.playing.has_value();
    if (operation == "unsaved")
        return world.unsavedPackages();
    if (operation == "modify")
        demo::modifyObject(world, object);
    else
        demo::writeSlot(world, question["slot"], question["value"]);
    return {};
}

/// Stays running from one call to the next, as the editor's Python does.
class PluginHost {
public:
    PluginHost() = default;
    ~PluginHost() {
        if (!m_python)
            return;
        m_python->closeWriteChannel();
        m_python->waitForFinished();
        EXPECT_EQ(m_python->exitCode(), 0) << "The plugin misused the editor.";
    }
    Q_DISABLE_COPY_MOVE(PluginHost)

    QString run(demo::World& world, const char* tool, const QString& slots) {
        if (!m_python) {
            m_python = std::make_unique<QProcess>();
            startHost(*m_python, "plugin_host.py");
        }
        m_python->write(toBytes({{"tool", tool}, {"slots", slots}, {"writesInAPage", world.writesInAPage}}) + '\n');
        Json message = nextMessage(*m_python);
        for (; message.contains("ask"); message = nextMessage(*m_python)) {
            Json reply;
            try {
                reply["value"] = answerPlugin(world, message);
            } catch (const demo::ToolFailure& failure) {
                reply = {{"error", failure.message}};
            }
            m_python->write(toBytes(reply) + '\n');
        }
        if (message.contains("failure"))
            throw demo::ToolFailure{textAt(message, "failure")};
        return textAt(message, "answer");
    }

private:
    std::unique_ptr<QProcess> m_python;
};

} // namespace

demo::Interpreter realPython(demo::EditorServer& editor) {
    return [&editor, plugin = std::make_shared<PluginHost>()](demo::World& world, demo::ScriptKind kind,
                                                              const QString& script) {
        if (kind == demo::ScriptKind::ReadSlots || kind == demo::ScriptKind::WriteSlots)
            return plugin->run(world, kind == demo::ScriptKind::ReadSlots ? "read" : "write", script);
        constexpr std::array kinds{"toolScript", "python59", "plugin"};
        constexpr std::array innerFailures{"stops", "runsOn", "catchable"};
        QProcess python;
        startHost(python, "script_host.py");
        python.write(toBytes({{"kind", kinds.at(static_cast<size_t>(kind))},
                              {"script", script},
                              {"innerFailure", innerFailures.at(static_cast<size_t>(world.endings.innerFailure))},
                              {"version", world.engineVersion()},
                              {"projectFolder", world.projectFile.section('/', 0, -2)}}) +
                     '\n');
        Json message = nextMessage(python);
        for (; message.contains("call") || message.contains("log"); message = nextMessage(python)) {
            if (message.contains("log"))
                world.log += "LogPython: " + textAt(message, "log");
            else
                python.write(toBytes(replyToCall(editor, message)) + '\n');
        }
        python.waitForFinished();
        if (message.contains("failure"))
            throw demo::ToolFailure{textAt(message, "failure")};
        return textAt(message, "answer");
    };
}

} // namespace callsheet::test
