#include "core/knowledge/python/python_meanings.h"

namespace callsheet::knowledge {
namespace {

using MeaningKind = Meaning::Kind;

/// The class of the editor's one object that a helper gives; empty for any other function.
QString classGivenBy(const QString& owner, const QString& function) {
    static const QHash<QString, QString> classes{{"AssetToolsHelpers.get_asset_tools", "AssetTools"},
                                                 {"AssetRegistryHelpers.get_asset_registry", "AssetRegistry"}};
    return classes.value(owner + '.' + function);
}

/// Moves `at` past the tokens, if they stand there.
bool skipTokens(const QStringList& tokens, qsizetype& at, const QStringList& wanted) {
    if (tokens.mid(at, wanted.size()) != wanted)
        return false;
    at += wanted.size();
    return true;
}

} // namespace

Meanings::Meanings(const std::vector<Statement>& statements) : m_statements(statements), m_variables(statements) {
    for (size_t index = 0; index < statements.size(); ++index) {
        if (statements[index].tokens.contains("import")) {
            readImport(index);
            continue;
        }
        for (const QString& name : namesBoundBy(statements[index].tokens))
            m_rebound += name;
    }
    // The second round explains a function's copies of variables that are set below it.
    for (int round = 0; round < 2; ++round)
        for (size_t index = 0; index < statements.size(); ++index)
            readAssignment(index);
}

void Meanings::readImport(size_t statement) {
    const QStringList& tokens = m_statements[statement].tokens;
    const qsizetype keyword = tokens.indexOf("import");
    const qsizetype from = tokens.indexOf("from");
    const QString module = from < 0 ? QString() : tokens.mid(from + 1, keyword - from - 1).join(QString());
    for (const QString& item : tokens.sliced(keyword + 1).join(' ').remove('(').remove(')').split(',')) {
        const QString name = item.section(" as ", 0, 0).remove(' ');
        const QString alias = item.section(" as ", -1).remove(' ');
        if (module == "unreal" && isName(name)) {
            const Meaning imported{MeaningKind::Name, name};
            m_imports.push_back({statement, name});
            if (m_aliases.value(alias, imported) != imported)
                m_rebound += alias;
            m_aliases[alias] = imported;
        } else if (from < 0 && name == "unreal") {
            m_aliases[alias] = {MeaningKind::Module};
        } else {
            m_rebound += alias;
        }
    }
}

void Meanings::readAssignment(size_t statement) {
    const QStringList& tokens = m_statements[statement].tokens;
    const qsizetype value = lastAssignment(tokens) + 1;
    if (value == 0 || (tokens.value(1) != "=" && tokens.value(1) != ":"))
        return;
    if (tokens.sliced(value) == QStringList("None"))
        m_variables.explain(tokens[0], statement, {MeaningKind::None});
    else if (const Chain chain = chainAt(statement, value); chain.end == tokens.size())
        m_variables.explain(tokens[0], statement, chain.meaning);
}

Meanings::Chain Meanings::readChain(size_t statement, qsizetype at, bool followsCalls) const {
    const QStringList& tokens = m_statements[statement].tokens;
    const QString first = tokens.value(at);
    if (!isName(first) || tokens.value(at - 1) == ".")
        return {};
    Chain chain{.end = at + 1};
    if (!m_aliases.contains(first))
        chain.meaning = m_variables.meaningOf(first, statement);
    else if (!m_rebound.contains(first))
        chain.meaning = m_aliases.value(first);

    for (bool goesOn = true; goesOn;)
        goesOn = followMember(tokens, chain) || (followsCalls && followCall(statement, chain));
    return chain;
}

bool Meanings::followMember(const QStringList& tokens, Chain& chain) {
    const Meaning owner = chain.meaning;
    const QString member = tokens.value(chain.end + 1);
    const bool isKnown = owner.kind != MeaningKind::Unknown && owner.kind != MeaningKind::None;
    if (!isKnown || tokens.value(chain.end) != "." || !isName(member))
        return false;
    chain.accesses.push_back({owner, member});
    chain.end += 2;
    const QString given = classGivenBy(owner.name, member);
    if (owner.kind == MeaningKind::Module)
        chain.meaning = {MeaningKind::Name, member};
    else if (!given.isEmpty() && skipTokens(tokens, chain.end, {"(", ")"}))
        chain.meaning = {MeaningKind::Object, given};
    else
        chain.meaning = {};
    return true;
}

bool Meanings::followCall(size_t statement, Chain& chain) const {
    const QStringList& tokens = m_statements[statement].tokens;
    if (chain.meaning.kind != MeaningKind::Name)
        return false;
    const QString called = chain.meaning.name;
    if (called.endsWith("Subsystem") && skipTokens(tokens, chain.end, {"(", ")"})) {
        chain.meaning.kind = MeaningKind::Object;
        return true;
    }
    qsizetype at = chain.end;
    if ((called != "get_editor_subsystem" && called != "get_engine_subsystem") || !skipTokens(tokens, at, {"("}))
        return false;
    skipTokens(tokens, at, {"subsystem", "="});
    const Chain argument = readChain(statement, at, false);
    at = argument.end;
    Meaning subsystem = argument.meaning;
    if (!argument.accesses.empty() && argument.accesses.back().member == "static_class" &&
        skipTokens(tokens, at, {"(", ")"}))
        subsystem = argument.accesses.back().owner;
    skipTokens(tokens, at, {","});
    if (subsystem.kind != MeaningKind::Name || !skipTokens(tokens, at, {")"}))
        return false;
    chain.meaning = {MeaningKind::Object, subsystem.name};
    chain.end = at;
    return true;
}

} // namespace callsheet::knowledge
