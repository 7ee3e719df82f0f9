#include "ui/menus/handbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "input/repertoire.hpp"
#include "rules/crafting.hpp"
#include "ui/contents.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/inspection.hpp"
#include "ui/menus/fighting_handbook.hpp"
#include "ui/menus/handbook_parts.hpp"
#include "ui/menus/plant_handbook.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kCreaturesOnALeaf = 4;
constexpr std::size_t kGearOnALeaf = 5;
constexpr std::size_t kRecipesOnALeaf = 4;

std::string words_on_climb(const Mode& mode) {
    constexpr std::array kNumbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    if (mode.level_count == 1) return "Find the ladder, and reach daylight.";
    const bool is_small = mode.level_count <= std::ssize(kNumbers);
    return fmt::format("You wake {} levels down. Find the ladder on each, and reach daylight.",
                       is_small ? kNumbers[mode.level_count - 1] : std::to_string(mode.level_count));
}

std::string words_on_draught(const Mode& mode) {
    return std::string("A draught blows toward a ladder. ") +
           (mode.senses.remembers ? "The map keeps all you have seen." : "The map shows only what the beam lights.");
}

Chapter chapter_on_way(const Reading& of) {
    if (of.mode.descends) return chapter_on_descent(of.mode);
    if (of.contents.plant) return chapter_on_lift(of.mode);
    Chapter chapter{has_chambers(of.mode) ? "The way on" : "The way out"};
    std::vector<Plate>& plates = chapter.plates;
    if (of.contents.ladders) plates.push_back({sketch_ladder, "Climb", words_on_climb(of.mode)});
    if (of.contents.ladders && of.mode.senses.draught > 0)
        plates.push_back({sketch_draught, "Follow the air", words_on_draught(of.mode)});
    if (of.contents.gates)
        plates.push_back({sketch_key, "Open what you like", "A key opens one gate. The way out never needs one."});
    if (of.contents.chests) {
        plates.push_back({sketch_key, "Find the key", "Each chamber has one, lying somewhere on its floor."});
        plates.push_back({sketch_chest, "Open the chest", "Walk into it with the key. It holds an amulet."});
        plates.push_back({sketch_door, "Open the door", "Walk into it with the amulet. It will shut behind you."});
    }
    plates.push_back({sketch_noise, "Stop and listen",
                      fmt::format("Nothing moves until you {}. Looking round takes no turn.",
                                  of.cranks() ? "step, wait or crank" : "step or wait")});
    return chapter;
}

std::string words_on_low_beam(const Reading& of) {
    switch (of.light(Light::Low).effect) {
        case BeamEffect::Hold: return "For travel. It lasts, and holds a creature back for a few turns.";
        case BeamEffect::Burn: return "It lasts, and burns as well as the high beam does.";
        case BeamEffect::None: break;
    }
    return "For travel. It lasts, but holds nothing back.";
}

std::string words_on_high_beam(const Reading& of) {
    const bool slows = of.kind_that([](const CreatureKind& kind) { return kind.slowed_by.back() > 0; }) != nullptr;
    const bool shows = of.light(Light::High).noticed_within > of.light(Light::Low).noticed_within;
    std::string words = slows ? "Slows most of what comes at you. " : "";
    if (of.mode.fights && of.heals()) words = "Slowly mends your sanity. ";
    if (of.light(Light::High).effect == BeamEffect::Burn) words = "Burns what comes at you. ";
    return words + (shows ? "It drains the battery, and is seen from far off." : "It drains the battery fast.");
}

Plate plate_on_darkness(const Reading& of) {
    const PlateSketch sketch = flashlight_at(Light::Off);
    if (!of.mode.beam.switches_off)
        return {sketch, "Never off", "All that you can do with the beam is point it somewhere else."};
    if (!of.hides()) return {sketch, "Off", "Saves the battery, at the cost of your sanity."};
    if (of.kind_that(&CreatureKind::sleeps) == nullptr)
        return {sketch, "Off", "Hides you and shakes off what hunts you, but costs sanity."};
    return {sketch, "Off", "Hides you, shakes off what hunts you, and lets you pass a sleeper."};
}

Chapter chapter_on_light(const Reading& of) {
    return {"The light",
            {{flashlight_at(Light::Low), "Low", words_on_low_beam(of)},
             {flashlight_at(Light::High), "High", words_on_high_beam(of)},
             plate_on_darkness(of),
             {sketch_battery, "When it fails", words_on_failing(of, "A spare goes in by itself.")}}};
}

Chapter chapter_on_sanity(const Reading& of) {
    Chapter chapter{"Sanity"};
    std::vector<Plate>& plates = chapter.plates;
    plates.push_back({eye_with(0.0F), "All the health you have",
                      of.heals() ? "The high beam slowly mends it." : "No light mends it."});
    plates.push_back({eye_with(1.0F), "The dark eats it",
                      fmt::format("Every turn with the light {} costs some. When it is gone, so are you.",
                                  of.mode.beam.switches_off ? "off" : "dead")});
    if (of.kind_that(&CreatureKind::warns) != nullptr)
        plates.push_back({sketch_warning, "They eat it faster",
                          std::string("A creature beside you warns before it strikes.") +
                              (of.light(Light::Low).effect == BeamEffect::None ? "" : " Turn the beam on it.")});
    if (of.kind_that(&CreatureKind::catches) != nullptr)
        plates.push_back(
            {sketch_warning, "One touch", "If you are caught, the level begins again, and all sleep as before."});
    if (of.contents.spikes) plates.push_back({sketch_spikes_out, "So do spikes", words_on_spikes(of.mode.spikes)});
    if (of.contents.relics)
        plates.push_back(
            {sketch_relic_mark, "Relics restore it", "Each has a tape. How many you find changes how it ends."});
    return chapter;
}

Chapter chapter_on_score(const Reading& of) {
    Chapter chapter{"The score",
                    {{sketch_door, "Counted at each door",
                      "Every creature that is alive, and never hurt you, is worth its points."},
                     {sketch_warning, "A blow spoils one", "Once a creature has hurt you, it is worth nothing."}}};
    if (has_use_for(of.mode, Action::Shoot))
        chapter.plates.push_back({sketch_bow, "So does killing it",
                                  "An arrow never misses while the red mark shows. The dead score nothing."});
    if (has_use_for(of.mode, Action::NextGear))
        chapter.plates.push_back({[](const Pen& pen) { sketch_gear(pen, {.effect = Effect::Block}); }, "Defences",
                                  "The first that you carry answers a blow by itself. You choose their order."});
    return chapter;
}

std::string habit_of(const CreatureKind& kind) {
    if (kind.sleeps)
        return std::string("Keep the beam off it. ") + (kind.traits.smart
                                                            ? "Awake, it finds its way round to you."
                                                            : "Awake, it comes straight on, and sticks at walls.");
    if (kind.passes_rock) return "It passes through rock.";
    if (kind.traits.telepathic) return "It always knows where you are.";
    if (kind.flies) return "It flies over what is in your way.";
    if (!kind.needs_sight) return "Rock does not hide you from it.";
    if (kind.tracks) return "It follows your footsteps.";
    if (kind.ticks_per_act == kTicksPerTurn) return "It keeps pace with you.";
    return kind.ticks_per_act < kTicksPerTurn ? "It is quicker than you." : "You can outwalk it.";
}

std::string words_on_creature(const Reading& of, const CreatureKind& kind) {
    static const std::map<std::string_view, std::string_view> lore{
        {"shadow", "Comes through the rock. Keep the high beam on it until it is thrown off."},
        {"sleeper", "Keep the beam off it. If it wakes it will find you, so outwalk it."},
        {"stalker", "It does not burn. Go dark when you hear it, and back away."},
        {"burrower", "Digs its own way, and light only slows it. Keep moving."}};
    if (const std::string ways = ways_in_plant(kind); of.mode.fights && !ways.empty())
        return fmt::format("{}\nHealth {}. Damage {}.", ways, kind.health.text(), strike_of(kind).text());
    if (of.mode.fights) return words_on_fighter(kind);
    if (of.scores_evasion())
        return fmt::format("{}\nFrom level {}. Harm {}–{}. {}.", habit_of(kind), first_level_of(of.mode, kind.sign),
                           kind.harm, kind.harm + kind.harm_spread, counted(kind.points, "point"));
    return lore.contains(kind.name) && !kind.catches ? std::string(lore.at(kind.name)) : habit_of(kind);
}

std::string words_on_gear(const Mode& mode, const GearKind& gear) {
    if (gear.effect == Effect::Part) return use_of_part(mode, gear);
    return gear.recipe.empty() ? use_of(gear)
                               : fmt::format("{} Made from {}.", use_of(gear), recipe_in_words(mode, gear));
}

void add_in_leaves(std::vector<Chapter>& chapters, const Chapter& whole, std::size_t on_a_leaf) {
    for (std::size_t i = 0; i < whole.plates.size(); ++i) {
        if (i % on_a_leaf == 0) chapters.push_back({whole.heading + (i == 0 ? "" : ", continued")});
        chapters.back().plates.push_back(whole.plates[i]);
    }
}

}  // namespace

std::vector<Chapter> chapters_on(const Mode& mode) {
    const Reading of(mode);
    std::vector<Chapter> chapters{chapter_on_way(of), chapter_on_light(of), chapter_on_sanity(of)};
    if (const Chapter moves = chapter_on_moves(mode); !moves.plates.empty())
        chapters.insert(chapters.begin() + 1, moves);
    if (mode.fights)
        chapters.insert(chapters.begin() + 1, mode.moves.strikes ? chapter_on_striking(mode) : chapter_on_fighting());
    if (of.contents.plant) chapters.insert(chapters.begin() + 1, chapter_on_power(mode));
    if (of.scores_evasion()) chapters.push_back(chapter_on_score(of));
    add_in_leaves(chapters, chapter_on_objects(mode), kGearOnALeaf);

    Chapter creatures{"What lives down here"};
    for (const CreatureKind& kind : mode.creatures)
        creatures.plates.push_back(
            {plate_sketch_of(kind), capitalised(shortened(kind.name, 28)), words_on_creature(of, kind)});
    add_in_leaves(chapters, creatures, kCreaturesOnALeaf);

    Chapter gear{"What you may find"};
    for (const GearKind& kind : mode.gear)
        gear.plates.push_back(
            {[kind](const Pen& pen) { sketch_gear(pen, kind); }, capitalised(kind.name), words_on_gear(mode, kind)});
    add_in_leaves(chapters, gear, has_recipes(mode) ? kRecipesOnALeaf : kGearOnALeaf);
    return chapters;
}

}  // namespace shadowlight
