#include "ui/menus/belongings.hpp"

#include "rules/crafting.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

Belonging belonging_of(std::string_view heading, const GearKind& gear, std::string amount) {
    return {heading, capitalised(gear.name), [&gear](const Pen& pen) { sketch_gear(pen, gear); }, std::move(amount),
            use_of(gear)};
}

std::string how_many(int count) { return count > 0 ? std::to_string(count) : "none"; }

void list_defences(const GameInHand& game, std::vector<Belonging>& list) {
    bool is_first = true;
    bool is_answered = false;
    for (const Stack& stack : game.player.pack) {
        const GearKind& gear = game.mode.gear[stack.gear];
        if (!is_defence(gear.effect)) continue;
        Belonging defence = belonging_of("Defences, in the order used", gear, how_many(stack.count));
        defence.is_in_hand = stack.count > 0;
        if (!std::exchange(is_first, false)) {
            defence.promotion = Prefer{gear.sign};
            defence.promise = "use this first";
        }
        if (defence.is_in_hand)
            defence.words += std::exchange(is_answered, true) ? "\n\nThis waits until those above it are spent."
                                                              : "\n\nThis will answer the next blow, by itself.";
        if (gear.effect != Effect::Block && game.mode.scoring == Scoring::Evasion)
            defence.words += "\n\nWhat it kills scores nothing.";
        list.push_back(std::move(defence));
    }
}

void list_recipes(const GameInHand& game, std::vector<Belonging>& list) {
    const Mode& mode = game.mode;
    for (const GearKind& gear : mode.gear) {
        if (gear.recipe.empty()) continue;
        const int held =
            gear.effect == Effect::Spare ? game.player.batteries : count_in_pack(mode, game.player.pack, gear.sign);
        Belonging recipe = belonging_of("To make", gear, how_many(held));
        recipe.name = "Make " + batch_of(gear);
        recipe.is_in_hand = can_craft(mode, game.player.pack, gear);
        recipe.craft = Craft{gear.sign};
        if (recipe.is_in_hand) recipe.promise = "make it, which takes a turn";
        for (const Ingredient& part : gear.recipe)
            recipe.parts.push_back({&mode.gear[mode.gear_signed(part.sign).value()],
                                    count_in_pack(mode, game.player.pack, part.sign), part.count});
        list.push_back(std::move(recipe));
    }
}

// They keep their places, so that the selection does too.
void list_things_thrown(const GameInHand& game, std::vector<Belonging>& list) {
    const std::vector<Stack>& pack = game.player.pack;
    const auto next = std::ranges::find_if(
        pack, [&](const Stack& stack) { return stack.count > 0 && is_thrown(game.mode.gear[stack.gear].effect); });
    for (const GearKind& gear : game.mode.gear) {
        if (!is_thrown(gear.effect)) continue;
        const int held = count_in_pack(game.mode, pack, gear.sign);
        Belonging thing = belonging_of("To throw", gear, how_many(held));
        thing.is_in_hand = held > 0;
        if (held > 0 && game.mode.gear[next->gear].sign == gear.sign) {
            thing.amount = "in hand: " + thing.amount;
        } else if (held > 0) {
            thing.promotion = Prefer{gear.sign};
            thing.promise = "throw this next";
        }
        list.push_back(std::move(thing));
    }
}

void list_carried(const GameInHand& game, std::vector<Belonging>& list) {
    constexpr std::string_view kHeading = "Carried";
    const Player& player = game.player;
    for (const Stack& stack : player.pack) {
        const GearKind& gear = game.mode.gear[stack.gear];
        if (is_kept_ready(gear.effect)) continue;
        list.push_back(belonging_of(kHeading, gear, how_many(stack.count)));
        if (gear.effect == Effect::Part) list.back().words = use_of_part(game.mode, gear);
        list.back().is_in_hand = stack.count > 0;
    }
    if (player.keys > 0)
        list.push_back({kHeading, "Key", sketch_key, how_many(player.keys),
                        game.contents.chests ? "Walk into the chest, and this opens it." : "It opens one gate."});
    if (player.amulets > 0)
        list.push_back(
            {kHeading, "Amulet", sketch_amulet, how_many(player.amulets), "Walk into the door, and this opens it."});
    if (player.batteries > 0)
        list.push_back({kHeading, "Battery", sketch_battery, how_many(player.batteries),
                        "It goes in by itself when the light dies."});
}

Belonging belonging_of(const GameInHand& game, const Object& object, Pocket pocket, std::vector<Handling> deeds) {
    const ObjectKind& kind = game.mode.objects[object.kind];
    return {.name = capitalised(kind.name),
            .sketch = [type = kind.type](const Pen& pen) { sketch_object(pen, type); },
            .amount = numbers_of(game.mode, object),
            .inspection = inspect(game.mode, game.player, object, pocket == Pocket::Worn),
            .deeds = std::move(deeds)};
}

std::string lack_of_room(const Player& player) {
    return std::ssize(player.carried) < kCarrySlots ? "" : "Your pack is full. Drop something first.";
}

void list_objects_carried(const GameInHand& game, std::vector<Belonging>& list) {
    for (int slot = 0; slot < std::ssize(game.player.carried); ++slot) {
        const Object& object = game.player.carried[slot];
        const ObjectType type = game.mode.objects[object.kind].type;
        std::vector<Handling> deeds{{{Verb::Drop, slot}}, {{Verb::Destroy, slot}}};
        if (is_worn(type) || is_used(type))
            deeds.insert(deeds.begin(), Handling{Handle{is_worn(type) ? Verb::Wear : Verb::Use, slot}});
        list.push_back(belonging_of(game, object, Pocket::Carried, std::move(deeds)));
    }
}

std::vector<Belonging> objects_worn(const GameInHand& game) {
    std::vector<Belonging> list;
    for (int slot = 0; slot < kWornSlots; ++slot) {
        if (const std::optional<Object>& object = game.player.worn[slot]) {
            list.push_back(
                belonging_of(game, *object, Pocket::Worn, {{{Verb::TakeOff, slot}, lack_of_room(game.player)}}));
        } else {
            list.push_back({.name = std::string(name_of_worn_slot(slot)),
                            .sketch = [slot](const Pen& pen) { sketch_object(pen, type_in_slot(slot)); },
                            .amount = "none",
                            .words = "What you pick up is only carried. It does nothing for you until you wear it.",
                            .is_in_hand = false});
        }
    }
    return list;
}

std::vector<Belonging> objects_underfoot(const GameInHand& game) {
    std::vector<Belonging> list;
    for (int place = 0; place < std::ssize(game.underfoot); ++place) {
        const Object& object = game.underfoot[place];
        const ObjectType type = game.mode.objects[object.kind].type;
        const bool stacks =
            type == ObjectType::Ammunition && std::ranges::count(game.player.carried, object.kind, &Object::kind) > 0;
        const bool needs_room = type != ObjectType::Gold && !stacks;
        list.push_back(belonging_of(game, object, Pocket::Underfoot,
                                    {{{Verb::Take, place}, needs_room ? lack_of_room(game.player) : ""}}));
    }
    return list;
}

}  // namespace

const Handling* Belonging::deed_with(Verb verb) const {
    const auto found = std::ranges::find(deeds, verb, [](const Handling& deed) { return deed.command.verb; });
    return found != deeds.end() ? &*found : nullptr;
}

std::vector<Belonging> belongings_in(const GameInHand& game, Pocket pocket) {
    if (pocket == Pocket::Worn) return objects_worn(game);
    if (pocket == Pocket::Underfoot) return objects_underfoot(game);
    std::vector<Belonging> list;
    list_objects_carried(game, list);
    list_defences(game, list);
    list_recipes(game, list);
    list_things_thrown(game, list);
    list_carried(game, list);
    for (const Boon& boon : game.player.boons)
        list.push_back(belonging_of("At work", game.mode.gear[boon.gear],
                                    boon.turns_left ? counted(*boon.turns_left, "turn") : "to the exit"));
    if (!game.mode.objects.empty())  // the tabs are headings enough
        for (Belonging& belonging : list) belonging.heading = {};
    return list;
}

}  // namespace shadowlight
