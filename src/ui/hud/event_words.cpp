#include "ui/hud/event_words.hpp"

#include <fmt/format.h>

#include "rules/gear.hpp"
#include "rules/sight.hpp"
#include "ui/bestiary.hpp"
#include "ui/contents.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/hud/fight_words.hpp"
#include "ui/hud/plant_words.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

std::string_view side_in_words(const Player& player, Cell cell) {
    if (cell == player.cell) return "upon you";
    const float bearing = bearing_of(centre_of_tile(cell) - centre_of_tile(player.cell));
    const float turn = signed_angle(bearing - static_cast<float>(player.heading));
    if (std::abs(turn) < 50.0F) return "in front of you";
    if (std::abs(turn) > 130.0F) return "behind you";
    return turn < 0.0F ? "on your left" : "on your right";
}

// No catch-all overload: a new event will not compile until it has its words, or is left silent on purpose.
struct EventWords : PlantWords {
    using PlantWords::operator();

    const Story& story;

    Portrait portrait(const Creature& creature) const { return portrait_of(world.kind_of(creature)); }
    const std::string& name(const Creature& creature) const { return world.kind_of(creature).name; }
    bool in_sight(const Creature& creature) const { return Eyesight(world).sees(creature.cell); }
    bool in_earshot(Cell cell) const { return is_within(cell, world.player.cell, world.mode.senses.hearing / 2); }

    bool has_creature_on(Cell cell) const {
        return world.mode.fights && std::ranges::count(world.floor().creatures, cell, &Creature::cell) > 0;
    }
    std::string subject(const Creature& creature) const { return capitalised(as_perceived(world, creature)); }

    // One that digs is felt all over its level.
    Words of_sleep(const Creature& creature, std::string_view words, Tone tone) const {
        if (!creature.last_seen && !world.kind_of(creature).traits.tunnelling && !in_earshot(creature.cell)) return {};
        return Message{std::string(words), tone};
    }

    Words of_gear(char sign) const {
        const std::optional<int> index = world.mode.gear_signed(sign);
        if (!index) return {};
        const GearKind& gear = world.mode.gear[*index];
        if (is_carried(gear.effect) && gear.effect >= Effect::Part) return of_salvage(gear);
        return Message{fmt::format("{}. {}", capitalised(gear.name), use_of(gear)), Tone::News};
    }

    // The picture, the sound and the meters say enough of these.
    Words operator()(const Walked&) const { return {}; }
    Words operator()(const Bumped&) const { return {}; }
    Words operator()(const Waited&) const { return {}; }
    Words operator()(const Climbed&) const { return {}; }
    Words operator()(const CreatureAppeared&) const { return {}; }
    Words operator()(const CreatureSighted&) const { return {}; }
    Words operator()(const CreatureMoved&) const { return {}; }
    Words operator()(const CreatureFlinched&) const { return {}; }
    Words operator()(const Died&) const { return {}; }
    Words operator()(const Won&) const { return {}; }
    Words operator()(const CaveChanged&) const { return {}; }
    Words operator()(const Tallied&) const { return {}; }
    Words operator()(const LevelScored&) const { return {}; }
    Words operator()(const SpikesRose&) const { return {}; }
    Words operator()(const SpikesSank&) const { return {}; }
    Words operator()(const Blasted&) const { return {}; }

    Words operator()(const Cranked&) const { return Message{"The crank grinds on your nerves. The sound carries."}; }
    Words operator()(const LightSwitched&) const {
        if (world.player.power > 0) return {};
        return Message{"The switch clicks. There is no power.", Tone::News};
    }
    Words operator()(const LightDied&) const {
        if (world.player.batteries > 0) return Message{"The bulb dies. You fumble for a spare.", Tone::Danger};
        const char* remedy = can_make_spares(world.mode) ? "make a battery" : "find a battery";
        if (world.mode.exits_recharge) remedy = "reach the exit";
        if (world.mode.crank_power > 0)
            return Message{fmt::format("The bulb dies. Crank it, or {}.", remedy), Tone::Danger};
        return Message{fmt::format("The bulb dies. {}.", capitalised(remedy)), Tone::Danger};
    }
    Words operator()(const BatteryInserted&) const { return Message{"You thumb in a fresh battery.", Tone::News}; }
    Words operator()(const PickedUp& picked) const {
        if (picked.item.kind == ItemKind::Battery) return Message{"A spare battery.", Tone::News};
        if (picked.item.kind == ItemKind::Key)
            return Message{contents_of(world).chests ? "The key. Now for the chest." : "A key. It opens one gate.",
                           Tone::News};
        if (picked.item.kind == ItemKind::Gear) return of_gear(picked.item.sign);
        const std::string& name = story.relics[static_cast<std::size_t>(picked.item.relic)].name;
        return Message{fmt::format("You find {}. Its tape goes in your journal.", name), Tone::News};
    }
    Words operator()(const GateUnlocked&) const { return Message{"The key turns, and stays in the lock.", Tone::News}; }
    Words operator()(const GateRattled&) const { return Message{"Locked. You need a key.", Tone::News}; }

    Words operator()(const CreatureNoticed& noticed) const {
        if (!in_sight(noticed.creature)) return Message{"Something knows you are here."};
        return Message{std::string(portrait(noticed.creature).notices)};
    }
    Words operator()(const CreatureWarned& warned) const {
        const std::string_view side = side_in_words(world.player, warned.creature.cell);
        return Message{fmt::format(fmt::runtime(portrait(warned.creature).warns), side), Tone::Danger, true};
    }
    Words operator()(const CreatureStruck& struck) const {
        if (struck.harm == 0) return Message{portrait(struck.creature).strikes, Tone::Danger};
        return Message{fmt::format("{} You lose {} sanity.", portrait(struck.creature).strikes, struck.harm),
                       Tone::Danger, world.mode.fights};
    }
    Words operator()(const CreatureHeld& held) const {
        return Message{fmt::format("The beam holds the {}, but not for long.", name(held.creature)), Tone::Aside, true};
    }
    Words operator()(const CreatureSlowed& slowed) const {
        if (slowed.creature.cowed) return {};  // being held or burned is the greater news
        return Message{fmt::format("The light slows the {}, but does not stop it.", name(slowed.creature)), Tone::Aside,
                       true};
    }
    Words operator()(const CreatureBurned& burned) const {
        return Message{std::string(portrait(burned.creature).burns), Tone::Aside, true};
    }
    Words operator()(const CreatureThrown& thrown) const {
        return Message{std::string(portrait(thrown.creature).is_thrown), Tone::News};
    }
    Words operator()(const CreatureDestroyed& destroyed) const {
        return Message{std::string(portrait(destroyed.creature).is_destroyed), Tone::News};
    }
    Words operator()(const CreatureStirred& stirred) const {
        return of_sleep(stirred.creature, portrait(stirred.creature).stirs, Tone::News);
    }
    Words operator()(const CreatureWoke& woke) const {
        if (world.kind_of(woke.creature).boss) return {};  // it is roused
        return of_sleep(woke.creature, portrait(woke.creature).wakes, Tone::Danger);
    }
    Words operator()(const CreatureJumped& jumped) const {
        if (!jumped.creature.last_seen || !in_earshot(jumped.from)) return {};
        const bool dives = world.kind_of(jumped.creature).dives;
        return Message{
            fmt::format("The {} {}.", name(jumped.creature), dives ? "sinks into the rock" : "is suddenly gone"),
            Tone::News};
    }

    Words operator()(const RockChipped& chipped) const {
        if (!in_earshot(chipped.rock)) return {};
        return Message{fmt::format("Something gnaws at the rock {}.", side_in_words(world.player, chipped.rock)),
                       Tone::Aside, true};
    }
    Words operator()(const RockDug& dug) const {
        if (!in_earshot(dug.rock)) return {};
        return Message{fmt::format("Rock gives way {}!", side_in_words(world.player, dug.rock)), Tone::Danger, true};
    }
    Words operator()(const ChaseBegan&) const {
        return Message{"It is coming, fast. The ladder is near. Run!", Tone::Danger};
    }

    Words operator()(const LightStuck&) const {
        return Message{"The switch is stuck. The light will not go off.", Tone::News};
    }
    Words operator()(const Restarted&) const {
        return Message{"You wake where you began. All is as it was.", Tone::News};
    }

    Words operator()(const ChestOpened&) const {
        return Message{"The chest gives up its amulet. Now for the door.", Tone::News};
    }
    Words operator()(const ChestRattled&) const { return Message{"The chest is locked. Find the key.", Tone::News}; }
    Words operator()(const DoorOpened&) const {
        return Message{"The amulet sinks into the door, and the door rises.", Tone::News};
    }
    Words operator()(const DoorRattled& rattled) const {
        if (world.level().tile_at(rattled.door) == Tile::SealedDoor)
            return Message{"It is sealed. There is no way back.", Tone::News};
        return Message{"The door has a hollow for an amulet. That is in the chest.", Tone::News};
    }
    Words operator()(const DoorSlammed&) const { return Message{"The door slams behind you.", Tone::News}; }

    Words operator()(const SpikesArmed& armed) const {
        if (armed.trap == world.player.cell) return Message{"A click, under your feet. Step off!", Tone::Danger, true};
        if (steps_between(armed.trap, world.player.cell) > 1) return {};
        return Message{
            fmt::format("A click {}: the spikes are about to rise.", side_in_words(world.player, armed.trap)),
            Tone::Aside, true};
    }
    Words operator()(const SpikesStruck& struck) const {
        return Message{fmt::format("Spikes drive through your boot. You lose {} sanity.", struck.harm), Tone::Danger};
    }

    Words operator()(const ArrowShot& shot) const {
        if (shot.hit || has_creature_on(shot.to)) return {};  // a miss has words of its own
        return Message{"The arrow is lost in the dark.", Tone::News};
    }
    Words operator()(const OutOfArrows&) const { return Message{"You have no arrows.", Tone::News}; }
    Words operator()(const Defended& defended) const {
        const GearKind& gear = world.mode.gear[defended.gear];
        if (gear.effect == Effect::Blast) return Message{fmt::format("You set off the {}.", gear.name), Tone::News};
        return Message{fmt::format("You {} the {} with the {}.", gear.effect == Effect::Slay ? "meet" : "fend off",
                                   name(defended.creature), gear.name),
                       Tone::News};
    }
    Words operator()(const CreatureSlain& slain) const {
        if (!in_sight(slain.creature)) return Message{"Something falls, out in the dark.", Tone::News};
        return Message{portrait(slain.creature).is_slain, Tone::News};
    }
    Words operator()(const GearPreferred& chosen) const {
        const GearKind& gear = world.mode.gear[chosen.gear];
        return Message{fmt::format("You will {} the {} first.", is_thrown(gear.effect) ? "throw" : "use", gear.name),
                       Tone::News, true};
    }
    Words operator()(const BoonEnded& ended) const {
        return Message{fmt::format("That is the last of the {}.{}", world.mode.gear[ended.gear].name,
                                   is_frozen(world) ? "" : " Everything moves again."),
                       Tone::Danger};
    }

    Words operator()(const Attacked& attacked) const { return words_of_attack(world, attacked); }
    Words operator()(const CreatureMissed& missed) const {
        return Message{subject(missed.creature) + " misses you.", Tone::News, true};
    }
    Words operator()(const CreatureKilled& killed) const {
        const CreatureKind& kind = world.kind_of(killed.creature);
        if (!kind.flies && world.level().tile_at(killed.creature.cell) == Tile::Chasm)
            return {};  // its fall is told of
        const bool is_near = steps_between(killed.creature.cell, world.player.cell) <= 1;
        if (!is_near && !in_sight(killed.creature)) return Message{"Something falls, out in the dark.", Tone::News};
        const bool has_own_words = kind.shape() == kind.name;
        return Message{has_own_words ? portrait(killed.creature).is_slain : subject(killed.creature) + " falls dead.",
                       Tone::News};
    }
    Words operator()(const ObjectHandled& handled) const { return words_of_handling(world, handled); }
    Words operator()(const Refused& refused) const { return words_of_hindrance(world.mode, refused.hindrance); }
    Words operator()(const CreatureTook& took) const {
        if (!in_sight(took.creature)) return {};
        return Message{fmt::format("{} takes {}.", subject(took.creature), the_object(world.mode, took.object)),
                       Tone::News};
    }
    Words operator()(const CreatureSmashed& smashed) const {
        if (in_sight(smashed.creature))
            return Message{
                fmt::format("{} smashes {}.", subject(smashed.creature), the_object(world.mode, smashed.object)),
                Tone::News};
        if (!in_earshot(smashed.creature.cell)) return {};
        return Message{fmt::format("Something breaks {}.", side_in_words(world.player, smashed.creature.cell))};
    }
    Words operator()(const BoltCast&) const { return {}; }  // the wand is told of before it, and the wound after
    Words operator()(const BossRoused& roused) const {
        return Message{capitalised(the_creature(world.kind_of(roused.creature))) + " is roused, and is coming for you.",
                       Tone::Danger};
    }
    Words operator()(const BossEnraged& enraged) const {
        const bool calls = world.kind_of(enraged.creature).summons > 0;
        return Message{
            subject(enraged.creature) + (calls ? " howls, quickens, and is answered!" : " howls, and quickens!"),
            Tone::Danger};
    }
};

}  // namespace

std::optional<Message> words_for(const Event& event, const World& world, const Story& story) {
    return std::visit(EventWords{{world}, story}, event);
}

}  // namespace shadowlight
