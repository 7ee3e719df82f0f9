// The player's left hand and what it holds.
// What the left hand does in a plant, `seconds` after it began. Each is modelled in the frame of the eye.
#pragma once

#include <optional>
#include <string_view>

#include <array>
#include "rules/event.hpp"
#include "scene/easing.hpp"
#include "scene/render_list.hpp"
#include "scene/shown_level.hpp"
#include "settings/settings.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kCraftSeconds = 1.3F;  // of making something

// Where the spanner's head is as it lands, in the frame of the eye.
inline constexpr glm::vec3 kSpannerImpact{0.0F, -0.08F, -0.62F};

// A blow that connects stops dead for a moment, and rebounds. One that does not carries through.
void swing_spanner(const terrain::MeshBuilder& view, float seconds, bool connects);
void throw_by_hand(const terrain::MeshBuilder& view, float seconds, bool is_flare);
void push_fuse(const terrain::MeshBuilder& view, float seconds, bool goes_in);
// `shape` is one of kItemShapes.
void craft_by_hand(const terrain::MeshBuilder& view, float seconds, std::string_view shape);

// What the player's left hand fights and works with, and the arrow or bolt that it has sent.
class WeaponView {
public:
    // clang-format off
    enum class Weapon : std::uint8_t {
        Bow, EmptyBow, Shield, Sword, Blade, Fist, Wand,
        Spanner, Rivets, Flare, FuseGoingIn, FuseComingOut, Crafting,
    };
    // clang-format on

    // What a mode's presentation may give a player who wears no weapon. Any other name is a fist.
    static constexpr std::array<std::string_view, 2> kNames{"fist", "spanner"};
    static constexpr Weapon named(std::string_view name) { return name == kNames[1] ? Weapon::Spanner : Weapon::Fist; }

    // A blade or a wand takes the colour of `kind`.
    void wield(Weapon weapon, const rules::ItemKind* kind = nullptr);
    // `shape` must outlive the view.
    void craft(std::string_view shape);
    // The blow that has just begun will meet something, and stop short.
    void connect() { connects_ = true; }
    // From the wand that was last wielded.
    void cast(Cell target);
    void shoot(Cell from, Cell target, bool hit, const ShownLevel& shown, float heading);
    void advance(float seconds);

    // How far the right hand has left the view, to draw the string or to help the left.
    float right_hand_lowered() const;
    // The flashlight's hand must be in the render list already.
    void draw(RenderList& render_list, const settings::ComfortSettings& comfort) const;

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
    void draw_weapon(RenderList& render_list) const;
    static void draw_arrow(const Arrow& arrow, RenderList& render_list);

    Weapon weapon_ = Weapon::Bow;
    float since_wielded_ = kLongAgo;
    float raised_at_first_ = 0.0F;  // one swing of the spanner runs on into the next
    std::string_view crafted_;
    glm::vec3 tint_{1.0F};
    bool connects_ = false;
    std::optional<Arrow> arrow_;
    std::optional<Bolt> bolt_;
};

}  // namespace shadowlight::scene
