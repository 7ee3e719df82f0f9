#include "ui/map/framing.hpp"

#include <optional>

#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr float kFollowSeconds = 0.3F;
constexpr float kFarthestFollow = 4.0F;  // tiles; the sheet is not dragged after a jump
constexpr int kFarthestFramed = 64;      // tiles; bounds the work on a level of any size
constexpr float kBlankBorder = 2.0F;
constexpr float kTilesForHints = 4.0F;  // under a chamber, so that its southern door is not hidden
constexpr float kLargestCentredTile = 42.0F;
constexpr Point kFramedShare{0.6F, 0.88F};  // of the screen: between the legend and the meters

// The whole of a room of the usual size, and as much of a larger one as is near the player.
Rect room_in_frame(const World& world, Point place) {
    constexpr Point kFramedRoom{15.0F, 15.0F};
    constexpr float kTilesForPrompt = 2.4F;
    constexpr float kTilesForLegend = 1.5F;  // which a narrow screen would lay over the eastern doors
    if (const Bay* const room = room_of_player(world)) {
        const Point low = centre_of_tile(room->with_walls().first);
        const Point high = centre_of_tile(room->with_walls().last);
        const Point slack = glm::max(high - low + 1.0F - kFramedRoom, 0.0F) / 2.0F;
        place = glm::clamp(place, (low + high) / 2.0F - slack, (low + high) / 2.0F + slack);
    }
    const Point half = kFramedRoom / 2.0F + Point(kTilesForLegend, 0.0F);
    return {place - half, place + half + Point(0.0F, kTilesForPrompt)};
}

// What is to be in the very middle of the screen, wherever the player is in it: the beam's reach where that is all
// there is to see, or else the whole chamber, so that the sheet keeps still under the pointer.
std::optional<Rect> centrepiece_of(const World& world, Point place) {
    if (!world.mode.senses.remembers)
        return Rect::around(place, Point(2.0F * static_cast<float>(std::max(world.mode.beam.reach, 1))));
    if (world.mode.has_plant()) return room_in_frame(world, place);
    if (!world.mode.endless || world.level().rooms.empty()) return std::nullopt;
    const Area chamber = world.level().rooms.front();
    return Rect{centre_of_tile(chamber.first) - 1.0F, centre_of_tile(chamber.last) + Point(1.0F, kTilesForHints)};
}

}  // namespace

Rect remembered_bounds(const World& world) {
    const auto& remembered = world.floor().remembered;
    const Area level{{0, 0}, {remembered.width() - 1, remembered.height() - 1}};
    Rect bounds = Rect::around(centre_of_tile(world.player.cell), {});
    Area::around(world.player.cell, kFarthestFramed).clipped_to(level).for_each_cell([&](Cell cell) {
        if (remembered[cell] != 0)
            bounds = {glm::min(bounds.low, centre_of_tile(cell)), glm::max(bounds.high, centre_of_tile(cell))};
    });
    return {bounds.low - kBlankBorder, bounds.high + kBlankBorder};
}

void Framing::advance(const World& world, Point place, float seconds) {
    if (glm::distance(player_, place) > kFarthestFollow && !world.mode.has_plant()) return settle(world, place);
    const float lag = std::exp(-seconds / kFollowSeconds);
    const std::optional<Rect> centrepiece = centrepiece_of(world, place);
    const Rect known = centrepiece ? *centrepiece : remembered_bounds(world);
    player_ = glm::mix(place, player_, lag);
    known_ = {glm::mix(known.low, known_.low, lag), glm::mix(known.high, known_.high, lag)};
}

void Framing::settle(const World& world, Point place) {
    player_ = place;
    const std::optional<Rect> centrepiece = centrepiece_of(world, place);
    is_centred_ = centrepiece.has_value();
    known_ = centrepiece ? *centrepiece : remembered_bounds(world);
}

MapSheet Framing::sheet_on(const Canvas& canvas) const {
    const Point room = canvas.size() * kFramedShare;
    const Point fitting = room / known_.size();
    const float tile = std::clamp(std::min(fitting.x, fitting.y), MapSheet::kSmallestTile,
                                  is_centred_ ? kLargestCentredTile : MapSheet::kLargestTile);
    if (is_centred_) return {canvas, canvas.screen(), known_.centre(), tile};

    // The middles that would put each edge of what is known at that edge of the room.
    const Point from_low = known_.low + room / (2.0F * tile);
    const Point from_high = known_.high - room / (2.0F * tile);
    return {canvas, canvas.screen(), glm::clamp(player_, glm::min(from_low, from_high), glm::max(from_low, from_high)),
            tile};
}

}  // namespace shadowlight
