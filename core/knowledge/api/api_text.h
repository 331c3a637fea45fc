#pragma once

#include "core/knowledge/api/api_entry.h"

namespace callsheet::knowledge {

/// An entry as the model reads it: its full name and signature, then its description.
QString describeEntry(const ApiEntry& entry);

/// A class with its members: signatures for the nearest, names for the rest.
QString describeClass(const ApiEntries& lineage, const ApiEntries& members);

/// " Nearest: a, b." for a name that does not exist; empty if none is near.
QString nearestHint(const QString& name, const QStringList& candidates);

} // namespace callsheet::knowledge
