#include "core/base/process_command.h"

#include <QDir>
#include <QRegularExpression>

namespace callsheet {
namespace {

/// Inside quotes, cmd gives `&`, `|`, `<`, `>` and `^` no meaning. A quote is doubled rather than written `\"`, which
/// cmd would take for the closing one.
QString quotedForBatchFile(QString argument) {
    static const QRegularExpression plain(R"(\A[\w@./:\\+-]+\z)");
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?="|\z))");
    // A batch file that compares `%1` with an option would not recognise the option in quotes.
    if (argument.contains(plain))
        return argument;
    return '"' + argument.replace(backslashesBeforeQuote, R"(\1\1)").replace('"', R"("")") + '"';
}

Result<> setBatchFile(QProcess& process, const QString& file, const QStringList& arguments) {
    // cmd's limit is 8,191, and the file adds words of its own.
    constexpr qsizetype longestLine = 8000;
    QString line = '"' + QDir::toNativeSeparators(file) + '"';
    for (const QString& argument : arguments)
        line += ' ' + quotedForBatchFile(argument);
    if (line.contains('\n') || line.contains('\r') || line.size() > longestLine)
        return fail(
            QObject::tr(
                "Windows cannot pass a line break, or more than %1 characters, to the batch file %2. Name the program that it runs instead, or pass the text in a file.")
                .arg(QString::number(longestLine), QDir::toNativeSeparators(file)));

    // cmd expands `%NAME%` in its command line, quoted or not, but does not look again at what a variable gave.
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("CALLSHEET_COMMAND", line);
    process.setProcessEnvironment(environment);
    process.setProgram(qEnvironmentVariable("SystemRoot") + R"(\System32\cmd.exe)");
    process.setNativeArguments(R"(/d /v:off /s /c "%CALLSHEET_COMMAND%")");
    return {};
}

} // namespace

Result<> setCommand(QProcess& process, const QString& program, const QStringList& arguments) {
    if (program.endsWith(".cmd", Qt::CaseInsensitive) || program.endsWith(".bat", Qt::CaseInsensitive))
        return setBatchFile(process, program, arguments);
    process.setProgram(program);
    process.setArguments(arguments);
    return {};
}

} // namespace callsheet
