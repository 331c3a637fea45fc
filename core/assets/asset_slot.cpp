#include "core/assets/asset_slot.h"

#include "core/assets/asset_users.h"
#include "core/assets/made_assets.h"
#include "core/assets/parameter_slot.h"
#include "core/base/text.h"
#include "core/changes/apply.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"
#include <QFileInfo>
#include <QObject>

namespace callsheet::assets {
namespace {

using changes::Reading;
using changes::Written;

constexpr auto instanceClass = "/Script/Engine.MaterialInstanceConstant";

bool isOnDisk(const QString& project, const QString& package) {
    const QString file = QFileInfo(project).path() + "/Content/" + package.section('/', 2);
    return project.contains('/') && (QFileInfo::exists(file + ".uasset") || QFileInfo::exists(file + ".umap"));
}

bool isPlannedAsset(const ChangeList& changes, const QString& package) {
    return std::ranges::any_of(changes.all(), [&](const Change& change) {
        return change.isInEffect() &&
               (change.begun->details.contains("parent_class") || change.begun->details.contains("made_with")) &&
               change.packages.contains(package);
    });
}

Task<QString> reasonIfTouched(changes::Job& job, const QString& package) {
    MadeAssets madeAssets(job.context().journal);
    const QString project = job.recorder.site.project;
    const auto dirty = co_await job.editor.assets.isDirty(package);
    if (dirty == false || madeAssets.wasSeenSaved(package) || isOnDisk(project, package))
        co_return QObject::tr("it has been saved");
    const unreal::EditorReader reader = job.reader();
    bool untouched = co_await madeAssets.isUntouched(reader, project, package);
    // An asset whose making was cut off or went wrong was never read, and has had its parts taken out.
    if (!untouched && !madeAssets.wasRead(package) && isPlannedAsset(job.recorder.all(), package)) {
        const auto digest = co_await unreal::digestOf(reader, package);
        untouched = digest && digest->isBare;
    }
    co_return untouched ? QString() : QObject::tr("it may have been changed by hand");
}

} // namespace

Task<QString> reasonToKeep(level::LevelJob& job, const QString& package, const QSet<QString>& ignored) {
    QString reason = co_await reasonIfTouched(job, package);
    if (reason.isEmpty())
        reason = co_await reasonInUse(job, package, ignored);
    // The search for users may have taken long.
    if (reason.isEmpty())
        reason = co_await reasonIfTouched(job, package);
    co_return reason;
}

std::optional<Variant> Variant::of(const Change& change) {
    const Json& details = change.begun->details;
    if (!details.contains("parent"))
        return std::nullopt;
    Variant variant{textAt(details, "parent")};
    const Json& values = change.untweaked.is_null() ? change.begun->wanted : change.after;
    for (const auto& [name, type] : fieldsOf(member(details, "parameter_types")))
        variant.parameters.push_back({QString::fromStdString(name), textOf(type), member(values, name)});
    return variant;
}

changes::Edit AssetSlot::making(level::LevelJob& job, const QString& package, std::optional<Variant> variant,
                                int change) {
    changes::Edit edit{.parts = {{.change = change}}};
    changes::Target target{unreal::objectPathOf(package), package.section('/', -1)};
    if (variant) {
        target.className = instanceClass;
        edit.wanted = Json::object();
        edit.details["parent"] = variant->parent;
        for (const Variant::Parameter& parameter : variant->parameters) {
            edit.wanted[parameter.name.toStdString()] = parameter.value;
            edit.details["parameter_types"][parameter.name.toStdString()] = parameter.type;
        }
    }
    edit.slot = std::make_shared<AssetSlot>(job, std::move(target), std::move(variant), false);
    return edit;
}

Task<Written> createBlueprint(unreal::EditorLink& link, const QString& package, const QString& parentClass) {
    return link.write("BlueprintTools.create", {{"folder_path", package.section('/', 0, -2)},
                                                {"asset_name", package.section('/', -1)},
                                                {"asset_type", unreal::referenceTo(parentClass)}});
}

changes::Edit AssetSlot::makingBlueprint(level::LevelJob& job, const QString& package, const QString& parentClass,
                                         int change) {
    const changes::Target target{unreal::objectPathOf(package), package.section('/', -1), "Blueprint"};
    const auto slot = std::make_shared<AssetSlot>(job, target, std::nullopt, false);
    slot->m_parentClass = parentClass;
    slot->m_values = {{"parent", parentClass}};
    return {.slot = slot,
            .wanted = slot->m_values,
            .parts = {{.change = change}},
            .details = {{"parent_class", parentClass}}};
}

changes::Edit AssetSlot::makingWith(level::LevelJob& job, const QString& package, const QString& className,
                                    const QString& tool, const Json& arguments, int change) {
    const changes::Target target{unreal::objectPathOf(package), package.section('/', -1), className};
    const auto slot = std::make_shared<AssetSlot>(job, target, std::nullopt, false);
    slot->m_madeWith = {{"tool", tool}, {"arguments", arguments}};
    slot->m_values = Json::object();
    return {.slot = slot,
            .wanted = slot->m_values,
            .parts = {{.change = change}},
            .details = {{"made_with", slot->m_madeWith}}};
}

changes::Edit AssetSlot::copying(level::LevelJob& job, const QString& original, const QString& package,
                                 const QString& className, const QStringList& uses) {
    changes::Edit edit =
        makingWith(job, package, className, "AssetTools.duplicate", {{"path", original}, {"new_path", package}});
    for (const QString& used : uses)
        edit.details["uses"].push_back(unreal::objectPathOf(used));
    return edit;
}

changes::Edit AssetSlot::removing(level::LevelJob& job, const Change& made) {
    const changes::Target target{made.path, made.label, made.className};
    return {.slot = std::make_shared<AssetSlot>(job, target, std::nullopt, true), .parts = {{.change = made.number}}};
}

QStringList AssetSlot::tools() const {
    if (!m_parentClass.isEmpty())
        return {"BlueprintTools.create"};
    if (!m_madeWith.is_null())
        return {textAt(m_madeWith, "tool")};
    QStringList needed(m_removes ? "AssetTools.delete" : "MaterialInstanceTools.create");
    for (const Variant::Parameter& parameter : m_variant.value_or(Variant()).parameters)
        needed += ParameterSlot(m_job, {}, parameter.name, parameter.type).tools();
    return needed;
}

Task<Reading> AssetSlot::read() {
    const auto exists = co_await m_job.editor.assets.exists(unreal::packageOf(m_target.path));
    Reading reading = Reading::of(exists);
    reading.value = exists == true ? Json::object() : Json();
    co_return reading;
}

Task<QString> AssetSlot::objection(const changes::Part& /*part*/, const Json& fresh, const Json& /*seen*/,
                                   const Json& /*wanted*/) {
    const QString package = unreal::packageOf(m_target.path);
    if (!m_removes)
        co_return fresh.is_null() ? QString() : package + " exists already.";
    const QSet<QString> nobody;
    QString reason = co_await reasonToKeep(m_job, package, nobody);
    co_return reason;
}

ChangeBegun AssetSlot::describe(const changes::Part& /*part*/, const Json& /*before*/, const Json& wanted) const {
    return {.kind = m_removes ? ChangeKind::Deleted : ChangeKind::Added,
            .label = m_target.label,
            .path = m_target.path,
            .className = m_target.className,
            .wanted = wanted};
}

Task<Written> AssetSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    const QString package = unreal::packageOf(m_target.path);
    if (!m_parentClass.isEmpty())
        return createBlueprint(m_job.editor.link, package, m_parentClass);
    if (!m_madeWith.is_null())
        return m_job.editor.link.write(textAt(m_madeWith, "tool"), member(m_madeWith, "arguments"));
    return m_variant ? m_job.editor.materials.createInstance(package, m_variant->parent)
                     : m_job.editor.assets.remove(package);
}

Task<> AssetSlot::complete(Written& written) {
    if (!written.accepted() || !written.path.startsWith('/'))
        co_return;
    // The editor may have chosen another name.
    m_target.path = unreal::objectPathOf(unreal::packageOf(written.path));
    if (!m_variant)
        co_return;
    m_values = Json::object();
    const Variant variant = *m_variant;
    for (const Variant::Parameter& parameter : variant.parameters) {
        const auto slot = std::make_shared<ParameterSlot>(m_job, m_target, parameter.name, parameter.type);
        changes::Edit edit{.slot = slot, .wanted = parameter.value, .parts = {{.field = parameter.name}}};
        if (parameter.type == "Vector") {
            const Reading inherited = co_await slot->read();
            edit.wanted = {{"r", 0}, {"g", 0}, {"b", 0}, {"a", 1}};
            edit.wanted.merge_patch(inherited.value.is_object() ? inherited.value : Json::object());
            edit.wanted.update(parameter.value);
        }
        changes::Edits edits(1, edit);
        const auto records = co_await changes::apply(m_job, std::move(edits), changes::Purpose::Unrecorded);
        if (m_job.failed())
            break;
        m_values[parameter.name.toStdString()] = records.at(0).ended.after;
        if (records.at(0).ended.state != ChangeState::Applied)
            m_job.findings.skipped +=
                QString("the parameter %1 did not take, so nothing was assigned.").arg(parameter.name);
    }
}

Task<Reading> AssetSlot::readBack() {
    Reading reading = co_await read();
    const QString package = unreal::packageOf(m_target.path);
    m_job.scene.cache.madeAssets.removeAll(package);
    if (reading.value.is_null())
        co_return reading;
    m_job.scene.cache.madeAssets += package;
    if (m_target.className.isEmpty()) {
        const auto className = co_await m_job.editor.assets.classOf(package);
        const QString name = unreal::classOfAsset(package, className.value_or(QString()));
        m_target.className = name == "MaterialInstanceConstant" ? instanceClass : name;
    }
    co_return reading;
}

ChangeEnded AssetSlot::judge(const changes::Part& /*part*/, const ChangeBegun& /*begun*/, const Written& written,
                             const Reading& reading) const {
    const bool exists = !reading.value.is_null();
    if (!reading.hasValue() || (!m_removes && !exists && written.path.startsWith('/')))
        return {};
    if (exists == m_removes)
        return {.state = ChangeState::NotApplied, .note = shortened(written.message, 200)};
    if (m_removes)
        return {.state = ChangeState::Applied};
    // A call that failed and yet left an asset may have left it half made.
    return {.state = written.accepted() ? ChangeState::Applied : ChangeState::Unknown,
            .after = m_values,
            .path = m_target.path,
            .details = {{"class", m_target.className}}};
}

} // namespace callsheet::assets
