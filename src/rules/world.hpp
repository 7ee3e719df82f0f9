#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "grid/random.hpp"
#include "levels/level.hpp"
#include "rules/mode.hpp"

namespace shadowlight::rules {

// Gear that is carried.
struct Stack {
    int gear = 0;  // index into Mode::gear
    int count = 0;
};

// Gear whose effect is at work.
struct Boon {
    int gear = 0;
    std::optional<int> turns_left;  // nothing if it lasts until the exit
};

struct Player {
    Cell cell;
    int heading = 0;
    int sanity = 0;
    int power = 0;
    int batteries = 0;
    int keys = 0;
    Light light = Light::High;
    std::vector<levels::Relic> relics;  // in the order found
    Light brightest_used = Light::Off;  // to look around with, since the last turn
    int healing = 0;                    // turns of healing light toward the next point of sanity
    int amulets = 0;
    std::vector<Stack> pack;  // one for each kind that can be carried, even if empty. Defences are used in this order.
    std::vector<Boon> boons;
    std::vector<Object> carried;  // up to kCarrySlots
    std::array<std::optional<Object>, kWornSlots> worn;
    int gold = 0;
    int learning = 0;  // from books
    int vigour = 0;    // from food
};

// Never reused within a game.
enum class CreatureId : std::uint32_t {};

enum class Temper : std::uint8_t {
    Asleep,
    Idle,  // has not noticed the player
    Hunting,
    WindingUp,  // has given its warning, and strikes next
    Recoiling,  // has struck, and draws back
};

// A sleeper that is disturbed wakes this many turns later.
inline constexpr int kTurnsToWake = 2;

struct Creature {
    CreatureId id{};
    int kind = 0;  // index into Mode::creatures
    Cell cell;
    Temper temper = Temper::Idle;
    int burns = 0;       // beam hits taken
    Cell quarry;         // where it last knew the player to be
    int turns_left = 0;  // of hunting blind, or of recoiling
    int turns_held = 0;
    bool in_beam = false;
    bool cowed = false;                   // the beam held or burned it in the latest turn
    std::optional<int> last_seen;         // the turn on which the player last saw it
    std::optional<int> wakes_in;          // turns, while it is asleep; nothing if it sleeps until disturbed
    int ticks_to_act = 0;                 // from the start of the next turn
    bool acted = false;                   // its time came in the latest turn
    bool searching = false;               // it has been to where it last knew the player to be
    int trail = 0;                        // the index of `quarry` in the floor's route
    Direction course = Direction::North;  // that it roams, patrols or aims in
    bool has_hurt = false;                // the player

    // In a mode that fights.
    int health = 0;
    int full_health = 0;
    int ticks_per_act = 0;  // 0 if it is that of its kind
    bool enraged = false;

    bool is_stirring() const { return wakes_in && *wakes_in <= kTurnsToWake; }
};

// One that has been thrown, and still burns.
struct Flare {
    Cell cell;
    int radius = 0;
    int turns_left = 0;
};

// A level in play. It keeps its state while the player is elsewhere.
struct Floor {
    levels::Level level;              // as it is now: items taken are gone, gates opened are open
    std::vector<Creature> creatures;  // in the order of creation
    Grid<std::uint8_t> remembered;    // 1 where the player has seen the tile
    std::vector<Cell> route;          // each tile that the player has stood on here, in order

    // Listed when the level is made, in reading order, so that no turn has to search it.
    std::vector<Cell> ladders;
    std::vector<Cell> haunts;  // the floor tiles on which a creature may turn up
    std::vector<Cell> traps;

    int spike_ticks = 0;  // into the traps' cycle
    std::vector<GroundObject> objects;
    std::vector<Flare> flares;
    std::map<CreatureId, std::vector<Object>> plunder;  // what each has picked up, kept here so that events are plain

    std::vector<Object> carried_by(const Creature& creature) const {
        const auto found = plunder.find(creature.id);
        return found == plunder.end() ? std::vector<Object>{} : found->second;
    }
};

// How things stood when the player came to this level.
struct Checkpoint {
    Floor floor;
    Player player;
};

enum class Ending : std::uint8_t { Dead, Won };

struct World {
    Mode mode;
    std::uint64_t seed = 0;
    Random random;
    int turn = 0;
    int level_number = 1;
    Player player;
    std::vector<Floor> floors;  // level 1 first; the last one's ladder leads out. An endless game has only one.
    int hits = 0;
    std::uint32_t creatures_made = 0;
    std::optional<Ending> over;
    std::optional<int> killer;  // once dead: the kind of creature that did it, or nothing for the dark
    bool chase_begun = false;
    bool impaled = false;  // once dead: it was not the dark, but spikes
    int score = 0;         // for creatures evaded or killed, as the mode's scoring says
    int restarts = 0;
    std::optional<Checkpoint> checkpoint;  // only in a mode whose creatures catch

    Floor& floor() { return floors[mode.endless ? 0 : level_number - 1]; }
    const Floor& floor() const { return floor_of(level_number); }
    const Floor& floor_of(int number) const { return floors[mode.endless ? 0 : number - 1]; }
    const levels::Level& level() const { return floor().level; }
    const LightRules& light_rules(Light light) const { return mode.lights[static_cast<std::size_t>(light)]; }
    bool on_last_level() const { return level_number == (mode.endless ? levels::kMaxLevelNumber : std::ssize(floors)); }
    const CreatureKind& kind_of(const Creature& creature) const { return mode.creatures[creature.kind]; }
    const ObjectKind& kind_of(const Object& object) const { return mode.objects[object.kind]; }
};

}  // namespace shadowlight::rules
