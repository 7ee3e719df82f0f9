#include "scene/sound/machine_noise.hpp"

#include <utility>

#include "rules/belts.hpp"
#include "rules/power.hpp"
#include "scene/sound/glide.hpp"
#include "scene/sound/plant_sounds.hpp"

namespace shadowlight {
namespace {

// Low, and made up in the recordings, so that the caption of a creature outranks that of a machine as near.
constexpr float kMachineGain = 0.45F;

// A generator is a landmark, so it is favoured with distance: it must carry over two rooms, and not deafen in its own.
constexpr float kNearGeneratorGain = 0.6F;
constexpr float kFarGeneratorGain = 1.2F;
constexpr float kFarGeneratorTiles = 30.0F;

// In seconds after a generator is given its fuse.
constexpr float kGeneratorCatches = 1.6F;
constexpr float kGeneratorAtSpeed = 4.5F;

constexpr float kCatchingPitch = 0.6F;
constexpr float kGeneratorPitchSpread = 0.1F;
constexpr int kBeltHeardWithin = 16;  // tiles

}  // namespace

MachineNoise::MachineNoise(const World& world, const Acoustics& acoustics) : world_(world), acoustics_(acoustics) {
    survey();
    for (Engine& generator : generators_) generator.seconds_run = kGeneratorAtSpeed;
}

void MachineNoise::survey() {
    if (!world_.mode.has_plant()) return;
    const Level& level = world_.level();
    const Cell here = world_.player.cell;
    const std::vector<Engine> known = std::exchange(generators_, {});
    lift_.reset();
    Area::around(here, kGroundEarshot).for_each_cell([&](Cell cell) {
        const Tile tile = level.tile_at(cell);
        if (tile == Tile::Lift && generators_lacking(world_) == 0) lift_ = cell;
        if (tile != Tile::RunningGenerator) return;
        const auto before = std::ranges::find(known, cell, &Engine::cell);
        generators_.push_back(before != known.end() ? *before : Engine{cell});
    });
    std::ranges::stable_sort(generators_, {}, [&](const Engine& each) { return squared_distance(each.cell, here); });
    belt_ = nearest_cell(here, kBeltHeardWithin, [&](Cell cell) { return is_running_belt(level, cell); });
}

void MachineNoise::play(SoundField& field, float seconds) {
    run_generators(field, seconds);
    hum_lamps(field);
    burn_flares(field);
    if (belt_) field.sustain({.sound = sounds::kBeltRuns, .place = sound_place(*belt_), .gain = kMachineGain});
    if (lift_)
        field.sustain({.sound = sounds::kLiftWaits,
                       .place = sound_place(*lift_),
                       .medium = Medium::Ground,
                       .gain = kMachineGain});
}

// Each shakes the ground at a pace of its own, so that the plant can be steered through by them.
void MachineNoise::run_generators(SoundField& field, float seconds) {
    for (Engine& generator : generators_) {
        generator.seconds_run += seconds;
        const float speed = share_between(generator.seconds_run, kGeneratorCatches, kGeneratorAtSpeed);
        Random own = Random::stream(world_.seed, static_cast<std::uint64_t>(source_at(generator.cell)));
        const float pace = 1.0F + any_between(own, -kGeneratorPitchSpread, kGeneratorPitchSpread);
        const auto tiles = static_cast<float>(steps_between(generator.cell, acoustics_.listener_cell()));
        const float gain =
            std::lerp(kNearGeneratorGain, kFarGeneratorGain, share_between(tiles, 0.0F, kFarGeneratorTiles));
        Cue cue{.sound = sounds::kGeneratorRuns,
                .place = sound_place(generator.cell),
                .source = source_at(generator.cell),
                .medium = Medium::Ground,
                .gain = gain * std::sqrt(speed),
                .pitch = pace * std::lerp(kCatchingPitch, 1.0F, speed)};
        if (&generator != &generators_.front()) cue.sound.meaning = Meaning::Mood;  // one caption can point one way
        field.sustain(cue);
    }
}

// In a lit room they are all round the listener. Another room's are heard from its nearest tile.
void MachineNoise::hum_lamps(SoundField& field) const {
    const Cell here = acoustics_.listener_cell();
    for (const Bay& bay : world_.level().bays) {
        if (!bay.powered) continue;
        const Cell nearest = bay.area.nearest_to(here);
        if (nearest == here)
            field.sustain({.sound = sounds::kLampsHum});
        else if (is_within(nearest, here, kEarshot))
            field.sustain(
                {.sound = sounds::kLampsHum, .place = sound_place(nearest), .source = source_at(bay.area.first)});
    }
}

void MachineNoise::burn_flares(SoundField& field) const {
    for (const Flare& flare : world_.floor().flares)
        field.sustain({.sound = sounds::kFlareBurns,
                       .place = sound_place(flare.cell),
                       .source = source_at(flare.cell),
                       .gain = kMachineGain});
}

}  // namespace shadowlight
