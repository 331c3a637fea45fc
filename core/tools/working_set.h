#pragma once

#include "core/tools/catalogue.h"

namespace callsheet {

constexpr int usualDeclarationLimit = 64;

/// Which tools a request declares. The set is a function of the conversation's entries, and changes only
/// at a `ToolsLoaded`, so the start of the request stays cacheable in between.
class WorkingSet {
public:
    WorkingSet(CataloguePtr catalogue, int limit);

    [[nodiscard]] const Catalogue& catalogue() const { return *m_catalogue; }
    /// Whether every tool is declared, so that nothing needs choosing or loading.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    /// How many tools fit beside those that are always declared.
    [[nodiscard]] size_t room() const { return m_limit - m_always.size(); }

    /// What to load for the newest user message.
    [[nodiscard]] std::vector<ToolId> chooseFor(const Entries& entries) const;
    [[nodiscard]] Catalogue::Items declared(const Entries& entries) const;
    /// Every toolset with its tools' bare names, for the instruction. Empty when all are declared.
    [[nodiscard]] QString directory() const;

private:
    [[nodiscard]] Catalogue::Items wantedFor(const Entries& entries) const;
    [[nodiscard]] bool isLoadable(const Catalogue::Item* item) const;

    CataloguePtr m_catalogue;
    size_t m_limit;
    bool m_whole;
    Catalogue::Items m_always;
};

} // namespace callsheet
