// Finding and counting events: by their kind, by how they came about, by their tile, or by name.
#pragma once

#include <algorithm>
#include <concepts>
#include <string_view>
#include <vector>

#include "rules/event.hpp"

namespace shadowlight::rules {

template <typename How, typename Kind, typename... Rest>
constexpr auto find_kind_with(std::type_identity<std::variant<Kind, Rest...>> /*kinds*/) {
    if constexpr (requires { requires std::same_as<typename Kind::How, How>; }) {
        return std::type_identity<Kind>{};
    } else {
        return find_kind_with<How>(std::type_identity<std::variant<Rest...>>{});
    }
}

// The kind of event that has this enumeration as its `how`.
template <typename How>
using KindWith = typename decltype(find_kind_with<How>(std::type_identity<Event>{}))::type;

template <typename Kind>
std::vector<Kind> all_of_kind(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events)
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    return found;
}

// all_of_kind(events, PlayerMoved::Leapt)
template <typename How>
requires std::is_enum_v<How>
auto all_of_kind(const Events& events, How how) {
    auto found = all_of_kind<KindWith<How>>(events);
    std::erase_if(found, [&](const auto& event) { return event.how != how; });
    return found;
}

template <typename Kind>
int count_of(const Events& events) {
    return static_cast<int>(all_of_kind<Kind>(events).size());
}

// count_of(events, CreatureRoused::Noticed)
template <typename How>
requires std::is_enum_v<How>
int count_of(const Events& events, How how) { return static_cast<int>(all_of_kind(events, how).size()); }

// count_of<FixtureChanged>(events, levels::Tile::Gate)
template <typename Kind>
int count_of(const Events& events, levels::Tile tile) {
    return static_cast<int>(std::ranges::count(all_of_kind<Kind>(events), tile, &Kind::tile));
}

// all_named(events, "creature.noticed")
inline std::vector<EventSummary> all_named(const Events& events, std::string_view name) {
    std::vector<EventSummary> found;
    for (const Event& event : events)
        if (name_of(event) == name) found.push_back(summary_of(event));
    return found;
}

inline int count_named(const Events& events, std::string_view name) {
    return static_cast<int>(all_named(events, name).size());
}

}  // namespace shadowlight::rules
