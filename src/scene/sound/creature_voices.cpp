#include "scene/sound/creature_voices.hpp"

#include "scene/sound/glide.hpp"

namespace shadowlight {
namespace {

constexpr float kVoicePitchSpread = 0.1F;
constexpr float kSleepingGain = 0.6F;
constexpr float kSoonestCall = 5.0F;  // in seconds
constexpr float kLatestCall = 16.0F;

}  // namespace

Cue call_of(const World& world, const Creature& creature, const Sound& call) {
    Random own(scramble(static_cast<std::uint64_t>(creature.id)));
    return {.sound = call,
            .folder = world.kind_of(creature).name,
            .place = sound_place(creature.cell),
            .creature = creature.id,
            .pitch = 1.0F + any_between(own, -kVoicePitchSpread, kVoicePitchSpread)};
}

void CreatureVoices::play(SoundField& field, float seconds) {
    std::map<CreatureId, float> until_call;
    for (const Creature& creature : world_.floor().creatures) {
        if (squared_distance(creature.cell, world_.player.cell) > kEarshot * kEarshot) continue;
        const bool is_asleep = creature.temper == Temper::Asleep;
        Cue presence = call_of(world_, creature, sounds::kPresence);
        if (is_asleep) presence.gain = kSleepingGain;
        field.sustain(presence);
        if (is_asleep) continue;

        const auto known = until_call_.find(creature.id);
        float wait = known != until_call_.end() ? known->second : any_between(random_, 0.0F, kLatestCall);
        if (runs_out(wait, seconds)) {
            field.start(call_of(world_, creature, sounds::kIdle));
            wait = any_between(random_, kSoonestCall, kLatestCall);
        }
        until_call[creature.id] = wait;
    }
    until_call_ = std::move(until_call);
}

}  // namespace shadowlight
