// What is fixed to a plant's walls within reach. None of it is lit, or could be taken for a switch.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/plant_parts.hpp"

namespace shadowlight::terrain {
namespace {

constexpr float kFittedWalls = 0.5F;
constexpr float kProudOfWall = 0.012F;
constexpr Material kValvePaint{{0.2F, 0.03F, 0.02F}, 0.25F, 0.0F, 1.0F};
constexpr Material kOldPaper{{0.3F, 0.27F, 0.19F}, 0.0F, 0.0F, 1.0F};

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

void add_wall_gauge(const MeshBuilder& model, VisualRng& rng) {
    const MeshBuilder facing = model.tipped(90.0F);
    facing.of(kGirderSteel).lathe({{0.055F, -0.04F}, {0.055F, 0.02F}, {0.046F, 0.02F}}, 10);
    facing.of(kOldPaper).lathe({{0.047F, 0.016F}, {0.0F, 0.016F}}, 10);
    add_painted_patch(model.at({0.0F, 0.0F, 0.019F}).rolled(rng.spread(130.0F)).of(kTarPaint), {0.0F, 0.016F},
                      {0.003F, 0.022F});
}

void add_stop_valve(const MeshBuilder& wall, VisualRng& rng) {
    const MeshBuilder pipe = wall.at({rng.spread(0.25F), 0.0F, 0.06F}).of(kGirderSteel);
    pipe.tube({{{}, 0.035F}, {1.85F * kUp, 0.035F}}, 6);
    pipe.ball(0.62F * kUp, {0.06F, 0.075F, 0.06F}, 6);
    const MeshBuilder wheel = pipe.at({0.0F, 0.62F, 0.085F}).tipped(90.0F).turned(rng.spread(45.0F)).of(kValvePaint);
    wheel.ring(0.09F, 0.009F, 10);
    for (const glm::vec3 spoke : {glm::vec3(0.09F, 0.0F, 0.0F), glm::vec3(0.0F, 0.0F, 0.09F)})
        wheel.tube({{-spoke, 0.007F}, {spoke, 0.007F}}, 4);
    add_wall_gauge(pipe.at({0.0F, 0.98F, 0.05F}), rng);
}

void add_gauge_board(const MeshBuilder& wall, VisualRng& rng) {
    wall.of(kGalvanised).box(0.9F * kUp, {0.24F, 0.1F, 0.02F});
    for (const float x : {-0.15F, 0.0F, 0.15F}) {
        add_wall_gauge(wall.at({x, 0.9F, 0.03F}), rng);
        wall.of(kGirderSteel).tube({{{x, 0.0F, 0.015F}, 0.008F}, {{x, 0.82F, 0.015F}, 0.008F}}, 4);
    }
}

void add_louvre(const MeshBuilder& wall, VisualRng& rng) {
    const MeshBuilder vent = wall.at((rng.chance(0.5F) ? 0.26F : 1.05F) * kUp);
    vent.of(kTarPaint).box({}, {0.26F, 0.17F, 0.015F});
    for (const float y : {-0.15F, -0.09F, -0.03F, 0.03F, 0.09F, 0.15F})
        if (rng.chance(0.85F))
            vent.at({0.0F, y, 0.025F})
                .rolled(rng.spread(2.0F))
                .tipped(-35.0F)
                .of(kGalvanised)
                .box({}, {0.27F, 0.022F, 0.003F});
}

void add_danger_sign(const MeshBuilder& wall, VisualRng& rng) {
    const MeshBuilder sign = wall.at({rng.spread(0.2F), 0.98F, kProudOfWall}).rolled(rng.spread(9.0F));
    const auto add_triangle = [&](const Material& paint, float size, float z) {
        sign.of(paint).add_face(std::array<glm::vec3, 3>{
            {{-0.87F * size, -0.5F * size, z}, {0.87F * size, -0.5F * size, z}, {0.0F, size, z}}});
    };
    add_triangle(kTarPaint, 0.17F, 0.0F);
    add_triangle(kWarningPaint, 0.14F, 0.003F);
    const MeshBuilder mark = sign.at({0.0F, 0.0F, 0.006F}).of(kTarPaint);
    add_painted_patch(mark, {0.0F, 0.03F}, {0.011F, 0.04F});
    add_painted_patch(mark, {0.0F, -0.04F}, {0.011F, 0.011F});
}

void add_notices(const MeshBuilder& wall, VisualRng& rng) {
    for (const float x : {-0.2F, 0.0F, 0.2F}) {
        if (!rng.chance(0.75F)) continue;
        const MeshBuilder sheet = wall.at({x, 0.92F + rng.spread(0.06F), kProudOfWall}).rolled(rng.spread(8.0F));
        add_painted_patch(sheet.of(kOldPaper), {}, {0.07F, 0.1F});
        for (const float y : {0.065F, 0.03F, 0.01F, -0.01F, -0.03F, -0.05F}) {
            const float half_length = rng.between(0.03F, 0.055F);
            add_painted_patch(sheet.at({0.0F, 0.0F, 0.002F}).of(kGirderSteel), {half_length - 0.055F, y},
                              {half_length, y > 0.05F ? 0.009F : 0.003F});
        }
    }
}

}  // namespace

void add_wall_fittings(Site& site) {
    constexpr std::array kFittings{add_stop_valve, add_stop_valve,  add_gauge_board,
                                   add_louvre,     add_danger_sign, add_notices};
    if (!is_bare_floor(site.tile_at(site.cell())) && site.tile_at(site.cell()) != levels::Tile::Chasm) return;
    for (const PlantWall& wall : walls_round(site)) {
        if (wall.is_doorway || wall.has_pier || !wall.is_whole()) continue;
        if (site.plant_room() && levels::is_bulkhead(site.tile_at(site.cell() + wall.side + rotated(wall.side, -2))))
            add_plant_room_number(wall.model, site.plant_room().value() + 1);
        else if (site.tile_at(site.cell()) != levels::Tile::Chasm && site.rng().chance(kFittedWalls))
            kFittings.at(site.rng().int_between(0, kFittings.size() - 1))(wall.model, site.rng());
    }
}

}  // namespace shadowlight::terrain
