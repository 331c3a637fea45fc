#include "core/blueprints/tool/palette_lookup.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/search/names.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/editor/references.h"

#include "core/blueprints/graph/outline.h"
#include <QCryptographicHash>
#include <QFileInfo>

namespace callsheet::blueprints {
namespace {

using Topic = Palette::Topic;

const QString objectClass = "/Script/CoreUObject.Object";

/// A Blueprint that exists lists its own events. For a class, only a new child of it does.
bool needsScratch(const Palette::Question& question) {
    const bool isOfClass = question.subject.startsWith("/Script/") || question.subject.endsWith("_C");
    if (question.topic == Topic::Events || question.topic == Topic::Functions)
        return isOfClass;
    return question.topic == Topic::Search || question.topic == Topic::Pins || question.topic == Topic::ComponentEvents;
}

} // namespace

QString keptFile(const changes::Job& job, const QString& key) {
    const QByteArray whole = (job.recorder.site.project + '\n' + key).toUtf8();
    const QString name = QCryptographicHash::hash(whole, QCryptographicHash::Sha256).toHex().left(32);
    return job.setup().dataFolder.isEmpty() ? QString() : job.setup().dataFolder + "/blueprints/" + name + ".json";
}

Json readKept(const QString& file) {
    return readFile(file).and_then([](const QByteArray& text) { return parseJson(text); }).value_or(Json());
}

void writeKept(const QString& file, const Json& content) {
    if (!file.isEmpty())
        std::ignore = makePrivateFolder(QFileInfo(file).path()).and_then([&] {
            return writePrivateFile(file, toBytes(content));
        });
}

void PaletteLookup::begin(const QString& parentClass, bool isWidget) {
    m_isWidget = isWidget;
    m_parent = parentClass;
    // The editor's run stands in for a build that it does not name.
    const QString build =
        m_job.setup().engineBuild.isEmpty() ? m_job.recorder.site.editorRun : m_job.setup().engineBuild;
    m_file = keptFile(m_job, QStringList{"palette 1", build, parentClass}.join('\n'));
    m_kept = readKept(m_file);
    palette.recall(m_kept);
}

void PaletteLookup::discard() {
    QFile::remove(std::exchange(m_file, QString()));
}

Task<> PaletteLookup::finish() {
    co_await m_scratch.close();
    if (Json lasting = palette.lasting(); lasting != m_kept) {
        writeKept(m_file, lasting);
        m_kept = std::move(lasting);
    }
}

Task<> PaletteLookup::requireEnglish(const std::vector<Graph>& graphs) {
    for (const Graph& graph : graphs)
        for (const Node& node : graph.nodes())
            m_isEnglish = m_isEnglish || node.typeId == "AddEvent|EventBeginPlay" ||
                          node.typeId == "AddEvent|UserInterface|EventConstruct";
    if (!graphs.empty())
        co_await requireEnglishPalette(graphs.back().path);
}

Task<> PaletteLookup::requireEnglishPalette(QString graph) {
    if (m_isEnglish)
        co_return;
    const QString branch = "Utilities|FlowControl|Branch";
    const auto ids = co_await m_calls.nodeTypes(graph, branch);
    m_isEnglish = ids && ids->contains(branch, Qt::CaseInsensitive);
    if (!ids)
        m_job.fail("The editor's palette could not be read. " + ids.error().message);
    else if (!m_isEnglish)
        m_job.fail(
            "This editor's Blueprint nodes have translated names, so logic cannot be written. Ask the user to set "
            "Editor Preferences > Region & Language > Editor Language to English, and to restart the editor.");
}

Task<QString> PaletteLookup::searchClass(QString name) {
    const QString wanted = folded(classNameIn(name));
    if (wanted == "object")
        co_return QString(objectClass);
    // A type is displayed with spaces where its name has underscores or nothing.
    const QString part = name.startsWith('/') ? classNameIn(name) : Type::objectOf(name).spelling().section('_', -1);
    auto found = co_await m_job.editor.objects.subclasses(objectClass, part);
    QStringList paths = found.value_or(QStringList());
    paths.removeIf([&](const QString& path) {
        return folded(classNameIn(path)) != wanted ||
               (name.startsWith('/') && unreal::packageOf(path) != unreal::packageOf(name));
    });
    paths.removeDuplicates();
    std::ranges::stable_partition(paths, [](const QString& path) { return path.startsWith("/Script/Engine."); });
    if (paths.size() == 1 || paths.value(0).startsWith("/Script/"))
        co_return paths.first();
    if (name.startsWith("/Script/"))
        co_return found ? QString() : name;
    // The search misses a Blueprint that is not loaded.
    const QString spelled = Type::objectOf(name).spelling();
    const auto path = co_await level::findClass(m_job.scene, spelled, level::actorClass);
    co_return path.value_or(QString());
}

Task<QString> PaletteLookup::classPath(QString name) {
    if (!palette.classPath(name))
        co_await answerQuestions(nullptr);
    co_return palette.classPath(name).value_or(QString());
}

Task<QStringList> PaletteLookup::lineageOf(QString path) {
    QStringList line(path);
    while (!line.last().startsWith("/Script/") && !line.last().isEmpty() && line.count(line.last()) == 1) {
        const QString blueprint = unreal::objectPathOf(unreal::packageOf(line.last()));
        const auto parent = co_await m_calls.parent(blueprint);
        line += parent.value_or(QString());
    }
    co_return line;
}

Task<bool> PaletteLookup::descendsFrom(QString path, QString base) {
    // The search for subclasses may miss a Blueprint's, so those are followed up to the engine's class.
    const QStringList line = co_await lineageOf(path);
    if (line.contains(base) || !base.startsWith("/Script/"))
        co_return line.contains(base);
    path = line.last();
    const QString name = classNameIn(path);
    const auto found = co_await m_job.editor.objects.subclasses(base, name);
    co_return found.value_or(QStringList()).contains(path);
}

Task<Type> PaletteLookup::typeOfVariable(QString className, QString variable) {
    const QString graph = co_await m_scratch.open(m_parent, m_isWidget) + ":EventGraph";
    const QString filter = "Class|" + folded(className) + "|Get";
    const auto ids = co_await m_calls.nodeTypes(graph, filter);
    std::vector<Palette::Question> getters;
    for (const QString& id : ids.value_or(QStringList()))
        if (namesVariable(titleOf(id), variable))
            getters.push_back(Palette::Question{Topic::Pins, id});
    co_await probe(getters, graph);
    co_await m_scratch.close();
    Type type;
    for (const Palette::Question& getter : getters) {
        const Pins outputs = palette.node(getter.subject).value_or(NodeType()).outputs;
        if (const int pin = indexOfPin(outputs, variable); pin >= 0)
            type = outputs[pin].type;
    }
    co_return type;
}

Task<Json> PaletteLookup::answerByReading(Palette::Question question) {
    Json answer;
    if (question.topic == Topic::Class) {
        answer = co_await searchClass(question.subject);
    } else if (question.topic == Topic::Kinship) {
        answer = co_await descendsFrom(question.subject, question.detail);
    } else if (question.topic == Topic::Asset) {
        const QString shape = level::engineShape(question.subject);
        const QString name = shape.isEmpty() ? question.subject : shape;
        const auto path = co_await level::findAsset(m_job.scene, name, m_job.context().earlier);
        answer[path ? "path" : "error"] = path ? *path : path.error().message;
    } else {
        answer = co_await answerInScratch(question, question.subject);
    }
    co_return answer;
}

Task<Json> PaletteLookup::answerInScratch(Palette::Question question, QString scratch) {
    Result<QStringList> names;
    if (question.topic == Topic::Search) {
        const QString graph = scratch + ":EventGraph";
        names = co_await m_calls.nodeTypes(graph, question.subject);
    } else if (question.topic == Topic::Events) {
        names = co_await m_calls.events(scratch);
    } else if (question.topic == Topic::Functions) {
        names = co_await m_calls.functions(scratch);
    } else {
        const QString name = "Probe" + QString::number(++m_componentsAdded);
        const Written added = co_await m_calls.addComponent(scratch, name, question.subject);
        names = fail(added.message);
        if (added.accepted())
            names = co_await m_calls.componentEvents(added.path);
    }
    if (!names)
        m_job.fail("The editor's palette could not be read. " + names.error().message);
    co_return Json(names.value_or(QStringList()));
}

Task<> PaletteLookup::probe(std::vector<Palette::Question> questions, QString graph) {
    QStringList names;
    for (const Palette::Question& question : questions) {
        m_job.failIfCancelled();
        const Written made = co_await m_calls.createNode(graph, question.subject, question.detail, QPoint());
        names += made.accepted() ? made.path.section('.', -1) : QString();
    }
    QStringList made = names;
    made.removeAll(QString());
    made.removeDuplicates();
    const auto probed = co_await m_calls.nodes(graph, made);
    if (!probed)
        m_job.fail("The pins of new nodes could not be read. " + probed.error().message);
    for (qsizetype index = 0; probed && !m_job.failed() && index < names.size(); ++index) {
        const Node* node = probed->node(names[index]);
        palette.answer(questions[index], node != nullptr ? Palette::answerFor(*node) : Json());
    }
}

Task<> PaletteLookup::answerQuestions(std::function<Task<bool>()> mayWrite) {
    const std::vector<Palette::Question> questions = palette.takeQuestions();
    QString scratch;
    if (std::ranges::any_of(questions, needsScratch)) {
        const bool may = co_await mayWrite();
        if (!may)
            co_return;
        scratch = co_await m_scratch.open(m_parent, m_isWidget);
        co_await requireEnglishPalette(scratch + ":EventGraph");
    }
    std::vector<Palette::Question> probes;
    for (const Palette::Question& question : questions) {
        m_job.failIfCancelled();
        Json answer;
        if (question.topic == Topic::Pins)
            probes.push_back(question);
        else if (needsScratch(question))
            answer = co_await answerInScratch(question, scratch);
        else
            answer = co_await answerByReading(question);
        if (question.topic != Topic::Pins && !m_job.failed())
            palette.answer(question, std::move(answer));
    }
    co_await probe(probes, scratch + ":EventGraph");
}

} // namespace callsheet::blueprints
