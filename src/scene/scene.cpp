#include "scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "cave/tiles_in_view.hpp"
#include "scene/airborne.hpp"
#include "scene/lighting.hpp"
#include "scene/madness.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr int kShapedTiles = 7;                       // round the head: as far as the scene casts any ray
constexpr glm::vec3 kDeathGlow{0.12F, 0.14F, 0.17F};  // behind it, so that it shows with the lamp out
constexpr float kOpeningHurry = 6.0F;
// The opening lies still until then, so a hurried one can leave out its blink, which would be a flash.
constexpr float kWideAwakeSeconds = 0.4F * kOpeningSeconds;
constexpr float kTremorReach = 9.0F;  // tiles

}  // namespace

// The one place where events become motion. No catch-all: a new event will not compile until it is given its own.
struct Scene::Motions {
    Scene& scene;

    void operator()(const Walked& walked) const {
        scene.head_.walk_to(middle_of(walked.to));
        scene.air_.feel_draught(scene.world_);
        get_up();
    }
    void operator()(const Bumped& bumped) const { lean_toward(bumped.obstacle); }
    void operator()(const Waited& /*waited*/) const { get_up(); }
    void operator()(const Cranked& /*cranked*/) const {
        scene.flashlight_.crank();
        get_up();
    }
    void operator()(const LightSwitched& /*switched*/) const { scene.flashlight_.press_switch(); }
    void operator()(const LightDied& /*died*/) const {}  // the bulb follows the world by itself
    void operator()(const BatteryInserted& /*inserted*/) const { scene.flashlight_.change_battery(); }
    void operator()(const PickedUp& picked) const { scene.surroundings_.lift(picked.item); }
    void operator()(const GateUnlocked& unlocked) const { scene.surroundings_.swing(unlocked.gate); }
    void operator()(const GateRattled& rattled) const { lean_toward(rattled.gate); }
    void operator()(const Climbed& climbed) const {
        scene.begin(climbed.to_level > climbed.from_level ? SetPiece::ClimbUp : SetPiece::ClimbDown);
        scene.on_arrival_.emplace();
    }

    void operator()(const CreatureAppeared& appeared) const { scene.troupe_.appear(scene.world_, appeared.creature); }
    void operator()(const CreatureSighted& /*sighted*/) const {}
    void operator()(const CreatureNoticed& /*noticed*/) const {}  // its posture follows its temper
    void operator()(const CreatureWarned& /*warned*/) const {}
    void operator()(const CreatureMoved& moved) const { scene.troupe_.move(scene.world_, moved.creature); }
    void operator()(const CreatureThrown& thrown) const { scene.troupe_.move(scene.world_, thrown.creature); }
    void operator()(const CreatureStruck& struck) const {
        scene.troupe_.strike(struck.creature);
        scene.head_.reel();
        scene.eyes_.hurt();
    }
    void operator()(const CreatureFlinched& flinched) const { scene.troupe_.flinch(flinched.creature); }
    void operator()(const CreatureHeld& held) const { scene.troupe_.flinch(held.creature); }
    void operator()(const CreatureBurned& burned) const { scene.troupe_.burn(burned.creature); }
    void operator()(const CreatureDestroyed& destroyed) const { scene.troupe_.tear_apart(destroyed.creature); }
    void operator()(const CreatureStirred& /*stirred*/) const {}
    void operator()(const CreatureWoke& /*woke*/) const {}
    void operator()(const CreatureSlowed& slowed) const { scene.troupe_.flinch(slowed.creature); }
    void operator()(const CreatureJumped& jumped) const { scene.troupe_.move(scene.world_, jumped.creature); }
    void operator()(const RockChipped& chipped) const { shatter(chipped.creature, chipped.rock, 0.45F); }
    void operator()(const RockDug& dug) const {
        shatter(dug.creature, dug.rock, 1.0F);
        scene.surroundings_.dig(dug.rock);
        scene.cave_.reset();
        scene.air_.feel_draught(scene.world_);
    }
    void operator()(const ChaseBegan& /*began*/) const { scene.head_.tremble(1.0F); }

    void operator()(const LightStuck& /*event*/) const {}     // PLACEHOLDER
    void operator()(const ChestOpened& /*event*/) const {}    // PLACEHOLDER
    void operator()(const ChestRattled& /*event*/) const {}   // PLACEHOLDER
    void operator()(const DoorOpened& /*event*/) const {}     // PLACEHOLDER
    void operator()(const DoorRattled& /*event*/) const {}    // PLACEHOLDER
    void operator()(const DoorSlammed& /*event*/) const {}    // PLACEHOLDER
    void operator()(const CaveChanged& /*event*/) const {}    // PLACEHOLDER
    void operator()(const LevelScored& /*event*/) const {}    // PLACEHOLDER
    void operator()(const Restarted& /*event*/) const {}      // PLACEHOLDER
    void operator()(const SpikesArmed& /*event*/) const {}    // PLACEHOLDER
    void operator()(const SpikesRose& /*event*/) const {}     // PLACEHOLDER
    void operator()(const SpikesSank& /*event*/) const {}     // PLACEHOLDER
    void operator()(const SpikesStruck& /*event*/) const {}   // PLACEHOLDER
    void operator()(const ArrowShot& /*event*/) const {}      // PLACEHOLDER
    void operator()(const OutOfArrows& /*event*/) const {}    // PLACEHOLDER
    void operator()(const Defended& /*event*/) const {}       // PLACEHOLDER
    void operator()(const Blasted& /*event*/) const {}        // PLACEHOLDER
    void operator()(const CreatureSlain& /*event*/) const {}  // PLACEHOLDER
    void operator()(const DefenceChosen& /*event*/) const {}  // PLACEHOLDER
    void operator()(const BoonEnded& /*event*/) const {}      // PLACEHOLDER
    void operator()(const Died& /*died*/) const { scene.begin(SetPiece::Death); }
    void operator()(const Won& /*won*/) const { scene.begin(SetPiece::Escape); }

    void shatter(const Creature& digger, Cell rock, float force) const {
        scene.troupe_.strike(digger);
        scene.air_.burst(rock, digger.cell, force);
        scene.head_.tremble(force *
                            ramp(kTremorReach, 0.0F, glm::distance(middle_of(rock), plan_of(scene.eye_.position))));
    }
    void get_up() const {
        if (scene.set_piece_ != SetPiece::Opening) return;
        scene.set_piece_seconds_ = std::max(scene.set_piece_seconds_, kWideAwakeSeconds);
        scene.set_piece_speed_ = kOpeningHurry;
    }
    void lean_toward(Cell obstacle) const {
        scene.head_.bump(vector_of(obstacle - scene.world_.player.cell));
        get_up();
    }
};

Scene::Scene(const World& world, const Settings& settings)
    : world_(world),
      settings_(settings),
      shown_level_(world.level_number),
      head_(middle_of(world.player.cell), static_cast<float>(world.player.heading)),
      surroundings_(world.level(), world.seed, world.on_last_level()) {
    troupe_.gather(world);
    air_.feel_draught(world);
    advance(1.0F);  // the bulb is warm
}

void Scene::begin_opening() {
    begin(SetPiece::Opening);
    advance(0.0F);
}

void Scene::begin(SetPiece piece) {
    set_piece_ = piece;
    set_piece_seconds_ = 0.0F;
    set_piece_speed_ = 1.0F;
}

void Scene::present(const Events& events) {
    if (on_arrival_) arrive();
    for (const Event& event : events) {
        if (on_arrival_)
            on_arrival_->push_back(event);
        else
            std::visit(Motions{*this}, event);
    }
}

void Scene::arrive() {
    shown_level_ = world_.level_number;
    head_.put_at(middle_of(world_.player.cell));
    surroundings_ = Surroundings(world_.level(), world_.seed, world_.on_last_level());
    troupe_.gather(world_);
    phantom_ = {};
    air_ = {};
    air_.feel_draught(world_);
    cave_.reset();
    const Events held = std::exchange(on_arrival_, std::nullopt).value_or(Events{});
    for (const Event& event : held) std::visit(Motions{*this}, event);
}

void Scene::advance_set_piece(float seconds) {
    set_piece_seconds_ += seconds * set_piece_speed_;
    if (on_arrival_ && set_piece_seconds_ >= 0.5F * kClimbSeconds) arrive();
    if (set_piece_seconds_ >= seconds_of(set_piece_) && !world_.over) set_piece_ = SetPiece::None;
}

void Scene::follow_head() {
    const Cell middle = cell_at(head_.walk().place());
    if (!cave_ || middle != cave_middle_) {
        cave_.emplace(shown_level(), middle - Cell{kShapedTiles, kShapedTiles},
                      middle + Cell{kShapedTiles, kShapedTiles});
        cave_middle_ = middle;
    }
    eye_ = head_.pose(*cave_, staging(), settings_.comfort);
}

void Scene::advance(float seconds) {
    time_ += seconds;
    advance_set_piece(seconds);
    head_.advance(seconds, settings_.comfort);
    follow_head();
    flashlight_.advance(world_, eye_, head_.walk(), seconds, settings_.comfort);
    lamp_ = flashlight_.lamp(world_, eye_, *cave_, staging());

    const BeamFall fall = beam_fall(lamp_, *cave_);
    ease(bounce_.position, fall.bounce.position, 0.08F, seconds);
    bounce_ = {bounce_.position, fall.bounce.reach, fall.bounce.colour};
    eyes_.advance(world_.player.sanity, fall.glare, seconds);

    troupe_.advance(world_, eye_, *cave_, seconds, settings_.comfort.step_seconds);
    const bool deluded = settings_.comfort.sanity_effects && world_.player.sanity < kFalseShadowsBelow && !world_.over;
    phantom_.advance(deluded, lamp_, *cave_, seconds);
    surroundings_.advance(seconds);
    air_.advance(seconds);
}

void Scene::settle() {
    constexpr int kStrides = 24;
    for (int stride = 0; stride < kStrides; ++stride) advance(0.5F);
}

void Scene::aim(float yaw, float pitch) {
    head_.aim(yaw, pitch);
    follow_head();
}

void Scene::place(float x, float z) {
    head_.put_at({x, z});
    follow_head();
}

bool Scene::is_climbing() const { return set_piece_ == SetPiece::ClimbUp || set_piece_ == SetPiece::ClimbDown; }

bool Scene::has_ended() const { return world_.over && set_piece_seconds_ >= seconds_of(set_piece_); }

const Stage& Scene::stage(float aspect) {
    const Staging now = staging();
    stage_ = {.level = &shown_level(),
              .time = time_,
              .eye = eye_,
              .field_of_view = settings_.picture.field_of_view,
              .lamp = lamp_,
              .vision = eyes_.vision(settings_),
              .bounce = bounce_,
              .outside = now.outside};
    stage_.vision.curtain = now.curtain;
    stage_.vision.curtain_shade = now.curtain_shade;
    if (now.outside) return stage_;

    // Looking up or down, or lying down, the corners of the view reach further round.
    const float half_width = glm::degrees(std::atan(aspect * std::tan(glm::radians(0.5F * stage_.field_of_view))));
    const float half_angle = std::min(half_width + 8.0F + 1.2F * std::abs(eye_.pitch) + std::abs(eye_.roll), 180.0F);
    const std::vector<Cell> tiles = tiles_in_view(shown_level(), plan_of(eye_.position), eye_.yaw, half_angle);
    surroundings_.put_on(stage_, tiles);
    stage_figures(tiles);
    air_.put_on(stage_, shown_level().scenery);
    flashlight_.model_hand(eye_, lamp_, now, stage_.hand);
    choose_glows(stage_, tiles);
    return stage_;
}

void Scene::stage_figures(std::span<const Cell> tiles) {
    std::vector<Figure> figures = troupe_.figures();
    if (phantom_.figure()) figures.push_back(*phantom_.figure());
    if (set_piece_ == SetPiece::Death) {
        // The last thing seen is the killer, stooping; the dark comes as a shadow.
        const float share = set_piece_seconds_ / seconds_of(set_piece_);
        const std::string shape(world_.killer ? world_.mode.creatures[*world_.killer].shape() : "shadow");
        figures.push_back({.shape = shape,
                           .place = plan_of(eye_.position) + toward_bearing(eye_.yaw) * glm::mix(1.1F, 0.62F, share),
                           .facing = eye_.yaw + 180.0F,
                           .time = time_,
                           .alert = 1.0F,
                           .strike = ramp(0.45F, 0.95F, share),
                           .seep = ramp(0.3F, 0.8F, share),
                           .decay = ramp(0.4F, 0.15F, share)});
        stage_.glows.push_back({at_height(figures.back().place, 1.1F), 2.6F, kDeathGlow * ramp(0.1F, 0.5F, share)});
    }
    // Far to near, for the smoke's sake.
    std::ranges::sort(figures, {},
                      [&](const Figure& figure) { return -glm::distance(figure.place, plan_of(eye_.position)); });
    for (const Figure& figure : figures) {
        const auto is_near = [&](Cell tile) { return glm::distance(middle_of(tile), figure.place) < 0.95F; };
        if (std::ranges::any_of(tiles, is_near)) stage_figure(figure, stage_);
    }
}

}  // namespace shadowlight
