#pragma once

#include <QProcessEnvironment>

namespace callsheet {

/// Sets a variable that steers one of our libraries, unless the user has set it.
void setForOurLibraries(const char* name, const char* value);

/// The variables that may hold a key for a provider of models.
const QStringList& keyVariables();
/// Removes the key variables from this process's environment, so that no child inherits them, whichever library starts
/// it.
void withholdKeyVariables();
/// The value of a key variable, whether or not it has been withheld.
QString keyVariable(const QString& name);

/// The environment as the user gave it, without the keys, for other programs.
QProcessEnvironment usersEnvironment();

} // namespace callsheet
