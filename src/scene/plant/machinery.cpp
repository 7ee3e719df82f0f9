#include "scene/plant/machinery.hpp"

#include <utility>

#include "cave/space.hpp"
#include "levels/bays.hpp"
#include "rules/power.hpp"
#include "scene/airborne.hpp"
#include "scene/models/scrap_heap.hpp"
#include "scene/models/weathering.hpp"
#include "scene/plant/closures.hpp"
#include "scene/plant/shop_floor.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kLineShaftLag = 0.6F;  // seconds
constexpr float kBandTilesASecond = 0.55F;
constexpr float kMovingPartsShowWithin = 10.0F;
constexpr glm::vec3 kCopperSparkle{1.0F, 0.5F, 0.2F};

void stage_moving_part(Cell cell, std::uint64_t seed, float travel, Stage& stage) {
    if (glm::distance(middle_of(cell), plan_of(stage.eye.position)) > kMovingPartsShowWithin) return;
    const PlacedMachine machine = machine_at(*stage.level, cell, seed);
    if (!machine.kind->moving_part || !machine.section.is_first) return;
    const MovingPart& part = *machine.kind->moving_part;

    // Some turn over steadily; others catch, strain and jerk free.
    Dice dice(cell, seed + 5);
    float turns = travel * dice.between(0.35F, 0.8F);
    if (dice.chance(0.4F)) turns = 0.5F * (std::floor(turns) + ramp(0.75F, 1.0F, glm::fract(turns)));
    const float cycle = glm::fract(turns);
    const Modeller place = on_tile(stage.moving, cell).turned(machine.bearing).at(part.place).turned(part.bearing);
    add_part(part.mesh,
             part.stroke == glm::vec3(0.0F) ? place.rolled(360.0F * cycle)
                                            : place.at(part.stroke * swell(0.12F, 0.7F, cycle)),
             stage.eye.position, stage.moving);
}

// Points of bare copper catch the light, one after another.
void add_seam_sparkle(Cell seam, Stage& stage) {
    constexpr int kPoints = 6;
    const glm::vec2 toward_eye = plan_of(stage.eye.position) - middle_of(seam);
    const float range = glm::length(toward_eye);
    Dice dice(seam, 7);
    for (int point = 0; point < kPoints; ++point) {
        const float out = dice.between(0.15F, 0.9F);
        const glm::vec2 way = toward_bearing(bearing_along(toward_eye) + dice.spread(70.0F));
        const float shine = swell(0.15F, 0.4F, glm::fract(0.35F * stage.time + static_cast<float>(point) / kPoints));
        for (const float stretch : {0.16F, 6.0F})
            stage.particles.push_back(
                {.position = at_height(middle_of(seam) + (0.12F + 0.36F * out) * way,
                                       glm::mix(kScrapHeapHeight + 0.12F, 0.12F, out)),
                 .radius = (0.03F + 0.012F * range) * (stretch < 1.0F ? 1.0F : 0.16F),
                 .glow = (stage.lamp.is_only_light ? 0.0F : 0.5F) * shine * ramp(8.0F, 3.0F, range) * kCopperSparkle,
                 .reflectance = (0.5F + 0.2F * range * range) * shine,
                 .stretch = stretch});
    }
}

// The heap stands until the blow is seen to land.
void stage_burst(Cell seam, std::uint64_t seed, float seconds, bool flashes, Stage& stage) {
    const float struck = std::max(0.0F, seconds - kSecondsToSmite);
    add_scrap_heap(on_tile(stage.moving, seam), Dice(seam, seed), struck);
    add_ground_dust(middle_of(seam), struck * kRockfallSeconds / kScrapHeapBurstSeconds, stage);
    if (flashes) add_sparks(at_height(middle_of(seam), kScrapHeapHeight), struck, 2.0F, stage);
}

}  // namespace

void Machinery::present(const World& world, const Events& events) {
    if (!world.mode.has_plant()) return;
    for (const Event& event : events) note(world, event);
    follow(world);
}

void Machinery::note(const World& world, const Event& event) {
    if (const auto* opened = std::get_if<BulkheadOpened>(&event)) worked_.start(opened->door);
    if (const auto* rose = std::get_if<ShutterRose>(&event)) worked_.start(rose->shutter);
    if (const auto* thrown = std::get_if<SwitchThrown>(&event)) worked_.start(thrown->cell);
    if (const auto* started = std::get_if<GeneratorStarted>(&event)) worked_.start(started->cell);
    if (const auto* dropped = std::get_if<ItemDropped>(&event)) salvage_.drop(dropped->item);
    if (const auto* picked = std::get_if<PickedUp>(&event)) salvage_.take(picked->item);
    if (const auto* broken = std::get_if<SeamBroken>(&event)) {
        worked_.start(broken->seam);
        bursting_.push_back(broken->seam);
    }
    const bool has_won = std::holds_alternative<Won>(event);
    if (has_won || std::holds_alternative<LiftStalled>(event)) {
        worked_.start(world.player.cell);
        lift_.is_leaving = has_won;
    }
}

void Machinery::follow(const World& world) {
    salvage_.follow(world.level());
    lift_.generators_needed = generators_needed(world);
    lift_.generators_running = generators_running(world.level());
}

void Machinery::advance(const World& world, float seconds, const Settings& settings) {
    if (std::exchange(world_, &world) == nullptr && world.mode.has_plant()) follow(world);
    comfort_ = settings.comfort;
    worked_.advance(seconds);
    salvage_.advance(seconds);
    std::erase_if(bursting_, [&](Cell seam) { return worked_.since(seam) > kSecondsToSmite + kScrapHeapBurstSeconds; });

    const std::vector<Bay>& bays = world.level().bays;
    shafts_.resize(bays.size());
    for (std::size_t bay = 0; bay < bays.size(); ++bay) {
        ease(shafts_[bay].speed, bays[bay].powered ? 1.0F : 0.0F, kLineShaftLag, seconds);
        shafts_[bay].travel += shafts_[bay].speed * seconds;
    }
}

float Machinery::travel_at(const Level& level, Cell cell) const {
    const std::optional<int> bay = bay_at(level, cell);
    return bay && *bay < std::ssize(shafts_) ? shafts_[*bay].travel : 0.0F;
}

void Machinery::put_on(Stage& stage, std::span<const Cell> tiles) const {
    if (world_ == nullptr) return;
    for (const Cell cell : tiles) put_tile_on(stage, cell);
    for (const Cell seam : bursting_) stage_burst(seam, world_->seed, worked_.since(seam), comfort_.flicker, stage);
    salvage_.put_on(stage, tiles, world_->mode);
}

void Machinery::put_tile_on(Stage& stage, Cell cell) const {
    const Level& level = *stage.level;
    const Tile tile = level.tile_at(cell);
    if (is_belt(tile))
        return add_conveyor_band(
            on_tile(stage.moving, cell).turned(static_cast<float>(heading_of(direction_of_belt(tile)))),
            joints_of_belt(level, cell), kBandTilesASecond * travel_at(level, cell));
    switch (tile) {
        case Tile::Obstacle:
            if (level.scenery == Scenery::Plant) stage_moving_part(cell, world_->seed, travel_at(level, cell), stage);
            break;
        case Tile::Seam: return add_seam_sparkle(cell, stage);
        case Tile::Switch:
        case Tile::ThrownSwitch: return stage_switch(cell, worked_.since(cell), comfort_, stage);
        case Tile::Generator:
        case Tile::RunningGenerator: return stage_generator(cell, worked_.since(cell), comfort_, stage);
        case Tile::Bulkhead:
        case Tile::OpenBulkhead: return stage_bulkhead(cell, worked_.since(cell), stage);
        case Tile::Shutter:
        case Tile::OpenShutter: return stage_shutter(cell, worked_.since(cell), stage);
        case Tile::Lift: return stage_lift(cell, worked_.since(cell), lift_, stage);
        default: break;
    }
}

}  // namespace shadowlight
