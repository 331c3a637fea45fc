// Where 5.8 and 5.9 differ in how a level is read and written.

#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/level_editor.h"
#include "core/unreal/editor/references.h"

namespace callsheet::unreal {
namespace {

/// Takes a JSON Schema, a map of schemas or a list of names, since editors are on record with each.
std::optional<Json> schemasIn(const std::optional<Json>& answer) {
    if (!answer || !answer->is_structured())
        return std::nullopt;
    const bool isSchema = member(*answer, "type") == "object" && member(*answer, "properties").is_object();
    Json schemas = Json::object();
    for (const auto& [name, schema] : fieldsOf(isSchema ? member(*answer, "properties") : *answer))
        schemas[name] = schema.is_object() ? schema : Json::object();
    for (const Json& item : listOf(*answer)) {
        const QString name = (item.is_string() ? textOf(item) : textAt(item, "name")).section(' ', 0, 0);
        if (!name.isEmpty() && !name.contains('.'))
            schemas[name.toStdString()] = Json::object();
    }
    return std::optional<Json>(std::in_place, std::move(schemas));
}

/// The parts of a search that only the name of the class's key tells apart.
Json searchFor(const ActorFilter& filter, const char* classKey) {
    Json search = {{"name", filter.labelPart}, {"tag", filter.tag}};
    if (!filter.className.isEmpty())
        search[classKey] = referenceTo(filter.className);
    if (!filter.root.isEmpty())
        search["root"] = referenceTo(filter.root);
    if (!filter.bounds.is_null()) {
        search["bounds"] = filter.bounds;
        search["bounds"]["isValid"] = true;
    }
    return search;
}

std::optional<QStringList> packagesIn(const std::optional<Json>& answer) {
    auto paths = pathsIn(answer);
    if (paths)
        std::ranges::transform(*paths, paths->begin(), packageOf);
    return paths;
}

class Editor58 final : public LevelEditor {
public:
    Editor58(CataloguePtr catalogue, QString server, Caller caller)
        : LevelEditor(std::move(catalogue), std::move(server), std::move(caller)) {}

    Reading<FoundActors> find(const ActorFilter& filter) override {
        Json search = searchFor(filter, "actor_type");
        search["collision_channels"] = Json::array();
        const auto found = co_await call("SceneTools.find_actors", search);
        co_return actorsIn(found);
    }

    [[nodiscard]] bool findsUnloaded() const override { return false; }

    Reading<Json> propertySchemas(const QString& object) override {
        const auto listed = co_await callOn("ObjectTools.list_properties", "instance", object);
        co_return schemasIn(listed);
    }

    Reading<QStringList> findAssets(const QString& folder, const QString& namePart, const QString& className) override {
        Json search = {{"folder_path", folder}, {"name", namePart}};
        if (!className.isEmpty())
            search["asset_type"] = referenceTo(className);
        const auto found = co_await call("AssetTools.find_assets", search);
        co_return packagesIn(found);
    }

    Task<bool> setTransform(const QString& actor, const Json& transform) override {
        return write("ActorTools.set_actor_transform", {{"actor", referenceTo(actor)}, {"xform", transform}});
    }

    /// One call each, since one package that cannot be saved fails a whole list.
    std::vector<CallRequest> savingCalls(const QStringList& packages, bool withActors,
                                         const QStringList& /*actors*/) override {
        if (withActors)
            return {{.name = "AssetTools.save_assets", .arguments = {{"asset_paths", Json::array()}}}};
        std::vector<CallRequest> calls;
        for (const QString& package : packages)
            calls.push_back({.name = "AssetTools.save_assets", .arguments = {{"asset_paths", QStringList(package)}}});
        return calls;
    }
    [[nodiscard]] bool savesActorsSingly() const override { return false; }

private:
    [[nodiscard]] QString ownName(const QString& nameOn58) const override { return nameOn58; }
    [[nodiscard]] Json ownTransform(const Json& transform) const override { return transform; }
};

class Editor59 final : public LevelEditor {
public:
    Editor59(CataloguePtr catalogue, QString server, Caller caller)
        : LevelEditor(std::move(catalogue), std::move(server), std::move(caller)) {}

    Reading<FoundActors> find(const ActorFilter& filter) override {
        const Json search = {{"filter", searchFor(filter, "actorType")}};
        const auto found = co_await call("SceneTools.find_actors", search);
        co_return actorsIn(found);
    }

    [[nodiscard]] bool findsUnloaded() const override { return true; }

    Reading<Json> propertySchemas(const QString& object) override {
        const auto described = co_await callOn("ObjectTools.get_property_schema", "instance", object);
        if (auto schemas = schemasIn(described))
            co_return schemas;
        const auto listed = co_await callOn("ObjectTools.list_properties", "instance", object);
        co_return schemasIn(listed);
    }

    Reading<QStringList> findAssets(const QString& folder, const QString& namePart, const QString& className) override {
        Json search = {{"filter", {{"folderPath", folder}, {"name", namePart}, {"maxResults", mostAssets}}}};
        if (!className.isEmpty())
            search["filter"]["assetType"] = referenceTo(className);
        const auto found = co_await call("AssetTools.find_assets", search);
        co_return packagesIn(found);
    }

    Task<bool> setTransform(const QString& actor, const Json& transform) override {
        return write("ActorTools.set_actor_transform", {{"actor", referenceTo(actor)},
                                                        {"translation", transform["location"]},
                                                        {"rotation", transform["rotation"]},
                                                        {"scale", transform["scale"]}});
    }

    [[nodiscard]] bool savesActorsSingly() const override { return true; }

    /// It has no call that saves everything, so each actor is saved by itself.
    std::vector<CallRequest> savingCalls(const QStringList& packages, bool withActors,
                                         const QStringList& actors) override {
        std::vector<CallRequest> calls;
        for (const QString& package : packages)
            calls.push_back({.name = "AssetToolset.SaveAsset", .arguments = {{"assetPath", package}}});
        for (const QString& actor : withActors ? actors : QStringList())
            calls.push_back({.name = "LevelToolset.SaveActor", .arguments = {{"actor", referenceTo(actor)}}});
        return calls;
    }

private:
    [[nodiscard]] QString ownName(const QString& nameOn58) const override { return toolNameIn(dialect59, nameOn58); }
    [[nodiscard]] Json ownTransform(const Json& transform) const override {
        return {{"translation", transform["location"]},
                {"rotation", transform["rotation"]},
                {"scale3D", transform["scale"]}};
    }
};

} // namespace

std::unique_ptr<LevelEditor> LevelEditor::of(CataloguePtr catalogue, QString server, Caller caller) {
    const bool on59 = std::ranges::any_of(catalogue->parts(), [&](const Catalogue::Part& part) {
        const Inventory& inventory = *part.inventory;
        return inventory.dialect == dialect59 && !inventory.tools.empty() && inventory.tools[0].id.server == server;
    });
    if (on59)
        return std::make_unique<Editor59>(std::move(catalogue), std::move(server), std::move(caller));
    return std::make_unique<Editor58>(std::move(catalogue), std::move(server), std::move(caller));
}

} // namespace callsheet::unreal
