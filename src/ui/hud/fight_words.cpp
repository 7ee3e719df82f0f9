#include "ui/hud/fight_words.hpp"

#include <fmt/format.h>

#include "rules/missiles.hpp"
#include "rules/sight.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

std::string words_of_use(const Mode& mode, const Object& object) {
    const std::string it = the_object(mode, object);
    switch (mode.objects[object.kind].type) {
        case ObjectType::Scroll: return fmt::format("You read {}. This floor is on your map.", it);
        case ObjectType::Book: return fmt::format("You read {}: {:+} to hit, for good.", it, object.attribute);
        case ObjectType::Flask: return fmt::format("You drink {}, and your mind steadies.", it);
        case ObjectType::Food: return fmt::format("You eat {}: full sanity {:+}.", it, object.attribute);
        case ObjectType::Container: return fmt::format("You open {}.", it);
        default: break;
    }
    return object.attribute > 1 ? fmt::format("You raise {}: {} left.", it, object.attribute - 1)
                                : fmt::format("You raise {}, and it crumbles.", it);
}

std::string words_of_deed(const Mode& mode, Verb verb, const Object& object) {
    const std::string it = the_object(mode, object);
    const std::string numbers = numbers_of(mode, object);
    const std::string in_full = numbers.empty() ? it : fmt::format("{} ({})", it, numbers);
    const bool is_held = mode.objects[object.kind].type <= ObjectType::Ranged;
    switch (verb) {
        case Verb::Wear: return fmt::format("You {} {}.", is_held ? "ready" : "put on", in_full);
        case Verb::TakeOff: return fmt::format("You {} {}.", is_held ? "put away" : "take off", it);
        case Verb::Drop: return fmt::format("You drop {}.", it);
        case Verb::Destroy: return fmt::format("You destroy {}.", it);
        case Verb::Use: return words_of_use(mode, object);
        case Verb::Take: break;
    }
    return fmt::format("You take {}.", in_full);
}

}  // namespace

std::string as_perceived(const World& world, const Creature& creature) {
    const bool is_known = steps_between(creature.cell, world.player.cell) <= 1 || Eyesight(world).sees(creature.cell);
    return is_known ? the_creature(world.kind_of(creature)) : "something";
}

Message words_of_attack(const World& world, const Attacked& attacked) {
    const std::string shot = has_things_to_throw(world.mode) ? "Your throw" : "Your shot";
    if (attacked.damage == 0) {
        const char* const where = is_in_light(world, attacked.creature.cell) ? "to hit" : "in the dark";
        const std::string who = attacked.means == Means::Blow ? "You miss" : shot + " misses";
        return {fmt::format("{} ({}% {}).", who, attacked.chance, where), Tone::News, true};
    }
    const std::array<std::string, 3> deeds{"You hit", shot + " hits", "The bolt sears"};  // in the order of Means
    return {fmt::format("{} {} for {}.", deeds[static_cast<std::size_t>(attacked.means)],
                        as_perceived(world, attacked.creature), attacked.damage),
            Tone::News, true};
}

Message words_of_handling(const World& world, const ObjectHandled& handled) {
    return {words_of_deed(world.mode, handled.verb, handled.object), Tone::News};
}

Message words_of_hindrance(const Mode& mode, Hindrance hindrance) {
    const auto say = [](std::string words) { return Message{std::move(words), Tone::News, true}; };
    switch (hindrance) {
        case Hindrance::NothingThere: return say("There is nothing there.");
        case Hindrance::PackFull: return say("Your pack is full.");
        case Hindrance::NotWorn: return say("That cannot be worn.");
        case Hindrance::NotUsed: return say("That cannot be used by itself.");
        case Hindrance::NoRangedWeapon: return say("You have no ranged weapon ready.");
        case Hindrance::NoAmmunition: return say("You have nothing to shoot.");
        case Hindrance::NoChasm: return say("There is nothing here to leap.");
        case Hindrance::TooWide: return say("You would not make it.");
        case Hindrance::NothingToThrow: return say("You have nothing to throw.");
        case Hindrance::NoParts: return say("You lack the parts.");
        case Hindrance::NoFuse: return say("It needs a fuse. " + how_to_make(mode, Effect::Fuse));
        case Hindrance::NoPower: return say("The shutter has no power.");
        case Hindrance::NoStair: break;
    }
    return say("No stair goes that way from here.");
}

}  // namespace shadowlight
