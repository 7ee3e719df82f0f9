#include "bots/controller.hpp"

#include "levels/plant_rooms.hpp"
#include "rules/combat/stats.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/fixtures/spikes.hpp"
#include "rules/items/inventory.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight::bots {
namespace {

// More than even the random bot needs, in a dead end.
constexpr int kMaxDecisionsInTurn = 500;

struct ToHeardEvent {
    using Result = std::optional<HeardEvent>;

    Result operator()(const rules::CreatureNoticed& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Noticed};
    }
    Result operator()(const rules::CreatureHeld& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Held};
    }
    Result operator()(const rules::CreatureStruck& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Struck};
    }
    Result operator()(const rules::CreatureThrown& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Vanished};
    }
    Result operator()(const rules::CreatureDestroyed& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Vanished};
    }
    Result operator()(const rules::CreatureSlain& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Vanished};
    }
    Result operator()(const rules::CreatureKilled& event) const {
        return HeardEvent{event.creature.id, CreatureAction::Vanished};
    }
    Result operator()(const rules::ChaseBegan& event) const {
        return HeardEvent{event.creature.id, CreatureAction::GaveChase};
    }
    Result operator()(const auto& /*other*/) const { return std::nullopt; }
};

// All the other actions happen in the beam or at arm's length, or shake the cave.
bool is_heard(const HeardEvent& heard, const Observation& observation) {
    return heard.action != CreatureAction::Noticed ||
           std::ranges::count(observation.creatures, heard.id, &SeenCreature::id) > 0 ||
           std::ranges::count(observation.noises, heard.id, &rules::Noise::id) > 0;
}

Status status_of(const rules::World& world) {
    const rules::Player& player = world.player;
    Status status{.turn = world.turn,
                  .level_number = world.level_number,
                  .cell = player.cell,
                  .heading = player.heading,
                  .sanity = player.sanity,
                  .power = player.power,
                  .stored_power = player.batteries * world.mode.full_power,
                  .light = player.light,
                  .full_sanity = rules::full_sanity_of(world),
                  .keys = player.keys,
                  .amulets = player.amulets,
                  .learning = player.learning,
                  .pack = player.pack,
                  .carried = player.carried,
                  .worn = player.worn};
    for (const rules::Boon& boon : player.boons) {
        const rules::GearKind& gear = world.mode.gear[boon.gear];
        if (gear.effect == rules::Effect::Haste) status.speed = gear.amount;
        if (gear.effect == rules::Effect::Freeze) status.frozen_turns = boon.turns_left.value_or(0);
    }
    return status;
}

std::vector<SeenObject> objects_in_sight(const rules::Floor& floor, const rules::Eyesight& eyesight) {
    std::vector<SeenObject> tops;
    for (const rules::GroundObject& lying : floor.objects) {
        if (!eyesight.sees(lying.cell)) continue;
        std::erase_if(tops, [&](const SeenObject& under) { return under.cell == lying.cell; });
        tops.push_back({lying.cell, lying.object.kind});
    }
    return tops;
}

std::vector<SeenTile> tiles_mapped_by(const rules::Events& events, const rules::World& world) {
    const bool has_read = std::ranges::any_of(events, [&](const rules::Event& event) {
        const rules::ObjectHandled* handled = std::get_if<rules::ObjectHandled>(&event);
        return handled != nullptr && handled->verb == rules::Verb::Use &&
               world.kind_of(handled->object).type == rules::ObjectType::Scroll;
    });
    std::vector<SeenTile> tiles;
    if (!has_read) return tiles;
    const rules::Floor& floor = world.floor();
    floor.remembered.for_each_cell([&](Cell cell) {
        if (floor.remembered[cell] != 0) tiles.push_back({cell, floor.level.tiles[cell]});
    });
    return tiles;
}

SeenPlant plant_as_mapped(const rules::World& world) {
    const levels::Level& level = world.level();
    SeenPlant plant{.generators_lacking = rules::generators_lacking(world)};
    for (const levels::PlantRoom& plant_room : level.plant_rooms) {
        const auto is_way_out = [&](Cell cell) { return levels::is_bulkhead(level.tile_at(cell)); };
        plant.plant_rooms.push_back(
            {plant_room.area, plant_room.role, plant_room.with_walls().cells_where(is_way_out), plant_room.powered});
    }
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] != levels::Tile::Generator && level.tiles[cell] != levels::Tile::RunningGenerator) return;
        if (const std::optional<int> plant_room = levels::plant_room_at(level, cell))
            plant.plant_rooms[*plant_room].has_generator = true;
    });
    return plant;
}

bool redraws_minimap(const rules::Event& event) {
    return std::holds_alternative<rules::LampsSwitched>(event) ||
           std::holds_alternative<rules::GeneratorStarted>(event) || std::holds_alternative<rules::Climbed>(event) ||
           std::holds_alternative<rules::Restarted>(event);
}

// Replaces all that came by the eyes.
void refresh_sight(Observation& observation, const rules::World& world, const rules::Events& events, int sweep) {
    const levels::Level& level = world.level();
    const rules::Eyesight eyesight(world, -sweep);
    observation = {.status = status_of(world),
                   .map_area = level.tiles.area(),
                   .noises = std::move(observation.noises),
                   .draught = observation.draught,
                   .objects = objects_in_sight(world.floor(), eyesight),
                   .underfoot = rules::pile_at(world.floor(), world.player.cell),
                   .mapped = tiles_mapped_by(events, world)};
    for (const Cell cell : eyesight.seen_cells()) observation.tiles.push_back({cell, level.tiles[cell]});
    for (const levels::Item& item : level.items)
        if (eyesight.sees(item.cell)) observation.items.push_back(item);
    for (const rules::Creature& creature : world.floor().creatures)
        if (eyesight.sees(creature.cell))
            observation.creatures.push_back(
                {creature.id, creature.kind, creature.cell, creature.temper, creature.health, creature.course});
    for (const rules::Flare& flare : world.floor().flares)
        if (eyesight.sees(flare.cell)) observation.flares.push_back(flare);

    for (const Cell trap : world.floor().traps) {
        const rules::SpikeState spikes = rules::spikes_at(world, trap);
        if (eyesight.sees(trap))
            observation.traps.push_back({trap, spikes.out, !spikes.out && spikes.turns_to_change == 1});
    }

    for (const rules::Event& event : events) {
        const std::optional<HeardEvent> heard = std::visit(ToHeardEvent{}, event);
        if (heard && is_heard(*heard, observation)) observation.heard_events.push_back(*heard);
    }
}

}  // namespace

Observation observation_of(const rules::World& world, const rules::Events& events, int sweep) {
    rules::Perception perception = rules::perceive(world);
    Observation observation{.noises = std::move(perception.noises), .draught = perception.draught};
    refresh_sight(observation, world, events, sweep);
    return observation;
}

rules::Command BotController::next_command(const rules::World& world) {
    if (decided_.empty()) {
        const bool has_arrived = !latest_;
        if (latest_ && latest_->status.turn == world.turn) {
            refresh_sight(*latest_, world, unreported_, sweep_);  // nothing has moved, so there is nothing new to hear
        } else {
            latest_ = observation_of(world, unreported_, sweep_);
            decisions_in_turn_ = 0;
        }
        if (!world.level().plant_rooms.empty() && (has_arrived || std::ranges::any_of(unreported_, redraws_minimap)))
            latest_->plant = plant_as_mapped(world);
        unreported_.clear();
        const Commands commands = bot_->decide(*latest_);
        decided_.assign(commands.begin(), commands.end());
        if (++decisions_in_turn_ >= kMaxDecisionsInTurn) decided_ = {rules::Wait{}};
    }
    const rules::Command command = decided_.front();
    decided_.pop_front();
    const rules::Look* look = std::get_if<rules::Look>(&command);
    sweep_ = look != nullptr ? look->degrees : 0;
    return command;
}

void BotController::observe(const rules::Events& events) {
    unreported_.insert(unreported_.end(), events.begin(), events.end());
}

}  // namespace shadowlight::bots
