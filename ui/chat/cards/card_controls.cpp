#include "ui/chat/cards/card_controls.h"

#include "ui/widgets/controls/colour_popup.h"
#include "ui/widgets/controls/number_popup.h"

#include <QApplication>
#include <QKeyEvent>

namespace callsheet::ui {

CardControls::CardControls(const Shell& shell, const ShownConversation& conversation, const ChangeActions& changes,
                           Tweaks& tweaks, Transcript& transcript)
    : QObject(&transcript), m_shell(shell), m_changes(changes), m_tweaks(tweaks), m_transcript(transcript) {
    connect(&transcript, &Transcript::acted, this, &CardControls::act);
    connect(&transcript.view(), &TranscriptView::dragged, this, &CardControls::followPointer);
    // A page that comes back after a crash never reports the end of its drag.
    connect(&transcript.view(), &TranscriptView::ready, this, [this] { followPointer({.ended = true}); });
    connect(&conversation, &ShownConversation::replaced, this, [this] {
        letGo(true);
        m_drags.clear();
        showPending();
    });
}

void CardControls::act(TranscriptAction action, const QString& argument) {
    if (action == TranscriptAction::TweakValue)
        openEditor(argument);
    else if (action == TranscriptAction::ShowBefore && mayStart())
        m_shell.tasks.add(flip(argument.toInt(), Side::Before));
    else if (action == TranscriptAction::ShowAfter && mayStart())
        m_shell.tasks.add(flip(argument.toInt(), Side::After));
}

bool CardControls::mayStart() const {
    // One tweak may follow another that the editor is still taking.
    return m_changes.mayStart(!m_drags.empty() || m_flips > 0);
}

std::optional<ValueControl> CardControls::take(const QString& key) {
    letGo(true);
    const int turn = key.section('/', 0, 0).toInt();
    const auto keyed = controlWithKey(m_transcript.cards().changesOf(turn), key);
    if (!keyed || !mayStart())
        return std::nullopt;
    // The card must not scroll away from under the pointer.
    m_transcript.view().scroll(TranscriptView::Scroll::Stay);
    m_held = Held{*keyed};
    return keyed->control;
}

void CardControls::followPointer(const ControlDrag& pointer) {
    if (!m_pointerIsDown && !pointer.ended && take(pointer.key))
        qApp->installEventFilter(this);
    m_pointerIsDown = !pointer.ended;
    if (m_held && !pointer.key.isEmpty()) {
        const ValueControl& control = m_held->keyed.control;
        constexpr double percentsInStep = 5;
        const double number =
            control.kind == ValueControl::Kind::Amount
                ? std::round(pointer.along * control.most / percentsInStep) * percentsInStep
                : std::round(control.value.get<double>() / control.step + pointer.distance) * control.step;
        moveTo(control.tweakTo(number), false);
    }
    if (pointer.ended)
        letGo(true);
}

bool CardControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (key == nullptr || key->key() != Qt::Key_Escape)
        return false;
    letGo(false);
    return true;
}

void CardControls::openEditor(const QString& key) {
    const std::optional<ValueControl> control = take(key);
    if (!control)
        return;
    if (control->kind == ValueControl::Kind::Switch) {
        moveTo({.value = control->value != true, .firstValue = control->firstValue}, true);
        return letGo(true);
    }
    QWidget* view = m_transcript.view().widget();
    ValuePopup* popup = nullptr;
    if (control->kind == ValueControl::Kind::Colour) {
        auto* picker = new ColourPopup(colourOf(control->field, control->value).value_or(QColor()), view);
        connect(picker, &ColourPopup::colourSet, this,
                [this, own = *control](const QColor& colour, bool resting) { moveTo(own.tweakTo(colour), resting); });
        popup = picker;
    } else {
        constexpr double pixelsInKeyStep = 10;
        const QString name = control->kind == ValueControl::Kind::Amount ? tr("Amount") : formatField(control->field);
        auto* box = new NumberPopup(name, control->value.get<double>(), control->unit,
                                    {control->least, control->most, control->step * pixelsInKeyStep}, view);
        connect(box, &NumberPopup::numberSet, this,
                [this, own = *control](double number) { moveTo(own.tweakTo(number), true); });
        popup = box;
    }
    connect(popup, &ValuePopup::closed, this, &CardControls::letGo);
    const QRect place = m_transcript.view().placeOfLastControl();
    popup->openAt({view->mapToGlobal(place.topLeft()), place.size()});
}

void CardControls::moveTo(const Tweak& tweak, bool resting) {
    if (!m_held)
        return;
    const bool isFirst = !m_held->drag;
    if (isFirst)
        m_held->drag = m_drags.emplace_back(std::make_shared<Drag>(m_held->keyed.numbers, tweak));
    const Held& held = *m_held;
    const bool moved = isFirst || held.drag->tweak() != tweak;
    held.drag->moveTo(tweak);
    if (resting)
        held.drag->rest();
    if (moved)
        showPending();
    if (isFirst)
        m_shell.tasks.add(follow(held.drag));
}

void CardControls::letGo(bool kept) {
    qApp->removeEventFilter(this);
    const std::optional<Held> held = std::exchange(m_held, std::nullopt);
    if (!held || !held->drag)
        return;
    if (kept)
        held->drag->release();
    else
        held->drag->cancel();
    showPending();
}

void CardControls::showPending() {
    std::vector<PendingTweak> pending;
    pending.reserve(m_drags.size());
    for (const auto& drag : m_drags)
        pending.push_back({drag->numbers(), drag->tweak()});
    m_transcript.cards().setPendingTweaks(std::move(pending));
}

Task<> CardControls::follow(std::shared_ptr<Drag> drag) {
    const auto outcome = co_await m_tweaks.follow(drag, m_shell.tasks.token());
    // A drag that failed is over, even if its control is still held.
    drag->release();
    std::erase(m_drags, drag);
    showPending();
    report(outcome);
}

Task<> CardControls::flip(int turn, Side side) {
    m_transcript.view().scroll(TranscriptView::Scroll::Stay);
    ++m_flips;
    m_transcript.cards().hold(turn);
    const auto outcome = co_await m_tweaks.flip(turn, side, m_shell.tasks.token());
    --m_flips;
    m_transcript.cards().release(turn);
    report(outcome);
}

void CardControls::report(const Result<QStringList>& outcome) {
    constexpr qsizetype mostReasons = 3;
    if (m_shell.check(outcome) && !outcome->isEmpty())
        m_shell.banners.warn("problem", tr("Left as it is: %1.").arg(outcome->mid(0, mostReasons).join("; ")) +
                                            (outcome->size() > mostReasons
                                                 ? ' ' + tr("And %1 more.").arg(outcome->size() - mostReasons)
                                                 : QString()));
}

} // namespace callsheet::ui
