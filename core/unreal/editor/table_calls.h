#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// Data tables, each named by its object's path. Rows are an object that holds each row's cells by the row's name.
class TableCalls {
public:
    explicit TableCalls(EditorLink& link) : m_link(link) {}

    /// Each column's schema by its name.
    Task<Result<Json>> columns(const QString& table);
    /// In the table's order.
    Task<Result<QStringList>> rowNames(const QString& table);
    /// One name that the table lacks fails them all. A reference is a text.
    Task<Result<Json>> rows(QString table, QStringList names);

    Task<Written> addRows(const QString& table, const QStringList& names);
    Task<Written> removeRows(const QString& table, const QStringList& names);
    Task<Written> renameRows(const QString& table, const Json& newNames);
    /// Each cell must be whole, as `wholeCell` gives it.
    Task<Written> setRows(const QString& table, const Json& rows);

private:
    EditorLink& m_link;
};

/// What to send so that a cell which holds `current` takes `given`. The editor resets the members of a struct that
/// are left out, and stores a soft reference as `None` unless it is a text.
Json wholeCell(const Json& current, const Json& given);

/// The list's own spelling of a row's or a column's name; empty if the list lacks it.
QString spellingIn(const QStringList& names, const QString& name);

} // namespace callsheet::unreal
