#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// Each struct that a table can have, by its path, as its columns with their defaults.
const Json& rowStructs();

/// Null if the table has no such row. Case does not matter.
TableRow* rowNamed(DataTable& table, const QString& name);
/// Adds a row of defaults. Throws `ToolFailure` if the name is taken.
TableRow& addRow(DataTable& table, const QString& name);
/// Writes cells as `set_rows` does, with its traps.
void writeCells(World& world, const DataTable& table, TableRow& row, const Json& cells);

/// Changes or adds a row as a person would, as one step of the undo history. Null cells remove the row.
void editRowByHand(World& world, const QString& package, const QString& row, const Json& cells);

/// A table's rows in their order, each as `{name, cells}`.
Json stateOfTable(const World& world, const QString& package);

} // namespace callsheet::demo
