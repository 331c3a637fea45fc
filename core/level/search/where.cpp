#include "core/level/search/where.h"

#include "core/base/text.h"
#include "core/changes/job.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/label_search.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/search/actor_formula.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/where_order.h"
#include "core/level/search/where_sources.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::level {
namespace {

bool isEmptyFilter(const Json& value) {
    if (value.is_array())
        return value.empty() || std::ranges::any_of(value, isEmptyFilter);
    return value.is_string() ? textOf(value).trimmed().isEmpty() : value.is_null() || value == false;
}

/// Whether the `where` picks this actor out, rather than sweeping it up.
bool namesIt(const Json& where, const QString& className) {
    return where.contains("labels") || where.contains("selected") ||
           (where.contains("label") && !isPattern(textAt(where, "label"))) ||
           folded(shortClassName(textAt(where, "class"))) == folded(shortClassName(className));
}

QString tooMany() {
    return QString("This `where` matches more than %1 actors, which is the most for one turn. Narrow it.")
        .arg(changes::mostActors);
}

void narrow(std::optional<Actors>& actors, const Actors& allowed) {
    const std::set<Actor*> among(allowed.begin(), allowed.end());
    if (actors)
        std::erase_if(*actors, [&](Actor* actor) { return !among.contains(actor); });
    else
        actors = allowed;
}

/// Brings to the front this many actors from all over the list.
void putSampleFirst(Actors& actors, size_t count) {
    for (size_t index = 1; index < count; ++index)
        std::swap(actors[index], actors[index * actors.size() / count]);
}

/// Small models put a name under the wrong key, and cannot tell that from a list of the nearest labels.
QString adviceOnKeys(const Json& where, const QString& nearest) {
    const QString label = textAt(where, "label");
    const QString other = textAt(where, "mesh") + textAt(where, "tag");
    if (label.startsWith("select", Qt::CaseInsensitive))
        return R"( For the selection, use {"selected": true}.)";
    if (!label.isEmpty() && nearest.contains(' ' + label + '_'))
        return " For all of those, use the label " + label + "_*.";
    return label.isEmpty() && !other.isEmpty() && nearest.contains(' ' + other)
               ? " An actor's own name goes in `label`."
               : "";
}

void sortByLabel(Actors& actors) {
    std::ranges::stable_sort(
        actors, [](Actor* one, Actor* other) { return naturallyBefore(plannedLabel(*one), plannedLabel(*other)); });
}

} // namespace

Task<Actors> Matcher::candidates(const Json& where) {
    const QString labelPart = longestLiteral(textAt(where, "label"));
    const bool renaming =
        std::ranges::any_of(m_scene.edited(), [](Actor* actor) { return actor->edited(fields::label); });
    // The editor knows only the labels that it has now.
    const QString partForEditor = renaming ? QString() : labelPart;
    std::optional<Actors> actors;
    if (where.contains("labels")) {
        const Actors found = co_await listed(where["labels"]);
        narrow(actors, found);
    }
    if (where.contains("selected")) {
        const Actors found = co_await selected();
        narrow(actors, found);
    }
    if (where.contains("class")) {
        const Actors found = co_await ofClass(m_scene, textAt(where, "class"), partForEditor);
        narrow(actors, found);
    }
    if (where.contains("tag")) {
        const Actors found = co_await tagged(m_scene, textAt(where, "tag"), partForEditor);
        narrow(actors, found);
    }
    if (where.contains("folder")) {
        const Actors found = co_await inFolder(m_scene, textAt(where, "folder"));
        narrow(actors, found);
    }
    const bool searchedByLabel = !renaming && (where.contains("class") || where.contains("tag"));
    if (!actors || (!labelPart.isEmpty() && !searchedByLabel)) {
        const Actors found = co_await withLabelPart(m_scene, labelPart);
        narrow(actors, found);
    }
    Actors distinct = actors.value_or(Actors());
    std::set<const Actor*> seen;
    std::erase_if(distinct,
                  [&](const Actor* actor) { return !seen.insert(actor).second || m_ignored.contains(actor->path); });
    const QStringList whole = namesOf(textAt(where, "label"));
    co_await narrowToLabels(m_scene, distinct, whole);
    co_return distinct;
}

Task<Actors> Matcher::selected() {
    if (!m_selection)
        m_selection = unreal::valueOf(co_await m_scene.editor.app.selectedActors());
    Actors actors;
    for (const QString& path : m_selection.value_or(QStringList()))
        actors.push_back(&m_scene.actor(path));
    if (actors.empty())
        m_scene.fail("Nothing is selected. Name the actors, or ask the user to select them.");
    co_return actors;
}

Task<Actors> Matcher::listed(const Json& names) {
    Actors actors;
    for (const QString& name : textsOf(names)) {
        if (!isEarlierResult(name) && !name.startsWith('/')) {
            const Json where = {{"label", name}};
            const Actors found = co_await forChange(where);
            actors.insert(actors.end(), found.begin(), found.end());
            continue;
        }
        const auto paths = isEarlierResult(name) ? earlierPaths(name, m_earlier) : QStringList(name);
        if (!paths)
            m_scene.fail(paths.error().message);
        for (const QString& path : paths.value_or(QStringList())) {
            // Anything else may be a missing asset, whose name a reference would block.
            bool present = path.contains(':');
            if (present)
                present = co_await m_scene.identify(m_scene.actor(path));
            if (!present && (!isEarlierResult(name) || !m_scene.editor.level.findsUnloaded() || !path.contains(':')))
                m_scene.fail(QString("%1 is not a loaded actor of this level.").arg(shortened(path, 300)));
            actors.push_back(&m_scene.actor(path));
        }
    }
    co_return actors;
}

Task<bool> Matcher::passes(Actor& actor, const Json& where, const std::optional<Vector>& centre) {
    // A descriptor may have told the label already.
    const QString pattern = textAt(where, "label");
    if (!pattern.isEmpty() && !actor.label.isEmpty() && !fitsPattern(plannedLabel(actor), pattern))
        co_return false;
    const Cell* label = co_await m_scene.cell(actor, fields::label);
    if (label == nullptr) {
        const bool wasListed = !actor.label.isEmpty() && !isBookkeeping(actor.className);
        if (wasListed && !centre && !m_unloaded.contains(actor.label))
            m_unloaded += actor.label;
        co_return false;
    }
    if (!pattern.isEmpty() && !fitsPattern(plannedLabel(actor), pattern))
        co_return false;
    co_await m_scene.identify(actor);
    if (isBookkeeping(actor.className) && !namesIt(where, actor.className))
        co_return false;
    if (!centre)
        co_return true;
    const Transform transform = co_await m_scene.transform(actor);
    co_return (transform.location - *centre).length() <= where["within"].get<double>() + 1e-6;
}

Task<Actors> Matcher::match(const Json& where, size_t mostIdentified, bool forChange) {
    // The limit on a change counts what is left at the end, so all candidates are read first.
    const bool needsAll = hasListKeys(where);
    const size_t identified = needsAll ? SIZE_MAX : mostIdentified;
    Actors actors = co_await filter(where, identified, forChange && !needsAll);
    const QString label = textAt(where, "label");
    const auto isExact = [&](Actor* actor) { return plannedLabel(*actor).compare(label, Qt::CaseInsensitive) == 0; };
    if (label.size() > 1 && std::ranges::any_of(actors, isExact))
        std::erase_if(actors, std::not_fn(isExact));
    if (needsAll)
        actors = co_await applyListKeys(m_scene, *this, where, std::move(actors));
    if (forChange && actors.size() > changes::mostActors)
        m_scene.fail(tooMany());
    co_return actors;
}

Task<Actors> Matcher::filter(const Json& where, size_t mostIdentified, bool forChange) {
    std::optional<Vector> centre;
    const bool hasDistance = member(where, "within").is_number() && where["within"].get<double>() >= 0;
    if (where.contains("near") ? !hasDistance : where.contains("within"))
        m_scene.fail("`near` and `within` go together: an actor's label, and a distance in centimetres.");
    if (where.contains("near") && !m_scene.failed()) {
        const Json anchorWhere = {{"labels", Json::array({where["near"]})}};
        Actor* anchor = co_await one(anchorWhere);
        if (anchor != nullptr) {
            const Transform transform = co_await m_scene.transform(*anchor);
            centre = transform.location;
        }
    }
    Actors actors = co_await candidates(where);
    constexpr size_t mostRead = 300;
    if (centre && actors.size() > mostRead) {
        // Bounds need not hold an actor's pivot, hence the margin.
        const double reach = where["within"].get<double>() + 1000;
        const unreal::ActorFilter nearby{.bounds = Box{*centre, *centre}.grown(reach).json()};
        Actors around = co_await m_scene.find(nearby);
        std::ranges::sort(around);
        std::erase_if(actors,
                      [&](Actor* actor) { return !actor->edited() && !std::ranges::binary_search(around, actor); });
    }

    const QString pattern = textAt(where, "label");
    if (where.contains("mesh"))
        co_await keepWithMesh(m_scene, actors, textAt(where, "mesh"));
    const bool needsReading = centre || (!pattern.isEmpty() && pattern != "*");
    const size_t toRead = needsReading || forChange ? actors.size() : std::min(actors.size(), mostIdentified);
    const bool mayBeTooMany = forChange && actors.size() > changes::mostActors + mostRead;
    if (mayBeTooMany && !needsReading)
        m_scene.fail(tooMany());
    if (mayBeTooMany)
        putSampleFirst(actors, mostRead);
    const Actors first(actors.begin(), actors.begin() + static_cast<std::ptrdiff_t>(toRead));
    co_await m_scene.describe(first);
    Actors matches;
    size_t read = 0;
    for (; read < actors.size() && !m_scene.failed() && (read < toRead || matches.size() < mostIdentified); ++read) {
        const bool passed = co_await passes(*actors[read], where, centre);
        if (passed)
            matches.push_back(actors[read]);
        // When all of an even sample match, reading thousands more would only put off the refusal.
        const bool allPass = mayBeTooMany && matches.size() == mostRead && read + 1 == mostRead;
        if (forChange && (matches.size() > changes::mostActors || allPass))
            m_scene.fail(tooMany());
    }
    sortByLabel(matches);
    for (; read < actors.size(); ++read) {
        const QString kind = actors[read]->className.isEmpty() ? nameStem(actors[read]->path) : actors[read]->className;
        if (!isBookkeeping(kind) || namesIt(where, kind))
            matches.push_back(actors[read]);
    }
    co_return m_scene.failed() ? Actors() : matches;
}

void Matcher::refuseAmbiguity(const QString& label, const Actors& actors) {
    QStringList paths;
    for (const Actor* actor : actors)
        paths += actor->path;
    m_scene.fail(QString("%1 actors are labelled \"%2\". Give the paths of those that are meant in `labels`: %3")
                     .arg(QString::number(actors.size()), label, paths.mid(0, 10).join(", ")));
}

QString mistakeInWhere(const Json& where) {
    if (fieldsOf(where).size() == where.count("sort"))
        return R"(A change needs a `where` with a filter. For every actor, give {"label": "*"}.)";
    for (const auto& [name, value] : fieldsOf(where))
        if (isEmptyFilter(value))
            return QString("where.%1 is %2. Give it a value, or leave it out.")
                .arg(QString::fromStdString(name), shortened(toText(value), 100));
    for (const char* key : {"if", "sort"})
        if (QString mistake = mistakeInFormula(key, textAt(where, key)); where.contains(key) && !mistake.isEmpty())
            return mistake;
    return {};
}

Task<Actors> Matcher::repeated(const Json& paths) {
    Actors actors;
    for (const QString& path : textsOf(paths))
        actors.push_back(&m_scene.actor(path));
    co_await m_scene.describe(actors);
    Actors present;
    for (Actor* actor : actors) {
        const bool isThere = co_await m_scene.identify(*actor);
        if (isThere)
            present.push_back(actor);
    }
    if (present.size() < actors.size() && (m_requiresEveryAnswer || present.empty()))
        m_scene.fail(QObject::tr("An actor that this job went by is no longer there."));
    co_return m_scene.failed() ? Actors() : present;
}

Task<Actors> Matcher::forChange(const Json& where) {
    const std::string key = toBytes(where).toStdString();
    if (m_repeated.contains(key)) {
        Actors same = co_await repeated(m_repeated[key]);
        co_return same;
    }
    if (const QString mistake = mistakeInWhere(where); !mistake.isEmpty())
        m_scene.fail(mistake);
    Actors actors;
    if (!m_scene.failed())
        actors = co_await match(where, changes::mostActors, true);
    const QString label = textAt(where, "label");
    if (actors.size() > 1 && !label.isEmpty() && !isPattern(label))
        refuseAmbiguity(label, actors);
    if (actors.empty() && !m_scene.failed()) {
        const QString sought =
            label.isEmpty() ? textAt(where, "mesh") + textAt(where, "class") + textAt(where, "tag") : label;
        QString hint = " These are not loaded: " + listLabels(m_unloaded) + '.';
        if (where.contains("if"))
            hint.clear();
        else if (m_unloaded.isEmpty())
            hint = co_await nearestLabels(sought);
        hint += adviceOnKeys(where, hint);
        m_scene.fail(QString("No loaded actor matches %1.%2").arg(shortened(toText(where), 300), hint));
    }
    if (!m_answers.contains(key))
        for (const Actor* actor : actors)
            m_answers[key].push_back(actor->path);
    co_return m_scene.failed() ? Actors() : actors;
}

Task<Actor*> Matcher::one(const Json& where) {
    const Actors actors = co_await forChange(where);
    if (actors.size() > 1)
        m_scene.fail(
            QString("%1 must mean one actor, but matches %2.").arg(toText(where), QString::number(actors.size())));
    co_return actors.size() == 1 ? actors[0] : nullptr;
}

Task<Actors> Matcher::forQuery(Json where, size_t most) {
    Json filters = Json::object();
    for (const auto& [name, value] : fieldsOf(where))
        if (!isEmptyFilter(value))
            filters[name] = value;
    Actors actors = co_await match(filters, most, false);
    co_return actors;
}

Task<QString> Matcher::nearestLabels(const QString& label) {
    constexpr size_t mostRead = 100;
    QStringList labels;
    for (const QString& piece : searchPieces(label)) {
        Actors alike = co_await withLabelPart(m_scene, piece);
        alike.resize(std::min(alike.size(), mostRead));
        co_await readLabels(m_scene, alike);
        for (Actor* actor : alike)
            if (!labels.contains(plannedLabel(*actor)))
                labels += plannedLabel(*actor);
        if (QString hint = nearestHint(label, labels); !hint.isEmpty() && !label.isEmpty())
            co_return hint;
    }
    co_return labels.isEmpty() ? QString() : " The level has: " + listLabels(labels, 15) + '.';
}

} // namespace callsheet::level
