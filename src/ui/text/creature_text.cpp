#include "ui/text/creature_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/folder_name.hpp"
#include "files/unicode.hpp"
#include "rules/combat/stats.hpp"
#include "rules/creatures/movement.hpp"
#include "rules/light/sight.hpp"
#include "rules/player/perception.hpp"
#include "scene/creatures/creature_model.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/names.hpp"

namespace shadowlight::ui {
namespace {

// Empty if it has none.
std::string own_name_form(const rules::CreatureKind& kind, std::string_view key) {
    return has_name_form(kind.name, "creature.name", key) ? folder_words(kind.name, key) : std::string();
}

// The words of a shape are about that body, so they do not follow its name into another.
std::string context_of_message(const rules::CreatureKind& kind, std::string_view key) {
    std::string own = content::folder_name(kind.name);
    const bool is_shape = std::ranges::count(scene::creature_shapes(), own) > 0;
    if (!is_shape && content::has_own_words(own, key)) return own;
    return content::folder_name(kind.shape());
}

std::vector<std::string> names_of_drops(const rules::Mode& mode, const rules::CreatureKind& kind) {
    std::vector<std::string> names;
    for (const rules::ItemKind& item : mode.items)
        if (std::ranges::count(kind.drops, item.name) > 0 && std::ranges::count(names, item_name(item)) == 0)
            names.push_back(item_name(item));
    return names;
}

}  // namespace

std::string creature_name(const rules::CreatureKind& kind) {
    const std::string own = own_name_form(kind, "creature.name");
    return !own.empty() ? own : kind.name;
}

std::string the_creature(const rules::CreatureKind& kind) {
    const std::string own = own_name_form(kind, "creature.definite");
    return !own.empty() ? own : with_the(kind.name, kind.unique);
}

std::string a_creature(const rules::CreatureKind& kind) {
    const std::string own = own_name_form(kind, "creature.indefinite");
    return !own.empty() ? own : with_a(kind.name, kind.unique);
}

std::string description_of(const rules::CreatureKind& kind) {
    return kind.description.empty() ? folder_words(kind.name, "creature.description") : kind.description;
}

std::string creature_message(const rules::CreatureKind& kind, std::string_view key, content::Arguments arguments) {
    arguments.emplace_back("the_creature", the_creature(kind));
    arguments.emplace_back("a_creature", a_creature(kind));
    return files::capitalised(content::tr_in(context_of_message(kind, key), key, arguments));
}

std::string unnamed_creature_message(const rules::CreatureKind& kind, std::string_view key,
                                     content::Arguments arguments) {
    arguments.emplace_back("the_creature", content::tr("creature.unnamed.definite"));
    arguments.emplace_back("a_creature", content::tr("creature.unnamed.indefinite"));
    return files::capitalised(content::tr_in(context_of_message(kind, key), key, arguments));
}

std::string behaviour_text(const rules::Mode& mode, const rules::CreatureKind& kind) {
    std::vector<std::string> sentences;
    const auto add_if = [&](bool has_way, std::string_view key, const content::Arguments& arguments = {}) {
        if (has_way) sentences.push_back(content::tr_in(mode.presentation.words, key, arguments));
    };
    add_if(kind.boss, "creature.way.boss");
    add_if(kind.unique && !kind.boss, "creature.way.unique");
    add_if(kind.traits.smart, "creature.way.smart");
    add_if(kind.traits.telepathic, "creature.way.telepathic");
    add_if(kind.traits.tunnelling, "creature.way.tunnelling");
    add_if(kind.traits.erratic, "creature.way.erratic");
    add_if(kind.pursuit == rules::Pursuit::Patrol, "creature.way.patrols");
    add_if(kind.pursuit == rules::Pursuit::Bounce, "creature.way.bounces");
    add_if(kind.flies && content::has_words_in(mode.presentation.words, "creature.way.flies"), "creature.way.flies");
    add_if(kind.shoots > 0, "creature.way.shoots", {{"count", kind.shoots}});
    add_if(kind.shuns_light, "creature.way.shuns_light");
    add_if(kind.drains > 0, "creature.way.drains", {{"count", kind.drains}});
    add_if(kind.passes_rock, "creature.way.passes_rock");
    add_if(kind.picks_up, "creature.way.picks_up");
    add_if(kind.destroys && !kind.picks_up, "creature.way.destroys");
    add_if(!kind.warns, "creature.way.never_warns");
    const std::vector<std::string> drops = names_of_drops(mode, kind);
    add_if(!drops.empty(), "creature.way.drops", {{"items", list_of_choices(drops)}});
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string offset_text(Cell offset) {
    if (offset == Cell{}) return content::tr("creature.offset.here");
    std::string north_south =
        content::tr(offset.y < 0 ? "creature.offset.north" : "creature.offset.south", {{"count", std::abs(offset.y)}});
    std::string east_west =
        content::tr(offset.x < 0 ? "creature.offset.west" : "creature.offset.east", {{"count", std::abs(offset.x)}});
    if (offset.x == 0) return north_south;
    if (offset.y == 0) return east_west;
    return content::tr("creature.offset.both", {{"north_south", north_south}, {"east_west", east_west}});
}

std::string_view temper_text(const rules::Creature& creature) {
    switch (creature.temper) {
        case rules::Temper::Asleep:
            return content::tr(creature.is_stirring() ? "creature.temper.stirring" : "creature.temper.asleep");
        case rules::Temper::Idle: return content::tr("creature.temper.idle");
        case rules::Temper::Hunting:
            return content::tr(creature.enraged ? "creature.temper.enraged" : "creature.temper.hunting");
        case rules::Temper::WindingUp: return content::tr("creature.temper.winding_up");
        case rules::Temper::Recoiling: break;
    }
    return content::tr("creature.temper.recoiling");
}

std::string creature_line(const rules::World& world, const rules::Creature& creature) {
    return content::tr("creature.line", {{"name", creature_name(world.kind_of(creature))},
                                         {"offset", offset_text(creature.cell - world.player.cell)},
                                         {"health", creature.health},
                                         {"full_health", creature.full_health},
                                         {"temper", temper_text(creature)}});
}

Inspection inspect(const rules::World& world, const rules::Creature& creature) {
    using content::tr;
    const rules::CreatureKind& kind = world.kind_of(creature);
    const rules::CombatStats player = rules::combat_stats_of(world.player);
    const int ticks = rules::ticks_per_act_of(world, creature);
    const int speed = (rules::kTicksAtSpeedOne + ticks / 2) / ticks;
    const int to_hit = rules::chance_to_hit(player, creature.temper, rules::is_in_light(world, creature.cell));
    const std::string offset = offset_text(creature.cell - world.player.cell);
    Inspection inspection{
        .title = files::capitalised(creature_name(kind)),
        .summary = files::capitalised(tr("creature.summary", {{"temper", temper_text(creature)}, {"offset", offset}})),
        .facts =
            {{tr("creature.fact.health"),
              tr("creature.fact.health.value", {{"health", creature.health}, {"full_health", creature.full_health}})},
             {tr("creature.fact.damage"), kind.damage.text()},
             {tr("creature.fact.speed"), tr("creature.fact.speed.value", {{"speed", speed}, {"yours", player.speed}})},
             {tr("creature.fact.you_hit"), tr("creature.fact.chance", {{"percent", to_hit}})},
             {tr("creature.fact.it_hits"), tr("creature.fact.chance", {{"percent", rules::chance_to_be_hit(player)}})}},
        .paragraphs = paragraphs_of(description_of(kind)),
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
