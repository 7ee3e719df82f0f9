#include "ui/menus/plant_handbook.hpp"

#include <fmt/format.h>

#include "rules/agility.hpp"
#include "rules/missiles.hpp"
#include "ui/bestiary.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/plant_sketches.hpp"
#include "ui/draw/salvage_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/map/plan_sketch.hpp"
#include "ui/menus/fighting_handbook.hpp"
#include "ui/menus/handbook_parts.hpp"

namespace shadowlight {
namespace {

void sketch_dead_generator(const Pen& pen) { sketch_generator(pen, false); }
void sketch_dead_switch(const Pen& pen) { sketch_switch(pen, false); }
void sketch_fist(const Pen& pen) { sketch_object(pen, ObjectType::Gloves); }

std::string words_on_fuses(const Mode& mode) {
    const GearKind* const fuse = craftable_with(mode, Effect::Fuse);
    if (fuse == nullptr) return "Each generator takes one. Search the rooms for them.";
    return fmt::format("Make one from {} in the inventory. Whatever you make takes a turn.",
                       recipe_in_words(mode, *fuse));
}

}  // namespace

std::string goal_of_plant(const Mode& mode) {
    return fmt::format("Start {}, then take the lift.", counted(mode.plant.generators_needed, "generator"));
}

Chapter chapter_on_lift(const Mode& mode) {
    return {"The way out",
            {{sketch_dead_generator, "Bring the lift to life", goal_of_plant(mode) + " Walk into each with a fuse."},
             {sketch_seam, "Break open seams", "These heaps hold parts. So do creatures. Walk over what falls."},
             {sketch_fuse, "Fuses", words_on_fuses(mode)},
             {sketch_room_plan, "Follow the plan",
              "Green, ringed: the start. Teal: the path. Red, with an arrow: the lift. A bolt marks a generator."}}};
}

Chapter chapter_on_power(const Mode& mode) {
    return {
        "Rooms and power",
        {{sketch_bulkhead, "Bulkheads", "Walk into one to open it. Nothing follows you out of its own room."},
         {sketch_dead_switch, "Switches", "A fuse powers the room. Walk into the switch again to take the fuse back."},
         {sketch_bulb, "Lamps", "They keep off the dark and raise the shutters, but all in the room can see you."},
         {sketch_belt, "Belts",
          fmt::format("With power they carry you a tile every {}. They tip creatures into chasms.",
                      counted(mode.plant.belt_turns, "turn"))}}};
}

Chapter chapter_on_moves(const Mode& mode) {
    Chapter chapter{"Getting about"};
    if (mode.moves.leaps)
        chapter.plates = {
            {[](const Pen& pen) { sketch_leap(pen, 1); }, "Leap",
             "From the edge, straight over one tile of chasm. You cannot fall in."},
            {[](const Pen& pen) { sketch_leap(pen, 2); }, "Double leap",
             "The same control clears two tiles. The landing is loud."},
            {sketch_wall_kick, "Wall kick",
             fmt::format("And up to {} tiles, where a wall runs beside you all the way.", kWidestWallKick)}};
    if (mode.moves.sprints)
        chapter.plates.push_back(
            {sketch_sprint, "Sprint",
             fmt::format("{} steps in a line, in two turns. The whole room hears.", kSprintSteps)});
    return chapter;
}

Chapter chapter_on_striking(const Mode& mode) {
    Chapter chapter{"Fighting",
                    {{sketch_fist, "Strike", "Or step into it. A blow drives it back a tile, and over any edge."},
                     {flashlight_at(Light::High), "Keep it lit", odds_in_words()}}};
    if (has_things_to_throw(mode))
        chapter.plates.push_back(
            {sketch_rivets, "Throw", "When the red mark shows. It flies over machinery and chasms."});
    if (mode.scoring == Scoring::Kills)
        chapter.plates.push_back(
            {sketch_skull, "The score", "One for each creature that you kill. The lift asks for none."});
    return chapter;
}

std::string ways_in_plant(const CreatureKind& kind) {
    if (kind.shuns_light) return "Any light holds it. In the dark, it runs.";
    if (kind.shoots > 0) return "It shoots straight: step aside, or close in.";
    if (kind.pursuit == Pursuit::Bounce) return "It glances off walls, always aslant.";
    if (kind.pursuit != Pursuit::Patrol) return {};
    return kind.flies ? "It flies straight, even over chasms." : "It walks straight, and turns at walls.";
}

Chapter advice_on_plant(const Mode& mode) {
    std::vector<Plate> advice{
        {sketch_dead_generator, {}, goal_of_plant(mode) + " The plan marks them. Nothing moves until you do."},
        {sketch_fuse, {}, "Each takes a fuse, and so does a room's switch. " + how_to_make(mode, Effect::Fuse)},
        {sketch_seam, {}, "Break seams and kill creatures for parts. Make things in the inventory."},
        {sketch_fist, {}, "A blow drives a creature back, and over any edge. You often miss in the dark."}};
    if (mode.moves.leaps)
        advice.push_back({[](const Pen& pen) { sketch_leap(pen, 1); },
                          {},
                          "Leap a chasm from its edge: two tiles anywhere, or four along a wall."});
    advice.push_back(
        {eye_with(0.3F), {}, "Sanity is all the health you have. The dark eats it, and high beam slowly mends it."});
    const auto shunner = std::ranges::find_if(mode.creatures, &CreatureKind::shuns_light);
    if (shunner != mode.creatures.end())
        advice.push_back(
            {[sketch = portrait_of(*shunner).awake](const Pen& pen) { sketch(pen, kPaper); },
             {},
             capitalised(the_creature(*shunner)) + " cannot move while a beam, a lamp or a flare is on it."});
    return {"To reach the lift", advice};
}

}  // namespace shadowlight
