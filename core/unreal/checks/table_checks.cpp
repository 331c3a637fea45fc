// Setting a table's rows resets what a struct leaves out, loses soft references, and may pass over a misspelt column.

#include "core/base/text.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/table_calls.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::unreal {
namespace {

QStringList keysOfRows(const Json& object) {
    QStringList keys;
    for (const auto& [key, value] : fieldsOf(object))
        keys += QString::fromStdString(key);
    return keys;
}

} // namespace

Task<GuardResult> sendWholeCells(const CheckedCall& call) {
    const Json given = parseJson(textOf(call.argument("values")).toUtf8()).value_or(Json());
    if (!given.is_object())
        co_return GuardResult();
    const Json named = {{"data_table", call.argument("data_table")}, {"row_names", keysOfRows(given)}};
    const auto rows = co_await call.editor.ask("DataTableTools.get_rows", named);
    if (!rows)
        co_return refuse("the rows could not be read first. A new row must be added before it is set. " +
                         shortened(rows.error().message, 300));
    Json whole = given;
    for (const auto& [row, cells] : fieldsOf(given)) {
        const Json& current = memberLike(*rows, QString::fromStdString(row));
        for (const auto& [key, cell] : fieldsOf(cells)) {
            const QString column = QString::fromStdString(key);
            if (current.is_object() && spellingIn(keysOfRows(current), column).isEmpty())
                co_return refuse(QString("the table has no column \"%1\". It has: %2.")
                                     .arg(shortened(column, 100), shortened(keysOfRows(current).join(", "), 800)));
            whole[row][key] = wholeCell(memberLike(current, column), cell);
        }
    }
    GuardResult result;
    if (whole != given) {
        result.arguments = call.arguments;
        (*result.arguments)["values"] = toText(whole);
        result.repairs += "values: cells sent whole, with references as text";
    }
    co_return result;
}

} // namespace callsheet::unreal
