#include "app/demo/editor/sequences/sequence.h"

#include "app/demo/editor/assets/references.h"
#include "app/demo/editor/classes.h"

namespace callsheet::demo {
namespace {

using ChannelValues = std::array<double, 9>;

QString nextNameOf(LevelSequence& sequence, const QString& className) {
    return QString("%1_%2").arg(className).arg(sequence.made[className]++);
}

ChannelValues channelValuesOf(const Transform& place) {
    const Rotator angles = place.rotation.angles();
    return {place.location.x, place.location.y, place.location.z, angles.roll,  angles.pitch,
            angles.yaw,       place.scale.x,    place.scale.y,    place.scale.z};
}

/// Angles are not wrapped, so a yaw from 170 to -170 turns the long way.
double valueAtFrame(const std::map<int, SequenceKey>& keys, int frame) {
    const auto after = keys.upper_bound(frame);
    if (after == keys.begin())
        return after->second.value;
    const auto& [start, key] = *std::prev(after);
    if (after == keys.end() || key.interpolation == "constant")
        return key.value;
    const double share = static_cast<double>(frame - start) / (after->first - start);
    return std::lerp(key.value, after->second.value,
                     key.interpolation == "linear" ? share : share * share * (3 - (2 * share)));
}

/// The average of every section that covers the frame; nothing if none does.
std::optional<Transform> placeAtFrame(const LevelSequence& sequence, const QString& binding, int frame) {
    ChannelValues sum{};
    int sections = 0;
    for (const SequenceTrack& track : sequence.tracks) {
        if (track.binding != binding || track.className != transformTrack)
            continue;
        const QStringList channels = channelsOfTrack(track);
        for (const SequenceSection& section : track.sections) {
            if (section.range && (frame < section.range->first || frame >= section.range->second))
                continue;
            ++sections;
            const ChannelValues unkeyed = channelValuesOf(section.unkeyed);
            for (size_t index = 0; index < sum.size(); ++index) {
                const auto keys = section.keys.find(channels[static_cast<qsizetype>(index)]);
                sum.at(index) += keys == section.keys.end() || keys->second.empty() ? unkeyed.at(index)
                                                                                    : valueAtFrame(keys->second, frame);
            }
        }
    }
    if (sections == 0)
        return std::nullopt;
    for (double& value : sum)
        value /= sections;
    return Transform{{sum[0], sum[1], sum[2]}, Rotator{sum[4], sum[5], sum[3]}, {sum[6], sum[7], sum[8]}};
}

} // namespace

QString trackPath(const QString& package, const SequenceTrack& track) {
    return pathInside(package, "MovieScene_0." + track.name);
}

QString sectionPath(const QString& package, const SequenceTrack& track, const SequenceSection& section) {
    return trackPath(package, track) + '.' + section.name;
}

TrackPlace trackPlaceAt(Asset& sequence, const QString& path) {
    const QString package = path.section('.', 0, 0);
    for (SequenceTrack& track : sequence.sequence.tracks) {
        if (path == trackPath(package, track))
            return {&track};
        for (SequenceSection& section : track.sections)
            if (path == sectionPath(package, track, section))
                return {&track, &section};
    }
    return {};
}

std::optional<Object> objectInSequence(Asset& sequence, const QString& path) {
    const auto [track, section] = trackPlaceAt(sequence, path);
    if (track == nullptr)
        return std::nullopt;
    return Object{.path = path,
                  .className = (section != nullptr ? section->name : track->name).section('_', 0, 0),
                  .edits = section != nullptr ? &section->edits : &track->edits,
                  .asset = &sequence};
}

SequenceTrack& addTrack(LevelSequence& sequence, const QString& className, const QString& binding) {
    if (classes::inheritedValue(className, "section").is_null())
        throw ToolFailure{className + " is not a class of track."};
    sequence.tracks.push_back({nextNameOf(sequence, className), className, binding});
    return sequence.tracks.back();
}

SequenceSection& addSection(LevelSequence& sequence, SequenceTrack& track) {
    track.sections.push_back(
        {.name = nextNameOf(sequence, textOf(classes::inheritedValue(track.className, "section")))});
    track.sections.back().range = {0, 0};
    return track.sections.back();
}

QStringList channelsOfTrack(const SequenceTrack& track) {
    return textsOf(classes::inheritedValue(track.className, "channels"));
}

QString bindActor(const World& world, LevelSequence& sequence, const Actor& actor) {
    if (const auto known = std::ranges::find(sequence.bindings, actor.name, &SequenceBinding::actor);
        known != sequence.bindings.end())
        return known->id;
    QString id = QString("5E9B0C1D-4A7F-42E8-9D36-%1").arg(++sequence.made["Binding"], 12, 10, QChar('0'));
    sequence.bindings.push_back({id, actor.label, actor.name});
    SequenceSection& movement = addSection(sequence, addTrack(sequence, transformTrack, id));
    movement.unkeyed = actor.transform;
    movement.range.reset();
    if (classes::isA(actor.className, "CameraActor") &&
        std::ranges::count(sequence.tracks, cameraCutTrack, &SequenceTrack::className) == 0) {
        SequenceSection& cut = addSection(sequence, addTrack(sequence, cameraCutTrack));
        cut.edits["cameraBindingID"] = {{"guid", id}, {"sequenceId", 0}, {"resolveParentIndex", 0}};
        if (world.endings.automaticCutCoversPlayback)
            cut.range = sequence.playback;
    }
    return id;
}

void poseActors(World& world) {
    const auto open = world.assets.find(world.sequencer.package);
    if (open == world.assets.end())
        return;
    const LevelSequence& sequence = open->second.sequence;
    for (const SequenceBinding& binding : sequence.bindings) {
        Actor* actor = world.actors.named(binding.actor);
        if (const auto place = placeAtFrame(sequence, binding.id, world.sequencer.playhead); actor != nullptr && place)
            world.sequencer.placesBefore.try_emplace(actor->name, std::exchange(actor->transform, *place));
    }
}

void closeSequence(World& world) {
    const Sequencer closed = std::exchange(world.sequencer, {});
    for (const auto& [name, place] : closed.placesBefore)
        if (Actor* actor = world.actors.named(name))
            actor->transform = place;
}

} // namespace callsheet::demo
