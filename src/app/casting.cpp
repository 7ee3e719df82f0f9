#include "app/casting.hpp"

#include <algorithm>

namespace shadowlight {
namespace {

// By mean health, and by mean speed where the player's is 10.
constexpr int kSlightHealth = 30;
constexpr int kMassiveHealth = 400;
constexpr int kSwiftSpeed = 14;

bool is_chiefly(const CreatureKind& kind, std::initializer_list<Hue> hues) {
    return !kind.colours.empty() && std::ranges::count(hues, kind.colours.front()) > 0;
}

// How it moves shows most, then its bulk, then its mind. Colour chooses between shapes that would both do.
std::string_view fitting_shape(const CreatureKind& kind) {
    const Traits traits = kind.traits;
    const bool is_slight = kind.health.mean() < kSlightHealth;
    if (kind.boss) return "abbot";
    if (kind.passes_rock) return is_chiefly(kind, {Hue::Black, Hue::Blue}) ? "shadow" : "mourner";
    if (traits.tunnelling) return is_slight ? "leech" : "burrower";
    if (kind.speed.mean() >= kSwiftSpeed) {
        if (is_slight) return "flitter";
        return is_chiefly(kind, {Hue::Black, Hue::Red, Hue::Magenta}) ? "widow" : "hound";
    }
    if (kind.health.mean() >= kMassiveHealth) return "warden";
    if (traits.telepathic) return traits.smart ? "seeker" : "stalker";
    if (traits.smart) return is_chiefly(kind, {Hue::Blue, Hue::Cyan, Hue::Green}) ? "drowned" : "brother";
    return traits.erratic && is_slight ? "flitter" : "crawler";
}

}  // namespace

void cast_creature(CreatureKind& kind) {
    kind.borrowed_shape = fitting_shape(kind);
    // The ear is warned of what a small shape would hide.
    const bool outweighs_shape = kind.health.mean() >= kMassiveHealth && kind.speed.mean() >= kSwiftSpeed &&
                                 !kind.boss && !kind.passes_rock && !kind.traits.tunnelling;
    kind.borrowed_voice = outweighs_shape ? "warden" : kind.borrowed_shape;
}

}  // namespace shadowlight
