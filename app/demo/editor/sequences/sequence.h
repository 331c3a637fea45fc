#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

constexpr auto transformTrack = "MovieScene3DTransformTrack";
constexpr auto cameraCutTrack = "MovieSceneCameraCutTrack";

/// A track, or one of its sections, that a path names.
struct TrackPlace {
    SequenceTrack* track = nullptr;
    SequenceSection* section = nullptr;
};

QString trackPath(const QString& package, const SequenceTrack& track);
QString sectionPath(const QString& package, const SequenceTrack& track, const SequenceSection& section);
/// Empty if the path names neither.
TrackPlace trackPlaceAt(Asset& sequence, const QString& path);
std::optional<Object> objectInSequence(Asset& sequence, const QString& path);

/// Without a binding, the track belongs to the sequence itself.
SequenceTrack& addTrack(LevelSequence& sequence, const QString& className, const QString& binding = {});
/// The section covers no frames.
SequenceSection& addSection(LevelSequence& sequence, SequenceTrack& track);
QStringList channelsOfTrack(const SequenceTrack& track);
/// Gives the binding's id. A new binding gets a transform track with one endless section, and a camera also a cut if
/// the sequence has no track for cuts.
QString bindActor(const World& world, LevelSequence& sequence, const Actor& actor);

/// Puts the bound actors where the open sequence has them at the playhead. That is no edit.
void poseActors(World& world);
/// Closes the open sequence, and puts its actors back.
void closeSequence(World& world);

} // namespace callsheet::demo
