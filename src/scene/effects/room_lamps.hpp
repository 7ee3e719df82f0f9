// Lights that stay in a room: flares, and a plant's lamps.
#pragma once

#include <map>
#include <span>

#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/render_list.hpp"
#include "settings/settings.hpp"
#include "terrain/room_style.hpp"

namespace shadowlight::scene {

// The flares that lie on the floor. Each catches as it lands, sputters, and dies down over its last turns.
class Flares {
public:
    void advance(const rules::World& world, float seconds, bool flickers);
    // In the units of BeamHit::glare.
    float glare_at(glm::vec3 eye) const;
    void draw(RenderList& render_list, std::span<const Cell> tiles) const;

private:
    struct LitFlare {
        rules::Flare flare;
        Area room;
        float seconds = 0.0F;  // since it was thrown
        float heat = 0.0F;
        float sputter = 1.0F;
    };

    std::vector<LitFlare> burning_;
};

// The light that is not the player's own: the lamps of a plant's rooms, and flares. They follow the world.
class RoomLamps {
public:
    void advance(const rules::World& world, float seconds, const settings::Settings& settings);

    // How much they dazzle an eye at this place, in the units of BeamHit::glare.
    float glare_at(glm::vec3 eye) const;

    void draw(RenderList& render_list, std::span<const Cell> tiles) const;

private:
    struct Pendant {
        glm::vec3 bulb{};
        float drop = 0.0F;  // from the roof
        int salt = 0;       // of its flicker
        bool is_faulty = false;
        bool has_battery = false;  // it glows red while there is no power
        float delay = 0.0F;        // from the first lamp's striking to its own
        float strength = 0.0F;
    };

    // Those lamps of one room that are near the player: a room may be of any size.
    struct Circuit {
        Area room;
        Area near;  // the part of the room that `pendants` are of
        glm::vec3 colour{};
        std::optional<Cell> battery_lamp;
        bool may_flicker = false;
        std::vector<Pendant> pendants;
        bool is_live = false;
        float since_switched = kLongAgo;
    };

    static Circuit circuit_of(const levels::Level& level, int plant_room);
    static Pendant pendant_over(Cell cell, const levels::Level& level, const Circuit& circuit);
    static void update_nearby_lamps(Cell player, const levels::Level& level, int plant_room, Circuit& circuit);
    static void begin_switching(Circuit& circuit, Cell player);
    static glm::vec3 light_of(const Circuit& circuit, const Pendant& pendant);
    void advance(Circuit& circuit, float seconds, bool flickers) const;

    float time_ = 0.0F;
    std::map<int, Circuit> circuits_;  // of the rooms near the player
    Flares flares_;
};

}  // namespace shadowlight::scene
