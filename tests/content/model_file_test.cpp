#include "content/models/model_file.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

#include "content/models/material_maps.hpp"
#include "content/models/mesh_processing.hpp"
#include "content/models/model_library.hpp"
#include "content/models/posture.hpp"
#include "files/text.hpp"
#include "grid/random.hpp"
#include "support/catch.hpp"
#include "support/mods_folder.hpp"
#include "support/refusal.hpp"

namespace shadowlight::content {
namespace {

// Blender 3.4's export of a red post, 2 m tall, whose upper bone `head` bows forward in the action `strike`.
const std::string& blender_post() {
    static const std::string bytes = files::read_bytes(SHADOWLIGHT_TESTS_DIR "/data/from-blender.glb", kMostModelBytes);
    return bytes;
}

std::string word_of(std::size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

std::string post_with_json(const std::function<std::string(std::string)>& change) {
    std::uint32_t length = 0;
    std::memcpy(&length, blender_post().data() + 12, sizeof length);
    std::string text = change(blender_post().substr(20, length));
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks = word_of(text.size()) + "JSON" + text + blender_post().substr(20 + length);
    return "glTF" + word_of(2) + word_of(12 + chunks.size()) + chunks;
}

std::string post_with(const std::function<void(nlohmann::json&)>& change) {
    return post_with_json([&](const std::string& text) {
        nlohmann::json root = nlohmann::json::parse(text);
        change(root);
        return root.dump();
    });
}

void check_model_refused(const std::string& bytes, const std::string& words) {
    check_refusal<files::FileError>([&] { parse_model(bytes, "post.glb"); }, "post.glb: ");
    check_refusal<files::FileError>([&] { parse_model(bytes, "post.glb"); }, words);
}

float extent_along(const Posture& posture, glm::vec3 way) {
    const std::vector<glm::mat4> joints = posture.joint_matrices(glm::mat4(1.0F));
    float furthest = 0.0F;
    for (const ModelVertex& vertex : posture.model().vertices)
        furthest = std::max(furthest, glm::dot(skinned_position(vertex, joints), way));
    return furthest;
}

}  // namespace

TEST_CASE("a model from Blender comes in tiles, facing the game's way, with its bones, clip, markers and properties") {
    const Model model = parse_model(blender_post(), "post.glb");
    Posture posture(model);
    CHECK(extent_along(posture, {0, 1, 0}) == Approx(1.0F));
    CHECK(glm::distance(posture.position_of(model.find_nodes("eye").at(0)), {0.0F, 0.9F, -0.1F}) < 1e-5F);
    CHECK(model.properties.number("step_length", 0.0F) == Approx(1.2F));
    CHECK(model.properties.text("entrance") == "none");

    REQUIRE(model.find_clip("strike") != nullptr);
    posture.blend(model.find_clip("strike"), 0.0F);
    CHECK(extent_along(posture, {0, 0, -1}) == Approx(0.5F));
    CHECK(extent_along(posture, {0, 1, 0}) == Approx(0.6F));

    const MaterialMaps maps = decode_maps(model, model.materials.at(model.primitives.at(0).material));
    CHECK(maps.size == glm::ivec2(8));
    CHECK(maps.colour.at(0) == glm::u8vec4(255, 0, 0, 0));
}

TEST_CASE("what a model's file leaves out is worked out as Blender would have written it") {
    const Model bare = parse_model(
        post_with([](nlohmann::json& root) { root["meshes"][0]["primitives"][0]["attributes"].erase("NORMAL"); }), "a");
    const Model whole = parse_model(blender_post(), "b");
    for (std::size_t index = 0; index < whole.vertices.size(); ++index) {
        CHECK(glm::dot(bare.vertices[index].normal, whole.vertices[index].normal) > 0.99F);
        CHECK(glm::length(glm::cross(glm::vec3(whole.vertices[index].tangent), whole.vertices[index].normal)) ==
              Approx(1.0F));
    }
}

TEST_CASE("a mesh that its node mirrors is known to be inside out") {
    const std::string mirrored = post_with([](nlohmann::json& root) { root["nodes"][3]["scale"] = {-1, 1, 1}; });
    CHECK(parse_model(mirrored, "a").primitives.at(0).is_mirrored);
    CHECK(!parse_model(blender_post(), "b").primitives.at(0).is_mirrored);
}

TEST_CASE("worked-out tangents agree with those that the game's own normal maps were baked for") {
    Model model = model_named(ModelFolder::Creatures, "sleeper");
    const std::vector<ModelVertex> baked = model.vertices;
    for (ModelVertex& vertex : model.vertices) vertex.tangent = {};
    compute_tangents(model, model.primitives.at(0));
    std::size_t agreeing = 0;
    for (std::size_t index = 0; index < baked.size(); ++index)
        agreeing += glm::dot(baked[index].tangent, model.vertices[index].tangent) > 1.9F ? 1 : 0;
    CHECK(agreeing > baked.size() * 95 / 100);
}

TEST_CASE("a bad or huge model is refused by name, with the cause") {
    using Json = nlohmann::json;
    check_model_refused("", "Export it as .glb");
    check_model_refused(R"({"asset": {"version": "2.0"}, "scenes": []})", "Export it as .glb");
    check_model_refused(blender_post().substr(0, blender_post().size() - 5), "is cut off");
    check_model_refused(post_with_json([](const auto&) { return std::string(100'000, '['); }), "nested more than 16");
    check_model_refused(post_with([](Json& root) { root["extensionsRequired"] = {"KHR_draco_mesh_compression"}; }),
                        "without compression");
    check_model_refused(post_with([](Json& root) { root["images"][0] = {{"uri", "hide.png"}}; }), "is not packed");
    check_model_refused(post_with([](Json& root) { root["images"][0]["bufferView"] = 0; }), "neither a PNG nor a JPEG");
    check_model_refused(post_with([](Json& root) { root["accessors"][0]["count"] = 9000; }), "does not fit");
    check_model_refused(post_with([](Json& root) { root["nodes"][0]["children"] = {0}; }), "its own ancestor");
    check_model_refused(post_with([](Json& root) { root["skins"][0]["joints"].erase(1); }), "a bone that its skin");
    check_model_refused(post_with([](Json& root) { root["scenes"][0]["nodes"] = Json::array(); }), "no triangles");
    check_model_refused(post_with([](Json& root) { root["nodes"][0]["scale"] = {100, 100, 100}; }), "Check its scale");
    check_model_refused(post_with([](Json& root) { root["nodes"].insert(root["nodes"].end(), 600, Json::object()); }),
                        "nodes, and may have 512");
}

TEST_CASE("a model with any one number changed is read and can be posed, or else is refused") {
    const auto try_model = [](const std::string& bytes) {
        try {
            const Model model = parse_model(bytes, "post.glb");
            Posture posture(model);
            for (const Clip& clip : model.clips) posture.blend(&clip, 0.5F);
            for (const ModelMaterial& material : model.materials) decode_maps(model, material);
            return outline_of(model, posture.joint_matrices(glm::mat4(1.0F))).size() % 3 == 0;
        } catch (const files::FileError& error) {
            return error.what() == files::sanitised_text(error.what());
        }
    };
    std::vector<std::string> numbers;
    post_with([&](nlohmann::json& root) {
        const nlohmann::json flat = root.flatten();
        for (const auto& entry : flat.items())
            if (entry.value().is_number_integer()) numbers.push_back(entry.key());
    });
    REQUIRE(numbers.size() > 50);
    for (const std::string& path : numbers) {
        for (const std::int64_t value : std::array<std::int64_t, 5>{-1, 0, 3, 5125, 4'000'000'000}) {
            CAPTURE(path, value);
            CHECK(
                try_model(post_with([&](nlohmann::json& root) { root[nlohmann::json::json_pointer(path)] = value; })));
        }
    }
    Random random(17);
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = blender_post();
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
        CAPTURE(trial);
        CHECK(try_model(bytes));
    }
}

TEST_CASE("a mod's models are checked before play, images and all") {
    const ModsFolder mods;
    mods.write("assets/creatures/post/model.glb", blender_post());
    check_modded_models();
    CHECK(std::ranges::count(list_models(ModelFolder::Creatures), "post") == 1);

    std::string damaged = blender_post();
    damaged.replace(damaged.find("IDAT") + 4, 2, "??");
    mods.write("assets/items/post/model.glb", damaged);
    check_refusal<files::FileError>(check_modded_models, "items/post/model.glb: has a damaged image");
}

TEST_CASE("a limb reaches its goal with its bones' lengths kept, and its end unturned") {
    Model arm;
    arm.nodes = {{"body", {}, {.rotation = glm::angleAxis(0.7F, glm::vec3(0, 1, 0))}},
                 {"upper", 0, {{0.1F, 1.0F, 0.0F}}},
                 {"lower", 1, {{0.0F, -0.4F, 0.1F}}},
                 {"end", 2, {{0.0F, -0.3F, -0.1F}}}};
    const Posture rest(arm);
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const auto any = [&] { return static_cast<float>(random.below(201) - 100) / 150.0F; };
        const glm::vec3 offset{any(), any(), any()};
        Posture posture = rest;
        posture.reach(3, rest.position_of(1) + offset);
        const float span =
            glm::clamp(glm::length(offset), std::sqrt(0.17F) - std::sqrt(0.1F), std::sqrt(0.17F) + std::sqrt(0.1F));
        CHECK(glm::distance(posture.position_of(3), rest.position_of(1) + span * glm::normalize(offset)) < 2e-3F);
        CHECK(glm::dot(posture.matrix_of(3)[0], rest.matrix_of(3)[0]) == Approx(1.0F).margin(1e-4F));
    }
}

}  // namespace shadowlight::content
