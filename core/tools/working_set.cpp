#include "core/tools/working_set.h"

#include "core/base/text.h"
#include "core/tools/directory.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace callsheet {
namespace {

/// The most that providers with a limited context take.
constexpr int mostInLimitedContext = 128;

bool isAmong(const Catalogue::Items& items, const Catalogue::Item* item) {
    return std::ranges::find(items, item) != items.end();
}

/// The newest message, the one before it, and the toolsets used since that one.
struct RecentTalk {
    QString message;
    QString earlierMessage;
    /// The actors and assets that the newest message knew of, and the size of what it told of them.
    QString levelNames;
    qsizetype contextBytes = 0;
    bool isFirst = true;
    QSet<QString> toolsets;
};

RecentTalk recentTalk(const Entries& entries) {
    // A folder or a prefix such as BP_ does say which tools are needed.
    static const QRegularExpression kindOfAsset(R"(/[^,:]*: |\b[A-Z]{1,3}_)");
    RecentTalk talk;
    int messages = 0;
    for (auto entry = entries.rbegin(); entry != entries.rend() && messages < 2; ++entry) {
        const auto* message = (*entry)->as<UserMessage>();
        if (message != nullptr && ++messages == 1) {
            talk.message = message->words();
            talk.levelNames =
                (textsOf(member(message->situation, "actors")) + textsOf(member(message->situation, "assets")))
                    .join(',')
                    .remove(kindOfAsset);
            talk.contextBytes = message->context.toUtf8().size();
        } else if (message != nullptr) {
            talk.earlierMessage = message->words();
            talk.isFirst = false;
        } else if (const auto* started = (*entry)->as<CallStarted>();
                   started != nullptr && (*entry)->origin.concernsModel()) {
            talk.toolsets += started->tool.toolset;
        }
    }
    return talk;
}

} // namespace

WorkingSet::WorkingSet(CataloguePtr catalogue, int limit, ToolChoices choices, const RequestBudget& budget)
    : m_catalogue(std::move(catalogue)), m_choices(std::move(choices)), m_budget(budget),
      m_limit(budget.limited() ? std::min(limit, mostInLimitedContext) : limit) {
    Catalogue::Items offered;
    for (const Catalogue::Item& item : m_catalogue->items())
        if (offers(item))
            offered.push_back(&item);
    m_whole = hasRoomFor(offered);
    const auto declareAlways = [&](size_t upTo, qsizetype upToBytes, const auto& wanted) {
        for (const Catalogue::Item* item : offered)
            if (m_always.size() < upTo && wanted(*item->tool) && !isAmong(m_always, item) &&
                bytesOf(m_always) + bytesOf({item}) <= upToBytes)
                m_always.push_back(item);
    };
    // However much is pinned, `load_tools` must still be able to bring something in.
    constexpr size_t keptForLoading = 4;
    const qsizetype bytes = m_budget.declarations;
    declareAlways(m_limit, RequestBudget::unlimited, [](const Tool& tool) { return tool.builtIn(); });
    if (m_whole)
        declareAlways(m_limit, bytes, [](const Tool& /*tool*/) { return true; });
    declareAlways(m_limit * 2 / 3, bytes * 2 / 3, [](const Tool& tool) { return tool.everyday && tool.runsCode; });
    declareAlways(m_limit - keptForLoading, bytes * 5 / 6,
                  [&](const Tool& tool) { return ToolChoices::covers(m_choices.pinned, tool.id); });
}

WorkingSet WorkingSet::within(const RequestBudget& budget) const {
    return {m_catalogue, static_cast<int>(m_limit), m_choices, budget};
}

qsizetype WorkingSet::bytesOf(const Catalogue::Items& items) {
    // Some providers wrap each declaration once more.
    constexpr qsizetype forWrapper = 48;
    qsizetype bytes = 0;
    for (const Catalogue::Item* item : items)
        bytes += item->declarationBytes + forWrapper;
    return bytes;
}

bool WorkingSet::hasRoomFor(const Catalogue::Items& items) const {
    // One tool may take the history's room, or a large one could never be loaded.
    const qsizetype room =
        items.size() == 1 ? std::max(m_budget.declarations, m_budget.total * 2 / 3) : m_budget.declarations;
    return m_always.size() + items.size() <= m_limit && bytesOf(m_always) + bytesOf(items) <= room;
}

bool WorkingSet::isLoadable(const Catalogue::Item* item) const {
    return item != nullptr && offers(*item) && !isAmong(m_always, item);
}

Catalogue::Items WorkingSet::wantedFor(const Entries& entries) const {
    // "Now make it red" leans on what came before, but the new message must lead.
    constexpr double earlierWeight = 0.3;
    constexpr double usedToolsetBoost = 1.3;
    const RecentTalk talk = recentTalk(entries);
    std::vector<double> scores = m_catalogue->scores(talk.message);
    const std::vector<double> earlier = m_catalogue->scores(talk.earlierMessage);
    for (size_t index = 0; index < scores.size(); ++index) {
        const bool used = talk.toolsets.contains(m_catalogue->items()[index].tool->id.toolset);
        scores[index] = (scores[index] + earlierWeight * earlier[index]) * (used ? usedToolsetBoost : 1);
    }
    QSet<QString> replaced;
    for (const Catalogue::Item* item : m_always)
        for (const QString& name : item->tool->replaces)
            replaced += folded(name);
    Catalogue::Items matches = m_catalogue->ranked(scores);
    std::erase_if(matches, [](const Catalogue::Item* item) { return item->tool->builtIn(); });
    // A stock tool whose job one of ours does goes last, unless it is the very best match.
    std::stable_partition(matches.begin() + (matches.empty() ? 0 : 1), matches.end(), [&](const Catalogue::Item* item) {
        return !m_catalogue->isCore(*item) || !replaced.contains(folded(item->tool->id.name));
    });

    // The best matches come first, then what their job also needs, then the weaker matches.
    constexpr size_t leading = 12;
    constexpr size_t leadersWithCompanions = 3;
    Catalogue::Items wanted(matches.begin(), matches.begin() + std::min<std::ptrdiff_t>(leading, std::ssize(matches)));
    QStringList needed;
    for (size_t rank = 0; rank < std::min(leadersWithCompanions, matches.size()); ++rank)
        needed += matches[rank]->tool->companions;
    if (const Kit* kit = m_catalogue->kitFor(talk.message))
        needed += kit->tools;
    for (const QString& name : needed)
        wanted.push_back(m_catalogue->named(name));
    wanted.insert(wanted.end(), matches.begin(), matches.end());
    return wanted;
}

std::vector<double> WorkingSet::scoresOfNewWords(const Entries& entries) const {
    const RecentTalk talk = recentTalk(entries);
    QString familiar = talk.levelNames;
    for (const Catalogue::Item* item : m_always)
        if (item->tool->builtIn())
            familiar += ',' + item->tool->searchWords;
    return m_catalogue->scores(talk.message, familiar);
}

bool WorkingSet::needsNewTools(const Entries& entries) const {
    // About one word that few tools have.
    constexpr double clearMatch = 2.5;
    if (recentTalk(entries).isFirst)
        return true;
    const std::vector<double> scores = scoresOfNewWords(entries);
    const Catalogue::Items known = declared(entries);
    double bestKnown = 0;
    double bestNew = 0;
    for (size_t index = 0; index < scores.size(); ++index) {
        const Catalogue::Item& item = m_catalogue->items()[index];
        double& best = isAmong(known, &item) ? bestKnown : bestNew;
        if (offers(item))
            best = std::max(best, scores[index]);
    }
    return bestNew >= clearMatch && bestNew > bestKnown;
}

bool WorkingSet::isLevelJob(const Entries& entries) const {
    static const QRegularExpression assetToEdit(R"(\b((?!SM_)[A-Z]{1,3}_\w|(?i)blueprint|material|widget|textur))");
    const QString message = recentTalk(entries).message;
    const std::vector<double> scores = m_catalogue->scores(message);
    double own = 0;
    for (const Catalogue::Item* item : m_always)
        if (item->tool->plans)
            own = std::max(own, scores[item - m_catalogue->items().data()]);
    return own > std::ranges::max(scoresOfNewWords(entries)) && !message.contains(assetToEdit);
}

std::vector<ToolId> WorkingSet::chooseFor(const Entries& entries) const {
    if (m_whole || !needsNewTools(entries))
        return {};
    // With the default limit this keeps the first request of a level job under 24 KB, and any other under 40 KB.
    const bool isSmall = isLevelJob(entries);
    const qsizetype bytesPerSlot = isSmall ? 276 : 470;
    auto bytesLeft = (static_cast<qsizetype>(m_limit) * bytesPerSlot) - recentTalk(entries).contextBytes;
    for (const Catalogue::Item* item : m_always)
        bytesLeft -= item->declarationBytes;

    Catalogue::Items wanted = wantedFor(entries);
    // A level job has little room, so of the everyday tools only the general setter comes before its lesser matches.
    for (const Catalogue::Item& item : m_catalogue->items())
        if (item.tool->everyday) {
            const bool leads = !wanted.empty() && (!isSmall || folded(item.tool->id.name) == "setproperties");
            wanted.insert(leads ? wanted.begin() + 1 : wanted.end(), &item);
        }

    std::vector<ToolId> chosen;
    Catalogue::Items taken;
    for (const Catalogue::Item* item : wanted) {
        if (m_always.size() + chosen.size() >= m_limit * 2 / 3)
            break;
        // The best match goes in whatever its size.
        if (!isLoadable(item) || isAmong(taken, item) || (item->declarationBytes > bytesLeft && !chosen.empty()))
            continue;
        if (bytesOf(m_always) + bytesOf(taken) + bytesOf({item}) > m_budget.declarations)
            continue;
        bytesLeft -= item->declarationBytes;
        taken.push_back(item);
        chosen.push_back(item->tool->id);
    }
    return chosen;
}

Catalogue::Items WorkingSet::declared(const Entries& entries) const {
    Catalogue::Items loaded; // Least recently used first.
    for (const EntryPtr& entry : entries) {
        if (!entry->origin.concernsModel())
            continue;
        if (const auto* started = entry->as<CallStarted>()) {
            if (const Catalogue::Item* item = m_catalogue->find(started->tool); std::erase(loaded, item) > 0)
                loaded.push_back(item);
        } else if (const auto* more = entry->as<ToolsLoaded>()) {
            for (auto id = more->tools.rbegin(); id != more->tools.rend(); ++id)
                if (const Catalogue::Item* item = m_catalogue->find(*id); isLoadable(item)) {
                    std::erase(loaded, item);
                    loaded.push_back(item);
                }
            while (!loaded.empty() && !hasRoomFor(loaded))
                loaded.erase(loaded.begin());
        }
    }
    std::ranges::sort(loaded);
    loaded.insert(loaded.begin(), m_always.begin(), m_always.end());
    return loaded;
}

QString WorkingSet::directory() const {
    constexpr qsizetype bytesPerSlot = 26;
    Catalogue::Items listed;
    for (const Catalogue::Item& item : m_catalogue->items())
        if (!m_whole && !item.tool->builtIn() && offers(item))
            listed.push_back(&item);
    return toolDirectory(*m_catalogue, listed, static_cast<qsizetype>(m_limit) * bytesPerSlot, m_budget.directory);
}

} // namespace callsheet
