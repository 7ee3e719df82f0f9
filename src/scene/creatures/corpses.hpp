#pragma once

#include <vector>

#include "scene/creatures/figure.hpp"

namespace shadowlight::scene {

// The figures of creatures that the rules have done with, until they are out of sight.
class Corpses {
public:
    // It burns away where it stands.
    void disintegrate(const Figure& figure) { disintegrating_.push_back(figure); }
    // It falls, lies a while, and sinks into the floor.
    void slay(const Figure& figure) { slain_.push_back({figure}); }
    // After `delay` seconds it goes over the edge to `chasm`, and drops away. Unless it is rigid, it flails.
    void plunge(const Figure& figure, glm::vec2 chasm, float delay, bool is_rigid);

    void advance(float seconds);
    std::vector<Figure> figures() const;

private:
    struct Corpse {
        Figure figure;
        float seconds_dead = 0.0F;
    };

    struct Plunge {
        Figure figure;
        glm::vec2 chasm;
        float seconds_falling;  // negative until it begins
        bool is_rigid;
    };

    static void burn_away(Figure& figure, float seconds);
    static void lie_down(Corpse& corpse, float seconds);
    static void drop_away(Plunge& plunge, float seconds);

    std::vector<Figure> disintegrating_;
    std::vector<Corpse> slain_;
    std::vector<Plunge> plunging_;
};

}  // namespace shadowlight::scene
