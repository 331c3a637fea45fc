#include "core/knowledge/api/api_query.h"

#include "core/base/text.h"
#include "core/knowledge/api/api_index.h"
#include "core/knowledge/api/api_search.h"
#include "core/knowledge/api/api_text.h"
#include "core/knowledge/words.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

constexpr int mostMatches = 8;

/// The name, then the name without what C++ puts in front and Python leaves out.
QStringList pythonSpellings(const QString& name) {
    static const QRegularExpression prefix("^(?:U?Kismet|K2_|[AUFEITb](?=[A-Z]))");
    QStringList spellings{name, QString(name).remove(prefix)};
    spellings.removeDuplicates();
    return spellings;
}

class ApiQuery {
public:
    explicit ApiQuery(ApiIndex& index) : m_index(index) {}

    QString answer(const QString& query) {
        static const QRegularExpression termForm(R"(\w+(?:(?:\.|::|->)\w+)*)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression nameSigns(R"([._:>]|.[A-Z]|^[A-Z])");
        static const QRegularExpression pluralOfCapitals("^[A-Z]{2,}s$"); // "LODs" is one word.
        constexpr qsizetype mostTerms = 24;
        QStringList terms;
        for (const auto& match : termForm.globalMatch(query))
            terms += match.captured().contains(pluralOfCapitals) ? match.captured().toLower() : match.captured();
        terms.removeDuplicates();
        for (const QString& term : terms.mid(0, mostTerms))
            if ((terms.size() > 1 && !term.contains(nameSigns)) || !answerName(term, terms.size() == 1))
                m_plain += term;

        const QStringList words = queryWords(m_plain.join(' '));
        const QString searched = (m_plain + namesOf(m_classes)).join(' ');
        // In "compile a Blueprint", the capital need not mean the class.
        const auto isOneWord = [](const ApiEntry& type) { return !spacedName(type.name).contains(' '); };
        const bool isSentence = !words.isEmpty() && std::ranges::all_of(m_classes, isOneWord);
        if (isSentence)
            add(searchApi(m_index, searched, mostMatches));
        bool narrowed = false;
        for (const ApiEntry& type : m_classes)
            narrowed = answerClass(type, words, isSentence) || narrowed;
        if (!isSentence && !words.isEmpty())
            add(searchApi(m_index, searched, narrowed ? mostMatches / 2 : mostMatches));
        m_parts.removeDuplicates();
        return m_parts.isEmpty() ? "Nothing in the API matches. Try a class's name, or other English words."
                                 : m_parts.join("\n\n");
    }

private:
    void add(const ApiEntries& entries) {
        for (const ApiEntry& entry : entries)
            m_parts += describeEntry(entry);
    }

    ApiEntries named(const QString& name) {
        for (const QString& spelling : pythonSpellings(name))
            if (ApiEntries found = m_index.spelledLike(spelling, mostMatches); !found.empty()) {
                const bool isTopLevel = found.front().owner.isEmpty();
                std::ranges::stable_sort(found.begin() + (isTopLevel ? 1 : 0), found.end(), {},
                                         &ApiEntry::isDeprecated);
                return found;
            }
        return {};
    }

    /// False if the term is no name of the API, so that it is left to the search.
    bool answerName(const QString& term, bool alone) {
        static const QRegularExpression separator(R"(\.|::|->)");
        QStringList path = term.split(separator);
        const bool inModule = path.size() > 1 && path.first().compare("unreal", Qt::CaseInsensitive) == 0;
        path = path.mid(inModule ? 1 : 0);
        const ApiEntries found = named(path.first());
        const bool isTopLevel = !found.empty() && found.front().owner.isEmpty();
        const bool isClass = isTopLevel && found.front().kind == ApiKind::Class;
        if (isClass && path.size() > 1)
            return answerMember(found.front(), path[1]);
        if (isClass) {
            m_classes.push_back(found.front());
            return true;
        }
        if (isTopLevel && inModule) {
            add({found.front()});
            return true;
        }
        const bool camelCase = path.first().front().isUpper() && spacedName(path.first()).contains(' ');
        if (inModule || (found.empty() && camelCase))
            m_parts += QString("unreal.%1 does not exist.").arg(path.first()) +
                       nearestHint(path.first(), m_index.topLevelNames());
        // Among other words, "Spawn" is only a word.
        if (!alone && !inModule && !camelCase && path.size() == 1 && !term.contains('_'))
            return false;
        const ApiEntries members = path.size() > 1 ? named(path.last()) : found;
        add(members);
        return !members.empty();
    }

    bool answerMember(const ApiEntry& type, const QString& name) {
        const ApiEntries members = m_index.members(m_index.lineage(type));
        for (const QString& spelling : pythonSpellings(name)) {
            const auto found = std::ranges::find(members, folded(spelling),
                                                 [](const ApiEntry& member) { return folded(member.name); });
            if (found == members.end())
                continue;
            m_parts += describeEntry(*found) + (found->owner == type.name ? "" : "\n  Inherited by " + type.name + '.');
            return true;
        }
        m_parts += QString("%1 has no member %2.").arg(type.dotted(), name) + nearestHint(name, namesOf(members));
        add(named(name));
        return true;
    }

    /// Gives only the members that the words ask for, if any do, and says whether it did.
    bool answerClass(const ApiEntry& type, const QStringList& words, bool briefly) {
        const Lineage lineage = m_index.lineage(type);
        ApiEntries members = m_index.members(lineage);
        const auto hits = [&](const ApiEntry& member) {
            return std::ranges::count_if(
                words, [&](const QString& word) { return member.name.contains(word, Qt::CaseInsensitive); });
        };
        if (std::ranges::none_of(members, hits)) {
            m_parts += briefly ? describeEntry(type) : describeClass(lineage.classes, members);
            return false;
        }
        std::erase_if(members, std::not_fn(hits));
        std::ranges::stable_sort(members, std::greater(), hits);
        std::ranges::stable_sort(members, {}, &ApiEntry::isDeprecated);
        members.resize(std::min<size_t>(members.size(), mostMatches));
        add({type});
        add(members);
        return true;
    }

    ApiIndex& m_index;
    ApiEntries m_classes;
    QStringList m_plain;
    QStringList m_parts;
};

} // namespace

Result<QString> answerApiQuery(Database& database, const QString& query) {
    ApiIndex index(database);
    QString answer = ApiQuery(index).answer(query);
    if (const QString warning = index.sourceWarning(); !warning.isEmpty())
        answer += "\n\n[" + warning + ']';
    return index.checked(std::move(answer));
}

} // namespace callsheet::knowledge
