#include "ui/text/handbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "input/mode_actions.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/combat/stats.hpp"
#include "rules/items/gear.hpp"
#include "rules/player/movement.hpp"
#include "ui/icons.hpp"
#include "ui/map/room_map.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/inspection.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::size_t kCreaturesPerPage = 4;
constexpr std::size_t kGearPerPage = 5;
constexpr std::size_t kRecipesPerPage = 4;

std::string climb_text(const rules::Mode& mode) {
    constexpr std::array kNumbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    if (mode.level_count == 1) return "Find the ladder, and reach daylight.";
    const bool is_small = mode.level_count <= std::ssize(kNumbers);
    return fmt::format("You wake {} levels down. Find the ladder on each, and reach daylight.",
                       is_small ? kNumbers[mode.level_count - 1] : std::to_string(mode.level_count));
}

std::string draught_text(const rules::Mode& mode) {
    return std::string("A draught blows toward a ladder. ") +
           (mode.senses.remembers ? "The map keeps all you have seen." : "The map shows only what the beam lights.");
}

Chapter chapter_on_goal(const ModeFacts& facts) {
    if (facts.mode.descends) return chapter_on_descent(facts.mode);
    if (facts.contents.plant) return chapter_on_lift(facts.mode);
    Chapter chapter{has_chambers(facts.mode) ? "The way on" : "The way out"};
    std::vector<ChapterEntry>& entries = chapter.entries;
    if (facts.contents.ladders) entries.push_back({icon("ladder"), "Climb", climb_text(facts.mode)});
    if (facts.contents.ladders && facts.mode.senses.draught > 0)
        entries.push_back({icon("draught"), "Follow the air", draught_text(facts.mode)});
    if (facts.contents.gates)
        entries.push_back(
            {item_icon("key"), "Open what you like", "A key opens one gate. The way out never needs one."});
    if (facts.contents.chests) {
        entries.push_back({item_icon("key"), "Find the key", "Each chamber has one, lying somewhere on its floor."});
        entries.push_back({icon("chest"), "Open the chest", "Walk into it with the key. It holds an amulet."});
        entries.push_back({icon("door"), "Open the door", "Walk into it with the amulet. It will shut behind you."});
    }
    entries.push_back({icon("noise"), "Stop and listen",
                       fmt::format("Nothing moves until you {}. Looking round takes no turn.",
                                   facts.cranks() ? "step, wait or crank" : "step or wait")});
    return chapter;
}

std::string low_beam_text(const ModeFacts& facts) {
    switch (facts.light(rules::Light::Low).effect) {
        case rules::BeamEffect::Hold: return "For travel. It lasts, and holds a creature back for a few turns.";
        case rules::BeamEffect::Burn: return "It lasts, and burns as well as the high beam does.";
        case rules::BeamEffect::None: break;
    }
    return "For travel. It lasts, but holds nothing back.";
}

std::string high_beam_text(const ModeFacts& facts) {
    const bool slows =
        facts.kind_that([](const rules::CreatureKind& kind) { return kind.slowed_by.back() > 0; }) != nullptr;
    const bool shows = facts.light(rules::Light::High).noticed_within > facts.light(rules::Light::Low).noticed_within;
    std::string text = slows ? "Slows most of what comes at you. " : "";
    if (facts.mode.fights && facts.heals()) text = "Slowly mends your sanity. ";
    if (facts.light(rules::Light::High).effect == rules::BeamEffect::Burn) text = "Burns what comes at you. ";
    return text + (shows ? "It drains the battery, and is seen from far off." : "It drains the battery fast.");
}

ChapterEntry entry_on_darkness(const ModeFacts& facts) {
    const SketchFunction sketch = flashlight_icon(rules::Light::Off);
    if (!facts.mode.beam.switches_off)
        return {sketch, "Never off", "All that you can do with the beam is point it somewhere else."};
    if (!facts.hides()) return {sketch, "Off", "Saves the battery, at the cost of your sanity."};
    if (facts.kind_that(&rules::CreatureKind::sleeps) == nullptr)
        return {sketch, "Off", "Hides you and shakes off what hunts you, but costs sanity."};
    return {sketch, "Off", "Hides you, shakes off what hunts you, and lets you pass a sleeper."};
}

Chapter chapter_on_light(const ModeFacts& facts) {
    return {"The light",
            {{flashlight_icon(rules::Light::Low), "Low", low_beam_text(facts)},
             {flashlight_icon(rules::Light::High), "High", high_beam_text(facts)},
             entry_on_darkness(facts),
             {item_icon("battery"), "When it fails", dead_battery_text(facts, "A spare goes in by itself.")}}};
}

Chapter chapter_on_sanity(const ModeFacts& facts) {
    Chapter chapter{"Sanity"};
    std::vector<ChapterEntry>& entries = chapter.entries;
    entries.push_back({eye_with(0.0F), "All the health you have",
                       facts.heals() ? "The high beam slowly mends it." : "No light mends it."});
    entries.push_back({eye_with(1.0F), "The dark eats it",
                       fmt::format("Every turn with the light {} costs some. When it is gone, so are you.",
                                   facts.mode.beam.switches_off ? "off" : "dead")});
    if (facts.kind_that(&rules::CreatureKind::warns) != nullptr)
        entries.push_back(
            {icon("warning"), "They eat it faster",
             std::string("A creature beside you warns before it strikes.") +
                 (facts.light(rules::Light::Low).effect == rules::BeamEffect::None ? "" : " Turn the beam on it.")});
    if (facts.kind_that(&rules::CreatureKind::catches) != nullptr)
        entries.push_back(
            {icon("warning"), "One touch", "If you are caught, the level begins again, and all sleep as before."});
    if (facts.contents.spikes) entries.push_back({icon("spikes_out"), "So do spikes", spikes_text(facts.mode.spikes)});
    if (facts.contents.relics)
        entries.push_back(
            {icon("relic"), "Relics restore it", "Each has a tape. How many you find changes how it ends."});
    return chapter;
}

Chapter chapter_on_score(const ModeFacts& facts) {
    Chapter chapter{"The score",
                    {{icon("door"), "Counted at each door",
                      "Every creature that is alive, and never hurt you, is worth its points."},
                     {icon("warning"), "A blow spoils one", "Once a creature has hurt you, it is worth nothing."}}};
    if (input::is_action_available(facts.mode, settings::Action::Shoot))
        chapter.entries.push_back({icon("bow"), "So does killing it",
                                   "An arrow never misses while the red mark shows. The dead score nothing."});
    if (input::is_action_available(facts.mode, settings::Action::NextGear))
        chapter.entries.push_back({gear_icon({.effect = rules::Effect::Block}), "Defences",
                                   "The first that you carry answers a blow by itself. You choose their order."});
    return chapter;
}

std::string habit_text(const rules::CreatureKind& kind) {
    if (kind.sleeps)
        return std::string("Keep the beam off it. ") + (kind.traits.smart
                                                            ? "Awake, it finds its way round to you."
                                                            : "Awake, it comes straight on, and sticks at walls.");
    if (kind.passes_rock) return "It passes through rock.";
    if (kind.traits.telepathic) return "It always knows where you are.";
    if (kind.flies) return "It flies over what is in your way.";
    if (!kind.needs_sight) return "Rock does not hide you from it.";
    if (kind.tracks) return "It follows your footsteps.";
    if (kind.ticks_per_act == rules::kTicksPerTurn) return "It keeps pace with you.";
    return kind.ticks_per_act < rules::kTicksPerTurn ? "It is quicker than you." : "You can outwalk it.";
}

std::string creature_text(const ModeFacts& facts, const rules::CreatureKind& kind) {
    static const std::map<std::string_view, std::string_view> lore{
        {"shadow", "Comes through the rock. Keep the high beam on it until it is thrown off."},
        {"sleeper", "Keep the beam off it. If it wakes it will find you, so outwalk it."},
        {"stalker", "It does not burn. Go dark when you hear it, and back away."},
        {"burrower", "Digs its own way, and light only slows it. Keep moving."}};
    if (const std::string ways = plant_creature_text(kind); facts.mode.fights && !ways.empty())
        return fmt::format("{}\nHealth {}. Damage {}.", ways, kind.health.text(), damage_of(kind).text());
    if (facts.mode.fights) return fighter_text(kind);
    if (facts.scores_evasion())
        return fmt::format("{}\nFrom level {}. Harm {}–{}. {}.", habit_text(kind),
                           first_level_of(facts.mode, kind.sign), kind.harm, kind.harm + kind.harm_spread,
                           counted(kind.points, "point"));
    return lore.contains(kind.name) && !kind.catches ? std::string(lore.at(kind.name)) : habit_text(kind);
}

std::string gear_text(const rules::Mode& mode, const rules::GearKind& gear) {
    if (gear.effect == rules::Effect::Part) return part_use_text(mode, gear);
    return gear.recipe.empty() ? use_text(gear)
                               : fmt::format("{} Made from {}.", use_text(gear), recipe_text(mode, gear));
}

void add_paginated(std::vector<Chapter>& chapters, const Chapter& whole, std::size_t per_page) {
    for (std::size_t i = 0; i < whole.entries.size(); ++i) {
        if (i % per_page == 0) chapters.push_back({whole.heading + (i == 0 ? "" : ", continued")});
        chapters.back().entries.push_back(whole.entries[i]);
    }
}

constexpr std::size_t kLongestEntryLore = 74;

struct ObjectEntry {
    rules::ObjectType type;
    const char* caption;
    const char* words;
};

constexpr auto kObjectEntries = std::to_array<ObjectEntry>({
    {rules::ObjectType::Ranged, "Ranged weapons", "Wear one, carry ammunition, and shoot when the red mark shows."},
    {rules::ObjectType::Light, "Lights", "A worn one lets you see, and hit, all round you. It needs no power."},
    {rules::ObjectType::Flask, "Flasks", "Drink one to restore sanity."},
    {rules::ObjectType::Food, "Food", "It raises your full sanity, for good."},
    {rules::ObjectType::Book, "Books", "Each that you read makes you likelier to hit, for good."},
    {rules::ObjectType::Scroll, "Scrolls", "Read one to map the floor that you are on."},
    {rules::ObjectType::Wand, "Wands", "Each has a few bolts, which fly the way you face and never miss."},
    {rules::ObjectType::Container, "Containers", "Open one to spill what it holds."},
    {rules::ObjectType::Gold, "Gold", "It is score, as is the value of all that you hold at the end."},
});

std::string fuses_text(const rules::Mode& mode) {
    const rules::GearKind* const fuse = craftable_with(mode, rules::Effect::Fuse);
    if (fuse == nullptr) return "Each generator takes one. Search the rooms for them.";
    return fmt::format("Make one from {} in the inventory. Whatever you make takes a turn.", recipe_text(mode, *fuse));
}

void add_advice_on_goal(const ModeFacts& facts, std::vector<ChapterEntry>& advice) {
    if (facts.contents.stairs)
        advice.push_back({icon("stair_down"), {}, goal_of_descent(facts.mode) + " Nothing moves until you do."});
    if (facts.mode.fights) add_advice_on_combat(facts.mode, advice);
    if (facts.contents.chests)
        advice.push_back(
            {icon("chest"), {}, "The key opens the chest, and its amulet opens the door. Nothing moves until you do."});
    if (facts.contents.ladders)
        advice.push_back({icon("ladder"),
                          {},
                          facts.mode.senses.draught > 0
                              ? "Find each ladder: a draught leads to it. Nothing moves until you do."
                              : "Find the ladder on each level, and climb to daylight. Nothing moves until you do."});
    if (facts.scores_evasion())
        advice.push_back({icon("door"), {}, "At the door you score each creature that is alive and never hurt you."});
}

std::string advice_on_light(const ModeFacts& facts) {
    if (!facts.mode.beam.switches_off)
        return "The light will not go off. High beam slows what is awake and at last breaks it, but eats the battery.";
    if (facts.mode.fights && facts.heals())
        return "High beam slowly heals you, but draws them. Low beam lasts. Off hides you.";
    switch (facts.light(rules::Light::Low).effect) {
        case rules::BeamEffect::Burn: return "High beam slowly heals you, but drains the battery twice as fast as low.";
        case rules::BeamEffect::Hold:
            return "High beam burns shadows and slowly heals you. Low beam holds them, and lasts. Off hides you.";
        case rules::BeamEffect::None: break;
    }
    return "High beam slows creatures, and draws them. Low beam lasts. Off hides you.";
}

void add_advice_on_dangers(const ModeFacts& facts, std::vector<ChapterEntry>& advice) {
    if (facts.mode.fights) return;
    if (const rules::CreatureKind* shadow =
            facts.kind_that([](const rules::CreatureKind& kind) { return kind.name == "shadow"; }))
        advice.push_back({creature_sketch_of(*shadow),
                          {},
                          facts.light(rules::Light::Low).effect == rules::BeamEffect::Burn
                              ? "Shadows pass through rock. Either beam throws one off; a second hit kills it."
                              : "Shadows pass through rock. Listen for them. When one rears up, turn the beam on it."});
    if (const rules::CreatureKind* catcher = facts.kind_that(&rules::CreatureKind::catches)) {
        advice.push_back({creature_sketch_of(*catcher),
                          {},
                          "What the beam so much as sweeps wakes two turns later, for good. Its touch sends you back "
                          "to the start."});
        advice.push_back(
            {icon("noise"),
             {},
             "Find sleepers by their breathing. Step sideways or backward to pass one with the beam turned away."});
    }
    if (facts.contents.spikes)
        advice.push_back({icon("spikes_out"), {}, "Spikes keep time. " + spikes_text(facts.mode.spikes)});
    if (input::is_action_available(facts.mode, settings::Action::Shoot))
        advice.push_back(
            {icon("bow"), {}, "Arrows kill, and defences answer a blow by themselves. The dead score nothing."});
}

}  // namespace

std::vector<Chapter> chapters_on(const rules::Mode& mode) {
    const ModeFacts facts(mode);
    std::vector<Chapter> chapters{chapter_on_goal(facts), chapter_on_light(facts), chapter_on_sanity(facts)};
    if (const Chapter moves = chapter_on_moves(mode); !moves.entries.empty())
        chapters.insert(chapters.begin() + 1, moves);
    if (mode.fights)
        chapters.insert(chapters.begin() + 1, mode.moves.strikes ? chapter_on_striking(mode) : chapter_on_combat());
    if (facts.contents.plant) chapters.insert(chapters.begin() + 1, chapter_on_power(mode));
    if (facts.scores_evasion()) chapters.push_back(chapter_on_score(facts));
    add_paginated(chapters, chapter_on_objects(mode), kGearPerPage);

    Chapter creatures{"What lives down here"};
    for (const rules::CreatureKind& kind : mode.creatures)
        creatures.entries.push_back(
            {creature_sketch_of(kind), capitalised(shortened(kind.name, 28)), creature_text(facts, kind)});
    add_paginated(chapters, creatures, kCreaturesPerPage);

    Chapter gear{"What you may find"};
    for (const rules::GearKind& kind : mode.gear)
        gear.entries.push_back({gear_icon(kind), capitalised(kind.name), gear_text(mode, kind)});
    add_paginated(chapters, gear, rules::has_recipes(mode) ? kRecipesPerPage : kGearPerPage);
    return chapters;
}

SketchFunction eye_with(float fear) {
    return [fear](const Pen& pen) { draw_eye(pen, fear); };
}

SketchFunction creature_sketch_of(const rules::CreatureKind& kind) { return creature_icon(kind, kind.sleeps); }

std::string dead_battery_text(const ModeFacts& facts, std::string_view on_spares) {
    std::string words(facts.contents.batteries ? on_spares : "");
    if (facts.mode.exits_recharge) words += std::string(words.empty() ? "" : " ") + "Each exit fills the battery.";
    if (facts.cranks())
        words += std::string(facts.contents.batteries ? " With none, crank" : " When it runs low, crank") +
                 ": it costs sanity, and is heard.";
    if (!facts.cranks() && !facts.contents.batteries) words += " If it runs flat, the dark takes you.";
    return words.starts_with(' ') ? words.substr(1) : words;
}

std::string spikes_text(const rules::SpikeRules& spikes) {
    return fmt::format("Out for {}, in for {}. A click means that they rise next turn.",
                       counted(spikes.turns_out, "turn"), spikes.turns_in);
}

std::string odds_text() {
    return fmt::format("You hit {} times in 100 in the light, and {} in the dark.",
                       rules::chance_to_hit({}, rules::Temper::Hunting, true),
                       rules::chance_to_hit({}, rules::Temper::Hunting, false));
}

std::string goal_of_descent(const rules::Mode& mode) {
    const auto boss = std::ranges::find_if(mode.creatures, &rules::CreatureKind::boss);
    const bool is_one = std::ranges::count_if(mode.creatures, &rules::CreatureKind::boss) == 1;
    const std::string quarry = is_one ? the_creature(*boss) : "what waits there";
    return fmt::format("Reach the lowest floor, and kill {}.", quarry);
}

Chapter chapter_on_descent(const rules::Mode& mode) {
    return {"The way down",
            {{icon("stair_down"), "Descend", goal_of_descent(mode)},
             {icon("stair_up"), "Stairs go both ways", "Stand on one to take it. Each floor stays as you left it."},
             {icon("pile"), "Take what you find", "Walk over it. You can carry ten things, and wear twelve."},
             {icon("noise"), "Stop and listen", "Nothing moves until you do. Looking round takes no turn."}}};
}

Chapter chapter_on_combat() {
    return {"Fighting",
            {{object_icon(rules::ObjectType::Weapon), "Step into it",
              "A step into a creature strikes it, with the dice of all that you wear."},
             {flashlight_icon(rules::Light::High), "Keep it lit", odds_text()},
             {eye_with(0.0F), "Strike first", "You never miss what is asleep, or has not noticed you."},
             {object_icon(rules::ObjectType::Armour), "Wear what you find",
              "Dodge makes them miss, defence softens a blow, and weight slows you."}}};
}

Chapter chapter_on_objects(const rules::Mode& mode) {
    Chapter chapter{"What you may find"};
    for (const ObjectEntry& entry : kObjectEntries)
        if (std::ranges::count(mode.objects, entry.type, &rules::ObjectKind::type) > 0)
            chapter.entries.push_back({object_icon(entry.type), entry.caption, entry.words});
    return chapter;
}

std::string fighter_text(const rules::CreatureKind& kind) {
    const std::vector<std::string> paragraphs = paragraphs_of(kind.description);
    const std::string whole = paragraphs.empty() ? "" : paragraphs.front();
    const std::size_t stop = whole.rfind(". ", kLongestEntryLore);
    const bool has_sentence = whole.size() > kLongestEntryLore && stop != std::string::npos;
    const std::string lore = has_sentence ? whole.substr(0, stop + 1) : shortened(whole, kLongestEntryLore);
    return fmt::format("{}{}Health {}. Damage {}.", lore, lore.empty() ? "" : "\n", kind.health.text(),
                       damage_of(kind).text());
}

void add_advice_on_combat(const rules::Mode& mode, std::vector<ChapterEntry>& advice) {
    advice.push_back({object_icon(rules::ObjectType::Weapon), {}, "Step into a creature to strike it. " + odds_text()});
    if (!mode.objects.empty())
        advice.push_back(
            {object_icon(rules::ObjectType::Armour),
             {},
             "You pick up what you walk over. It does nothing until you wear it or use it, in the inventory."});
}

std::string goal_of_plant(const rules::Mode& mode) {
    return fmt::format("Start {}, then take the lift.", counted(mode.plant.generators_needed, "generator"));
}

Chapter chapter_on_lift(const rules::Mode& mode) {
    return {"The way out",
            {{icon("generator"), "Bring the lift to life", goal_of_plant(mode) + " Walk into each with a fuse."},
             {icon("seam"), "Break open seams", "These heaps hold parts. So do creatures. Walk over what falls."},
             {item_icon("fuse"), "Fuses", fuses_text(mode)},
             {icon("room_map"), "Follow the plan",
              "Green, ringed: the start. Teal: the path. Red, with an arrow: the lift. A bolt marks a generator."}}};
}

Chapter chapter_on_power(const rules::Mode& mode) {
    return {"Rooms and power",
            {{icon("bulkhead"), "Bulkheads", "Walk into one to open it. Nothing follows you out of its own room."},
             {icon("switch"), "Switches", "A fuse powers the room. Walk into the switch again to take the fuse back."},
             {icon("bulb"), "Lamps", "They keep off the dark and raise the shutters, but all in the room can see you."},
             {icon("belt"), "Belts",
              fmt::format("With power they carry you a tile every {}. They tip creatures into chasms.",
                          counted(mode.plant.belt_turns, "turn"))}}};
}

Chapter chapter_on_moves(const rules::Mode& mode) {
    Chapter chapter{"Getting about"};
    if (mode.moves.leaps)
        chapter.entries = {
            {icon("leap"), "Leap", "From the edge, straight over one tile of chasm. You cannot fall in."},
            {icon("double_leap"), "Double leap", "The same control clears two tiles. The landing is loud."},
            {icon("wall_kick"), "Wall kick",
             fmt::format("And up to {} tiles, where a wall runs beside you all the way.", levels::kMaxWallKickWidth)}};
    if (mode.moves.sprints)
        chapter.entries.push_back(
            {icon("sprint"), "Sprint",
             fmt::format("{} steps in a line, in two turns. The whole room hears.", rules::kSprintSteps)});
    return chapter;
}

Chapter chapter_on_striking(const rules::Mode& mode) {
    Chapter chapter{"Fighting",
                    {{object_icon(rules::ObjectType::Gloves), "Strike",
                      "Or step into it. A blow drives it back a tile, and over any edge."},
                     {flashlight_icon(rules::Light::High), "Keep it lit", odds_text()}}};
    if (rules::has_throwables(mode))
        chapter.entries.push_back(
            {item_icon("rivets"), "Throw", "When the red mark shows. It flies over machinery and chasms."});
    if (mode.scoring == rules::Scoring::Kills)
        chapter.entries.push_back(
            {icon("skull"), "The score", "One for each creature that you kill. The lift asks for none."});
    return chapter;
}

std::string plant_creature_text(const rules::CreatureKind& kind) {
    if (kind.shuns_light) return "Any light holds it. In the dark, it runs.";
    if (kind.shoots > 0) return "It shoots straight: step aside, or close in.";
    if (kind.pursuit == rules::Pursuit::Bounce) return "It glances off walls, always aslant.";
    if (kind.pursuit != rules::Pursuit::Patrol) return {};
    return kind.flies ? "It flies straight, even over chasms." : "It walks straight, and turns at walls.";
}

Chapter advice_on_plant(const rules::Mode& mode) {
    std::vector<ChapterEntry> advice{
        {icon("generator"), {}, goal_of_plant(mode) + " The plan marks them. Nothing moves until you do."},
        {item_icon("fuse"),
         {},
         "Each takes a fuse, and so does a room's switch. " + how_to_make(mode, rules::Effect::Fuse)},
        {icon("seam"), {}, "Break seams and kill creatures for parts. Make things in the inventory."},
        {object_icon(rules::ObjectType::Gloves),
         {},
         "A blow drives a creature back, and over any edge. You often miss in the dark."}};
    if (mode.moves.leaps)
        advice.push_back({icon("leap"), {}, "Leap a chasm from its edge: two tiles anywhere, or four along a wall."});
    advice.push_back(
        {eye_with(0.3F), {}, "Sanity is all the health you have. The dark eats it, and high beam slowly mends it."});
    const auto shunner = std::ranges::find_if(mode.creatures, &rules::CreatureKind::shuns_light);
    if (shunner != mode.creatures.end())
        advice.push_back(
            {creature_icon(*shunner),
             {},
             capitalised(the_creature(*shunner)) + " cannot move while a beam, a lamp or a flare is on it."});
    return {"To reach the lift", advice};
}

Chapter advice_on(const rules::Mode& mode) {
    if (mode.has_plant()) return advice_on_plant(mode);
    const ModeFacts facts(mode);
    std::vector<ChapterEntry> advice;
    add_advice_on_goal(facts, advice);
    advice.push_back({eye_with(0.3F),
                      {},
                      mode.fights || facts.kind_that(&rules::CreatureKind::harm) != nullptr
                          ? "Sanity is all the health you have. The dark eats it, and what lives there eats faster."
                          : "Sanity is all the health you have. The dark eats it."});
    advice.push_back({flashlight_icon(rules::Light::High), {}, advice_on_light(facts)});
    add_advice_on_dangers(facts, advice);
    advice.push_back({item_icon("battery"), {}, dead_battery_text(facts, "Spare batteries go in by themselves.")});
    if (facts.contents.gates) advice.push_back({item_icon("key"), {}, "A key opens one gate. The way out needs none."});
    if (facts.contents.relics)
        advice.push_back(
            {icon("relic"), {}, "Relics steady your mind, and each has a tape. What you find changes how it ends."});
    if (mode.descends) return {"To reach the bottom", advice};
    return {has_chambers(mode) ? "To get one room further" : "To get out alive", advice};
}

}  // namespace shadowlight::ui
