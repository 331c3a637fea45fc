#include "core/changes/apply.h"

#include "core/base/next_event.h"
#include "core/changes/values.h"
#include <span>

namespace callsheet::changes {
namespace {

using Attempts = std::span<Attempt>;

class Applier {
public:
    Applier(Job& job, Purpose purpose) : m_job(job), m_purpose(purpose) {}

    Task<> run(Attempts all);

private:
    /// `withPlugin` and `withStockTools` take some of the first attempts to their end, and give how many.
    Task<size_t> withPlugin(Attempts left);
    Task<size_t> withStockTools(Attempts left);
    Task<> settle(Attempt& attempt, const Json& result);
    /// A cancel takes effect between two actors, and never while one is being placed.
    void checkForCancel();
    /// Whether a correction waits, and the actor before this attempt's is done.
    [[nodiscard]] bool pausesBefore(const Attempt& attempt) const;

    Job& m_job;
    Purpose m_purpose;
    bool m_levelConfirmed = false;
    /// Held from an actor's first write to its last.
    std::shared_ptr<void> m_finishing;
    size_t m_pageSize = 100;
    const Attempt* m_first = nullptr;
};

void Applier::checkForCancel() {
    if (!m_finishing && m_purpose != Purpose::Unrecorded)
        m_job.failIfCancelled();
}

bool Applier::pausesBefore(const Attempt& attempt) const {
    if (m_purpose == Purpose::Unrecorded || !m_job.shouldPause())
        return false;
    const QString& path = attempt.slot().target().path;
    return &attempt == m_first || path.isEmpty() || std::prev(&attempt)->slot().target().path != path;
}

Task<size_t> Applier::withStockTools(Attempts left) {
    // The plugin itself refuses during play, and finds no actor of a closed level.
    if (!std::exchange(m_levelConfirmed, true) && m_purpose != Purpose::Unrecorded && !m_job.consent().asked)
        co_await m_job.confirmLevel();
    const size_t pageSize = left[0].slot().pageSize();
    size_t count = 1;
    while (count < std::min(pageSize, left.size()) && left[count].slot().pageSize() == pageSize)
        ++count;
    const Attempts page = left.first(count);

    for (Attempt& attempt : page)
        co_await attempt.compare();
    checkForCancel();
    m_finishing = m_job.finishing();
    bool paused = false;
    for (Attempt& attempt : page) {
        paused = paused || (&attempt != page.data() && pausesBefore(attempt));
        const bool cutOff = paused || (&attempt != page.data() && m_job.cancelled());
        if (attempt.hasWork() && !cutOff && !m_job.failed() && attempt.begin())
            co_await attempt.write();
    }
    for (Attempt& attempt : page)
        co_await attempt.finish();

    const QString& path = page.back().slot().target().path;
    if (count == left.size() || path.isEmpty() || left[count].slot().target().path != path)
        m_finishing.reset();
    if (count > 1 && std::ranges::any_of(page, [](const Attempt& one) { return one.hasWork() && !one.wasSent(); }))
        checkForCancel();
    if (paused)
        m_job.pause();
    co_return count;
}

Task<> Applier::settle(Attempt& attempt, const Json& result) {
    const Reading reading{.value = member(result, "value")};
    if (member(result, "written") != true) {
        // The slot was not as expected, or not there. The stock tools can say which, and write what is left.
        const Attempts alone(&attempt, 1);
        co_await withStockTools(alone);
        co_return;
    }
    attempt.noteWritten(Written{Written::Delivery::Accepted});
    if (!reading.value.is_null() && attempt.isReachedBy(reading.value)) {
        co_await attempt.conclude(reading, member(result, "unsaved") == true);
        co_return;
    }
    if (!reading.value.is_null())
        co_await attempt.mend(reading.value);
    co_await attempt.finish();
}

Task<size_t> Applier::withPlugin(Attempts left) {
    constexpr size_t largestPage = 400;
    checkForCancel();
    Json slots = Json::array();
    for (Attempt& attempt : left.first(std::min(m_pageSize, left.size()))) {
        Json slot = attempt.slot().pluginAddress();
        if (slot.is_null() || m_job.failed() || (!slots.empty() && pausesBefore(attempt)) || !attempt.begin())
            break;
        slot["expected"] = attempt.expected();
        slot["wanted"] = attempt.wanted();
        slots.push_back(std::move(slot));
    }
    const auto finishing = m_job.finishing();
    const unreal::WrittenPage page = co_await m_job.editor.plugin.writeSlots(slots);
    if (page.written.delivery == Written::Delivery::Lost || (page.written.accepted() && page.results.empty())) {
        m_job.editor.link.halt(Error{"the plugin's answer could not be understood.", Fault::Lost});
        for (Attempt& attempt : left.first(slots.size()))
            attempt.noteWritten(Written{Written::Delivery::Lost});
        co_return slots.size();
    }

    if (page.written.delivery == Written::Delivery::Refused) {
        // Nothing says how far the plugin got, so each slot is read.
        for (Attempt& attempt : left.first(slots.size())) {
            const Reading reading = co_await attempt.slot().read();
            const Json result = {{"written", reading.hasValue() && attempt.isReachedBy(reading.value)},
                                 {"value", reading.value}};
            if (m_job.failed())
                attempt.noteWritten(page.written);
            else
                co_await settle(attempt, result);
        }
        co_return slots.size();
    }

    // The plugin ends a page early when its time is up.
    const size_t done = std::min(page.results.size(), slots.size());
    m_pageSize = std::clamp<size_t>(done * 2, 1, largestPage);
    for (size_t index = 0; index < done; ++index)
        co_await settle(left[index], page.results[index]);
    co_return size_t(done);
}

Task<> Applier::run(Attempts all) {
    const bool showsProgress = m_purpose != Purpose::Unrecorded;
    Attempts left = all;
    m_first = all.data();
    while (!left.empty() && !m_job.failed()) {
        if (pausesBefore(left[0])) {
            m_job.pause();
            break;
        }
        if (showsProgress)
            m_job.progress(all.size() - left.size(), all.size());
        size_t done = 0;
        if (m_job.editor.plugin.canWriteSlots() && !left[0].slot().pluginAddress().is_null())
            done = co_await withPlugin(left);
        else
            done = co_await withStockTools(left);
        left = left.subspan(done);
    }
    // The rest of a page has been begun, and must be recorded as not sent.
    for (Attempt& attempt : left)
        co_await attempt.finish();
    if (showsProgress && !m_job.failed())
        m_job.progress(all.size(), all.size());
}

void noteUnreached(Job& job, const std::vector<Attempt>& attempts) {
    QSet<QString> named;
    for (const Attempt& attempt : attempts)
        if (attempt.wasSent())
            named += attempt.slot().target().path;
    for (const Attempt& attempt : attempts) {
        const Target& target = attempt.slot().target();
        if (attempt.hasWork() && !attempt.wasSent() && (target.path.isEmpty() || !named.contains(target.path))) {
            job.findings.notDone += target.label;
            named += target.path;
        }
    }
}

} // namespace

Task<std::vector<Attempt::Record>> apply(Job& job, Edits edits, Purpose purpose) {
    std::vector<Attempt> attempts;
    attempts.reserve(edits.size());
    for (Edit& edit : edits)
        attempts.emplace_back(job, std::move(edit), purpose);
    Applier applier(job, purpose);
    co_await applier.run(attempts);

    if (job.failed() && purpose != Purpose::Unrecorded)
        noteUnreached(job, attempts);
    std::vector<Attempt::Record> records;
    // Copying and freeing thousands of values at once would stall the window.
    constexpr size_t mostAtOnce = 200;
    for (; !attempts.empty(); attempts.pop_back()) {
        std::ranges::reverse_copy(attempts.back().records(), std::back_inserter(records));
        if (attempts.size() % mostAtOnce == 0)
            co_await letEventsPass(std::stop_token());
    }
    std::ranges::reverse(records);
    co_return records;
}

} // namespace callsheet::changes
