#include "bots/depths/depths_bot.hpp"

#include "bots/bot.hpp"
#include "bots/depths/combat.hpp"
#include "grid/arc.hpp"
#include "grid/distance_map.hpp"
#include "grid/field_of_view.hpp"

namespace shadowlight::bots {
namespace {

// Power that is not spent on healing: enough to walk to the next battery.
constexpr int kPowerKeptForWalking = 120;
constexpr int kPowerKeptForBoss = 30;

// Loot is fetched before anything that is up to this many steps nearer is explored.
constexpr int kDetourForLoot = 12;

int total_power(const rules::Mode& mode, const Status& status) {
    return status.power + status.batteries * mode.full_power;
}

// The nearest that can be reached of the places offered, counting the steps that each is worth.
class Destination {
public:
    Destination(const KnownFloor& known_floor, Cell from)
        : from_(from),
          steps_(known_floor.area(), from, kWalkMetric, [&](Cell cell) { return known_floor.is_known_open(cell); }) {}

    void offer(Cell cell, int worth = 0) {
        const std::optional<int> steps = steps_.at(cell);
        if (!steps || cell == from_ || (best_ && *steps - worth >= cost_)) return;
        best_ = cell;
        cost_ = *steps - worth;
    }

    bool can_reach(Cell cell) const { return steps_.at(cell).has_value(); }
    bool is_chosen() const { return best_.has_value(); }

    rules::Command first_step() const {
        if (!best_) return rules::Wait{};
        Cell cell = *best_;
        while (steps_between(cell, from_) > 1) cell = steps_.toward_source(cell).value_or(from_);
        const Direction direction = direction_of(cell - from_);
        return rules::Step{direction, heading_of(direction)};
    }

private:
    Cell from_;
    DistanceMap steps_;
    std::optional<Cell> best_;
    int cost_ = 0;
};

}  // namespace

Commands DepthsBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!known_floor_ || known_floor_->level_number() != status.level_number) {
        known_floor_.emplace(observation);
        boss_.reset();
    }
    KnownFloor& known_floor = *known_floor_;
    known_floor.update(observation);
    remember(observation);

    const Loadout loadout(mode_, status);
    Commands switching;
    if (status.power > 0) add_light_commands(switching, status.light, best_light(observation));
    if (!switching.empty()) return {switching.front()};  // what one notch shows may change its mind
    if (std::optional<Commands> look = look_around(status, known_floor)) return *look;
    if (std::optional<Commands> attack = CombatPlanner(mode_, observation, known_floor, loadout, wound_up_).choose())
        return *attack;
    if (std::optional<Commands> crank = crank_if_empty(status)) return *crank;
    if (std::optional<Commands> handling = manage_inventory(observation, known_floor, loadout)) return *handling;
    if (should_rest(observation)) return {rules::Wait{}};
    return walk(status.cell, known_floor);
}

void DepthsBot::remember(const Observation& observation) {
    if (std::exchange(turn_, observation.status.turn) != observation.status.turn) {
        has_looked_ = false;
        wound_up_ = std::exchange(winding_up_, {});
    }
    if (boss_ == observation.status.cell) boss_.reset();
    for (const SeenCreature& creature : observation.creatures) {
        if (creature.temper == rules::Temper::WindingUp) winding_up_.push_back(creature.id);
        if (mode_.creatures[creature.kind].boss) boss_ = creature.cell;
    }
}

// By something that it sees coming, and that will be on it in a turn or two.
bool DepthsBot::is_hunted(const Observation& observation) const {
    constexpr int kStepsOfWarning = 2;
    return std::ranges::any_of(observation.creatures, [&](const SeenCreature& creature) {
        return mode_.creatures[creature.kind].solid && creature.temper == rules::Temper::Hunting &&
               steps_between(creature.cell, observation.status.cell) <= kStepsOfWarning;
    });
}

bool DepthsBot::is_boss_near(const Observation& observation) const {
    return boss_ || std::ranges::any_of(observation.noises,
                                        [&](const rules::Noise& noise) { return mode_.creatures[noise.kind].boss; });
}

rules::Light DepthsBot::best_light(const Observation& observation) const {
    const Status& status = observation.status;
    if (!policy_.is_patient) return rules::Light::High;
    const int kept = is_boss_near(observation) ? kPowerKeptForBoss : kPowerKeptForWalking;
    const bool heals = mode_.lights[static_cast<std::size_t>(rules::Light::High)].turns_per_heal > 0;
    return heals && status.sanity < status.full_sanity && total_power(mode_, status) > kept ? rules::Light::High
                                                                                            : rules::Light::Low;
}

std::optional<Commands> DepthsBot::crank_if_empty(const Status& status) const {
    const bool is_flat = total_power(mode_, status) == 0;
    if (!is_flat || mode_.crank_power == 0 || status.sanity <= mode_.crank_sanity_cost) return std::nullopt;
    return Commands{rules::Crank{}};
}

// Once a turn, by the shortest turn of the head that shows all that is new from here.
std::optional<Commands> DepthsBot::look_around(const Status& status, const KnownFloor& known_floor) {
    if (std::exchange(has_looked_, true) || status.light == rules::Light::Off) return std::nullopt;
    const FieldOfView view(status.cell, mode_.beam.reach, [&](Cell cell) { return known_floor.may_block_sight(cell); });
    std::vector<Cell> unseen = view.cells();
    std::erase_if(unseen, [&](Cell cell) { return known_floor.is_searched(cell); });
    if (unseen.empty()) return std::nullopt;
    for (const int sweep : {45, -45, 90, -90, 180, -180}) {
        const Arc arc(status.heading, mode_.beam.angle, sweep);
        if (std::ranges::all_of(unseen, [&](Cell cell) { return arc.contains(cell - status.cell); }))
            return Commands{rules::Look{sweep}};
    }
    return Commands{rules::Look{360}};
}

std::optional<Commands> DepthsBot::manage_inventory(const Observation& observation, const KnownFloor& known_floor,
                                                    const Loadout& loadout) const {
    const Status& status = observation.status;
    const auto use = [](int slot) { return Commands{rules::Handle{rules::Verb::Use, slot}}; };
    if (!observation.underfoot.empty() && std::ssize(status.carried) < rules::kCarrySlots)
        return Commands{rules::Handle{rules::Verb::Take}};
    if (const std::optional<Loadout::Exchange> exchange = loadout.exchange_for(observation.underfoot))
        return Commands{rules::Handle{rules::Verb::Destroy, exchange->carried},
                        rules::Handle{rules::Verb::Take, exchange->lying}};
    if (const std::optional<int> slot = loadout.best_to_wear())
        return Commands{rules::Handle{rules::Verb::Wear, *slot}};
    if (const std::optional<int> flask = loadout.strongest_flask_within(status.full_sanity - status.sanity))
        return use(*flask);
    if (is_hunted(observation)) return std::nullopt;
    for (const rules::ObjectType type :
         {rules::ObjectType::Food, rules::ObjectType::Book, rules::ObjectType::Container})
        if (const std::optional<int> slot = loadout.first(type)) return use(*slot);
    const std::optional<int> scroll = known_floor.is_mapped() ? std::nullopt : loadout.first(rules::ObjectType::Scroll);
    return scroll ? std::optional(use(*scroll)) : std::nullopt;
}

// Within earshot of the sleeping boss, for as long as the light can spare the power to heal.
bool DepthsBot::should_rest(const Observation& observation) const {
    if (!policy_.is_patient) return false;
    const bool hears_him_sleep = std::ranges::any_of(observation.noises, [&](const rules::Noise& noise) {
        return noise.asleep && mode_.creatures[noise.kind].boss;
    });
    return hears_him_sleep && observation.status.light == rules::Light::High;
}

Commands DepthsBot::walk(Cell here, KnownFloor& known_floor) const {
    const std::optional<Cell> stair = known_floor.stair_down();
    Destination destination(known_floor, here);
    if (boss_) destination.offer(*boss_);
    const bool is_leaving = stair && !policy_.loots && destination.can_reach(*stair);
    if (!destination.is_chosen() && !is_leaving) {
        if (policy_.loots)
            for (const Cell cell : known_floor.loot()) destination.offer(cell, kDetourForLoot);
        for (const Cell cell : known_floor.unexplored()) destination.offer(cell);
    }
    if (destination.is_chosen()) return {destination.first_step()};

    if (stair == here) {
        known_floor.forget_stair();  // the known floor outlasts this command only if the stair leads nowhere
        return {rules::Climb{.down = true}};
    }
    if (stair) destination.offer(*stair);
    if (!destination.is_chosen()) known_floor.forget_searching();
    return {destination.first_step()};
}

}  // namespace shadowlight::bots
