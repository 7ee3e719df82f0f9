#include "ui/hud/hud.hpp"

#include <fmt/format.h>

#include <utility>

#include "input/mode_actions.hpp"
#include "ui/draw/pen.hpp"
#include "ui/hints/tutorial.hpp"
#include "ui/hud/equipment.hpp"
#include "ui/hud/message_log.hpp"
#include "ui/hud/meters.hpp"
#include "ui/hud/navigation.hpp"
#include "ui/hud/score_card.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kHudMinSize{640.0F, 480.0F};
constexpr Point kHudMinSizeWithStatus{640.0F, 620.0F};
constexpr float kCaptionsHeight = 100.0F;
constexpr float kHudMargin = 26.0F;
constexpr float kMaxTextWidth = 700.0F;
constexpr float kMinTextWidth = 520.0F;  // with less room than this between the corners, words go above the meters

constexpr float kMessagesShare = 0.29F;  // of the screen's width: the middle is left to what is in the beam
constexpr float kNarrowestMessages = 230.0F;
constexpr float kShareLeftOfLegend = 0.78F;

constexpr Point kThreatRingOnView{0.36F, 0.34F};  // of the screen
constexpr float kThreatRingOnMap = 56.0F;
constexpr Fade kScoreCardFade{.fade_in = 0.4F, .hold = 10.0F, .fade_out = 0.6F};
constexpr float kRoomBesideCompass = 1060.0F;  // a narrower screen has the score card under it
constexpr float kCrosshairRadius = 15.0F;
constexpr float kDamageNumberSize = 44.0F;
constexpr float kPromptShare = 0.74F;  // of the screen's height
constexpr float kCardHeight = 42.0F;   // above its place, with a margin
constexpr float kRoomTitleHeight = 56.0F;
constexpr TextStyle kLevelNameOnMap{.face = Face::Italic, .size = 28.0F, .halo = true};
constexpr TextStyle kCornerHint{.size = 15.0F, .colour = kChalk, .align = Align::Right, .halo = true};

Point min_hud_size(const rules::World& world) {
    return world.mode.scoring == rules::Scoring::Evasion || world.mode.fights ? kHudMinSizeWithStatus : kHudMinSize;
}

// Where on the screen a creature on that tile has its chest, if it is in front of the eye.
std::optional<Point> place_in_view(const Canvas& canvas, const ViewCamera& camera, Cell cell) {
    const std::optional<Point> offset = camera.project(canvas, centre_of_tile(cell), camera.eye.position.y);
    if (!offset) return std::nullopt;
    const Point centre = canvas.size() / 2.0F;
    return centre + glm::clamp(*offset + Point(1.3F, -0.6F) * kDamageNumberSize, -0.8F * centre, 0.8F * centre);
}

float max_text_width(const Canvas& canvas) { return std::min(kMaxTextWidth, canvas.size().x - 2.0F * kHudMargin); }

float room_between_corners(const Canvas& canvas) { return canvas.size().x - 2.0F * (kMetersSize.x + kHudMargin); }

std::string help_hint(const input::Prompts& prompts) {
    const std::string direct = prompts.name_of(settings::Action::Help);
    return fmt::format("press {} for help", direct.empty() ? prompts.name_of(settings::Action::Pause) : direct);
}

bool shows_aiming_hint(const rules::World& world, View view) {
    return view == View::Map && input::is_aimed_manually(world.mode) && !has_defences(world);
}

std::string aiming_hint(const input::Prompts& prompts) {
    if (prompts.device == settings::InputDevice::Gamepad) return "right stick aims";
    const std::string left = prompts.name_of(settings::Action::AimLeft);
    const std::string right = prompts.name_of(settings::Action::AimRight);
    return left.empty() || right.empty() ? "mouse aims" : fmt::format("mouse or {} {} aims", left, right);
}

Rect hint_at_bottom(Canvas& canvas, const Hint& hint, float width) {
    const Point size = measure_hint(canvas, hint, width);
    return Rect::around({canvas.size().x / 2.0F, canvas.size().y - 18.0F - size.y / 2.0F}, size);
}

// For a narrow screen: under the compass and beside any minimap, or between the level's name and the legend.
Rect hint_at_top(Canvas& canvas, const Hint& hint, View view, bool has_minimap, const rules::World& world) {
    const float left = world.mode.has_plant() ? kPlantCornerSize.x : 0.0F;
    const float top = world.mode.has_plant() ? 100.0F : 78.0F + status_panel_height(world);
    const float right = view == View::Map ? canvas.size().x * kShareLeftOfLegend
                                          : canvas.size().x - (has_minimap ? kMinimapSize.x : 0.0F);
    const Point size = measure_hint(canvas, hint, std::min(right - left - 2.0F * kHudMargin, kMaxTextWidth));
    return Rect::around({(left + right) / 2.0F, top + size.y / 2.0F}, size);
}

}  // namespace

void Hud::present(const rules::World& world, const rules::Perception& perception, const rules::Events& events) {
    perception_ = perception;
    aim_ = aim_of(world, perception);
    if (std::exchange(turn_, world.turn) != world.turn) {
        messages_.dismiss_transient();
        objective_ = objective_in(world, contents_);
    }
    if (std::optional<rules::LevelScore> level_score = rules::level_score_in(events)) {
        level_score_ = std::move(*level_score);
        score_card_ = kScoreCardFade;
    }
    std::vector<Message> said;
    for (const rules::Event& event : events) {
        titles_.present(event);
        if (std::holds_alternative<rules::Restarted>(event)) messages_ = {};
        if (std::holds_alternative<rules::GearPreferred>(event)) messages_.dismiss_transient();
        if (std::optional<Message> message = message_for(event, world, story_)) said.push_back(std::move(*message));
    }
    if (world.mode.fights && !said.empty()) messages_.settle();  // the last round must not crowd out this one
    // A message of low priority is for a turn in which nothing more happened.
    const bool eventful =
        std::ranges::any_of(said, [](const Message& message) { return message.priority != Priority::Low; });
    for (const Message& message : said)
        if (!eventful || message.priority != Priority::Low)
            messages_.add(message, seconds_to_read(message.text.size()));
    threats_.present(world, events);
    damage_numbers_.present(world, events);
    if (!world.mode.has_plant()) return enemy_bars_.present(world, perception, events);
    if (!plant_) plant_.emplace();
    plant_->present(world, events);
}

void Hud::advance(float seconds) {
    messages_.advance(seconds);
    threats_.advance(seconds);
    damage_numbers_.advance(seconds);
    enemy_bars_.advance(seconds);
    if (plant_) plant_->advance(seconds);
    titles_.advance(seconds);
    advance_fade(score_card_, seconds);
}

void Hud::settle() {
    messages_.settle();
    threats_.settle();
    damage_numbers_.settle();
    enemy_bars_.settle();
    if (plant_) plant_->settle();
    if (score_card_) score_card_->settle();
    titles_.settle();
}

void Hud::draw_over_view(Canvas& canvas, const FrameState& frame_state) const {
    canvas.require_size(min_hud_size(frame_state.world));
    const Point size = canvas.size();
    if (settings_.picture.minimap && !frame_state.world.over) minimap_.draw(canvas, frame_state, perception_);
    threats_.draw(
        canvas,
        {.centre = size / 2.0F, .radii = kThreatRingOnView * size, .up = frame_state.eye.yaw, .open_at_top = true});
    const Point card = under_hint(canvas, frame_state, View::FirstPerson, title_card_position(canvas), kCardHeight);
    canvas.panel([&] {
        titles_.draw_opening(canvas, card, max_text_width(canvas));
        titles_.draw_arrival(canvas, frame_state.world, card, size.x - 2.0F * kHudMargin);
    });

    // The instruments go under with the picture, and leave a death or an escape alone on the screen.
    if (frame_state.world.over) return;
    canvas.set_opacity(1.0F - frame_state.screen_fade);
    if (plant_)
        plant_->draw_in_view(canvas, {frame_state.eye, settings_.picture.field_of_view}, frame_state, perception_);
    draw_compass(canvas, {size.x / 2.0F, 34.0F}, frame_state.eye.yaw, perception_.draught);
    if (aim_) draw_crosshair(canvas, size / 2.0F, kCrosshairRadius, aim_->target.has_value());
    draw_status(canvas, frame_state);
    draw_combat(canvas, frame_state, View::FirstPerson);
    canvas.set_opacity(1.0F);
    draw_messages(canvas, frame_state, View::FirstPerson, {});
    draw_level_score(canvas, frame_state.world, View::FirstPerson);
}

void Hud::draw_over_map(Canvas& canvas, const FrameState& frame_state, Point player, Rect legend) const {
    canvas.require_size(min_hud_size(frame_state.world));
    threats_.draw(canvas, {.centre = player / canvas.pixels_per_unit(), .radii = Point(kThreatRingOnMap)});
    canvas.glow({kMetersSize.x * 0.4F, canvas.size().y - kMetersSize.y * 0.4F}, kMetersSize * 1.4F, faded(kSoot, 0.9F));
    if (const float height = status_panel_height(frame_state.world); height > 0.0F && !plant_)
        canvas.glow({90.0F, 30.0F + height / 2.0F}, {330.0F, 130.0F + height}, faded(kSoot, 0.9F));
    draw_status(canvas, frame_state);
    draw_combat(canvas, frame_state, View::Map);
    if (shows_aiming_hint(frame_state.world, View::Map))
        draw_text(canvas, aiming_hint(frame_state.prompts), canvas.size() - kHudMargin - Point(0.0F, 24.0F),
                  kCornerHint);
    const Rect legend_rect{legend.low / canvas.pixels_per_unit(), legend.high / canvas.pixels_per_unit()};
    if (!plant_) {
        const std::string name = name_of_level(frame_state.world, story_);
        draw_text(canvas, truncate_to_width(canvas, name, legend_rect.low.x - 2.0F * kHudMargin, kLevelNameOnMap),
                  {kHudMargin, 66.0F}, kLevelNameOnMap);
    }
    // The opening keeps to the left of the legend.
    Point card = under_hint(canvas, frame_state, View::Map, title_card_position(canvas), kCardHeight);
    const float width = std::min(max_text_width(canvas), legend_rect.low.x - 2.0F * kHudMargin);
    card.x = std::min(card.x, legend_rect.low.x - kHudMargin - width / 2.0F);
    titles_.draw_opening(canvas, card, width);
    draw_messages(canvas, frame_state, View::Map, legend_rect);
    draw_level_score(canvas, frame_state.world, View::Map);
}

Point Hud::under_hint(Canvas& canvas, const FrameState& frame_state, View view, Point at, float height) const {
    if (room_between_corners(canvas) >= kMinTextWidth || score_card_) return at;
    const std::optional<Hint> hint = tutorial_.hint(frame_state, view);
    if (!hint) return at;
    const Rect place = hint_at_top(canvas, *hint, view, settings_.picture.minimap, frame_state.world);
    return {at.x, glm::mix(at.y, std::max(at.y, place.high.y + height), tutorial_.opacity())};
}

void Hud::draw_status(Canvas& canvas, const FrameState& frame_state) const {
    draw_meters(canvas, frame_state.world, contents_);
    if (plant_) plant_->draw_corner(canvas, frame_state);
    draw_text(canvas, place_text(frame_state.world), {kHudMargin, 34.0F},
              {.size = 15.0F, .tracking = 0.14F, .halo = true});
    canvas.panel([&] { draw_status_panel(canvas, frame_state.world, objective_); });
    canvas.panel([&] {
        draw_defences(canvas, frame_state);
        draw_weapons(canvas, frame_state);
        draw_text(canvas, help_hint(frame_state.prompts), canvas.size() - kHudMargin, kCornerHint);
    });
}

void Hud::draw_combat(Canvas& canvas, const FrameState& frame_state, View view) const {
    if (!frame_state.world.mode.fights && !frame_state.world.mode.descends) return;
    const Point size = canvas.size();
    canvas.panel([&] {
        enemy_bars_.draw_bars(canvas, frame_state.world, {size.x / 2.0F, view == View::Map ? 24.0F : 66.0F});
        const Point card = under_hint(canvas, frame_state, view, title_card_position(canvas), 0.0F);
        enemy_bars_.draw_title(canvas, frame_state.world, card + Point(0.0F, 76.0F));
        if (!plant_) return;
        if (view == View::Map) return plant_->draw_title(canvas, {size.x / 2.0F, 54.0F});
        plant_->draw_title(canvas, under_hint(canvas, frame_state, view, {size.x / 2.0F, 118.0F}, kRoomTitleHeight));
    });
    const std::optional<Hint> prompt = prompt_underfoot(frame_state, settings_.controls.keymap);
    if (prompt && frame_state.screen_fade == 0.0F) {
        const Rect label = Rect::around(size * Point(0.5F, kPromptShare), measure_hint(canvas, *prompt, size.x / 2.0F));
        canvas.panel([&] { draw_hint(canvas, *prompt, label, 1.0F); });
    }
    if (view == View::Map) return;
    const auto place_of = [&](Cell cell) {
        return place_in_view(canvas, {frame_state.eye, settings_.picture.field_of_view}, cell);
    };
    damage_numbers_.draw(canvas, place_of, size * Point(0.42F, 0.62F), kDamageNumberSize);
}

void Hud::draw_level_score(Canvas& canvas, const rules::World& world, View view) const {
    if (!score_card_ || world.over) return;
    Point corner{canvas.size().x - 22.0F, 22.0F};
    if (view == View::FirstPerson && canvas.size().x < kRoomBesideCompass) corner.y = 64.0F;
    if (view == View::FirstPerson && settings_.picture.minimap) corner.y = kMinimapSize.y + 10.0F;
    canvas.set_opacity(score_card_->opacity());
    draw_score_card(canvas, corner, level_score_, world);
    canvas.set_opacity(1.0F);
}

void Hud::draw_messages(Canvas& canvas, const FrameState& frame_state, View view, Rect legend) const {
    const Point size = canvas.size();
    const float whole_width = max_text_width(canvas);
    const float between_corners = room_between_corners(canvas);
    const bool fits_between = between_corners >= kMinTextWidth;
    const float width = fits_between ? std::min(kMaxTextWidth, between_corners) : whole_width;
    Point foot{size.x / 2.0F, size.y - (fits_between ? 56.0F : kMetersSize.y + 8.0F)};
    if (const std::optional<Hint> hint = tutorial_.hint(frame_state, view); hint && (fits_between || !score_card_)) {
        const Rect place = fits_between
                               ? hint_at_bottom(canvas, *hint, width)
                               : hint_at_top(canvas, *hint, view, settings_.picture.minimap, frame_state.world);
        canvas.panel([&] { draw_hint(canvas, *hint, place, tutorial_.opacity() * (1.0F - frame_state.screen_fade)); });
        if (fits_between) foot.y = glm::mix(foot.y, std::min(foot.y, place.low.y - 16.0F), tutorial_.opacity());
    }
    // It is kept low, clear of the floor that it speaks of.
    if (const std::optional<Hint> prompt = plant_ ? prompt_in_plant(frame_state, view) : std::nullopt) {
        const Point extent = measure_hint(canvas, *prompt, width);
        const Rect label = Rect::around(foot + Point(0.0F, 8.0F - extent.y / 2.0F), extent);
        canvas.panel([&] { draw_hint(canvas, *prompt, label, 1.0F - frame_state.screen_fade); });
        foot.y = label.low.y - 16.0F;
    }
    float top = 0.0F;
    canvas.panel([&] { top = draw_subtitle(canvas, frame_state.subtitle, foot, width); });
    messages_.draw(canvas, {kHudMargin, std::min(top, size.y - kMetersSize.y) - 18.0F},
                   std::max(kMessagesShare * size.x - kHudMargin, canvas.reading_size(kNarrowestMessages)),
                   view == View::Map ? Backing::Label : Backing::Shade);
    const bool is_corner_free = !fits_between && !has_defences(frame_state.world) && !frame_state.world.mode.fights;
    const float captions_y = is_corner_free ? size.y - (shows_aiming_hint(frame_state.world, view) ? 80.0F : 56.0F)
                                            : std::min(top - 8.0F, size.y - kMetersSize.y);
    const float captions_x =
        captions_y - kCaptionsHeight < legend.high.y && view == View::Map ? legend.low.x - 12.0F : size.x - kHudMargin;
    draw_captions(canvas, frame_state.captions, {captions_x, captions_y},
                  view == View::Map ? frame_state.eye.yaw : 0.0F);
}

}  // namespace shadowlight::ui
