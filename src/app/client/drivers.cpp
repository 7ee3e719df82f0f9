#include "app/client/drivers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/file_io.hpp"
#include "grid/arc.hpp"
#include "input/player_input.hpp"

namespace shadowlight::app {
namespace {

constexpr float kPacedDegreesPerSecond = 240.0F;
constexpr int kMostCommandsInFrame = 32;

bool can_act(GameClient& client) {
    return !client.world().over && client.ui().screen() == ui::Screen::Play && !client.scene().is_in_transit();
}

std::optional<int> heading_after(const rules::Command& command) {
    if (const auto* stride = std::get_if<rules::Step>(&command)) return stride->heading;
    if (const auto* leap = std::get_if<rules::Leap>(&command)) return leap->heading;
    if (const auto* sprint = std::get_if<rules::Sprint>(&command)) return sprint->heading;
    return std::nullopt;
}

constexpr float kEndShownSeconds = 5.0F;

}  // namespace

CommandPacer::CommandPacer(const rules::World& world) { gaze_.reset(world.player.heading, world.player.tilt); }

void CommandPacer::advance(GameClient& client, float seconds) {
    applied_in_frame_ = 0;
    if (must_face_arrival_ && !client.is_leaving_level()) {
        gaze_.reset(client.world().player.heading, client.world().player.tilt);
        must_face_arrival_ = false;
    }
    if (!can_act(client)) return;

    const float most = kPacedDegreesPerSecond * seconds;
    const float turned = std::clamp(degrees_to_turn_, -most, most);
    degrees_to_turn_ -= turned;
    gaze_.turn(turned);
    gaze_.advance(seconds);
    seconds_to_next_ = std::max(0.0F, seconds_to_next_) - seconds;
}

bool CommandPacer::is_due(GameClient& client) const {
    return seconds_to_next_ <= 0.0F && applied_in_frame_ < kMostCommandsInFrame && !must_face_arrival_ &&
           can_act(client) && !client.scene().is_opening();
}

rules::Events CommandPacer::apply(GameClient& client, const rules::Command& command, float step_seconds) {
    const int turn = client.world().turn;
    rules::Events events = client.apply(command);
    applied_in_frame_ += 1;
    must_face_arrival_ = client.is_leaving_level();

    if (client.world().turn != turn) seconds_to_next_ += step_seconds * input::duration_in_steps(events);
    gaze_.pitch_to(static_cast<float>(client.world().player.tilt));
    if (const rules::Look* look = std::get_if<rules::Look>(&command)) {
        const auto degrees = static_cast<float>(look->degrees % 360);
        degrees_to_turn_ += degrees;
        seconds_to_next_ += std::abs(degrees) / kPacedDegreesPerSecond;
    } else if (const std::optional<int> heading = heading_after(command)) {
        degrees_to_turn_ = 0.0F;
        gaze_.follow_step(wrap_heading(*heading));
    }
    return events;
}

BotDriver::BotDriver(bots::BotKind bot, const rules::World& world)
    : seat_(bots::make_bot(bot, world.mode, world.seed)), pacer_(world) {}

void BotDriver::update(GameClient& client, float seconds, float step_seconds) {
    const rules::World& world = client.world();
    const auto is_caught = [&] { return !world.over && bots::result_of(world).ending; };
    if (client.scene().has_ended() || is_caught()) seconds_since_end_ += seconds;
    if (seconds_since_end_ >= kEndShownSeconds) stop(world);
    pacer_.advance(client, seconds);
    while (pacer_.is_due(client) && !is_caught()) apply_next_command(client, step_seconds);
}

void BotDriver::apply_next_command(GameClient& client, float step_seconds) {
    const rules::World& world = client.world();
    const rules::Events events = pacer_.apply(client, seat_.next_command(world), step_seconds);
    seat_.observe(events);
    for (const rules::Event& event : events) {
        const auto* dug = rules::event_if<rules::TerrainChanged>(event, rules::TerrainChanged::Dug);
        if (dug != nullptr && is_within(dug->area.first, world.player.cell, static_cast<int>(terrain::kViewDistance)))
            ++digs_;
    }
}

ReplayPlayer::ReplayPlayer(GameClient& client, session::ReplayCursor cursor)
    : client_(client), bar_(client.ui().show_replay_bar()), cursor_(std::move(cursor)), pacer_(client.world()) {}

void ReplayPlayer::update(float seconds, float step_seconds,
                          const std::function<void(const rules::Events&)>& after_each) {
    pacer_.advance(client_, seconds * time_scale());
    while (!bar_.is_paused() && !cursor_.is_at_end() && pacer_.is_due(client_)) {
        const rules::Events events = pacer_.apply(client_, cursor_.command(), step_seconds);
        check_against_recording();
        after_each(events);
    }
    bar_.set_progress(cursor_.progress());
}

// A replay that has diverged plays on, since it may be worth seeing where.
void ReplayPlayer::check_against_recording() {
    try {
        cursor_.advance(client_.world());
    } catch (const files::FileError& error) {
        if (!std::exchange(has_diverged_, true)) client_.ui().notify(error.what());
    }
}

}  // namespace shadowlight::app
