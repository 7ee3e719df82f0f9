// What the player is told of each event.
#pragma once

#include <optional>
#include <string>

#include "rules/event.hpp"
#include "rules/story.hpp"

namespace shadowlight::ui {

// From least to most urgent.
enum class Priority : std::uint8_t { Low, Normal, Danger };

struct Message {
    std::string text;
    Priority priority = Priority::Low;
    bool is_transient = false;  // true only until the next turn
};

// What to tell the player of an event, if anything. `world` is as the event left it. It gives away no creature that
// the player could not sense.
std::optional<Message> message_for(const rules::Event& event, const rules::World& world, const rules::Story& story);

// The part of `words_for` that tells of dice and of objects.

Message attack_message(const rules::World& world, const rules::Attacked& attacked);
Message handling_message(const rules::World& world, const rules::ObjectHandled& handled);
Message refusal_message(const rules::Mode& mode, rules::RefusalReason refusal_reason);

// "the brother", or "something" if the player cannot see it and is not within its reach.
std::string perceived_name(const rules::World& world, const rules::Creature& creature);

// The part of `words_for` that tells of a plant, and of the moves that are made in one.

struct PlantMessages {
    using Result = std::optional<Message>;

    const rules::World& world;

    // The picture, the sound, the prompt and the room's title say enough of these.
    Result operator()(const rules::Leapt&) const { return {}; }
    Result operator()(const rules::Sprinted&) const { return {}; }
    Result operator()(const rules::CreatureShoved&) const { return {}; }
    Result operator()(const rules::CreatureShot&) const { return {}; }  // its strike or its miss has words
    Result operator()(const rules::ItemDropped&) const { return {}; }
    Result operator()(const rules::BulkheadOpened&) const { return {}; }
    Result operator()(const rules::PlantRoomEntered&) const { return {}; }
    Result operator()(const rules::LampsSwitched&) const { return {}; }  // told of with what switched them

    Result operator()(const rules::Teetered& teetered) const;
    Result operator()(const rules::Swung& swung) const;
    Result operator()(const rules::Threw& threw) const;
    Result operator()(const rules::FlareDied& died) const;
    Result operator()(const rules::Crafted& crafted) const;
    Result operator()(const rules::CreatureFell& fell) const;
    Result operator()(const rules::PowerDrained& drained) const;
    Result operator()(const rules::SeamBroken& broken) const;
    Result operator()(const rules::SwitchThrown& thrown) const;
    Result operator()(const rules::GeneratorStarted& started) const;
    Result operator()(const rules::ShutterRose& rose) const;
    Result operator()(const rules::Conveyed& conveyed) const;
    Result operator()(const rules::LiftStalled& stalled) const;

    // Of a part, a fuse or a thing to throw, which are found too often to be explained each time.
    Message salvage_message(const rules::GearKind& gear) const;
};

}  // namespace shadowlight::ui
