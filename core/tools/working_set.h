#pragma once

#include "core/tools/catalogue.h"

namespace callsheet {

struct Topic;

constexpr int defaultDeclarationLimit = 64;

/// The tools and toolsets that the user has switched off or pinned, each by its `key`.
struct ToolChoices {
    QStringList off;
    QStringList pinned;

    /// Leave the name empty for a whole toolset.
    static QString key(const ToolId& id) { return id.server + ' ' + id.dotted(); }
    static bool covers(const QStringList& keys, const ToolId& id) {
        return !keys.isEmpty() && (keys.contains(key(id)) || keys.contains(key({id.server, id.toolset})));
    }
};

/// Which tools a request declares. The set is a function of the conversation's entries, and changes only
/// at a `ToolsLoaded`, so the start of the request stays cacheable in between.
class WorkingSet {
public:
    WorkingSet(CataloguePtr catalogue, int limit, ToolChoices choices = {}, const RequestBudget& budget = {});
    /// A working set with these choices within another budget.
    [[nodiscard]] WorkingSet within(const RequestBudget& budget) const;

    [[nodiscard]] const Catalogue& catalogue() const { return *m_catalogue; }
    [[nodiscard]] const CataloguePtr& sharedCatalogue() const { return m_catalogue; }
    [[nodiscard]] const RequestBudget& budget() const { return m_budget; }
    [[nodiscard]] bool isOff(const Tool& tool) const { return ToolChoices::covers(m_choices.off, tool.id); }
    /// Whether the model may be told of it at all.
    [[nodiscard]] bool offers(const Catalogue::Item& item) const {
        return item.declarationBytes > 0 && !isOff(*item.tool);
    }
    /// Whether every tool is declared, so that nothing needs choosing or loading.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    /// Whether these tools fit beside those that are always declared.
    [[nodiscard]] bool hasRoomFor(const Catalogue::Items& items) const;
    /// About how much their declarations add to a request.
    [[nodiscard]] static qsizetype bytesOf(const Catalogue::Items& items);

    /// The bytes that the newest message's request has left once the tools of these topics are declared.
    [[nodiscard]] qsizetype roomBeside(const std::vector<const Topic*>& taken, const Entries& entries) const;
    /// What to load for the newest user message.
    [[nodiscard]] std::vector<ToolId> chooseFor(const Entries& entries) const;
    [[nodiscard]] Catalogue::Items declared(const Entries& entries) const;
    /// What else can be loaded, for the instruction. Empty when all are declared.
    [[nodiscard]] QString directory() const;

private:
    [[nodiscard]] Catalogue::Items wantedFor(const Entries& entries) const;
    [[nodiscard]] std::vector<ToolId> chooseInTinyContext(const Entries& entries) const;
    /// Loading any changes the start of the request, which the provider has cached, so a later message must clearly
    /// ask for a tool that is not declared.
    [[nodiscard]] bool needsNewTools(const Entries& entries) const;
    /// How well each tool matches the newest message, apart from the level's names and the words for our own tools.
    [[nodiscard]] std::vector<double> scoresOfNewWords(const Entries& entries) const;
    /// Whether our own tools are likely to do all that the newest message asks.
    [[nodiscard]] bool isLevelJob(const Entries& entries) const;
    [[nodiscard]] bool isLoadable(const Catalogue::Item* item) const;

    CataloguePtr m_catalogue;
    ToolChoices m_choices;
    RequestBudget m_budget;
    size_t m_limit;
    bool m_whole = false;
    Catalogue::Items m_always;
    /// Our own tools that are chosen for each message, since the context cannot hold them all. Otherwise empty.
    Catalogue::Items m_takingTurns;
};

} // namespace callsheet
