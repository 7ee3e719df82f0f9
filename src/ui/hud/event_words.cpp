#include "ui/hud/event_words.hpp"

#include <fmt/core.h>

#include "ui/draw/plane.hpp"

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
struct EventWords {
    using Words = std::optional<Message>;

    const World& world;
    const Story& story;

    // The picture, the sound and the meters say enough of these.
    Words operator()(const Walked&) const { return {}; }
    Words operator()(const Bumped&) const { return {}; }
    Words operator()(const Waited&) const { return {}; }
    Words operator()(const Climbed&) const { return {}; }
    Words operator()(const CreatureAppeared&) const { return {}; }
    Words operator()(const CreatureSighted&) const { return {}; }
    Words operator()(const CreatureMoved&) const { return {}; }
    Words operator()(const CreatureFlinched&) const { return {}; }
    Words operator()(const CreatureStirred&) const { return {}; }
    Words operator()(const CreatureWoke&) const { return {}; }
    Words operator()(const CreatureSlowed&) const { return {}; }
    Words operator()(const CreatureJumped&) const { return {}; }
    Words operator()(const RockChipped&) const { return {}; }
    Words operator()(const RockDug&) const { return {}; }
    Words operator()(const ChaseBegan&) const { return {}; }
    Words operator()(const Died&) const { return {}; }
    Words operator()(const Won&) const { return {}; }

    Words operator()(const Cranked&) const { return Message{"The crank grinds on your nerves. The sound carries."}; }
    Words operator()(const LightSwitched&) const {
        if (world.player.power > 0) return {};
        return Message{"The switch clicks. There is no power.", Tone::News};
    }
    Words operator()(const LightDied&) const {
        if (world.player.batteries > 0) return Message{"The bulb dies. You fumble for a spare.", Tone::Danger};
        if (world.mode.crank_power > 0) return Message{"The bulb dies. Crank it, or find a battery.", Tone::Danger};
        return Message{"The bulb dies. Find a battery.", Tone::Danger};
    }
    Words operator()(const BatteryInserted&) const { return Message{"You thumb in a fresh battery.", Tone::News}; }
    Words operator()(const PickedUp& picked) const {
        if (picked.item.kind == ItemKind::Battery) return Message{"A spare battery.", Tone::News};
        if (picked.item.kind == ItemKind::Key) return Message{"A key, cold and wet.", Tone::News};
        const std::string& name = story.relics[static_cast<std::size_t>(picked.item.relic)].name;
        return Message{fmt::format("You find {}. Its tape goes in your journal.", name), Tone::News};
    }
    Words operator()(const GateUnlocked&) const { return Message{"The key turns, and stays in the lock.", Tone::News}; }
    Words operator()(const GateRattled&) const { return Message{"Locked. You need a key.", Tone::News}; }

    Words operator()(const CreatureNoticed&) const { return Message{"Something knows you are here."}; }
    Words operator()(const CreatureWarned& warned) const {
        return Message{fmt::format("Something rears up {}!", side_in_words(world.player, warned.creature.cell)),
                       Tone::Danger, true};
    }
    Words operator()(const CreatureStruck& struck) const {
        return Message{fmt::format("It tears at your mind. You lose {} sanity.", struck.harm), Tone::Danger};
    }
    Words operator()(const CreatureHeld&) const {
        return Message{"The beam holds it, but not for long.", Tone::Aside, true};
    }
    Words operator()(const CreatureBurned&) const { return Message{"It smokes in the beam.", Tone::Aside, true}; }
    Words operator()(const CreatureThrown&) const { return Message{"The light flings it into the dark.", Tone::News}; }
    Words operator()(const CreatureDestroyed&) const { return Message{"It comes apart in the light.", Tone::News}; }
};

}  // namespace

std::optional<Message> words_for(const Event& event, const World& world, const Story& story) {
    return std::visit(EventWords{world, story}, event);
}

}  // namespace shadowlight
