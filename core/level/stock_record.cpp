#include "core/level/stock_record.h"

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/level/snapshot.h"
#include "core/level/spawning.h"
#include "core/level/unsaved.h"
#include "core/level/values.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::level {
namespace {

using Effect = unreal::StockEffect;

/// The actor that a component belongs to; any other object itself.
QString ownerOf(const QString& object) {
    const QString marker = ":PersistentLevel.";
    const qsizetype start = object.indexOf(marker);
    const qsizetype end = start < 0 ? -1 : object.indexOf('.', start + marker.size());
    return end < 0 ? object : object.left(end);
}

/// A struct that is given in part keeps its other members.
Json laidOver(Json before, const Json& given) {
    if (!before.is_object() || !given.is_object() || given.contains("refPath"))
        return given;
    for (const auto& [key, value] : fieldsOf(given))
        if (Json* part = partAt(before, QStringList(QString::fromStdString(key))))
            *part = laidOver(*part, value);
    return before;
}

Field fieldOf(const ChangeBegun& change) {
    return {change.field, change.object, textAt(change.details, "parameter")};
}

} // namespace

QString callInWords(const Tool& tool, const Json& arguments) {
    QStringList subjects;
    // A level tool names its actors inside its arguments.
    const Json leaves = tool.builtIn() ? arguments.flatten() : Json();
    for (const auto& [key, value] : fieldsOf(tool.builtIn() ? leaves : arguments)) {
        const QString text = unreal::pathIn(value.is_array() && !value.empty() ? value[0] : value);
        if (!text.isEmpty() && !tool.runsCode && !text.contains('\n') && !text.startsWith('{') && !text.startsWith('$'))
            subjects += shortened(text.startsWith('/') ? text.section('/', -1).section('.', -1) : text, 40);
    }
    return wordName(tool.id.name) + (subjects.isEmpty() ? "" : ": " + subjects.mid(0, 3).join(", "));
}

Task<> StockRecord::addValue(Actor& actor, const Field& field, const Json& given) {
    const Cell* cell = co_await m_scene.cell(actor, field);
    if (cell == nullptr) {
        m_readable = false;
        // The editor refuses a misspelt name by itself, with a better message than a question would be.
        bool misspelt = false;
        if (m_call.effect == Effect::Properties) {
            const auto known = co_await m_scene.editor.propertySchemas(field.object);
            misspelt = known && unreal::memberLike(*known, field.whole().name).is_null();
        } else if (m_call.effect == Effect::Parameter) {
            const auto known = co_await m_scene.editor.parameters(field.object);
            misspelt = known && unreal::memberLike(*known, field.name) != Json(field.parameterType);
        }
        m_overwritesUnread = m_overwritesUnread || !misspelt;
        co_return;
    }
    const Json before = cell->before(field);
    Json wanted = laidOver(before, given);
    if (field == fields::tags) {
        QStringList tags = textsOf(before);
        if (given != true)
            tags.removeAll(m_call.name);
        else if (!tags.contains(m_call.name))
            tags += m_call.name;
        wanted = tags;
    }
    if (identical(before, wanted))
        co_return;
    m_changes.push_back({.kind = ChangeKind::Modified,
                         .label = actor.label,
                         .path = actor.path,
                         .className = actor.className,
                         .object = field.object,
                         .field = field.name,
                         .before = before,
                         .wanted = wanted,
                         .details = field.parameterType.isEmpty() ? Json() : Json{{"parameter", field.parameterType}}});
}

Task<> StockRecord::readValues(Actor& actor) {
    std::vector<std::pair<Field, Json>> values;
    if (m_call.effect == Effect::Transform && m_call.wanted.empty())
        values.emplace_back(fields::transform, Json());
    for (const auto& [part, value] : fieldsOf(m_call.wanted))
        if (m_call.effect == Effect::Transform)
            values.emplace_back(Field{QString::fromStdString(part)}, value);
    if (m_call.effect == Effect::Label || m_call.effect == Effect::Folder)
        values.emplace_back(m_call.effect == Effect::Label ? fields::label : fields::folder, m_call.name);
    if (m_call.effect == Effect::Tags)
        values.emplace_back(fields::tags, m_call.wanted);
    if (m_call.effect == Effect::Parameter)
        values.emplace_back(Field{m_call.name, m_call.object, m_call.parameterType}, m_call.wanted);
    QStringList wholeNames;
    for (const QString& name : m_call.effect == Effect::Properties ? m_call.names : QStringList()) {
        values.emplace_back(Field{name, m_call.object}, member(m_call.wanted, name.toStdString()));
        wholeNames += stepsOf(name).value(0);
    }
    // A new mesh clears the materials.
    if (wholeNames.contains("staticMesh", Qt::CaseInsensitive) &&
        !wholeNames.contains("overrideMaterials", Qt::CaseInsensitive))
        values.emplace_back(Field{"overrideMaterials", m_call.object}, Json::array());
    if (wholeNames.size() > 1)
        co_await m_scene.readProperties(actor, m_call.object, wholeNames);
    for (const auto& value : values)
        co_await addValue(actor, value.first, value.second);
}

void StockRecord::addOther() {
    QStringList packages = m_reach.packages;
    QString label = callInWords(m_tool, m_arguments);
    if (!m_reach.destination.isEmpty()) {
        label = wordName(m_tool.id.name) + ": " + packages.value(0) + " → " + m_reach.destination;
        packages.prepend(m_reach.destination);
    }
    // What a save has written is recorded apart.
    if (m_reach.kind == unreal::CallReach::Kind::Save)
        packages.clear();
    m_changes.assign(1, {.label = label, .field = m_tool.id.shortName(), .packages = packages});
}

Task<> StockRecord::readBefore() {
    const Effect effect = m_call.effect;
    using Reach = unreal::CallReach::Kind;
    const bool aboutObject = m_reach.kind == Reach::Revertible;
    const bool makesAsset = m_reach.kind == Reach::NewAsset && m_reach.nameTaken == false;
    if (!m_ledger.place.editorRun.isEmpty()) {
        const auto level = co_await m_scene.editor.currentLevel();
        co_await m_scene.enter(m_ledger.place, level.value_or(QString()));
        // An import, a merge or a moved folder also touches packages that no argument names.
        if (!aboutObject && m_reach.kind != Reach::Save)
            m_dirtyBefore = co_await readDirtyPackages(m_scene.editor, m_ledger.place.level);
    }
    if (makesAsset) {
        const QString& package = m_reach.packages.first();
        m_changes.push_back(
            {.kind = ChangeKind::Added, .label = package.section('/', -1), .path = unreal::objectPathOf(package)});
    } else if (!aboutObject || m_call.object.isEmpty()) {
        m_readable = false;
    } else if (effect == Effect::Place) {
        const Json details = co_await namesakesOf(m_scene, m_call.name);
        m_changes.push_back({.kind = ChangeKind::Added,
                             .label = m_call.name,
                             .className = m_call.object.startsWith("/Script/") ? m_call.object : QString(),
                             .wanted = m_call.wanted,
                             .details = details});
    } else {
        Actor& actor = m_scene.actor(ownerOf(m_call.object));
        if (Change::isInLevel(actor.path))
            m_readable = co_await m_scene.identify(actor);
        else
            actor.label = actor.path.section('.', -1);
        // The editor refuses by itself a call about something that is gone.
        if (!m_readable) {
            const auto transform = co_await m_scene.editor.transform(actor.path);
            m_overwritesUnread = transform.has_value();
        }
        if (m_readable && effect == Effect::Remove) {
            const Json snapshot = co_await snapshotForDeletion(m_scene, actor);
            m_changes.push_back({.kind = ChangeKind::Deleted,
                                 .label = actor.label,
                                 .path = actor.path,
                                 .className = actor.className,
                                 .before = briefly(snapshot),
                                 .details = snapshot});
        } else if (m_readable) {
            co_await readValues(actor);
        }
    }
    const bool unanswered = m_scene.editor.resume().has_value();
    m_overwritesUnread = m_overwritesUnread || (aboutObject && unanswered);
    if (unanswered || (!m_readable && m_changes.empty()))
        addOther();
}

Result<> StockRecord::begin() {
    m_begun = true;
    for (ChangeBegun& change : m_changes) {
        const auto number = m_ledger.begin(change);
        if (!number)
            return fail(number.error());
        change.change = *number;
    }
    return {};
}

Task<> StockRecord::readValuesBack(ToolReply& reply) {
    QStringList wholeNames;
    for (const ChangeBegun& change : m_changes)
        if (m_call.effect == Effect::Properties)
            wholeNames += fieldOf(change).whole().name;
    Actor& actor = m_scene.actor(m_changes[0].path);
    if (wholeNames.size() > 1)
        co_await m_scene.readProperties(actor, m_call.object, wholeNames);
    for (const ChangeBegun& change : m_changes) {
        const Field field = fieldOf(change);
        const Cell* cell = co_await m_scene.cell(actor, field);
        if (cell == nullptr)
            continue;
        const Json now = cell->before(field);
        const bool moved = !identical(now, change.before);
        const bool taken =
            change.wanted.is_null() ? reply.outcome == Outcome::Succeeded : holds(field.name, now, change.wanted);
        m_ledger.end({.change = change.change,
                      .state = taken ? ChangeState::Applied : ChangeState::NotApplied,
                      .after = now,
                      .partly = !taken && moved});
        reply.partial = reply.partial || !taken;
        if (!taken && !reply.warned && reply.outcome == Outcome::Succeeded)
            reply.text +=
                "\n[Read back, " + field.name.toUtf8() + " did not take: it is " + toBytes(now).left(200) + ".]";
        if (moved && field.name == "overrideMaterials" && !m_call.names.contains(field.name, Qt::CaseInsensitive)) {
            reply.text += "\n[The new mesh cleared the actor's own materials, which were " +
                          toBytes(change.before).left(600) + ". edit_actors keeps them.]";
            reply.warned = true;
        }
        bool savedApart = false;
        if (moved && m_call.effect != Effect::Transform && Change::isInLevel(actor.path))
            savedApart = co_await m_scene.isSavedApart(actor);
        if (savedApart)
            m_toMark = actor.path;
    }
}

Task<> StockRecord::readPlacedBack(const ToolReply& reply, ChangeEnded& ended) {
    ended.path = unreal::pathIn(reply.value);
    if (!ended.path.startsWith('/') || reply.outcome != Outcome::Succeeded) {
        ended.path.clear();
        ended.state = ChangeState::NotApplied;
        co_return;
    }
    m_ledger.end(ended);
    m_scene.cache.classes.remove(ended.path);
    Actor& actor = m_scene.actor(ended.path);
    const bool present = co_await m_scene.identify(actor);
    if (!present)
        co_return;
    ended.details = co_await takeSnapshot(m_scene, actor, QString());
    ended.after = briefly(ended.details);
    if (!m_scene.failed())
        ended.state = ChangeState::Applied;
}

Task<> StockRecord::readNewAssetBack(const ToolReply& reply, ChangeEnded& ended) {
    // The editor may have chosen another name.
    const QString answered = unreal::pathIn(reply.value);
    const bool named = reply.outcome == Outcome::Succeeded && answered.startsWith('/');
    const QString package = named ? unreal::packageOf(answered) : m_reach.packages.first();
    const auto exists = co_await m_scene.editor.assetExists(package);
    if (exists != true) {
        ended.state = exists && !named ? ChangeState::NotApplied : ChangeState::Unknown;
        co_return;
    }
    const auto className = co_await m_scene.editor.assetClass(package);
    m_scene.cache.madeAssets += package;
    ended.state = reply.outcome == Outcome::Succeeded ? ChangeState::Applied : ChangeState::Unknown;
    ended.path = unreal::objectPathOf(package);
    const QString name = unreal::classOfAsset(package, className.value_or(QString()));
    ended.details = Json{{"class", name == "MaterialInstanceConstant" ? "/Script/Engine." + name : name}};
}

/// No old value is on record, so only a guard's look can show that a call which failed changed nothing.
Task<> StockRecord::readUnrecordedBack(ToolReply& reply, ChangeEnded& ended) {
    const bool succeeded = reply.outcome == Outcome::Succeeded;
    const bool foundNothingToWrite = m_reach.kind == unreal::CallReach::Kind::Revertible && !m_overwritesUnread;
    if (reply.changedNothing || (succeeded ? reply.value == false : foundNothingToWrite))
        ended.state = ChangeState::NotApplied;
    else if (succeeded && !reply.unconfirmed)
        ended.state = ChangeState::Applied;
    if (m_reach.kind == unreal::CallReach::Kind::Save)
        ended.details["leave"] = true;
    if (ended.state == ChangeState::Applied && m_reach.kind == unreal::CallReach::Kind::Edit)
        co_await checkMarkedForSaving(reply, ended);
}

/// Saving skips whatever an edit has left clean.
Task<> StockRecord::checkMarkedForSaving(ToolReply& reply, ChangeEnded& ended) {
    for (const Json& argument : m_arguments)
        if (const QString path = textAt(argument, "refPath"); Change::isInLevel(path)) {
            if (m_reach.packages.contains(unreal::packageOf(path))) {
                const bool savedApart = co_await m_scene.isSavedApart(m_scene.actor(ownerOf(path)));
                m_toMark = savedApart ? ownerOf(path) : QString();
            }
            co_return;
        }
    if (m_reach.packages.size() != 1 || m_reach.packages.first() == m_ledger.place.level)
        co_return;
    const auto dirty = co_await m_scene.editor.isDirty(m_reach.packages.first());
    if (dirty != false)
        co_return;
    ended.note =
        QObject::tr("The editor did not mark the asset as changed, so saving skips it. Open it and save it there.");
    reply.text += "\n[" + ended.note.toUtf8() + ']';
    reply.warned = true;
}

Task<> StockRecord::readOtherPackagesBack(ChangeEnded& ended) {
    if (!m_dirtyBefore || ended.state == ChangeState::NotApplied)
        co_return;
    QStringList dirty = co_await readDirtyPackages(m_scene.editor, m_ledger.place.level);
    dirty.removeIf([this](const QString& package) { return m_dirtyBefore->contains(package); });
    if (!dirty.isEmpty())
        ended.details["packages"] = dirty;
}

Task<> StockRecord::readBack(ToolReply& reply) {
    if (!m_begun || m_changes.empty() || reply.outcome == Outcome::Unknown)
        co_return;
    m_scene.clear();
    const ChangeBegun& first = m_changes[0];
    ChangeEnded ended{.change = first.change};
    if (reply.outcome == Outcome::NotRun) {
        for (const ChangeBegun& change : m_changes)
            m_ledger.end({.change = change.change, .state = ChangeState::NotApplied, .after = change.before});
    } else if (first.kind == ChangeKind::Modified) {
        co_await readValuesBack(reply);
    } else if (first.kind == ChangeKind::Added && !first.path.isEmpty()) {
        co_await readNewAssetBack(reply, ended);
    } else if (first.kind == ChangeKind::Added) {
        co_await readPlacedBack(reply, ended);
        const Json& place = member(ended.details, "transform");
        if (!place.is_null() && m_call.wanted.contains("location") && !holds("transform", place, m_call.wanted)) {
            reply.text += "\n[Read back, it is not where it was asked to be, but at " + toBytes(place) + ".]";
            reply.warned = true;
        }
    } else if (first.kind == ChangeKind::Deleted) {
        const bool gone = co_await m_scene.isGone(m_scene.actor(first.path));
        if (!m_scene.failed())
            ended.state = gone && reply.outcome == Outcome::Succeeded ? ChangeState::Applied : ChangeState::NotApplied;
    } else {
        co_await readUnrecordedBack(reply, ended);
    }
    co_await readOtherPackagesBack(ended);
    if (ended.state != ChangeState::Unknown || ended.details.contains("packages") || ended.details.contains("leave"))
        m_ledger.end(ended);
    reply.partial = reply.partial || ended.state == ChangeState::NotApplied;
}

} // namespace callsheet::level
