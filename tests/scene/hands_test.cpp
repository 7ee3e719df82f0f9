// The hands alone, seen from an eye at the origin. Lengths are in metres.
#include "scene/player/hands.hpp"

#include "content/models/model_library.hpp"
#include "scene/timing.hpp"
#include "scene/viewer.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

constexpr std::size_t kRight = 0;
constexpr std::size_t kLeft = 1;
constexpr std::size_t kHeld = 2;

std::vector<glm::vec3> skin_of(const ModelInstance& instance) {
    std::vector<glm::vec3> points;
    for (const content::ModelVertex& vertex : instance.model->vertices)
        points.push_back(content::skinned_position(vertex, instance.joints) / content::kTilesPerMetre);
    return points;
}

glm::vec3 place_of(const ModelInstance& instance, std::string_view bone) {
    const content::Model& model = *instance.model;
    const auto joint = std::ranges::find(model.joints, model.find_node(bone), &content::SkinJoint::node);
    REQUIRE(joint != model.joints.end());
    return (instance.joints[joint - model.joints.begin()] * glm::inverse(joint->inverse_bind))[3] /
           content::kTilesPerMetre;
}

float gap_between(const ModelInstance& instance, glm::vec3 point) {
    float gap = 1.0F;
    for (const glm::vec3 own : skin_of(instance)) gap = std::min(gap, glm::distance(own, point));
    return gap;
}

bool is_in_view(glm::vec3 point) {
    const float half_height = -point.z * std::tan(glm::radians(0.5F * settings::PictureSettings{}.field_of_view));
    return std::abs(point.y) < half_height && std::abs(point.x) < half_height * 16.0F / 9.0F;
}

struct Watcher {
    std::vector<ModelInstance> shown(float raised = 1.0F) const {
        RenderList render_list;
        hands.draw({}, raised, render_list);
        return render_list.hand_models;
    }

    void wait(float seconds, const std::function<void()>& each_frame = {}) {
        for (long left = std::lround(seconds / kViewFrameSeconds); left > 0; --left) {
            hands.advance(kViewFrameSeconds, fear, comfort);
            if (each_frame) each_frame();
        }
    }

    Hands hands;
    settings::ComfortSettings comfort;
    float fear = 0.0F;
};

Held item_named(std::string_view name) { return {.model = &content::model_named(content::ModelFolder::Items, name)}; }

}  // namespace

TEST_CASE_METHOD(Watcher, "the thumb pushes the switch, and lets it back") {
    const glm::vec3 at_rest = place_of(shown()[kRight], "switch");
    const auto reach = [&] {
        return glm::distance(place_of(shown()[kRight], "switch"), place_of(shown()[kRight], "root"));
    };
    const float usual = reach();
    hands.press_switch();
    wait(0.12F);
    CHECK(reach() > usual + 0.003F);
    wait(0.5F);
    CHECK(glm::distance(place_of(shown()[kRight], "switch"), at_rest) < 1e-4F);
}

TEST_CASE_METHOD(Watcher, "the left hand keeps hold of the crank, however often it is wound") {
    comfort.motion = GENERATE(true, false);
    glm::vec3 knob = place_of(shown()[kRight], "knob");
    const glm::vec3 at_rest = knob;
    float way = 0.0F;
    hands.crank();
    wait(0.12F);
    for (int turn = 0; turn < 3; ++turn) {
        wait(0.3F, [&] {
            const std::vector<ModelInstance> both = shown();
            REQUIRE(both.size() == 2);
            const glm::vec3 last = std::exchange(knob, place_of(both[kRight], "knob"));
            way += glm::distance(last, knob);
            CHECK(gap_between(both[kLeft], knob) < 0.015F);
        });
        hands.crank();
    }
    CHECK(way > 0.45F);
    wait(1.5F);
    REQUIRE(shown().size() == 1);
    CHECK(glm::distance(place_of(shown()[kRight], "knob"), at_rest) < 1e-4F);
}

TEST_CASE_METHOD(Watcher, "the spent cell drops from sight, and the left hand brings another") {
    const glm::vec3 at_rest = place_of(shown()[kRight], "cell");
    bool has_dropped = false;
    bool was_brought = false;
    hands.play("battery");
    wait(1.3F, [&] {
        const std::vector<ModelInstance> both = shown();
        const glm::vec3 cell = place_of(both[kRight], "cell");
        if (glm::distance(cell, place_of(both[kRight], "root")) < 0.11F) return;
        has_dropped = has_dropped || !is_in_view(cell);
        if (!has_dropped || !is_in_view(cell)) return;
        was_brought = true;
        CHECK(gap_between(both[kLeft], cell) < 0.03F);
    });
    CHECK(was_brought);
    wait(1.0F);
    CHECK(glm::distance(place_of(shown()[kRight], "cell"), at_rest) < 1e-4F);
}

TEST_CASE_METHOD(Watcher, "a find comes into view in the left hand, and leaves in it") {
    hands.take(item_named(GENERATE("battery", "helmet", "sword")));
    std::vector<bool> seen;
    wait(2.0F, [&] {
        const std::vector<ModelInstance> all = shown();
        if (all.size() <= kHeld) return;
        seen.push_back(std::ranges::any_of(skin_of(all[kHeld]), is_in_view));
        CHECK(gap_between(all[kHeld], place_of(all[kLeft], "root")) < 0.04F);
    });
    REQUIRE(std::ranges::count(seen, true) > 40);
    CHECK_FALSE(seen.front());
    CHECK_FALSE(seen.back());
    CHECK(shown().size() == 1);
}

TEST_CASE_METHOD(Watcher, "work on the flashlight leaves the middle of the view clear") {
    const std::string_view work = GENERATE("idle", "crank", "battery", "take");
    CAPTURE(work);
    fear = 1.0F;
    if (work == "crank")
        hands.crank();
    else
        hands.play(work);
    float nearest = 90.0F;
    for (int look = 0; look < 18; ++look) {
        wait(0.1F);
        for (const ModelInstance& hand : shown())
            for (const glm::vec3 point : skin_of(hand))
                nearest = std::min(nearest, glm::degrees(std::atan2(glm::length(glm::vec2(point)), -point.z)));
    }
    CHECK(nearest > 10.0F);
}

TEST_CASE_METHOD(Watcher, "every gesture begins and ends out of view") {
    for (const content::Clip& clip : content::model_named(content::ModelFolder::Models, "left_hand").clips) {
        if (clip.seconds == 0.0F) continue;
        CAPTURE(clip.name);
        hands.play(clip.name);
        CHECK(std::ranges::none_of(skin_of(shown().at(kLeft)), is_in_view));
        wait(clip.seconds - 0.03F);
        CHECK(std::ranges::none_of(skin_of(shown().at(kLeft)), is_in_view));
        wait(0.1F);
    }
    CHECK(std::ranges::none_of(skin_of(shown(0.01F)[kRight]), is_in_view));
}

TEST_CASE_METHOD(Watcher, "a gesture takes over from wherever another has left the hands") {
    hands.play("battery");
    wait(GENERATE(0.05F, 0.4F, 1.1F, 1.7F));
    const std::vector<ModelInstance> before = shown();
    hands.play("punch");
    hands.advance(0.002F, fear, comfort);
    for (const std::size_t hand : {kRight, kLeft})
        CHECK(glm::distance(place_of(shown().at(hand), "root"), place_of(before.at(hand), "root")) < 0.002F);
}

TEST_CASE_METHOD(Watcher, "the hand trembles with fear, unless motion is off") {
    fear = GENERATE(0.0F, 1.0F);
    comfort.motion = GENERATE(true, false);
    wait(2.0F);
    glm::vec3 last = place_of(shown()[kRight], "crank");
    float way = 0.0F;
    wait(1.0F, [&] {
        const glm::vec3 now = place_of(shown()[kRight], "crank");
        way += glm::distance(std::exchange(last, now), now);
    });
    if (fear > 0.0F && comfort.motion)
        CHECK(way > 0.03F);
    else
        CHECK(way == 0.0F);
}

TEST_CASE("a flare leaves the hand as it is thrown") {
    Viewer viewer(works_from_ascii({"@......"}));
    hand_over(viewer.world, "x");
    viewer.act(rules::Shoot{});
    viewer.wait(0.5F * kSecondsToThrow);
    CHECK(viewer.render_list().hand_models.size() == 3);
    viewer.wait(kSecondsToThrow);
    CHECK(viewer.render_list().hand_models.size() == 2);
}

TEST_CASE("the lens glows only while the light is on") {
    const rules::Light light = GENERATE(rules::Light::Off, rules::Light::High);
    Viewer viewer({"@."}, {.light = light});
    CHECK((viewer.render_list().hand_models.at(kRight).glow.r > 0.01F) == (light == rules::Light::High));
}

}  // namespace shadowlight::scene
