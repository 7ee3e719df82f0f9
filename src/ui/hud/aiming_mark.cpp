#include "ui/hud/aiming_mark.hpp"

#include "rules/archery.hpp"
#include "ui/draw/icons.hpp"

namespace shadowlight {

std::optional<BowAim> aim_of(const World& world, const Perception& perception) {
    for (const Stack& stack : world.player.pack) {
        const GearKind& gear = world.mode.gear[stack.gear];
        if (stack.count == 0 || gear.effect != Effect::Arrows) continue;
        const Flight flight = flight_of(world, gear.reach);
        const bool is_in_sight =
            flight.target && std::ranges::count(perception.creatures, *flight.target, &Creature::id) > 0;
        return BowAim{is_in_sight ? std::optional(flight.end) : std::nullopt};
    }
    return std::nullopt;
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
