// The part of `words_for` that tells of dice and of objects.
#pragma once

#include "ui/hud/event_words.hpp"

namespace shadowlight {

Message words_of_attack(const World& world, const Attacked& attacked);
Message words_of_handling(const World& world, const ObjectHandled& handled);
Message words_of_hindrance(const Mode& mode, Hindrance hindrance);

// "the brother", or "something" if the player cannot see it and is not within its reach.
std::string as_perceived(const World& world, const Creature& creature);

}  // namespace shadowlight
