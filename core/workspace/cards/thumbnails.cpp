#include "core/workspace/cards/thumbnails.h"

#include "core/base/background.h"
#include "core/changes/replay/choice.h"
#include "core/conversation/asset_part.h"
#include "core/tools/single_call.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/editor/references.h"

#include <QBuffer>
#include <QImage>
#include <ranges>

namespace callsheet {
namespace {

constexpr auto thumbnailTool = "EditorAppToolset.CaptureAssetImage";

Picture asThumbnail(const Picture& picture) {
    constexpr int longestSide = 256;
    const QImage image = QImage::fromData(picture.bytes);
    if (image.isNull())
        return {};
    if (image.width() == image.height() && image.width() <= longestSide)
        return picture;
    const int side = std::min(image.width(), image.height());
    const QImage square = image.copy((image.width() - side) / 2, (image.height() - side) / 2, side, side);
    QBuffer buffer;
    square.scaledToWidth(std::min(side, longestSide), Qt::SmoothTransformation).save(&buffer, "png");
    return {"image/png", buffer.data()};
}

} // namespace

Thumbnails::Thumbnails(const Chat& chat, const ShownConversation& conversation, const Toolbox& toolbox,
                       const unreal::OpenProject& openProject, Clock& clock, TaskGroup& tasks, QObject* parent)
    : QObject(parent), m_chat(chat), m_conversation(conversation), m_toolbox(toolbox), m_openProject(openProject),
      m_clock(clock), m_tasks(tasks) {
    connect(&conversation, &ShownConversation::recorded, this, &Thumbnails::follow);
    connect(&conversation, &ShownConversation::replaced, this, [this] {
        m_callIsRunning = false;
        forgetAll();
    });
    // Queued, so that the answer is shown first.
    connect(&chat, &Chat::turnFinished, this, &Thumbnails::startReading, Qt::QueuedConnection);
    connect(&openProject, &unreal::OpenProject::changed, this, &Thumbnails::forgetAll);
    forgetAll();
}

QHash<QString, QString> Thumbnails::keys() const {
    QHash<QString, QString> keys;
    for (const auto& [path, thumbnail] : m_thumbnails.asKeyValueRange())
        if (!thumbnail.picture.bytes.isEmpty())
            keys[path] = thumbnail.key;
    return keys;
}

std::optional<Picture> Thumbnails::withKey(const QString& key) const {
    const auto found = std::ranges::find(m_thumbnails, key, &Thumbnail::key);
    return found == m_thumbnails.end() ? std::nullopt : std::optional(found->picture);
}

void Thumbnails::follow(const EntryPtr& entry) {
    if (const auto* begun = entry->as<ChangeBegun>()) {
        forget(begun->path);
        for (const QString& package : begun->packages)
            forget(unreal::objectPathOf(package));
    } else if (entry->origin.parent == 0 && entry->as<CallStarted>() != nullptr) {
        m_callIsRunning = true;
    } else if (entry->origin.parent == 0 && entry->as<CallFinished>() != nullptr) {
        m_callIsRunning = false;
        QMetaObject::invokeMethod(this, &Thumbnails::startReading, Qt::QueuedConnection);
    }
}

void Thumbnails::forget(const QString& path) {
    if (!m_thumbnails.take(path).picture.bytes.isEmpty())
        Q_EMIT changed(path);
}

void Thumbnails::forgetAll() {
    for (const QString& path : m_thumbnails.keys())
        forget(path);
    QMetaObject::invokeMethod(this, &Thumbnails::startReading, Qt::QueuedConnection);
}

std::vector<const Change*> Thumbnails::wanted() const {
    // Each picture makes the editor load and render its material.
    constexpr size_t mostThumbnails = 12;
    const Changes& all = m_conversation.changes().all();
    const QSet<int> mass = massEdits(all);
    QSet<QString> seen;
    for (const Change& change : all)
        if (change.isNewAsset() && !change.isInEffect())
            seen += change.path;
        else if (change.isNewAsset())
            seen -= change.path;
    std::vector<const Change*> latest;
    for (const Change& change : all | std::views::reverse)
        if (latest.size() < mostThumbnails && partOf(change).owner == AssetPart::Owner::Material &&
            !mass.contains(change.number) && !seen.contains(change.path)) {
            seen += change.path;
            latest.push_back(&change);
        }
    return latest;
}

bool Thumbnails::mayRead() const {
    return !m_chat.running() && !m_callIsRunning && m_openProject.identity() && !m_tasks.token().stop_requested();
}

void Thumbnails::startReading() {
    if (!m_reading && mayRead())
        m_tasks.add(readMissing(m_tasks.token()));
}

Task<> Thumbnails::readMissing(std::stop_token stop) {
    m_reading = true;
    while (mayRead()) {
        const std::vector<const Change*> materials = wanted();
        for (const QString& path : m_thumbnails.keys())
            if (std::ranges::count(materials, path, &Change::path) == 0)
                forget(path);
        const auto missing =
            std::ranges::find_if(materials, [&](const Change* change) { return !m_thumbnails.contains(change->path); });
        if (missing == materials.end())
            break;
        const QString path = (*missing)->path;
        const QString server = (*missing)->begun->site.server;
        const QString key = "thumbnail/" + QString::number(++m_lastKey);
        m_thumbnails[path] = {key};
        // Another project may have another material at the same path.
        if (!changes::reasonInOtherProject(**missing, {.project = m_openProject.projectOf(server)}).isEmpty())
            continue;
        Picture picture = co_await capture(path, server, stop);
        if (m_thumbnails.value(path).key == key && !picture.bytes.isEmpty()) {
            m_thumbnails[path].picture = std::move(picture);
            Q_EMIT changed(path);
        }
    }
    m_reading = false;
}

Task<Picture> Thumbnails::capture(QString path, QString server, std::stop_token stop) {
    const CataloguePtr catalogue = m_toolbox.catalogue();
    const Catalogue::Item* tool = unreal::editorTool(*catalogue, thumbnailTool, server);
    if (tool == nullptr)
        co_return Picture();
    const SingleCall call{.catalogue = catalogue,
                          .name = tool->declaredName,
                          .arguments = {{"assetPath", unreal::packageOf(path)}},
                          .timeouts = {std::chrono::seconds(20)}};
    const CallResult result = co_await callOnce(call, m_clock, stop);
    if (result.finished.outcome != Outcome::Succeeded || result.finished.pictures.isEmpty())
        co_return Picture();
    const auto shrink = std::bind_front(asThumbnail, result.finished.pictures.first());
    const auto shrunk = co_await inBackground(shrink, stop);
    co_return shrunk.value_or(Picture());
}

} // namespace callsheet
