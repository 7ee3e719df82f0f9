// What a row of assets/events.toml may ask about an event.
#pragma once

#include <span>
#include <string_view>

#include "rules/event.hpp"
#include "rules/world.hpp"

namespace shadowlight::content {

struct EventCondition {
    std::string_view name;
    // `world` is as the event's turn left it.
    bool (*holds)(const rules::EventSummary& event, const rules::World& world);
};

std::span<const EventCondition> event_conditions();

}  // namespace shadowlight::content
