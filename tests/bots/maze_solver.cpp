#include "bots/maze_solver.hpp"

#include "bots/bearings.hpp"
#include "bots/planning/safe_path.hpp"
#include "grid/arc.hpp"
#include "rules/light/sight.hpp"
#include "rules/step.hpp"

namespace shadowlight::bots {
namespace {

// A sleeper is woken only if the way round it is longer by this many steps.
constexpr int kWakingToll = 100;

bool is_undisturbed(const rules::Creature& creature) {
    return creature.temper == rules::Temper::Asleep && !creature.is_stirring();
}

// A game, and the commands that have brought it so far. Each of its doings returns whether all is still well. It raises
// the lamp only to wake a sleeper.
class MazeAttempt {
public:
    MazeAttempt(rules::World start, const BeamTable& beam) : world_(std::move(start)), beam_(&beam) {
        play(rules::Tilt{rules::kLoweredTilt});
    }

    // Walks to the ladder if it can. If not, it tries each place from which to wake the first sleeper in the way.
    std::optional<Commands> finish() {
        const std::vector<Cell> route = route_to_ladder();
        const auto blocker = std::ranges::find_if(route, [this](Cell cell) { return sleeps_at(cell); });
        if (blocker == route.end())
            return walk_to(route.back()) && world_.over == rules::Ending::Won ? std::optional(commands_) : std::nullopt;
        for (auto stand = route.begin(); stand != blocker; ++stand) {
            if (bearings_lighting(*blocker, *stand, false) == 0) continue;
            MazeAttempt branch = *this;
            if (!branch.walk_to(*stand) || !branch.wake(*blocker)) continue;
            if (std::optional<Commands> commands = branch.finish()) return commands;
        }
        return std::nullopt;
    }

private:
    bool sleeps_at(Cell cell) const {
        return std::ranges::any_of(world_.floor().creatures, [&](const rules::Creature& creature) {
            return creature.cell == cell && is_undisturbed(creature);
        });
    }

    std::vector<Cell> route_to_ladder() const {
        const levels::Level& level = world_.level();
        const DistanceMap way(level.tiles.area(), world_.floor().ladders.at(0), kWalkMetric, [&](Cell cell) {
            if (!levels::is_open(level.tiles[cell])) return 0;
            return sleeps_at(cell) ? kWakingToll : 1;
        });
        std::vector<Cell> route{world_.player.cell};
        while (const std::optional<Cell> next = way.toward_source(route.back())) route.push_back(*next);
        return route;
    }

    Bearings bearings_lighting(Cell cell, Cell eye, bool lowered) const {
        const Bearings bearings = beam_->lighting(cell - eye, lowered && beam_->can_be_lowered());
        if (bearings == 0) return 0;
        const FieldOfView view(eye, world_.mode.beam.reach,
                               [&](Cell at) { return levels::is_opaque(world_.level().tile_at(at)); });
        return view.contains(cell) ? bearings : 0;
    }

    Bearings harmless_bearings(Cell eye, bool lowered = true, std::optional<Cell> but_for = std::nullopt) const {
        Bearings harmless = kAllBearings;
        for (const rules::Creature& creature : world_.floor().creatures)
            if (is_undisturbed(creature) && creature.cell != but_for)
                harmless &= ~bearings_lighting(creature.cell, eye, lowered);
        return harmless;
    }

    std::optional<SafePath> getaway_to(Cell goal) const {
        const levels::Level& level = world_.level();
        Grid<Passability> ground(level.tiles.width(), level.tiles.height());
        ground.for_each_cell([&](Cell cell) {
            ground[cell] = levels::is_open(level.tiles[cell]) ? Passability::Clear : Passability::Barred;
        });
        Pursuers pursuers;
        for (const rules::Creature& creature : world_.floor().creatures) {
            if (is_undisturbed(creature)) {
                ground[creature.cell] = Passability::Sleeper;
            } else {
                const int ticks = creature.wakes_in ? *creature.wakes_in * rules::kTicksPerTurn : creature.ticks_to_act;
                pursuers.push_back({creature.id, creature.kind, creature.cell, ticks});
            }
        }
        PursuitSimulator forecast(world_.mode, std::move(ground));
        return find_safe_path(forecast, world_.player.cell, pursuers, {goal});
    }

    bool walk_to(Cell goal) {
        const std::optional<SafePath> way = getaway_to(goal);
        if (!way) return false;
        // Worked out backwards: the bearings to arrive on at each cell, so that the rest can be walked.
        std::vector<Bearings> arrivals(way->size());
        Bearings later = kAllBearings;
        for (std::size_t index = way->size(); index-- > 0;)
            arrivals[index] = later = spread_within(later, harmless_bearings((*way)[index]));

        for (std::size_t index = 0; index < way->size(); ++index) {
            const Cell here = world_.player.cell;
            const Cell next = (*way)[index];
            if (!turn_to(arrivals[index], harmless_bearings(here))) return false;
            if (!play(next == here ? rules::Command(rules::Wait{})
                                   : rules::Step{direction_of(next - here), world_.player.heading}))
                return false;
        }
        return true;
    }

    bool wake(Cell sleeper) {
        const Cell here = world_.player.cell;
        const Bearings on_it_alone = bearings_lighting(sleeper, here, false) & harmless_bearings(here, false, sleeper);
        return turn_to(on_it_alone, harmless_bearings(here, true, sleeper)) && play(rules::Tilt{0}) &&
               play(rules::Tilt{rules::kLoweredTilt}) && !sleeps_at(sleeper);
    }

    bool turn_to(Bearings wanted, Bearings harmless) {
        const int from = world_.player.heading / kDegreesPerBearing;
        for (const int way : {1, -1}) {
            for (int turn = 0; std::abs(turn) < kBearingCount && (harmless & bearing_bit(from + turn)) != 0;
                 turn += way)
                if ((wanted & bearing_bit(from + turn)) != 0)
                    return turn == 0 || play(rules::Look{turn * kDegreesPerBearing});
        }
        return false;
    }

    bool play(const rules::Command& command) {
        commands_.push_back(command);
        rules::step(world_, command);
        return world_.restarts == 0 && world_.player.power > 0;
    }

    rules::World world_;
    const BeamTable* beam_;
    Commands commands_;
};

}  // namespace

std::optional<Commands> solve_maze(const rules::World& start) {
    const BeamTable beam(start.mode.beam);
    return MazeAttempt(start, beam).finish();
}

}  // namespace shadowlight::bots
