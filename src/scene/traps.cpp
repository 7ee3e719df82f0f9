#include "scene/traps.hpp"

#include "rules/gear.hpp"
#include "rules/pace.hpp"
#include "rules/spikes.hpp"
#include "scene/easing.hpp"
#include "scene/models/trap.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kWeightEmber{1.1F, 0.3F, 0.08F};
constexpr float kPeeking = 0.17F;
constexpr float kOutOnLastTurn = 0.6F;  // they sag as their time runs out
constexpr float kThrustLag = 0.025F;
constexpr float kSinkingLag = 0.16F;

TrapPose pose_at_rest(const World& world, Cell trap) {
    const SpikeState state = spikes_at(world, trap);
    const SpikeRules& rules = world.mode.spikes;
    const int ticks = kTicksPerTurn * (state.out ? rules.turns_out : rules.turns_in);
    const float left =
        static_cast<float>((state.turns_to_change - 1) * ticks_of_turn(world)) / static_cast<float>(ticks);
    if (state.out) return {.out = glm::mix(kOutOnLastTurn, 1.0F, left)};
    if (state.turns_to_change == 1) return {.out = kPeeking, .wound = 1.0F, .tremble = 1.0F};
    return {.wound = 1.0F - left};
}

// So that the weight can be followed from across the chamber, and outside the beam.
void add_weight_ember(glm::vec3 position, float wound, Stage& stage) {
    const float range = glm::distance(position, stage.eye.position);
    const float heat =
        stage.lamp.is_only_light ? 0.0F : (0.3F + wound * wound) * ramp(kViewDistance, kViewDistance - 2.0F, range);
    stage.particles.push_back({.position = glm::mix(position, stage.eye.position, 0.05F / range),
                               .radius = 0.014F + 0.004F * range,
                               .glow = heat * kWeightEmber,
                               .stretch = 1.5F});
}

}  // namespace

void Traps::advance(const World& world, const Level& shown, float seconds, const ComfortSettings& comfort) {
    for (const Cell cell : world.floor().traps)
        if (std::ranges::find(traps_, cell, &Trap::cell) == traps_.end())
            traps_.push_back({cell, pose_at_rest(world, cell)});
    std::erase_if(traps_, [&](const Trap& trap) { return shown.tile_at(trap.cell) != Tile::Spikes; });
    for (auto& [cell, pose] : traps_) {
        const TrapPose goal = pose_at_rest(world, cell);
        ease(pose.out, goal.out, goal.out > pose.out ? kThrustLag : kSinkingLag, seconds);
        ease(pose.wound, goal.wound, goal.wound < pose.wound ? kThrustLag : kSinkingLag, seconds);
        pose.tremble = comfort.motion ? goal.tremble : 0.0F;
    }
}

void Traps::put_on(Stage& stage, std::span<const Cell> tiles) const {
    for (const auto& [cell, pose] : traps_) {
        if (std::ranges::find(tiles, cell) == tiles.end()) continue;
        const Modeller trap = on_tile(stage.moving, cell);
        const float shiver = pose.tremble * std::sin(47.0F * stage.time);
        for (const glm::vec3 weight : add_trap_weights(trap, pose.wound + 0.015F * shiver))
            add_weight_ember(weight, pose.wound, stage);
        if (pose.out > 0.02F) add_trap_spikes(trap, pose.out + 0.025F * shiver);
    }
}

}  // namespace shadowlight
