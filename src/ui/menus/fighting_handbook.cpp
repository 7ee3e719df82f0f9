#include "ui/menus/fighting_handbook.hpp"

#include <fmt/format.h>

#include "rules/prowess.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/menus/handbook_parts.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestPlateLore = 74;

struct ObjectPlate {
    ObjectType type;
    const char* caption;
    const char* words;
};

constexpr auto kObjectPlates = std::to_array<ObjectPlate>({
    {ObjectType::Ranged, "Ranged weapons", "Wear one, carry ammunition, and shoot when the red mark shows."},
    {ObjectType::Light, "Lights", "A worn one lets you see, and hit, all round you. It needs no power."},
    {ObjectType::Flask, "Flasks", "Drink one to restore sanity."},
    {ObjectType::Food, "Food", "It raises your full sanity, for good."},
    {ObjectType::Book, "Books", "Each that you read makes you likelier to hit, for good."},
    {ObjectType::Scroll, "Scrolls", "Read one to map the floor that you are on."},
    {ObjectType::Wand, "Wands", "Each has a few bolts, which fly the way you face and never miss."},
    {ObjectType::Container, "Containers", "Open one to spill what it holds."},
    {ObjectType::Gold, "Gold", "It is score, as is the value of all that you hold at the end."},
});

std::function<void(const Pen&)> sketch_of_type(ObjectType type) {
    return [type](const Pen& pen) { sketch_object(pen, type); };
}

}  // namespace

std::string odds_in_words() {
    return fmt::format("You hit {} times in 100 in the light, and {} in the dark.",
                       chance_to_hit({}, Temper::Hunting, true), chance_to_hit({}, Temper::Hunting, false));
}

std::string goal_of_descent(const Mode& mode) {
    const auto boss = std::ranges::find_if(mode.creatures, &CreatureKind::boss);
    const bool is_one = std::ranges::count_if(mode.creatures, &CreatureKind::boss) == 1;
    const std::string quarry = is_one ? the_creature(*boss) : "what waits there";
    return fmt::format("Reach the lowest floor, and kill {}.", quarry);
}

Chapter chapter_on_descent(const Mode& mode) {
    return {"The way down",
            {{sketch_stair_down, "Descend", goal_of_descent(mode)},
             {sketch_stair_up, "Stairs go both ways", "Stand on one to take it. Each floor stays as you left it."},
             {sketch_pile, "Take what you find", "Walk over it. You can carry ten things, and wear twelve."},
             {sketch_noise, "Stop and listen", "Nothing moves until you do. Looking round takes no turn."}}};
}

Chapter chapter_on_fighting() {
    return {"Fighting",
            {{sketch_of_type(ObjectType::Weapon), "Step into it",
              "A step into a creature strikes it, with the dice of all that you wear."},
             {flashlight_at(Light::High), "Keep it lit", odds_in_words()},
             {eye_with(0.0F), "Strike first", "You never miss what is asleep, or has not noticed you."},
             {sketch_of_type(ObjectType::Armour), "Wear what you find",
              "Dodge makes them miss, defence softens a blow, and weight slows you."}}};
}

Chapter chapter_on_objects(const Mode& mode) {
    Chapter chapter{"What you may find"};
    for (const ObjectPlate& plate : kObjectPlates)
        if (std::ranges::count(mode.objects, plate.type, &ObjectKind::type) > 0)
            chapter.plates.push_back({sketch_of_type(plate.type), plate.caption, plate.words});
    return chapter;
}

std::string words_on_fighter(const CreatureKind& kind) {
    const std::vector<std::string> paragraphs = paragraphs_of(kind.description);
    const std::string whole = paragraphs.empty() ? "" : paragraphs.front();
    const std::size_t stop = whole.rfind(". ", kLongestPlateLore);
    const bool has_sentence = whole.size() > kLongestPlateLore && stop != std::string::npos;
    const std::string lore = has_sentence ? whole.substr(0, stop + 1) : shortened(whole, kLongestPlateLore);
    return fmt::format("{}{}Health {}. Damage {}.", lore, lore.empty() ? "" : "\n", kind.health.text(),
                       strike_of(kind).text());
}

void add_advice_on_fighting(const Mode& mode, std::vector<Plate>& advice) {
    advice.push_back({sketch_of_type(ObjectType::Weapon), {}, "Step into a creature to strike it. " + odds_in_words()});
    if (!mode.objects.empty())
        advice.push_back(
            {sketch_of_type(ObjectType::Armour),
             {},
             "You pick up what you walk over. It does nothing until you wear it or use it, in the inventory."});
}

}  // namespace shadowlight
