#include "scene/sound/ambience.hpp"

#include "rules/draught.hpp"
#include "scene/sound/glide.hpp"
#include "scene/sound/plant_sounds.hpp"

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

constexpr float kFaintestDraughtGain = 0.18F;
constexpr float kStrongestDraughtGain = 0.5F;

constexpr int kChasmHeardWithin = 6;  // steps
constexpr float kChasmGainAtEdge = 0.45F;

// One floor tile in this many has a drip over it.
constexpr int tiles_per_drip(Scenery scenery) {
    switch (scenery) {
        case Scenery::WetRock: return 22;
        case Scenery::Dripstone: return 28;
        case Scenery::OldMine: return 80;
        case Scenery::Crypt: return 60;
        case Scenery::Plant: return 45;
    }
    return 1;
}

}  // namespace

Ambience::Ambience(const World& world, const Acoustics& acoustics)
    : world_(world), acoustics_(acoustics), random_(scramble(world.seed)), until_stirring_(kShortestStillness) {
    feel_draught();
}

void Ambience::feel_draught() {
    draught_ = draught_at(world_, world_.player.cell);
    chasm_ = nearest_cell(world_.player.cell, kChasmHeardWithin,
                          [this](Cell cell) { return world_.level().tile_at(cell) == Tile::Chasm; });
}

void Ambience::play(SoundField& field, float seconds) {
    drip(field, seconds);
    if (runs_out(until_stirring_, seconds)) stir(field);
    blow(field);
    breathe(field);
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

// It is heard from the way that it leads, so that walking toward the sound is walking toward the ladder.
void Ambience::blow(SoundField& field) const {
    if (!draught_) return;
    const float strength = static_cast<float>(draught_->strength) / kStrongestDraught;
    field.sustain({.sound = sounds::kDraught,
                   .bearing = static_cast<float>(heading_of(draught_->direction)),
                   .gain = std::lerp(kFaintestDraughtGain, kStrongestDraughtGain, strength)});
}

// It falls away faster than other sounds do, so that it warns of an edge and does not fill the room.
void Ambience::breathe(SoundField& field) const {
    if (!chasm_) return;
    const auto steps = static_cast<float>(steps_between(*chasm_, acoustics_.listener_cell()));
    field.sustain({.sound = sounds::kChasmBreathes,
                   .place = sound_place(*chasm_),
                   .gain = kChasmGainAtEdge * share_between(steps, kChasmHeardWithin + 1.0F, 1.0F)});
}

}  // namespace shadowlight
