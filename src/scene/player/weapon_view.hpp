// What the player's left hand fights and works with, and the arrow or bolt that it has sent.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/event.hpp"
#include "scene/player/hands.hpp"
#include "scene/shown_level.hpp"

namespace shadowlight::scene {

class WeaponView {
public:
    // What a mode's presentation may give a player who wears no weapon. Any other name is a fist.
    static constexpr std::array<std::string_view, 2> kNames{"fist", "spanner"};
    // What a row of the event table may wield.
    static std::vector<std::string_view> wielded_names();

    // `kind` is the event's item, if it has one.
    void wield(std::string_view name, const rules::ItemKind* kind, Hands& hands);
    // With the `worn` weapon, or else the one that is named. A blow that connects stops short.
    void swing(const rules::ItemKind* worn, std::string_view name, bool connects, Hands& hands);
    // From the wand that was last wielded.
    void cast(Cell target);
    void shoot(Cell from, Cell target, bool hit, const ShownLevel& shown, float heading, Hands& hands);
    void advance(float seconds);
    void draw(const Hands& hands, RenderList& render_list, const settings::ComfortSettings& comfort) const;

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

    struct Sparks {
        glm::vec3 place{};  // in the frame of the eye
        float force = 0.0F;
        float seconds = 0.0F;  // since they were struck
    };

    static void draw_arrow(const Arrow& arrow, RenderList& render_list);

    glm::vec3 tint_{1.0F};
    float since_flare_ = kLongAgo;
    std::optional<Arrow> arrow_;
    std::optional<Bolt> bolt_;
    std::optional<Sparks> sparks_;
};

}  // namespace shadowlight::scene
