// A plant's doors and power. What then runs on is in MachineNoise.
#include "rules/power.hpp"
#include "scene/sound/event_sounds.hpp"
#include "scene/sound/plant_sounds.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

// In seconds after the event.
constexpr float kRoomSettles = 1.6F;
constexpr float kLampsAnswer = 0.28F;
constexpr float kShuttersAnswer = 0.3F;
constexpr float kLiftAnswers = 2.4F;

constexpr int kRoomsPerSettling = 3;

// Counting from 1. Null if there are not that many.
const Recording* nth_line(const std::vector<Recording>& lines, int number) {
    return number > 0 && number <= std::ssize(lines) ? &lines[static_cast<std::size_t>(number) - 1] : nullptr;
}

}  // namespace

void EventSounds::operator()(const BulkheadOpened& opened) const { play_blow(sounds::kBulkheadOpens, opened.door); }

// Now and then the air that is let in disturbs something.
void EventSounds::operator()(const BayEntered& entered) const {
    if (!random.chance(1, kRoomsPerSettling)) return;
    const Area area = world.level().bays[entered.bay].area;
    field.start({.sound = sounds_of(world.level().scenery).stirring,
                 .place = glm::mix(sound_place(area.first), sound_place(area.last), 0.5F),
                 .delay = kRoomSettles});
}

// The world picks the line, so that a game that is loaded does not begin them again.
void EventSounds::remark_on_fuse() const {
    if (const Recording* line = nth_line(story.fuse_lines, fuses_gained(world))) narrator.mutter(*line);
}

void EventSounds::operator()(const SwitchThrown& thrown) const {
    const Sound& sound = thrown.on ? sounds::kFuseIn : sounds::kFuseOut;
    field.start({.sound = sound, .place = sound_place(thrown.cell), .delay = kSecondsToFit / 2});
}

void EventSounds::operator()(const GeneratorStarted& started) const {
    shake_ground(sounds::kGeneratorStarts, started.cell);
    const int running = generators_running(world.level());
    if (started.lacking > 0) {
        if (const Recording* line = nth_line(story.started_lines, running)) narrator.announce(*line);
    } else if (running == generators_needed(world)) {
        wake_lift();
    }
}

// It is heard from its side at any distance, since it is where the player must now go.
void EventSounds::wake_lift() const {
    if (!story.ready_lines.empty()) narrator.announce(story.ready_lines[world.seed % story.ready_lines.size()]);
    const Level& level = world.level();
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] == Tile::Lift)
            field.start_unless_fresh({.sound = sounds::kLiftWakes,
                                      .bearing = acoustics.bearing_to(sound_place(cell)),
                                      .delay = kLiftAnswers});
    });
}

void EventSounds::operator()(const LampsSwitched& switched) const {
    field.start(
        {.sound = switched.on ? sounds::kLampsStrike : sounds::kLampsDie, .delay = switched.on ? kLampsAnswer : 0.0F});
}

// A row of them is one sound.
void EventSounds::operator()(const ShutterRose& rose) const {
    field.start_unless_fresh(
        {.sound = sounds::kShutterRises, .place = sound_place(rose.shutter), .delay = kShuttersAnswer});
}

void EventSounds::operator()(const Conveyed& /*conveyed*/) const {
    field.start({.sound = sounds::kBeltCarries, .delay = pacing.underway});
}

void EventSounds::operator()(const LiftStalled& /*stalled*/) const {
    field.start({.sound = sounds::kLiftStalls, .delay = pacing.underway});
    narrator.mutter(story.stalled_lines);
}

}  // namespace shadowlight
