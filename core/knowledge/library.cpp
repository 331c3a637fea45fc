#include "core/knowledge/library.h"

#include "core/knowledge/api/api_indexing.h"
#include "core/knowledge/api/api_query.h"
#include "core/knowledge/guides/guide_index.h"
#include "core/knowledge/proxy.h"
#include "core/unreal/dialect/editor_skills.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/project/project.h"

#include "core/base/text.h"
#include "core/knowledge/guides/essentials.h"
#include <QDir>

namespace callsheet::knowledge {
namespace {

constexpr qsizetype longestQuery = 2000;
constexpr auto emptyQuery = "The query is empty. Give a name, or a few English words.";
constexpr auto noApiSource =
    "There is no source for the Python API yet, so names cannot be looked up or checked. The editor writes one, "
    "Intermediate/PythonStub/unreal.py, at each start once Python's Developer Mode is on. To get it, the user runs "
    "\"Set up project\" (callsheet-cli setup), restarts the editor, and names the project in Settings or with --project.";

/// A look-up whose index was cancelled has failed; only the caller's own stop is a cancellation.
template <typename Value>
Result<Value> explainCancelling(Result<Value> result, const std::stop_token& stop) {
    if (!result && result.error().fault == Fault::Cancelled && !stop.stop_requested())
        return fail(QObject::tr("The indexing was cancelled. The next look-up starts it again."));
    return result;
}

/// The essentials are sent with a first request, which has little room for more, and must not fail with the rest.
Result<QString> afterEssentials(const QString& essentials, const Result<QString>& found) {
    constexpr qsizetype mostBeside = 1200;
    if (essentials.isEmpty())
        return found;
    return essentials + shortened(found.value_or(QString()), mostBeside);
}

} // namespace

Library::Library(const QString& cacheFolder, std::function<Sources()> sources, Clock& clock)
    : m_sources(std::move(sources)), m_clock(clock), m_cacheFolder(cacheFolder),
      m_api(apiRecipe(), cacheFolder, clock, std::bind_front(&Library::report, this, Subject::Api)),
      m_guides(guideRecipe(), cacheFolder, clock, std::bind_front(&Library::report, this, Subject::Guides)) {}

QString Library::apiSource() const {
    const Sources sources = m_sources();
    if (!sources.stub.isEmpty()) {
        const QFileInfo inFolder(sources.stub + "/unreal.py");
        return (inFolder.isFile() ? inFolder : QFileInfo(sources.stub)).absoluteFilePath();
    }
    const QString stub = projectStub();
    return QFileInfo(stub).isFile() ? stub : QString();
}

QString Library::projectStub() const {
    return unreal::findProject(m_sources().project).map(&unreal::Project::stub).value_or(QString());
}

Result<QStringList> Library::apiRoots() const {
    const QString source = apiSource();
    if (!QFileInfo::exists(source))
        return fail(tr("The Python API source %1 is not there. Choose another in Settings.").arg(source));
    return QStringList(source);
}

QString Library::skillsFolder() const {
    return m_cacheFolder + "/editor-skills" + (m_dialect == unreal::dialect58 ? QString() : '-' + m_dialect);
}

QStringList Library::guideRoots() const {
    QStringList roots{builtInGuides + ('/' + m_dialect), builtInGuides + QString("/shared"), skillsFolder()};
    for (const QString& folder : m_sources().guideFolders)
        if (!folder.isEmpty())
            roots += QDir(folder).absolutePath();
    return roots;
}

Task<Result<QString>> Library::lookUpApi(QString query, std::stop_token stop) {
    query = query.trimmed().left(longestQuery);
    if (query.isEmpty())
        co_return fail(emptyQuery);
    if (!canLookUpApi())
        co_return QString(noApiSource);
    const QString proxy = m_sources().apiProxy;
    const auto roots = apiRoots();
    const auto reader = [query](Database& database) { return answerApiQuery(database, query); };
    Result<QString> answer;
    if (!proxy.isEmpty())
        answer = co_await askProxy(proxy, "/api/docs/search", query, m_clock, stop);
    else if (roots)
        answer = co_await m_api.read(*roots, reader, stop);
    else
        answer = fail(roots.error());
    co_return explainCancelling(answer, stop);
}

Task<Result<QString>> Library::lookUpGuide(QString query, CataloguePtr catalogue, std::stop_token stop) {
    query = query.trimmed().left(longestQuery);
    if (query.isEmpty())
        co_return fail(emptyQuery);
    const Sources sources = m_sources();
    const QString essentials = essentialsFor(query);
    if (!essentials.isEmpty() && sources.guideProxy.isEmpty() && sources.guideFolders.join(QString()).isEmpty())
        co_return QString(essentials);
    if (!sources.guideProxy.isEmpty()) {
        const auto answer = co_await askProxy(sources.guideProxy, "/api/guides/search", query, m_clock, stop);
        co_return afterEssentials(essentials, answer);
    }
    m_dialect = unreal::dialectOf(*catalogue).value_or(m_dialect);
    if (m_skillsReadFrom.lock() != catalogue) {
        const bool copied = co_await unreal::copySkills(catalogue, skillsFolder(), m_clock, stop);
        m_skillsReadFrom = copied ? catalogue : nullptr;
    }
    const auto reader = [query, essentials](Database& database) {
        return essentials.isEmpty() ? answerGuideQuery(database, query)
                                    : bestOutsidePassage(database, query.section(' ', 0, 0));
    };
    auto answer = co_await m_guides.read(guideRoots(), reader, stop);
    for (const QString& folder : sources.guideFolders)
        if (answer && !folder.isEmpty() && !QFileInfo::exists(folder))
            *answer += QString("\n\n[The guide folder %1 is not there. Choose another in Settings.]").arg(folder);
    co_return afterEssentials(essentials, explainCancelling(answer, stop));
}

Task<Result<ScriptReview>> Library::review(QString script, std::stop_token stop) {
    if (apiSource().isEmpty())
        co_return fail(tr("There is no Python stub to check its names against."));
    const auto roots = apiRoots();
    if (!roots)
        co_return fail(roots.error());
    const auto reader = [script](Database& database) { return reviewScript(database, script); };
    const auto reviewed = co_await m_api.read(*roots, reader, stop);
    co_return explainCancelling(reviewed, stop);
}

void Library::refresh() {
    if (const auto roots = apiRoots())
        m_refreshing.add(refreshIndex(m_api, *roots, m_refreshing.token()));
    if (m_sources().guideProxy.isEmpty())
        m_refreshing.add(refreshIndex(m_guides, guideRoots(), m_refreshing.token()));
}

Task<> Library::refreshIndex(LiveIndex& index, QStringList roots, std::stop_token stop) {
    const auto updated = co_await index.update(roots, stop);
    if (!updated && updated.error().fault != Fault::Cancelled)
        Q_EMIT indexingFailed(updated.error().message);
}

void Library::report(Subject subject, std::optional<int> percent) {
    if (percent)
        Q_EMIT indexing(subject, *percent);
    else
        Q_EMIT indexingEnded(subject);
}

void Library::cancelIndexing() {
    m_api.cancel();
    m_guides.cancel();
}

Task<> Library::stop() {
    cancelIndexing();
    co_await m_refreshing.stop();
    co_await m_api.stop();
    co_await m_guides.stop();
}

} // namespace callsheet::knowledge
