#pragma once

#include "run/run.hpp"

namespace shadowlight {

// Where a game is played: the window's client, or a terminal.
class Venue {
public:
    Venue() = default;
    Venue(const Venue&) = delete;
    Venue& operator=(const Venue&) = delete;
    virtual ~Venue() = default;

    // Puts another game in place of this one. Throws FileError, and changes nothing, if its story cannot be read.
    virtual void load(Run run) = 0;
    virtual const World& world() const = 0;
    // The game as it is to be saved.
    virtual Snapshot snapshot() const = 0;
};

}  // namespace shadowlight
