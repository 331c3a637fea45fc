#include "core/unreal/editor/table_calls.h"

#include "core/unreal/editor/object_calls.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::unreal {

Task<Result<Json>> TableCalls::columns(const QString& table) {
    return readAs(m_link.readOf("DataTableTools.get_schema", "data_table", table), schemasIn);
}

Task<Result<QStringList>> TableCalls::rowNames(const QString& table) {
    const auto namesIn = [](const Json& answer) -> Result<QStringList> {
        return answer.is_array() ? Result<QStringList>(textsOf(answer)) : fail("The editor gave no list of rows.");
    };
    return readAs(m_link.readOf("DataTableTools.list_rows", "data_table", table), +namesIn);
}

Task<Result<Json>> TableCalls::rows(QString table, QStringList names) {
    constexpr qsizetype pageSize = 500;
    Json all = Json::object();
    for (qsizetype first = 0; first < names.size(); first += pageSize) {
        const QStringList page = names.mid(first, pageSize);
        const Json arguments = {{"data_table", referenceTo(table)}, {"row_names", page}};
        const auto read = co_await readAs(m_link.read("DataTableTools.get_rows", arguments), objectIn);
        if (!read)
            co_return fail(read.error());
        for (const QString& name : page) {
            const std::string key = name.toStdString();
            all[key] = read->contains(key) ? member(*read, key) : memberLike(*read, name);
            if (!all[key].is_object())
                co_return fail("The editor did not give the row " + name + '.');
        }
    }
    co_return all;
}

Task<Written> TableCalls::addRows(const QString& table, const QStringList& names) {
    return m_link.write("DataTableTools.add_rows", {{"data_table", referenceTo(table)}, {"row_names", names}});
}

Task<Written> TableCalls::removeRows(const QString& table, const QStringList& names) {
    return m_link.write("DataTableTools.remove_rows", {{"data_table", referenceTo(table)}, {"row_names", names}});
}

Task<Written> TableCalls::renameRows(const QString& table, const Json& newNames) {
    return m_link.write("DataTableTools.rename_rows", {{"data_table", referenceTo(table)}, {"renames", newNames}});
}

Task<Written> TableCalls::setRows(const QString& table, const Json& rows) {
    return m_link.write("DataTableTools.set_rows", {{"data_table", referenceTo(table)}, {"values", toText(rows)}});
}

Json wholeCell(const Json& current, const Json& given) {
    if (given.contains("refPath"))
        return pathIn(given).isEmpty() ? QString("None") : pathIn(given);
    Json whole = given;
    if (given.is_array())
        for (Json& element : whole)
            element = wholeCell(Json(), element);
    if (!given.is_object())
        return whole;
    QStringList known;
    for (const auto& [key, value] : fieldsOf(current))
        known += QString::fromStdString(key);
    whole = current.is_object() ? current : Json::object();
    for (const auto& [key, value] : fieldsOf(given)) {
        const QString own = spellingIn(known, QString::fromStdString(key));
        whole[own.isEmpty() ? key : own.toStdString()] = wholeCell(member(current, own.toStdString()), value);
    }
    return whole;
}

QString spellingIn(const QStringList& names, const QString& name) {
    const auto found = std::ranges::find_if(
        names, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return found == names.end() ? QString() : *found;
}

} // namespace callsheet::unreal
