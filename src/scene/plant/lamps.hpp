#pragma once

#include <map>
#include <span>

#include "cave/fit_out.hpp"
#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/plant/flares.hpp"
#include "scene/stage.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The light that is not the player's own: the lamps of a plant's rooms, and flares. They follow the world.
class Lamps {
public:
    void advance(const World& world, float seconds, const Settings& settings);

    // How much they dazzle an eye at this place, in the units of BeamFall::glare.
    float glare_at(glm::vec3 eye) const;

    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    struct Pendant {
        glm::vec3 bulb{};
        Mesh mesh;
        std::uint64_t id = 0;  // of the mesh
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
        bool may_falter = false;
        std::vector<Pendant> pendants;
        bool is_live = false;
        float since_switched = kLongAgo;
    };

    static Circuit circuit_of(const Level& level, int bay);
    static Pendant pendant_over(Cell cell, const Level& level, const Circuit& circuit);
    static void hang_lamps_round(Cell player, const Level& level, int bay, Circuit& circuit);
    static void begin_switching(Circuit& circuit, Cell player);
    static glm::vec3 light_of(const Circuit& circuit, const Pendant& pendant);
    void advance(Circuit& circuit, float seconds, bool flickers) const;

    float time_ = 0.0F;
    std::map<int, Circuit> circuits_;  // of the rooms near the player
    Flares flares_;
};

}  // namespace shadowlight
