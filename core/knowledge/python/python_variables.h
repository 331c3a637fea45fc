#pragma once

#include "core/knowledge/python/python_lines.h"

#include <QHash>
#include <QSet>
#include <optional>

namespace callsheet::knowledge {

/// What a name or an expression in a script stands for.
struct Meaning {
    enum class Kind : std::uint8_t {
        Unknown,
        None,
        Module,
        Name,   ///< `unreal.name`
        Object, ///< An object of the class `unreal.name`, or of a subclass.
    };
    Kind kind = Kind::Unknown;
    QString name;

    bool operator==(const Meaning&) const = default;
};

/// Where the `=` before an assignment's value is; -1 if there is none.
qsizetype lastAssignment(const QStringList& tokens);

/// The names that a statement may bind. Errs towards too many names, which then only go unchecked.
QStringList namesBoundBy(const QStringList& tokens);

/// A script's variables, by Python's rules of scope. Each binding is unknown until it is explained.
class Variables {
public:
    /// The statements must outlive this object.
    explicit Variables(const std::vector<Statement>& statements);

    void explain(const QString& name, size_t statement, const Meaning& meaning);
    /// The variable's meaning at that statement; unknown if the variable could hold anything else there.
    [[nodiscard]] Meaning meaningOf(const QString& name, size_t statement) const;

private:
    struct Scope {
        size_t parent = 0;
        qsizetype indent = -1;
        bool isClass = false;
    };
    struct Binding {
        size_t statement = 0;
        size_t scope = 0;
        Meaning meaning;
    };
    using Bindings = std::vector<Binding>;

    size_t openScope(size_t statement, qsizetype keyword);
    [[nodiscard]] Meaning latestMeaning(const Bindings& bindings, size_t statement) const;
    static Meaning commonMeaning(const Bindings& bindings);

    const std::vector<Statement>& m_statements;
    /// The first scope is the script's top level.
    std::vector<Scope> m_scopes{Scope()};
    std::vector<size_t> m_scopeOf;
    QHash<QString, Bindings> m_bindings;
    /// The names that are declared `global` or `nonlocal` somewhere, so that any call may bind them.
    QSet<QString> m_shared;
    /// Any name that is bound before this statement may be bound again unseen, as by `exec` or `import *`.
    size_t m_trustedFrom = 0;
};

} // namespace callsheet::knowledge
