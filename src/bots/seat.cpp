#include "bots/seat.hpp"

#include "levels/bays.hpp"
#include "rules/handling.hpp"
#include "rules/power.hpp"
#include "rules/prowess.hpp"
#include "rules/sight.hpp"
#include "rules/spikes.hpp"

namespace shadowlight {
namespace {

// More than even the random bot needs, in a dead end.
constexpr int kMostDecisionsInTurn = 500;

struct CryOf {
    using Result = std::optional<Cry>;

    Result operator()(const CreatureNoticed& event) const { return Cry{event.creature.id, Deed::Noticed}; }
    Result operator()(const CreatureHeld& event) const { return Cry{event.creature.id, Deed::Held}; }
    Result operator()(const CreatureStruck& event) const { return Cry{event.creature.id, Deed::Struck}; }
    Result operator()(const CreatureThrown& event) const { return Cry{event.creature.id, Deed::Vanished}; }
    Result operator()(const CreatureDestroyed& event) const { return Cry{event.creature.id, Deed::Vanished}; }
    Result operator()(const CreatureSlain& event) const { return Cry{event.creature.id, Deed::Vanished}; }
    Result operator()(const ChaseBegan& event) const { return Cry{event.creature.id, Deed::GaveChase}; }
    Result operator()(const auto& /*other*/) const { return std::nullopt; }
};

// All the other actions happen in the beam or at arm's length, or shake the cave.
bool is_heard(const Cry& cry, const Observation& observation) {
    return cry.deed != Deed::Noticed || std::ranges::count(observation.creatures, cry.id, &SeenCreature::id) > 0 ||
           std::ranges::count(observation.noises, cry.id, &Noise::id) > 0;
}

Status status_of(const World& world) {
    const Player& player = world.player;
    return {.turn = world.turn,
            .level_number = world.level_number,
            .cell = player.cell,
            .heading = player.heading,
            .sanity = player.sanity,
            .power = player.power,
            .batteries = player.batteries,
            .keys = player.keys,
            .light = player.light,
            .amulets = player.amulets,
            .pack = player.pack,
            .boons = player.boons,
            .full_sanity = full_sanity_of(world),
            .learning = player.learning,
            .carried = player.carried,
            .worn = player.worn};
}

std::vector<SeenObject> objects_in_sight(const Floor& floor, const Eyesight& eyesight) {
    std::vector<SeenObject> tops;
    for (const LyingObject& lying : floor.objects) {
        if (!eyesight.sees(lying.cell)) continue;
        std::erase_if(tops, [&](const SeenObject& under) { return under.cell == lying.cell; });
        tops.push_back({lying.cell, lying.object.kind});
    }
    return tops;
}

std::vector<SeenTile> tiles_mapped_by(const Events& events, const World& world) {
    const bool has_read = std::ranges::any_of(events, [&](const Event& event) {
        const ObjectHandled* handled = std::get_if<ObjectHandled>(&event);
        return handled != nullptr && handled->verb == Verb::Use &&
               world.kind_of(handled->object).type == ObjectType::Scroll;
    });
    std::vector<SeenTile> tiles;
    if (!has_read) return tiles;
    const Floor& floor = world.floor();
    floor.remembered.for_each_cell([&](Cell cell) {
        if (floor.remembered[cell] != 0) tiles.push_back({cell, floor.level.tiles[cell]});
    });
    return tiles;
}

SeenPlant plant_as_mapped(const World& world) {
    const Level& level = world.level();
    SeenPlant plant{.generators_lacking = generators_lacking(world)};
    for (const Bay& bay : level.bays) {
        const auto is_way_out = [&](Cell cell) { return is_bulkhead(level.tile_at(cell)); };
        plant.bays.push_back({bay.area, bay.role, bay.with_walls().cells_where(is_way_out), bay.powered});
    }
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] != Tile::Generator && level.tiles[cell] != Tile::RunningGenerator) return;
        if (const std::optional<int> bay = bay_at(level, cell)) plant.bays[*bay].has_generator = true;
    });
    return plant;
}

bool redraws_minimap(const Event& event) {
    return std::holds_alternative<LampsSwitched>(event) || std::holds_alternative<GeneratorStarted>(event) ||
           std::holds_alternative<Climbed>(event) || std::holds_alternative<Restarted>(event);
}

// Replaces all that came by the eyes.
void look_again(Observation& observation, const World& world, const Events& events, int sweep) {
    const Level& level = world.level();
    const Eyesight eyesight(world, -sweep);
    observation = {.status = status_of(world),
                   .map_area = level.tiles.area(),
                   .noises = std::move(observation.noises),
                   .draught = observation.draught,
                   .objects = objects_in_sight(world.floor(), eyesight),
                   .underfoot = pile_at(world.floor(), world.player.cell),
                   .mapped = tiles_mapped_by(events, world)};
    for (const Cell cell : eyesight.seen_cells()) observation.tiles.push_back({cell, level.tiles[cell]});
    for (const Item& item : level.items)
        if (eyesight.sees(item.cell)) observation.items.push_back(item);
    for (const Creature& creature : world.floor().creatures)
        if (eyesight.sees(creature.cell))
            observation.creatures.push_back(
                {creature.id, creature.kind, creature.cell, creature.temper, creature.health, creature.course});
    for (const Flare& flare : world.floor().flares)
        if (eyesight.sees(flare.cell)) observation.flares.push_back(flare);

    for (const Cell trap : world.floor().traps) {
        const SpikeState spikes = spikes_at(world, trap);
        if (eyesight.sees(trap))
            observation.traps.push_back({trap, spikes.out, !spikes.out && spikes.turns_to_change == 1});
    }

    for (const Event& event : events) {
        const std::optional<Cry> cry = std::visit(CryOf{}, event);
        if (cry && is_heard(*cry, observation)) observation.cries.push_back(*cry);
    }
}

}  // namespace

Observation observation_of(const World& world, const Events& events, int sweep) {
    Perception perception = perceive(world);
    Observation observation{.noises = std::move(perception.noises), .draught = perception.draught};
    look_again(observation, world, events, sweep);
    return observation;
}

Command Seat::next_command(const World& world) {
    if (decided_.empty()) {
        const bool has_arrived = !latest_;
        if (latest_ && latest_->status.turn == world.turn) {
            look_again(*latest_, world, unreported_, sweep_);  // nothing has moved, so there is nothing new to hear
        } else {
            latest_ = observation_of(world, unreported_, sweep_);
            decisions_in_turn_ = 0;
        }
        if (world.mode.has_plant() && (has_arrived || std::ranges::any_of(unreported_, redraws_minimap)))
            latest_->plant = plant_as_mapped(world);
        unreported_.clear();
        const Commands commands = bot_->decide(*latest_);
        decided_.assign(commands.begin(), commands.end());
        if (++decisions_in_turn_ >= kMostDecisionsInTurn) decided_ = {Wait{}};
    }
    const Command command = decided_.front();
    decided_.pop_front();
    const Look* look = std::get_if<Look>(&command);
    sweep_ = look != nullptr ? look->degrees : 0;
    return command;
}

void Seat::witness(const Events& events) { unreported_.insert(unreported_.end(), events.begin(), events.end()); }

}  // namespace shadowlight
