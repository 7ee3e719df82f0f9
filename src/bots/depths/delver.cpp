#include "bots/depths/delver.hpp"

#include "bots/depths/skirmish.hpp"
#include "bots/switching.hpp"
#include "grid/arc.hpp"
#include "grid/distance_map.hpp"
#include "grid/field_of_view.hpp"

namespace shadowlight {
namespace {

// Power that is not spent on healing: enough to walk to the next battery.
constexpr int kPowerKeptForWalking = 120;
constexpr int kPowerKeptForBoss = 30;

// Loot is fetched before anything that is up to this many steps nearer is explored.
constexpr int kDetourForLoot = 12;

int power_in_hand(const Mode& mode, const Status& status) { return status.power + status.batteries * mode.full_power; }

// The nearest that can be reached of the places offered, counting the steps that each is worth.
class Destination {
public:
    Destination(const FloorNotes& notes, Cell from)
        : from_(from), steps_(notes.area(), from, kWalkMetric, [&](Cell cell) { return notes.is_known_open(cell); }) {}

    void offer(Cell cell, int worth = 0) {
        const std::optional<int> steps = steps_.at(cell);
        if (!steps || cell == from_ || (best_ && *steps - worth >= cost_)) return;
        best_ = cell;
        cost_ = *steps - worth;
    }

    bool can_reach(Cell cell) const { return steps_.at(cell).has_value(); }
    bool is_chosen() const { return best_.has_value(); }

    Command first_step() const {
        if (!best_) return Wait{};
        Cell cell = *best_;
        while (steps_between(cell, from_) > 1) cell = steps_.toward_source(cell).value_or(from_);
        const Direction direction = direction_of(cell - from_);
        return Step{direction, heading_of(direction)};
    }

private:
    Cell from_;
    DistanceMap steps_;
    std::optional<Cell> best_;
    int cost_ = 0;
};

}  // namespace

Commands DelverBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!notes_ || notes_->level_number() != status.level_number) {
        notes_.emplace(observation);
        boss_.reset();
    }
    FloorNotes& notes = *notes_;
    notes.update(observation);
    remember(observation);

    const Kit kit(mode_, status);
    Commands switching;
    if (status.power > 0) add_switching(switching, status.light, best_light(observation));
    if (!switching.empty()) return {switching.front()};  // what one notch shows may change its mind
    if (std::optional<Commands> look = look_about(status, notes)) return *look;
    if (std::optional<Commands> attack = Skirmish(mode_, observation, notes, kit, wound_up_).choose()) return *attack;
    if (std::optional<Commands> crank = crank_if_flat(status)) return *crank;
    if (std::optional<Commands> handling = see_to_pack(observation, notes, kit)) return *handling;
    if (should_rest(observation)) return {Wait{}};
    return walk(status.cell, notes);
}

void DelverBot::remember(const Observation& observation) {
    if (std::exchange(turn_, observation.status.turn) != observation.status.turn) {
        has_looked_ = false;
        wound_up_ = std::exchange(winding_up_, {});
    }
    if (boss_ == observation.status.cell) boss_.reset();
    for (const SeenCreature& creature : observation.creatures) {
        if (creature.temper == Temper::WindingUp) winding_up_.push_back(creature.id);
        if (mode_.creatures[creature.kind].boss) boss_ = creature.cell;
    }
}

// By something that it sees coming, and that will be on it in a turn or two.
bool DelverBot::is_hunted(const Observation& observation) const {
    constexpr int kStepsOfWarning = 2;
    return std::ranges::any_of(observation.creatures, [&](const SeenCreature& creature) {
        return mode_.creatures[creature.kind].solid && creature.temper == Temper::Hunting &&
               steps_between(creature.cell, observation.status.cell) <= kStepsOfWarning;
    });
}

bool DelverBot::is_boss_near(const Observation& observation) const {
    return boss_ || std::ranges::any_of(observation.noises,
                                        [&](const Noise& noise) { return mode_.creatures[noise.kind].boss; });
}

Light DelverBot::best_light(const Observation& observation) const {
    const Status& status = observation.status;
    if (!habits_.is_patient) return Light::High;
    const int kept = is_boss_near(observation) ? kPowerKeptForBoss : kPowerKeptForWalking;
    const bool heals = mode_.lights[static_cast<std::size_t>(Light::High)].turns_per_heal > 0;
    return heals && status.sanity < status.full_sanity && power_in_hand(mode_, status) > kept ? Light::High
                                                                                              : Light::Low;
}

std::optional<Commands> DelverBot::crank_if_flat(const Status& status) const {
    const bool is_flat = power_in_hand(mode_, status) == 0;
    if (!is_flat || mode_.crank_power == 0 || status.sanity <= mode_.crank_sanity_cost) return std::nullopt;
    return Commands{Crank{}};
}

// Once a turn, by the shortest turn of the head that shows all that is new from here.
std::optional<Commands> DelverBot::look_about(const Status& status, const FloorNotes& notes) {
    if (std::exchange(has_looked_, true) || status.light == Light::Off) return std::nullopt;
    const FieldOfView view(status.cell, mode_.beam.reach, [&](Cell cell) { return notes.may_block_sight(cell); });
    std::vector<Cell> unseen = view.cells();
    std::erase_if(unseen, [&](Cell cell) { return notes.is_searched(cell); });
    if (unseen.empty()) return std::nullopt;
    for (const int sweep : {45, -45, 90, -90, 180, -180}) {
        const Arc arc(status.heading, mode_.beam.angle, sweep);
        if (std::ranges::all_of(unseen, [&](Cell cell) { return arc.contains(cell - status.cell); }))
            return Commands{Look{sweep}};
    }
    return Commands{Look{360}};
}

std::optional<Commands> DelverBot::see_to_pack(const Observation& observation, const FloorNotes& notes,
                                               const Kit& kit) const {
    const Status& status = observation.status;
    const auto use = [](int slot) { return Commands{Handle{Verb::Use, slot}}; };
    if (!observation.underfoot.empty() && std::ssize(status.carried) < kCarrySlots) return Commands{Handle{Verb::Take}};
    if (const std::optional<Kit::Exchange> exchange = kit.exchange_for(observation.underfoot))
        return Commands{Handle{Verb::Destroy, exchange->carried}, Handle{Verb::Take, exchange->lying}};
    if (const std::optional<int> slot = kit.best_to_wear()) return Commands{Handle{Verb::Wear, *slot}};
    if (const std::optional<int> flask = kit.strongest_flask_within(status.full_sanity - status.sanity))
        return use(*flask);
    if (is_hunted(observation)) return std::nullopt;
    for (const ObjectType type : {ObjectType::Food, ObjectType::Book, ObjectType::Container})
        if (const std::optional<int> slot = kit.first(type)) return use(*slot);
    const std::optional<int> scroll = notes.is_mapped() ? std::nullopt : kit.first(ObjectType::Scroll);
    return scroll ? std::optional(use(*scroll)) : std::nullopt;
}

// Within earshot of the sleeping boss, for as long as the light can spare the power to heal.
bool DelverBot::should_rest(const Observation& observation) const {
    if (!habits_.is_patient) return false;
    const bool hears_him_sleep = std::ranges::any_of(
        observation.noises, [&](const Noise& noise) { return noise.asleep && mode_.creatures[noise.kind].boss; });
    return hears_him_sleep && observation.status.light == Light::High;
}

Commands DelverBot::walk(Cell here, FloorNotes& notes) const {
    const std::optional<Cell> stair = notes.stair_down();
    Destination destination(notes, here);
    if (boss_) destination.offer(*boss_);
    const bool is_leaving = stair && !habits_.loots && destination.can_reach(*stair);
    if (!destination.is_chosen() && !is_leaving) {
        if (habits_.loots)
            for (const Cell cell : notes.loot()) destination.offer(cell, kDetourForLoot);
        for (const Cell cell : notes.unexplored()) destination.offer(cell);
    }
    if (destination.is_chosen()) return {destination.first_step()};

    if (stair == here) {
        notes.forget_stair();  // the known floor outlasts this command only if the stair leads nowhere
        return {Climb{.down = true}};
    }
    if (stair) destination.offer(*stair);
    if (!destination.is_chosen()) notes.forget_searching();
    return {destination.first_step()};
}

}  // namespace shadowlight
