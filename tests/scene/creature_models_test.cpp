#include <set>

#include "content/models/model_file.hpp"
#include "support/bodies.hpp"
#include "support/catch.hpp"
#include "support/mods_folder.hpp"

namespace shadowlight::scene {
namespace {

std::vector<Figure> living_poses_of(const std::string& shape, float time) {
    std::vector<Figure> poses{{},
                              {.steps = time, .pace = 1.0F},
                              {.alert = 1.0F},
                              {.alert = 1.0F, .wind_up = 1.0F},
                              {.alert = 1.0F, .strike = 1.0F},
                              {.alert = 1.0F, .cower = 1.0F}};
    for (Figure& pose : poses) {
        pose.shape = shape;
        pose.time = time;
    }
    return poses;
}

std::string any_creature_shape() { return std::string(GENERATE(from_range(creature_shapes()))); }

}  // namespace

TEST_CASE("each shape is a model of its own, and an unknown one is a shadow's") {
    std::set<float> heights;
    for (const std::string_view shape : creature_shapes())
        CHECK(heights.insert(height_of({.shape = std::string(shape)})).second);
    CHECK(&model_of_shape("ghoul") == &model_of_shape("shadow"));
}

TEST_CASE("every shape stirs at rest, has a gait, and plainly winds up, strikes and recoils") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    const Figure alert{.shape = shape, .alert = 1.0F};
    const Figure wound_up{.shape = shape, .alert = 1.0F, .wind_up = 1.0F};
    const bool is_only_seen_frozen = creature_model(shape).clips.frozen[0] != nullptr;
    CHECK((movement_between({.shape = shape}, {.shape = shape, .time = 0.7F}) > 0.01F) != is_only_seen_frozen);
    CHECK(movement_between({.shape = shape, .pace = 1.0F}, {.shape = shape, .steps = 0.3F, .pace = 1.0F}) > 0.01F);
    CHECK(movement_between(alert, wound_up) > 0.25F);
    CHECK(movement_between(wound_up, {.shape = shape, .alert = 1.0F, .strike = 1.0F}) > 0.25F);
    CHECK(movement_between(alert, {.shape = shape, .alert = 1.0F, .cower = 1.0F}) > 0.1F);
}

TEST_CASE("every shape is textured and skinned, and within its budget of triangles both near and far") {
    const content::Model& model = model_of_shape(any_creature_shape());
    CAPTURE(model.file);
    const content::Primitive& skin = model.primitives.at(0);
    CHECK(model.materials.at(skin.material).normal_map);
    CHECK(model.joints.size() > 1);
    CHECK(skin.levels.front().count / 3 < 14'000);
    CHECK(skin.outlines.back().count < skin.levels.front().count / 4);
}

TEST_CASE("a creature with a model of its own is one folder") {
    const ModsFolder mods;
    mods.write("assets/creatures/gate-post/creature.toml", "sign = \"8\"\nharm = 3\n");
    mods.write("assets/creatures/gate-post/model.glb",
               files::read_bytes(SHADOWLIGHT_TESTS_DIR "/data/from-blender.glb", content::kMostModelBytes));
    std::string text = shipped_mode_text("endless");
    text.insert(text.find('[', text.find("\ncreatures = ")) + 1, "\"gate post\", ");
    const Figure post = figure_of(mods.read_mode(text).creatures.at(0));
    CHECK(height_of(post) == Approx(1.0F));
    CHECK(strike_reach_of(post).ahead == Approx(0.5F));
    CHECK(creature_model(post.shape).entrance == Entrance::AlreadyThere);

    Figure slain = post;
    slain.fall = 1.0F;
    CHECK(height_of(slain) < 0.25F);
}

TEST_CASE("the creatures of the mine keep under its roof, between its walls and out of the player's eye") {
    const std::string shape =
        GENERATE("seeker", "flitter", "crawler", "hound", "drowned", "widow", "mourner", "warden", "brother", "leech");
    for (const float time : {0.0F, 0.3F, 1.7F, 4.1F}) {
        for (const Figure& pose : living_poses_of(shape, time)) {
            CAPTURE(shape, time, pose.pace, pose.alert, pose.wind_up, pose.strike, pose.cower);
            CHECK(height_of(pose) < 1.36F);
            CHECK(std::max(reach_of(pose, {1, 0, 0}), reach_of(pose, {-1, 0, 0})) < 0.6F);
            CHECK(reach_of(pose, {0, 0, -1}) < 0.9F);
        }
    }
}

TEST_CASE("a sleeper lies low until it wakes, and a seeker stands over it both asleep and awake") {
    const float curled = height_of({.shape = "sleeper", .sleep = 1.0F});
    CHECK(curled < 0.75F * height_of({.shape = "sleeper"}));
    CHECK(height_of({.shape = "seeker", .sleep = 1.0F}) > 1.5F * curled);
    CHECK(height_of({.shape = "seeker", .sleep = 1.0F}) < 0.75F * height_of({.shape = "seeker"}));
    CHECK(height_of({.shape = "seeker"}) > 1.5F * height_of({.shape = "sleeper"}));
}

TEST_CASE("the abbot towers over his brothers and lights the room, and in his rage is changed and redder") {
    const Figure calm{.shape = "abbot"};
    const Figure enraged{.shape = "abbot", .rage = 1.0F};
    CHECK(height_of(calm) > 1.3F * height_of({.shape = "brother"}));
    CHECK(movement_between(calm, enraged) > 0.5F);
    CHECK(staged_alone(enraged).point_lights.at(0).colour.r > 2.0F * staged_alone(calm).point_lights.at(0).colour.r);
    CHECK(staged_alone({.shape = "abbot", .fall = 1.0F}).point_lights.empty());
}

TEST_CASE("a flitter flies at head height") {
    CHECK(height_of({.shape = "flitter"}) > terrain::kEyeHeight);
    CHECK(-reach_of({.shape = "flitter"}, -terrain::kUp) > 0.3F);
}

TEST_CASE("every shape lies down when slain, and is out of sight when buried") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    CHECK(height_of({.shape = shape, .fall = 1.0F}) < 0.8F * height_of({.shape = shape, .alert = 1.0F}));
    CHECK(height_of({.shape = shape, .fall = 1.0F, .buried = 1.0F}) < 0.02F);
}

TEST_CASE("a creature shows its wounds, and a fresh one spurts") {
    const auto wounded = [](float wounds, float spurt) {
        return staged_alone({.shape = "hound", .wounds = wounds, .spurt = spurt});
    };
    CHECK(wounded(0.3F, 1.0F).creatures.at(0).wounds == 0.3F);
    CHECK(wounded(0.3F, 0.3F).particles.size() > wounded(0.3F, 1.0F).particles.size());
}

TEST_CASE("a bloodied creature is stained on its own skin, and drips") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    const RenderList clean = staged_alone({.shape = shape});
    const RenderList bloodied = staged_alone({.shape = shape, .blood = 1.0F});
    const CreatureInstance& creature = bloodied.creatures.at(0);
    CHECK(clean.creatures.at(0).bloodstains[0].w == 0.0F);
    CHECK(creature.bloodstains[0].w == 1.0F);
    CHECK(std::ranges::any_of(creature.body.model->vertices, [&](const content::ModelVertex& vertex) {
        return glm::distance(vertex.position, glm::vec3(creature.bloodstains[0])) < 0.1F;
    }));
    CHECK(bloodied.particles.size() > clean.particles.size());
}

}  // namespace shadowlight::scene
