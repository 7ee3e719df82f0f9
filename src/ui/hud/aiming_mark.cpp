#include "ui/hud/aiming_mark.hpp"

#include "rules/missiles.hpp"
#include "ui/draw/icons.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

// Nothing if the player has nothing to shoot, to throw or to cast.
std::optional<int> reach_of_missile(const World& world) {
    const Player& player = world.player;
    const auto is_wand = [&](const Object& object) { return world.kind_of(object).type == ObjectType::Wand; };
    const bool can_shoot = player.worn[slot_of(ObjectType::Ranged)] && shots_carried(world.mode, player) > 0;
    if (can_shoot || std::ranges::any_of(player.carried, is_wand)) return kMissileReach;
    for (const Stack& stack : player.pack) {
        const GearKind& gear = world.mode.gear[stack.gear];
        if (stack.count > 0 && (gear.effect == Effect::Arrows || is_thrown(gear.effect))) return gear.reach;
    }
    return std::nullopt;
}

}  // namespace

std::optional<BowAim> aim_of(const World& world, const Perception& perception) {
    const std::optional<int> reach = reach_of_missile(world);
    if (!reach) return std::nullopt;
    const Flight flight = flight_of(world, *reach);
    const bool is_in_sight =
        flight.target && std::ranges::count(perception.creatures, *flight.target, &Creature::id) > 0;
    return BowAim{is_in_sight ? std::optional(flight.end) : std::nullopt};
}

void draw_aiming_mark(Canvas& canvas, Point at, float radius, bool would_hit) {
    sketch_backed({canvas, at, radius, would_hit ? kBlood : faded(kChalk, 0.8F), would_hit ? 2.2F : 1.5F},
                  [&](const Pen& pen) {
                      for (const Direction side : kStraightDirections) {
                          const Point out = toward(static_cast<float>(heading_of(side)));
                          pen.line({out * (would_hit ? 0.65F : 0.3F), out * (would_hit ? 1.35F : 0.7F)});
                      }
                      if (would_hit) pen.ring({}, 1.0F);
                  });
}

}  // namespace shadowlight
