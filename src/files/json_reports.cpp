#include "files/json_reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "files/names.hpp"
#include "levels/paths.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/hash.hpp"
#include "rules/scores.hpp"

namespace shadowlight::files {
namespace {

// No catch-all overload: a new event will not compile until it is named here.
struct EventName {
    const char* operator()(const rules::Walked&) const { return "walked"; }
    const char* operator()(const rules::Bumped&) const { return "bumped"; }
    const char* operator()(const rules::Waited&) const { return "waited"; }
    const char* operator()(const rules::Cranked&) const { return "cranked"; }
    const char* operator()(const rules::LightSwitched&) const { return "light_switched"; }
    const char* operator()(const rules::LightDied&) const { return "light_died"; }
    const char* operator()(const rules::BatteryInserted&) const { return "battery_inserted"; }
    const char* operator()(const rules::PickedUp&) const { return "picked_up"; }
    const char* operator()(const rules::GateUnlocked&) const { return "gate_unlocked"; }
    const char* operator()(const rules::GateRattled&) const { return "gate_rattled"; }
    const char* operator()(const rules::Climbed&) const { return "climbed"; }
    const char* operator()(const rules::CreatureAppeared&) const { return "creature_appeared"; }
    const char* operator()(const rules::CreatureSighted&) const { return "creature_sighted"; }
    const char* operator()(const rules::CreatureNoticed&) const { return "creature_noticed"; }
    const char* operator()(const rules::CreatureMoved&) const { return "creature_moved"; }
    const char* operator()(const rules::CreatureWarned&) const { return "creature_warned"; }
    const char* operator()(const rules::CreatureStruck&) const { return "creature_struck"; }
    const char* operator()(const rules::CreatureFlinched&) const { return "creature_flinched"; }
    const char* operator()(const rules::CreatureHeld&) const { return "creature_held"; }
    const char* operator()(const rules::CreatureBurned&) const { return "creature_burned"; }
    const char* operator()(const rules::CreatureThrown&) const { return "creature_thrown"; }
    const char* operator()(const rules::CreatureDestroyed&) const { return "creature_destroyed"; }
    const char* operator()(const rules::CreatureStirred&) const { return "creature_stirred"; }
    const char* operator()(const rules::CreatureWoke&) const { return "creature_woke"; }
    const char* operator()(const rules::CreatureSlowed&) const { return "creature_slowed"; }
    const char* operator()(const rules::CreatureJumped&) const { return "creature_jumped"; }
    const char* operator()(const rules::RockChipped&) const { return "rock_chipped"; }
    const char* operator()(const rules::RockDug&) const { return "rock_dug"; }
    const char* operator()(const rules::ChaseBegan&) const { return "chase_began"; }
    const char* operator()(const rules::LightStuck&) const { return "light_stuck"; }
    const char* operator()(const rules::ChestOpened&) const { return "chest_opened"; }
    const char* operator()(const rules::ChestRattled&) const { return "chest_rattled"; }
    const char* operator()(const rules::DoorOpened&) const { return "door_opened"; }
    const char* operator()(const rules::DoorRattled&) const { return "door_rattled"; }
    const char* operator()(const rules::DoorSlammed&) const { return "door_slammed"; }
    const char* operator()(const rules::CaveChanged&) const { return "cave_changed"; }
    const char* operator()(const rules::Tallied&) const { return "tallied"; }
    const char* operator()(const rules::LevelScored&) const { return "level_scored"; }
    const char* operator()(const rules::Restarted&) const { return "restarted"; }
    const char* operator()(const rules::SpikesArmed&) const { return "spikes_armed"; }
    const char* operator()(const rules::SpikesRose&) const { return "spikes_rose"; }
    const char* operator()(const rules::SpikesSank&) const { return "spikes_sank"; }
    const char* operator()(const rules::SpikesStruck&) const { return "spikes_struck"; }
    const char* operator()(const rules::ArrowShot&) const { return "arrow_shot"; }
    const char* operator()(const rules::OutOfArrows&) const { return "out_of_arrows"; }
    const char* operator()(const rules::Defended&) const { return "defended"; }
    const char* operator()(const rules::Blasted&) const { return "blasted"; }
    const char* operator()(const rules::CreatureSlain&) const { return "creature_slain"; }
    const char* operator()(const rules::GearPreferred&) const { return "defence_chosen"; }
    const char* operator()(const rules::BoonEnded&) const { return "boon_ended"; }
    const char* operator()(const rules::Attacked&) const { return "attacked"; }
    const char* operator()(const rules::CreatureMissed&) const { return "creature_missed"; }
    const char* operator()(const rules::CreatureKilled&) const { return "creature_killed"; }
    const char* operator()(const rules::ObjectHandled&) const { return "object_handled"; }
    const char* operator()(const rules::Refused&) const { return "handling_refused"; }
    const char* operator()(const rules::CreatureTook&) const { return "creature_took"; }
    const char* operator()(const rules::CreatureSmashed&) const { return "creature_smashed"; }
    const char* operator()(const rules::BoltCast&) const { return "bolt_cast"; }
    const char* operator()(const rules::BossRoused&) const { return "boss_roused"; }
    const char* operator()(const rules::BossEnraged&) const { return "boss_enraged"; }
    const char* operator()(const rules::Teetered&) const { return "teetered"; }
    const char* operator()(const rules::Leapt&) const { return "leapt"; }
    const char* operator()(const rules::Sprinted&) const { return "sprinted"; }
    const char* operator()(const rules::Swung&) const { return "swung"; }
    const char* operator()(const rules::Threw&) const { return "threw"; }
    const char* operator()(const rules::FlareDied&) const { return "flare_died"; }
    const char* operator()(const rules::Crafted&) const { return "crafted"; }
    const char* operator()(const rules::CreatureShoved&) const { return "creature_shoved"; }
    const char* operator()(const rules::CreatureFell&) const { return "creature_fell"; }
    const char* operator()(const rules::CreatureShot&) const { return "creature_shot"; }
    const char* operator()(const rules::PowerDrained&) const { return "power_drained"; }
    const char* operator()(const rules::ItemDropped&) const { return "item_dropped"; }
    const char* operator()(const rules::SeamBroken&) const { return "seam_broken"; }
    const char* operator()(const rules::BulkheadOpened&) const { return "bulkhead_opened"; }
    const char* operator()(const rules::PlantRoomEntered&) const { return "room_entered"; }
    const char* operator()(const rules::SwitchThrown&) const { return "switch_thrown"; }
    const char* operator()(const rules::GeneratorStarted&) const { return "generator_started"; }
    const char* operator()(const rules::LampsSwitched&) const { return "lamps_switched"; }
    const char* operator()(const rules::ShutterRose&) const { return "shutter_rose"; }
    const char* operator()(const rules::Conveyed&) const { return "conveyed"; }
    const char* operator()(const rules::LiftStalled&) const { return "lift_stalled"; }
    const char* operator()(const rules::Died&) const { return "died"; }
    const char* operator()(const rules::Won&) const { return "won"; }
};

std::string killer_name(const rules::World& world) {
    if (world.killer) return world.mode.creatures[*world.killer].name;
    return world.impaled ? "spikes" : "dark";
}

using Json = nlohmann::ordered_json;

void add_object_fields(Json& line, const rules::World& world) {
    const rules::Player& player = world.player;
    line["gold"] = player.gold;
    line["carried"] = Json::array();
    for (const rules::Object& object : player.carried) line["carried"].push_back(world.kind_of(object).name);
    line["worn"] = Json::array();
    for (const std::optional<rules::Object>& object : player.worn)
        line["worn"].push_back(object ? Json(world.kind_of(*object).name) : Json());
    line["objects"] = Json::array();
    for (const rules::GroundObject& lying : world.floor().objects)
        line["objects"].push_back(
            {{"kind", world.kind_of(lying.object).name}, {"x", lying.cell.x}, {"y", lying.cell.y}});
}

// Each field only where the mode has the thing.
void add_mode_fields(Json& line, const rules::World& world) {
    const rules::Player& player = world.player;
    if (world.mode.scoring != rules::Scoring::Progress) line["score"] = rules::points_of(world);
    if (!world.mode.objects.empty()) add_object_fields(line, world);
    if (world.mode.has_plant()) line["generators"] = rules::generators_running(world.level());
    if (world.checkpoint) line["restarts"] = world.restarts;
    if (player.amulets > 0 || !world.mode.gear.empty()) line["amulets"] = player.amulets;
    if (world.mode.gear.empty()) return;
    line["pack"] = Json::array();
    for (const rules::Stack& stack : player.pack)
        line["pack"].push_back({{"item", world.mode.gear[stack.gear].name}, {"count", stack.count}});
    line["boons"] = Json::array();
    for (const rules::Boon& boon : player.boons)
        line["boons"].push_back(
            {{"item", world.mode.gear[boon.gear].name}, {"turns", boon.turns_left ? Json(*boon.turns_left) : Json()}});
}

std::string distance_rows(const levels::Level& level, const DistanceMap& distances,
                          std::string (*format_distance)(int)) {
    std::string json = "[";
    level.tiles.for_each_cell([&](Cell cell) {
        if (cell.x == 0) json += cell.y == 0 ? "[" : ",\n [";
        const std::optional<int> distance = distances.at(cell);
        json += distance ? format_distance(*distance) : "null";
        json += cell.x + 1 == level.tiles.width() ? "]" : ",";
    });
    return json + "]";
}

}  // namespace

std::string state_line(const rules::World& world, const rules::Events& events, std::string_view view) {
    const rules::Player& player = world.player;
    Json line;
    line["turn"] = world.turn;
    line["level"] = world.level_number;
    line["x"] = player.cell.x;
    line["y"] = player.cell.y;
    line["heading"] = player.heading;
    line["sanity"] = player.sanity;
    line["power"] = player.power;
    line["batteries"] = player.batteries;
    line["keys"] = player.keys;
    line["relics"] = player.relics.size();
    line["light"] = name_in(kLightNames, player.light);
    line["creatures"] = Json::array();
    for (const rules::Creature& creature : world.floor().creatures) {
        line["creatures"].push_back(
            {{"kind", world.kind_of(creature).name}, {"x", creature.cell.x}, {"y", creature.cell.y}});
        if (world.mode.fights) line["creatures"].back()["health"] = creature.health;
    }
    line["hits"] = world.hits;
    line["over"] = world.over ? Json(name_in(kEndingNames, *world.over)) : Json();
    if (world.over == rules::Ending::Dead) line["killed_by"] = killer_name(world);
    add_mode_fields(line, world);
    line["events"] = Json::array();
    for (const rules::Event& event : events) line["events"].push_back(std::visit(EventName{}, event));
    line["hash"] = fmt::format("{:016x}", rules::hash_of(world));
    if (!view.empty()) line["view"] = view;
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string level_summary(const MapFile& map) {
    const levels::Level& level = map.level;
    const Stairs stairs = stairs_of(map);
    const std::span<const levels::Tile> tiles = level.tiles.values();
    return fmt::format(R"({{"width":{},"height":{},"floor":{},"rooms":{},"up":{},"down":{}}})", level.tiles.width(),
                       level.tiles.height(), std::ssize(tiles) - std::ranges::count_if(tiles, levels::is_rock),
                       level.rooms.size(), stairs.up.size(), stairs.down.size());
}

std::string walk_distance_rows(const levels::Level& level, Cell from) {
    return distance_rows(level, levels::walk_distances(level, from), [](int steps) { return std::to_string(steps); });
}

std::string tunnel_distance_rows(const levels::Level& level, Cell from) {
    return distance_rows(level, levels::tunnel_distances(level, from), [](int turns) { return std::to_string(turns); });
}

std::string sound_distance_rows(const levels::Level& level, Cell from) {
    return distance_rows(level, levels::sound_distances(level, from), [](int units) {
        return fmt::format("{:.3f}", static_cast<double>(units) / kSoundUnitsPerTile);
    });
}

}  // namespace shadowlight::files
