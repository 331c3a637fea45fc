#include "core/widgets/slots/widget_source.h"

#include "core/blueprints/slots/blueprint_source.h"
#include "core/unreal/editor/references.h"
#include "core/widgets/slots/staying_widgets.h"
#include "core/widgets/slots/tree_edits.h"

#include <QObject>

namespace callsheet::widgets {
namespace {

using Action = changes::ReplayStep::Action;
using changes::Purpose;

QString widgetOf(const Change& change) {
    return textAt(change.begun->details, "name");
}

bool isOfPart(const Change& change, const char* part) {
    return member(change.begun->details, "source") == "widget" && member(change.begun->details, "part") == part;
}

bool addsWidget(const Change& change) {
    return isOfPart(change, "widget") && change.before.is_null();
}

TreeStep treeStepOf(const Change& change, Purpose purpose) {
    const bool redoing = purpose == Purpose::Redo;
    TreeStep step{.part = textAt(change.begun->details, "part"),
                  .name = widgetOf(change),
                  .startIsUncertain = !redoing && change.wasNeverReadBack(),
                  .wasCutOff = change.replayWasCutOff()};
    step.start = redoing ? change.before : change.after;
    step.goal = redoing ? change.after : change.before;
    return step;
}

} // namespace

bool WidgetSource::owns(const Change& change) const {
    return member(change.begun->details, "source") == "widget" && !m_assets.goesWithItsAsset(change);
}

void WidgetSource::prepare(const Changes& chosen) {
    m_assets.prepare(chosen);
    m_chosen = chosen;
    m_staying.clear();
}

TreeContextPtr WidgetSource::contextOf(const Change& change) {
    if (!m_contexts.contains(change.path))
        m_contexts[change.path] = std::make_shared<TreeContext>(m_job, change.path);
    return m_contexts.value(change.path);
}

changes::Edit WidgetSource::editFor(const Change& change) {
    if (!isOfPart(change, "value"))
        return treeEdit(contextOf(change), treeStepOf(change, m_purpose));
    const auto tree = m_trees.find(change.path);
    const Widget* widget = tree != m_trees.end() ? tree->second.find(widgetOf(change)) : nullptr;
    const QStringList steps = stepsOfValue(change);
    changes::Edit edit = valuesEdit(*contextOf(change), widget != nullptr ? *widget : Widget(),
                                    member(change.begun->details, "of_slot") == true, steps.mid(0, 1));
    edit.parts = {{change.field, steps}};
    return edit;
}

Task<QString> WidgetSource::reasonToSpare(const Change& change) {
    Changes own;
    for (const Change& other : m_chosen)
        if (other.call == change.call && other.path == change.path &&
            m_job.recorder.all().find(other.number)->isInEffect())
            own.push_back(other);
    const auto addsIt = [&](const Change& other) { return addsWidget(other) && widgetOf(other) == widgetOf(change); };
    if (std::ranges::none_of(own, addsIt))
        co_return QString();
    const std::pair key(change.call, change.path);
    if (!m_staying.contains(key)) {
        const TreeContextPtr context = contextOf(change);
        const auto tree = co_await context->calls.tree();
        const Tree present = tree.value_or(Tree());
        auto staying = co_await findStayingWidgets(*context, present, own);
        m_staying[key] = std::move(staying);
    }
    co_return m_staying[key].value(widgetOf(change));
}

QString WidgetSource::doubtAboutWidget(const changes::ReplayStep& step, const Tree& tree) const {
    const Change& change = step.change;
    const QString name = widgetOf(change);
    const Widget* widget = tree.find(name);
    if (widget == nullptr && addsWidget(change) && m_purpose == Purpose::Revert && !change.wasNeverReadBack() &&
        !change.replayWasCutOff()) {
        const Place place = Place::from(change.after);
        const QString successor = tree.children(place.parent).value(tree.indexFor(name, place));
        if (tree.classOf(successor) == textAt(change.after, "class") && !place.order.contains(successor))
            return QObject::tr("%1 may have been renamed to %2").arg(name, successor);
    }
    // What has the name of a widget that a revert removed is somebody else's.
    const Change* adding = nullptr;
    for (const Change& other : m_job.recorder.all().all())
        if (other.number <= change.number && other.path == change.path && addsWidget(other) && widgetOf(other) == name)
            adding = &other;
    const bool isReal = widget != nullptr && !widget->own.object.isEmpty();
    if (isReal && m_purpose == Purpose::Redo && adding != nullptr && adding->state == ChangeState::Reverted &&
        !adding->replayWasCutOff())
        return QObject::tr("another widget is named %1 now").arg(name);
    return {};
}

Task<> WidgetSource::planValue(changes::ReplayStep& step, const Tree& tree) {
    const Change& change = step.change;
    const Widget* widget = tree.find(widgetOf(change));
    const bool ofSlot = member(change.begun->details, "of_slot") == true;
    if (widget == nullptr) {
        // The values of a new widget go with it.
        const bool isGone = m_purpose == Purpose::Revert && std::ranges::any_of(m_chosen, [&](const Change& other) {
                                return addsWidget(other) && other.path == change.path &&
                                       widgetOf(other) == widgetOf(change) &&
                                       doubtAboutWidget({.change = other}, tree).isEmpty();
                            });
        step.action = isGone ? Action::NothingToWrite : Action::Skip;
        step.reason = isGone ? QString() : QObject::tr("%1 is not there").arg(widgetOf(change));
    } else if (step.isPreview && (ofSlot ? widget->slot : widget->own).object.isEmpty()) {
        step.action = Action::Write;
    } else {
        co_await PlainSlotSource::plan(step);
    }
}

Task<> WidgetSource::planShape(changes::ReplayStep& step, Tree& tree) {
    changes::Edit edit = editFor(step.change);
    edit.parts[0].change = step.change.number;
    const auto slot = std::static_pointer_cast<TreeSlot>(edit.slot);
    const bool isDone = co_await slot->isDoneIn(tree);
    if (isDone) {
        step.action = Action::NothingToWrite;
        co_return;
    }
    step.reason = slot->obstacleIn(tree);
    if (!step.reason.isEmpty())
        co_return;
    step.action = Action::Write;
    if (edit.wanted.contains("values"))
        step.remark = QObject::tr("The widgets that are back have lost any bindings and animation tracks: %1");
    slot->applyTo(tree);
    add(std::move(edit));
}

Task<> WidgetSource::plan(changes::ReplayStep& step) {
    const Change& change = step.change;
    if (!m_trees.contains(change.path)) {
        // Reading from a missing asset would block its name.
        const QString package = unreal::packageOf(change.path);
        const auto exists = co_await m_job.editor.assets.exists(package);
        if (exists == false && m_assets.isMadeHere(change.path) && (step.isPreview || m_purpose == Purpose::Revert)) {
            step.action = m_purpose == Purpose::Revert ? Action::NothingToWrite : Action::Write;
            co_return;
        }
        const TreeContextPtr context = contextOf(change);
        Result<Tree> tree = fail(QString());
        if (exists == true)
            tree = co_await context->calls.tree();
        if (!tree) {
            step.reason =
                exists == true ? QObject::tr("its widgets cannot be read") : QObject::tr("it no longer exists");
            co_return;
        }
        m_trees[change.path] = std::move(*tree);
    }
    Tree& tree = m_trees[change.path];
    step.reason = doubtAboutWidget(step, tree);
    if (step.reason.isEmpty() && m_purpose == Purpose::Revert && !step.isPreview)
        step.reason = co_await reasonToSpare(change);
    if (!step.reason.isEmpty())
        co_return;
    if (isOfPart(change, "value"))
        co_await planValue(step, tree);
    else
        co_await planShape(step, tree);
    if (step.action == Action::Write && !step.isPreview)
        co_await m_assets.noteWrite(change.path);
}

Task<changes::Edits> WidgetSource::takeEdits() {
    m_trees.clear();
    return PlainSlotSource::takeEdits();
}

Task<> WidgetSource::afterWrites() {
    const QStringList written = m_assets.written();
    for (const QString& blueprint : written)
        co_await blueprints::compileAfterReplay(m_job, blueprint, true);
    co_await m_assets.recordWrites();
}

} // namespace callsheet::widgets
