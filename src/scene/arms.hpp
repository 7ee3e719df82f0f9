#pragma once

#include <optional>

#include "rules/event.hpp"
#include "scene/easing.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// What the player's left hand fights with, and the arrow that it has shot.
class Arms {
public:
    enum class Weapon : std::uint8_t { Bow, EmptyBow, Shield, Sword };

    void wield(Weapon weapon);
    // Returns the seconds until the arrow lands.
    float shoot(const ArrowShot& shot, const Level& level, float heading);
    void advance(float seconds);

    // How far the right hand has left the view, to draw the string.
    float drawing() const;
    // The flashlight's hand must be on the stage already.
    void put_on(Stage& stage) const;

private:
    struct Arrow {
        glm::vec3 from{};
        glm::vec3 to{};
        bool sticks = false;   // in the cave, rather than in a creature
        float seconds = 0.0F;  // since it was loosed

        float flight_seconds() const;
    };

    void put_weapon_on(Stage& stage) const;
    static void put_arrow_on(const Arrow& arrow, Stage& stage);

    Weapon weapon_ = Weapon::Bow;
    float since_wielded_ = kLongAgo;
    std::optional<Arrow> arrow_;
};

}  // namespace shadowlight
