#include "files/migrations/migrations.hpp"

#include <algorithm>

#include "levels/signs.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/items/crafting.hpp"

namespace shadowlight::files {
namespace {

bool has_chambers(const rules::Mode& mode) {
    return !mode.levels.empty() && mode.levels.front().generator == levels::Generator::Chamber;
}

bool has_catchers(const rules::Mode& mode) {
    return std::ranges::any_of(mode.creatures, &rules::CreatureKind::catches);
}

std::string infer_bot(const rules::Mode& mode) {
    if (mode.has_plant()) return "works";
    if (mode.fights && mode.descends) return "depths";
    if (has_chambers(mode)) return "endless";
    return has_catchers(mode) ? "night" : "escape";
}

std::string infer_words(const rules::Mode& mode) {
    return mode.descends && !mode.has_plant() ? "depths" : infer_bot(mode);
}

struct Candidate {
    std::string_view name;
    bool applies = true;
};

rules::Presentation::Names those_that_apply(std::initializer_list<Candidate> candidates) {
    rules::Presentation::Names names;
    for (const Candidate& candidate : candidates)
        if (candidate.applies) names.emplace_back(candidate.name);
    return names;
}

bool has_objects(const rules::Mode& mode) { return !std::ranges::all_of(mode.items, &rules::ItemKind::is_supply); }

bool has_gear(const rules::Mode& mode) {
    return std::ranges::any_of(mode.items, levels::is_mode_item_sign, &rules::ItemKind::sign);
}

bool has_gear_that(const rules::Mode& mode, bool (*test)(rules::Effect)) {
    return std::ranges::any_of(mode.items, test, &rules::ItemKind::effect);
}

bool gives_boon(rules::Effect effect) {
    using enum rules::Effect;
    return effect == Haste || effect == Armour || effect == Bounty || effect == Freeze;
}

bool has_bow(const rules::Mode& mode) {
    return std::ranges::count(mode.items, rules::Effect::Arrows, &rules::ItemKind::effect) > 0 ||
           std::ranges::count(mode.items, rules::ItemType::Ranged, &rules::ItemKind::type) > 0;
}

bool has_missiles(const rules::Mode& mode) { return has_bow(mode) || rules::has_throwables(mode); }

rules::Presentation::Names infer_hud(const rules::Mode& mode) {
    const bool plant = mode.has_plant();
    const bool evasion = mode.scoring == rules::Scoring::Evasion;
    const bool throws = rules::has_throwables(mode);
    return those_that_apply({
        {"sanity"},
        {"light"},
        {"compass"},
        {"level", !plant},
        {"room_name", plant},
        {"kills", plant},
        {"generators", plant},
        {"room_map", plant},
        {"score", evasion},
        {"objective"},
        {"items"},
        {"buffs", has_gear_that(mode, gives_boon)},
        {"underfoot", mode.descends || (mode.fights && has_objects(mode))},
        {"enemy_bars", mode.fights && !plant},
        {"overhead_bars", plant},
        {"interaction", plant},
        {"crosshair", has_missiles(mode) || has_objects(mode)},
        {"defences", has_gear_that(mode, rules::is_defence)},
        {"weapons", mode.fights && !throws},
        {"throwables", mode.fights && throws},
        {"help_key"},
        {"room_title", plant},
        {"threats"},
        {"damage_numbers", mode.fights},
        {mode.fights ? "combat_messages" : "messages"},
        {"minimap"},
        {"score_card", evasion},
    });
}

rules::Presentation::Names infer_map_features(const rules::Mode& mode) {
    return those_that_apply({{"frame_room", mode.has_plant()},
                             {"room_legend", mode.has_plant()},
                             {"recent_creatures", mode.fights},
                             {"all_round", mode.difficulty == "classic"}});
}

rules::Presentation::Names infer_actions(const rules::Mode& mode) {
    const bool objects = has_objects(mode);
    return those_that_apply({
        {"crank", mode.crank.power > 0},
        {"shoot", has_missiles(mode)},
        {"next_defence", std::ranges::count_if(mode.items, rules::is_selectable, &rules::ItemKind::effect) > 1},
        {"leap", mode.moves.leaps},
        {"sprint", mode.moves.sprints},
        {"strike", mode.fights},
        {"creatures", mode.fights},
        {"inspect_creature", mode.fights},
        {"stairs_down", mode.descends},
        {"stairs_up", mode.descends},
        {"inventory", objects || has_gear(mode)},
        {"equipment", objects},
        {"wear", objects},
        {"take_off", objects},
        {"drop", objects},
        {"destroy", objects},
        {"use", objects},
        {"take", objects},
        {"inspect_item", objects},
    });
}

rules::Presentation::Names infer_hints(const rules::Mode& mode) {
    const auto any_kind = [&](auto test) { return std::ranges::any_of(mode.creatures, test); };
    // What is taught of a kind by its name is not true of one that catches, nor of one that can be fought.
    const auto about_kind = [&](std::string_view name) {
        return Candidate{name, !mode.fights && any_kind([&](const rules::CreatureKind& kind) {
                             return kind.name == name && !kind.catches;
                         })};
    };
    const bool evasion = mode.scoring == rules::Scoring::Evasion;
    return those_that_apply({
        {"warning", !mode.fights || mode.lights.back().effect != rules::BeamEffect::None},
        {"line_of_fire", any_kind(&rules::CreatureKind::shoots)},
        {"dodging", evasion},
        {"shunner", any_kind(&rules::CreatureKind::shuns_light)},
        {"fighting", mode.fights},
        {"catcher", has_catchers(mode)},
        {"breathing", has_catchers(mode)},
        about_kind("burrower"),
        about_kind("stalker"),
        about_kind("sleeper"),
        about_kind("shadow"),
        {"darkness"},
        {"dead_light"},
        {"power"},
        {"sanity"},
        {"wearing", has_objects(mode)},
        {"using", has_objects(mode)},
        {"gate"},
        {mode.descends ? "stair" : "ladder"},
        {"walking"},
        {"looking"},
        {"striking", mode.fights},
        {"plan", mode.has_plant()},
        {"crafting", rules::has_recipes(mode)},
        {"seam", mode.has_plant()},
        {"generator", mode.has_plant()},
        {"leaping", mode.moves.leaps},
        {"throwing", rules::has_throwables(mode)},
        {"bulkhead", mode.has_plant()},
        {"switch", mode.has_plant()},
        {"sweeping", !mode.beam.switches_off},
        {"errand", has_chambers(mode)},
        {"evasion", evasion},
        {"spikes"},
        {"bow", has_bow(mode)},
        {"defences", std::ranges::count_if(mode.items, rules::is_defence, &rules::ItemKind::effect) > 1},
        {"inventory", has_gear(mode) && !rules::has_recipes(mode)},
        {"creatures", mode.fights},
        {"journal"},
        {"waiting"},
        {"low_beam"},
        {"draught"},
        {"sprinting", mode.moves.sprints},
        {"map"},
    });
}

rules::Presentation::Names infer_help(const rules::Mode& mode) {
    const bool evasion = mode.scoring == rules::Scoring::Evasion;
    return those_that_apply({
        {"way_down", mode.descends},
        {mode.has_plant() ? "lift" : "way_out", !mode.descends},
        {"power", mode.has_plant()},
        {mode.moves.strikes ? "striking" : "fighting", mode.fights},
        {"moves", mode.moves.leaps || mode.moves.sprints},
        {"light"},
        {"sanity"},
        {"evasion", evasion},
        {"equipment", has_objects(mode)},
        {"creature_dice", mode.fights},
        {evasion ? "creature_points" : "creatures", !mode.fights},
        {rules::has_recipes(mode) ? "recipes" : "items", has_gear(mode)},
        {mode.has_plant() ? "lift_summary" : "summary"},
    });
}

rules::Presentation::Names infer_results(const rules::Mode& mode) {
    const std::string_view card = mode.scoring == rules::Scoring::Kills ? "kills" : "route";
    if (mode.has_plant()) return those_that_apply({{card}, {"generators"}, {"rooms"}, {"turns"}, {"seed"}});
    return those_that_apply({
        {card},
        {"worn", has_objects(mode)},
        {"relics"},
        {has_chambers(mode) ? "creatures" : "ladders", !has_objects(mode)},
        {"caught", has_catchers(mode)},
        {"gold", has_objects(mode)},
        {"level"},
        {"turns"},
        {"seed"},
    });
}

int infer_turn_milliseconds(const rules::Mode& mode) {
    const bool is_unforgiving = mode.has_plant() || has_catchers(mode);
    if (mode.difficulty == "classic") return 0;
    if (mode.difficulty == "gentle") return is_unforgiving ? 2400 : 1600;
    if (mode.difficulty == "nightmare") return is_unforgiving ? 1000 : 700;
    return is_unforgiving ? 1600 : 1000;
}

}  // namespace

rules::Presentation infer_presentation(const rules::Mode& mode) {
    rules::Presentation presentation;
    presentation.hud = infer_hud(mode);
    presentation.map = infer_map_features(mode);
    presentation.actions = infer_actions(mode);
    presentation.hints = infer_hints(mode);
    presentation.help = infer_help(mode);
    presentation.results = infer_results(mode);
    presentation.words = infer_words(mode);
    presentation.weapon = mode.moves.strikes ? "spanner" : "fist";
    presentation.bot = infer_bot(mode);
    presentation.turn_milliseconds = infer_turn_milliseconds(mode);
    presentation.fading_hud = mode.difficulty != "classic";
    return presentation;
}

}  // namespace shadowlight::files
