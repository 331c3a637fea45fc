#pragma once

#include "core/db/database.h"
#include "core/knowledge/api/api_entry.h"

#include <optional>

namespace callsheet::knowledge {

/// A class and its ancestors, nearest first.
struct Lineage {
    ApiEntries classes;
    /// False if an ancestor is not in the index, so that the class may have unknown members.
    bool whole = true;
};

/// Reads an index that `apiRecipe` built. After a failure every answer is empty, and `checked` gives the error.
class ApiIndex {
public:
    explicit ApiIndex(Database& database) : m_database(database) {}

    /// Whether the index lists every name. An index of the stub does, and an index of class pages need not.
    bool isExhaustive();
    /// A warning if the source yielded next to nothing; otherwise empty.
    QString sourceWarning();
    std::optional<ApiEntry> topLevel(const QString& name);
    QStringList topLevelNames();
    /// The entries of any owner with this name, ignoring case and underscores. Entries at the module's level come
    /// first.
    ApiEntries spelledLike(const QString& name, int most);
    Lineage lineage(const ApiEntry& type);
    /// The members of a lineage, nearest class first, without the ones that a nearer class overrides.
    ApiEntries members(const Lineage& lineage);
    /// Whether the entry or its class is deprecated.
    bool isOutdated(const ApiEntry& entry);
    std::optional<ApiEntry> withId(qint64 id);
    /// The packed `WordKey`s, in rising order, of the entries that have any of the words in that word table.
    std::vector<qint64> keysWith(const QString& table, const QStringList& words, int most = -1);

    template <typename Value>
    [[nodiscard]] Result<Value> checked(Value value) const {
        return m_error ? Result<Value>(fail(*m_error)) : Result<Value>(std::move(value));
    }

private:
    Rows run(const QString& sql, const QVariantList& values = {});
    ApiEntries select(const QString& rest, const QVariantList& values);

    Database& m_database;
    std::optional<Error> m_error;
};

inline constexpr auto entryColumns = "owner, name, kind, signature, text, on_class";
/// Reads an entry from a row that starts with `entryColumns`.
ApiEntry entryOf(const QVariantList& row);

QStringList namesOf(const ApiEntries& entries);

} // namespace callsheet::knowledge
