#include "core/knowledge/python/python_variables.h"

namespace callsheet::knowledge {
namespace {

/// Where the statement's own keyword is, after any `async`.
qsizetype keywordPosition(const QStringList& tokens) {
    return tokens[0] == "async" ? 1 : 0;
}

/// Whether some of the statement's code may run later, when its variables hold something else.
bool defersCode(const QStringList& tokens) {
    return holdsAny(tokens, {"lambda", "def"}) || tokens.lastIndexOf("for") > keywordPosition(tokens);
}

} // namespace

qsizetype lastAssignment(const QStringList& tokens) {
    int depth = 0;
    for (qsizetype at = tokens.size() - 1; at >= 0; --at) {
        depth += (tokens[at] == ")" ? 1 : 0) - (tokens[at] == "(" ? 1 : 0);
        if (depth == 0 && tokens[at] == "=")
            return at;
    }
    return -1;
}

QStringList namesBoundBy(const QStringList& tokens) {
    const bool defines = holdsAny(tokens, {"def", "class", "import"}) || tokens[0] == "case";
    const qsizetype assignment = lastAssignment(tokens);
    QStringList names;
    bool inTargets = false;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const QString& token = tokens[at];
        const QString after = tokens.value(at + 1);
        const bool opensTargets = token == "for" || token == "lambda" || token == "as";
        inTargets = opensTargets || (inTargets && token != "in" && token != ":");
        const bool standsAlone = isName(token) && tokens.value(at - 1) != "." && after != ".";
        if (standsAlone && (defines || inTargets || at < assignment || after == ":="))
            names += token;
    }
    names.removeDuplicates();
    return names;
}

Variables::Variables(const std::vector<Statement>& statements) : m_statements(statements) {
    size_t scope = 0;
    for (size_t index = 0; index < statements.size(); ++index) {
        const QStringList& tokens = statements[index].tokens;
        while (statements[index].indent <= m_scopes[scope].indent)
            scope = m_scopes[scope].parent;
        m_scopeOf.push_back(scope);
        const qsizetype keyword = keywordPosition(tokens);
        if (tokens.value(keyword) == "def" || tokens.value(keyword) == "class")
            scope = openScope(index, keyword);
        for (const QString& name : namesBoundBy(tokens))
            m_bindings[name].push_back({index, scope});

        if (holdsAny(tokens, {"global", "nonlocal"}))
            m_shared += QSet(tokens.begin(), tokens.end());
        if (holdsAny(tokens, {"exec", "globals", "locals"}))
            m_trustedFrom = statements.size();
        if (tokens.contains("import") && tokens.last() == "*")
            m_trustedFrom = std::max(m_trustedFrom, index);
    }
}

size_t Variables::openScope(size_t statement, qsizetype keyword) {
    const QStringList& tokens = m_statements[statement].tokens;
    const size_t parent = m_scopeOf[statement];
    m_bindings[tokens.value(keyword + 1)].push_back({statement, parent});
    m_scopes.push_back({parent, m_statements[statement].indent, tokens[keyword] == "class"});
    return m_scopes.size() - 1;
}

void Variables::explain(const QString& name, size_t statement, const Meaning& meaning) {
    Bindings& bindings = m_bindings[name];
    const auto binding = std::ranges::lower_bound(bindings, statement, {}, &Binding::statement);
    if (binding != bindings.end() && binding->statement == statement && statement >= m_trustedFrom)
        binding->meaning = meaning;
}

Meaning Variables::meaningOf(const QString& name, size_t statement) const {
    // Each use looks at every binding, so this keeps a huge script quick.
    constexpr size_t mostBindings = 200;
    const auto all = m_bindings.constFind(name);
    if (all == m_bindings.constEnd() || all->size() > mostBindings ||
        std::ranges::binary_search(*all, statement, {}, &Binding::statement))
        return {};
    if (m_shared.contains(name))
        return commonMeaning(*all);

    const size_t ownScope = m_scopeOf[statement];
    for (size_t scope = ownScope;; scope = m_scopes[scope].parent) {
        Bindings bindings;
        std::ranges::copy_if(*all, std::back_inserter(bindings),
                             [&](const Binding& binding) { return binding.scope == scope; });
        // Methods do not see their class's variables, and the class's body may see its own or the outer variables.
        const bool isClass = m_scopes[scope].isClass;
        if (bindings.empty() || (isClass && scope != ownScope)) {
            if (scope == 0)
                return {};
            continue;
        }
        const Meaning common = isClass ? Meaning() : commonMeaning(bindings);
        return common.kind == Meaning::Kind::Unknown && scope == ownScope ? latestMeaning(bindings, statement) : common;
    }
}

/// `None` is left out, since no script reads a member of it on purpose.
Meaning Variables::commonMeaning(const Bindings& bindings) {
    std::optional<Meaning> common;
    for (const Binding& binding : bindings) {
        if (binding.meaning.kind == Meaning::Kind::None)
            continue;
        if (common && *common != binding.meaning)
            return {};
        common = binding.meaning;
    }
    return common.value_or(Meaning());
}

/// The meaning of the binding just before the statement, if no path to the statement misses that binding or passes a
/// later one.
Meaning Variables::latestMeaning(const Bindings& bindings, size_t statement) const {
    constexpr size_t farthest = 500;
    const auto next = std::ranges::lower_bound(bindings, statement, {}, &Binding::statement);
    if (next == bindings.begin())
        return {};
    const Binding& latest = *std::prev(next);
    const bool boundLater = next != bindings.end();
    if (latest.meaning.kind == Meaning::Kind::Unknown || statement - latest.statement > farthest ||
        (boundLater && defersCode(m_statements[statement].tokens)))
        return {};
    for (size_t index = latest.statement + 1; index <= statement; ++index) {
        const Statement& between = m_statements[index];
        const bool leavesBlock = between.indent < m_statements[latest.statement].indent;
        if (leavesBlock || (boundLater && holdsAny(between.tokens, {"for", "while"})))
            return {};
    }
    return latest.meaning;
}

} // namespace callsheet::knowledge
