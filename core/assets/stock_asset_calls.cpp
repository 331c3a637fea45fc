#include "core/assets/stock_asset_calls.h"

#include "core/assets/asset_relations.h"
#include "core/assets/asset_slot.h"
#include "core/assets/changed_values.h"
#include "core/assets/move_slot.h"
#include "core/assets/rows_slot.h"
#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

namespace callsheet::assets {
namespace {

/// `stem` is what the toolset's name starts with in both dialects.
bool isStockTool(const ToolId& tool, const QString& stem, const QStringList& foldedNames) {
    const QString toolset = unreal::classNameOf(tool.toolset);
    return (toolset == stem + "Tools" || toolset == stem + "Toolset") && foldedNames.contains(folded(tool.name));
}

QString packageArgument(const Json& arguments, const QString& name) {
    return unreal::packageOf(textOf(unreal::argumentLike(arguments, name)));
}

/// The class of the asset at this path; empty for a folder, a redirector, or what the editor might take for either.
Task<QString> classOfSingleAsset(unreal::Editor& editor, QString package) {
    unreal::AssetRegistry registry(editor.link);
    const auto occupant = co_await registry.occupantOf(package);
    if (!occupant || occupant->kind != unreal::Occupant::Kind::Asset)
        co_return QString();
    const auto namesake = co_await registry.hasNamesakeFolder(package);
    co_return namesake == false ? unreal::classOfAsset(package, occupant->className) : QString();
}

/// Chains and swaps depend on an order that nothing states, so they are not decoded.
Task<std::optional<changes::Edit>> decodeRenames(changes::Job& job, const changes::Target& table, const Json& given) {
    unreal::TableCalls tables(job.editor.link);
    auto taken = co_await tables.rowNames(table.path);
    if (!taken)
        co_return std::nullopt;
    const QStringList present = *taken;
    changes::Edit edit;
    for (const auto& [key, name] : fieldsOf(given)) {
        const QString row = unreal::spellingIn(present, QString::fromStdString(key));
        if (row.isEmpty() || isBlank(name) || taken->contains(textOf(name), Qt::CaseInsensitive))
            co_return std::nullopt;
        taken->append(textOf(name));
        edit.seen[row.toStdString()] = row;
        edit.wanted[row.toStdString()] = name;
        edit.parts.push_back(RowNamesSlot::partFor(row));
    }
    edit.slot = std::make_shared<RowNamesSlot>(job, table, edit.wanted);
    co_return edit;
}

void addCellParts(changes::Edit& edit, const QString& row, const Json& given) {
    Json& cells = edit.wanted[row.toStdString()];
    const QStringList columns = propertyNamesIn(cells);
    for (const auto& [key, value] : fieldsOf(given)) {
        const QString column = unreal::spellingIn(columns, QString::fromStdString(key));
        if (column.isEmpty() || changes::identical(cells[column.toStdString()], value))
            continue;
        cells[column.toStdString()] = value;
        edit.parts.push_back(RowsSlot::cellPart(row, column));
    }
}

} // namespace

bool movesOrCopiesAsset(const ToolId& tool, const Json& /*arguments*/) {
    return isStockTool(tool, "Asset", {"move", "duplicate"});
}

Task<std::optional<changes::Edit>> decodeMoveOrCopy(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    const QString from = packageArgument(arguments, "path");
    const QString to = packageArgument(arguments, "new_path");
    const QString className = co_await classOfSingleAsset(job.editor, from);
    const auto taken = co_await job.editor.assets.exists(to);
    if (className.isEmpty() || taken != false)
        co_return std::nullopt;
    if (folded(tool.name) == "duplicate") {
        AssetRelations relations(job.scene, job.recorder.all());
        const auto uses = co_await relations.usesOf(from);
        co_return AssetSlot::copying(job, from, to, className, uses.value_or(QStringList()));
    }
    changes::Edit move = MoveSlot::editFor(job, className, from, to);
    const auto slot = std::static_pointer_cast<MoveSlot>(move.slot);
    slot->warnAfterMove();
    co_await slot->noteOwnAssets();
    co_return move;
}

Task<unreal::CallReach> judgeMove(unreal::Editor& editor, const ChangeList& /*changes*/, const ToolId& /*tool*/,
                                  const Json& arguments, unreal::CallReach reach) {
    const QString from = packageArgument(arguments, "path");
    const QString className = co_await classOfSingleAsset(editor, from);
    if (!className.isEmpty())
        reach.kind = unreal::CallReach::Kind::Revertible;
    co_return reach;
}

bool movesOrDeletesAsset(const ToolId& tool) {
    return isStockTool(tool, "Asset", {"move", "delete"});
}

bool editsRows(const ToolId& tool, const Json& /*arguments*/) {
    return isStockTool(tool, "DataTable", {"addrows", "setrows", "removerows", "renamerows"});
}

Task<std::optional<changes::Edit>> decodeRowEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    const changes::Target table =
        tableTarget(unreal::packageOf(unreal::pathIn(unreal::argumentLike(arguments, "data_table"))));
    const QString verb = folded(tool.name);
    if (verb == "renamerows") {
        auto renames = co_await decodeRenames(job, table, member(arguments, "renames"));
        co_return renames;
    }
    unreal::TableCalls tables(job.editor.link);
    const auto present = co_await tables.rowNames(table.path);
    const Json values = parseJson(textAt(arguments, "values").toUtf8()).value_or(Json());
    if (!present || (verb == "setrows" && !values.is_object()))
        co_return std::nullopt;
    // The editor refuses by itself to add a row that is there, or to change one that is not.
    std::vector<std::pair<QString, Json>> given;
    QStringList rows;
    for (const QString& name : textsOf(unreal::argumentLike(arguments, "row_names")) + propertyNamesIn(values)) {
        const QString own = unreal::spellingIn(*present, name);
        if (own.isEmpty() != (verb == "addrows") || (verb != "setrows" && rows.contains(name, Qt::CaseInsensitive)))
            continue;
        rows += own.isEmpty() ? name : own;
        given.emplace_back(rows.last(), member(values, name.toStdString()));
    }
    changes::Edit edit{std::make_shared<RowsSlot>(job, table, rows)};
    const changes::Reading reading = co_await edit.slot->read();
    if (!reading.hasValue())
        co_return std::nullopt;
    edit.seen = edit.wanted = reading.value;
    for (const auto& [row, cells] : given) {
        if (verb == "setrows") {
            addCellParts(edit, row, cells);
        } else {
            edit.wanted[row.toStdString()] = verb == "addrows" ? Json::object() : Json();
            edit.parts.push_back(RowsSlot::rowPart(row));
        }
    }
    co_return edit;
}

} // namespace callsheet::assets
