// What is fixed to a plant's walls within reach. None of it is lit, or could be taken for a switch.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kFittedWalls = 0.65F;
constexpr float kProudOfWall = 0.012F;

// Two units high, about its middle.
void add_stencilled_digit(const MeshBuilder& model, int digit) {
    // A bit for each stroke: the top, then clockwise, then the middle.
    constexpr std::array<unsigned, 10> kStrokesOf{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    constexpr std::array<glm::vec2, 7> kStrokes{
        {{0, 0.9F}, {0.45F, 0.47F}, {0.45F, -0.47F}, {0, -0.9F}, {-0.45F, -0.47F}, {-0.45F, 0.47F}, {0, 0}}};
    for (std::size_t stroke = 0; stroke < kStrokes.size(); ++stroke) {
        if ((kStrokesOf.at(digit) >> stroke & 1U) == 0) continue;
        add_painted_patch(model, kStrokes.at(stroke),
                          stroke % 3 == 0 ? glm::vec2(0.29F, 0.12F) : glm::vec2(0.13F, 0.45F));
    }
}

void add_plant_room_number(const MeshBuilder& wall, int number) {
    const MeshBuilder panel = wall.at({0.0F, 1.0F, kProudOfWall});
    add_painted_patch(panel.of(kTarPaint), {}, {0.25F, 0.18F});
    const MeshBuilder paint = panel.at({0.0F, 0.0F, 0.004F}).scaled(0.13F).of(kStencilPaint);
    add_stencilled_digit(paint.at({-0.8F, 0.0F, 0.0F}), number / 10 % 10);
    add_stencilled_digit(paint.at({0.8F, 0.0F, 0.0F}), number % 10);
}

}  // namespace

void add_wall_fittings(Site& site) {
    if (!is_bare_floor(site.tile_at(site.cell())) && site.tile_at(site.cell()) != levels::Tile::Chasm) return;
    for (const PlantWall& wall : walls_round(site)) {
        if (wall.is_doorway || wall.has_pier || !wall.is_whole()) continue;
        if (site.plant_room() && levels::is_bulkhead(site.tile_at(site.cell() + wall.side + rotated(wall.side, -2))))
            add_plant_room_number(wall.model, site.plant_room().value() + 1);
        else if (site.tile_at(site.cell()) != levels::Tile::Chasm && site.rng().chance(kFittedWalls))
            site.place("plant.fittings", wall.model.turned(180.0F));
    }
}

}  // namespace shadowlight::terrain
