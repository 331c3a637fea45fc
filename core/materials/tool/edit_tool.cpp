#include "core/materials/tool/edit_tool.h"

#include "core/assets/asset_name.h"
#include "core/assets/asset_slot.h"
#include "core/assets/asset_source.h"
#include "core/changes/apply.h"
#include "core/changes/plan_rows.h"
#include "core/changes/replay/take_back.h"
#include "core/level/slots/scene_edits.h"
#include "core/level/values/property_edits.h"
#include "core/materials/graph/builder.h"
#include "core/materials/slots/material_source.h"
#include "core/materials/tool/material_plan.h"
#include "core/unreal/editor/references.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::materials {
namespace {

/// One call of `edit_material`, from its plan to its answer.
class MaterialEdit {
public:
    MaterialEdit(level::LevelJob& job, const Json& arguments, const assets::NamedAsset& asset)
        : m_job(job), m_arguments(arguments), m_target(materialTarget(asset.path)),
          m_package(unreal::packageOf(asset.path)), m_isNew(!asset.exists),
          m_graph(std::make_shared<Graph>(job.editor, asset.path, asset.exists)),
          m_plan(job, arguments, m_graph, m_isNew), m_madeAssets(job.context().journal) {}

    Task<ToolReply> run();

private:
    Task<> checkClass();
    Task<bool> approve();
    Task<> writeMaterial();
    /// An edit that does not take fails the job.
    Task<> write(changes::Edits edits, Stage stage);
    Task<> recordAsOwn();
    Task<ToolReply> takeBack();

    level::LevelJob& m_job;
    const Json& m_arguments;
    changes::Target m_target;
    QString m_package;
    bool m_isNew;
    GraphPtr m_graph;
    MaterialPlan m_plan;
    changes::Edits m_making;
    assets::MadeAssets m_madeAssets;
    QString m_errors;
};

Task<> MaterialEdit::checkClass() {
    const auto className = co_await m_job.editor.assets.classOf(m_package);
    if (!className) {
        m_job.fail(className.error().message);
    } else if (unreal::isAssetOfKind(*className, "MaterialInstance")) {
        const auto read = co_await m_job.editor.objects.properties(m_target.path, QStringList("parent"));
        const QString parent = unreal::pathIn(member(read.value_or(Json()), "parent"));
        m_job.fail(
            QString("%1 is a material instance, which has no graph. Set its parameters with edit_assets, or edit "
                    "its parent %2, which changes all its instances.")
                .arg(m_target.label, unreal::packageOf(parent)));
    } else if (*className != "Material") {
        m_job.fail(QString("%1 is a %2, and no material.").arg(m_target.label, *className));
    }
}

Task<bool> MaterialEdit::approve() {
    const std::array groups{&m_making, &m_plan.parameters, &m_plan.outputs};
    Plan plan{.title = (m_isNew ? QObject::tr("Make the material %1") : QObject::tr("Change the material %1"))
                           .arg(m_target.label)};
    for (const changes::Edits* edits : groups) {
        std::ranges::move(changes::rowsOf(*edits), std::back_inserter(plan.rows));
        for (const changes::Edit& edit : *edits)
            m_job.require(edit.slot->tools());
    }
    if (plan.rows.empty())
        plan.title = QObject::tr("Assign the material %1").arg(m_target.label);
    else if (m_package.startsWith("/Engine/"))
        m_job.fail(m_target.label + " belongs to the engine, and all projects share it. Make a new material, or an "
                                    "instance with material_variant.");
    else
        m_job.require(buildingTools());
    std::ranges::move(level::rowsOfEdits(m_job), std::back_inserter(plan.rows));
    const bool approved = co_await m_job.approve(std::move(plan), Access::Write);
    size_t row = 0;
    for (changes::Edits* edits : groups)
        for (changes::Edit& edit : std::exchange(*edits, changes::Edits()))
            if (!m_job.unticked(row++))
                edits->push_back(std::move(edit));
    // The user may have worked on the material while the question was open.
    if (m_job.consent().asked && !m_isNew)
        m_graph->forget();
    co_return approved && (!m_isNew || !m_making.empty());
}

Task<> MaterialEdit::write(changes::Edits edits, Stage stage) {
    if (edits.empty() || m_job.failed())
        co_return;
    for (changes::Edit& edit : edits)
        edit.details[changes::stageKey] = stage;
    const auto records = co_await changes::apply(m_job, std::move(edits), changes::Purpose::NewChange);
    for (const changes::Attempt::Record& record : records)
        if (record.ended.state != ChangeState::Applied)
            m_job.fail(
                QString("%1 did not take. %2")
                    .arg(record.part.field.isEmpty() ? record.begun.label : record.part.field, record.ended.note));
    if (!m_job.findings.skipped.isEmpty())
        m_job.fail(m_job.findings.skipped.last());
}

Task<> MaterialEdit::recordAsOwn() {
    const unreal::EditorReader reader = m_job.reader();
    if (!m_job.cancelled())
        co_await m_madeAssets.record(reader, m_job.recorder.site.project, m_package, m_job.context().origin);
}

Task<> MaterialEdit::writeMaterial() {
    // A write of Callsheet's own to a material that it made must not pass for a change by hand later.
    const unreal::EditorReader reader = m_job.reader();
    if (!m_isNew) {
        co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, m_package);
        const auto open = co_await m_job.editor.link.readIfAllowed("EditorAppToolset.GetOpenAssets");
        if (toText(open.value_or(Json())).contains(QRegularExpression(QRegularExpression::escape(m_package) + "[.\"]")))
            m_job.findings.asides +=
                QObject::tr("%1 is open in the Material Editor, which shows a copy. Close it without "
                            "applying and open it again, or Apply will overwrite this change.")
                    .arg(m_target.label);
    }
    co_await write(m_making, Stage::Asset);
    if (m_isNew && m_making[0].slot->target().path != m_target.path)
        m_job.fail("The editor gave the new material another name: " + m_making[0].slot->target().path + '.');
    if (m_isNew && !m_job.failed())
        m_madeAssets.noteMade(m_package);
    co_await write(m_plan.parameters, Stage::Parameters);
    co_await write(m_plan.outputs, Stage::Outputs);
    const changes::Written compiled = co_await m_graph->calls.recompile();
    if (compiled.delivery == changes::Written::Delivery::Refused) {
        m_errors = compiled.message;
        m_job.fail("It does not compile. " + m_plan.placedErrors(m_errors));
    }
    // A new material is recorded when the answer's calls end, but taking it back cannot wait for that.
    if (m_job.failed() ? changes::mustTakeBack(m_job) : !m_isNew)
        co_await recordAsOwn();
}

Task<ToolReply> MaterialEdit::takeBack() {
    assets::AssetSource assets(m_job);
    MaterialSource materials(m_job, changes::Purpose::Revert);
    const std::vector<changes::SlotSource*> sources{&assets, &materials};
    const QStringList left = co_await changes::takeBack(m_job, sources);
    ToolReply reply = changes::replyAfterTakingBack(m_job, left);
    if (!materials.errors().isEmpty())
        reply.text += "\nIt did not compile before this call either, so mend that in the same call. " +
                      materials.errors().left(600).toUtf8();
    co_return reply;
}

Task<ToolReply> MaterialEdit::run() {
    if (m_isNew)
        m_making.push_back(assets::AssetSlot::makingWith(
            m_job, m_package, "Material", "MaterialTools.create_material",
            {{"folder_path", m_package.section('/', 0, -2)}, {"asset_name", m_target.label}}));
    else
        co_await checkClass();
    co_await m_plan.plan();
    if (m_arguments.contains("where")) {
        const level::Actors actors = co_await m_job.matcher.forChange(m_arguments["where"]);
        co_await level::planMaterial(m_job, actors, m_target.path, integerOf(member(m_arguments, "slot")));
    }
    const bool approved = co_await approve();
    if (!m_isNew || approved)
        m_job.value = unreal::referenceTo(m_target.path);
    if (approved && !(m_making.empty() && m_plan.parameters.empty() && m_plan.outputs.empty()))
        co_await writeMaterial();
    if (changes::mustTakeBack(m_job)) {
        ToolReply reply = co_await takeBack();
        co_return reply;
    }
    m_job.pauses = true;
    if (approved && !m_job.failed())
        co_await level::applyScene(m_job);
    co_return m_job.reply();
}

} // namespace

Task<ToolReply> editMaterial(level::LevelJob& job, const Json& arguments) {
    co_await job.prepareToChange();
    const assets::NamedAsset asset =
        co_await assets::findOrNameAsset(job, textAt(arguments, "asset"), "/Game/Materials/M_Pulse");
    if (job.failed())
        co_return job.reply();
    MaterialEdit edit(job, arguments, asset);
    ToolReply reply = co_await edit.run();
    co_return reply;
}

} // namespace callsheet::materials
