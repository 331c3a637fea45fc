#include "core/editing/stock/stock_assessor.h"

#include "core/assets/asset_relations.h"
#include "core/assets/stock_asset_calls.h"
#include "core/base/text.h"
#include "core/editing/stock/stock_decoders.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>
#include <set>

namespace callsheet::editing {
namespace {

using Reach = unreal::CallReach::Kind;

/// Some tools replace an asset that has the name, and making one during play opens a dialog that blocks the editor.
Task<Assessment> assessNewAsset(unreal::Editor& editor, const unreal::CallReach& reach, Access access) {
    const auto playing = co_await editor.app.isPlaying();
    Assessment found;
    if (playing == true)
        found.refusal = "the level is being played, and no asset can be made now. Stop playing first.";
    else if (reach.nameTaken == true && access == Access::Write)
        found.refusal = reach.packages.first() + " exists already. Choose another name, or edit that asset.";
    else if (reach.nameTaken != false)
        found.irreversible = Irreversible{.packages = reach.packages};
    co_return found;
}

/// The palette writes `BP_Door` as `BPDoor`, so the search is for what follows the prefix.
Task<bool> isProjectBlueprint(unreal::Editor& editor, QString paletteName, QStringList madeAssets) {
    if (paletteName.isEmpty())
        co_return false;
    static const QRegularExpression lastWord("[A-Z]?[a-z]+(?=[^a-z]*$)");
    const QString part = lastWord.match(paletteName).captured();
    const QString folder = "/Game";
    const QString blueprint = "/Script/Engine.Blueprint";
    const auto found = co_await editor.assets.find(folder, part, blueprint);
    const auto isIt = [&](const QString& package) { return folded(package.section('/', -1)) == folded(paletteName); };
    co_return std::ranges::any_of(found.value_or(QStringList()) + madeAssets, isIt);
}

QStringList referencesIn(const Json& value) {
    QStringList paths;
    if (value.contains("refPath") || textOf(value).startsWith('$'))
        paths += value.is_string() ? textOf(value) : textAt(value, "refPath");
    else if (value.is_structured())
        for (const Json& inner : value)
            paths += referencesIn(inner);
    return paths;
}

Irreversible::Kind irreversibleKindOf(Reach reach) {
    switch (reach) {
    case Reach::Save:
        return Irreversible::Kind::Save;
    case Reach::Code:
        return Irreversible::Kind::Code;
    case Reach::UnknownTool:
        return Irreversible::Kind::UnknownTool;
    default:
        return Irreversible::Kind::Edit;
    }
}

} // namespace

Task<unreal::CallReach> StockAssessor::reachOf(const Catalogue::Item& item, const Json& arguments,
                                               std::stop_token stop) {
    const QString& server = item.tool->id.server;
    unreal::CallReach reach = unreal::reachOf(item.part->inventory->dialect, *item.tool, arguments);
    const auto editor = m_session.editor(server, stop, Access::Read, m_timeout);
    if (reach.packages.isEmpty() && !reach.openAssetTool.isEmpty()) {
        const unreal::EditorReader reader = m_session.reader(server, stop, m_timeout);
        const auto open = co_await reader.ask(reach.openAssetTool);
        if (const QString path = unreal::pathIn(open.value_or(Json())); path.startsWith('/'))
            reach.packages += unreal::packageOf(path);
    }
    if (reach.editsLevel && reach.kind != Reach::Revertible) {
        const auto level = co_await editor->level.current();
        if (level && level->startsWith('/'))
            reach.packages += *level;
        else
            reach.packages.clear();
    }
    if (reach.kind == Reach::NewAsset && !reach.packages.isEmpty())
        reach.nameTaken = unreal::valueOf(co_await editor->assets.exists(reach.packages.first()));
    const QStringList madeAssets = m_session.cache(server)->madeAssets;
    const bool isOwnMember = co_await isProjectBlueprint(*editor, reach.memberOf, madeAssets);
    if (isOwnMember)
        reach.kind = Reach::Edit;
    const StockDecoder* decoder = reach.kind == Reach::Edit ? decoderOf(item.tool->id, arguments) : nullptr;
    if (decoder != nullptr && decoder->judge == nullptr) {
        reach.kind = Reach::Revertible;
    } else if (decoder != nullptr) {
        reach = co_await decoder->judge(*editor, m_journal.changes(), item.tool->id, arguments, reach);
        const bool feedsOwnMember = co_await isProjectBlueprint(*editor, reach.memberOf, madeAssets);
        reach.kind = feedsOwnMember && reach.kind == Reach::Code ? Reach::Revertible : reach.kind;
    }
    if (reach.kind == Reach::Revertible && assets::movesOrDeletesAsset(item.tool->id)) {
        const std::shared_ptr<level::Cache> cache = m_session.cache(server);
        level::Scene scene(*editor, *cache, m_session.clock());
        assets::AssetRelations relations(scene, m_journal.changes());
        const QString reason = co_await relations.reasonToAskBeforeMoving(reach.packages.mid(0, 1));
        reach.kind = reason.isEmpty() ? Reach::Revertible : Reach::Edit;
    }
    co_return reach;
}

Task<unreal::CallReach> StockAssessor::reachAsAssessed(const Catalogue::Item& item, const Json& arguments,
                                                       std::stop_token stop) {
    if (m_lastAssessed && m_lastAssessed->tool == item.tool->id && m_lastAssessed->arguments == arguments)
        co_return std::exchange(m_lastAssessed, std::nullopt).value_or(Assessed()).reach;
    unreal::CallReach reach = co_await reachOf(item, arguments, stop);
    co_return reach;
}

Task<Assessment> StockAssessor::assess(const Catalogue::Item& item, const Json& arguments, Access access,
                                       std::stop_token stop) {
    m_server = item.tool->id.server;
    const unreal::CallReach reach = co_await reachOf(item, arguments, stop);
    m_lastAssessed.reset();
    if (reach.kind == Reach::NewAsset) {
        const auto editor = m_session.editor(m_server, stop, Access::Read, m_timeout);
        Assessment found = co_await assessNewAsset(*editor, reach, access);
        co_return found;
    }

    // Also before a call that needs no consent, since afterwards its change could not be told from the user's.
    noteNewAssets();
    bool allOurs = !reach.packages.isEmpty();
    const unreal::EditorReader reader = m_session.reader(m_server, stop, m_timeout);
    for (const QString& package : reach.packages) {
        const EditorSite site = co_await m_session.site(m_server, stop);
        const bool untouched = co_await m_madeAssets.isUntouched(reader, site.project, package);
        allOurs = allOurs && untouched;
    }
    if (decoderOf(item.tool->id, arguments) != nullptr) {
        m_lastAssessed = Assessed{item.tool->id, arguments, reach};
        m_lastAssessed->reach.editsOwnAssets = allOurs;
    }

    Assessment found;
    const bool editsOrSaves = reach.kind == Reach::Edit || reach.kind == Reach::Save;
    const bool hurtsUsers = assets::movesOrDeletesAsset(item.tool->id);
    // A risky call asks anyway, so its question only gains the asset's name.
    const bool asks = access == Access::Risky
                          ? reach.kind == Reach::Save || (reach.kind == Reach::Edit && !reach.packages.isEmpty())
                          : editsOrSaves && (!allOurs || hurtsUsers);
    if (asks || reach.kind == Reach::Code || reach.kind == Reach::UnknownTool)
        found.irreversible = Irreversible{irreversibleKindOf(reach.kind), reach.packages};
    if (asks && hurtsUsers && !reach.packages.isEmpty()) {
        const auto editor = m_session.editor(m_server, stop, Access::Read, m_timeout);
        const std::shared_ptr<level::Cache> cache = m_session.cache(m_server);
        level::Scene scene(*editor, *cache, m_session.clock());
        found.warning = co_await assets::warningOfUsers(scene, m_journal.changes(), reach.packages.first());
    }
    co_return found;
}

std::optional<Irreversible> StockAssessor::foresee(const Catalogue::Item& item, const Json& arguments,
                                                   const Json& before) const {
    const unreal::CallReach reach = unreal::reachOf(item.part->inventory->dialect, *item.tool, arguments);
    Irreversible found{irreversibleKindOf(reach.kind), reach.packages};
    const bool hasSlot = decoderOf(item.tool->id, arguments) != nullptr;
    if (reach.kind == Reach::UnknownTool || (reach.kind == Reach::Code && reach.memberOf.isEmpty()))
        return found;
    if (reach.kind != Reach::Save && (reach.kind != Reach::Edit || hasSlot))
        return std::nullopt;
    // What Callsheet has made, or is about to, may be edited and saved unasked.
    QString made = toText(before);
    for (const Change& change : m_journal.changes().all())
        if (change.isNewAsset() || isAssetMove(change))
            made += ' ' + change.path;
    const auto mayBeOurs = [&](const QString& name) {
        return name.startsWith('$') || made.contains(unreal::packageOf(name).section('/', -1), Qt::CaseInsensitive);
    };
    const bool isUnsure =
        !reach.openAssetTool.isEmpty() || std::ranges::any_of(reach.packages + referencesIn(arguments), mayBeOurs);
    return isUnsure ? std::nullopt : std::optional(found);
}

Task<bool> StockAssessor::lacksAsset(const Catalogue::Item& item, const Json& arguments, std::stop_token stop) {
    const unreal::CallReach reach = unreal::reachOf(item.part->inventory->dialect, *item.tool, arguments);
    QStringList packages = reach.kind == Reach::NewAsset ? QStringList() : reach.packages;
    for (const QString& path : referencesIn(arguments))
        if (path.startsWith('/') && !path.startsWith("/Script/") && !Change::isInLevel(path))
            packages += unreal::packageOf(path);
    packages.removeDuplicates();
    packages.removeAll(reach.destination);
    const auto editor = m_session.editor(item.tool->id.server, stop, Access::Read, m_timeout);
    for (const QString& package : std::as_const(packages)) {
        const auto exists = co_await editor->assets.exists(package);
        if (exists == false)
            co_return true;
    }
    co_return false;
}

std::span<const Change> StockAssessor::changesSincePause() const {
    return std::span(m_journal.changes().all()).subspan(m_changesSeen);
}

void StockAssessor::noteNewAssets() {
    for (const Change& change : changesSincePause())
        if (change.isNewAsset() && change.state == ChangeState::Applied) {
            m_madeAssets.noteMade(unreal::packageOf(change.path));
            m_changedAssets += change.packages;
        }
}

void StockAssessor::noteSent(const unreal::CallReach& reach, Outcome outcome) {
    m_changedAssets += reach.packages;
    if (!reach.destination.isEmpty() && outcome == Outcome::Succeeded) {
        m_madeAssets.noteMoved(reach.packages.value(0), reach.destination);
        m_changedAssets += reach.destination;
    }
}

Task<> StockAssessor::lookForExternalActors(Origin origin, std::stop_token stop) {
    std::set<QString> levels;
    for (const Change& change : changesSincePause())
        if (change.isActor() && change.state == ChangeState::Applied && change.unsaved() && !change.savedApart)
            levels.insert(change.unsavedPackages.first());
    const auto editor = m_session.editor(m_server, stop, Access::Read, m_timeout);
    for (const QString& level : levels) {
        // A change to any other actor would have marked its map.
        const auto dirty = co_await editor->assets.isDirty(level);
        if (dirty == false)
            std::ignore = m_journal.append(ExternalActorsFound{level}, origin);
    }
}

Task<> StockAssessor::pause(std::stop_token stop) {
    noteNewAssets();
    m_changedAssets.removeDuplicates();
    if (m_server.isEmpty())
        m_server = m_session.server();
    if (m_entriesSeen < m_journal.entries().size() && !stop.stop_requested()) {
        const Origin origin = m_journal.entries().back()->origin.ofChildOf(0);
        co_await lookForExternalActors(origin, stop);
        const unreal::EditorReader reader = m_session.reader(m_server, stop, m_timeout);
        for (const QString& package : m_changedAssets) {
            const EditorSite site = co_await m_session.site(m_server, stop);
            co_await m_madeAssets.record(reader, site.project, package, origin);
        }
    }
    m_changedAssets.clear();
    m_madeAssets.forget();
    m_changesSeen = m_journal.changes().all().size();
    m_entriesSeen = m_journal.entries().size();
}

} // namespace callsheet::editing
