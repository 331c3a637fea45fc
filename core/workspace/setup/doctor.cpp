#include "core/workspace/setup/doctor.h"

#include "core/tools/single_call.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/editor_reader.h"
#include "core/unreal/project/project_setup.h"
#include "core/workspace/setup/model_findings.h"

#include <QDir>

namespace callsheet {
namespace {

QString setUpAdvice() {
    return QObject::tr("Close the editor, choose \"Set up project\" (or run callsheet-cli setup --project PATH), "
                       "then open the project again.");
}

Finding needsServer(const QString& subject) {
    return {subject, Health::NotChecked, QObject::tr("This needs the server.")};
}

Finding examineServers(const Toolbox& toolbox) {
    QStringList connected;
    QStringList problems;
    for (const auto& link : toolbox.links()) {
        const LinkStatus& status = link->status();
        if (status.state == LinkState::Connected)
            connected += link->name();
        else
            problems +=
                status.problem.isEmpty() ? QObject::tr("%1 has not answered yet.").arg(link->name()) : status.problem;
    }
    const QString subject = QObject::tr("Server");
    if (problems.isEmpty() && !connected.isEmpty())
        return {subject, Health::Good, connected.join(", ")};
    return {
        subject, connected.isEmpty() ? Health::Broken : Health::Limited,
        problems.isEmpty() ? QObject::tr("No server is connected.") : problems.join(' '),
        QObject::tr("Open the project in the editor, and check the address. If it is open, enter "
                    "ModelContextProtocol.StartServer in its console. After a crash, first close the crash reporter "
                    "and answer the editor's Restore Packages dialog. The project may also need setting up.") +
            ' ' + setUpAdvice()};
}

Finding examineToolsets(const Toolbox& toolbox, const QString& subject) {
    const Catalogue& catalogue = *toolbox.catalogue();
    const QString count = QObject::tr("Tools: %1.").arg(toolbox.toolCount());
    if (unreal::editorTool(catalogue, "SceneTools.find_actors") == nullptr)
        return {
            subject, toolbox.toolCount() == 0 ? Health::Broken : Health::Limited,
            count + ' ' + QObject::tr("The editor's standard toolsets are missing."),
            QObject::tr("If the editor has just started, wait a minute. Otherwise it lacks the AllToolsets plugin.") +
                ' ' + setUpAdvice()};
    if (!catalogue.problems().isEmpty())
        return {subject, Health::Limited, count + ' ' + catalogue.problems().join(' '),
                QObject::tr("Enter ModelContextProtocol.RefreshTools in the editor's console, then connect again.")};
    return {subject, Health::Good, count};
}

Finding examinePythonTool(const Catalogue& catalogue, const QString& subject) {
    for (const Catalogue::Item& item : catalogue.items())
        if (item.part->inventory->fromEditor && unreal::runsPython(item.tool->id))
            return {subject, Health::Good, item.tool->id.shortName()};
    return {subject, Health::Limited,
            QObject::tr("The editor has no tool that runs Python, and turns cannot be undone."), setUpAdvice()};
}

Task<Finding> examineStub(knowledge::Library& library, std::stop_token stop) {
    const QString subject = QObject::tr("Python stub");
    const auto usable = co_await library.review(QString(), stop);
    if (usable)
        co_return Finding{subject, Health::Good, library.apiSource()};
    const bool chosen = !library.apiSource().isEmpty();
    if (const QString expected = library.projectStub(); !chosen && !expected.isEmpty())
        co_return Finding{subject, Health::Limited,
                          QObject::tr("%1 is not there yet, so scripts run unchecked.").arg(expected),
                          QObject::tr("Open the project in the editor, which writes it at each start. If it does not, "
                                      "the project still needs setting up.")};
    co_return Finding{subject, Health::Limited,
                      chosen ? usable.error().message : QObject::tr("None was found, so scripts run unchecked."),
                      QObject::tr("Name the project in Settings or with --project. The editor writes the stub at "
                                  "each start once the project is set up.") +
                          ' ' + setUpAdvice()};
}

Task<Finding> examineThrottling(CataloguePtr catalogue, QString subject, Clock& clock, std::stop_token stop) {
    // A throttled editor ticks every 333 ms. The first call may arrive just before a tick; the next ones cannot.
    constexpr Duration throttled(200);
    constexpr int calls = 3;
    const Catalogue::Item* item = unreal::editorTool(*catalogue, "SceneTools.get_current_level");
    if (item == nullptr)
        co_return Finding{subject, Health::NotChecked, QObject::tr("This needs the standard toolsets.")};
    const SingleCall call{.catalogue = catalogue, .name = item->declaredName, .timeouts = {std::chrono::seconds(10)}};
    Duration quickest = Duration::max();
    for (int index = 0; index < calls; ++index) {
        const auto result = co_await callOnce(call, clock, stop);
        if (result.finished.outcome == Outcome::Unknown || result.finished.outcome == Outcome::NotRun)
            co_return Finding{subject, Health::Broken, QObject::tr("The editor does not answer calls."),
                              QObject::tr("Close any dialog that is open in the editor.")};
        if (index > 0)
            quickest = std::min(quickest, result.finished.duration);
    }
    const QString detail = QObject::tr("A call takes %1 ms.").arg(quickest.count());
    if (quickest < throttled)
        co_return Finding{subject, Health::Good, detail};
    co_return Finding{subject, Health::Limited, detail,
                      QObject::tr("In the editor, open Edit > Editor Preferences > Performance and turn off "
                                  "\"Use Less CPU when in Background\".")};
}

Finding examineProject(const Doctor& doctor, const QString& subject) {
    const auto& identity = doctor.openProject.identity();
    if (!identity)
        return {subject, Health::NotChecked, QObject::tr("This needs an editor that answers.")};
    if (const QString difference = identity->differenceFrom(doctor.settings.get(setting::project));
        !difference.isEmpty())
        return {subject, Health::Limited, difference,
                QObject::tr(
                    "Open the chosen project in the editor, or choose the open one in Settings or with --project.")};
    if (identity->projectName.isEmpty())
        return {subject, Health::Limited, QObject::tr("The editor's log does not say which project is open."),
                QObject::tr("Check the editor's title bar before you allow a change.") + ' ' + setUpAdvice()};
    return {subject, Health::Good, identity->description()};
}

Finding examinePackaging(const Doctor& doctor) {
    const QString subject = QObject::tr("Packaging");
    auto project = unreal::findProject(doctor.settings.get(setting::project));
    if (const auto& identity = doctor.openProject.identity(); !project && identity)
        project = unreal::findProject(identity->projectFile);
    if (!project)
        return {subject, Health::NotChecked, QObject::tr("This needs the project, in Settings or with --project.")};
    const QString file = unreal::fileThatBreaksPackaging(*project);
    if (file.isEmpty())
        return {subject, Health::Good, QObject::tr("A cook starts no MCP server.")};
    return {subject, Health::Limited,
            QObject::tr("%1 makes every cook start the MCP server, so packaging fails while the editor is open.")
                .arg(QDir::toNativeSeparators(file)),
            setUpAdvice()};
}

} // namespace

Task<std::vector<Finding>> Doctor::examine(std::stop_token stop) const {
    const TaskGroup::Member member(jobs, stop);
    stop = member.token();
    const ModelFindings access = co_await examineModelAccess(models, stop);
    const Finding stub = co_await examineStub(library, stop);
    const Finding server = examineServers(toolbox);
    Finding toolsets = needsServer(QObject::tr("Toolsets"));
    Finding python = needsServer(QObject::tr("Python tool"));
    Finding throttling = needsServer(QObject::tr("Editor throttling"));
    Finding project = needsServer(QObject::tr("Project"));
    if (server.health != Health::Broken) {
        toolsets = examineToolsets(toolbox, toolsets.subject);
        python = examinePythonTool(*toolbox.catalogue(), python.subject);
        throttling = co_await examineThrottling(toolbox.catalogue(), throttling.subject, clock, stop);
        co_await openProject.learn(stop);
        project = examineProject(*this, project.subject);
    }
    co_return std::vector<Finding>{access.key, access.model,           server, toolsets, python, stub, throttling,
                                   project,    examinePackaging(*this)};
}

} // namespace callsheet
