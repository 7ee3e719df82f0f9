#include "ui/text/event_messages.hpp"

#include <fmt/format.h>

#include "levels/plant_rooms.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/items/gear.hpp"
#include "rules/light/sight.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

std::string_view side_text(const rules::Player& player, Cell cell) {
    if (cell == player.cell) return "upon you";
    const float bearing = bearing_of(centre_of_tile(cell) - centre_of_tile(player.cell));
    const float turn = signed_angle(bearing - static_cast<float>(player.heading));
    if (std::abs(turn) < 50.0F) return "in front of you";
    if (std::abs(turn) > 130.0F) return "behind you";
    return turn < 0.0F ? "on your left" : "on your right";
}

// No catch-all overload: a new event will not compile until it has its words, or is left silent on purpose.
struct EventMessages : PlantMessages {
    using PlantMessages::operator();

    const rules::Story& story;

    std::string says(const rules::Creature& creature, std::string_view key, content::Arguments arguments = {}) const {
        return creature_message(world.kind_of(creature), key, std::move(arguments));
    }
    const std::string& name(const rules::Creature& creature) const { return world.kind_of(creature).name; }
    bool in_sight(const rules::Creature& creature) const { return rules::Eyesight(world).sees(creature.cell); }
    bool in_earshot(Cell cell) const { return is_within(cell, world.player.cell, world.mode.senses.hearing / 2); }

    bool has_creature_on(Cell cell) const {
        return world.mode.fights && std::ranges::count(world.floor().creatures, cell, &rules::Creature::cell) > 0;
    }
    std::string subject(const rules::Creature& creature) const { return capitalised(perceived_name(world, creature)); }

    // One that digs is felt all over its level.
    Result sleep_message(const rules::Creature& creature, std::string_view words, Priority priority) const {
        if (!creature.last_seen && !world.kind_of(creature).traits.tunnelling && !in_earshot(creature.cell)) return {};
        return Message{std::string(words), priority};
    }

    Result gear_message(char sign) const {
        const std::optional<int> index = world.mode.gear_with_sign(sign);
        if (!index) return {};
        const rules::GearKind& gear = world.mode.gear[*index];
        if (rules::is_carried(gear.effect) && gear.effect >= rules::Effect::Part) return salvage_message(gear);
        return Message{fmt::format("{}. {}", capitalised(gear.name), use_text(gear)), Priority::Normal};
    }

    // The picture, the sound and the meters say enough of these.
    Result operator()(const rules::Walked&) const { return {}; }
    Result operator()(const rules::Bumped&) const { return {}; }
    Result operator()(const rules::Waited&) const { return {}; }
    Result operator()(const rules::Climbed&) const { return {}; }
    Result operator()(const rules::CreatureAppeared&) const { return {}; }
    Result operator()(const rules::CreatureSighted&) const { return {}; }
    Result operator()(const rules::CreatureMoved&) const { return {}; }
    Result operator()(const rules::CreatureFlinched&) const { return {}; }
    Result operator()(const rules::Died&) const { return {}; }
    Result operator()(const rules::Won&) const { return {}; }
    Result operator()(const rules::CaveChanged&) const { return {}; }
    Result operator()(const rules::Tallied&) const { return {}; }
    Result operator()(const rules::LevelScored&) const { return {}; }
    Result operator()(const rules::SpikesRose&) const { return {}; }
    Result operator()(const rules::SpikesSank&) const { return {}; }
    Result operator()(const rules::Blasted&) const { return {}; }

    Result operator()(const rules::Cranked&) const {
        return Message{"The crank grinds on your nerves. The sound carries."};
    }
    Result operator()(const rules::LightSwitched&) const {
        if (world.player.power > 0) return {};
        return Message{"The switch clicks. There is no power.", Priority::Normal};
    }
    Result operator()(const rules::LightDied&) const {
        if (world.player.batteries > 0) return Message{"The bulb dies. You fumble for a spare.", Priority::Danger};
        const char* remedy = can_make_spares(world.mode) ? "make a battery" : "find a battery";
        if (world.mode.exits_recharge) remedy = "reach the exit";
        if (world.mode.crank_power > 0)
            return Message{fmt::format("The bulb dies. Crank it, or {}.", remedy), Priority::Danger};
        return Message{fmt::format("The bulb dies. {}.", capitalised(remedy)), Priority::Danger};
    }
    Result operator()(const rules::BatteryInserted&) const {
        return Message{"You thumb in a fresh battery.", Priority::Normal};
    }
    Result operator()(const rules::PickedUp& picked) const {
        if (picked.item.kind == levels::ItemKind::Battery) return Message{"A spare battery.", Priority::Normal};
        if (picked.item.kind == levels::ItemKind::Key)
            return Message{features_of(world).chests ? "The key. Now for the chest." : "A key. It opens one gate.",
                           Priority::Normal};
        if (picked.item.kind == levels::ItemKind::Gear) return gear_message(picked.item.sign);
        const std::string& name = story.relics[static_cast<std::size_t>(picked.item.relic)].name;
        return Message{fmt::format("You find {}. Its tape goes in your journal.", name), Priority::Normal};
    }
    Result operator()(const rules::GateUnlocked&) const {
        return Message{"The key turns, and stays in the lock.", Priority::Normal};
    }
    Result operator()(const rules::GateRattled&) const { return Message{"Locked. You need a key.", Priority::Normal}; }

    Result operator()(const rules::CreatureNoticed& noticed) const {
        if (!in_sight(noticed.creature)) return Message{"Something knows you are here."};
        return Message{says(noticed.creature, "creature.notices")};
    }
    Result operator()(const rules::CreatureWarned& warned) const {
        const std::string_view side = side_text(world.player, warned.creature.cell);
        return Message{says(warned.creature, "creature.warns", {{"side", side}}), Priority::Danger, true};
    }
    Result operator()(const rules::CreatureStruck& struck) const {
        if (struck.harm == 0) return Message{says(struck.creature, "creature.strikes"), Priority::Danger};
        return Message{fmt::format("{} You lose {} sanity.", says(struck.creature, "creature.strikes"), struck.harm),
                       Priority::Danger, world.mode.fights};
    }
    Result operator()(const rules::CreatureHeld& held) const {
        return Message{fmt::format("The beam holds the {}, but not for long.", name(held.creature)), Priority::Low,
                       true};
    }
    Result operator()(const rules::CreatureSlowed& slowed) const {
        if (slowed.creature.cowed) return {};  // being held or burned is the greater news
        return Message{fmt::format("The light slows the {}, but does not stop it.", name(slowed.creature)),
                       Priority::Low, true};
    }
    Result operator()(const rules::CreatureBurned& burned) const {
        return Message{says(burned.creature, "creature.burns"), Priority::Low, true};
    }
    Result operator()(const rules::CreatureThrown& thrown) const {
        return Message{says(thrown.creature, "creature.is_thrown"), Priority::Normal};
    }
    Result operator()(const rules::CreatureDestroyed& destroyed) const {
        return Message{says(destroyed.creature, "creature.is_destroyed"), Priority::Normal};
    }
    Result operator()(const rules::CreatureStirred& stirred) const {
        return sleep_message(stirred.creature, says(stirred.creature, "creature.stirs"), Priority::Normal);
    }
    Result operator()(const rules::CreatureWoke& woke) const {
        if (world.kind_of(woke.creature).boss) return {};  // it is roused
        return sleep_message(woke.creature, says(woke.creature, "creature.wakes"), Priority::Danger);
    }
    Result operator()(const rules::CreatureJumped& jumped) const {
        if (!jumped.creature.last_seen || !in_earshot(jumped.from)) return {};
        const bool dives = world.kind_of(jumped.creature).dives;
        return Message{
            fmt::format("The {} {}.", name(jumped.creature), dives ? "sinks into the rock" : "is suddenly gone"),
            Priority::Normal};
    }

    Result operator()(const rules::RockChipped& chipped) const {
        if (!in_earshot(chipped.rock)) return {};
        return Message{fmt::format("Something gnaws at the rock {}.", side_text(world.player, chipped.rock)),
                       Priority::Low, true};
    }
    Result operator()(const rules::RockDug& dug) const {
        if (!in_earshot(dug.rock)) return {};
        return Message{fmt::format("Rock gives way {}!", side_text(world.player, dug.rock)), Priority::Danger, true};
    }
    Result operator()(const rules::ChaseBegan&) const {
        return Message{"It is coming, fast. The ladder is near. Run!", Priority::Danger};
    }

    Result operator()(const rules::LightStuck&) const {
        return Message{"The switch is stuck. The light will not go off.", Priority::Normal};
    }
    Result operator()(const rules::Restarted&) const {
        return Message{"You wake where you began. All is as it was.", Priority::Normal};
    }

    Result operator()(const rules::ChestOpened&) const {
        return Message{"The chest gives up its amulet. Now for the door.", Priority::Normal};
    }
    Result operator()(const rules::ChestRattled&) const {
        return Message{"The chest is locked. Find the key.", Priority::Normal};
    }
    Result operator()(const rules::DoorOpened&) const {
        return Message{"The amulet sinks into the door, and the door rises.", Priority::Normal};
    }
    Result operator()(const rules::DoorRattled& rattled) const {
        if (world.level().tile_at(rattled.door) == levels::Tile::SealedDoor)
            return Message{"It is sealed. There is no way back.", Priority::Normal};
        return Message{"The door has a hollow for an amulet. That is in the chest.", Priority::Normal};
    }
    Result operator()(const rules::DoorSlammed&) const {
        return Message{"The door slams behind you.", Priority::Normal};
    }

    Result operator()(const rules::SpikesArmed& armed) const {
        if (armed.trap == world.player.cell)
            return Message{"A click, under your feet. Step off!", Priority::Danger, true};
        if (steps_between(armed.trap, world.player.cell) > 1) return {};
        return Message{fmt::format("A click {}: the spikes are about to rise.", side_text(world.player, armed.trap)),
                       Priority::Low, true};
    }
    Result operator()(const rules::SpikesStruck& struck) const {
        return Message{fmt::format("Spikes drive through your boot. You lose {} sanity.", struck.harm),
                       Priority::Danger};
    }

    Result operator()(const rules::ArrowShot& shot) const {
        if (shot.hit || has_creature_on(shot.to)) return {};  // a miss has words of its own
        return Message{"The arrow is lost in the dark.", Priority::Normal};
    }
    Result operator()(const rules::OutOfArrows&) const { return Message{"You have no arrows.", Priority::Normal}; }
    Result operator()(const rules::Defended& defended) const {
        const rules::GearKind& gear = world.mode.gear[defended.gear];
        if (gear.effect == rules::Effect::Blast)
            return Message{fmt::format("You set off the {}.", gear.name), Priority::Normal};
        return Message{
            fmt::format("You {} the {} with the {}.", gear.effect == rules::Effect::Slay ? "meet" : "fend off",
                        name(defended.creature), gear.name),
            Priority::Normal};
    }
    Result operator()(const rules::CreatureSlain& slain) const {
        if (!in_sight(slain.creature)) return Message{"Something falls, out in the dark.", Priority::Normal};
        return Message{says(slain.creature, "creature.is_slain"), Priority::Normal};
    }
    Result operator()(const rules::GearPreferred& chosen) const {
        const rules::GearKind& gear = world.mode.gear[chosen.gear];
        return Message{
            fmt::format("You will {} the {} first.", rules::is_thrown(gear.effect) ? "throw" : "use", gear.name),
            Priority::Normal, true};
    }
    Result operator()(const rules::BoonEnded& ended) const {
        return Message{fmt::format("That is the last of the {}.{}", world.mode.gear[ended.gear].name,
                                   rules::is_frozen(world) ? "" : " Everything moves again."),
                       Priority::Danger};
    }

    Result operator()(const rules::Attacked& attacked) const { return attack_message(world, attacked); }
    Result operator()(const rules::CreatureMissed& missed) const {
        return Message{subject(missed.creature) + " misses you.", Priority::Normal, true};
    }
    Result operator()(const rules::CreatureKilled& killed) const {
        const rules::CreatureKind& kind = world.kind_of(killed.creature);
        if (!kind.flies && world.level().tile_at(killed.creature.cell) == levels::Tile::Chasm)
            return {};  // its fall is told of
        const bool is_near = steps_between(killed.creature.cell, world.player.cell) <= 1;
        if (!is_near && !in_sight(killed.creature))
            return Message{"Something falls, out in the dark.", Priority::Normal};
        const bool has_own_words = kind.shape() == kind.name;
        return Message{
            has_own_words ? says(killed.creature, "creature.is_slain") : subject(killed.creature) + " falls dead.",
            Priority::Normal};
    }
    Result operator()(const rules::ObjectHandled& handled) const { return handling_message(world, handled); }
    Result operator()(const rules::Refused& refused) const {
        return refusal_message(world.mode, refused.refusal_reason);
    }
    Result operator()(const rules::CreatureTook& took) const {
        if (!in_sight(took.creature)) return {};
        return Message{fmt::format("{} takes {}.", subject(took.creature), the_object(world.mode, took.object)),
                       Priority::Normal};
    }
    Result operator()(const rules::CreatureSmashed& smashed) const {
        if (in_sight(smashed.creature))
            return Message{
                fmt::format("{} smashes {}.", subject(smashed.creature), the_object(world.mode, smashed.object)),
                Priority::Normal};
        if (!in_earshot(smashed.creature.cell)) return {};
        return Message{fmt::format("Something breaks {}.", side_text(world.player, smashed.creature.cell))};
    }
    Result operator()(const rules::BoltCast&) const {
        return {};
    }  // the wand is told of before it, and the wound after
    Result operator()(const rules::BossRoused& roused) const {
        return Message{capitalised(the_creature(world.kind_of(roused.creature))) + " is roused, and is coming for you.",
                       Priority::Danger};
    }
    Result operator()(const rules::BossEnraged& enraged) const {
        const bool calls = world.kind_of(enraged.creature).summons > 0;
        return Message{
            subject(enraged.creature) + (calls ? " howls, quickens, and is answered!" : " howls, and quickens!"),
            Priority::Danger};
    }
};

std::string object_used_text(const rules::Mode& mode, const rules::Object& object) {
    const std::string it = the_object(mode, object);
    switch (mode.objects[object.kind].type) {
        case rules::ObjectType::Scroll: return fmt::format("You read {}. This floor is on your map.", it);
        case rules::ObjectType::Book: return fmt::format("You read {}: {:+} to hit, for good.", it, object.attribute);
        case rules::ObjectType::Flask: return fmt::format("You drink {}, and your mind steadies.", it);
        case rules::ObjectType::Food: return fmt::format("You eat {}: full sanity {:+}.", it, object.attribute);
        case rules::ObjectType::Container: return fmt::format("You open {}.", it);
        default: break;
    }
    return object.attribute > 1 ? fmt::format("You raise {}: {} left.", it, object.attribute - 1)
                                : fmt::format("You raise {}, and it crumbles.", it);
}

std::string object_handled_text(const rules::Mode& mode, rules::Verb verb, const rules::Object& object) {
    const std::string it = the_object(mode, object);
    const std::string numbers = stats_text(mode, object);
    const std::string in_full = numbers.empty() ? it : fmt::format("{} ({})", it, numbers);
    const bool is_held = mode.objects[object.kind].type <= rules::ObjectType::Ranged;
    switch (verb) {
        case rules::Verb::Wear: return fmt::format("You {} {}.", is_held ? "ready" : "put on", in_full);
        case rules::Verb::TakeOff: return fmt::format("You {} {}.", is_held ? "put away" : "take off", it);
        case rules::Verb::Drop: return fmt::format("You drop {}.", it);
        case rules::Verb::Destroy: return fmt::format("You destroy {}.", it);
        case rules::Verb::Use: return object_used_text(mode, object);
        case rules::Verb::Take: break;
    }
    return fmt::format("You take {}.", in_full);
}

}  // namespace

std::optional<Message> message_for(const rules::Event& event, const rules::World& world, const rules::Story& story) {
    return std::visit(EventMessages{{world}, story}, event);
}

std::string perceived_name(const rules::World& world, const rules::Creature& creature) {
    const bool is_known =
        steps_between(creature.cell, world.player.cell) <= 1 || rules::Eyesight(world).sees(creature.cell);
    return is_known ? the_creature(world.kind_of(creature)) : "something";
}

Message attack_message(const rules::World& world, const rules::Attacked& attacked) {
    const std::string shot = rules::has_throwables(world.mode) ? "Your throw" : "Your shot";
    if (attacked.damage == 0) {
        const char* const where = rules::is_in_light(world, attacked.creature.cell) ? "to hit" : "in the dark";
        const std::string who = attacked.attack_kind == rules::AttackKind::Blow ? "You miss" : shot + " misses";
        return {fmt::format("{} ({}% {}).", who, attacked.chance, where), Priority::Normal, true};
    }
    const std::array<std::string, 3> phrases{"You hit", shot + " hits",
                                             "The bolt sears"};  // in the order of AttackKind
    return {fmt::format("{} {} for {}.", phrases[static_cast<std::size_t>(attacked.attack_kind)],
                        perceived_name(world, attacked.creature), attacked.damage),
            Priority::Normal, true};
}

Message handling_message(const rules::World& world, const rules::ObjectHandled& handled) {
    return {object_handled_text(world.mode, handled.verb, handled.object), Priority::Normal};
}

Message refusal_message(const rules::Mode& mode, rules::RefusalReason refusal_reason) {
    const auto say = [](std::string words) { return Message{std::move(words), Priority::Normal, true}; };
    switch (refusal_reason) {
        case rules::RefusalReason::NothingThere: return say("There is nothing there.");
        case rules::RefusalReason::PackFull: return say("Your pack is full.");
        case rules::RefusalReason::NotWorn: return say("That cannot be worn.");
        case rules::RefusalReason::NotUsed: return say("That cannot be used by itself.");
        case rules::RefusalReason::NoRangedWeapon: return say("You have no ranged weapon ready.");
        case rules::RefusalReason::NoAmmunition: return say("You have nothing to shoot.");
        case rules::RefusalReason::NoChasm: return say("There is nothing here to leap.");
        case rules::RefusalReason::TooWide: return say("You would not make it.");
        case rules::RefusalReason::NothingToThrow: return say("You have nothing to throw.");
        case rules::RefusalReason::NoParts: return say("You lack the parts.");
        case rules::RefusalReason::NoFuse: return say("It needs a fuse. " + how_to_make(mode, rules::Effect::Fuse));
        case rules::RefusalReason::NoPower: return say("The shutter has no power.");
        case rules::RefusalReason::NoStair: break;
    }
    return say("No stair goes that way from here.");
}

PlantMessages::Result PlantMessages::operator()(const rules::Teetered& /*teetered*/) const {
    return Message{"You stop at the edge. There is no bottom to it.", Priority::Low, true};
}

PlantMessages::Result PlantMessages::operator()(const rules::Swung& swung) const {
    if (swung.met) return {};
    return Message{"You strike at nothing.", Priority::Low, true};
}

PlantMessages::Result PlantMessages::operator()(const rules::Threw& threw) const {
    const rules::GearKind& gear = world.mode.gear[threw.gear];
    if (gear.effect == rules::Effect::Flare)
        return Message{fmt::format("The {} spits, and catches.", gear.name), Priority::Normal, true};
    if (threw.hit) return {};
    return Message{"It clatters away into the dark.", Priority::Low, true};
}

PlantMessages::Result PlantMessages::operator()(const rules::FlareDied& died) const {
    if (!is_within(died.cell, world.player.cell, world.mode.senses.hearing)) return {};
    return Message{"The flare gutters, and goes out.", Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::Crafted& crafted) const {
    return Message{fmt::format("You make {}.", batch_text(world.mode.gear[crafted.gear])), Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::CreatureFell& fell) const {
    return Message{capitalised(perceived_name(world, fell.creature)) + " goes over the edge. You never hear it land.",
                   Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::PowerDrained& drained) const {
    if (drained.power == 0) return {};
    return Message{fmt::format("The touch draws {} from your battery.", drained.power), Priority::Danger, true};
}

PlantMessages::Result PlantMessages::operator()(const rules::SeamBroken& /*broken*/) const {
    return Message{"The seam crashes apart. The sound carries.", Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::SwitchThrown& thrown) const {
    if (thrown.on) return Message{"The fuse holds, and the lamps are lit. Now they can see you too.", Priority::Normal};
    const std::optional<int> plant_room = levels::plant_room_at(world.level(), thrown.cell);
    const bool stays_lit = plant_room && world.level().plant_rooms[*plant_room].powered;
    return Message{stays_lit ? "You take the fuse back. The lamps burn on." : "You take the fuse back. The lamps die.",
                   Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::GeneratorStarted& started) const {
    if (started.lacking == 0) return Message{"The generator catches. Far off, the lift has power.", Priority::Normal};
    return Message{fmt::format("The generator catches. The lift needs {} more.", started.lacking), Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::ShutterRose& /*rose*/) const {
    return Message{"A shutter grinds upward.", Priority::Normal};
}

PlantMessages::Result PlantMessages::operator()(const rules::Conveyed& /*conveyed*/) const {
    return Message{"The belt carries you along.", Priority::Low, true};
}

PlantMessages::Result PlantMessages::operator()(const rules::LiftStalled& stalled) const {
    return Message{fmt::format("The lift is dead. It needs {} running.", counted(stalled.lacking, "more generator")),
                   Priority::Normal};
}

Message PlantMessages::salvage_message(const rules::GearKind& gear) const {
    const std::vector<rules::Stack>& pack = world.player.pack;
    const int held = rules::count_in_pack(world.mode, pack, gear.sign);
    std::string words = fmt::format("{}: you have {}.", capitalised(gear.name), held);
    const auto is_just_enough = [&](const rules::Ingredient& part) {
        return part.sign == gear.sign && part.count == held;
    };
    for (const rules::GearKind& made : world.mode.gear)
        if (rules::can_craft(world.mode, pack, made) && std::ranges::any_of(made.recipe, is_just_enough))
            return {fmt::format("{} Enough for {}.", words, batch_text(made)), Priority::Normal};
    return {words, Priority::Normal};
}

}  // namespace shadowlight::ui
