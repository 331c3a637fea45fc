#pragma once

#include "core/changes/attempt.h"

namespace callsheet::changes {

/// The changes that a choice means, in the order in which they are reverted or redone. Fails if it names a change or
/// a turn that has none.
Result<Changes> chosenChanges(const ChangeList& changes, const ChangeChoice& choice, Purpose purpose);
/// Puts changes into the order in which they are reverted or redone.
void sortForReplay(Changes& changes, Purpose purpose);

bool isSameProject(const QString& one, const QString& other);
/// Empty if the change was made in the project that is open now.
QString reasonInOtherProject(const Change& change, const EditorSite& now);
/// Why the change cannot be reached in the editor as it is now; empty if it can.
QString reasonElsewhere(const Change& change, const EditorSite& now);
/// Why none of these changes can be reached; empty if any can.
QString reasonToRefuse(const Changes& changes, const EditorSite& now, Purpose purpose);

} // namespace callsheet::changes
