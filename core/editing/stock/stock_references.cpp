#include "core/editing/stock/stock_references.h"

#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/conversation/changes.h"
#include "core/level/scene/label_search.h"
#include "core/level/scene/layout.h"
#include "core/level/search/where.h"
#include "core/unreal/checks/stock_changes.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::editing {
namespace {

bool isName(const QString& path) {
    return !path.isEmpty() && !path.startsWith('/') && path != "None";
}

class Resolver {
public:
    Resolver(level::Scene& scene, std::span<const CallResult> earlier)
        : m_scene(scene), m_earlier(earlier), m_matcher(scene, earlier, std::nullopt) {}

    Task<> resolveValue(const Json& schema, Json& value);
    /// The references in a setter's JSON text, whose order must stay as it is.
    Task<> resolveText(Json& text);
    Task<> redirectToComponent(const unreal::StockCall& call, Json& arguments);

    QStringList repairs;

private:
    Task<QStringList> pathsOf(const QString& name, const QString& wantedClass);
    Task<QString> onlyPath(const QString& name, const QString& wantedClass);

    level::Scene& m_scene;
    std::span<const CallResult> m_earlier;
    level::Matcher m_matcher;
};

Task<QStringList> Resolver::pathsOf(const QString& name, const QString& wantedClass) {
    const bool wantsClass = wantedClass.endsWith(".Class") || wantedClass.startsWith("Class@");
    Result<QStringList> paths = QStringList();
    if (level::isEarlierResult(name)) {
        paths = level::earlierPaths(name, m_earlier);
    } else if (wantsClass) {
        const auto found = co_await level::findClass(m_scene, name, "/Script/CoreUObject.Object");
        paths = found.map([](const QString& path) { return QStringList(path); });
    } else {
        const bool wantsActor = wantedClass.endsWith("Actor") || wantedClass.endsWith("LevelInstance");
        const bool wantsAny = wantedClass.isEmpty() || wantedClass.endsWith(".Object");
        if (!wantsActor)
            paths = co_await level::assetsNamed(m_scene, name);
        level::Actors actors;
        if (wantsActor || wantsAny || paths->isEmpty())
            actors = co_await level::labelled(m_scene, name);
        for (const level::Actor* actor : actors)
            paths->append(actor->path);
        if (paths->size() > 1)
            paths = fail(
                QString("\"%1\" fits several. Give one of these paths: %2").arg(name, paths->mid(0, 10).join(", ")));
    }
    if (paths && paths->isEmpty()) {
        const QString hint = co_await m_matcher.nearestLabels(name);
        paths = fail(QString("No loaded actor is labelled \"%1\", and no asset has that name.%2")
                         .arg(shortened(name, 200), hint));
    }
    if (!paths)
        m_scene.fail(paths.error().message);
    QStringList whole = paths.value_or(QStringList());
    for (QString& path : whole)
        path = unreal::objectPathOf(path, wantsClass);
    repairs += name + " read as " + shortened(whole.join(", "), 300);
    co_return whole;
}

Task<QString> Resolver::onlyPath(const QString& name, const QString& wantedClass) {
    const QStringList paths = co_await pathsOf(name, wantedClass);
    if (paths.size() > 1)
        m_scene.fail(QString("%1 holds %2 objects, and one is needed. Pick it as %1[0].")
                         .arg(name, QString::number(paths.size())));
    co_return paths.value(0);
}

Task<> Resolver::resolveValue(const Json& schema, Json& value) {
    if (const QString name = textAt(value, "refPath");
        isName(name) && member(schema, "properties").contains("refPath")) {
        const QString path = co_await onlyPath(name, textAt(schema, "title"));
        value["refPath"] = path;
    } else if (value.is_object()) {
        for (auto& field : value.get_ref<Json::object_t&>())
            if (field.second.is_structured())
                co_await resolveValue(member(member(schema, "properties"), field.first), field.second);
    } else if (value.is_array() && schema.contains("items")) {
        Json list = Json::array();
        for (Json& item : value) {
            const QString earlier = textAt(item, "refPath");
            if (!level::isEarlierResult(earlier)) {
                if (item.is_structured())
                    co_await resolveValue(schema["items"], item);
                list.push_back(std::move(item));
                continue;
            }
            const QStringList paths = co_await pathsOf(earlier, textAt(schema["items"], "title"));
            for (const QString& path : paths)
                list.push_back(unreal::referenceTo(path));
        }
        value = std::move(list);
    }
}

Task<> Resolver::resolveText(Json& text) {
    static const QRegularExpression reference(R"re("refPath"\s*:\s*("[^"\\/][^"\\]*"))re");
    QString values = textOf(text);
    for (auto match = reference.match(values); match.hasMatch() && !m_scene.failed();) {
        const QString name = match.captured(1).mid(1).chopped(1);
        const qsizetype start = match.capturedStart(1);
        if (isName(name)) {
            // Most properties that refer to something refer to an asset.
            const QString path = co_await onlyPath(name, "Asset");
            values.replace(start, name.size() + 2, toText(path));
        }
        match = reference.match(values, start);
    }
    text = values;
}

Task<> Resolver::redirectToComponent(const unreal::StockCall& call, Json& arguments) {
    const bool isActor = Change::isInLevel(call.object) && !call.object.section(":PersistentLevel.", 1).contains('.');
    if (!isActor || call.names.isEmpty() || call.objectArgument.empty())
        co_return;
    level::Actor& actor = m_scene.actor(call.object);
    const bool present = co_await m_scene.identify(actor);
    if (!present)
        co_return;
    const level::Layout layout = co_await level::layoutOf(m_scene, actor);
    std::set<QString> objects;
    for (const QString& name : call.names) {
        const auto property = level::propertyIn(layout, actor, changes::stepsOf(name).value(0));
        if (property)
            objects.insert(property->field.object);
    }
    // With names that belong to several objects, the editor's own error says which it lacks.
    if (objects.size() != 1 || *objects.begin() == actor.path)
        co_return;
    arguments[call.objectArgument] = unreal::referenceTo(*objects.begin());
    repairs += "the actor read as its component " + objects.begin()->section('.', -1);
}

bool labelReferences(Json& value, const level::Cache& cache) {
    if (value.size() == 1 && value.contains("refPath")) {
        const auto label = cache.labels.constFind(textAt(value, "refPath"));
        if (label != cache.labels.cend())
            value["label"] = label->text;
        return label != cache.labels.cend();
    }
    bool any = false;
    if (value.is_structured())
        for (Json& inner : value)
            any = labelReferences(inner, cache) || any;
    return any;
}

} // namespace

Task<Result<QStringList>> resolveReferences(level::Scene& scene, const Catalogue::Item& item, Json& arguments,
                                            std::span<const CallResult> earlier) {
    Resolver resolver(scene, earlier);
    co_await resolver.resolveValue(item.schema(), arguments);
    const unreal::StockCall call = unreal::readStockCall(item.tool->id, arguments);
    const bool ofProperties =
        call.effect == unreal::StockEffect::Properties || call.effect == unreal::StockEffect::ReadProperties;
    if (ofProperties && member(arguments, "values").is_string())
        co_await resolver.resolveText(arguments["values"]);
    if (const auto& halt = scene.editor.link.halted())
        co_return fail(*halt);
    if (ofProperties)
        co_await resolver.redirectToComponent(call, arguments);
    co_return Result<QStringList>(resolver.repairs.mid(0, 30));
}

void addLabels(ToolReply& reply, const level::Cache& cache) {
    constexpr qsizetype longestLabelled = 200'000;
    if (cache.labels.isEmpty() || reply.text.size() > longestLabelled || !reply.text.contains("refPath"))
        return;
    const QByteArray plain = toBytes(reply.value);
    Json labelled = reply.value;
    if (reply.text.startsWith(plain) && labelReferences(labelled, cache))
        reply.text = toBytes(labelled) + reply.text.mid(plain.size());
}

} // namespace callsheet::editing
