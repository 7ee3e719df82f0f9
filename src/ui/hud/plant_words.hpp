// The part of `words_for` that tells of a plant, and of the moves that are made in one.
#pragma once

#include "ui/hud/event_words.hpp"

namespace shadowlight {

struct PlantWords {
    using Words = std::optional<Message>;

    const World& world;

    // The picture, the sound, the prompt and the room's title say enough of these.
    Words operator()(const Leapt&) const { return {}; }
    Words operator()(const Sprinted&) const { return {}; }
    Words operator()(const CreatureShoved&) const { return {}; }
    Words operator()(const CreatureShot&) const { return {}; }  // its strike or its miss has words
    Words operator()(const ItemDropped&) const { return {}; }
    Words operator()(const BulkheadOpened&) const { return {}; }
    Words operator()(const BayEntered&) const { return {}; }
    Words operator()(const LampsSwitched&) const { return {}; }  // told of with what switched them

    Words operator()(const Teetered& teetered) const;
    Words operator()(const Swung& swung) const;
    Words operator()(const Threw& threw) const;
    Words operator()(const FlareDied& died) const;
    Words operator()(const Crafted& crafted) const;
    Words operator()(const CreatureFell& fell) const;
    Words operator()(const PowerDrained& drained) const;
    Words operator()(const SeamBroken& broken) const;
    Words operator()(const SwitchThrown& thrown) const;
    Words operator()(const GeneratorStarted& started) const;
    Words operator()(const ShutterRose& rose) const;
    Words operator()(const Conveyed& conveyed) const;
    Words operator()(const LiftStalled& stalled) const;

    // Of a part, a fuse or a thing to throw, which are found too often to be explained each time.
    Message of_salvage(const GearKind& gear) const;
};

}  // namespace shadowlight
