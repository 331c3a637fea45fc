#pragma once

#include "tests/support/rig.h"

#include <QProcess>

namespace callsheet::test {

struct CommandResult {
    int status = -1;
    QString output;
    QString errors;

    [[nodiscard]] QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
    [[nodiscard]] Json::array_t jsonLines() const;
};

/// The real `callsheet-cli` as a child process, pointed at the two stand-ins and at a data folder of its own.
class CommandRig : public StandIns {
public:
    CommandRig();

    std::unique_ptr<QProcess> start(const QStringList& arguments);
    static CommandResult awaitExit(QProcess& process);
    CommandResult run(const QStringList& arguments) { return awaitExit(*start(arguments)); }
    /// Runs the command with a terminal for its input and its errors. Each line of `typed` answers one question, once
    /// the question shows. `typedAhead` is typed at the start.
    CommandResult runInTerminal(const QStringList& arguments, const QByteArray& typed,
                                const QByteArray& typedAhead = {});
    /// Runs the command with its output going to this file.
    CommandResult runInto(const QString& path, const QStringList& arguments);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();

private:
    [[nodiscard]] std::unique_ptr<QProcess> prepare(QStringList arguments) const;
};

} // namespace callsheet::test
