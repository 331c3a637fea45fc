#include "core/knowledge/python_uses.h"

#include "core/knowledge/python_lines.h"

#include <QHash>
#include <QSet>

namespace callsheet::knowledge {
namespace {

bool isName(const QString& token) {
    return !token.isEmpty() && (token[0].isLetter() || token[0] == '_');
}

bool holdsAny(const QStringList& tokens, const QStringList& wanted) {
    return std::ranges::any_of(wanted, [&](const QString& word) { return tokens.contains(word); });
}

class UseFinder {
public:
    explicit UseFinder(const QString& script) : m_statements(statementsOf(script)) {}

    std::vector<ApiUse> find() {
        for (size_t index = 0; index < m_statements.size(); ++index)
            m_statements[index].tokens.contains("import") ? readImport(index)
                                                          : noteBindings(m_statements[index].tokens);
        for (size_t index = 0; index < m_statements.size(); ++index)
            if (!m_statements[index].tokens.contains("import"))
                readUses(index);
        markGuardedBlocks();
        for (ApiUse& use : m_uses) {
            use.nameGuarded = isGuarded(use.line, use.name);
            use.memberGuarded = isGuarded(use.line, use.member);
        }
        return std::move(m_uses);
    }

private:
    void addUse(size_t statement, const QString& name, const QString& member) {
        m_uses.push_back({m_statements[statement].line, name, member});
    }

    [[nodiscard]] bool isGuarded(int line, const QString& name) const {
        return m_guardedLines.contains(line) || m_defined.contains(name) || (m_probes && m_strings.contains(name));
    }

    [[nodiscard]] bool probesModule(const QStringList& tokens) const {
        for (qsizetype at = 0; at < tokens.size(); ++at)
            if (tokens[at] == "hasattr" && m_aliases.contains(tokens.value(at + 2)))
                return true;
        return false;
    }

    void readImport(size_t index) {
        const QStringList& tokens = m_statements[index].tokens;
        const qsizetype keyword = tokens.indexOf("import");
        const qsizetype from = tokens.indexOf("from");
        const QString module = from < 0 ? QString() : tokens.mid(from + 1, keyword - from - 1).join(QString());
        for (const QString& item : tokens.sliced(keyword + 1).join(' ').remove('(').remove(')').split(',')) {
            const QString name = item.section(" as ", 0, 0).remove(' ');
            const QString alias = item.section(" as ", -1).remove(' ');
            if (module == "unreal" && isName(name)) {
                addUse(index, name, {});
                if (m_aliases.value(alias, name) != name)
                    m_rebound += alias;
                m_aliases[alias] = name;
            } else if (from < 0 && name == "unreal") {
                m_aliases[alias] = QString();
            } else {
                m_rebound += alias;
            }
        }
    }

    /// Errs towards taking a name for rebound, which only means that it goes unchecked.
    void noteBindings(const QStringList& tokens) {
        m_probes = m_probes || holdsAny(tokens, {"hasattr", "getattr", "setattr", "dir"});
        const bool defines = holdsAny(tokens, {"def", "class"});
        const qsizetype assignment = lastAssignment(tokens);
        bool inTargets = false;
        for (qsizetype at = 0; at < tokens.size(); ++at) {
            const QString& token = tokens[at];
            const QString before = tokens.value(at - 1);
            const QString after = tokens.value(at + 1);
            inTargets = token == "for" || token == "lambda" || (inTargets && token != "in" && token != ":");
            if (token.startsWith('"'))
                m_strings += token.sliced(1);
            else if (before == "class" || (before == "." && after == "="))
                m_defined += token;
            if (before != "." && after != "." &&
                (defines || inTargets || at < assignment || before == "as" || after == ":="))
                m_rebound += token;
        }
    }

    static qsizetype lastAssignment(const QStringList& tokens) {
        int depth = 0;
        for (qsizetype at = tokens.size() - 1; at >= 0; --at) {
            depth += (tokens[at] == ")" ? 1 : 0) - (tokens[at] == "(" ? 1 : 0);
            if (depth == 0 && tokens[at] == "=")
                return at;
        }
        return -1;
    }

    /// An `if` that asks what the module has, and a `try` that expects a name to be missing, with all their branches.
    /// A catch-all does not count: models wrap whole scripts in one.
    void markGuardedBlocks() {
        for (size_t first = 0; first < m_statements.size(); ++first) {
            const Statement& head = m_statements[first];
            if (head.tokens[0] != "if" && head.tokens[0] != "try")
                continue;
            bool guards = false;
            size_t end = first;
            for (; end < m_statements.size(); ++end) {
                const auto& [line, indent, tokens] = m_statements[end];
                if (indent > head.indent)
                    continue;
                const bool branch = holdsAny({tokens[0]}, {"elif", "else", "except"});
                if (end > first && (indent < head.indent || !branch))
                    break;
                guards = guards || probesModule(tokens) ||
                         (tokens[0] == "except" && holdsAny(tokens, {"AttributeError", "ImportError"}));
            }
            for (size_t index = first; guards && index < end; ++index)
                m_guardedLines += m_statements[index].line;
        }
    }

    void readUses(size_t index) {
        const QStringList& tokens = m_statements[index].tokens;
        for (qsizetype at = 0; at < tokens.size(); ++at) {
            if (!m_aliases.contains(tokens[at]) || m_rebound.contains(tokens[at]) || tokens.value(at - 1) == ".")
                continue;
            QStringList path;
            if (const QString imported = m_aliases.value(tokens[at]); !imported.isEmpty())
                path += imported;
            for (qsizetype dot = at + 1; tokens.value(dot) == "." && isName(tokens.value(dot + 1)); dot += 2)
                path += tokens[dot + 1];
            if (!path.isEmpty() && tokens.value(at + 1) == ".")
                addUse(index, path[0], path.value(1));
        }
    }

    std::vector<Statement> m_statements;
    /// What each name stands for in the module; empty for the module itself, which the tools import beforehand.
    QHash<QString, QString> m_aliases{{"unreal", QString()}};
    QSet<QString> m_rebound;
    QSet<QString> m_defined;
    QSet<QString> m_strings;
    bool m_probes = false;
    QSet<int> m_guardedLines;
    std::vector<ApiUse> m_uses;
};

} // namespace

std::vector<ApiUse> apiUsesIn(const QString& script) {
    return UseFinder(script).find();
}

} // namespace callsheet::knowledge
