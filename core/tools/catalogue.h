#pragma once

#include "core/model/request.h"
#include "core/tools/search_index.h"
#include "core/tools/tool.h"

#include <QMultiHash>
#include <future>
#include <stop_token>

namespace callsheet {

class ToolSource;

/// Every tool of every source, named, declared and indexed. Never changes once built; any thread may build or read it.
class Catalogue {
public:
    struct Part {
        /// A catalogue may outlive a source. Lock this on the main thread, for as long as it is used.
        std::weak_ptr<ToolSource> source;
        InventoryPtr inventory;
    };

    struct Item {
        const Tool* tool = nullptr;
        const Part* part = nullptr;
        QString declaredName;
        QString foldedName; ///< Of the bare name.
        /// About how much it adds to a request. Zero if the tool cannot be declared; `problems()` says why.
        qsizetype declarationBytes = 0;
        /// Made when first needed, since most tools are never offered.
        std::shared_future<DeclarationPtr> deferredDeclaration;

        /// Holds the plain schema. One that is too large is not kept, and then checks nothing.
        [[nodiscard]] const DeclarationPtr& declaration() const { return deferredDeclaration.get(); }
        [[nodiscard]] const Json& schema() const { return declaration()->schema; }
    };
    using Items = std::vector<const Item*>;

    /// After a stop it is left unfinished, and must not be used.
    explicit Catalogue(std::vector<Part> parts = {}, const std::stop_token& stop = {});
    ~Catalogue() = default;
    Q_DISABLE_COPY_MOVE(Catalogue)

    [[nodiscard]] const std::vector<Part>& parts() const { return m_parts; }
    /// Sorted by name, so that requests do not depend on the order of a server's list.
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }
    [[nodiscard]] const QStringList& problems() const { return m_problems; }

    [[nodiscard]] const Item* find(const ToolId& id) const;
    /// By exact dotted or short name, as our own data writes it; null if the catalogue lacks it.
    [[nodiscard]] const Item* named(const QString& name) const { return m_byExactName.value(name); }
    /// Accepts any unambiguous spelling. The error offers the nearest names.
    [[nodiscard]] Result<const Item*> resolve(const QString& name) const;
    /// The tools of a toolset, named in full or shortened.
    [[nodiscard]] Items toolset(const QString& name) const;

    /// Whether the tool's toolset comes from the same package as an everyday tool, as the editor's core toolsets do.
    [[nodiscard]] bool isCore(const Item& item) const { return m_corePackages.contains(packageOf(item)); }

    /// One score for each of `items()`. Words of `ignored` count for nothing.
    [[nodiscard]] std::vector<double> scores(const QString& query, const QString& ignored = {}) const {
        return m_toolIndex.scores(query, ignored);
    }
    /// The servers' tools with a positive score, best first.
    [[nodiscard]] Items ranked(const std::vector<double>& scores) const;
    /// The kit that a request most clearly asks for, if any does.
    [[nodiscard]] const Kit* kitFor(const QString& query) const;

private:
    static QString packageOf(const Item& item) { return item.tool->id.toolset.section('.', 0, 0); }
    void collectItems();
    void declareItems(const std::stop_token& stop);
    void buildIndexes(const std::stop_token& stop);
    [[nodiscard]] QList<const Item*> spelledLike(const QString& name) const;

    std::vector<Part> m_parts;
    std::vector<Item> m_items;
    std::vector<const Kit*> m_kits;
    QStringList m_problems;
    QStringList m_corePackages;
    QHash<QString, const Item*> m_byDeclaredName;
    QMultiHash<QString, const Item*> m_byExactName;
    SearchIndex m_toolIndex;
    SearchIndex m_kitIndex;
};
using CataloguePtr = std::shared_ptr<const Catalogue>;

} // namespace callsheet
