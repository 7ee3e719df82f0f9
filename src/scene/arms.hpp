#pragma once

#include <optional>

#include "rules/event.hpp"
#include "scene/easing.hpp"
#include "scene/stage.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// What the player's left hand fights and works with, and the arrow or bolt that it has sent.
class Arms {
public:
    // clang-format off
    enum class Weapon : std::uint8_t {
        Bow, EmptyBow, Shield, Sword, Blade, Fist, Wand,
        Spanner, Rivets, Flare, FuseGoingIn, FuseComingOut, Handiwork,
    };
    // clang-format on

    // A blade or a wand takes the colour of `kind`.
    void wield(Weapon weapon, const ObjectKind* kind = nullptr);
    // `shape` must outlive the view.
    void craft(std::string_view shape);
    // The blow that has just begun will meet something, and stop short.
    void connect() { connects_ = true; }
    // From the wand that was last wielded.
    void cast(const BoltCast& bolt);
    // Returns the seconds until the arrow lands.
    float shoot(const ArrowShot& shot, const Level& level, float heading);
    void advance(float seconds);

    // How far the right hand has left the view, to draw the string or to help the left.
    float drawing() const;
    // The flashlight's hand must be in the render list already.
    void put_on(Stage& stage, const ComfortSettings& comfort) const;

private:
    struct Arrow {
        glm::vec3 from{};
        glm::vec3 to{};
        bool sticks = false;   // in the cave, rather than in a creature
        float seconds = 0.0F;  // since it was loosed

        float flight_seconds() const;
    };

    struct Bolt {
        glm::vec3 to{};
        glm::vec3 colour{};
        float seconds = 0.0F;  // since it was cast
    };

    float raised() const;
    void put_weapon_on(Stage& stage) const;
    static void put_arrow_on(const Arrow& arrow, Stage& stage);

    Weapon weapon_ = Weapon::Bow;
    float since_wielded_ = kLongAgo;
    float raised_at_first_ = 0.0F;  // one swing of the spanner runs on into the next
    std::string_view crafted_;
    glm::vec3 tint_{1.0F};
    bool connects_ = false;
    std::optional<Arrow> arrow_;
    std::optional<Bolt> bolt_;
};

}  // namespace shadowlight
