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
    /// The script tests for the name or the member, catches its absence, or defines it itself.
    bool nameGuarded = false;
    bool memberGuarded = false;
    /// The member is read from an object, which may be of a subclass.
    bool onObject = false;
};

/// Leaves out whatever may not be the module: an alias or a variable that may hold something else.
std::vector<ApiUse> apiUsesIn(const QString& script);

} // namespace callsheet::knowledge
