#include "core/level/tools/placements.h"

#include "core/changes/values.h"
#include "core/conversation/labels.h"
#include "core/level/scene/ground.h"
#include "core/level/tools/jitter.h"
#include "core/level/tools/points.h"
#include "core/level/tools/room.h"
#include "core/level/tools/scatter.h"
#include <QObject>

namespace callsheet::level {
namespace {

/// The actors that go by one anchor, or that are copies of one original.
struct Group {
    std::span<const Model> models;
    /// Null if the call gives none.
    Actor* anchor = nullptr;
};

class PlacementPlanner {
public:
    PlacementPlanner(LevelJob& job, const PlaceRequest& request, const std::set<qint64>& done)
        : m_job(job), m_request(request), m_done(done), m_shapes(job.scene), m_ground(job.scene, m_shapes),
          m_jitter(job, request.jitter) {
        if (const auto* scatter = std::get_if<Scatter>(&request.formation))
            m_scatterer.emplace(job, m_shapes, *scatter, request.face.has_value());
    }

    Task<std::vector<Placement>> plan();

private:
    Task<std::vector<Group>> groups();
    /// Moves a formation to where the call wants it.
    Task<> locate(const Group& group, Spots& spots);
    Task<> face(Spots& spots);
    Task<> add(const Spot& spot, const Group& group);
    void keep(Placement placement, LabelFacts facts);
    /// For the placements from `first` on, which are among `count` copies of one original.
    void noteCarriers(const Model& model, size_t first, size_t count);
    Task<> nameAll();
    Task<QString> roomName();

    LevelJob& m_job;
    const PlaceRequest& m_request;
    const std::set<qint64>& m_done;
    Shapes m_shapes;
    Ground m_ground;
    Jitter m_jitter;
    std::optional<Scatterer> m_scatterer;
    std::vector<Model> m_models;
    std::vector<Placement> m_placements;
    /// For the label of each placement.
    std::vector<LabelFacts> m_facts;
    /// Also counts what an earlier try has placed.
    int m_counted = 0;
};

Task<std::vector<Group>> PlacementPlanner::groups() {
    const bool copiesSeveral = !m_request.copyOf.is_null() && m_models.size() > 1;
    const bool hasAnchor = !m_request.anchor().is_null();
    // A formation mixes its originals. Without one, each is copied where it is.
    const bool copiesInPlace = copiesSeveral && std::holds_alternative<Row>(m_request.formation);
    if (copiesInPlace && (hasAnchor || m_request.at.given))
        m_job.fail("`copy_of` matches several actors, which would all land in one place. Use `offset`.");
    if (m_models.size() > 1 && std::ranges::any_of(m_models, &Model::isRoom))
        m_job.fail("A Room cannot be mixed with other things. Place it in a call of its own.");
    std::vector<Group> all;
    if (hasAnchor && !m_job.failed()) {
        const Actors anchors = co_await m_job.matcher.forChange(m_request.anchor());
        for (Actor* anchor : anchors)
            all.push_back({m_models, anchor});
    } else if (copiesInPlace) {
        for (const Model& model : m_models)
            all.push_back({std::span(&model, 1)});
    } else {
        all.push_back({m_models});
    }
    co_return all;
}

Task<> PlacementPlanner::locate(const Group& group, Spots& spots) {
    Vector origin;
    const bool onTop = !m_request.onTopOf.is_null();
    if (const std::optional<Vector> side = m_request.side) {
        co_await putBeside(m_shapes, *group.anchor, *side, spots);
    } else if (onTop) {
        const Box box = co_await m_shapes.boundsOf(*group.anchor);
        origin = Vector{box.centre().x, box.centre().y, box.max.z};
    } else if (group.anchor != nullptr) {
        const Transform transform = co_await m_job.scene.transform(*group.anchor);
        origin = transform.location;
    } else if (!std::holds_alternative<Along>(m_request.formation)) {
        origin = m_request.at.over(group.models[0].placement.transform.location);
    }
    origin = origin + m_request.offset.over();
    for (Spot& spot : spots) {
        spot.transform.location = spot.transform.location + origin;
        spot.centre = spot.centre + origin;
        // A mesh that lies off its pivot would miss what it is to stand on.
        if (onTop && !std::holds_alternative<Grid>(m_request.formation))
            spot.transform.location =
                spot.transform.location - (spot.box().centre() - spot.transform.location) * Vector{1, 1, 0};
    }
}

Task<> PlacementPlanner::face(Spots& spots) {
    const QString target = m_request.face.value_or(QString());
    std::optional<Vector> point;
    if (!target.isEmpty() && target != "along" && !meansCentre(target))
        point = co_await pointOf(m_job, target);
    for (size_t index = 0; index < spots.size() && !target.isEmpty(); ++index) {
        Transform& transform = spots[index].transform;
        const Model& model = *spots[index].model;
        const Vector way =
            target == "along" ? spots[index].way : point.value_or(spots[index].centre) - transform.location;
        // The yaw that is given is for a mesh whose front is not its +X.
        transform.rotation = facing(transform.rotation, way, point && isAimed(model.placement.className)) +
                             Rotator{.yaw = m_request.rotation.over(Rotator()).yaw};
    }
}

void PlacementPlanner::keep(Placement placement, LabelFacts facts) {
    placement.index = m_counted++;
    if (std::cmp_greater(m_counted, changes::mostActors))
        m_job.fail(
            QString("That would be more than %1 actors, which is the most for one turn.").arg(changes::mostActors));
    if (changes::overflows(placement.transform.json()))
        m_job.fail("The place of an actor would not be a finite number.");
    if (m_done.contains(placement.index))
        return;
    facts.className = placement.className;
    m_placements.push_back(std::move(placement));
    m_facts.push_back(std::move(facts));
}

void PlacementPlanner::noteCarriers(const Model& model, size_t first, size_t count) {
    for (Placement& placement : std::span(m_placements).subspan(first))
        if (const auto& carrier = model.carrier)
            placement.carrier = {
                static_cast<int>((carrier->first * count) + (static_cast<size_t>(placement.index) % count)),
                carrier->second};
}

Task<> PlacementPlanner::add(const Spot& spot, const Group& group) {
    const Model& model = *spot.model;
    Placement placement = model.placement;
    placement.model = static_cast<int>(&model - m_models.data());
    Transform& transform = placement.transform = spot.transform;
    std::optional<double> underside;
    if (m_request.side || !m_request.onTopOf.is_null())
        underside = transform.location.z;
    if (m_request.onGround && (model.isRoom || !m_done.contains(m_counted))) {
        const auto ground = co_await m_ground.heightAt(transform.location);
        if (ground)
            underside = std::round(*ground * 1e4) / 1e4;
        placement.lacksGround = !ground;
    }
    if (underside)
        transform.location.z = *underside;
    if (underside && model.extent && !model.isEstimated)
        transform.location.z += *underside - model.boxAt(transform).min.z;
    else
        placement.restOn = underside;

    LabelFacts facts = model.facts;
    if (group.anchor != nullptr && m_request.label)
        facts.label = group.anchor->label;
    if (facts.label.isEmpty())
        facts.label = model.name();
    if (!model.isRoom) {
        keep(std::move(placement), std::move(facts));
        co_return;
    }
    const Transform frame = transform;
    for (const Room::Piece& piece : Room(m_request).pieces()) {
        transform = frame.toWorld(Transform{piece.box.centre(), {}, piece.box.size() * 0.01});
        facts.label = piece.name;
        keep(placement, facts);
    }
}

Task<QString> PlacementPlanner::roomName() {
    QString name = m_request.label.value_or("Room");
    for (int number = 2; !m_request.label && !m_job.failed(); ++number) {
        const Json floor = {{"label", name + "_Floor"}};
        const Actors taken = co_await m_job.matcher.forQuery(floor, 1);
        if (taken.empty())
            break;
        name = QString("Room%1").arg(number);
    }
    co_return name;
}

Task<> PlacementPlanner::nameAll() {
    QString pattern = m_request.label.value_or("{label}_{n}");
    if (m_models[0].isRoom) {
        const QString name = co_await roomName();
        pattern = name + "_{label}";
    }
    const QStringList labels = co_await expandLabels(m_job.scene, pattern, m_facts, Actors());
    QStringList floating;
    for (qsizetype index = 0; Placement& placement : m_placements) {
        placement.label = labels[index++];
        if (placement.lacksGround)
            floating += placement.label;
    }
    if (!floating.isEmpty())
        m_job.findings.warnings +=
            QObject::tr("There is no ground for %1, so the height stays as given.").arg(listLabels(floating, 20));
    QStringList names;
    for (const Model& model : m_models)
        names += model.name();
    names.removeDuplicates();
    const QString things = names.mid(0, 3).join(", ");
    if (labels.size() == 1 || m_models[0].isRoom)
        m_job.title = QObject::tr("Place %1").arg(labels.size() == 1 ? labels[0] : things);
    else
        m_job.title = QObject::tr("Place %1 × %2").arg(QString::number(labels.size()), things);
}

Task<std::vector<Placement>> PlacementPlanner::plan() {
    m_models = co_await modelsOf(m_job, m_shapes, m_request);
    const std::vector<Group> all = co_await groups();
    for (size_t index = 0; index < all.size() && !m_job.failed(); ++index) {
        Spots spots = co_await spotsOf(m_job, m_request, all[index].models);
        if (index == 0 && spots.size() > 1 && std::holds_alternative<Row>(m_request.formation) &&
            !m_request.step.given && !m_request.jitter)
            m_job.findings.warnings +=
                QObject::tr("Without a `step` or a `jitter`, the actors all stand in one place.");
        Spots unplaced = spots;
        co_await locate(all[index], spots);
        if (!m_scatterer)
            co_await face(spots);
        if (m_request.side && m_request.face) {
            // Turning has changed how far away they must stand.
            for (size_t one = 0; one < spots.size(); ++one) {
                unplaced[one].transform.rotation = spots[one].transform.rotation;
                unplaced[one].isTurned = true;
            }
            spots = std::move(unplaced);
            co_await locate(all[index], spots);
        }
        for (Spot& spot : spots)
            spot.transform = m_jitter.apply(spot.transform);
        if (m_scatterer) {
            const Vector offset = m_request.offset.over();
            std::optional<Box> support;
            if (!m_request.onTopOf.is_null())
                support = co_await m_shapes.boundsOf(*all[index].anchor);
            co_await m_scatterer->spread(spots, offset, support);
            co_await face(spots);
        }
        const size_t first = m_placements.size();
        for (const Spot& spot : spots)
            co_await add(spot, all[index]);
        if (all[index].models.size() == 1)
            noteCarriers(all[index].models[0], first, spots.size());
    }
    if (!m_job.failed())
        co_await nameAll();
    co_return m_job.failed() ? std::vector<Placement>() : m_placements;
}

} // namespace

Task<std::vector<Placement>> planPlacements(LevelJob& job, const PlaceRequest& request, const std::set<qint64>& done) {
    PlacementPlanner planner(job, request, done);
    std::vector<Placement> placements = co_await planner.plan();
    co_return placements;
}

} // namespace callsheet::level
