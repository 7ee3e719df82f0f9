#include "scene/sound/creature_voices.hpp"

#include "levels/bays.hpp"
#include "rules/bays.hpp"
#include "rules/gear.hpp"
#include "rules/sight.hpp"
#include "scene/likeness.hpp"
#include "scene/sound/call_captions.hpp"
#include "scene/sound/glide.hpp"
#include "scene/sound/voices.hpp"

namespace shadowlight {
namespace {

constexpr float kVoicePitchSpread = 0.1F;
constexpr float kSoonestCall = 5.0F;  // in seconds
constexpr float kLatestCall = 16.0F;
constexpr int kLargestChorus = 16;  // more would use up the mixer's sources, and leave none for a warning

Medium medium_of(const CreatureKind& kind) { return kind.traits.tunnelling ? Medium::Ground : Medium::Air; }

bool is_shut_away(const World& world, const Creature& creature) {
    const std::optional<int> bay = bay_at(world.level(), creature.cell);
    return bay && !world.level().bays[*bay].with_walls().shrunk(-1).contains(world.player.cell);
}

bool is_hushed_by_light(const World& world, const Creature& creature) {
    return world.kind_of(creature).shuns_light && is_in_light(world, creature.cell);
}

}  // namespace

Cue call_of(const World& world, const Creature& creature, Sound call) {
    const CreatureKind& kind = world.kind_of(creature);
    Random own(scramble(static_cast<std::uint64_t>(creature.id)));
    const Voice& voice = voice_named(kind.voice());
    call.caption = caption_of_call(voice.name, call);
    call.name = voice.recording_for(call);
    return {.sound = call,
            .folder = voice.name,
            .place = sound_place(creature.cell),
            .creature = creature.id,
            .medium = medium_of(kind),
            .pitch = pitch_of_kind(kind) * (1.0F + any_between(own, -kVoicePitchSpread, kVoicePitchSpread))};
}

bool is_in_earshot(const World& world, const Creature& creature) {
    const CreatureKind& kind = world.kind_of(creature);
    if (!is_within(creature.cell, world.player.cell, earshot_in(medium_of(kind)))) return false;
    if (is_shut_away(world, creature)) return false;
    const int distance = squared_distance(creature.cell, world.player.cell);
    const auto is_nearer = [&](const Creature& other) {
        return squared_distance(other.cell, world.player.cell) < distance && !is_shut_away(world, other);
    };
    return medium_of(kind) == Medium::Ground ||
           std::ranges::count_if(world.floor().creatures, is_nearer) < kLargestChorus;
}

void CreatureVoices::play(SoundField& field, float seconds) {
    if (is_frozen(world_)) return;
    std::map<CreatureId, float> until_call;
    for (const Creature& creature : world_.floor().creatures) {
        if (!is_in_earshot(world_, creature) || is_hushed_by_light(world_, creature)) continue;
        const bool is_asleep = creature.temper == Temper::Asleep;
        field.sustain(call_of(world_, creature, is_asleep ? sounds::kSleep : sounds::kPresence));
        if (is_asleep || is_left_behind(world_, creature.cell)) continue;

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
