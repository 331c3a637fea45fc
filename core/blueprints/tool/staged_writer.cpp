#include "core/blueprints/tool/staged_writer.h"

#include "core/assets/asset_slot.h"
#include "core/assets/asset_source.h"
#include "core/base/text.h"
#include "core/blueprints/slots/blueprint_source.h"
#include "core/changes/apply.h"
#include "core/changes/replay/take_back.h"
#include "core/unreal/editor/references.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/graph/type.h"
#include "core/blueprints/slots/compiled_values.h"
#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

/// Each error of a compile. A failure that lists none is explained only in the log, which never forgets a line.
Task<QStringList> errorsOf(unreal::EditorLink& link, QString blueprint, changes::Written compile) {
    static const QRegularExpression quoted(R"re('((?:[^'\\]|\\.)*)'(?=\s*[,\]])|"((?:[^"\\]|\\.)*)"(?=\s*[,\]]))re");
    QStringList errors;
    if (compile.delivery != changes::Written::Delivery::Refused)
        co_return errors;
    for (const auto& match : quoted.globalMatch(compile.message.section("Errors:", 1)))
        errors += match.captured(match.lastCapturedIndex());
    // A widget's compile gives one error in each line.
    if (errors.isEmpty() && compile.message.contains("failed:"))
        errors = compile.message.section("failed:", 1).trimmed().split('\n', Qt::SkipEmptyParts);
    if (!errors.isEmpty())
        co_return errors;
    const Json search = {{"pattern", "Compiler"}, {link.is59() ? "logCategory" : "category", ""}, {"maxEntries", 0}};
    const auto lines = co_await link.read("LogsToolset.GetLogEntries", search);
    for (const QString& line : textsOf(lines.value_or(Json())))
        if (line.contains("Error") && line.contains(classNameIn(blueprint)))
            errors += line.section("[Compiler]", 1).trimmed();
    errors.removeDuplicates();
    errors.removeAll(QString());
    co_return errors.isEmpty() ? QStringList(compile.message) : errors;
}

} // namespace

Task<> StagedWriter::compileFirst(QString blueprint) {
    m_compiled = co_await compileAndFollow(m_job, blueprint, m_isWidget);
    m_errors = m_oldErrors = co_await errorsOf(m_job.editor.link, blueprint, m_compiled.written);
}

Task<> StagedWriter::make(QString blueprint, QString parentClass) {
    m_made = blueprint;
    const QString package = unreal::packageOf(blueprint);
    const changes::Edit making =
        m_isWidget ? assets::AssetSlot::makingWith(m_job, package, "WidgetBlueprint", widgetMakingTool,
                                                   widgetMakingArguments(package, parentClass))
                   : assets::AssetSlot::makingBlueprint(m_job, package, parentClass);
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
    // A hidden variable that hand-made nodes have come to use stays, and that is no failure.
    if (stage == Stage::OldLocals) {
        m_job.findings.skipped.resize(skippedBefore);
        co_return;
    }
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
    if (m_uncompiled.remove(blueprint)) {
        BlueprintCalls calls(m_job.editor.link);
        // A Blueprint that has only just been made has no placed copy to follow.
        if (blueprint == m_made)
            m_compiled.written = co_await calls.compile(blueprint, m_isWidget);
        else
            m_compiled = co_await compileAndFollow(m_job, blueprint, m_isWidget);
        m_errors = co_await errorsOf(m_job.editor.link, blueprint, m_compiled.written);
    }
    QStringList errors = m_errors;
    for (const QString& old : std::as_const(m_oldErrors))
        errors.removeOne(old);
    // The compiler names a node only by its title.
    for (QString& error : errors) {
        QSet<int> lines;
        for (const auto& [title, line] : m_lines)
            if (folded(error).contains(title))
                lines += line;
        if (lines.size() == 1)
            error.prepend(QString("Line %1: ").arg(*lines.begin()));
    }
    if (strict && !errors.isEmpty())
        m_job.fail("It does not compile: " + shortened(errors.join(' '), 1500));
}

void StagedWriter::noteLines(const Body& body) {
    constexpr qsizetype shortestTelling = 6;
    for (const Body::Planned& node : body.nodes)
        if (const QString title = folded(titleOf(node.id)); title.size() >= shortestTelling)
            m_lines.emplace_back(title, node.line);
}

Task<> StagedWriter::confirmValues() {
    const QStringList wiped = co_await restoreWipedValues(m_job, m_values);
    if (!wiped.isEmpty())
        m_job.fail("Compiling wiped the value of " + wiped.join(", ") + '.');
}

std::vector<ChangedDefault> StagedWriter::changedDefaults() const {
    std::vector<ChangedDefault> defaults;
    for (const Change& change : m_job.recorder.own())
        if (member(partDetailsOf(change), "part") == "value" && change.state == ChangeState::Applied)
            defaults.push_back({textAt(partDetailsOf(change), "name"), change.field, change.before, change.after});
    return defaults;
}

Task<QStringList> StagedWriter::takeBack(changes::SlotSource& tree) {
    QStringList left;
    for (const Change& change : m_job.recorder.own())
        if (change.isInEffect() && member(partDetailsOf(change), "part") == "parent")
            left += "whatever the other parent class dropped";
    assets::AssetSource assets(m_job);
    BlueprintSource blueprints(m_job, changes::Purpose::Revert);
    const std::vector<changes::SlotSource*> sources{&assets, &tree, &blueprints};
    left += co_await changes::takeBack(m_job, sources);
    co_return left;
}

} // namespace callsheet::blueprints
