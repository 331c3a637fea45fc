#include "core/base/environment.h"

namespace callsheet {
namespace {

QStringList& variablesOfOurOwn() {
    static QStringList names;
    return names;
}

} // namespace

void setForOurLibraries(const char* name, const char* value) {
    if (qEnvironmentVariableIsSet(name))
        return;
    qputenv(name, value);
    variablesOfOurOwn().append(name);
}

QProcessEnvironment usersEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : std::as_const(variablesOfOurOwn()))
        environment.remove(name);
    return environment;
}

} // namespace callsheet
