#include "ui/menus/handbook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "input/repertoire.hpp"
#include "ui/bestiary.hpp"
#include "ui/contents.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/inspection.hpp"
#include "ui/menus/fighting_handbook.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kCreaturesOnALeaf = 4;
constexpr std::size_t kGearOnALeaf = 5;

using PlateSketch = std::function<void(const Pen&)>;

PlateSketch flashlight_at(Light light) {
    return [light](const Pen& pen) { sketch_flashlight(pen, light); };
}

PlateSketch eye_with(float fear) {
    return [fear](const Pen& pen) { sketch_eye(pen, fear); };
}

PlateSketch likeness_of(const CreatureKind& kind) {
    const Portrait portrait = portrait_of(kind);
    const Portrait::Sketch sketch = kind.sleeps && portrait.asleep != nullptr ? portrait.asleep : portrait.awake;
    return [sketch](const Pen& pen) { sketch(pen, kPaper); };
}

// The questions about a mode that decide what is written.
struct Reading {
    explicit Reading(const Mode& read) : mode(read), contents(contents_of(read)) {}

    const LightRules& light(Light setting) const { return mode.lights[static_cast<std::size_t>(setting)]; }
    bool cranks() const { return has_use_for(mode, Action::Crank); }
    bool heals() const { return light(Light::High).turns_per_heal > 0; }
    bool hides() const { return light(Light::Off).noticed_within < light(Light::Low).noticed_within; }
    bool scores_evasion() const { return mode.scoring == Scoring::Evasion; }

    template <typename Test>
    const CreatureKind* kind_that(Test test) const {
        const auto found = std::ranges::find_if(mode.creatures, test);
        return found == mode.creatures.end() ? nullptr : &*found;
    }

    const Mode& mode;
    Contents contents;
};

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

std::string words_on_failing(const Reading& of, std::string_view on_spares) {
    std::string words(of.contents.batteries ? on_spares : "");
    if (of.mode.exits_recharge) words += std::string(words.empty() ? "" : " ") + "Each exit fills the battery.";
    if (of.cranks())
        words += std::string(of.contents.batteries ? " With none, crank" : " When it runs low, crank") +
                 ": it costs sanity, and is heard.";
    if (!of.cranks() && !of.contents.batteries) words += " If it runs flat, the dark takes you.";
    return words.starts_with(' ') ? words.substr(1) : words;
}

Chapter chapter_on_light(const Reading& of) {
    return {"The light",
            {{flashlight_at(Light::Low), "Low", words_on_low_beam(of)},
             {flashlight_at(Light::High), "High", words_on_high_beam(of)},
             plate_on_darkness(of),
             {sketch_battery, "When it fails", words_on_failing(of, "A spare goes in by itself.")}}};
}

std::string words_on_spikes(const SpikeRules& spikes) {
    return fmt::format("Out for {}, in for {}. A click means that they rise next turn.",
                       counted(spikes.turns_out, "turn"), spikes.turns_in);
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
    if (has_use_for(of.mode, Action::NextDefence))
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
    if (of.mode.fights) return words_on_fighter(kind);
    if (of.scores_evasion())
        return fmt::format("{}\nFrom level {}. Harm {}–{}. {}.", habit_of(kind), first_level_of(of.mode, kind.sign),
                           kind.harm, kind.harm + kind.harm_spread, counted(kind.points, "point"));
    return lore.contains(kind.name) && !kind.catches ? std::string(lore.at(kind.name)) : habit_of(kind);
}

void add_in_leaves(std::vector<Chapter>& chapters, const Chapter& whole, std::size_t on_a_leaf) {
    for (std::size_t i = 0; i < whole.plates.size(); ++i) {
        if (i % on_a_leaf == 0) chapters.push_back({whole.heading + (i == 0 ? "" : ", continued")});
        chapters.back().plates.push_back(whole.plates[i]);
    }
}

void add_advice_on_way(const Reading& of, std::vector<Plate>& advice) {
    if (of.contents.stairs)
        advice.push_back({sketch_stair_down, {}, goal_of_descent(of.mode) + " Nothing moves until you do."});
    if (of.mode.fights) add_advice_on_fighting(of.mode, advice);
    if (of.contents.chests)
        advice.push_back(
            {sketch_chest, {}, "The key opens the chest, and its amulet opens the door. Nothing moves until you do."});
    if (of.contents.ladders)
        advice.push_back({sketch_ladder,
                          {},
                          of.mode.senses.draught > 0
                              ? "Find each ladder: a draught leads to it. Nothing moves until you do."
                              : "Find the ladder on each level, and climb to daylight. Nothing moves until you do."});
    if (of.scores_evasion())
        advice.push_back({sketch_door, {}, "At the door you score each creature that is alive and never hurt you."});
}

std::string advice_on_light(const Reading& of) {
    if (!of.mode.beam.switches_off)
        return "The light will not go off. High beam slows what is awake and at last breaks it, but eats the battery.";
    if (of.mode.fights && of.heals())
        return "High beam slowly heals you, but draws them. Low beam lasts. Off hides you.";
    switch (of.light(Light::Low).effect) {
        case BeamEffect::Burn: return "High beam slowly heals you, but drains the battery twice as fast as low.";
        case BeamEffect::Hold:
            return "High beam burns shadows and slowly heals you. Low beam holds them, and lasts. Off hides you.";
        case BeamEffect::None: break;
    }
    return "High beam slows creatures, and draws them. Low beam lasts. Off hides you.";
}

void add_advice_on_dangers(const Reading& of, std::vector<Plate>& advice) {
    if (of.mode.fights) return;
    if (const CreatureKind* shadow = of.kind_that([](const CreatureKind& kind) { return kind.name == "shadow"; }))
        advice.push_back({likeness_of(*shadow),
                          {},
                          of.light(Light::Low).effect == BeamEffect::Burn
                              ? "Shadows pass through rock. Either beam throws one off; a second hit kills it."
                              : "Shadows pass through rock. Listen for them. When one rears up, turn the beam on it."});
    if (const CreatureKind* catcher = of.kind_that(&CreatureKind::catches)) {
        advice.push_back({likeness_of(*catcher),
                          {},
                          "What the beam so much as sweeps wakes two turns later, for good. Its touch sends you back "
                          "to the start."});
        advice.push_back(
            {sketch_noise,
             {},
             "Find sleepers by their breathing. Step sideways or backward to pass one with the beam turned away."});
    }
    if (of.contents.spikes)
        advice.push_back({sketch_spikes_out, {}, "Spikes keep time. " + words_on_spikes(of.mode.spikes)});
    if (has_use_for(of.mode, Action::Shoot))
        advice.push_back(
            {sketch_bow, {}, "Arrows kill, and defences answer a blow by themselves. The dead score nothing."});
}

}  // namespace

std::vector<Chapter> chapters_on(const Mode& mode) {
    const Reading of(mode);
    std::vector<Chapter> chapters{chapter_on_way(of), chapter_on_light(of), chapter_on_sanity(of)};
    if (mode.fights) chapters.insert(chapters.begin() + 1, chapter_on_fighting());
    if (of.scores_evasion()) chapters.push_back(chapter_on_score(of));
    add_in_leaves(chapters, chapter_on_objects(mode), kGearOnALeaf);

    Chapter creatures{"What lives down here"};
    for (const CreatureKind& kind : mode.creatures)
        creatures.plates.push_back(
            {likeness_of(kind), capitalised(shortened(kind.name, 28)), words_on_creature(of, kind)});
    add_in_leaves(chapters, creatures, kCreaturesOnALeaf);

    Chapter gear{"What you may find"};
    for (const GearKind& kind : mode.gear)
        gear.plates.push_back(
            {[kind](const Pen& pen) { sketch_gear(pen, kind); }, capitalised(kind.name), use_of(kind)});
    add_in_leaves(chapters, gear, kGearOnALeaf);
    return chapters;
}

Chapter advice_on(const Mode& mode) {
    const Reading of(mode);
    std::vector<Plate> advice;
    add_advice_on_way(of, advice);
    advice.push_back({eye_with(0.3F),
                      {},
                      mode.fights || of.kind_that(&CreatureKind::harm) != nullptr
                          ? "Sanity is all the health you have. The dark eats it, and what lives there eats faster."
                          : "Sanity is all the health you have. The dark eats it."});
    advice.push_back({flashlight_at(Light::High), {}, advice_on_light(of)});
    add_advice_on_dangers(of, advice);
    advice.push_back({sketch_battery, {}, words_on_failing(of, "Spare batteries go in by themselves.")});
    if (of.contents.gates) advice.push_back({sketch_key, {}, "A key opens one gate. The way out needs none."});
    if (of.contents.relics)
        advice.push_back({sketch_relic_mark,
                          {},
                          "Relics steady your mind, and each has a tape. What you find changes how it ends."});
    if (mode.descends) return {"To reach the bottom", advice};
    return {has_chambers(mode) ? "To get one room further" : "To get out alive", advice};
}

}  // namespace shadowlight
