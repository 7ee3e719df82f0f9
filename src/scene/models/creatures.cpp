#include "scene/models/creatures.hpp"

namespace shadowlight {

Anatomy add_creature(const Modeller& model, const Figure& figure) {
    if (figure.kind == "sleeper") return add_sleeper(model, figure);
    if (figure.kind == "stalker") return add_stalker(model, figure);
    if (figure.kind == "burrower") return add_burrower(model, figure);
    return add_shadow(model, figure);
}

}  // namespace shadowlight
