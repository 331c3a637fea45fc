#pragma once

#include "core/base/result.h"

#include <QLoggingCategory>

/// What Callsheet logs goes to a file that a user may attach to a bug report. So log names, counts and kinds of
/// failure, and never a message, an argument, a result or the words of an error: those can hold secrets.
/// `QT_LOGGING_RULES="callsheet.*.debug=true"` adds detail, and also prints the lines.
namespace callsheet {

Q_DECLARE_LOGGING_CATEGORY(logApp)
Q_DECLARE_LOGGING_CATEGORY(logNet)
Q_DECLARE_LOGGING_CATEGORY(logMcp)
Q_DECLARE_LOGGING_CATEGORY(logServers)
Q_DECLARE_LOGGING_CATEGORY(logModel)
Q_DECLARE_LOGGING_CATEGORY(logKnowledge)

/// The log file is rotated at this size. Only the previous file is kept.
constexpr qint64 logFileBytes = qint64{256} * 1024;

/// From now on, appends to `callsheet.log` in this folder, which several programs may share. Empty stops logging.
void logToFolder(const QString& folder);
/// All that is kept of the log, oldest line first.
QByteArray logContents();

/// Shortens a name to one line for the log. An address keeps only its scheme, host and port, since the rest may hold a
/// token.
QString nameForLog(const QString& name);
const char* nameForLog(Fault fault);

} // namespace callsheet
