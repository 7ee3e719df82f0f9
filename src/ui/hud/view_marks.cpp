#include "ui/hud/view_marks.hpp"

#include <algorithm>
#include <array>

#include "scene/likeness.hpp"
#include "scene/plant/closures.hpp"
#include "ui/draw/health_bar.hpp"
#include "ui/draw/text.hpp"
#include "ui/inspection.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

// In tiles.
constexpr float kLowestOverhead = 1.2F;
constexpr float kAboveFace = 0.22F;
constexpr float kBesideFace = 0.25F;
constexpr float kFlyerLift = 0.4F;  // it is hoisted over machines

constexpr float kHighestOverhead = 96.0F;  // units from the top: clear of the compass
constexpr float kNamedWithin = 4.5F;       // tiles
constexpr float kLineOfFireHeight = 0.45F;
constexpr TextStyle kOverheadName{.face = Face::Italic, .size = 20.0F, .align = Align::Centre, .halo = true};

float height_of_bar(const CreatureKind& kind) {
    return std::max(height_of_face(kind) + kAboveFace, kLowestOverhead) + (kind.flies ? kFlyerLift : 0.0F);
}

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

void ViewMarks::present(const World& world, const Events& events) {
    if (heights_.empty())
        for (const CreatureKind& kind : world.mode.creatures) heights_.push_back(height_of_bar(kind));
    for (const Event& event : events) {
        glides_.present(event);
        if (const auto* opened = std::get_if<BulkheadOpened>(&event)) opened_.start(opened->door);
    }
}

void ViewMarks::advance(float seconds) {
    glides_.advance(seconds);
    opened_.advance(seconds);
}

void ViewMarks::settle() {
    glides_.settle();
    opened_ = {};
}

bool ViewMarks::is_hidden(const Level& level, const Lens& lens, Point place) const {
    constexpr float kStride = 0.2F;
    constexpr float kGrazing = 0.26F;  // the rules' sight cuts this much from a corner
    constexpr std::array<Point, 4> kCorners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    const Point eye = plan_of(lens.eye.position);
    const auto blocks = [&](Cell cell) {
        if (cell == tile_under(place) || cell == tile_under(eye)) return false;
        return is_opaque(level.tile_at(cell)) || opened_.since(cell) < kBulkheadAjarSeconds;
    };
    const int strides = static_cast<int>(glm::distance(eye, place) / kStride);
    for (int stride = 1; stride < strides; ++stride) {
        const Point point = glm::mix(eye, place, static_cast<float>(stride) / static_cast<float>(strides));
        if (std::ranges::all_of(kCorners, [&](Point corner) { return blocks(tile_under(point + kGrazing * corner)); }))
            return true;
    }
    return false;
}

void ViewMarks::draw_health(Canvas& canvas, const Lens& lens, const World& world,
                            std::span<const Creature> creatures) const {
    for (const Creature& creature : creatures) {
        const Point place = glides_.place_of(creature);
        const float height = heights_.at(creature.kind);
        const std::optional<Point> offset = lens.offset_of(canvas, place, height);
        if (!offset || std::abs(offset->x) > canvas.size().x / 2.0F || is_hidden(world.level(), lens, place)) continue;
        const float distance = std::max(glm::distance(place, plan_of(lens.eye.position)), 1.0F);
        const float scale = std::clamp(2.0F / distance, 0.32F, 1.0F);
        const Point size{96.0F * scale, 2.5F + 2.0F * scale};
        const std::string name = distance < kNamedWithin ? shortened(world.kind_of(creature).name, 24) : "";

        // Where there is no room over the head, it goes beside it.
        Point at = canvas.size() / 2.0F + *offset;
        const float tile = canvas.size().y / 2.0F / std::tan(glm::radians(lens.field_of_view / 2.0F)) / distance;
        const float aside = kBesideFace * tile + std::max(size.x, text_width(canvas, name, kOverheadName)) / 2.0F;
        at.x += aside * ramp(0.0F, 0.4F * kAboveFace * tile, kHighestOverhead - at.y);
        at.y = std::max(at.y, kHighestOverhead);
        draw_health_bar(canvas, Rect::around(at, size), creature, shaded(kBlood, 0.8F));
        write(canvas, name, at - Point(0.0F, 9.0F), kOverheadName);
    }
}

void ViewMarks::draw_aim(Canvas& canvas, const Lens& lens, const World& world) const {
    for (const Creature& creature : world.floor().creatures)
        for (const Cell cell : line_of_fire(world, creature))
            if (cell != world.player.cell && !is_hidden(world.level(), lens, centre_of_tile(cell)))
                draw_chevron_in_view(canvas, lens, cell, creature.course);
}

}  // namespace shadowlight
