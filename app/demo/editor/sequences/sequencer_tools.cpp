#include "app/demo/editor/sequences/sequencer_tools.h"

#include "app/demo/editor/assets/moving.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/sequences/sequence.h"

namespace callsheet::demo {
namespace {

/// The sequence that a call names, itself or through one of its tracks or sections.
struct SequencePlace {
    QString package;
    Asset& asset;
    TrackPlace inner;

    [[nodiscard]] LevelSequence& edit() const {
        asset.markEdited();
        return asset.sequence;
    }
    [[nodiscard]] SequenceSection& editSection() const {
        asset.markEdited();
        return *inner.section;
    }
    [[nodiscard]] Json binding(const QString& id) const {
        return {{"bindingId", id}, {"sequence", assetReference(package)}};
    }
};

SequencePlace sequenceIn(const ToolCall& call, const char* key = "sequence", const char* className = "LevelSequence") {
    const Object object = call.object(key, className);
    return {object.path.section('.', 0, 0), *object.asset, trackPlaceAt(*object.asset, object.path)};
}

SequencePlace sectionIn(const ToolCall& call) {
    return sequenceIn(call, "section", "MovieSceneSection");
}

SequencePlace trackIn(const ToolCall& call) {
    return sequenceIn(call, "track", "MovieSceneTrack");
}

SequencePlace holderOfTracksIn(const ToolCall& call) {
    return sequenceIn(call.has("binding") ? call.within("binding") : call);
}

const SequenceBinding& bindingIn(const ToolCall& call) {
    const QString id = call.within("binding").text("bindingId");
    for (const SequenceBinding& binding : holderOfTracksIn(call).asset.sequence.bindings)
        if (binding.id == id)
            return binding;
    throw ToolFailure{"The sequence has no binding " + id};
}

QString optionalBindingIn(const ToolCall& call) {
    return call.has("binding") ? bindingIn(call).id : QString();
}

int frameIn(const ToolCall& call, const char* key) {
    return static_cast<int>(std::clamp<qint64>(integerOf(call.value(key)), -(1 << 29), 1 << 29));
}

Json rangeAsText(const std::pair<int, int>& range) {
    return toText({{"start", range.first}, {"end", range.second}});
}

/// For a tool that answers true.
std::function<Json(const ToolCall&)> confirming(void (*run)(const ToolCall&)) {
    return [run](const ToolCall& call) {
        run(call);
        return Json(true);
    };
}

/// Deletes whatever asset has the name.
Json createSequence(const ToolCall& call) {
    const ToolCall naming(call.world,
                          {{"folder_path", call.text("package_path")}, {"asset_name", call.text("asset_name")}});
    if (const QString package = QString(call.text("package_path") + '/' + call.text("asset_name")).replace("//", "/");
        call.world.assets.contains(package))
        deleteAssets(call.world, package);
    return assetReference(createAsset(naming, "LevelSequence"));
}

void openSequence(const ToolCall& call) {
    const QString package = sequenceIn(call).package;
    closeSequence(call.world);
    call.world.sequencer.package = package;
}

Json sequenceInSequencer(const ToolCall& call) {
    const QString& package = call.world.sequencer.package;
    return call.world.assets.contains(package) ? assetReference(package) : Json();
}

Json bindInOpenSequence(World& world, const std::vector<Actor*>& actors) {
    Json bindings = Json::array();
    if (!world.assets.contains(world.sequencer.package))
        return bindings;
    const SequencePlace open{world.sequencer.package, world.assets.at(world.sequencer.package)};
    for (const Actor* actor : actors)
        bindings.push_back(open.binding(bindActor(world, open.edit(), *actor)));
    return bindings;
}

/// A spawnable camera is in no level, and so its binding has no objects.
Json createCamera(const ToolCall& call) {
    World& world = call.world;
    if (!world.assets.contains(world.sequencer.package))
        throw ToolFailure{"No level sequence is open."};
    Actor spawnable{.name =
                        QString("Spawned_%1").arg(world.assets.at(world.sequencer.package).sequence.made["Binding"]),
                    .label = "CineCameraActor",
                    .className = "CineCameraActor",
                    .transform = world.camera};
    return bindInOpenSequence(world, {call.flag("spawnable", true)
                                          ? &spawnable
                                          : &addActor(world, spawnable.className, spawnable.label, world.camera)})[0];
}

Json bindingsOfSequence(const ToolCall& call) {
    const SequencePlace place = sequenceIn(call);
    Json bindings = Json::array();
    for (const SequenceBinding& binding : place.asset.sequence.bindings)
        bindings.push_back(place.binding(binding.id));
    return bindings;
}

Json boundObjects(const ToolCall& call) {
    Actor* actor = call.world.actors.named(bindingIn(call).actor);
    return actor != nullptr ? call.references({actor}) : Json::array();
}

Json tracksOfHolder(const ToolCall& call) {
    const SequencePlace place = holderOfTracksIn(call);
    const QString binding = optionalBindingIn(call);
    Json tracks = Json::array();
    for (const SequenceTrack& track : place.asset.sequence.tracks)
        if (track.binding == binding)
            tracks.push_back(referenceTo(trackPath(place.package, track)));
    return tracks;
}

Json addTrackToHolder(const ToolCall& call) {
    const SequencePlace place = holderOfTracksIn(call);
    const QString binding = optionalBindingIn(call);
    return referenceTo(trackPath(place.package, addTrack(place.edit(), call.className("track_type"), binding)));
}

Json sectionsOfTrack(const ToolCall& call) {
    const SequencePlace place = trackIn(call);
    Json sections = Json::array();
    for (const SequenceSection& section : place.inner.track->sections)
        sections.push_back(referenceTo(sectionPath(place.package, *place.inner.track, section)));
    return sections;
}

Json addSectionToTrack(const ToolCall& call) {
    const SequencePlace place = trackIn(call);
    return referenceTo(sectionPath(place.package, *place.inner.track, addSection(place.edit(), *place.inner.track)));
}

Json rangeOfSection(const ToolCall& call) {
    const auto range = sectionIn(call).inner.section->range;
    if (!range)
        throw ToolFailure{"Section does not have a start frame"};
    return rangeAsText(*range);
}

Json failToBindCut(const ToolCall& call) {
    sequenceIn(call, "section", "MovieSceneCameraCutSection");
    throw ToolFailure{"Failed to set the camera binding ID."};
}

Json displayRateOf(const ToolCall& call) {
    const auto [numerator, denominator] = sequenceIn(call).asset.sequence.displayRate;
    return {{"numerator", numerator}, {"denominator", denominator}};
}

std::map<int, SequenceKey>& keysIn(const ToolCall& call) {
    const TrackPlace place = sectionIn(call).inner;
    const QString channel = call.text("channel_name");
    if (!channelsOfTrack(*place.track).contains(channel))
        throw ToolFailure{QString("Channel '%1' not found on section.").arg(channel)};
    return place.section->keys[channel];
}

/// A frame that has a key keeps it.
void addFloatKey(const ToolCall& call) {
    auto& keys = keysIn(call);
    sectionIn(call).asset.markEdited();
    keys.try_emplace(frameIn(call, "frame"),
                     SequenceKey{call.value("value").get<double>(), call.text("interpolation")});
}

Json removeKey(const ToolCall& call) {
    auto& keys = keysIn(call);
    sectionIn(call).asset.markEdited();
    return keys.erase(frameIn(call, "frame")) > 0;
}

Json keysAsText(const ToolCall& call) {
    Json keys = Json::array();
    for (const auto& [frame, key] : keysIn(call))
        keys.push_back({{"frame", frame}, {"value", key.value}});
    return toText(keys);
}

} // namespace

SimulatedToolset sequencerTools() {
    const QString sequence = "sequence:LevelSequence";
    const QString section = "section:MovieSceneSection";
    const QString frames = " start_frame:whole end_frame:whole";
    return {
        "animation_toolset.toolsets.sequencer.SequencerTools",
        {},
        "Level sequences, with their bindings, tracks and sections.",
        {{"create_level_sequence", "package_path:text asset_name:text", "LevelSequence",
          "Makes a sequence, and deletes any asset of that name.", createSequence},
         {"open_sequence", sequence, "flag", "Opens a sequence in Sequencer.", confirming(openSequence)},
         {"close_sequence", "", "flag", "Closes the open sequence.",
          confirming([](const ToolCall& call) { closeSequence(call.world); })},
         {"get_current_sequence", "", "LevelSequence", "The open sequence.", sequenceInSequencer},
         {"get_focused_sequence", "", "LevelSequence", "The sequence that Sequencer shows.", sequenceInSequencer},
         {"set_display_rate", sequence + " numerator:whole denominator?:whole", "flag", "Sets the frames a second.",
          confirming([](const ToolCall& call) {
              sequenceIn(call).edit().displayRate = {frameIn(call, "numerator"),
                                                     std::max(1, frameIn(call, "denominator"))};
          })},
         {"get_display_rate", sequence, "object", "The frames a second.", displayRateOf},
         {"set_playback_range", sequence + frames, "flag", "Sets the frames that are played.",
          confirming([](const ToolCall& call) {
              sequenceIn(call).edit().playback = {frameIn(call, "start_frame"), frameIn(call, "end_frame")};
          })},
         {"get_playback_range", sequence, "text", "The frames that are played, as JSON text.",
          [](const ToolCall& call) { return rangeAsText(sequenceIn(call).asset.sequence.playback); }},
         {"add_actors", "actors:[Actor]", "[binding]", "Binds actors in the open sequence.",
          [](const ToolCall& call) { return bindInOpenSequence(call.world, call.actors("actors")); }},
         {"create_camera", "spawnable?:flag", "binding", "Adds a camera to the open sequence.", createCamera},
         {"get_bindings", sequence, "[binding]", "A sequence's bindings.", bindingsOfSequence},
         {"get_binding_name", "binding:binding", "text", "A binding's name.",
          [](const ToolCall& call) { return Json(bindingIn(call).name); }},
         {"get_bound_objects", "binding:binding", "[Object]", "The objects of a binding.", boundObjects},
         {"get_tracks_on_binding", "binding:binding", "[MovieSceneTrack]", "A binding's tracks.", tracksOfHolder},
         {"get_tracks_on_sequence", sequence, "[MovieSceneTrack]", "The tracks of the sequence itself.",
          tracksOfHolder},
         {"add_track_to_binding", "binding:binding track_type:Class", "MovieSceneTrack", "Adds a track to a binding.",
          addTrackToHolder},
         {"add_track_to_sequence", sequence + " track_type:Class", "MovieSceneTrack",
          "Adds a track to the sequence itself.", addTrackToHolder},
         {"get_sections", "track:MovieSceneTrack", "[MovieSceneSection]", "A track's sections.", sectionsOfTrack},
         {"add_section", "track:MovieSceneTrack", "MovieSceneSection", "Adds a section to a track.", addSectionToTrack},
         {"get_section_range", section, "text", "A section's frames, as JSON text.", rangeOfSection},
         {"set_section_range", section + frames, "flag", "Sets a section's frames.",
          confirming([](const ToolCall& call) {
              sectionIn(call).editSection().range = {frameIn(call, "start_frame"), frameIn(call, "end_frame")};
          })},
         {"set_camera_cut_binding", "section:MovieSceneCameraCutSection camera_binding_id:text", "flag",
          "Sets the camera of a cut.", failToBindCut},
         {"set_playhead_frame", "frame:whole", "flag", "Moves the playhead.",
          confirming([](const ToolCall& call) { call.world.sequencer.playhead = frameIn(call, "frame"); })},
         {"get_playhead_frame", "", "whole", "The frame of the playhead.",
          [](const ToolCall& call) { return Json(call.world.sequencer.playhead); }},
         {"force_evaluate", "", "flag", "Shows the frame of the playhead in the level.",
          confirming([](const ToolCall& call) { poseActors(call.world); })}}};
}

SimulatedToolset keyframingTools() {
    const QString channel = "section:MovieSceneSection channel_name:text";
    return {"animation_toolset.toolsets.keyframing.SequencerKeyframingTools",
            {},
            "The keys of a sequence's sections.",
            {{"get_channel_names", "section:MovieSceneSection", "[text]", "A section's channels.",
              [](const ToolCall& call) { return Json(channelsOfTrack(*sectionIn(call).inner.track)); }},
             {"add_key_float", channel + " frame:whole value:number interpolation:text", "flag", "Adds a key.",
              confirming(addFloatKey)},
             {"remove_key_at_frame", channel + " frame:whole", "flag", "Removes a key.", removeKey},
             {"get_keys", channel, "text", "A channel's keys, as JSON text.", keysAsText}}};
}

} // namespace callsheet::demo
