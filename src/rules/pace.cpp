#include "rules/pace.hpp"

#include <queue>

#include "rules/bays.hpp"
#include "rules/gear.hpp"
#include "rules/movement.hpp"
#include "rules/prowess.hpp"
#include "rules/sight.hpp"

namespace shadowlight {
namespace {

constexpr Range kTurnTicks{1, 10 * kTicksPerTurn};

// `eyesight` is worked out only for a creature that the beam could slow.
void put_off_next_act(const World& world, Creature& creature, std::optional<Eyesight>& eyesight, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    const int ticks = ticks_per_act_of(world, creature);
    creature.ticks_to_act += ticks;

    const int slowing = kind.slowed_by[static_cast<std::size_t>(world.player.light)];
    if (slowing == 0 || !is_within(creature.cell, world.player.cell, world.mode.beam.reach)) return;
    if (!eyesight) eyesight.emplace(world);
    if (!eyesight->lights(creature.cell)) return;
    creature.ticks_to_act += ticks * slowing / 100;
    events.emplace_back(CreatureSlowed{creature});
}

}  // namespace

int ticks_of_turn(const World& world) {
    const int own = world.mode.fights ? prowess_of(world.player).speed : kUsualSpeed;
    const int speed = std::max(1, percent_from(world, Effect::Haste) * own / kUsualSpeed);
    return std::clamp(kTicksPerTurn * 100 / speed, kTurnTicks.least, kTurnTicks.most);
}

int ticks_per_act_of(const World& world, const Creature& creature) {
    const CreatureKind& kind = world.kind_of(creature);
    if (world.chase_begun && kind.chase_ticks_per_act > 0) return kind.chase_ticks_per_act;
    return creature.ticks_per_act > 0 ? creature.ticks_per_act : kind.ticks_per_act;
}

void move_creatures(World& world, Events& events) {
    std::vector<Creature>& creatures = world.floor().creatures;
    using Appointment = std::pair<int, std::size_t>;  // a tick of this turn, and an index into `creatures`
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> queue;
    const int ticks = ticks_of_turn(world);
    const auto book = [&](std::size_t index) {
        Creature& creature = creatures[index];
        if (creature.ticks_to_act < ticks) {
            queue.emplace(creature.ticks_to_act, index);
        } else {
            creature.ticks_to_act -= ticks;
        }
    };
    for (std::size_t index = 0; index < creatures.size(); ++index) {
        creatures[index].acted = false;
        if (creatures[index].temper != Temper::Asleep && !is_left_behind(world, creatures[index].cell)) book(index);
    }

    Mover mover(world, events);
    std::optional<Eyesight> eyesight;
    while (!queue.empty()) {
        const std::size_t index = queue.top().second;
        queue.pop();
        Creature& creature = creatures[index];
        creature.acted = true;
        if (!creature.cowed) mover.act(creature);
        put_off_next_act(world, creature, eyesight, events);
        book(index);
    }
}

}  // namespace shadowlight
