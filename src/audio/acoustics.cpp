#include "audio/acoustics.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <utility>

#include "audio/easing.hpp"
#include "audio/sounds.hpp"

namespace shadowlight::audio {
namespace {

// Tunnels guide sound, so it falls off more slowly than in the open.
constexpr float kLossPerTile = 0.33F;
constexpr float kLastTilesFadeOver = 8.0F;
constexpr float kTrebleKeptPerTile = 0.975F;

// What is left after each right angle.
constexpr float kGainRoundCorner = 0.8F;
constexpr float kTrebleRoundCorner = 0.55F;

// What is left after each tile of rock. One that is in the rock shakes it directly, and carries much further.
constexpr float kGainThroughWall = 0.16F;
constexpr float kGainFromWithinRock = 0.7F;
constexpr float kTrebleThroughRock = 0.16F;

constexpr float kGroundLossPerTile = 0.15F;
constexpr float kGainThroughGround = 0.7F;
constexpr float kAirOutweighsGround = 0.5F;  // at this share of its gain, since the air brings the treble

constexpr float kProbeStep = 0.2F;        // in tiles
constexpr float kOnTopOfListener = 0.3F;  // nearer than this, a sound is put straight ahead
constexpr int kRoomProbes = 24;
constexpr float kFurthestWall = 14.0F;

// The mean free path in the tightest crawl, and in the greatest vault. Decay grows in step with it, as Sabine found.
constexpr float kCrawlSize = 0.9F;
constexpr float kVaultSize = 5.8F;
constexpr Reverb kCrawlReverb{.gain = 0.2F, .decay_seconds = 0.35F, .delay_seconds = 0.004F};
constexpr Reverb kVaultReverb{.gain = 0.42F, .decay_seconds = 4.8F, .delay_seconds = 0.06F};
// However wide a crawl is, its floor and roof are so close that their roughness traps sound.
constexpr float kCrawlHeight = 0.8F;
constexpr float kStandingHeight = 1.5F;
constexpr float kDecayKeptInCrawl = 0.5F;

Arrival after_travelling(float tiles, float bearing) {
    const float spread = 1.0F / (1.0F + kLossPerTile * std::max(0.0F, tiles - 1.0F));
    return {.bearing = bearing,
            .gain = spread * inverse_lerp(tiles, kEarshot, kEarshot - kLastTilesFadeOver),
            .treble = std::pow(kTrebleKeptPerTile, tiles)};
}

float right_angles_between(glm::vec2 a, glm::vec2 b) {
    return glm::degrees(std::atan2(std::abs(a.x * b.y - a.y * b.x), glm::dot(a, b))) / 90.0F;
}

}  // namespace

void Acoustics::set_listener(const levels::Level& level, const scene::Pose& listener) {
    if (level_ != &level) invalidate_paths();
    level_ = &level;
    ear_ = {listener.position.x, listener.position.z};
    yaw_ = listener.yaw;

    // Squeezing between two corners takes the ear through the edge of a rock tile: the last paths still serve.
    const Cell cell = listener_cell();
    if (paths_from_ && (*paths_from_ == cell || !is_air(cell))) return;
    paths_from_ = cell;
    paths_ = DistanceMap(
        Area::around(cell, kEarshot), cell, kSoundMetric, [this](Cell next) { return is_air(next); }, kEarshot);
}

Cell Acoustics::listener_cell() const { return terrain::cell_at(ear_); }

Arrival Acoustics::arrival_from(glm::vec2 place, Medium medium) const {
    const Arrival felt = medium == Medium::Ground ? through_ground(place) : Arrival{};
    if (glm::distance(ear_, place) >= kEarshot) return felt;
    const Arrival round = along_tunnels(place);
    const Arrival straight = through_rock(place);
    Arrival heard = straight.gain > round.gain ? straight : round;
    if (heard.gain < kAirOutweighsGround * felt.gain) return felt;
    heard.gain = std::max(heard.gain, felt.gain);
    return heard;
}

// Pulls the path of tiles taut, from the source toward the listener: it bends only where the rock makes it.
Arrival Acoustics::along_tunnels(glm::vec2 place) const {
    Cell cell = terrain::cell_at(place);
    if (!paths_.at(cell)) return {};

    glm::vec2 corner = place;
    glm::vec2 last_leg{};
    float tiles = 0.0F;
    float bends = 0.0F;
    const auto travel_to = [&](glm::vec2 next) {
        if (tiles > 0.0F) bends += right_angles_between(last_leg, next - corner);
        last_leg = next - corner;
        tiles += glm::length(last_leg);
        corner = next;
    };
    while (rock_between(corner, ear_) > 0.0F && paths_.toward_source(cell)) {
        cell = *paths_.toward_source(cell);
        const std::optional<Cell> next = paths_.toward_source(cell);
        const bool loses_sight = !next || rock_between(corner, sound_place(*next)) > 0.0F;
        if (loses_sight || rock_between(sound_place(cell), ear_) == 0.0F) travel_to(sound_place(cell));
    }
    const float bearing = bearing_to(corner);
    travel_to(ear_);

    Arrival arrival = after_travelling(tiles, bearing);
    arrival.gain *= std::pow(kGainRoundCorner, bends);
    arrival.treble *= std::pow(kTrebleRoundCorner, bends);
    return arrival;
}

Arrival Acoustics::through_rock(glm::vec2 place) const {
    const float rock = rock_between(place, ear_);
    Arrival arrival = after_travelling(glm::distance(place, ear_), bearing_to(place));
    if (rock == 0.0F) return arrival;
    // A line that only clips a corner still counts as a wall, or it would always beat the way round.
    const bool is_within = !is_air(terrain::cell_at(place));
    arrival.gain *= is_within ? std::pow(kGainFromWithinRock, rock) : std::pow(kGainThroughWall, std::max(rock, 1.0F));
    arrival.treble *= kTrebleThroughRock;
    return arrival;
}

Arrival Acoustics::through_ground(glm::vec2 place) const {
    const float tiles = glm::distance(place, ear_);
    const float spread = kGainThroughGround / (1.0F + kGroundLossPerTile * tiles);
    return {.bearing = bearing_to(place),
            .gain = spread * inverse_lerp(tiles, kGroundEarshot, kGroundEarshot - kLastTilesFadeOver),
            .treble = kTrebleThroughRock};
}

float Acoustics::rock_between(glm::vec2 from, glm::vec2 to) const {
    const float length = glm::distance(from, to);
    const int probes = static_cast<int>(length / kProbeStep) + 1;
    const glm::vec2 stride = (to - from) / static_cast<float>(probes);
    const Cell own = listener_cell();
    int in_rock = 0;
    for (int probe = 0; probe < probes; ++probe) {
        const Cell cell = terrain::cell_at(from + stride * (static_cast<float>(probe) + 0.5F));
        if (cell != own && !is_air(cell)) ++in_rock;
    }
    return static_cast<float>(in_rock) * glm::length(stride);
}

float Acoustics::bearing_to(glm::vec2 place) const {
    const glm::vec2 offset = place - ear_;
    return glm::length(offset) < kOnTopOfListener ? yaw_ : glm::degrees(std::atan2(offset.x, -offset.y));
}

Acoustics::Space Acoustics::space_round_listener(const Survey& survey) const {
    float radius = 0.0F;
    float section = 0.0F;
    for (int probe = 0; probe < kRoomProbes; ++probe) {
        const glm::vec2 way = terrain::toward_bearing(360.0F * static_cast<float>(probe) / kRoomProbes);
        Cell cell = listener_cell();
        float headroom = survey.at(cell).headroom;
        for (int steps = 1; static_cast<float>(steps) * kProbeStep <= kFurthestWall; ++steps) {
            radius += kProbeStep / kRoomProbes;
            section += headroom * kProbeStep / kRoomProbes;
            const Cell next = terrain::cell_at(ear_ + way * (static_cast<float>(steps) * kProbeStep));
            if (!is_air(next)) break;
            if (std::exchange(cell, next) != next) headroom = survey.at(cell).headroom;
        }
    }
    return {radius, section / radius};
}

Reverb Acoustics::reverb(const Survey& survey) const {
    const auto [radius, height] = space_round_listener(survey);
    const float mean_free_path = 2.0F * radius * height / (radius + height);  // four times the volume over the surface
    const float size = inverse_lerp(mean_free_path, kCrawlSize, kVaultSize);
    const float kept = std::lerp(kDecayKeptInCrawl, 1.0F, inverse_lerp(height, kCrawlHeight, kStandingHeight));
    const ScenerySounds& walls = sounds_of(level_->scenery);
    return {
        .gain = std::lerp(kCrawlReverb.gain, kVaultReverb.gain, std::sqrt(size)),
        .decay_seconds = std::lerp(kCrawlReverb.decay_seconds, kVaultReverb.decay_seconds, size) * kept * walls.ring,
        .brightness = walls.brightness,
        .delay_seconds = std::lerp(kCrawlReverb.delay_seconds, kVaultReverb.delay_seconds, size)};
}

}  // namespace shadowlight::audio
