#include "ui/hud/plant_hud.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/power.hpp"
#include "ui/draw/plant_sketches.hpp"
#include "ui/draw/text.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/hud/ledger.hpp"
#include "ui/inspection.hpp"
#include "ui/map/plan_sketch.hpp"
#include "ui/map/symbols.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr Fade kRoomTitleFade{.rise = 0.7F, .stay = 1.8F, .fall = 1.2F, .age = -0.3F};
constexpr std::size_t kLongestRoomTitle = 40;
constexpr float kKillsBaseline = 63.0F;
constexpr float kGeneratorsBaseline = 90.0F;
constexpr Rect kPlanFrame{{24.0F, 104.0F}, {214.0F, 294.0F}};
constexpr float kFixtureAheadDegrees = 30.0F;

std::string control_for(const Prompts& prompts, Action action, View view) {
    if (!is_compass_step(action)) return prompts.name_of(action);
    if (prompts.device == InputDevice::Gamepad) return "Left stick";
    const std::string forward = view == View::FirstPerson ? prompts.name_of(Action::Forward) : "";
    return forward.empty() ? prompts.name_of(action) : forward;
}

}  // namespace

void PlantHud::present(const World& world, const Events& events) {
    if (std::exchange(turn_, world.turn) != world.turn) {
        plan_ = plan_rooms_round(world.level(), world.player.cell);
        errand_ = errand_in_plant(world);
        is_lift_ready_ = generators_lacking(world) == 0;
    }
    marks_.present(world, events);
    for (const Event& event : events) {
        if (const auto* entered = std::get_if<BayEntered>(&event)) {
            title_ = capitalised(shortened(world.level().bays[entered->bay].title, kLongestRoomTitle));
            title_fade_ = kRoomTitleFade;
        }
        if (std::holds_alternative<CreatureWarned>(event) || std::holds_alternative<Attacked>(event))
            title_fade_.dismiss();
    }
}

void PlantHud::advance(float seconds) {
    title_fade_.age += seconds;
    marks_.advance(seconds);
}

void PlantHud::settle() {
    title_fade_.settle();
    marks_.settle();
}

void PlantHud::draw_corner(Canvas& canvas, const Situation& situation) const {
    const PlanSheet sheet(plan_, kPlanFrame);
    canvas.panel([&] {
        const Rect shade{{0.0F, 20.0F}, sheet.rect_of(plan_.bounds).high};
        canvas.glow(shade.centre(), shade.size() * 0.95F, faded(kSoot, 0.72F));
        draw_ledger_line(canvas, kKillsBaseline, sketch_skull, fmt::format("KILLS {}", situation.world.score),
                         {.size = 17.0F, .tracking = 0.05F, .halo = true});
        draw_ledger_line(canvas, kGeneratorsBaseline, is_lift_ready_ ? sketch_lift : sketch_bolt, errand_,
                         {.size = 16.0F, .colour = is_lift_ready_ ? kLamplight : kChalk, .halo = true});
        draw_room_plan(canvas, sheet, plan_);
    });
    const Pose& eye = situation.eye;
    draw_symbol(canvas, Symbol::You, sheet.point_of({eye.position.x, eye.position.z}), 0.44F, eye.yaw);
}

void PlantHud::draw_title(Canvas& canvas, Point at) const {
    if (title_.empty() || title_fade_.age <= 0.0F || title_fade_.is_over()) return;
    const float width = canvas.size().x - 2.0F * kPlantCornerSize.x;
    const Colour colour = faded(kChalk, title_fade_.opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 38.0F, .colour = colour, .align = Align::Centre, .tracking = 0.03F};
    write_shaded(canvas, title_, at - Point(0.0F, 13.0F), canvas.size().x, narrowed_to(canvas, title_, width, style));
    draw_rule(canvas, at - Point(130.0F, 0.0F), at + Point(130.0F, 0.0F), 1.4F, faded(colour, 0.7F));
}

void PlantHud::draw_in_view(Canvas& canvas, const Lens& lens, const Situation& situation,
                            const Perception& perception) const {
    marks_.draw_aim(canvas, lens, situation.world);
    marks_.draw_health(canvas, lens, situation.world, perception.creatures);
}

std::optional<Hint> prompt_in_plant(const Situation& situation, View view) {
    const World& world = situation.world;
    if (world.over) return std::nullopt;
    const std::optional<Direction> leap = situation.poise.leap;
    std::optional<Prospect> prospect = prospect_of_fixture(world, situation.eye.yaw, kFixtureAheadDegrees);
    if (!prospect && leap) prospect = prospect_of_leap(world, *leap);
    if (!prospect && view == View::Map) prospect = prospect_of_fixture(world, situation.eye.yaw, 180.0F);
    if (!prospect) return std::nullopt;
    const std::string control = prospect->action ? control_for(situation.prompts, *prospect->action, view) : "";
    return control.empty() ? Hint{{}, prospect->words} : Hint{{control}, prospect->words};
}

}  // namespace shadowlight
