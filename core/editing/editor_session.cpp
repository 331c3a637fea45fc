#include "core/editing/editor_session.h"

#include "core/changes/job.h"
#include "core/changes/replay/choice.h"
#include "core/editing/read_tool.h"
#include "core/tools/single_call.h"
#include "core/widgets/widget_arguments.h"

#include <QUuid>

namespace callsheet::editing {
namespace {

Task<Result<Json>> callUnrecorded(SingleCall call, Clock& clock, std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    auto result = co_await callOnce(std::move(call), clock, stop);
    co_return changes::answerOf(std::move(result));
}

Task<Result<CallResult>> sendUnrecorded(SingleCall call, Clock& clock, QString tool, Json arguments,
                                        std::stop_token stop) {
    call.name = std::move(tool);
    call.arguments = std::move(arguments);
    CallResult result = co_await callOnce(std::move(call), clock, stop);
    co_return result;
}

} // namespace

EditorSession::EditorSession(Toolbox& toolbox, unreal::OpenProject& openProject, Clock& clock,
                             const QString& dataFolder, std::function<bool()> mayLiftThrottle)
    : m_toolbox(toolbox), m_openProject(openProject), m_clock(clock), m_dataFolder(dataFolder),
      m_throttle(*this, dataFolder, std::move(mayLiftThrottle)) {}

QString EditorSession::server() const {
    for (const auto& link : m_toolbox.links())
        if (link->inventory()->fromEditor)
            return link->name();
    return {};
}

std::shared_ptr<level::Cache> EditorSession::cache(const QString& server) {
    const auto link = std::ranges::find(m_toolbox.links(), server, &ServerLink::name);
    if (link == m_toolbox.links().end())
        return std::make_shared<level::Cache>();
    Known& known = m_known[server];
    if (known.link.lock() != *link || known.restarts != (*link)->restarts())
        known = {*link, (*link)->restarts(),
                 std::make_shared<level::Cache>(level::Cache{.run = QUuid::createUuid().toString(QUuid::Id128)})};
    return known.cache;
}

Task<EditorSite> EditorSession::site(QString server, std::stop_token stop) {
    co_await m_openProject.learn(stop);
    EditorSite site{.server = server, .editorRun = cache(server)->run};
    std::optional<unreal::EditorIdentity> known = m_openProject.identityOf(server);
    if (!known && server != this->server() && m_known.contains(server)) {
        known = m_known[server].identity;
        const unreal::EditorReader reader{m_toolbox.catalogue(), m_clock, stop, server};
        if (!known || known->projectName.isEmpty())
            known = co_await unreal::readIdentity(reader);
        if (cache(server)->run == site.editorRun)
            m_known[server].identity = known;
    }
    if (known)
        site.project = known->projectFile.isEmpty() ? known->projectName : known->projectFile;
    // The log's own start outlasts a restart of Callsheet.
    if (known && !known->started.isEmpty() && !site.project.isEmpty())
        site.editorRun = known->started;
    co_return site;
}

Task<std::shared_ptr<void>> EditorSession::takeWriteLock(const QString& server, const CallContext& context,
                                                         std::stop_token stop) {
    const auto waiting = [&context] {
        std::ignore = context.journal.append(Notice{tr("Waiting for another Callsheet that is changing this editor.")},
                                             context.origin);
    };
    const ServerLink* link = m_toolbox.link(server);
    return m_writeLock.take(link != nullptr && !link->endpoint().isEmpty() ? link->endpoint() : server, waiting,
                            std::move(stop));
}

Error noEditor() {
    return {QObject::tr("No editor is connected. Open the project in Unreal, and try again.")};
}

Task<QString> EditorSession::serverOf(EditorSite made, std::stop_token stop) {
    QStringList editors;
    for (const auto& link : m_toolbox.links())
        if (link->inventory()->fromEditor)
            editors += link->name();
    if (editors.size() < 2)
        co_return editors.value(0);
    QHash<QString, EditorSite> sites;
    for (const QString& name : std::as_const(editors)) {
        const EditorSite now = co_await site(name, stop);
        sites[name] = now;
    }
    // A name may mean another editor than it did, so the project and the run decide first.
    co_return QString(*std::ranges::max_element(editors, {}, [&](const QString& name) {
        return std::tuple(changes::isSameProject(made.project, sites[name].project),
                          made.editorRun == sites[name].editorRun, name == made.server);
    }));
}

Task<std::unique_ptr<OutsideJob>> EditorSession::outsideJob(QString server, std::shared_ptr<Journal> journal,
                                                            Origin origin, std::stop_token stop,
                                                            std::optional<OutsideWrites> writes) {
    const EditorSite now = co_await site(server, stop);
    OutsideJob::Setup setup{m_toolbox.catalogue(),
                            m_clock,
                            now,
                            cache(server),
                            std::move(journal),
                            origin,
                            caller(stop, Access::Read, std::chrono::seconds(20)),
                            stop};
    if (writes) {
        const SingleCall common{
            .catalogue = setup.catalogue, .policy = {Access::Risky}, .timeouts = {writes->timeout}, .guarded = false};
        setup.sendWrite = std::bind_front(sendUnrecorded, common, std::ref(m_clock));
        setup.switchedOff = writes->switchedOff;
        if (server == this->server())
            setup.afterCall = std::bind_front(&Throttle::noteCall, &m_throttle);
    }
    auto job = std::make_unique<OutsideJob>(setup);
    if (writes)
        job->writeLock = co_await takeWriteLock(server, job->job.context(), stop);
    if (server.isEmpty())
        job->job.editor.link.halt(noEditor());
    co_await job->job.prepareToChange();
    co_return job;
}

unreal::EditorLink::Caller EditorSession::caller(std::stop_token stop, Access allowed, Duration timeout) const {
    const SingleCall common{
        .catalogue = m_toolbox.catalogue(), .policy = {allowed}, .timeouts = {timeout}, .guarded = false};
    return [common, &clock = m_clock, stop = std::move(stop)](const Catalogue::Item& tool, Json arguments) {
        SingleCall call = common;
        call.name = tool.declaredName;
        call.arguments = std::move(arguments);
        return callUnrecorded(std::move(call), clock, stop);
    };
}

std::unique_ptr<unreal::Editor> EditorSession::editor(const QString& server, std::stop_token stop, Access allowed,
                                                      Duration timeout) const {
    return std::make_unique<unreal::Editor>(m_toolbox.catalogue(), server, caller(std::move(stop), allowed, timeout));
}

void EditorSession::beginWork() {
    ++m_workers;
    m_throttle.begin();
    if (m_look)
        m_look->wanted = false;
}

Task<> EditorSession::endWork() {
    co_await m_throttle.end();
    --m_workers;
    m_warmedAt.reset();
    Q_EMIT surveyed();
}

Task<Result<Json>> EditorSession::callForLook(std::shared_ptr<Look> look, unreal::EditorLink::Caller caller,
                                              const Catalogue::Item& tool, Json arguments) {
    if (!look->wanted)
        co_return cancelled();
    const Duration start = m_clock.uptime();
    auto answer = co_await caller(tool, std::move(arguments));
    if (answer && look->wanted)
        co_await m_throttle.noteCall(m_clock.uptime() - start);
    co_return answer;
}

Task<> EditorSession::takeLook(std::shared_ptr<Look> look, level::SurveyOrder order, std::stop_token stop) {
    const QString name = server();
    const auto calls =
        std::bind_front(&EditorSession::callForLook, this, look, caller(stop, Access::Read, std::chrono::seconds(20)));
    const auto editor = std::make_unique<unreal::Editor>(m_toolbox.catalogue(), name, calls);
    const std::shared_ptr<level::Cache> known = look->survey.cache;
    level::Scene scene(*editor, *known, m_clock);
    co_await m_throttle.look(stop);
    co_await level::surveyEssentials(scene, look->survey);
    Q_EMIT surveyed();
    if (look->wanted)
        co_await m_openProject.learn(stop);
    co_await level::surveyContents(scene, look->survey, order);
    look->done = true;
    look->finished.notify();
    Q_EMIT surveyed();
}

std::shared_ptr<EditorSession::Look> EditorSession::startLook(const QString& message, bool forMessage,
                                                              TaskGroup& background) {
    const Duration now = m_clock.uptime();
    const auto look = std::make_shared<Look>(Look{.survey = {.cache = cache(server())}, .started = now});
    // Whoever is typing here is not editing there, so what was read meanwhile still holds.
    const bool warm = forMessage && m_warmedAt && now - *m_warmedAt < std::chrono::seconds(60) && m_look &&
                      m_look->survey.cache == look->survey.cache;
    if (m_look && m_look->survey.cache == look->survey.cache && (warm || !forMessage)) {
        look->survey.actors = m_look->survey.actors;
        look->survey.assets = m_look->survey.assets;
        look->survey.parameters = m_look->survey.parameters;
        look->survey.meshSizes = m_look->survey.meshSizes;
        if (warm)
            look->survey.places = m_look->survey.places;
    }
    if (m_look)
        m_look->wanted = false;
    m_look = look;
    const level::SurveyOrder order{.message = message,
                                   .labelsTrustedSince = warm ? *m_warmedAt : now,
                                   .isWarm = warm,
                                   .readBlueprint = widgets::readArguments,
                                   .readAsset = assetText};
    background.add(takeLook(look, order, background.token()));
    return look;
}

Task<level::Survey> EditorSession::survey(QString message, TaskGroup& background, std::stop_token stop) {
    if (server().isEmpty())
        co_return level::Survey();
    if (m_capturing && m_look) {
        m_look->survey.identity = identity();
        co_return lastSurvey();
    }
    const std::shared_ptr<Look> look = startLook(message, true, background);
    const Deadline usual(m_clock, Duration(1500), stop);
    const Deadline longest(m_clock, Duration(4000), stop);
    while (!look->done && !usual.token().stop_requested())
        co_await look->finished.wait(usual.token());
    // Reading a material or a widget takes many calls, and spares the model a request.
    while (!look->done && look->survey.expectsSubjects && !longest.token().stop_requested())
        co_await look->finished.wait(longest.token());
    look->wanted = false;
    level::Survey survey = look->survey;
    survey.identity = identity();
    co_return survey;
}

bool EditorSession::editorIsFree() const {
    const ServerLink* link = m_toolbox.link(server());
    return link != nullptr && link->status().state == LinkState::Connected && !link->status().blocked && m_workers == 0;
}

void EditorSession::followSelection(TaskGroup& background) {
    const std::shared_ptr<Look> before = m_look;
    warmUp(background);
    if (m_look && m_look == before)
        background.add(rereadSelection(m_look, background.token()));
}

Task<> EditorSession::rereadSelection(std::shared_ptr<Look> look, std::stop_token stop) {
    while (!look->done && !stop.stop_requested())
        co_await look->finished.wait(stop);
    if (look != m_look || !editorIsFree() || stop.stop_requested())
        co_return;
    const auto reader = editor(server(), stop);
    level::Survey fresh{.cache = look->survey.cache};
    level::Scene scene(*reader, *look->survey.cache, m_clock);
    co_await level::surveyEssentials(scene, fresh);
    if (fresh.selection)
        look->survey.selection = fresh.selection;
    Q_EMIT surveyed();
}

void EditorSession::warmUp(TaskGroup& background) {
    const Duration now = m_clock.uptime();
    const bool recent = m_warmedAt && m_look && (!m_look->done || now - m_look->started < std::chrono::seconds(10));
    if (!editorIsFree() || recent)
        return;
    m_warmedAt = now;
    startLook({}, false, background);
}

} // namespace callsheet::editing
