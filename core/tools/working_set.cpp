#include "core/tools/working_set.h"

#include "core/base/text.h"
#include "core/tools/directory.h"

#include "core/tools/topics.h"
#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace callsheet {
namespace {

/// The most that providers with a limited context take.
constexpr int mostInLimitedContext = 128;
/// The bytes for each place of the limit. With the default limit these keep the first request of a level job under
/// 24 KB, one with a topic's guide under 32 KB, and any other under 40 KB.
constexpr qsizetype bytesInLevelJob = 271;
constexpr qsizetype bytesWithTopic = 386;
constexpr qsizetype bytesOtherwise = 467;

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
    /// If passages of the guide go with it, their size and its own together.
    qsizetype guideBytes = 0;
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
            talk.contextBytes = toBytes(message->context).size();
            constexpr qsizetype forHeading = 70;
            for (const CallFinished* guide : lookUpsFor(entries, entries.rend() - entry - 1))
                talk.guideBytes += toBytes(QString::fromUtf8(guide->text)).size() + forHeading;
            if (talk.guideBytes > 0)
                talk.guideBytes += toBytes(message->text).size();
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

/// The topic that the conversation's first tools were chosen for, or `pending` if that is yet to come. May be null.
const Topic* openingTopic(const Entries& entries, const Topic* pending = nullptr) {
    for (const EntryPtr& entry : entries) {
        if (entry->as<ModelAnswer>() != nullptr)
            return nullptr;
        if (const auto* loaded = entry->as<ToolsLoaded>(); loaded != nullptr && entry->origin.concernsModel())
            return loaded->tools.empty() ? nullptr : topicOfTool(loaded->tools.front());
    }
    return pending;
}

/// Leaves out those that the catalogue lacks.
Catalogue::Items builtInsNamed(const Catalogue& catalogue, const QStringList& names) {
    Catalogue::Items items;
    for (const QString& name : names)
        if (const Catalogue::Item* item = catalogue.find({builtInServer, {}, name}))
            items.push_back(item);
    return items;
}

/// In a conversation that opens with a topic, its spare tools are loaded as the editor's are. Gives those tools.
Catalogue::Items takeSpareFrom(Catalogue::Items& always, const WorkingSet& tools, const Topic* opening) {
    if (opening == nullptr || tools.isWhole())
        return {};
    Catalogue::Items spare = builtInsNamed(tools.catalogue(), opening->spare);
    std::erase_if(spare, [&](const Catalogue::Item* item) { return std::erase(always, item) == 0; });
    return spare;
}

QSet<QString> replacedBy(const Catalogue::Items& items) {
    QSet<QString> replaced;
    for (const Catalogue::Item* item : items)
        for (const QString& name : item->tool->replaces)
            replaced += folded(name);
    return replaced;
}

/// In their order, each once, and without those that are not on offer.
Catalogue::Items toolsOfTopics(const WorkingSet& tools, std::span<const Topic* const> taken) {
    QStringList names;
    for (const Topic* topic : taken)
        names += topic->tools;
    names.removeDuplicates();
    Catalogue::Items items = builtInsNamed(tools.catalogue(), names);
    std::erase_if(items, [&](const Catalogue::Item* item) { return !tools.offers(*item); });
    return items;
}

/// The topics' own tools, the best matches for what those cannot do, the spare tools, and then the weaker matches.
Catalogue::Items wantedForTopics(const WorkingSet& tools, const std::vector<const Topic*>& taken,
                                 const Catalogue::Items& spare, Catalogue::Items matches) {
    constexpr std::ptrdiff_t aheadOfSpare = 3;
    const Catalogue::Items own = toolsOfTopics(tools, taken);
    const QSet<QString> replaced = replacedBy(own);
    QStringList toolsets;
    for (const Topic* topic : taken)
        toolsets += topic->toolsets;
    std::erase_if(matches, [&](const Catalogue::Item* item) {
        return item == nullptr ||
               (replaced.contains(item->foldedName) &&
                (tools.catalogue().isCore(*item) || toolsets.contains(item->tool->id.toolset.section('.', -1))));
    });
    matches.insert(matches.begin() + std::min(aheadOfSpare, std::ssize(matches)), spare.begin(), spare.end());
    matches.insert(matches.begin(), own.begin(), own.end());
    return matches;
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
    declareAlways(m_limit, RequestBudget::unlimited,
                  [](const Tool& tool) { return tool.builtIn() && topicOfTool(tool.id) == nullptr; });
    if (bytesOf(m_always) > bytes) {
        static const QStringList needed{"finish", "load_tools", "read_result"};
        m_takingTurns = std::exchange(m_always, builtInsNamed(*m_catalogue, needed));
        std::erase_if(m_always, [&](const Catalogue::Item* item) { return std::erase(m_takingTurns, item) == 0; });
    }
    if (m_whole)
        declareAlways(m_limit, bytes, [](const Tool& /*tool*/) { return true; });
    if (m_takingTurns.empty())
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
    const QSet<QString> replaced = replacedBy(m_always);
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
    for (const Catalogue::Item* item : declared(entries))
        if (item->tool->builtIn())
            familiar += ',' + item->tool->searchWords;
    std::vector<double> scores = m_catalogue->scores(talk.message, familiar);
    // A topic's tools come with their topic, and not by their scores.
    for (const Topic& topic : topics())
        for (const Catalogue::Item* item : builtInsNamed(*m_catalogue, topic.tools))
            scores[item - m_catalogue->items().data()] = 0;
    return scores;
}

bool WorkingSet::needsNewTools(const Entries& entries) const {
    // About one word that few tools have.
    constexpr double clearMatch = 2.5;
    if (recentTalk(entries).isFirst)
        return true;
    const std::vector<double> scores = scoresOfNewWords(entries);
    const Catalogue::Items known = declared(entries);
    // A stock tool whose job a declared tool of a topic does is no reason to load any.
    Catalogue::Items ofTopics = known;
    std::erase_if(ofTopics, [](const Catalogue::Item* item) { return topicOfTool(item->tool->id) == nullptr; });
    const QSet<QString> replaced = replacedBy(ofTopics);
    double bestKnown = 0;
    double bestNew = 0;
    for (size_t index = 0; index < scores.size(); ++index) {
        const Catalogue::Item& item = m_catalogue->items()[index];
        double& best = isAmong(known, &item) ? bestKnown : bestNew;
        if (offers(item) && !replaced.contains(item.foldedName))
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

qsizetype WorkingSet::roomBeside(const std::vector<const Topic*>& taken, const Entries& entries) const {
    const RecentTalk talk = recentTalk(entries);
    Catalogue::Items always = m_always;
    takeSpareFrom(always, *this, openingTopic(entries, taken.front()));
    // The instruction and the first results need their share of a small context.
    const qsizetype whole = std::min(static_cast<qsizetype>(m_limit) * bytesWithTopic, m_budget.total * 2 / 3);
    qsizetype room = whole - talk.contextBytes - talk.guideBytes;
    for (const Catalogue::Item* item : always)
        room -= item->declarationBytes;
    for (const Catalogue::Item* item : toolsOfTopics(*this, taken))
        room -= isAmong(always, item) ? 0 : item->declarationBytes;
    return room;
}

std::vector<ToolId> WorkingSet::chooseInTinyContext(const Entries& entries) const {
    static const QStringList byUse{"edit_actors", "place_actors", "delete_actors", "revert_changes", "query_actors"};
    const std::vector<double> scores = m_catalogue->scores(recentTalk(entries).message);
    const auto scoreOf = [&](const Catalogue::Item* item) {
        return item->tool->plans ? scores[item - m_catalogue->items().data()] : 0;
    };
    // Only the best match goes ahead, since a local server reads the whole request anew when the tools change.
    Catalogue::Items wanted = builtInsNamed(*m_catalogue, byUse);
    if (const Catalogue::Item* best = std::ranges::max(m_takingTurns, {}, scoreOf); scoreOf(best) > 0)
        wanted.insert(wanted.begin(), best);
    const Catalogue::Items ofTopics = toolsOfTopics(*this, topicsOfNewestMessage(entries, *this));
    wanted.insert(wanted.begin(), ofTopics.begin(), ofTopics.end());

    std::vector<ToolId> chosen;
    Catalogue::Items taken;
    for (const Catalogue::Item* item : wanted) {
        if (!isLoadable(item) || isAmong(taken, item))
            continue;
        taken.push_back(item);
        if (hasRoomFor(taken))
            chosen.push_back(item->tool->id);
        else
            taken.pop_back();
    }
    return chosen;
}

std::vector<ToolId> WorkingSet::chooseFor(const Entries& entries) const {
    if (m_whole)
        return {};
    if (!m_takingTurns.empty())
        return chooseInTinyContext(entries);
    const RecentTalk talk = recentTalk(entries);
    const std::vector<const Topic*> about = topicsOfNewestMessage(entries, *this);
    const Topic* topic = about.empty() ? nullptr : about.front();
    Catalogue::Items always = m_always;
    const Catalogue::Items spare = takeSpareFrom(always, *this, openingTopic(entries, topic));
    const Catalogue::Items needed = topic != nullptr ? toolsOfTopics(*this, about) : spare;
    const Catalogue::Items known = declared(entries);
    const bool wantsMatches = needsNewTools(entries);
    if (!wantsMatches && std::ranges::all_of(needed, std::bind_front(isAmong, std::cref(known))))
        return {};

    const bool isSmall = topic == nullptr && isLevelJob(entries);
    qsizetype bytesPerSlot = isSmall ? bytesInLevelJob : bytesOtherwise;
    if (topic != nullptr)
        bytesPerSlot = bytesWithTopic;
    auto bytesLeft = (static_cast<qsizetype>(m_limit) * bytesPerSlot) - talk.contextBytes - talk.guideBytes;
    for (const Catalogue::Item* item : always)
        bytesLeft -= item->declarationBytes;

    Catalogue::Items wanted = wantsMatches ? wantedFor(entries) : Catalogue::Items();
    // A level job has little room, so of the everyday tools only the general setter comes before its lesser matches.
    for (const Catalogue::Item& item : m_catalogue->items())
        if (item.tool->everyday && !item.tool->builtIn() && wantsMatches) {
            const bool leads = topic == nullptr && !wanted.empty() && (!isSmall || item.foldedName == "setproperties");
            wanted.insert(leads ? wanted.begin() + 1 : wanted.end(), &item);
        }
    if (topic != nullptr)
        wanted = wantedForTopics(*this, about, spare, std::move(wanted));
    else
        wanted.insert(wanted.begin(), needed.begin(), needed.end());
    // The first topic's tools go in whatever their size, and without a topic so does the best match.
    const size_t ofAnySize =
        topic != nullptr ? toolsOfTopics(*this, std::span(about).first(1)).size() : needed.size() + 1;

    std::vector<ToolId> chosen;
    Catalogue::Items taken;
    for (const Catalogue::Item* item : wanted) {
        if (always.size() + chosen.size() >= m_limit * 2 / 3)
            break;
        if ((!isLoadable(item) && !isAmong(spare, item)) || isAmong(taken, item) ||
            (item->declarationBytes > bytesLeft && chosen.size() >= ofAnySize))
            continue;
        if (bytesOf(always) + bytesOf(taken) + bytesOf({item}) > m_budget.declarations)
            continue;
        bytesLeft -= item->declarationBytes;
        taken.push_back(item);
        chosen.push_back(item->tool->id);
    }
    return chosen;
}

Catalogue::Items WorkingSet::declared(const Entries& entries) const {
    WorkingSet lean = *this;
    takeSpareFrom(lean.m_always, *this, openingTopic(entries));
    Catalogue::Items loaded; // Least recently used first.
    for (const EntryPtr& entry : entries) {
        if (!entry->origin.concernsModel())
            continue;
        if (const auto* started = entry->as<CallStarted>()) {
            if (const Catalogue::Item* item = m_catalogue->find(started->tool); std::erase(loaded, item) > 0)
                loaded.push_back(item);
        } else if (const auto* more = entry->as<ToolsLoaded>()) {
            for (auto id = more->tools.rbegin(); id != more->tools.rend(); ++id)
                if (const Catalogue::Item* item = m_catalogue->find(*id); lean.isLoadable(item)) {
                    std::erase(loaded, item);
                    loaded.push_back(item);
                }
            while (!loaded.empty() && !lean.hasRoomFor(loaded))
                loaded.erase(loaded.begin());
        }
    }
    std::ranges::sort(loaded);
    loaded.insert(loaded.begin(), lean.m_always.begin(), lean.m_always.end());
    return loaded;
}

QString WorkingSet::directory() const {
    constexpr qsizetype bytesPerSlot = 26;
    Catalogue::Items listed;
    for (const Catalogue::Item& item : m_catalogue->items())
        if (!m_whole &&
            (!item.tool->builtIn() || topicOfTool(item.tool->id) != nullptr || isAmong(m_takingTurns, &item)) &&
            offers(item))
            listed.push_back(&item);
    return toolDirectory(*m_catalogue, listed, static_cast<qsizetype>(m_limit) * bytesPerSlot, m_budget.directory);
}

} // namespace callsheet
