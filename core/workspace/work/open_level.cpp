#include "core/workspace/work/open_level.h"

#include "core/conversation/changes.h"
#include "core/conversation/labels.h"
#include "core/editing/editor_session.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

/// Every actor and asset whose name passes the test.
template <typename Test>
std::vector<NamedObject> namedIn(editing::EditorSession& session, Test test) {
    // Nobody types a longer one, and sorting them would stall the window.
    constexpr qsizetype longestName = 300;
    std::vector<NamedObject> found;
    const level::Survey survey = session.lastSurvey();
    const auto cache = session.cache(session.server());
    for (const auto& [path, label] : cache->labels.asKeyValueRange())
        if (label.text.size() <= longestName && test(label.text))
            found.push_back({label.text, path});
    QStringList packages = survey.cache == cache ? survey.assets.value_or(QStringList()) : QStringList();
    packages += cache->madeAssets + cache->foundAssets;
    packages.removeDuplicates();
    for (const QString& package : packages)
        if (const QString name = package.mid(package.lastIndexOf('/') + 1); test(name))
            found.push_back({name, package + '.' + name, true});
    return found;
}

} // namespace

OpenLevel::OpenLevel(editing::EditorSession& session, TaskGroup& jobs) : m_session(session), m_jobs(jobs) {
    connect(&session, &editing::EditorSession::surveyed, this, &OpenLevel::changed);
    connect(&session, &editing::EditorSession::surveyed, this, [this] { search(m_wanted); });
}

void OpenLevel::refresh() {
    m_session.warmUp(m_jobs);
}

void OpenLevel::refreshSelection() {
    m_session.followSelection(m_jobs);
}

QString OpenLevel::path() const {
    return m_session.cache(m_session.server())->level;
}

level::Survey OpenLevel::survey() const {
    const level::Survey last = m_session.lastSurvey();
    return last.cache == m_session.cache(m_session.server()) ? last : level::Survey();
}

std::vector<NamedObject> OpenLevel::selection() const {
    std::vector<NamedObject> selected;
    const level::Survey survey = this->survey();
    for (const QString& path : survey.selection.value_or(QStringList())) {
        const QString label = survey.cache->labels.value(path).text;
        selected.push_back({label.isEmpty() ? path.section('.', -1) : label, path});
    }
    return selected;
}

std::vector<NamedObject> OpenLevel::complete(const QString& text, size_t most) const {
    auto found = namedIn(m_session, [&](const QString& name) { return name.contains(text, Qt::CaseInsensitive); });
    const auto better = [&](const NamedObject& one, const NamedObject& other) {
        const auto rank = [&](const NamedObject& object) {
            return std::pair(!object.name.startsWith(text, Qt::CaseInsensitive), object.isAsset);
        };
        return rank(one) != rank(other) ? rank(one) < rank(other) : naturallyBefore(one.name, other.name);
    };
    const auto kept = std::min(found.size(), most);
    std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(kept), better);
    found.resize(kept);
    return found;
}

void OpenLevel::search(const QString& text) {
    // A prefix such as SM_ would make the editor list most of the project.
    static const QRegularExpression telling(R"(\A(?>\w{1,3}_)?+.{3})");
    m_wanted = text.trimmed();
    const level::Survey survey = m_session.lastSurvey();
    if (!m_searching && m_wanted.contains(telling) && m_wanted != m_searched && m_session.editorIsFree() &&
        survey.assets && (survey.isLarge() || survey.assetFolders))
        m_jobs.add(searchNow(m_jobs.token()));
}

Task<> OpenLevel::searchNow(std::stop_token stop) {
    m_searching = true;
    const QString text = m_searched = m_wanted;
    const auto editor = m_session.editor(m_session.server(), stop);
    const std::shared_ptr<level::Cache> cache = m_session.cache(m_session.server());
    level::Scene scene(*editor, *cache, m_session.clock());
    co_await level::learnNamesHolding(scene, text);
    m_searching = false;
    if (stop.stop_requested())
        co_return;
    Q_EMIT namesFound();
    search(m_wanted);
}

std::optional<NamedObject> OpenLevel::named(const QString& name) const {
    const auto found = namedIn(m_session, [&](const QString& other) { return other == name; });
    const auto actors = std::ranges::count(found, false, &NamedObject::isAsset);
    return actors == 1 || found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

QString OpenLevel::labelOf(const QString& path) const {
    if (!Change::isInLevel(path))
        return path.startsWith('/') && !path.contains(':') ? path.section('/', -1).section('.', -1) : QString();
    const QString actor = unreal::actorPathOf(path);
    const QString label = m_session.cache(m_session.server())->labels.value(actor).text;
    return label.isEmpty() || actor == path ? label : label + " › " + path.mid(actor.size() + 1);
}

Task<Result<>> OpenLevel::show(QStringList paths, std::stop_token stop) {
    const TaskGroup::Member member(m_jobs, stop);
    // 5.9 counts selecting as a write.
    const auto editor = m_session.editor(m_session.server(), member.token(), Access::Write);
    QStringList actors;
    QStringList assets;
    for (const QString& path : paths) {
        if (Change::isInLevel(path))
            actors += unreal::actorPathOf(path);
        else if (!path.isEmpty())
            assets += path.section('.', 0, 0);
    }
    actors.removeDuplicates();
    bool shown = false;
    if (!actors.isEmpty() || !assets.isEmpty())
        shown = co_await editor->app.show(actors, assets);
    // One actor that is gone fails them all.
    constexpr qsizetype mostChecked = 200;
    if (!shown && actors.size() > 1 && actors.size() <= mostChecked) {
        QStringList present;
        for (const QString& actor : actors) {
            const auto label = co_await editor->actors.label(actor);
            if (label)
                present += actor;
        }
        if (!present.isEmpty())
            shown = co_await editor->app.show(present, QStringList());
    }
    if (const auto& halt = editor->link.halted())
        co_return fail(*halt);
    if (shown && !actors.isEmpty() && !member.token().stop_requested())
        refreshSelection();
    co_return shown ? Result<>()
                    : fail(tr("The editor could not show that. It may have been deleted, or be in another level."));
}

} // namespace callsheet
