#include "ui/text/creature_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/combat/stats.hpp"
#include "rules/creatures/movement.hpp"
#include "rules/light/sight.hpp"
#include "rules/player/perception.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

std::string drops_text(const rules::Mode& mode, const rules::CreatureKind& kind) {
    std::vector<std::string> names;
    for (const rules::GearKind& gear : mode.gear)
        if (kind.drops.find(gear.sign) != std::string::npos) names.push_back(gear.name);
    if (names.empty()) return {};
    return fmt::format("It leaves salvage: {}.", join_list("or", names));
}

}  // namespace

std::string behaviour_text(const rules::Mode& mode, const rules::CreatureKind& kind) {
    const std::string drops = drops_text(mode, kind);
    const std::initializer_list<std::pair<bool, std::string>> ways{
        {kind.boss, "Kill it, and you have won."},
        {kind.unique && !kind.boss, "There is only one."},
        {kind.traits.smart, "Smart: it finds the shortest way, and remembers where it saw you."},
        {kind.traits.telepathic, "Telepathic: it always knows where you are."},
        {kind.traits.tunnelling, "Tunnelling: it digs through rock."},
        {kind.traits.erratic, "Erratic: half its moves are at random."},
        {kind.pursuit == rules::Pursuit::Patrol,
         "It patrols: it goes the way that it faces, until something stops it."},
        {kind.pursuit == rules::Pursuit::Bounce, "It bounces: it goes along diagonals, and glances off walls."},
        {kind.flies && mode.has_plant(), "It flies over chasms and machines."},
        {kind.shoots > 0,
         fmt::format("It shoots up to {} tiles along a row or a column: step out of line.", kind.shoots)},
        {kind.shuns_light, "It cannot move while any light is on it."},
        {kind.drains > 0, fmt::format("Its touch drains {} power.", kind.drains)},
        {kind.passes_rock, "It passes through walls."},
        {kind.picks_up, "It takes what it walks over, and drops it all when it dies."},
        {kind.destroys && !kind.picks_up, "It destroys what it walks over."},
        {!kind.warns, "It strikes without warning."},
        {!drops.empty(), drops},
    };
    std::string words;
    for (const auto& [has_it, sentence] : ways)
        if (has_it) words += (words.empty() ? "" : " ") + sentence;
    return words;
}

std::string the_creature(const rules::CreatureKind& kind) { return with_the(kind.name, kind.unique); }

DiceRoll damage_of(const rules::CreatureKind& kind) {
    if (kind.damage.most() > 0) return kind.damage;
    return kind.harm_spread > 0 ? DiceRoll{kind.harm - 1, 1, kind.harm_spread + 1} : DiceRoll{kind.harm};
}

std::string offset_text(Cell offset) {
    std::vector<std::string> parts;
    if (offset.y != 0) parts.push_back(fmt::format("{} {}", std::abs(offset.y), offset.y < 0 ? "north" : "south"));
    if (offset.x != 0) parts.push_back(fmt::format("{} {}", std::abs(offset.x), offset.x < 0 ? "west" : "east"));
    return parts.empty() ? "upon you" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string_view temper_text(const rules::Creature& creature) {
    switch (creature.temper) {
        case rules::Temper::Asleep: return creature.is_stirring() ? "stirring" : "asleep";
        case rules::Temper::Idle: return "unaware of you";
        case rules::Temper::Hunting: return creature.enraged ? "enraged" : "hunting";
        case rules::Temper::WindingUp: return "about to strike";
        case rules::Temper::Recoiling: break;
    }
    return "drawing back";
}

std::string creature_line(const rules::World& world, const rules::Creature& creature) {
    return fmt::format("{}, {}: {} of {}, {}", world.kind_of(creature).name,
                       offset_text(creature.cell - world.player.cell), creature.health, creature.full_health,
                       temper_text(creature));
}

Inspection inspect(const rules::World& world, const rules::Creature& creature) {
    const rules::CreatureKind& kind = world.kind_of(creature);
    const rules::CombatStats combat_stats = rules::combat_stats_of(world.player);
    const int ticks = rules::ticks_per_act_of(world, creature);
    Inspection inspection{
        .title = capitalised(kind.name),
        .summary = fmt::format("{}; {}.", capitalised(std::string(temper_text(creature))),
                               offset_text(creature.cell - world.player.cell)),
        .facts = {{"Health", fmt::format("{} of {}", creature.health, creature.full_health)},
                  {"Damage", damage_of(kind).text()},
                  {"Speed",
                   fmt::format("{}, to your {}", (rules::kTicksAtSpeedOne + ticks / 2) / ticks, combat_stats.speed)},
                  {"You hit it", fmt::format("{}%", rules::chance_to_hit(combat_stats, creature.temper,
                                                                         rules::is_in_light(world, creature.cell)))},
                  {"It hits you", fmt::format("{}%", rules::chance_to_be_hit(combat_stats))}},
        .paragraphs = paragraphs_of(kind.description),
    };
    if (const std::string ways = behaviour_text(world.mode, kind); !ways.empty()) inspection.paragraphs.push_back(ways);
    return inspection;
}

std::vector<rules::Creature> creatures_in_sight(const rules::World& world) {
    std::vector<rules::Creature> creatures = rules::perceive(world).creatures;
    std::ranges::stable_sort(creatures, {}, [&](const rules::Creature& creature) {
        return squared_distance(creature.cell, world.player.cell);
    });
    return creatures;
}

}  // namespace shadowlight::ui
