#include "scene/sound/ambience.hpp"

#include "scene/sound/glide.hpp"

namespace shadowlight {
namespace {

constexpr int kDripRadius = 9;
constexpr float kQuickestDrip = 2.2F;  // seconds between drops
constexpr float kSlowestDrip = 8.0F;
constexpr float kDripPitchSpread = 0.2F;

constexpr float kShortestStillness = 16.0F;  // seconds between stirrings
constexpr float kLongestStillness = 40.0F;
constexpr int kStirringRadius = 12;
constexpr int kNearestStirring = 5;
constexpr int kStirringTries = 40;

constexpr int kDraughtReach = 120;  // in tiles
constexpr int kDraughtLead = 4;     // it is heard from this many steps toward the ladder
constexpr float kDraughtHalvesIn = 14.0F;

// One floor tile in this many has a drip over it.
constexpr int tiles_per_drip(Scenery scenery) {
    switch (scenery) {
        case Scenery::WetRock: return 22;
        case Scenery::Dripstone: return 28;
        case Scenery::OldMine: return 80;
    }
    return 1;
}

DistanceMap map_from_ladder(const Level& level) {
    std::optional<Cell> ladder;
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] == Tile::Ladder) ladder = cell;
    });
    if (!ladder) return {};
    const Area whole{.last = {level.tiles.width() - 1, level.tiles.height() - 1}};
    return {whole, *ladder, kSoundMetric, [&](Cell cell) { return is_open(level.tile_at(cell)); }, kDraughtReach};
}

}  // namespace

Ambience::Ambience(const World& world, const Acoustics& acoustics)
    : world_(world), acoustics_(acoustics), random_(scramble(world.seed)), until_stirring_(kShortestStillness) {}

void Ambience::play(SoundField& field, float seconds) {
    drip(field, seconds);
    if (runs_out(until_stirring_, seconds)) stir(field);
    blow(field);
    clock_ += seconds;
}

// A tile's place settles whether it drips, how often and on what note, so a drip can be steered by.
void Ambience::drip(SoundField& field, float seconds) {
    const Level& level = world_.level();
    Area::around(acoustics_.listener_cell(), kDripRadius).for_each_cell([&](Cell cell) {
        if (level.tile_at(cell) != Tile::Floor) return;
        Random own = Random::stream(world_.seed, static_cast<std::uint64_t>(cell.y) * level.tiles.width() + cell.x);
        if (!own.chance(1, tiles_per_drip(level.scenery))) return;
        const float period = any_between(own, kQuickestDrip, kSlowestDrip);
        if (std::fmod(clock_ + any_between(own, 0.0F, period), period) + seconds < period) return;
        field.start({.sound = sounds_of(level.scenery).drip,
                     .place = sound_place(cell),
                     .gain = any_between(random_, 0.6F, 1.0F),
                     .pitch = 1.0F + any_between(own, -kDripPitchSpread, kDripPitchSpread)});
    });
}

void Ambience::stir(SoundField& field) {
    until_stirring_ = any_between(random_, kShortestStillness, kLongestStillness);
    for (int attempt = 0; attempt < kStirringTries; ++attempt) {
        const Cell offset{random_.between(-kStirringRadius, kStirringRadius),
                          random_.between(-kStirringRadius, kStirringRadius)};
        const Cell cell = acoustics_.listener_cell() + offset;
        if (steps_between({}, offset) < kNearestStirring || is_rock(world_.level().tile_at(cell))) continue;
        field.start({.sound = sounds_of(world_.level().scenery).stirring, .place = sound_place(cell)});
        return;
    }
}

void Ambience::blow(SoundField& field) {
    if (mapped_level_ != world_.level_number) {
        mapped_level_ = world_.level_number;
        from_ladder_ = map_from_ladder(world_.level());
    }
    Cell source = world_.player.cell;
    if (!from_ladder_.at(source)) return;
    for (int step = 0; step < kDraughtLead; ++step) source = from_ladder_.toward_source(source).value_or(source);
    const float tiles = static_cast<float>(*from_ladder_.at(source)) / kSoundUnitsPerTile;
    field.sustain(
        {.sound = sounds::kDraught, .place = sound_place(source), .gain = 1.0F / (1.0F + tiles / kDraughtHalvesIn)});
}

}  // namespace shadowlight
