#include "core/unreal/editor/turn_undo.h"

#include "core/tools/single_call.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/editor_reader.h"

#include <QRegularExpression>

namespace callsheet::unreal {
namespace {

constexpr auto undoTool = "CallsheetTools.undo";
constexpr auto undoStateTool = "CallsheetTools.get_undo_state";

QString restartRefusal() {
    return QObject::tr("The editor has restarted or been disconnected since this turn began.");
}

QStringList lastingChanges(const Entries& turn) {
    static const QRegularExpression changesFiles(textsOf(editorData()["changesFiles"]).join('|'));
    QStringList tools;
    for (const EntryPtr& entry : turn)
        if (const auto* call = entry->as<CallStarted>();
            call != nullptr && call->access != Access::Read && call->tool.shortName().contains(changesFiles))
            tools += call->tool.shortName();
    tools.removeDuplicates();
    return tools;
}

} // namespace

QString UndoPlan::confirmation() const {
    QStringList parts{
        QObject::tr("Steps to undo in the editor: %1. The editor's Redo brings them back.").arg(steps),
        QObject::tr("Files that were saved or deleted stay so, as do edits that the editor cannot undo.")};
    if (!lasting.isEmpty())
        parts.last() += ' ' + QObject::tr("These calls may have changed files: %1.").arg(lasting.join(", "));

    return parts.join("\n\n");
}

void TurnUndo::Ledger::record(const Result<Reading>& reading, int writes, int call) {
    if (!refusal.isEmpty())
        return;
    if (!reading) {
        refusal = QObject::tr("The editor's undo history could not be read during this turn. %1")
                      .arg(reading.error().message);
        return;
    }
    const Reading before = std::exchange(last, *reading).value_or(*reading);
    const qint64 added = reading->count - before.count;
    if (reading->restarts != before.restarts || reading->project != before.project)
        refusal = restartRefusal();
    else if (writes == 0 && added != 0)
        refusal = QObject::tr("The editor's undo history was changed outside this turn's calls, "
                              "so undoing could revert your own work.");
    else if (added < 0 || reading->undosSeen != before.undosSeen)
        refusal = QObject::tr("Something has been undone in the editor, or a level opened, so the latest steps may be "
                              "your own work.");
    // With any other number, a step of the user's could be among them.
    else if (added != 0 && added != writes)
        refusal = QObject::tr("The editor's undo steps do not match this turn's calls, so some may be your own work.");
    if (added > 0 && writes > 0) {
        steps += added;
        calls.push_back(call);
    }
}

TurnUndo::TurnUndo(Toolbox& toolbox, Clock& clock, TaskGroup& background)
    : m_toolbox(toolbox), m_clock(clock), m_background(background) {
    connect(&toolbox, &Toolbox::catalogueChanged, this, [this] {
        if (m_ledger->last && m_ledger->refusal.isEmpty() && !hasPlugin())
            m_ledger->refusal = restartRefusal();
    });
}

void TurnUndo::forget() {
    m_ledger = std::make_shared<Ledger>();
}

bool TurnUndo::offered() const {
    return !m_ledger->attempted && (m_ledger->steps > 0 || m_ledger->counting);
}

bool TurnUndo::hasPlugin() const {
    return editorTool(*m_toolbox.catalogue(), undoStateTool) != nullptr;
}

Task<Result<TurnUndo::Reading>> TurnUndo::read(std::stop_token stop) {
    const CataloguePtr catalogue = m_toolbox.catalogue();
    const Catalogue::Item* plugin = editorTool(*catalogue, undoStateTool);
    if (plugin == nullptr)
        co_return fail(QObject::tr("Undoing needs Callsheet's plugin. Set up the project, then restart the editor."));
    const EditorReader editor{catalogue, m_clock, stop};
    const auto state = co_await editor.ask(undoStateTool);
    const auto source = plugin->part->source.lock();
    if (!source)
        co_return fail(restartRefusal());
    const int restarts = source->restarts();
    if (m_ledger->last && m_ledger->last->restarts != restarts)
        co_return Reading{.restarts = restarts};
    if (!state)
        co_return fail(state.error());
    if (!member(*state, "undo_count").is_number_integer() || !member(*state, "undos_seen").is_number_integer())
        co_return fail(
            QObject::tr("The plugin is too old to tell whose steps these are. Set up the project again to update it."));
    co_return Reading{integerOf(member(*state, "undo_count")), textAt(*state, "project"), restarts,
                      integerOf(member(*state, "undos_seen"))};
}

Task<> TurnUndo::changesBegin(std::stop_token stop) {
    const auto ledger = m_ledger;
    while (ledger->counting && !stop.stop_requested())
        co_await ledger->counted.wait(stop);
    if (!ledger->refusal.isEmpty() || !hasPlugin())
        co_return;
    const auto reading = co_await read(stop);
    // After a stop no call follows, so the count from before still holds.
    if (!stop.stop_requested())
        ledger->record(reading);
    ledger->changing = !stop.stop_requested();
}

Task<> TurnUndo::changesEnd(int call, int writes, std::stop_token stop) {
    const auto ledger = m_ledger;
    if (!std::exchange(ledger->changing, false) || !ledger->refusal.isEmpty())
        co_return;
    // A cancelled turn is the likeliest to be undone, so the count is taken even then, without holding the turn up.
    ledger->counting = true;
    m_background.add(countChanges(ledger, call, writes, m_background.token()));
    while (ledger->counting && !stop.stop_requested() && !m_toolbox.status().blocked)
        co_await ledger->counted.wait(stop);
}

Task<> TurnUndo::countChanges(std::shared_ptr<Ledger> ledger, int call, int writes, std::stop_token stop) {
    const auto reading = co_await read(stop);
    ledger->record(reading, writes, call);
    ledger->counting = false;
    ledger->counted.notify();
}

Task<Result<UndoPlan>> TurnUndo::plan(Entries turn, std::stop_token stop) {
    const auto ledger = m_ledger;
    while (ledger->counting && !stop.stop_requested())
        co_await ledger->counted.wait(stop);
    // On a copy: the user may take their own edit back and ask again.
    Ledger now{ledger->steps, ledger->last, ledger->refusal};
    if (now.refusal.isEmpty()) {
        const auto reading = co_await read(stop);
        if (!reading)
            co_return fail(reading.error());
        if (now.steps == 0)
            co_return fail(QObject::tr("This turn put nothing on the editor's undo history."));
        now.record(reading);
    }
    if (!now.refusal.isEmpty() || !now.last)
        co_return fail(now.refusal + ' ' + QObject::tr("Use Edit > Undo History in the editor instead."));
    co_return UndoPlan{now.steps, now.last->count, lastingChanges(turn), ledger->calls};
}

Task<Result<UndoOutcome>> TurnUndo::perform(UndoPlan confirmed, std::stop_token stop) {
    const auto ledger = m_ledger;
    const Entries none;
    const auto current = co_await plan(none, stop);
    if (!current)
        co_return fail(current.error());
    if (ledger != m_ledger || current->steps != confirmed.steps || current->count != confirmed.count)
        co_return fail(QObject::tr("The turn has changed since you were asked, so nothing was undone. Ask again."));

    const Catalogue::Item* undo = editorTool(*m_toolbox.catalogue(), undoTool);
    const SingleCall call{.catalogue = m_toolbox.catalogue(),
                          .name = undo != nullptr ? undo->declaredName : undoTool,
                          .arguments = {{"steps", confirmed.steps}, {"expected_count", confirmed.count}},
                          .policy = {Access::Risky}};
    const auto result = co_await callOnce(call, m_clock, stop);
    if (result.finished.outcome == Outcome::NotRun)
        co_return fail(QString::fromUtf8(result.finished.text));
    ledger->attempted = true;
    ledger->refusal = QObject::tr("This turn has been undone already, or the attempt was made.");
    bool undone = result.finished.outcome == Outcome::Succeeded;
    const QString problem = undone ? QString() : ' ' + QString::fromUtf8(result.finished.text);
    if (undone && integerOf(member(result.value, "undone")) != confirmed.steps)
        undone = co_await awaitCount(confirmed.count - confirmed.steps, stop);
    UndoOutcome outcome{undone};
    if (undone)
        outcome.notice = {
            QObject::tr("The turn was undone in the editor. Steps: %1.").arg(confirmed.steps),
            "The user undid the last turn's edits in the editor. Saved or deleted files stay as they are. "
            "Look at the current state before relying on that turn's results."};
    else
        outcome.notice = {QObject::tr("The editor did not finish undoing. See Edit > Undo History there.") + problem,
                          "The user tried to undo the last turn's edits; some may be gone. Look at the current state."};
    co_return outcome;
}

Task<bool> TurnUndo::awaitCount(qint64 count, std::stop_token stop) {
    // The plugin undoes after the editor's next tick, and an editor in the background ticks three times a second.
    constexpr int attempts = 6;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const auto reading = co_await read(stop);
        if (!reading || reading->count == count)
            co_return reading.has_value();
        co_await sleepFor(m_clock, Duration(500), stop);
    }
    co_return false;
}

} // namespace callsheet::unreal
