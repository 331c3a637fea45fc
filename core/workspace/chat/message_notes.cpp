#include "core/workspace/chat/message_notes.h"

#include "core/editing/editor_session.h"
#include "core/editing/hand_changes.h"
#include "core/level/scene/marks.h"

namespace callsheet {
namespace {

using namespace std::chrono_literals;

/// A job that only reads, and whose editor halts once its calls are spent or nobody waits for it any more.
struct BoundedJob {
    /// Must own what it writes to, since it may outlive the wait.
    using Work = std::function<Task<>(level::LevelJob& job)>;

    Task<Result<Json>> call(const Catalogue::Item& tool, Json arguments) {
        if (callsLeft-- <= 0)
            co_return cancelled();
        auto answer = co_await reader(tool, std::move(arguments));
        co_return answer;
    }

    Work work;
    int callsLeft = 0;
    unreal::EditorLink::Caller reader;
    bool done = false;
    Condition finished;
};

Task<> carryOutBounded(MessageNotes notes, std::shared_ptr<BoundedJob> bounded) {
    editing::EditorSession& editors = notes.executors.editors;
    const std::stop_token stop = notes.background.token();
    const QString server = editors.server();
    const EditorSite site = co_await editors.site(server, stop);
    bounded->reader = editors.caller(stop, Access::Read, 20s);
    editing::OutsideJob outside({.catalogue = notes.executors.toolbox.catalogue(),
                                 .clock = notes.executors.clock,
                                 .site = site,
                                 .cache = editors.cache(server),
                                 .journal = notes.journal,
                                 .reader = std::bind_front(&BoundedJob::call, bounded.get()),
                                 .stop = stop});
    co_await bounded->work(outside.job);
    bounded->done = true;
    bounded->finished.notify();
}

Task<> runBounded(MessageNotes notes, BoundedJob::Work work, int mostCalls, Duration longest, std::stop_token stop) {
    if (notes.executors.editors.server().isEmpty())
        co_return;
    const auto bounded = std::make_shared<BoundedJob>(BoundedJob{.work = std::move(work), .callsLeft = mostCalls});
    const Deadline deadline(notes.executors.clock, longest, stop);
    notes.background.add(carryOutBounded(notes, bounded));
    while (!bounded->done && !deadline.token().stop_requested())
        co_await bounded->finished.wait(deadline.token());
    bounded->callsLeft = 0;
}

Task<> readForHandChanges(level::Survey survey, std::shared_ptr<std::vector<editing::ValueReading>> readings,
                          level::LevelJob& job) {
    job.recorder.site.level = survey.level.value_or(QString());
    co_await job.scene.enter(job.recorder.site);
    co_await editing::readSetValues(job, survey, *readings);
}

/// A picture's marks, and the words for as many of them as have been located.
struct MarkedPicture {
    level::Viewpoint view;
    QStringList located;
    QString obstacle = "the editor did not tell";
};

Task<> locateMarks(std::shared_ptr<std::vector<MarkedPicture>> pictures, level::LevelJob& job) {
    const auto open = co_await job.editor.level.current();
    const auto playing = co_await job.editor.app.isPlaying();
    if (!open)
        co_return;
    job.scene.cache.enterLevel(*open);
    for (MarkedPicture& picture : *pictures) {
        const bool isOfOtherLevel = !picture.view.level.isEmpty() && picture.view.level != *open;
        if (isOfOtherLevel || playing == true) {
            picture.obstacle = isOfOtherLevel
                                   ? "the picture is of the level " + picture.view.level + ", which is not open"
                                   : "the level is being played";
            continue;
        }
        for (const level::Mark& mark : picture.view.marks) {
            const QString words = co_await level::locateMark(job.scene, picture.view, mark);
            if (words.isEmpty())
                co_return;
            picture.located += words;
        }
    }
}

QString captionOf(const MarkedPicture& picture) {
    if (picture.view.marks.empty())
        return {};
    QString caption =
        "The user drew red marks on this picture of the viewport. In the order of drawing, with points as "
        "world X, Y, Z in cm:";
    for (const QString& words : picture.located)
        caption += "\n- " + words;
    if (const qsizetype left = std::ssize(picture.view.marks) - picture.located.size(); left > 0)
        caption += QString("\n- Marks whose place in the world is unknown, because %1: %2. Do not guess it.")
                       .arg(picture.obstacle, QString::number(left));
    return caption;
}

} // namespace

Task<> MessageNotes::addHandChanges(UserMessage& message, const level::Survey& survey, std::stop_token stop) const {
    if (!survey.level || survey.playing == true || std::ranges::none_of(journal->changes().all(), &Change::canRevert))
        co_return;
    constexpr int mostCalls = 150;
    const auto readings = std::make_shared<std::vector<editing::ValueReading>>();
    const BoundedJob::Work work = std::bind_front(readForHandChanges, survey, readings);
    co_await runBounded(*this, work, mostCalls, 1s, stop);
    editing::tellHandChanges(message, *readings, journal->entries());
}

Task<> MessageNotes::addMarks(UserMessage& message, std::stop_token stop) const {
    const auto pictures = std::make_shared<std::vector<MarkedPicture>>();
    for (const Picture& picture : std::as_const(message.pictures))
        pictures->push_back({level::Viewpoint::from(picture.view)});
    if (std::ranges::all_of(*pictures, [](const MarkedPicture& one) { return one.view.marks.empty(); }))
        co_return;
    constexpr int mostCalls = 400;
    const BoundedJob::Work work = std::bind_front(locateMarks, pictures);
    co_await runBounded(*this, work, mostCalls, 15s, stop);
    for (size_t index = 0; Picture& picture : message.pictures)
        picture.caption = captionOf((*pictures)[index++]);
}

} // namespace callsheet
