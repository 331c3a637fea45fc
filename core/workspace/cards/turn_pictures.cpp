#include "core/workspace/cards/turn_pictures.h"

#include "core/base/background.h"
#include "core/conversation/asset_part.h"
#include "core/editing/editor_session.h"
#include "core/workspace/cards/viewport_capture.h"

#include <QBuffer>
#include <QImageReader>

namespace callsheet {
namespace {

using namespace std::chrono_literals;
using Moment = TurnPictureStore::Moment;

bool changesTheLook(const Change& change) {
    if (!change.isInEffect() || change.isPassedOver())
        return false;
    if (change.isActor())
        return !change.begun->object.isEmpty() || !QStringList{"label", "folder", "tags"}.contains(change.field);
    if (change.kind == ChangeKind::Other)
        return true;
    using Kind = AssetPart::Kind;
    const auto part = AssetPart::of(change);
    if (part && part->owner == AssetPart::Owner::Blueprint)
        return part->kind == Kind::Component || part->kind == Kind::Attachment || part->kind == Kind::Value;
    return !change.isNewAsset() && !isAssetMove(change) &&
           (change.className.contains("Material") || change.className.contains("Mesh"));
}

Picture asSmallJpeg(const Picture& picture) {
    constexpr int longestSide = 960;
    QImage image = QImage::fromData(picture.bytes);
    if (std::max(image.width(), image.height()) > longestSide)
        image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer jpeg;
    image.save(&jpeg, "jpeg", 80);
    return {.mimeType = "image/jpeg", .bytes = jpeg.data(), .view = picture.view};
}

/// Reads only the picture's header.
QSize pixelSizeOf(const Picture& picture) {
    QBuffer bytes;
    bytes.setData(picture.bytes);
    return QImageReader(&bytes).size();
}

/// The editor takes a pose that it does not understand for the origin, and a turn may open another level.
bool isSameView(const Picture& before, const Picture& after) {
    const auto one = level::Viewpoint::from(before.view);
    const auto other = level::Viewpoint::from(after.view);
    return one.level == other.level && (one.location - other.location).length() < 1 &&
           std::abs(one.fieldOfView - other.fieldOfView) < 1 && std::abs(one.flatWidth - other.flatWidth) < 1;
}

} // namespace

TurnPictures::TurnPictures(Chat& chat, HistoryFile& history, const Executors& executors, TaskGroup& jobs,
                           ConnectionMode mode)
    : m_chat(chat), m_store(history), m_executors(executors), m_jobs(jobs) {
    // A single command shows no card, and must not wait for a picture.
    if (mode != ConnectionMode::KeepConnected)
        return;
    connect(&chat, &Chat::turnStarted, this, [this] { m_modelWasAsked = false; });
    connect(&chat, &Chat::eventOccurred, this, &TurnPictures::follow);
    connect(&chat, &Chat::turnFinished, this, &TurnPictures::noteTurnFinished);
    connect(&executors.settings, &Settings::changed, this, &TurnPictures::noteSetting);
    // This signal also marks the end of any work in the editor.
    connect(&executors.editors, &editing::EditorSession::surveyed, this, &TurnPictures::startWork,
            Qt::QueuedConnection);
}

CardPictures TurnPictures::ofTurn(ConversationId conversation, int turn) const {
    CardPictures pictures;
    if (const auto pair = m_store.find(conversation, turn))
        pictures = {QString("before/%1").arg(pair->id), QString("after/%1").arg(pair->id), pair->size};
    if (m_latest != TurnId{conversation, turn})
        return pictures;
    const Settings& settings = m_executors.settings;
    if (!settings.get(setting::turnPictures))
        pictures.remark = settings.get(setting::offerTurnPictures) ? CardPictures::Remark::Offer : pictures.remark;
    else if (m_paused)
        pictures.remark = CardPictures::Remark::Paused;
    else if (m_justAccepted)
        pictures.remark = CardPictures::Remark::Accepted;
    return pictures;
}

std::optional<Picture> TurnPictures::withKey(const QString& key) const {
    const QString moment = key.section('/', 0, 0);
    if (moment != "before" && moment != "after")
        return std::nullopt;
    auto picture = m_store.read(key.section('/', 1).toLongLong(), moment == "before" ? Moment::Before : Moment::After);
    if (picture)
        picture->name = moment == "before" ? tr("Before") : tr("After");
    return picture;
}

void TurnPictures::accept() {
    m_executors.settings.set(setting::turnPictures, true);
    noteSetting(setting::turnPictures.key);
}

void TurnPictures::decline() {
    m_executors.settings.set(setting::offerTurnPictures, false);
    m_executors.settings.set(setting::turnPictures, false);
}

void TurnPictures::noteSetting(const QString& key) {
    Settings& settings = m_executors.settings;
    if (key == setting::turnPictures.key) {
        m_paused = false;
        m_refusals = 0;
        m_justAccepted = settings.get(setting::turnPictures);
        // Whoever switches the pictures off again needs no offer.
        if (m_justAccepted && settings.get(setting::offerTurnPictures))
            settings.set(setting::offerTurnPictures, false);
    }
    if (key == setting::turnPictures.key || key == setting::offerTurnPictures.key)
        announceLatest();
}

void TurnPictures::announceLatest() {
    if (m_latest.turn != 0)
        Q_EMIT changed(m_latest.conversation, m_latest.turn);
}

void TurnPictures::follow(const Event& event) {
    if (const auto* recorded = std::get_if<Recorded>(&event)) {
        m_writes += recorded->entry->as<ChangeBegun>() != nullptr ? 1 : 0;
        const auto* ended = recorded->entry->as<ChangeEnded>();
        if (ended != nullptr && ended->tweaking && isOn())
            if (const Change* change = m_chat.conversation().changes().find(ended->change))
                retakeAfter(change->turn);
    }
    if (!std::holds_alternative<RequestStarted>(event) || std::exchange(m_modelWasAsked, true))
        return;
    if (std::exchange(m_justAccepted, false))
        announceLatest();
    const int turn = latestChatTurn(m_chat.entries());
    // A turn that is resumed after it has changed something keeps the picture that it has.
    if (isOn() && m_chat.conversation().changes().ofTurn(turn).empty())
        order({m_chat.id(), turn}, Moment::Before);
    startWork();
}

void TurnPictures::noteTurnFinished() {
    const TurnId turn{m_chat.id(), latestChatTurn(m_chat.entries())};
    std::erase_if(m_orders, [](const Order& one) { return one.moment == Moment::Before; });
    const auto showsInViewport = [&](const Change& change) {
        return change.turn == turn.turn && change.begun->site.server == m_executors.editors.server() &&
               changesTheLook(change);
    };
    if (m_modelWasAsked && std::ranges::any_of(m_chat.conversation().changes().all(), showsInViewport)) {
        if (const TurnId earlier = std::exchange(m_latest, turn); earlier.turn != 0)
            Q_EMIT changed(earlier.conversation, earlier.turn);
        announceLatest();
        order(turn, Moment::After);
    }
    // Queued, so that the answer is shown first.
    QMetaObject::invokeMethod(this, &TurnPictures::startWork, Qt::QueuedConnection);
}

void TurnPictures::retakeAfter(int turn) {
    const TurnId wanted{m_chat.id(), turn};
    m_retake = m_executors.clock.after(1s, [this, wanted] {
        const auto spoils = [&](const Change& change) {
            return change.showsBefore() || (change.turn > wanted.turn && changesTheLook(change));
        };
        if (wanted.conversation != m_chat.id() || std::ranges::any_of(m_chat.conversation().changes().all(), spoils))
            return;
        order(wanted, Moment::After);
        startWork();
    });
}

void TurnPictures::order(const TurnId& turn, Moment moment) {
    if (isOn())
        m_orders.push_back({turn, moment, m_writes});
}

bool TurnPictures::isOn() const {
    const Catalogue::Item* tool =
        m_executors.settings.get(setting::turnPictures) && !m_paused
            ? unreal::editorTool(*m_executors.toolbox.catalogue(), "EditorAppToolset.CaptureViewport")
            : nullptr;
    return tool != nullptr && !ToolChoices::covers(m_executors.permissions.policy().off, tool->tool->id);
}

bool TurnPictures::editorIsIdle() const {
    return m_chat.running() ? m_modelWasAsked : m_executors.editors.editorIsFree();
}

bool TurnPictures::maySend(const Order& order) const {
    // A turn that is over without a write needs no first picture.
    return order.writes == m_writes && isOn() && editorIsIdle() &&
           (order.moment == Moment::After || (m_chat.running() && order.of.turn == latestChatTurn(m_chat.entries())));
}

void TurnPictures::startWork() {
    if (!m_working && !m_orders.empty() && !m_jobs.token().stop_requested())
        m_jobs.add(work(m_jobs.token()));
}

Task<> TurnPictures::work(std::stop_token stop) {
    m_working = true;
    while (!m_orders.empty() && editorIsIdle() && !stop.stop_requested()) {
        const Order order = m_orders.front();
        m_orders.pop_front();
        if (!maySend(order))
            continue;
        if (order.moment == Moment::After) {
            const bool dealtWith = co_await takeAfter(order, stop);
            if (!dealtWith)
                m_orders.push_front(order);
            continue;
        }
        auto before = co_await shoot(order, Json(), stop);
        if (before) {
            m_before = std::move(*before);
            m_turnOfBefore = order.of;
        }
    }
    m_working = false;
}

Task<bool> TurnPictures::takeAfter(Order order, std::stop_token stop) {
    std::optional<Picture> before;
    if (const auto pair = m_store.find(order.of.conversation, order.of.turn))
        before = m_store.read(pair->id, Moment::Before);
    else if (m_turnOfBefore == order.of)
        before = m_before;
    if (!before)
        co_return true;
    // A message that comes during the capture goes with this look. The viewport settles meanwhile.
    if (!m_chat.running() && m_executors.settings.get(setting::editorContext))
        co_await m_executors.editors.survey(QString(), m_jobs, stop);
    const auto after = co_await shoot(order, before->view, stop);
    if (!after)
        co_return editorIsIdle();
    if (isSameView(*before, *after) &&
        m_store.put(order.of.conversation, order.of.turn, *before, *after, pixelSizeOf(*after)))
        Q_EMIT changed(order.of.conversation, order.of.turn);
    co_return true;
}

Task<std::optional<Picture>> TurnPictures::shoot(Order order, Json view, std::stop_token stop) {
    CaptureOrder capture{.timeouts = {15s}, .isStillWanted = std::bind_front(&TurnPictures::maySend, this, order)};
    if (!view.is_null())
        capture.camera = level::Viewpoint::from(view);
    // On 5.8 the first capture after a change can show the level as it was.
    const int shots = m_executors.editors.editor(m_executors.editors.server(), stop)->link.is59() ? 1 : 2;
    std::optional<Picture> picture;
    for (int shot = 0; shot < shots; ++shot) {
        m_executors.editors.setCapturing(true);
        const auto taken = co_await captureViewport(m_executors, capture, stop);
        m_executors.editors.setCapturing(false);
        if (taken) {
            m_refusals = 0;
            picture = *taken;
            continue;
        }
        if (!stop.stop_requested())
            noteFailure(taken.error());
        if (order.moment == Moment::After)
            picture.reset();
        break;
    }
    if (!picture || picture->view.is_null())
        co_return std::nullopt;
    const auto shrink = std::bind_front(asSmallJpeg, *picture);
    auto shrunk = co_await inBackground(shrink, stop);
    co_return shrunk;
}

void TurnPictures::noteFailure(const Error& error) {
    // A minimised editor refuses, and may not the next time. One that does not answer must not be asked again.
    constexpr int mostRefusals = 2;
    m_refusals += error.fault == Fault::Failed ? 1 : 0;
    m_paused = error.fault == Fault::Lost || m_refusals >= mostRefusals;
    if (m_paused)
        announceLatest();
}

} // namespace callsheet
