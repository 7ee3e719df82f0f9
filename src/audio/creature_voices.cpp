#include "audio/creature_voices.hpp"

#include "audio/easing.hpp"
#include "audio/voices.hpp"
#include "levels/plant_rooms.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/effects.hpp"
#include "rules/light/sight.hpp"
#include "scene/creatures/figure.hpp"

namespace shadowlight::audio {
namespace {

constexpr float kVoicePitchSpread = 0.1F;
constexpr float kSoonestCall = 5.0F;  // in seconds
constexpr float kLatestCall = 16.0F;
constexpr int kMostVoices = 16;  // more would use up the mixer's sources, and leave none for a warning

Medium medium_of(const rules::CreatureKind& kind) { return kind.traits.tunnelling ? Medium::Ground : Medium::Air; }

bool is_in_other_room(const rules::World& world, const rules::Creature& creature) {
    const std::optional<int> plant_room = levels::plant_room_at(world.level(), creature.cell);
    return plant_room && !world.level().plant_rooms[*plant_room].with_walls().shrunk(-1).contains(world.player.cell);
}

bool is_silenced_by_light(const rules::World& world, const rules::Creature& creature) {
    return world.kind_of(creature).shuns_light && rules::is_in_light(world, creature.cell);
}

}  // namespace

Cue call_of(const rules::World& world, const rules::Creature& creature, const Sound& call) {
    const rules::CreatureKind& kind = world.kind_of(creature);
    Random own(mix_bits(static_cast<std::uint64_t>(creature.id)));
    const VoicedCall& voiced = voices().call(kind.voice(), call);
    return {.sound = voiced.sound,
            .folder = voiced.folder,
            .place = sound_place(creature.cell),
            .creature = creature.id,
            .medium = medium_of(kind),
            .pitch = scene::voice_pitch_of(kind) * (1.0F + random_between(own, -kVoicePitchSpread, kVoicePitchSpread))};
}

bool is_in_earshot(const rules::World& world, const rules::Creature& creature) {
    const rules::CreatureKind& kind = world.kind_of(creature);
    if (!is_within(creature.cell, world.player.cell, earshot_in(medium_of(kind)))) return false;
    if (is_in_other_room(world, creature)) return false;
    const int distance = squared_distance(creature.cell, world.player.cell);
    const auto is_nearer = [&](const rules::Creature& other) {
        return squared_distance(other.cell, world.player.cell) < distance && !is_in_other_room(world, other);
    };
    return medium_of(kind) == Medium::Ground || std::ranges::count_if(world.floor().creatures, is_nearer) < kMostVoices;
}

void CreatureVoices::play(SoundField& field, float seconds) {
    if (rules::is_frozen(world_)) return;
    std::map<rules::CreatureId, float> until_call;
    for (const rules::Creature& creature : world_.floor().creatures) {
        if (!is_in_earshot(world_, creature) || is_silenced_by_light(world_, creature)) continue;
        const bool is_asleep = creature.temper == rules::Temper::Asleep;
        field.sustain(call_of(world_, creature, is_asleep ? sound_named("sleep") : sound_named("presence")));
        if (is_asleep || rules::is_in_inactive_room(world_, creature.cell)) continue;

        const auto known = until_call_.find(creature.id);
        float wait = known != until_call_.end() ? known->second : random_between(random_, 0.0F, kLatestCall);
        if (count_down(wait, seconds)) {
            field.start(call_of(world_, creature, sound_named("idle")));
            wait = random_between(random_, kSoonestCall, kLatestCall);
        }
        until_call[creature.id] = wait;
    }
    until_call_ = std::move(until_call);
}

}  // namespace shadowlight::audio
