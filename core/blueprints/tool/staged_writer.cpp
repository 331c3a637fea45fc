#include "core/blueprints/tool/staged_writer.h"

#include "core/assets/asset_slot.h"
#include "core/assets/asset_source.h"
#include "core/base/text.h"
#include "core/blueprints/slots/blueprint_source.h"
#include "core/changes/apply.h"
#include "core/changes/replay/replay.h"
#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

/// Each error of a compile. A failure that lists none counts as one.
QStringList errorsOf(const changes::Written& compile) {
    static const QRegularExpression quoted(R"re('((?:[^'\\]|\\.)*)'(?=\s*[,\]])|"((?:[^"\\]|\\.)*)"(?=\s*[,\]]))re");
    if (compile.delivery != changes::Written::Delivery::Refused)
        return {};
    QStringList errors;
    for (const auto& match : quoted.globalMatch(compile.message.section("Errors:", 1)))
        errors += match.captured(match.lastCapturedIndex());
    return errors.isEmpty() ? QStringList(compile.message) : errors;
}

} // namespace

Task<> StagedWriter::compileFirst(QString blueprint) {
    m_compiled = co_await compileAndFollow(m_job, blueprint);
    m_oldErrors = errorsOf(m_compiled.written);
}

Task<> StagedWriter::make(QString blueprint, QString parentClass) {
    const QString package = unreal::packageOf(blueprint);
    const changes::Edit making = assets::AssetSlot::makingBlueprint(m_job, package, parentClass);
    changes::Edits edits(1, making);
    co_await write(std::move(edits), Stage::Asset);
    if (making.slot->target().path != blueprint)
        m_job.fail("The editor gave the new Blueprint another name: " + making.slot->target().path + '.');
}

Task<> StagedWriter::write(changes::Edits edits, Stage stage) {
    if (edits.empty() || m_job.failed())
        co_return;
    for (changes::Edit& edit : edits) {
        edit = inStage(std::move(edit), stage);
        m_uncompiled += edit.slot->target().path;
    }
    if (stage == Stage::Values)
        m_values = edits;
    const qsizetype skippedBefore = m_job.findings.skipped.size();
    const auto records = co_await changes::apply(m_job, std::move(edits), changes::Purpose::NewChange);
    if (stage > Stage::Values)
        co_return;
    for (const changes::Attempt::Record& record : records)
        if (record.ended.state != ChangeState::Applied)
            m_job.fail(
                QString("%1 did not take. %2")
                    .arg(record.part.field.isEmpty() ? record.begun.label : record.part.field, record.ended.note));
    if (m_job.findings.skipped.size() > skippedBefore)
        m_job.fail(m_job.findings.skipped.last());
}

Task<> StagedWriter::compile(QString blueprint, bool strict) {
    if (m_job.failed())
        co_return;
    if (m_uncompiled.remove(blueprint))
        m_compiled = co_await compileAndFollow(m_job, blueprint);
    QStringList errors = errorsOf(m_compiled.written);
    for (const QString& old : std::as_const(m_oldErrors))
        errors.removeOne(old);
    if (strict && !errors.isEmpty())
        m_job.fail("It does not compile: " + shortened(errors.join(' '), 1500));
}

Task<> StagedWriter::confirmValues() {
    for (changes::Edit edit : m_values) {
        const changes::Reading now = co_await edit.slot->read();
        std::erase_if(edit.parts, [&](const changes::Part& part) {
            return changes::matchesWithinTolerance(part.field, part.of(now.value), part.of(edit.wanted));
        });
        if (edit.parts.empty() || m_job.failed())
            continue;
        edit.seen = now.value;
        changes::Edits again(1, edit);
        const auto records = co_await changes::apply(m_job, std::move(again), changes::Purpose::Unrecorded);
        for (const changes::Attempt::Record& record : records)
            if (record.ended.state != ChangeState::Applied)
                m_job.fail("Compiling wiped the value of " + record.part.field + '.');
    }
}

std::vector<ChangedDefault> StagedWriter::changedDefaults() const {
    std::vector<ChangedDefault> defaults;
    for (const Change& change : m_job.recorder.own())
        if (member(partDetailsOf(change), "part") == "value" && change.state == ChangeState::Applied)
            defaults.push_back({textAt(partDetailsOf(change), "name"), change.field, change.before, change.after});
    return defaults;
}

Task<bool> StagedWriter::takeBack() {
    Changes own = m_job.recorder.own();
    std::erase_if(own, [](const Change& change) { return !change.canRevert(); });
    std::ranges::reverse(own);
    const std::optional<Error> mistake = m_job.editor.link.resume();
    assets::AssetSource assets(m_job);
    BlueprintSource blueprints(m_job, changes::Purpose::Revert);
    changes::Replay replay(m_job, {&assets, &blueprints}, own, changes::Purpose::Revert);
    co_await replay.write();
    bool isAllBack = !m_job.failed();
    for (const Change& change : own) {
        // A change that never held is not one to be redone.
        if (m_job.recorder.all().find(change.number)->isInEffect())
            isAllBack = false;
        else
            m_job.recorder.note(ChangeEnded{.change = change.number,
                                            .state = ChangeState::NotApplied,
                                            .after = change.before,
                                            .note = QObject::tr("it was taken back")});
    }
    if (mistake) {
        m_job.editor.link.resume();
        m_job.editor.link.halt(*mistake);
    }
    co_return isAllBack;
}

} // namespace callsheet::blueprints
