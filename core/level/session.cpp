#include "core/level/session.h"

#include "core/level/job.h"
#include "core/tools/single_call.h"

#include <QUuid>

namespace callsheet::level {
namespace {

Task<Result<Json>> callUnrecorded(SingleCall call, Clock& clock, std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    auto result = co_await callOnce(std::move(call), clock, stop);
    co_return answerOf(std::move(result));
}

} // namespace

Session::Session(Toolbox& toolbox, unreal::OpenProject& openProject, Clock& clock, const QString& dataFolder,
                 std::function<bool()> mayLiftThrottle)
    : m_toolbox(toolbox), m_openProject(openProject), m_clock(clock),
      m_throttle(*this, dataFolder, std::move(mayLiftThrottle)) {}

QString Session::server() const {
    for (const auto& link : m_toolbox.links())
        if (link->inventory()->fromEditor)
            return link->name();
    return {};
}

std::shared_ptr<Cache> Session::cache(const QString& server) {
    const auto link = std::ranges::find(m_toolbox.links(), server, &ServerLink::name);
    if (link == m_toolbox.links().end())
        return std::make_shared<Cache>();
    Known& known = m_known[server];
    if (known.link.lock() != *link || known.restarts != (*link)->restarts())
        known = {*link, (*link)->restarts(),
                 std::make_shared<Cache>(Cache{.run = QUuid::createUuid().toString(QUuid::Id128)})};
    return known.cache;
}

Task<ChangePlace> Session::place(QString server, std::stop_token stop) {
    co_await m_openProject.learn(stop);
    ChangePlace place{.project = m_openProject.projectOf(server), .editorRun = cache(server)->run};
    // The log's own start outlasts a restart of Callsheet.
    if (const auto known = m_openProject.identityOf(server);
        known && !known->started.isEmpty() && !place.project.isEmpty())
        place.editorRun = known->started;
    co_return place;
}

Task<std::shared_ptr<void>> Session::takeWriteLock(const QString& server, const CallContext& context,
                                                   std::stop_token stop) {
    const auto waiting = [&context] {
        std::ignore = context.journal.append(Notice{tr("Waiting for another Callsheet that is changing this editor.")},
                                             context.origin);
    };
    return m_writeLock.take(server, waiting, std::move(stop));
}

Error noEditor() {
    return {QObject::tr("No editor is connected. Open the project in Unreal, and try again.")};
}

Task<Result<ChangePlace>> Session::placeToChange(Scene& scene, std::stop_token stop) {
    ChangePlace now = co_await place(server(), stop);
    const auto playing = co_await scene.editor.isPlaying();
    if (playing == true)
        co_return fail(QObject::tr("The level is being played. Stop playing first."));
    const auto level = co_await scene.editor.currentLevel();
    if (!level)
        co_return fail(scene.editor.halted().value_or(noEditor()));
    co_await scene.enter(now, *level);
    co_return now;
}

unreal::LevelEditor::Caller Session::caller(std::stop_token stop, Access allowed, Duration timeout) const {
    const SingleCall common{
        .catalogue = m_toolbox.catalogue(), .policy = {allowed}, .timeouts = {timeout}, .guarded = false};
    return [common, &clock = m_clock, stop = std::move(stop)](const Catalogue::Item& tool, Json arguments) {
        SingleCall call = common;
        call.name = tool.declaredName;
        call.arguments = std::move(arguments);
        return callUnrecorded(std::move(call), clock, stop);
    };
}

std::unique_ptr<unreal::LevelEditor> Session::editor(const QString& server, std::stop_token stop, Access allowed,
                                                     Duration timeout) const {
    return unreal::LevelEditor::of(m_toolbox.catalogue(), server, caller(std::move(stop), allowed, timeout));
}

void Session::beginWork() {
    ++m_workers;
    m_throttle.begin();
    if (m_look)
        m_look->wanted = false;
}

Task<> Session::endWork() {
    co_await m_throttle.end();
    --m_workers;
    m_warmedAt.reset();
    Q_EMIT surveyed();
}

Task<Result<Json>> Session::callForLook(std::shared_ptr<Look> look, unreal::LevelEditor::Caller caller,
                                        const Catalogue::Item& tool, Json arguments) {
    if (!look->wanted)
        co_return cancelled();
    const Duration start = m_clock.uptime();
    auto answer = co_await caller(tool, std::move(arguments));
    if (answer && look->wanted)
        co_await m_throttle.noteCall(m_clock.uptime() - start);
    co_return answer;
}

Task<> Session::takeLook(std::shared_ptr<Look> look, SurveyOrder order, std::stop_token stop) {
    const QString name = server();
    const auto calls =
        std::bind_front(&Session::callForLook, this, look, caller(stop, Access::Read, std::chrono::seconds(20)));
    const auto editor = unreal::LevelEditor::of(m_toolbox.catalogue(), name, calls);
    const std::shared_ptr<Cache> known = look->survey.cache;
    Scene scene(*editor, *known, m_clock);
    co_await m_throttle.look(stop);
    co_await surveyEssentials(scene, look->survey);
    Q_EMIT surveyed();
    if (look->wanted)
        co_await m_openProject.learn(stop);
    co_await surveyContents(scene, look->survey, order);
    look->done = true;
    look->finished.notify();
    Q_EMIT surveyed();
}

std::shared_ptr<Session::Look> Session::startLook(const QString& message, bool forMessage, TaskGroup& background) {
    const Duration now = m_clock.uptime();
    const auto look = std::make_shared<Look>(Look{.survey = {.cache = cache(server())}, .started = now});
    // Whoever is typing here is not editing there, so what was read meanwhile still holds.
    const bool warm = forMessage && m_warmedAt && now - *m_warmedAt < std::chrono::seconds(60) && m_look &&
                      m_look->survey.cache == look->survey.cache;
    if (m_look && m_look->survey.cache == look->survey.cache && (warm || !forMessage)) {
        look->survey.actors = m_look->survey.actors;
        look->survey.assets = m_look->survey.assets;
        look->survey.parameters = m_look->survey.parameters;
    }
    if (m_look)
        m_look->wanted = false;
    m_look = look;
    const SurveyOrder order{.message = message, .labelsTrustedSince = warm ? *m_warmedAt : now, .trustsAssets = warm};
    background.add(takeLook(look, order, background.token()));
    return look;
}

Task<Survey> Session::survey(QString message, TaskGroup& background, std::stop_token stop) {
    if (server().isEmpty())
        co_return Survey();
    const std::shared_ptr<Look> look = startLook(message, true, background);
    while (!look->done && !stop.stop_requested())
        co_await look->finished.wait(stop);
    look->wanted = false;
    Survey survey = look->survey;
    survey.identity = identity();
    co_return survey;
}

bool Session::editorIsFree() const {
    const ServerLink* link = m_toolbox.link(server());
    return link != nullptr && link->status().state == LinkState::Connected && !link->status().blocked && m_workers == 0;
}

void Session::followSelection(TaskGroup& background) {
    const std::shared_ptr<Look> before = m_look;
    warmUp(background);
    if (m_look && m_look == before)
        background.add(rereadSelection(m_look, background.token()));
}

Task<> Session::rereadSelection(std::shared_ptr<Look> look, std::stop_token stop) {
    while (!look->done && !stop.stop_requested())
        co_await look->finished.wait(stop);
    if (look != m_look || !editorIsFree() || stop.stop_requested())
        co_return;
    const auto reader = editor(server(), stop);
    Survey fresh{.cache = look->survey.cache};
    Scene scene(*reader, *look->survey.cache, m_clock);
    co_await surveyEssentials(scene, fresh);
    if (fresh.selection)
        look->survey.selection = fresh.selection;
    Q_EMIT surveyed();
}

void Session::warmUp(TaskGroup& background) {
    const Duration now = m_clock.uptime();
    const bool recent = m_warmedAt && m_look && (!m_look->done || now - m_look->started < std::chrono::seconds(10));
    if (!editorIsFree() || recent)
        return;
    m_warmedAt = now;
    startLook({}, false, background);
}

} // namespace callsheet::level
