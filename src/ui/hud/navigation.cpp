#include "ui/hud/navigation.hpp"

#include <utility>

#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/layers.hpp"
#include "ui/map/symbols.hpp"
#include "ui/sketches/icons.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kCompassRadius = 150.0F;
constexpr float kCompassSweep = 72.0F;  // degrees in sight to either side
constexpr Point kCompassShade{250.0F, 32.0F};
constexpr int kDegreesPerTick = 15;
constexpr std::array kCompassPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

// It hangs under the card, and leans over at either end when its bearing is out of sight.
void draw_draught_mark(Canvas& canvas, Point at, float turn, int strength) {
    const float shown = std::clamp(turn, -kCompassSweep, kCompassSweep);
    const Point place = at + Point(toward(shown).x * kCompassRadius, 30.0F);
    const float lean = std::clamp(turn, -90.0F, 90.0F);
    canvas.glow(place, Point(26.0F), faded(kSoot, 0.8F));
    const float radius = glm::mix(9.0F, 13.0F, static_cast<float>(strength) / rules::kStrongestDraught);
    sketch_draught({canvas, place, radius, kColdAir, 2.0F, lean});
}

constexpr int kMinimapReach = 6;  // tiles each way
constexpr float kMinimapTile = 12.5F;
constexpr float kMinimapCard = 168.0F;
// It must not dazzle in the dark. Paper that is not opaque is also ink, which a panel can hold.
constexpr float kMinimapOpacity = 0.62F;

// This one changes with every turn of the head.
void draw_beam_only(Canvas& canvas, const MapSheet& sheet, Rect card, const MapKnowledge& knowledge,
                    const FrameState& frame_state) {
    canvas.set_opacity(kMinimapOpacity);
    canvas.fill(card, shaded(kPaper, 0.74F));
    draw_cave(canvas, sheet, knowledge);
    canvas.set_opacity(1.0F);
    draw_features(canvas, sheet, knowledge, frame_state.world);
    draw_darkness(canvas, sheet, card, knowledge, frame_state);
    for (const float y : {card.low.y, card.high.y})
        draw_rule(canvas, {card.low.x, y}, {card.high.x, y}, 1.2F, faded(kAsh, 0.6F));
}

}  // namespace

void draw_compass(Canvas& canvas, Point at, float yaw, std::optional<rules::Draught> draught) {
    canvas.panel([&] { canvas.glow(at, kCompassShade, faded(kSoot, 0.75F)); });
    if (draught)
        draw_draught_mark(canvas, at, signed_angle(static_cast<float>(heading_of(draught->direction)) - yaw),
                          draught->strength);
    for (int bearing = 0; bearing < 360; bearing += kDegreesPerTick) {
        const float turn = signed_angle(static_cast<float>(bearing) - yaw);
        if (std::abs(turn) >= kCompassSweep) continue;
        const float opacity = 1.0F - glm::smoothstep(0.45F * kCompassSweep, kCompassSweep, std::abs(turn));
        const Point place = at + Point(toward(turn).x * kCompassRadius, 0.0F);
        if (bearing % 45 != 0) {
            canvas.line(place - Point(0.0F, 8.0F), place - Point(0.0F, 2.0F), 1.1F, faded(kChalk, 0.6F * opacity));
            continue;
        }
        const bool cardinal = bearing % 90 == 0;
        draw_text(canvas, kCompassPoints[bearing / 45], place + Point(0.0F, cardinal ? 1.0F : -1.0F),
                  {.size = cardinal ? 20.0F : 15.0F,
                   .colour = faded(bearing == 0 ? kLamplight : kChalk, opacity),
                   .align = Align::Centre,
                   .halo = true});
    }
    draw_rule(canvas, at + Point(-kCompassRadius, 8.0F), at + Point(kCompassRadius, 8.0F), 1.1F, faded(kChalk, 0.5F));
    Pen{canvas, at + Point(0.0F, 13.0F), 4.0F, kChalk, 1.5F}.solid({{0.0F, -1.0F}, {0.8F, 0.6F}, {-0.8F, 0.6F}});
}

void Minimap::draw(Canvas& canvas, const FrameState& frame_state, const rules::Perception& perception) {
    if (frame_state.screen_fade > 0.0F) return;  // the eye and the world may be on different levels
    const rules::World& world = frame_state.world;
    const Cell middle = tile_under({frame_state.eye.position.x, frame_state.eye.position.z});
    const Point corner{canvas.size().x - kMinimapSize.x, kMinimapSize.y - kMinimapCard};
    const Rect card{corner, corner + kMinimapCard};
    const MapSheet sheet(canvas, card, centre_of_tile(middle), kMinimapTile);
    const Area area = Area::around(middle, kMinimapReach);
    const MapKnowledge knowledge =
        world.mode.senses.remembers ? MapKnowledge(world, area) : MapKnowledge(world, perception, area);

    CacheKey key{world.level_number, world.turn, 0, middle, canvas.size(), canvas.pixels_per_unit()};
    knowledge.area().for_each_cell([&](Cell cell) { key.tiles_known += knowledge.of(cell).unknown() == 0.0F ? 1 : 0; });
    canvas.panel([&] {
        if (!world.mode.senses.remembers) return draw_beam_only(canvas, sheet, card, knowledge, frame_state);
        if (std::exchange(cache_key_, key) == key) return canvas.draw_cached(cached_);
        canvas.set_opacity(kMinimapOpacity);
        draw_paper_sheet(canvas, card, shaded(kPaper, 0.74F), 6);
        draw_cave(canvas, sheet, knowledge);
        canvas.set_opacity(1.0F);
        draw_features(canvas, sheet, knowledge, world);
        cached_ = canvas.capture_panel();
    });
    for (const rules::Creature& creature : perception.creatures) {
        if (!knowledge.area().contains(creature.cell)) continue;
        draw_creature_symbol(canvas, world.kind_of(creature), creature.temper == rules::Temper::Asleep,
                             sheet.point_of(centre_of_tile(creature.cell)), 0.5F);
    }
    draw_symbol(canvas, Symbol::Player, card.centre(), 0.52F, frame_state.eye.yaw);
}

}  // namespace shadowlight::ui
