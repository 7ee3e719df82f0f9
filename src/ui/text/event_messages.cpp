#include "ui/text/event_messages.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "rules/items/crafting.hpp"
#include "rules/items/inventory.hpp"
#include "rules/light/sight.hpp"
#include "ui/draw/geometry.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

const std::string& side_text(const rules::Player& player, Cell cell) {
    if (cell == player.cell) return content::tr("event.side.here");
    const float bearing = bearing_of(centre_of_tile(cell) - centre_of_tile(player.cell));
    const float turn = signed_angle(bearing - static_cast<float>(player.heading));
    if (std::abs(turn) < 50.0F) return content::tr("event.side.ahead");
    if (std::abs(turn) > 130.0F) return content::tr("event.side.behind");
    return content::tr(turn < 0.0F ? "event.side.left" : "event.side.right");
}

// It gives away no creature that the player could not sense.
std::string perceived_name(const rules::World& world, const rules::Creature& creature) {
    const bool is_known =
        steps_between(creature.cell, world.player.cell) <= 1 || rules::Eyesight(world).sees_creature(creature.cell);
    return is_known ? the_creature(world.kind_of(creature)) : content::tr("event.something");
}

void add_creature_words(const rules::Creature& creature, const rules::World& world, content::Arguments& arguments) {
    const rules::CreatureKind& kind = world.kind_of(creature);
    arguments.emplace_back("the_creature", the_creature(kind));
    arguments.emplace_back("perceived", perceived_name(world, creature));
    arguments.emplace_back("strikes", creature_message(kind, "creature.strikes"));
}

void add_item_words(const rules::Item& item, const rules::World& world, const content::Story& story,
                    content::Arguments& arguments) {
    const rules::ItemKind& kind = world.kind_of(item);
    const std::string it = the_item(kind);
    const std::string numbers = kind.is_supply() ? "" : stats_text(world.mode, item);
    const rules::ItemKind* craftable = rules::newly_craftable(world, item.kind);
    arguments.emplace_back("item", item_name(kind));
    arguments.emplace_back("the_item", it);
    arguments.emplace_back(
        "in_full", numbers.empty() ? it : content::tr("event.in_full", {{"the_item", it}, {"numbers", numbers}}));
    arguments.emplace_back("use", use_text(world.mode, item));
    arguments.emplace_back("batch", batch_text(kind));
    arguments.emplace_back("bonus", fmt::format("{:+}", item.amount));
    arguments.emplace_back("left", item.amount - 1);
    arguments.emplace_back("held", rules::count_of(world.player.inventory, item.kind));
    arguments.emplace_back("craftable", craftable != nullptr ? batch_text(*craftable) : "");
    arguments.emplace_back("relic", story.relic_named(kind.name).name);
}

// assets/words/en/events.po lists these for translators.
content::Arguments arguments_of(const rules::Event& event, const rules::EventSummary& summary,
                                const rules::World& world, const content::Story& story) {
    content::Arguments arguments{{"count", summary.amount},
                                 {"side", side_text(world.player, summary.cell.value_or(world.player.cell))}};
    if (summary.creature) add_creature_words(*summary.creature, world, arguments);
    if (summary.item) add_item_words(*summary.item, world, story, arguments);
    if (const auto* hurt = std::get_if<rules::CreatureHurt>(&event)) arguments.emplace_back("chance", hurt->chance);
    if (const rules::FixtureKind* fixture = summary.tile ? world.mode.fixture_of(*summary.tile) : nullptr)
        arguments.emplace_back("how_to_get", how_to_make(world.mode, fixture->needs));
    return arguments;
}

}  // namespace

std::optional<Message> message_for(const rules::Event& event, const rules::World& world, const content::Story& story) {
    const rules::EventSummary summary = rules::summary_of(event);
    const content::EventMessage* message = content::event_table().message_of(summary, world);
    if (message == nullptr) return std::nullopt;

    const content::Arguments arguments = arguments_of(event, summary, world, story);
    const std::string text =
        summary.creature && message->key.starts_with("creature.")
            ? creature_message(world.kind_of(*summary.creature), message->key, arguments)
            : files::capitalised(content::tr_in(world.mode.presentation.words, message->key, arguments));
    return Message{text, message->priority, message->is_transient};
}

std::vector<Message> messages_for(const rules::Events& events, const rules::World& world, const content::Story& story) {
    std::vector<Message> said;
    for (const rules::Event& event : events)
        if (std::optional<Message> message = message_for(event, world, story)) said.push_back(std::move(*message));
    const auto is_aside = [](const Message& message) { return message.priority == Priority::Low; };
    if (!std::ranges::all_of(said, is_aside)) std::erase_if(said, is_aside);
    return said;
}

}  // namespace shadowlight::ui
