#pragma once

#include <QString>
#include <vector>

namespace callsheet::knowledge {

/// A place where a script reads `unreal.name` or `unreal.name.member`, under whatever alias, or a member of a
/// subsystem of the class `unreal.name`.
struct ApiUse {
    int line = 0;
    QString name;
    QString member;
    /// Whether the script tests for the name or the member, catches its absence, or defines it.
    bool nameGuarded = false;
    bool memberGuarded = false;
    /// Whether the member is read from an object, which may be of a subclass.
    bool onObject = false;
};

/// The script's uses of the API. A use through an alias or variable that may hold something else is left out.
std::vector<ApiUse> apiUsesIn(const QString& script);

} // namespace callsheet::knowledge
