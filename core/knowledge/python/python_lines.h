#pragma once

#include <QStringList>
#include <vector>

namespace callsheet::knowledge {

/// One Python statement. A string is one token that starts with `"`, followed by its content;
/// the code inside an f-string follows as tokens of its own.
struct Statement {
    int line = 0;
    qsizetype indent = 0;
    QStringList tokens;
};

/// Splits a script, without its comments. It need not be valid Python.
std::vector<Statement> statementsOf(const QString& script);

bool isName(const QString& token);
bool holdsAny(const QStringList& tokens, const QStringList& wanted);

} // namespace callsheet::knowledge
