#include "scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "cave/tiles_in_view.hpp"
#include "rules/gear.hpp"
#include "scene/assailant.hpp"
#include "scene/lighting.hpp"
#include "scene/madness.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr int kShapedTiles = 7;         // round the camera: as far as the scene casts any ray
constexpr float kArmsLength = 1.0F;     // a point light that reaches no further shows only what is in the hand
constexpr float kHasteWidening = 7.0F;  // degrees of view, at a steady walk

}  // namespace

Scene::Scene(const World& world, const Settings& settings)
    : world_(world),
      settings_(settings),
      chambers_(world),
      head_(middle_of(world.player.cell), static_cast<float>(world.player.heading)),
      surroundings_(world, chambers_) {
    troupe_.gather(world);
    air_.feel_draught(world);
    follow_world();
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
    leaves_by_door_ = false;
}

void Scene::present(const Events& events) {
    if (on_arrival_) arrive();
    act_out(events);
    machinery_.present(world_, events);
    follow_world();
}

void Scene::follow_world() {
    if (on_arrival_) return;
    chambers_.follow();
    piles_.follow(world_);
    lair_.follow(world_);
    previews_.follow(world_);
}

void Scene::arrive() {
    chambers_ = Chambers(world_);
    head_.put_at(middle_of(world_.player.cell));
    surroundings_ = Surroundings(world_, chambers_);
    doors_ = {};
    chests_ = {};
    traps_ = {};
    arms_ = {};
    troupe_.gather(world_);
    piles_ = {};
    lair_ = {};
    machinery_ = {};
    lamps_ = {};
    throws_ = {};
    previews_ = {};
    sequels_.clear();
    left_behind_.clear();
    catcher_.reset();
    phantom_ = {};
    air_ = {};
    air_.feel_draught(world_);
    cave_.reset();
    act_out(std::exchange(on_arrival_, std::nullopt).value_or(Events{}));
    follow_world();
}

Staging Scene::staging() const {
    Staging now = staging_of(set_piece_, set_piece_seconds_);
    if (leaves_by_door_ && !now.outside) now.rise = now.hold = 0.0F;  // there is nothing to climb
    now.yaw = catcher_ ? bearing_along(catcher_->place - head_.walk().place()) : head_.yaw();
    if (catcher_) now.pitch = catcher_pitch_;
    if (const std::optional<glm::vec2> grave = lair_.grave(); grave && set_piece_ == SetPiece::Triumph)
        now.yaw = bearing_along(*grave - head_.walk().place());
    if (!geology_of(shown_level().scenery).is_built) now.winding = 0.0F;  // a ladder is straight
    return now;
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
    ease(stillness_, is_frozen(world_) ? 1.0F : 0.0F, 0.3F, seconds);
    ease(haste_, percent_from(world_, Effect::Haste) > 100 ? 1.0F : 0.0F, 0.3F, seconds);
    time_ += seconds * (1.0F - stillness_);
    advance_set_piece(seconds);
    head_.advance(seconds, settings_.comfort);
    advance_doors(seconds);
    follow_head();
    advance_light(seconds);
    advance_sequels(seconds);
    advance_creatures(seconds);
    surroundings_.advance(seconds);
    chests_.advance(seconds);
    traps_.advance(world_, shown_level(), seconds, settings_.comfort);
    arms_.advance(seconds);
    throws_.advance(seconds);
    previews_.advance(world_, set_piece_ != SetPiece::None || head_.footwork().is_leaping(), seconds);
    piles_.advance(seconds);
    lair_.advance(seconds);
    worn_light_.advance(world_, seconds);
    machinery_.advance(world_, seconds, settings_);
    air_.advance(seconds, stillness_);
}

void Scene::advance_doors(float seconds) {
    if (const std::optional<glm::vec2> fallen = doors_.advance(head_.walk().place(), seconds)) {
        air_.raise_dust(*fallen);
        head_.tremble(1.5F);
    }
    if (!doors_.is_slamming()) fill_in_behind();
}

void Scene::fill_in_behind() {
    const std::optional<Area> berth = chambers_.fill_in();
    if (!berth) return;
    surroundings_.forget(*berth);
    left_behind_.clear();
    cave_.reset();
}

void Scene::advance_light(float seconds) {
    flashlight_.advance(world_, eye_, head_.walk(), seconds, settings_.comfort);
    lamp_ = flashlight_.lamp(world_, eye_, *cave_, staging());

    const BeamFall fall = beam_fall(lamp_, *cave_, doors_.shutters(shown_level(), cave_middle_));
    ease(bounce_.position, fall.bounce.position, 0.08F, seconds);
    bounce_ = {bounce_.position, fall.bounce.reach, fall.bounce.colour};
    lamps_.advance(world_, seconds, settings_);
    eyes_.advance(sanity_percent(world_), std::max(fall.glare, lamps_.glare_at(eye_.position)), seconds);
}

void Scene::advance_sequels(float seconds) {
    for (Sequel& sequel : sequels_) {
        sequel.seconds_left -= seconds;
        if (sequel.seconds_left <= 0.0F) sequel.act(*this);
    }
    std::erase_if(sequels_, [](const Sequel& sequel) { return sequel.seconds_left <= 0.0F; });
}

void Scene::advance_creatures(float seconds) {
    for (Figure& figure : left_behind_) figure.time += seconds;
    const float face = catcher_ ? pitch_toward_face(pouncing(*catcher_, eye_, set_piece_seconds_), eye_) : 0.0F;
    ease(catcher_pitch_, face, 0.06F, seconds);
    troupe_.advance(world_, eye_, *cave_, seconds, settings_.comfort.step_seconds);
    const bool deluded =
        settings_.comfort.sanity_effects && sanity_percent(world_) < kFalseShadowsBelow && !world_.over;
    phantom_.advance(deluded, lamp_, *cave_, seconds);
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

bool Scene::is_in_transit() const {
    return set_piece_ == SetPiece::ClimbUp || set_piece_ == SetPiece::ClimbDown || set_piece_ == SetPiece::Caught;
}

bool Scene::has_ended() const { return world_.over && set_piece_seconds_ >= seconds_of(set_piece_); }

const Stage& Scene::stage(float aspect) {
    Staging now = staging();
    now.hand *= 1.0F - arms_.drawing();
    const float rush = kHasteWidening * haste_ * head_.walk().pace() + head_.footwork().widening();
    const float widening = settings_.comfort.motion ? rush : 0.0F;
    stage_ = {.level = &shown_level(),
              .enclosure = chambers_.enclosure(),
              .time = time_,
              .eye = eye_,
              .field_of_view = settings_.picture.field_of_view + widening,
              .lamp = lamp_,
              .vision = eyes_.vision(settings_),
              .bounce = bounce_,
              .outside = now.outside};
    stage_.vision.colour *= 1.0F - 0.8F * stillness_;
    stage_.vision.curtain = now.curtain;
    stage_.vision.curtain_shade = now.curtain_shade;
    if (now.outside) return stage_;

    // Looking up or down, or lying down, the corners of the view reach further round.
    const float half_width = glm::degrees(std::atan(aspect * std::tan(glm::radians(0.5F * stage_.field_of_view))));
    const float half_angle = std::min(half_width + 8.0F + 1.2F * std::abs(eye_.pitch) + std::abs(eye_.roll), 180.0F);
    const std::vector<Cell> tiles = tiles_in_view(shown_level(), plan_of(eye_.position), eye_.yaw, half_angle);
    surroundings_.put_on(stage_, tiles);
    doors_.put_on(stage_, tiles);
    chests_.put_on(stage_, tiles);
    traps_.put_on(stage_, tiles);
    piles_.put_on(stage_, tiles);
    lair_.put_on(stage_);
    machinery_.put_on(stage_, tiles);
    lamps_.put_on(stage_, tiles);
    worn_light_.put_on(stage_, now.lamp, settings_.comfort);
    previews_.put_on(stage_);
    stage_figures(tiles);
    throws_.put_on(stage_);
    air_.put_on(stage_, settings_.comfort);
    flashlight_.model_hand(eye_, lamp_, now, stage_.hand);
    arms_.put_on(stage_, settings_.comfort);
    stage_glows(tiles);
    return stage_;
}

void Scene::stage_figures(std::span<const Cell> tiles) {
    // Until a player who is caught has been put back, the creature views are no longer what they see.
    std::vector<Figure> figures = catcher_ ? std::vector<Figure>{} : troupe_.figures();
    figures.insert(figures.end(), left_behind_.begin(), left_behind_.end());
    if (phantom_.figure()) figures.push_back(*phantom_.figure());
    if (catcher_) figures.push_back(pouncing(*catcher_, eye_, set_piece_seconds_));
    if (set_piece_ == SetPiece::Death && !world_.impaled)
        figures.push_back(killer_stooping(world_, eye_, set_piece_seconds_ / kDeathSeconds, time_));
    // Far to near, for the smoke's sake.
    std::ranges::sort(figures, {},
                      [&](const Figure& figure) { return -glm::distance(figure.place, plan_of(eye_.position)); });
    for (const Figure& figure : figures) {
        const auto is_near = [&](Cell tile) { return glm::distance(middle_of(tile), figure.place) < 0.95F; };
        if (std::ranges::none_of(tiles, is_near)) continue;
        const std::size_t first_particle = stage_.particles.size();
        stage_figure(figure, stage_);
        if (lamp_.is_only_light)
            light_by_rules(figure.lit, stage_.apparitions.back(), std::span(stage_.particles).subspan(first_particle));
    }
}

void Scene::stage_glows(std::span<const Cell> tiles) {
    if (lamp_.is_only_light) {
        std::erase_if(stage_.glows, [](const Glow& glow) { return glow.reach > kArmsLength; });
        stage_.daylight.y *= set_piece_ == SetPiece::Escape ? ramp(0.0F, 1.0F, set_piece_seconds_) : 0.0F;
    }
    if (set_piece_ == SetPiece::Death && !world_.impaled)
        stage_.glows.push_back(glow_behind_killer(eye_, set_piece_seconds_ / kDeathSeconds));
    choose_glows(stage_, tiles);
}

}  // namespace shadowlight
