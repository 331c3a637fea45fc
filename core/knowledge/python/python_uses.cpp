#include "core/knowledge/python/python_uses.h"

#include "core/knowledge/python/python_meanings.h"

namespace callsheet::knowledge {
namespace {

class UseFinder {
public:
    explicit UseFinder(const QString& script) : m_statements(statementsOf(script)), m_meanings(m_statements) {}

    std::vector<ApiUse> find() {
        for (const Meanings::Import& imported : m_meanings.imports())
            m_uses.push_back({.line = m_statements[imported.statement].line, .name = imported.name});
        for (size_t index = 0; index < m_statements.size(); ++index) {
            if (m_statements[index].tokens.contains("import"))
                continue;
            noteOwnNames(m_statements[index].tokens);
            readUses(index);
        }
        markGuardedBlocks();
        for (ApiUse& use : m_uses) {
            use.nameGuarded = use.nameGuarded || isGuarded(use.line, use.name);
            use.memberGuarded = isGuarded(use.line, use.member);
        }
        return std::move(m_uses);
    }

private:
    [[nodiscard]] bool isGuarded(int line, const QString& name) const {
        return m_guardedLines.contains(line) || m_defined.contains(name) || (m_probes && m_strings.contains(name));
    }

    /// Whether the statement asks what the module or one of its objects has.
    [[nodiscard]] bool probesApi(size_t index) const {
        const QStringList& tokens = m_statements[index].tokens;
        for (qsizetype at = 0; at < tokens.size(); ++at)
            if (tokens[at] == "hasattr" && m_meanings.chainAt(index, at + 2).meaning.kind != Meaning::Kind::Unknown)
                return true;
        return false;
    }

    void noteOwnNames(const QStringList& tokens) {
        m_probes = m_probes || holdsAny(tokens, {"hasattr", "getattr", "setattr", "dir"});
        for (qsizetype at = 0; at < tokens.size(); ++at) {
            const QString before = tokens.value(at - 1);
            if (tokens[at].startsWith('"'))
                m_strings += tokens[at].sliced(1);
            else if (before == "class" || (before == "." && tokens.value(at + 1) == "="))
                m_defined += tokens[at];
        }
    }

    /// An `if` that asks what the API has, and a `try` or `with` that expects a name to be missing, with all their
    /// branches. Models wrap whole scripts in a catch-all, so that counts only if it tries another member instead.
    void markGuardedBlocks() {
        for (size_t first = 0; first < m_statements.size(); ++first) {
            const Statement& head = m_statements[first];
            if (!holdsAny({head.tokens[0]}, {"if", "try", "with"}))
                continue;
            bool guards = false;
            bool inCatchAll = false;
            size_t end = first;
            for (; end < m_statements.size(); ++end) {
                const auto& [line, indent, tokens] = m_statements[end];
                if (indent <= head.indent) {
                    const bool branch = holdsAny({tokens[0]}, {"elif", "else", "except"});
                    if (end > first && (indent < head.indent || !branch))
                        break;
                    const bool catches = tokens[0] == "except" || tokens.contains("suppress");
                    inCatchAll =
                        catches && (tokens.value(1) == ":" || holdsAny(tokens, {"Exception", "BaseException"}));
                    guards =
                        guards || probesApi(end) || (catches && holdsAny(tokens, {"AttributeError", "ImportError"}));
                }
                guards = guards || (inCatchAll && m_linesWithMembers.contains(line));
            }
            for (size_t index = first; guards && index < end; ++index)
                m_guardedLines += m_statements[index].line;
        }
    }

    void readUses(size_t index) {
        const int line = m_statements[index].line;
        for (qsizetype at = 0; at < m_statements[index].tokens.size(); ++at) {
            const Meanings::Chain chain = m_meanings.chainAt(index, at);
            for (const auto& [owner, member] : chain.accesses) {
                if (owner.kind == Meaning::Kind::Module) {
                    m_uses.push_back({.line = line, .name = member});
                    continue;
                }
                // The class is checked where the script names it.
                const bool onObject = owner.kind == Meaning::Kind::Object;
                m_uses.push_back(
                    {.line = line, .name = owner.name, .member = member, .nameGuarded = true, .onObject = onObject});
                m_linesWithMembers += line;
            }
        }
    }

    std::vector<Statement> m_statements;
    Meanings m_meanings;
    QSet<QString> m_defined;
    QSet<QString> m_strings;
    bool m_probes = false;
    QSet<int> m_linesWithMembers;
    QSet<int> m_guardedLines;
    std::vector<ApiUse> m_uses;
};

} // namespace

std::vector<ApiUse> apiUsesIn(const QString& script) {
    return UseFinder(script).find();
}

} // namespace callsheet::knowledge
