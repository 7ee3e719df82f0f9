#include "ui/map/torch.hpp"

#include <algorithm>

#include "rules/lamplight.hpp"

namespace shadowlight {
namespace {

constexpr int kBeamRays = 60;
constexpr float kBeamRayStep = 0.08F;
constexpr float kOpenToBeam = 0.4F;  // the wash stops just short of the inked wall
constexpr Colour kBeamWash{1.0F, 0.86F, 0.45F, 1.0F};
constexpr Colour kLampWash{1.0F, 0.93F, 0.7F, 0.62F};

// In tiles beyond the end of a ray: the wall is lit, and then the page goes dark.
constexpr float kLitBeyondRay = 0.3F;
constexpr float kDarkBeyondRay = 0.95F;
constexpr float kPenumbraDegrees = 2.0F;
constexpr float kDimmestReach = 0.6F;  // the shade at the far end of the beam

Point lamp_of(const Situation& situation) { return {situation.eye.position.x, situation.eye.position.z}; }

// In tiles, to the first wall or shut door on the sketch.
float length_of_ray(const Survey& survey, const World& world, Point lamp, Point along) {
    const auto reach = static_cast<float>(world.mode.beam.reach);
    const auto is_clear = [&](Point place) {
        const Tile tile = world.level().tile_at(tile_under(place));
        return survey.at(place).open > kOpenToBeam && (is_rock(tile) || !is_opaque(tile));
    };
    float length = 0.0F;
    while (length < reach && is_clear(lamp + along * length)) length += kBeamRayStep;
    return length;
}

// From a point inside it.
float distance_to_edge(Rect frame, Point from, Point along) {
    const Point room = glm::mix(from - frame.low, frame.high - from, glm::step(0.0F, along));
    const Point distances = room / glm::max(glm::abs(along), 1e-6F);
    return std::max(0.0F, std::min(distances.x, distances.y));
}

// Degrees from the gaze, all the way round: close set across the beam, and one to each corner of the frame.
std::vector<float> turns_of_spokes(Rect frame, Point lamp, float yaw, float half_angle) {
    std::vector<float> turns{-180.0F, 180.0F, std::max(-half_angle - kPenumbraDegrees, -180.0F),
                             std::min(half_angle + kPenumbraDegrees, 180.0F)};
    for (int ray = 0; ray <= kBeamRays; ++ray)
        turns.push_back(half_angle * (2.0F * static_cast<float>(ray) / kBeamRays - 1.0F));
    for (const Point corner :
         {frame.low, frame.high, Point(frame.low.x, frame.high.y), Point(frame.high.x, frame.low.y)})
        turns.push_back(signed_angle(bearing_of(corner - lamp) - yaw));
    std::ranges::sort(turns);
    return turns;
}

}  // namespace

void draw_beam(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const Situation& situation) {
    const World& world = situation.world;
    if (world.player.light == Light::Off) return;
    const Point lamp = lamp_of(situation);
    const auto reach = static_cast<float>(world.mode.beam.reach);
    const float strength = world.player.light == Light::High ? 0.85F : 0.5F;

    std::vector<Corner> fan{{sheet.point_of(lamp), faded(kBeamWash, strength)}};
    for (int ray = 0; ray <= kBeamRays; ++ray) {
        const float across = static_cast<float>(ray) / kBeamRays - 0.5F;
        const Point along = toward(situation.eye.yaw + across * static_cast<float>(world.mode.beam.angle));
        const float length = length_of_ray(survey, world, lamp, along);
        fan.push_back(
            {sheet.point_of(lamp + along * length), faded(kBeamWash, strength * (1.0F - 0.9F * length / reach))});
    }
    canvas.polygon(fan);
    // Pencilled rays, closer set for the high beam.
    const std::size_t rays_apart = world.player.light == Light::High ? 5 : 15;
    for (std::size_t ray = 1 + rays_apart; ray + 1 < fan.size(); ray += rays_apart)
        canvas.brush_stroke(
            std::array{glm::mix(fan[0].at, fan[ray].at, 0.15F), glm::mix(fan[0].at, fan[ray].at, 0.45F), fan[ray].at},
            1.0F, faded(kRedInk, 0.22F));
    for (const Corner& edge : {fan[1], fan.back()}) canvas.line(fan[0].at, edge.at, 1.2F, faded(kRedInk, 0.5F));
}

void draw_lamplight(Canvas& canvas, const MapSheet& sheet, const Survey& survey, const World& world) {
    const Lamplight lamplight(world);
    if (lamplight.is_dark()) return;
    survey.area().for_each_cell([&](Cell cell) {
        if (survey.is_open(cell) && lamplight.falls_on(cell)) canvas.fill(sheet.square_of(cell), kLampWash);
    });
    for (const Flare& flare : world.floor().flares)
        if (survey.is_open(flare.cell))
            canvas.glow(sheet.point_of(centre_of_tile(flare.cell)), Point(2.2F * sheet.tile()), faded(kAlarm, 0.6F));
}

void draw_dark_round_beam(Canvas& canvas, const MapSheet& sheet, Rect frame, const Survey& survey,
                          const Situation& situation) {
    const World& world = situation.world;
    const Point lamp = sheet.point_of(lamp_of(situation));
    if (world.player.light == Light::Off || !frame.contains(lamp)) return canvas.fill(frame, kSoot);
    const float half_angle = static_cast<float>(world.mode.beam.angle) / 2.0F;

    // From the lamp outward: the lamp, the lit wall, the dark behind it, and the edge of the frame.
    using Spoke = std::array<Corner, 4>;
    const auto spoke_at = [&](float turn) {
        const Point along = toward(situation.eye.yaw + turn);
        const float edge = distance_to_edge(frame, lamp, along);
        const float length = length_of_ray(survey, world, lamp_of(situation), along);
        const float outside = glm::smoothstep(half_angle, half_angle + kPenumbraDegrees, std::abs(turn));
        const float distant = kDimmestReach * length / std::max(static_cast<float>(world.mode.beam.reach), 1.0F);
        const auto corner = [&](float tiles, float shade) {
            return Corner{lamp + along * std::min(tiles * sheet.tile(), edge), faded(kSoot, std::max(shade, outside))};
        };
        return Spoke{corner(0.0F, 0.0F), corner(length + kLitBeyondRay, distant), corner(length + kDarkBeyondRay, 1.0F),
                     Corner{lamp + along * edge, kSoot}};
    };
    std::optional<Spoke> last;
    for (const float turn : turns_of_spokes(frame, lamp, situation.eye.yaw, half_angle)) {
        const Spoke spoke = spoke_at(turn);
        for (std::size_t band = 1; last && band < spoke.size(); ++band)
            canvas.polygon(std::array{(*last)[band - 1], (*last)[band], spoke[band], spoke[band - 1]});
        last = spoke;
    }
}

}  // namespace shadowlight
