#pragma once

#include <QProcessEnvironment>

namespace callsheet {

/// Sets a variable that steers one of our libraries, unless the user has set it.
void setForOurLibraries(const char* name, const char* value);

/// The environment as the user gave it, for other programs.
QProcessEnvironment usersEnvironment();

} // namespace callsheet
