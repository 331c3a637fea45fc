#include "tests/support/command_rig.h"

#include "tests/support/system.h"

namespace callsheet::test {

Json::array_t CommandResult::jsonLines() const {
    Json::array_t values;
    for (const QString& line : lines())
        values.push_back(json(line.toUtf8()));
    return values;
}

CommandRig::CommandRig() {
    environment.insert("GEMINI_API_KEY", GeminiStandIn::key);
    environment.insert("GOOGLE_GEMINI_BASE_URL", gemini.url().toString());
}

std::unique_ptr<QProcess> CommandRig::prepare(QStringList arguments) const {
    arguments << "--data-dir" << folder.path();
    const bool demo = arguments.contains("--demo") || arguments.contains("--demo-editor");
    if (!demo && !arguments.contains("--server") && !arguments.contains("--mcp-config"))
        arguments << "--server" << editor.url().toString();
    auto process = std::make_unique<QProcess>();
    process->setProgram(CALLSHEET_CLI);
    process->setArguments(arguments);
    process->setProcessEnvironment(environment);
    makeInterruptible(*process);
    return process;
}

std::unique_ptr<QProcess> CommandRig::start(const QStringList& arguments) {
    auto process = prepare(arguments);
    process->start();
    return process;
}

CommandResult CommandRig::awaitExit(QProcess& process) {
    const ShownOnFailure shown([&] {
        return process.arguments().join(' ') + " has printed:\n" + process.readAllStandardError() +
               process.readAllStandardOutput();
    });
    waitUntil([&] { return process.state() == QProcess::NotRunning; });
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

CommandResult CommandRig::runInto(const QString& path, const QStringList& arguments) {
    const auto process = prepare(arguments);
    process->setStandardOutputFile(path);
    process->start();
    return awaitExit(*process);
}

CommandResult CommandRig::runInTerminal(const QStringList& arguments, const QByteArray& typed,
                                        const QByteArray& typedAhead) {
    const auto process = prepare(arguments);
    Terminal terminal(*process);
    terminal.type(typedAhead);
    process->start();
    QString shown;
    QByteArrayList answers = typed.split('\n');
    answers.removeLast();
    qsizetype answeredAt = 0;
    const ShownOnFailure state([&] { return "The terminal shows: " + shown; });
    waitUntil([&] {
        const bool ended = process->state() == QProcess::NotRunning;
        shown = terminal.shown();
        if (shown.endsWith(": ") && shown.size() > answeredAt && !answers.isEmpty()) {
            answeredAt = shown.size();
            terminal.type(answers.takeFirst() + '\n');
        }
        return ended;
    });
    CommandResult result = awaitExit(*process);
    result.errors = shown;
    return result;
}

} // namespace callsheet::test
