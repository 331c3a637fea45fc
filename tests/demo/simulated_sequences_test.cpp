#include "tests/demo/simulator_rig.h"

namespace callsheet::test {
namespace {

class SimulatedSequences : public SimulatorRig {
public:
    SimulatedSequences() { demo::addActor(world, "CineCameraActor", "Camera", {{0, 0, 300}}); }

    Json bindCamera() { return call("add_actors", {{"actors", Json::array({actor("Camera")})}}); }
    /// Opens the sequence, binds the camera, and gives its transform track.
    Json cameraTrack() {
        call("open_sequence", {{"sequence", sequence}});
        return call("get_tracks_on_binding", {{"binding", bindCamera()[0]}})[0];
    }
    Json sectionOf(const Json& track) { return call("get_sections", {{"track", track}})[0]; }
    void key(const Json& section, const char* channel, int frame, double value, const char* interpolation = "") {
        call("add_key_float", {{"section", section},
                               {"channel_name", channel},
                               {"frame", frame},
                               {"value", value},
                               {"interpolation", interpolation}});
    }
    demo::Transform placeAt(int frame) {
        call("set_playhead_frame", {{"frame", frame}});
        call("force_evaluate");
        return world.labelled("Camera").transform;
    }

    const Json sequence = call("create_level_sequence", {{"package_path", "/Game/Cine"}, {"asset_name", "LS_Fly"}});
};

TEST_F(SimulatedSequences, BindingACameraNeedsAnOpenSequenceAndAddsTracksUnasked) {
    EXPECT_THAT(bindCamera(), testing::IsEmpty());
    EXPECT_THAT(failureOf("get_section_range", {{"section", sectionOf(cameraTrack())}}),
                Says("does not have a start frame"));
    const Json cut = sectionOf(call("get_tracks_on_sequence", {{"sequence", sequence}})[0]);
    EXPECT_EQ(get(cut, "CameraBindingID")["guid"], bindCamera()[0]["bindingId"]);
    EXPECT_THAT(
        failureOf("set_camera_cut_binding", {{"section", cut}, {"camera_binding_id", bindCamera()[0]["bindingId"]}}),
        Says("Failed"));
}

TEST_F(SimulatedSequences, KeysEaseAndYawTurnsTheLongWay) {
    const Json section = sectionOf(cameraTrack());
    key(section, "Location.X", 0, 0);
    key(section, "Location.X", 100, 1000);
    key(section, "Location.X", 100, 5);
    key(section, "Rotation.Z", 0, 170, "linear");
    key(section, "Rotation.Z", 100, -170);
    EXPECT_EQ(json(textOf(call("get_keys", {{"section", section}, {"channel_name", "Location.X"}})).toUtf8()),
              json(R"([{"frame": 0, "value": 0}, {"frame": 100, "value": 1000}])"));
    EXPECT_EQ(placeAt(25).location, (demo::Vector{156.25, 0, 300}));
    EXPECT_NEAR(placeAt(25).rotation.angles().yaw, 85, 1e-3);
    call("close_sequence");
    EXPECT_EQ(world.labelled("Camera").transform.location.x, 0);
}

TEST_F(SimulatedSequences, ASecondSectionIsAveragedInUntilItsExclusiveEnd) {
    const Json track = cameraTrack();
    key(sectionOf(track), "Location.X", 0, 1000);
    const Json second = call("add_section", {{"track", track}});
    EXPECT_EQ(placeAt(0).location.x, 1000) << "A new section covers no frames.";
    call("set_section_range", {{"section", second}, {"start_frame", 0}, {"end_frame", 10}});
    EXPECT_EQ(placeAt(9).location.x, 500);
    EXPECT_EQ(placeAt(10).location.x, 1000);
}

TEST_F(SimulatedSequences, ANewSequenceReplacesTheAssetOfItsName) {
    call("create_level_sequence", {{"package_path", "/Game/Data"}, {"asset_name", "DT_Weapons"}});
    EXPECT_EQ(call("get_asset_class", {{"asset_path", "/Game/Data/DT_Weapons"}}), "LevelSequence");
}

} // namespace
} // namespace callsheet::test
