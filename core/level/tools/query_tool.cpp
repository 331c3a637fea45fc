#include "core/base/text.h"
#include "core/changes/job_reply.h"
#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/scene/shapes.h"
#include "core/level/tools/tools.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

QString figure(double number) {
    return QString::number((std::round(number * 1e4) / 1e4) + 0.0, 'g', 10);
}

/// Shorter than JSON, and in the order in which the tools take a list.
QString cellText(const Json& value) {
    if (value.is_number())
        return figure(value.get<double>());
    if (value.is_string() || value.contains("refPath"))
        return value.is_string() ? textOf(value).simplified() : textAt(value, "refPath").section('.', -1);
    QStringList parts;
    for (const Json& item : listOf(value))
        parts += cellText(item);
    for (const char* key : {"x", "y", "z", "w", "pitch", "yaw", "roll", "r", "g", "b", "a"})
        if (value.contains(key))
            parts += cellText(value[key]);
    return value.is_structured() && std::cmp_equal(parts.size(), value.size()) ? parts.join(',')
                                                                               : shortened(toText(value), 4000);
}

class Table {
public:
    explicit Table(Scene& scene) : m_scene(scene), m_shapes(scene) {}

    static Task<> readAhead(Scene& scene, const Actors& actors, const QStringList& fields);
    Task<QString> cell(Actor& actor, const QString& field);
    /// Why a field that no actor has is not there; empty if there is none.
    [[nodiscard]] QString mistake() const {
        for (const auto& [field, error] : m_errors)
            if (!m_found.contains(field))
                return error;
        return {};
    }

private:
    Task<QString> materials(Actor& actor);

    Scene& m_scene;
    Shapes m_shapes;
    QHash<QString, QStringList> m_meshMaterials;
    std::map<QString, QString> m_errors;
    std::set<QString> m_found;
};

Task<> Table::readAhead(Scene& scene, const Actors& actors, const QStringList& fields) {
    static const QStringList ofActor{"class", "path", "folder", "tags", "location", "rotation", "scale"};
    static const QStringList ofMeshes{"mesh", "material", "materials", "bounds", "ground_gap"};
    QStringList properties = fields;
    properties.removeIf([](const QString& field) { return ofActor.contains(field.toLower()); });
    if (properties.removeIf([](const QString& field) { return ofMeshes.contains(field.toLower()); }) > 0)
        co_await readMeshesAhead(scene, actors);
    co_await readPropertiesAhead(scene, actors, properties);
}

Task<QString> Table::materials(Actor& actor) {
    const QStringList components = co_await meshComponents(m_scene, actor);
    const QString mesh = co_await meshOf(m_scene, actor);
    if (components.isEmpty())
        co_return QString();
    if (!m_meshMaterials.contains(mesh)) {
        const auto read = co_await m_scene.editor.assets.meshMaterials(mesh);
        m_meshMaterials[mesh] = read.value_or(QStringList());
    }
    const Field field{"overrideMaterials", components[0]};
    const Json overrides = co_await m_scene.value(actor, field);
    QStringList names = m_meshMaterials[mesh];
    names.resize(std::max<qsizetype>(names.size(), std::ssize(listOf(overrides))));
    for (qsizetype slot = 0; slot < names.size(); ++slot) {
        const QString own = slot < std::ssize(listOf(overrides)) ? unreal::pathIn(overrides[slot]) : QString();
        names[slot] = (own.isEmpty() ? names[slot] : own).section('.', -1);
    }
    co_return names.join(',');
}

Task<QString> Table::cell(Actor& actor, const QString& field) {
    static const QStringList own{"folder", "tags", "location", "rotation", "scale"};
    const QString name = field.toLower();
    QString text;
    if (name == "class" || name == "path") {
        text = name == "path" ? actor.path : shortClassName(actor.className);
    } else if (own.contains(name)) {
        const Field ownField{name};
        const Json value = co_await m_scene.value(actor, ownField);
        text = cellText(value);
    } else if (name == "mesh") {
        text = co_await meshOf(m_scene, actor);
        text = text.section('.', -1);
    } else if (name == "materials" || name == "material") {
        text = co_await materials(actor);
    } else if (name == "bounds") {
        const Box box = co_await m_shapes.boundsOf(actor);
        text = cellText(box.min.json()) + " to " + cellText(box.max.json());
    } else if (name == "ground_gap") {
        const auto gap = co_await m_shapes.gapUnder(actor);
        text = gap ? figure(std::round(*gap * 100) / 100) : "no ground";
    } else {
        // A mixed list has many actors that lack a property, and none is worth a closer look.
        const Layout layout = co_await layoutOf(m_scene, actor);
        auto property = propertyIn(layout, actor, field);
        if (property)
            property = co_await findProperty(m_scene, actor, field);
        if (property)
            m_found.insert(field);
        else
            m_errors.try_emplace(field, property.error().message);
        text = property ? cellText(actor.cell(property->field.whole())->after(property->field)) : QString();
    }
    co_return text.isEmpty() ? "-" : text;
}

} // namespace

Task<ToolReply> queryActors(LevelJob& job, const Json& arguments) {
    constexpr qint64 standardLimit = 100;
    const auto limit = static_cast<size_t>(arguments.contains("limit") ? integerOf(arguments["limit"]) : standardLimit);
    const auto level = co_await job.scene.editor.level.current();
    job.scene.cache.enterLevel(level.value_or(QString()));
    const Actors actors = co_await job.matcher.forQuery(member(arguments, "where"), limit);
    QStringList fields = arguments.contains("fields") ? textsOf(arguments["fields"]) : QStringList{"class", "location"};
    fields.removeIf([](const QString& field) { return field.compare("label", Qt::CaseInsensitive) == 0; });
    const size_t shown = std::min(limit, actors.size());
    // Only a path tells actors of one label apart.
    for (size_t index = 1; index < shown && !fields.contains("path"); ++index)
        if (actors[index]->label.compare(actors[index - 1]->label, Qt::CaseInsensitive) == 0)
            fields += "path";

    job.title = QObject::tr("Find actors");
    Actors listed(actors.begin(), actors.begin() + static_cast<std::ptrdiff_t>(shown));
    std::erase_if(listed, [](const Actor* actor) { return actor->className.isEmpty(); });
    co_await Table::readAhead(job.scene, listed, fields);
    Table table(job.scene);
    QStringList lines((QStringList("label") + fields).join(" | "));
    for (size_t index = 0; index < shown && !job.failed(); ++index) {
        job.progress(index, shown);
        QStringList cells(actors[index]->label.simplified());
        co_await readTogether(job.scene, *actors[index], fields);
        for (const QString& field : fields) {
            const QString text = co_await table.cell(*actors[index], field);
            cells += text;
        }
        lines += cells.join(" | ");
    }
    if (!table.mistake().isEmpty())
        job.scene.fail(table.mistake());
    if (actors.empty()) {
        const QString hint = co_await job.matcher.nearestLabels(textAt(member(arguments, "where"), "label"));
        lines = QStringList("No loaded actor matches." + hint);
    } else {
        lines.prepend(shown == actors.size()
                          ? QString("Loaded actors that match: %1").arg(shown)
                          : QString("Actors that match: %1, of which %2 are shown. Narrow `where`, or raise `limit`.")
                                .arg(actors.size())
                                .arg(shown));
    }
    if (job.failed())
        co_return changes::refusalOf(job);
    if (const QStringList unloaded = job.matcher.unloaded(); !unloaded.isEmpty())
        lines += "Not loaded: " + listLabels(unloaded, 20);
    if (!actors.empty() && actors[0]->path.contains("UEDPIE_"))
        lines += "The level is being played, so these are its copies for playing.";
    ToolReply reply = replyOf(Outcome::Succeeded, lines.join('\n'));
    reply.items = std::ssize(actors);
    reply.title = job.title;
    reply.value = Json::array();
    for (size_t index = 0; index < shown; ++index)
        reply.value.push_back(unreal::referenceTo(actors[index]->path));
    co_return reply;
}

} // namespace callsheet::level
