#include "core/editing/stock/stock_edits.h"

#include "core/assets/asset_slot.h"
#include "core/assets/parameter_slot.h"
#include "core/changes/given_values.h"
#include "core/changes/properties_slot.h"
#include "core/changes/values.h"
#include "core/level/slots/actor_slot.h"
#include "core/level/slots/value_slots.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::editing {
namespace {

using changes::addPart;
using changes::Part;
using changes::Reading;
using changes::Target;
using Effect = unreal::StockEffect;

Task<DecodedCall> withValueOf(changes::SlotPtr slot) {
    const Reading reading = co_await slot->read();
    DecodedCall decoded{.complete = reading.hasValue(), .overwritesUnread = !reading.hasValue()};
    if (reading.hasValue())
        decoded.edit = changes::Edit{slot, reading.value, reading.value};
    co_return decoded;
}

Task<DecodedCall> decodeOwnValue(level::LevelJob& job, const Target& actor, const unreal::StockCall& call) {
    level::Field field = level::fields::transform;
    if (call.effect == Effect::Label || call.effect == Effect::Folder)
        field = call.effect == Effect::Label ? level::fields::label : level::fields::folder;
    if (call.effect == Effect::Tags)
        field = level::fields::tags;
    const Json name = call.name;
    DecodedCall decoded = co_await withValueOf(level::ownSlot(job, actor, field, Json(), name));
    if (!decoded.complete)
        co_return decoded;
    if (call.effect == Effect::Tags) {
        QStringList tags = textsOf(decoded.edit.seen);
        if (call.wanted != true)
            tags.removeAll(call.name);
        else if (!tags.contains(call.name))
            tags += call.name;
        addPart(decoded.edit, {field.name}, tags);
    } else if (call.effect != Effect::Transform) {
        addPart(decoded.edit, {field.name}, name);
    } else if (call.wanted.empty()) {
        addPart(decoded.edit, {field.name}, Json());
    }
    for (const auto& [key, value] : fieldsOf(call.wanted))
        addPart(decoded.edit, {QString::fromStdString(key), QStringList(QString::fromStdString(key))}, value);
    co_return decoded;
}

Task<DecodedCall> decodeParameter(level::LevelJob& job, const Target& instance, const unreal::StockCall& call) {
    DecodedCall decoded =
        co_await withValueOf(std::make_shared<assets::ParameterSlot>(job, instance, call.name, call.parameterType));
    if (decoded.complete) {
        addPart(decoded.edit, {call.name}, call.wanted);
        co_return decoded;
    }
    // The editor refuses a misspelt name by itself, with a better message than a question would be.
    const auto known = co_await job.editor.materials.parameters(call.object);
    decoded.overwritesUnread = !known || unreal::memberLike(*known, call.name) == Json(call.parameterType);
    co_return decoded;
}

changes::SlotPtr slotOfProperties(level::LevelJob& job, const Target& owner, const QString& object,
                                  const QStringList& names) {
    if (Change::isInLevel(owner.path))
        return level::propertiesSlot(job, owner, object, names);
    return std::make_shared<changes::PropertiesSlot>(job, owner, object, names);
}

/// One name that cannot be read fails them all, so the others are found one at a time.
Task<DecodedCall> withReadableOf(level::LevelJob& job, const Target& owner, const QString& object,
                                 const QStringList& names) {
    const auto known = co_await job.editor.objects.propertySchemas(object);
    QStringList readable;
    bool overwritesUnread = false;
    for (const QString& name : names) {
        Result<Json> value = fail(QString());
        if (names.size() > 1)
            value = co_await job.editor.objects.properties(object, QStringList(name));
        if (value)
            readable += name;
        // The editor refuses a misspelt name by itself, with a better message than a question would be.
        else if (!known || !unreal::memberLike(*known, name).is_null())
            overwritesUnread = true;
    }
    DecodedCall decoded;
    if (!readable.isEmpty())
        decoded = co_await withValueOf(slotOfProperties(job, owner, object, readable));
    decoded.complete = false;
    decoded.overwritesUnread = decoded.overwritesUnread || overwritesUnread;
    co_return decoded;
}

Task<DecodedCall> decodeProperties(level::LevelJob& job, const Target& owner, const unreal::StockCall& call) {
    QStringList names;
    for (const QString& name : call.names)
        if (const QString whole = changes::stepsOf(name).value(0); !names.contains(whole, Qt::CaseInsensitive))
            names += whole;
    const bool clearsMaterials =
        names.contains("staticMesh", Qt::CaseInsensitive) && !names.contains("overrideMaterials", Qt::CaseInsensitive);
    if (clearsMaterials)
        names += "overrideMaterials";
    if (names.isEmpty())
        co_return DecodedCall{.complete = true};
    DecodedCall decoded = co_await withValueOf(slotOfProperties(job, owner, call.object, names));
    if (!decoded.complete)
        decoded = co_await withReadableOf(job, owner, call.object, names);
    for (const QString& name : call.names) {
        const Part part = changes::PropertiesSlot::partFor(name);
        addPart(decoded.edit, part, member(call.wanted, name.toStdString()));
        // A path that leads past what is there, as to a list's next element, changes the property in its own way.
        if (changes::partAt(decoded.edit.seen, part.steps) == nullptr && part.steps.size() > 1)
            addPart(decoded.edit, changes::PropertiesSlot::partFor(part.steps[0]), Json());
    }
    if (clearsMaterials)
        addPart(decoded.edit, changes::PropertiesSlot::partFor("overrideMaterials"), Json::array());
    co_return decoded;
}

Task<DecodedCall> decodePlacing(level::LevelJob& job, const Json& arguments, const unreal::StockCall& call) {
    level::ActorSlot::Placing placing;
    placing.placement.label = call.name;
    placing.placement.className = call.object.startsWith("/Script/") ? call.object : QString();
    if (const QString parent = unreal::pathIn(member(arguments, "parent")); !parent.isEmpty())
        placing.placement.parent = parent;
    DecodedCall decoded{level::ActorSlot::editFor(job, std::move(placing)), true};
    decoded.edit.wanted = call.wanted;
    co_await decoded.edit.slot->read();
    co_return decoded;
}

Task<DecodedCall> decodeRemoval(level::LevelJob& job, const Target& actor) {
    DecodedCall decoded{level::ActorSlot::editFor(job, level::ActorSlot::Removing{actor}), true};
    const Reading snapshot = co_await decoded.edit.slot->read();
    decoded.edit.seen = snapshot.value;
    co_return decoded;
}

void remarkOnValue(ToolReply& reply, const unreal::StockCall& call, const changes::Attempt::Record& record) {
    const ChangeBegun& begun = record.begun;
    if (begun.field == "overrideMaterials" && record.ended.state == ChangeState::Applied &&
        !call.names.contains(begun.field, Qt::CaseInsensitive))
        unreal::addRemark(reply, "The new mesh cleared the actor's own materials, which were " +
                                     toText(begun.before).left(600) + ". edit_actors keeps them.");
    const Json& transform = member(record.ended.details, "transform");
    if (begun.kind == ChangeKind::Added && !transform.is_null() && call.wanted.contains("location") &&
        !changes::matchesWithinTolerance("transform", transform, call.wanted))
        unreal::addRemark(reply, "Read back, it is not where it was asked to be, but at " + toText(transform) + '.');
}

} // namespace

Task<DecodedCall> decodeCall(level::LevelJob& job, const Json& arguments, const unreal::StockCall& call,
                             const unreal::CallReach& reach) {
    using Kind = unreal::CallReach::Kind;
    DecodedCall decoded;
    if (reach.kind == Kind::NewAsset && reach.nameTaken == false)
        co_return DecodedCall{assets::AssetSlot::making(job, reach.packages.first(), std::nullopt), true};
    if ((reach.kind != Kind::Revertible && reach.kind != Kind::NoWork) || call.object.isEmpty() ||
        call.effect == Effect::SaveActor)
        co_return decoded;
    if (call.effect == Effect::Place) {
        decoded = co_await decodePlacing(job, arguments, call);
        co_return decoded;
    }

    Target owner{.path = unreal::actorPathOf(call.object)};
    owner.label = owner.path.section('.', -1);
    if (Change::isInLevel(owner.path)) {
        level::Actor& actor = job.scene.actor(owner.path);
        const bool present = co_await job.scene.identify(actor);
        // The editor refuses by itself a call about something that is gone.
        if (!present) {
            const auto transform = co_await job.editor.actors.transform(owner.path);
            co_return DecodedCall{.overwritesUnread = transform.has_value()};
        }
        owner = level::targetOf(actor);
    }
    if (call.effect == Effect::Remove)
        decoded = co_await decodeRemoval(job, owner);
    else if (call.effect == Effect::Properties)
        decoded = co_await decodeProperties(job, owner, call);
    else if (call.effect == Effect::Parameter)
        decoded = co_await decodeParameter(job, owner, call);
    else
        decoded = co_await decodeOwnValue(job, owner, call);
    co_return decoded;
}

void remarkOnOutcome(ToolReply& reply, const unreal::StockCall& call,
                     const std::vector<changes::Attempt::Record>& records) {
    if (reply.outcome != Outcome::Succeeded && reply.outcome != Outcome::Failed)
        return;
    QStringList wrong;
    bool unread = false;
    bool anyTook = false;
    for (const changes::Attempt::Record& record : records) {
        const ChangeState state = record.ended.state;
        reply.partial = reply.partial || state == ChangeState::NotApplied;
        remarkOnValue(reply, call, record);
        if (record.begun.kind != ChangeKind::Modified)
            continue;
        unread = unread || state == ChangeState::Unknown;
        anyTook = anyTook || state == ChangeState::Applied;
        if (state == ChangeState::NotApplied && !record.part.unforeseen)
            wrong += unreal::differences(record.begun.wanted, record.ended.after, record.part.field);
    }
    if (unread)
        unreal::addRemark(reply, "The values could not be read back.");
    if (!wrong.isEmpty() && (reply.outcome == Outcome::Succeeded || anyTook))
        unreal::addRemark(reply, "Read back, these did not take: " + wrong.mid(0, 12).join("; ") + '.');
    if (anyTook && reply.outcome == Outcome::Failed)
        unreal::addRemark(reply, "The other values were set all the same.");
}

} // namespace callsheet::editing
