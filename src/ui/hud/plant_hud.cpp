#include "ui/hud/plant_hud.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/fixtures/plant_rooms.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/status_panel.hpp"
#include "ui/interactions.hpp"
#include "ui/map/room_map.hpp"
#include "ui/map/symbols.hpp"
#include "ui/sketches/fixtures.hpp"
#include "ui/text/inspection.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

constexpr Fade kRoomTitleFade{.fade_in = 0.7F, .hold = 1.8F, .fade_out = 1.2F, .age = -0.3F};
constexpr std::size_t kLongestRoomTitle = 40;
constexpr float kKillsBaseline = 63.0F;
constexpr float kGeneratorsBaseline = 90.0F;
constexpr Rect kRoomMapFrame{{24.0F, 104.0F}, {214.0F, 294.0F}};
constexpr float kFixtureAheadDegrees = 30.0F;

std::string control_for(const input::Prompts& prompts, settings::Action action, View view) {
    if (!settings::is_compass_step(action)) return prompts.name_of(action);
    if (prompts.device == settings::InputDevice::Gamepad) return "Left stick";
    const std::string forward = view == View::FirstPerson ? prompts.name_of(settings::Action::Forward) : "";
    return forward.empty() ? prompts.name_of(action) : forward;
}

}  // namespace

void PlantHud::present(const rules::World& world, const rules::Events& events) {
    if (std::exchange(turn_, world.turn) != world.turn) {
        room_map_ = map_rooms_around(world.level(), world.player.cell);
        objective_ = plant_objective_text(world);
        is_lift_ready_ = rules::generators_lacking(world) == 0;
    }
    markers_.present(world, events);
    for (const rules::Event& event : events) {
        if (const auto* entered = std::get_if<rules::PlantRoomEntered>(&event)) {
            title_ = capitalised(shortened(world.level().plant_rooms[entered->plant_room].title, kLongestRoomTitle));
            title_fade_ = kRoomTitleFade;
        }
        if (std::holds_alternative<rules::CreatureWarned>(event) || std::holds_alternative<rules::Attacked>(event))
            title_fade_.dismiss();
    }
}

void PlantHud::advance(float seconds) {
    title_fade_.age += seconds;
    markers_.advance(seconds);
}

void PlantHud::settle() {
    title_fade_.settle();
    markers_.settle();
}

void PlantHud::draw_corner(Canvas& canvas, const FrameState& frame_state) const {
    const RoomMapLayout sheet(room_map_, kRoomMapFrame);
    canvas.panel([&] {
        const Rect shade{{0.0F, 20.0F}, sheet.rect_of(room_map_.bounds).high};
        canvas.glow(shade.centre(), shade.size() * 0.95F, faded(kSoot, 0.72F));
        draw_status_line(canvas, kKillsBaseline, sketch_skull, fmt::format("KILLS {}", frame_state.world.score),
                         {.size = 17.0F, .tracking = 0.05F, .halo = true});
        draw_status_line(canvas, kGeneratorsBaseline, is_lift_ready_ ? sketch_lift : sketch_bolt, objective_,
                         {.size = 16.0F, .colour = is_lift_ready_ ? kLamplight : kChalk, .halo = true});
        draw_room_map(canvas, sheet, room_map_);
    });
    const scene::Pose& eye = frame_state.eye;
    draw_symbol(canvas, Symbol::Player, sheet.point_of({eye.position.x, eye.position.z}), 0.44F, eye.yaw);
}

void PlantHud::draw_title(Canvas& canvas, Point at) const {
    if (title_.empty() || title_fade_.age <= 0.0F || title_fade_.is_over()) return;
    const float width = canvas.size().x - 2.0F * kPlantCornerSize.x;
    const Colour colour = faded(kChalk, title_fade_.opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 38.0F, .colour = colour, .align = Align::Centre, .tracking = 0.03F};
    draw_shaded_text(canvas, title_, at - Point(0.0F, 13.0F), canvas.size().x,
                     fit_to_width(canvas, title_, width, style));
    draw_rule(canvas, at - Point(130.0F, 0.0F), at + Point(130.0F, 0.0F), 1.4F, faded(colour, 0.7F));
}

void PlantHud::draw_in_view(Canvas& canvas, const ViewCamera& camera, const FrameState& frame_state,
                            const rules::Perception& perception) const {
    markers_.draw_aim(canvas, camera, frame_state.world);
    markers_.draw_health(canvas, camera, frame_state.world, perception.creatures);
}

std::optional<Hint> prompt_in_plant(const FrameState& frame_state, View view) {
    const rules::World& world = frame_state.world;
    if (world.over) return std::nullopt;
    const std::optional<Direction> leap = frame_state.move_preview.leap;
    std::optional<Interaction> interaction = fixture_interaction(world, frame_state.eye.yaw, kFixtureAheadDegrees);
    if (!interaction && leap) interaction = leap_interaction(world, *leap);
    if (!interaction && view == View::Map) interaction = fixture_interaction(world, frame_state.eye.yaw, 180.0F);
    if (!interaction) return std::nullopt;
    const std::string control = interaction->action ? control_for(frame_state.prompts, *interaction->action, view) : "";
    return control.empty() ? Hint{{}, interaction->text} : Hint{{control}, interaction->text};
}

}  // namespace shadowlight::ui
