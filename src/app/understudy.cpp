#include "app/understudy.hpp"

namespace shadowlight {
namespace {

constexpr float kEndShownSeconds = 5.0F;

}  // namespace

Understudy::Understudy(BotKind bot, const World& world) : seat_(make_bot(bot, world.mode, world.seed)), pacer_(world) {}

void Understudy::perform(Theatre& theatre, float seconds, float step_seconds) {
    const World& world = theatre.world();
    const auto is_caught = [&] { return !world.over && result_of(world).ending; };
    if (theatre.scene().has_ended() || is_caught()) seconds_since_end_ += seconds;
    if (seconds_since_end_ >= kEndShownSeconds) stand_down(world);
    pacer_.advance(theatre, seconds);
    while (pacer_.is_due(theatre) && !is_caught()) give_command(theatre, step_seconds);
}

void Understudy::give_command(Theatre& theatre, float step_seconds) {
    const World& world = theatre.world();
    const Events events = pacer_.give(theatre, seat_.next_command(world), step_seconds);
    seat_.witness(events);
    for (const Event& event : events) {
        const auto* dug = std::get_if<RockDug>(&event);
        if (dug != nullptr && is_within(dug->rock, world.player.cell, static_cast<int>(kViewDistance))) ++digs_;
    }
}

}  // namespace shadowlight
