#include "ui/hud/minimap.hpp"

#include <utility>

#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/finds.hpp"
#include "ui/map/symbols.hpp"
#include "ui/map/torch.hpp"

namespace shadowlight {
namespace {

constexpr int kMinimapReach = 6;  // tiles each way
constexpr float kMinimapTile = 12.5F;
constexpr float kMinimapSlip = 168.0F;
// It must not dazzle in the dark. Paper that is not opaque is also ink, which a panel can hold.
constexpr float kMinimapOpacity = 0.62F;

// This one changes with every turn of the head.
void draw_torchlit_slip(Canvas& canvas, const MapSheet& sheet, Rect slip, const Survey& survey,
                        const Situation& situation) {
    canvas.set_opacity(kMinimapOpacity);
    canvas.fill(slip, shaded(kPaper, 0.74F));
    draw_cave(canvas, sheet, survey);
    canvas.set_opacity(1.0F);
    draw_finds(canvas, sheet, survey, situation.world);
    draw_dark_round_beam(canvas, sheet, slip, survey, situation);
    for (const float y : {slip.low.y, slip.high.y})
        draw_rule(canvas, {slip.low.x, y}, {slip.high.x, y}, 1.2F, faded(kAsh, 0.6F));
}

}  // namespace

void Minimap::draw(Canvas& canvas, const Situation& situation, const Perception& perception) {
    if (situation.curtain > 0.0F) return;  // the eye and the world may be on different levels
    const World& world = situation.world;
    const Cell middle = tile_under({situation.eye.position.x, situation.eye.position.z});
    const Point corner{canvas.size().x - kMinimapSize.x, kMinimapSize.y - kMinimapSlip};
    const Rect slip{corner, corner + kMinimapSlip};
    const MapSheet sheet(canvas, slip, centre_of_tile(middle), kMinimapTile);
    const Area area = Area::around(middle, kMinimapReach);
    const Survey survey = world.mode.senses.remembers ? Survey(world, area) : Survey(world, perception, area);

    Subject subject{world.level_number, world.turn, 0, middle, canvas.size(), canvas.pixels_per_unit()};
    survey.area().for_each_cell([&](Cell cell) { subject.tiles_known += survey.of(cell).unknown() == 0.0F ? 1 : 0; });
    canvas.panel([&] {
        if (!world.mode.senses.remembers) return draw_torchlit_slip(canvas, sheet, slip, survey, situation);
        if (std::exchange(subject_, subject) == subject) return canvas.retrace(sketch_);
        canvas.set_opacity(kMinimapOpacity);
        draw_sheet(canvas, slip, shaded(kPaper, 0.74F), 6);
        draw_cave(canvas, sheet, survey);
        canvas.set_opacity(1.0F);
        draw_finds(canvas, sheet, survey, world);
        sketch_ = canvas.trace_panel();
    });
    for (const Creature& creature : perception.creatures) {
        if (!survey.area().contains(creature.cell)) continue;
        draw_creature_sign(canvas, world.kind_of(creature), creature.temper == Temper::Asleep,
                           sheet.point_of(centre_of_tile(creature.cell)), 0.5F);
    }
    draw_symbol(canvas, Symbol::You, slip.centre(), 0.52F, situation.eye.yaw);
}

}  // namespace shadowlight
