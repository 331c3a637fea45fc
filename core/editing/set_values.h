#pragma once

#include "core/conversation/changes.h"
#include "core/level/scene/scene.h"

/// Which values a conversation has set, and still expects the editor to hold.
namespace callsheet::editing {

/// One value of an actor, as Callsheet left it.
struct SetValue {
    /// The number of the change that set it.
    int change = 0;
    /// `object` holds only what follows the actor's path, and is `.` for the actor's own property.
    level::Field field;
    Json value;

    /// The field of the actor that is at this path.
    [[nodiscard]] level::Field fieldAt(const QString& path) const;
};

struct SetActor {
    /// The latest change of the actor that is in effect.
    Change latest;
    std::vector<SetValue> values;
};

/// At most `most` of the actors that Callsheet has placed or changed in the open level. The selected ones come first,
/// and then each call's in turn, so that a large job does not crowd out a small one. `round` picks among a call's.
std::vector<SetActor> actorsWithSetValues(const ChangeList& changes, const EditorSite& site,
                                          const QStringList& selection, size_t round, size_t most);
/// The latest change of each value of an asset, newest first, and at most `most` of them.
Changes setAssetValues(const ChangeList& changes, size_t most);

} // namespace callsheet::editing
