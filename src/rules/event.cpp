#include "rules/event.hpp"

namespace shadowlight::rules {
namespace {

template <typename... Kinds>
std::vector<std::string_view> names_of_kinds(std::type_identity<std::variant<Kinds...>> /*events*/) {
    std::vector<std::string_view> names;
    (names.insert(names.end(), Kinds::kNames.begin(), Kinds::kNames.end()), ...);
    return names;
}

template <typename Kind>
std::string_view name_of_kind(const Kind& event) {
    std::size_t index = 0;
    if constexpr (requires { event.how; }) index = event.how;
    return Kind::kNames[index];
}

template <typename Kind>
EventSummary summary_of_kind(const Kind& event) {
    EventSummary summary{.name = name_of_kind(event)};
    if constexpr (requires { event.creature; }) summary.creature = event.creature;
    if constexpr (requires { event.item; }) summary.item = event.item;
    if constexpr (requires { event.tile; }) summary.tile = event.tile;
    if constexpr (requires { event.from; }) summary.from = event.from;
    if constexpr (requires { event.amount; }) summary.amount = event.amount;
    if constexpr (requires { event.hit; }) summary.hit = event.hit;
    if constexpr (requires { event.cell; }) summary.cell = event.cell;
    if constexpr (requires { event.area; })
        summary.cell = event.area.first + Cell{event.area.width() / 2, event.area.height() / 2};
    if (!summary.cell && summary.creature) summary.cell = summary.creature->cell;
    return summary;
}

}  // namespace

std::string_view name_of(const Event& event) {
    return std::visit([](const auto& kind) { return name_of_kind(kind); }, event);
}

EventSummary summary_of(const Event& event) {
    return std::visit([](const auto& kind) { return summary_of_kind(kind); }, event);
}

const std::vector<std::string_view>& all_event_names() {
    static const std::vector<std::string_view> names = names_of_kinds(std::type_identity<Event>{});
    return names;
}

std::optional<LevelScore> level_score_in(const Events& events) {
    std::vector<CreatureOutcome> outcomes;
    for (const Event& event : events) {
        if (const auto* tallied = std::get_if<CreaturesTallied>(&event)) outcomes.push_back(tallied->outcome);
        if (const auto* scored = std::get_if<LevelScored>(&event))
            return LevelScore{scored->level_number, outcomes, scored->percent, scored->amount};
    }
    return std::nullopt;
}

}  // namespace shadowlight::rules
