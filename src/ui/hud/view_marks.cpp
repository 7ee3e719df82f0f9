#include "ui/hud/view_marks.hpp"

#include "ui/draw/health_bar.hpp"
#include "ui/draw/text.hpp"
#include "ui/inspection.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr float kOverheadHeight = 1.2F;
constexpr float kOverFlyerHeight = 1.6F;
constexpr float kHighestOverhead = 96.0F;  // units from the top: clear of the compass
constexpr float kNamedWithin = 4.5F;       // tiles
constexpr float kLineOfFireHeight = 0.45F;

// Nothing is drawn of one that reaches behind the eye.
void draw_chevron_in_view(Canvas& canvas, const Lens& lens, Cell cell, Direction way) {
    const Point ahead = toward(static_cast<float>(heading_of(way))) * 0.12F;
    const Point tip = centre_of_tile(cell) + ahead;
    const Point wing = to_the_right_of(ahead) * 1.2F;
    std::array path{tip - 2.0F * ahead + wing, tip, tip - 2.0F * ahead - wing};
    for (Point& place : path) {
        const std::optional<Point> offset = lens.offset_of(canvas, place, kLineOfFireHeight);
        if (!offset) return;
        place = canvas.size() / 2.0F + *offset;
    }
    canvas.stroke(path, 5.6F, faded(kSoot, 0.4F));
    canvas.stroke(path, 3.0F, kBlood);
}

}  // namespace

std::optional<Point> Lens::offset_of(const Canvas& canvas, Point place, float height) const {
    constexpr float kNearest = 0.2F;
    const glm::vec3 seen = (at_height(place, height) - eye.position) * axes_of(eye);
    if (seen.z < kNearest) return std::nullopt;
    return Point(seen.x, -seen.y) / seen.z * (canvas.size().y / 2.0F) / std::tan(glm::radians(field_of_view / 2.0F));
}

void draw_health_overhead(Canvas& canvas, const Lens& lens, const World& world, std::span<const Creature> creatures,
                          const Glides& glides) {
    for (const Creature& creature : creatures) {
        const Point place = glides.place_of(creature);
        const std::optional<Point> offset =
            lens.offset_of(canvas, place, world.kind_of(creature).flies ? kOverFlyerHeight : kOverheadHeight);
        if (!offset || std::abs(offset->x) > canvas.size().x / 2.0F) continue;
        const Point at = glm::max(canvas.size() / 2.0F + *offset, Point(0.0F, kHighestOverhead));
        const float distance = glm::distance(place, Point(lens.eye.position.x, lens.eye.position.z));
        const float scale = std::clamp(2.0F / std::max(distance, 1.0F), 0.32F, 1.0F);
        draw_health_bar(canvas, Rect::around(at, {96.0F * scale, 2.5F + 2.0F * scale}), creature, shaded(kBlood, 0.8F));
        if (distance < kNamedWithin)
            write(canvas, shortened(world.kind_of(creature).name, 24), at - Point(0.0F, 9.0F),
                  {.face = Face::Italic, .size = 20.0F, .align = Align::Centre, .halo = true});
    }
}

void draw_aim_of_creatures(Canvas& canvas, const Lens& lens, const World& world) {
    for (const Creature& creature : world.floor().creatures)
        for (const Cell cell : line_of_fire(world, creature))
            if (cell != world.player.cell) draw_chevron_in_view(canvas, lens, cell, creature.course);
}

}  // namespace shadowlight
