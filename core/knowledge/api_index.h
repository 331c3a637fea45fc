#pragma once

#include "core/db/database.h"
#include "core/knowledge/api_entry.h"

#include <optional>

namespace callsheet::knowledge {

/// A class and its ancestors, nearest first.
struct Lineage {
    ApiEntries classes;
    /// False if an ancestor is not in the index, so that it may have members that we do not know.
    bool whole = true;
};

/// Reads an index that `apiRecipe` built. After a failure every answer is empty, and `checked` gives the error.
class ApiIndex {
public:
    explicit ApiIndex(Database& database) : m_database(database) {}

    /// Whether it lists every name, as the stub does and pages need not.
    bool isExhaustive();
    std::optional<ApiEntry> topLevel(const QString& name);
    QStringList topLevelNames();
    /// Of any owner, ignoring case and underscores; those at the module's level first.
    ApiEntries spelledLike(const QString& name, int most);
    Lineage lineage(const ApiEntry& type);
    /// Nearest class first, without those that a nearer class overrides.
    ApiEntries members(const Lineage& lineage);
    /// The best matches for the words, names before descriptions.
    ApiEntries search(const QStringList& words, size_t most);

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

QStringList namesOf(const ApiEntries& entries);

} // namespace callsheet::knowledge
