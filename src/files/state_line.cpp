#include "files/state_line.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/names.hpp"
#include "rules/hash.hpp"
#include "rules/power.hpp"
#include "rules/scores.hpp"

namespace shadowlight {
namespace {

// No catch-all overload: a new event will not compile until it is named here.
struct EventName {
    const char* operator()(const Walked&) const { return "walked"; }
    const char* operator()(const Bumped&) const { return "bumped"; }
    const char* operator()(const Waited&) const { return "waited"; }
    const char* operator()(const Cranked&) const { return "cranked"; }
    const char* operator()(const LightSwitched&) const { return "light_switched"; }
    const char* operator()(const LightDied&) const { return "light_died"; }
    const char* operator()(const BatteryInserted&) const { return "battery_inserted"; }
    const char* operator()(const PickedUp&) const { return "picked_up"; }
    const char* operator()(const GateUnlocked&) const { return "gate_unlocked"; }
    const char* operator()(const GateRattled&) const { return "gate_rattled"; }
    const char* operator()(const Climbed&) const { return "climbed"; }
    const char* operator()(const CreatureAppeared&) const { return "creature_appeared"; }
    const char* operator()(const CreatureSighted&) const { return "creature_sighted"; }
    const char* operator()(const CreatureNoticed&) const { return "creature_noticed"; }
    const char* operator()(const CreatureMoved&) const { return "creature_moved"; }
    const char* operator()(const CreatureWarned&) const { return "creature_warned"; }
    const char* operator()(const CreatureStruck&) const { return "creature_struck"; }
    const char* operator()(const CreatureFlinched&) const { return "creature_flinched"; }
    const char* operator()(const CreatureHeld&) const { return "creature_held"; }
    const char* operator()(const CreatureBurned&) const { return "creature_burned"; }
    const char* operator()(const CreatureThrown&) const { return "creature_thrown"; }
    const char* operator()(const CreatureDestroyed&) const { return "creature_destroyed"; }
    const char* operator()(const CreatureStirred&) const { return "creature_stirred"; }
    const char* operator()(const CreatureWoke&) const { return "creature_woke"; }
    const char* operator()(const CreatureSlowed&) const { return "creature_slowed"; }
    const char* operator()(const CreatureJumped&) const { return "creature_jumped"; }
    const char* operator()(const RockChipped&) const { return "rock_chipped"; }
    const char* operator()(const RockDug&) const { return "rock_dug"; }
    const char* operator()(const ChaseBegan&) const { return "chase_began"; }
    const char* operator()(const LightStuck&) const { return "light_stuck"; }
    const char* operator()(const ChestOpened&) const { return "chest_opened"; }
    const char* operator()(const ChestRattled&) const { return "chest_rattled"; }
    const char* operator()(const DoorOpened&) const { return "door_opened"; }
    const char* operator()(const DoorRattled&) const { return "door_rattled"; }
    const char* operator()(const DoorSlammed&) const { return "door_slammed"; }
    const char* operator()(const CaveChanged&) const { return "cave_changed"; }
    const char* operator()(const Tallied&) const { return "tallied"; }
    const char* operator()(const LevelScored&) const { return "level_scored"; }
    const char* operator()(const Restarted&) const { return "restarted"; }
    const char* operator()(const SpikesArmed&) const { return "spikes_armed"; }
    const char* operator()(const SpikesRose&) const { return "spikes_rose"; }
    const char* operator()(const SpikesSank&) const { return "spikes_sank"; }
    const char* operator()(const SpikesStruck&) const { return "spikes_struck"; }
    const char* operator()(const ArrowShot&) const { return "arrow_shot"; }
    const char* operator()(const OutOfArrows&) const { return "out_of_arrows"; }
    const char* operator()(const Defended&) const { return "defended"; }
    const char* operator()(const Blasted&) const { return "blasted"; }
    const char* operator()(const CreatureSlain&) const { return "creature_slain"; }
    const char* operator()(const GearPreferred&) const { return "defence_chosen"; }
    const char* operator()(const BoonEnded&) const { return "boon_ended"; }
    const char* operator()(const Attacked&) const { return "attacked"; }
    const char* operator()(const CreatureMissed&) const { return "creature_missed"; }
    const char* operator()(const CreatureKilled&) const { return "creature_killed"; }
    const char* operator()(const ObjectHandled&) const { return "object_handled"; }
    const char* operator()(const Refused&) const { return "handling_refused"; }
    const char* operator()(const CreatureTook&) const { return "creature_took"; }
    const char* operator()(const CreatureSmashed&) const { return "creature_smashed"; }
    const char* operator()(const BoltCast&) const { return "bolt_cast"; }
    const char* operator()(const BossRoused&) const { return "boss_roused"; }
    const char* operator()(const BossEnraged&) const { return "boss_enraged"; }
    const char* operator()(const Teetered&) const { return "teetered"; }
    const char* operator()(const Leapt&) const { return "leapt"; }
    const char* operator()(const Sprinted&) const { return "sprinted"; }
    const char* operator()(const Swung&) const { return "swung"; }
    const char* operator()(const Threw&) const { return "threw"; }
    const char* operator()(const FlareDied&) const { return "flare_died"; }
    const char* operator()(const Crafted&) const { return "crafted"; }
    const char* operator()(const CreatureShoved&) const { return "creature_shoved"; }
    const char* operator()(const CreatureFell&) const { return "creature_fell"; }
    const char* operator()(const CreatureShot&) const { return "creature_shot"; }
    const char* operator()(const PowerDrained&) const { return "power_drained"; }
    const char* operator()(const ItemDropped&) const { return "item_dropped"; }
    const char* operator()(const SeamBroken&) const { return "seam_broken"; }
    const char* operator()(const BulkheadOpened&) const { return "bulkhead_opened"; }
    const char* operator()(const BayEntered&) const { return "room_entered"; }
    const char* operator()(const SwitchThrown&) const { return "switch_thrown"; }
    const char* operator()(const GeneratorStarted&) const { return "generator_started"; }
    const char* operator()(const LampsSwitched&) const { return "lamps_switched"; }
    const char* operator()(const ShutterRose&) const { return "shutter_rose"; }
    const char* operator()(const Conveyed&) const { return "conveyed"; }
    const char* operator()(const LiftStalled&) const { return "lift_stalled"; }
    const char* operator()(const Died&) const { return "died"; }
    const char* operator()(const Won&) const { return "won"; }
};

std::string killer_name(const World& world) {
    if (world.killer) return world.mode.creatures[*world.killer].name;
    return world.impaled ? "spikes" : "dark";
}

using Json = nlohmann::ordered_json;

void add_outfit(Json& line, const World& world) {
    const Player& player = world.player;
    line["gold"] = player.gold;
    line["carried"] = Json::array();
    for (const Object& object : player.carried) line["carried"].push_back(world.kind_of(object).name);
    line["worn"] = Json::array();
    for (const std::optional<Object>& object : player.worn)
        line["worn"].push_back(object ? Json(world.kind_of(*object).name) : Json());
    line["objects"] = Json::array();
    for (const LyingObject& lying : world.floor().objects)
        line["objects"].push_back(
            {{"kind", world.kind_of(lying.object).name}, {"x", lying.cell.x}, {"y", lying.cell.y}});
}

// Each field only where the mode has the thing.
void add_holdings(Json& line, const World& world) {
    const Player& player = world.player;
    if (world.mode.scoring != Scoring::Progress) line["score"] = points_of(world);
    if (!world.mode.objects.empty()) add_outfit(line, world);
    if (world.mode.has_plant()) line["generators"] = generators_running(world.level());
    if (world.checkpoint) line["restarts"] = world.restarts;
    if (player.amulets > 0 || !world.mode.gear.empty()) line["amulets"] = player.amulets;
    if (world.mode.gear.empty()) return;
    line["pack"] = Json::array();
    for (const Stack& stack : player.pack)
        line["pack"].push_back({{"item", world.mode.gear[stack.gear].name}, {"count", stack.count}});
    line["boons"] = Json::array();
    for (const Boon& boon : player.boons)
        line["boons"].push_back(
            {{"item", world.mode.gear[boon.gear].name}, {"turns", boon.turns_left ? Json(*boon.turns_left) : Json()}});
}

}  // namespace

std::string state_line(const World& world, const Events& events, std::string_view view) {
    const Player& player = world.player;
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
    for (const Creature& creature : world.floor().creatures) {
        line["creatures"].push_back(
            {{"kind", world.kind_of(creature).name}, {"x", creature.cell.x}, {"y", creature.cell.y}});
        if (world.mode.fights) line["creatures"].back()["health"] = creature.health;
    }
    line["hits"] = world.hits;
    line["over"] = world.over ? Json(name_in(kEndingNames, *world.over)) : Json();
    if (world.over == Ending::Dead) line["killed_by"] = killer_name(world);
    add_holdings(line, world);
    line["events"] = Json::array();
    for (const Event& event : events) line["events"].push_back(std::visit(EventName{}, event));
    line["hash"] = fmt::format("{:016x}", hash_of(world));
    if (!view.empty()) line["view"] = view;
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace shadowlight
