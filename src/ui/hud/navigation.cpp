#include "ui/hud/navigation.hpp"

#include <utility>

#include "content/words/words.hpp"
#include "input/steering.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/map/layers.hpp"
#include "ui/map/room_map.hpp"
#include "ui/map/symbols.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kCompassRadius = 150.0F;
constexpr float kCompassSweep = 72.0F;  // degrees in sight to either side
constexpr Point kCompassShade{250.0F, 32.0F};
constexpr int kDegreesPerTick = 15;

// It hangs under the card, and leans over at either end when its bearing is out of sight.
void draw_draught_mark(Canvas& canvas, Point at, float turn, int strength) {
    const float shown = std::clamp(turn, -kCompassSweep, kCompassSweep);
    const Point place = at + Point(toward(shown).x * kCompassRadius, 30.0F);
    const float lean = std::clamp(turn, -90.0F, 90.0F);
    canvas.glow(place, Point(26.0F), faded(kSoot, 0.8F));
    const float radius = glm::mix(9.0F, 13.0F, static_cast<float>(strength) / rules::kStrongestDraught);
    icon("draught").draw({canvas, place, radius, kColdAir, 2.0F, lean});
}

constexpr Point kMinimapSize{190.0F, 190.0F};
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

// A scrap of the caver's sketch, north up, with the player in its middle. The sketch moves a tile at a time and shows
// no light, so between steps neither this nor the renderer has to draw it afresh.
class MinimapWidget : public Widget {
public:
    Point size(Canvas& /*canvas*/, const HudFrame& frame) const override {
        return is_shown(frame) ? kMinimapSize : Point();
    }
    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override;

private:
    // All that the sketch depends on. Without a turn, the cave can change only by more of it being seen.
    struct CacheKey {
        int level = 0;
        int turn = 0;
        int tiles_known = 0;
        std::size_t items_known = 0;
        Cell middle;
        Point corner{};
        float pixels_per_unit = 0.0F;

        friend bool operator==(const CacheKey&, const CacheKey&) = default;
    };

    static bool is_shown(const HudFrame& frame) {
        return frame.view == View::FirstPerson && frame.settings.picture.minimap;
    }

    mutable std::optional<CacheKey> cache_key_;
    mutable CachedPanel cached_;
};

void MinimapWidget::draw(Canvas& canvas, const HudFrame& frame, Point at) const {
    const FrameState& frame_state = frame.state;
    const MapMemory& memory = frame.map_memory;
    if (!is_shown(frame) || frame.world.over) return;
    if (frame_state.screen_fade > 0.0F) return;  // the eye and the world may be on different levels
    const rules::World& world = frame_state.world;
    const Cell middle = tile_under({frame_state.eye.position.x, frame_state.eye.position.z});
    const Point corner = at + Point(-kMinimapSize.x, kMinimapSize.y - kMinimapCard);
    const Rect card{corner, corner + kMinimapCard};
    const MapSheet sheet(canvas, card, centre_of_tile(middle), kMinimapTile);
    const Area area = Area::around(middle, kMinimapReach);
    const MapKnowledge knowledge =
        world.mode.senses.remembers ? MapKnowledge(memory.floor(), area) : MapKnowledge(world, memory, area);

    CacheKey key{world.level_number,      world.turn, 0, memory.floor().items.size(), middle, corner,
                 canvas.pixels_per_unit()};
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
    for (const rules::Creature& creature : memory.perception().creatures) {
        if (!knowledge.area().contains(creature.cell)) continue;
        draw_creature_symbol(canvas, world.kind_of(creature), creature.temper == rules::Temper::Asleep,
                             sheet.point_of(centre_of_tile(creature.cell)), 0.5F);
    }
    draw_symbol(canvas, Symbol::Player, card.centre(), 0.52F, frame_state.eye.yaw);
}

class CompassWidget : public Widget {
public:
    Point size(Canvas& /*canvas*/, const HudFrame& frame) const override {
        return {0.0F, frame.view == View::Map ? 0.0F : 42.0F};
    }

    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override {
        if (frame.view == View::FirstPerson)
            draw_compass(canvas, at + Point(0.0F, 34.0F), frame.state.eye.yaw, frame.perception.draught);
    }

    std::string status(const HudGame& /*game*/) const override { return {}; }
    bool is_needed(const HudGame& game) const override { return game.perception.draught.has_value(); }

    void read(const HudGame& game, Readings& readings) const override {
        const int heading = game.world.player.heading;
        const std::string& point = compass_point(input::nearest_direction(static_cast<float>(heading)));
        readings.push_back({.text = content::tr(game.holds_beam ? "reading.facing_held" : "reading.facing",
                                                {{"point", point}, {"degrees", heading}}),
                            .group = Reading::Group::Main});
        if (const std::optional<rules::Draught>& draught = game.perception.draught)
            readings.push_back({content::tr("reading.draught", {{"point", compass_point(draught->direction)},
                                                                {"percent", draught->strength}}),
                                Reading::Tone::Effect, Reading::Group::Last});
    }
};

// The rooms round the player's. Its shade reaches up under whatever is stacked above it.
class RoomMapWidget : public Widget {
public:
    void present(const HudGame& game, const rules::Events& /*events*/) override {
        if (std::exchange(turn_, game.world.turn) != game.world.turn)
            rooms_ = map_rooms_around(game.world.level(), game.world.player.cell);
    }

    Point size(Canvas& /*canvas*/, const HudFrame& /*frame*/) const override { return {226.0F, 230.0F}; }

    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override {
        const RoomMapLayout sheet(rooms_, {at + Point(24.0F, 14.0F), at + Point(214.0F, 204.0F)});
        canvas.panel([&] {
            const Rect shade{{0.0F, 20.0F}, sheet.rect_of(rooms_.bounds).high};
            canvas.glow(shade.centre(), shade.size() * 0.95F, faded(kSoot, 0.72F));
            draw_room_map(canvas, sheet, rooms_);
        });
        const scene::Pose& eye = frame.state.eye;
        draw_symbol(canvas, Symbol::Player, sheet.point_of({eye.position.x, eye.position.z}), 0.44F, eye.yaw);
    }

    std::string status(const HudGame& game) const override {
        const levels::PlantRoom* const room = room_of_player(game.world);
        return room == nullptr ? "" : std::to_string(room - game.world.level().plant_rooms.data());
    }

private:
    std::optional<int> turn_;  // that the map is of
    RoomMap rooms_;
};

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
        draw_text(canvas, compass_point(kDirections[bearing / 45]), place + Point(0.0F, cardinal ? 1.0F : -1.0F),
                  {.size = cardinal ? 20.0F : 15.0F,
                   .colour = faded(bearing == 0 ? kLamplight : kChalk, opacity),
                   .align = Align::Centre,
                   .halo = true});
    }
    draw_rule(canvas, at + Point(-kCompassRadius, 8.0F), at + Point(kCompassRadius, 8.0F), 1.1F, faded(kChalk, 0.5F));
    Pen{canvas, at + Point(0.0F, 13.0F), 4.0F, kChalk, 1.5F}.solid({{0.0F, -1.0F}, {0.8F, 0.6F}, {-0.8F, 0.6F}});
}

std::unique_ptr<Widget> make_compass_widget() { return std::make_unique<CompassWidget>(); }
std::unique_ptr<Widget> make_minimap_widget() { return std::make_unique<MinimapWidget>(); }
std::unique_ptr<Widget> make_room_map_widget() { return std::make_unique<RoomMapWidget>(); }

}  // namespace shadowlight::ui
