#pragma once

#include "app/demo/editor/assets/editing_by_hand.h"
#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/assets/tables.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/user.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {

/// What each asset holds, by its package. The order of a table's rows is left out.
inline Json stateOfAssets(const demo::World& world) {
    Json state;
    for (const auto& [package, asset] : world.assets) {
        Json& own = state[package.toStdString()] = {{"class", asset.className}, {"parent", asset.parent}};
        for (const char* name : {"health", "speed", "mesh", "sRGB", "lightMapResolution", "naniteSettings"})
            own[name] = demo::classes::valueIn(asset.className, asset.edits, name);
        for (const demo::TableRow& row : asset.table.rows)
            own["rows"][row.name.toStdString()] = row.cells;
        for (const auto& [slot, material] : asset.slots)
            own["slots"][slot.toStdString()] = material;
        if (asset.isBlueprint())
            own["blueprint"] = demo::stateOfBlueprint(world, package);
    }
    return state;
}

/// The demo's project, with ways to find and edit its assets.
class AssetsRig : public BlueprintRig {
public:
    static constexpr auto weapons = "/Game/Data/DT_Weapons";
    static constexpr auto goblin = "/Game/Data/DA_Goblin";

    /// `edits` are the items of the list. Gives the result's text, and fails the test on any other outcome.
    QString change(const QByteArray& edits, Outcome expected = Outcome::Succeeded) {
        return run("edit_assets", R"({"edits": [)" + edits + "]}", expected);
    }
    QString changeRows(const QByteArray& rows, Outcome expected = Outcome::Succeeded) {
        return change(R"({"where": {"name": "DT_Weapons"}, "rows": [)" + rows + "]}", expected);
    }
    /// Gives the error, and fails the test if anything was changed.
    QString refusalOf(const QByteArray& edits) {
        const Json before = stateOfAssets();
        QString text = change(edits, Outcome::Failed);
        EXPECT_EQ(stateOfAssets(), before) << edits.toStdString();
        return text;
    }
    QString query(const QByteArray& arguments, Outcome expected = Outcome::Succeeded) {
        return run("query_assets", arguments, expected);
    }
    QStringList namesWhere(const QByteArray& where) {
        const CallResult result = call("query_assets", {{"where", json(where)}});
        EXPECT_EQ(result.finished.outcome, Outcome::Succeeded) << result.finished.text.toStdString();
        QStringList names;
        for (const Json& asset : listOf(result.value))
            names += textAt(asset, "label");
        return names;
    }

    /// Empty if there is no such asset.
    QString classAt(const QString& package) {
        return world().assets.contains(package) ? world().assets.at(package).className : QString();
    }
    Json valueAt(const QString& package, const std::string& name) {
        const demo::Asset& asset = world().assets.at(package);
        return demo::classes::valueIn(asset.className, asset.edits, name.c_str());
    }
    /// Null if there is no such row.
    Json rowOf(const QString& name, const QString& table = weapons) {
        const demo::TableRow* row = demo::rowNamed(world().assets.at(table).table, name);
        return row != nullptr ? row->cells : Json();
    }
    Json stateOfAssets() { return test::stateOfAssets(world()); }
    void addTextures(const QString& folder, int count) {
        for (int index = 0; index < count; ++index)
            world().assets[QString("%1/Tile%2").arg(folder).arg(index)] = {.className = "Texture2D"};
    }
    static ModelCall editing(const QByteArray& edits) { return {"edit_assets", json(R"({"edits": [)" + edits + "]}")}; }
};

} // namespace callsheet::test
