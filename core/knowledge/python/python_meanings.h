#pragma once

#include "core/knowledge/python/python_variables.h"

namespace callsheet::knowledge {

/// Follows the `unreal` module, its names and its subsystems through a script's imports and variables.
class Meanings {
public:
    /// A name that `from unreal import` asks for.
    struct Import {
        size_t statement = 0;
        QString name;
    };
    /// A member that is read from something whose meaning is known.
    struct Access {
        Meaning owner;
        QString member;
    };
    /// A name with the members and calls that follow it, as far as their meaning is known.
    struct Chain {
        Meaning meaning;
        qsizetype end = 0;
        std::vector<Access> accesses;
    };

    /// The statements must outlive this object.
    explicit Meanings(const std::vector<Statement>& statements);

    [[nodiscard]] const std::vector<Import>& imports() const { return m_imports; }
    [[nodiscard]] Chain chainAt(size_t statement, qsizetype at) const { return readChain(statement, at, true); }

private:
    void readImport(size_t statement);
    void readAssignment(size_t statement);
    [[nodiscard]] Chain readChain(size_t statement, qsizetype at, bool followsCalls) const;
    static bool followMember(const QStringList& tokens, Chain& chain);
    bool followCall(size_t statement, Chain& chain) const;

    const std::vector<Statement>& m_statements;
    Variables m_variables;
    std::vector<Import> m_imports;
    /// The editor's tools import `unreal` before a script runs.
    QHash<QString, Meaning> m_aliases{{"unreal", {Meaning::Kind::Module}}};
    /// The names that the script also binds to something else, and that therefore may not be aliases of the module.
    QSet<QString> m_rebound;
};

} // namespace callsheet::knowledge
