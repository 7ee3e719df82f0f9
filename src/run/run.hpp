#pragma once

#include <utility>

#include "rules/step.hpp"

namespace shadowlight {

// One game in progress. Every front end plays through it, so that all of them play the same game.
class Run {
public:
    explicit Run(World world) : world_(std::move(world)) {}

    Events apply(const Command& command) { return step(world_, command); }

    const World& world() const { return world_; }
    bool is_over() const { return world_.over.has_value(); }

private:
    World world_;
};

}  // namespace shadowlight
