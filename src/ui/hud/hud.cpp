#include "ui/hud/hud.hpp"

#include <utility>

#include <fmt/format.h>

#include "input/repertoire.hpp"
#include "ui/draw/pen.hpp"
#include "ui/hints/hint_card.hpp"
#include "ui/hud/belt.hpp"
#include "ui/hud/compass.hpp"
#include "ui/hud/kit.hpp"
#include "ui/hud/meters.hpp"
#include "ui/hud/speech.hpp"
#include "ui/hud/tally_card.hpp"
#include "ui/place_names.hpp"

namespace shadowlight {
namespace {

constexpr Point kHudRoom{640.0F, 480.0F};
constexpr Point kHudRoomWithLedger{640.0F, 620.0F};
constexpr float kCaptionsHeight = 100.0F;
constexpr float kHudMargin = 26.0F;
constexpr float kWidestWords = 700.0F;
constexpr float kNarrowestWords = 520.0F;  // with less room than this between the corners, words go above the meters

constexpr float kMessagesShare = 0.29F;  // of the screen's width: the middle is left to what is in the beam
constexpr float kNarrowestMessages = 230.0F;
constexpr float kShareLeftOfLegend = 0.78F;

constexpr Point kThreatRingOnView{0.36F, 0.34F};  // of the screen
constexpr float kThreatRingOnMap = 56.0F;
constexpr Fade kTallyFade{.rise = 0.4F, .stay = 10.0F, .fall = 0.6F};
constexpr float kRoomBesideCompass = 1060.0F;  // a narrower screen has the score card under it
constexpr float kAimingMarkRadius = 15.0F;
constexpr float kDiceMarkSize = 44.0F;
constexpr float kPromptShare = 0.74F;  // of the screen's height
constexpr float kCardHeight = 42.0F;   // above its place, with a margin
constexpr float kRoomTitleHeight = 56.0F;
constexpr TextStyle kLevelNameOnMap{.face = Face::Italic, .size = 28.0F, .halo = true};
constexpr TextStyle kStandingHint{.size = 15.0F, .colour = kChalk, .align = Align::Right, .halo = true};

Point room_for_hud(const World& world) {
    return world.mode.scoring == Scoring::Evasion || world.mode.fights ? kHudRoomWithLedger : kHudRoom;
}

// Where on the screen a creature on that tile has its chest, if it is in front of the eye.
std::optional<Point> place_in_view(const Canvas& canvas, const Lens& lens, Cell cell) {
    const std::optional<Point> offset = lens.offset_of(canvas, centre_of_tile(cell), lens.eye.position.y);
    if (!offset) return std::nullopt;
    const Point centre = canvas.size() / 2.0F;
    return centre + glm::clamp(*offset + Point(1.3F, -0.6F) * kDiceMarkSize, -0.8F * centre, 0.8F * centre);
}

float width_of_words(const Canvas& canvas) { return std::min(kWidestWords, canvas.size().x - 2.0F * kHudMargin); }

float room_between_corners(const Canvas& canvas) { return canvas.size().x - 2.0F * (kMetersSize.x + kHudMargin); }

std::string help_hint(const Prompts& prompts) {
    const std::string direct = prompts.name_of(Action::Help);
    return fmt::format("press {} for help", direct.empty() ? prompts.name_of(Action::Pause) : direct);
}

bool shows_aiming_hint(const World& world, View view) {
    return view == View::Map && is_aimed_with_care(world.mode) && !wears_belt(world);
}

std::string aiming_hint(const Prompts& prompts) {
    if (prompts.device == InputDevice::Gamepad) return "right stick aims";
    const std::string left = prompts.name_of(Action::AimLeft);
    const std::string right = prompts.name_of(Action::AimRight);
    return left.empty() || right.empty() ? "mouse aims" : fmt::format("mouse or {} {} aims", left, right);
}

Rect hint_at_foot(Canvas& canvas, const Hint& hint, float width) {
    const Point size = measure_hint(canvas, hint, width);
    return Rect::around({canvas.size().x / 2.0F, canvas.size().y - 18.0F - size.y / 2.0F}, size);
}

// For a narrow screen: under the compass and beside any minimap, or between the level's name and the legend.
Rect hint_at_head(Canvas& canvas, const Hint& hint, View view, bool has_minimap, const World& world) {
    const float left = world.mode.has_plant() ? kPlantCornerSize.x : 0.0F;
    const float top = world.mode.has_plant() ? 100.0F : 78.0F + ledger_height(world);
    const float right = view == View::Map ? canvas.size().x * kShareLeftOfLegend
                                          : canvas.size().x - (has_minimap ? kMinimapSize.x : 0.0F);
    const Point size = measure_hint(canvas, hint, std::min(right - left - 2.0F * kHudMargin, kWidestWords));
    return Rect::around({(left + right) / 2.0F, top + size.y / 2.0F}, size);
}

}  // namespace

void Hud::present(const World& world, const Perception& perception, const Events& events) {
    perception_ = perception;
    aim_ = aim_of(world, perception);
    if (std::exchange(turn_, world.turn) != world.turn) {
        messages_.dismiss_fleeting();
        errand_ = errand_in(world, contents_);
    }
    if (std::optional<Reckoning> reckoning = reckoning_in(events)) {
        reckoning_ = std::move(*reckoning);
        tally_ = kTallyFade;
    }
    std::vector<Message> said;
    for (const Event& event : events) {
        titles_.follow(event);
        if (std::holds_alternative<Restarted>(event)) messages_ = {};
        if (std::holds_alternative<GearPreferred>(event)) messages_.dismiss_fleeting();
        if (std::optional<Message> message = words_for(event, world, story_)) said.push_back(std::move(*message));
    }
    if (world.mode.fights && !said.empty()) messages_.settle();  // the last round must not crowd out this one
    // A message of low priority is for a turn in which nothing more happened.
    const bool eventful = std::ranges::any_of(said, [](const Message& message) { return message.tone != Tone::Aside; });
    for (const Message& message : said)
        if (!eventful || message.tone != Tone::Aside) messages_.say(message, seconds_to_read(message.text.size()));
    threats_.present(world, events);
    dice_.present(world, events);
    if (!world.mode.has_plant()) return foes_.present(world, perception, events);
    if (!plant_) plant_.emplace();
    plant_->present(world, events);
}

void Hud::advance(float seconds) {
    messages_.advance(seconds);
    threats_.advance(seconds);
    dice_.advance(seconds);
    foes_.advance(seconds);
    if (plant_) plant_->advance(seconds);
    titles_.advance(seconds);
    advance_fade(tally_, seconds);
}

void Hud::settle() {
    messages_.settle();
    threats_.settle();
    dice_.settle();
    foes_.settle();
    if (plant_) plant_->settle();
    if (tally_) tally_->settle();
    titles_.settle();
}

void Hud::draw_over_view(Canvas& canvas, const Situation& situation) const {
    canvas.make_room(room_for_hud(situation.world));
    const Point size = canvas.size();
    if (settings_.picture.minimap && !situation.world.over) minimap_.draw(canvas, situation, perception_);
    threats_.draw(
        canvas,
        {.centre = size / 2.0F, .radii = kThreatRingOnView * size, .up = situation.eye.yaw, .open_at_top = true});
    const Point card = under_hint(canvas, situation, View::FirstPerson, place_of_card(canvas), kCardHeight);
    canvas.panel([&] {
        titles_.draw_opening(canvas, card, width_of_words(canvas));
        titles_.draw_arrival(canvas, situation.world, card, size.x - 2.0F * kHudMargin);
    });

    // The instruments go under with the picture, and leave a death or an escape alone on the screen.
    if (situation.world.over) return;
    canvas.set_opacity(1.0F - situation.curtain);
    if (plant_) plant_->draw_in_view(canvas, {situation.eye, settings_.picture.field_of_view}, situation, perception_);
    draw_compass(canvas, {size.x / 2.0F, 34.0F}, situation.eye.yaw, perception_.draught);
    if (aim_) draw_aiming_mark(canvas, size / 2.0F, kAimingMarkRadius, aim_->target.has_value());
    draw_readings(canvas, situation);
    draw_fight(canvas, situation, View::FirstPerson);
    canvas.set_opacity(1.0F);
    draw_words(canvas, situation, View::FirstPerson, {});
    draw_tally(canvas, situation.world, View::FirstPerson);
}

void Hud::draw_over_map(Canvas& canvas, const Situation& situation, Point player, Rect legend) const {
    canvas.make_room(room_for_hud(situation.world));
    threats_.draw(canvas, {.centre = player / canvas.pixels_per_unit(), .radii = Point(kThreatRingOnMap)});
    canvas.glow({kMetersSize.x * 0.4F, canvas.size().y - kMetersSize.y * 0.4F}, kMetersSize * 1.4F, faded(kSoot, 0.9F));
    if (const float height = ledger_height(situation.world); height > 0.0F && !plant_)
        canvas.glow({90.0F, 30.0F + height / 2.0F}, {330.0F, 130.0F + height}, faded(kSoot, 0.9F));
    draw_readings(canvas, situation);
    draw_fight(canvas, situation, View::Map);
    if (shows_aiming_hint(situation.world, View::Map))
        write(canvas, aiming_hint(situation.prompts), canvas.size() - kHudMargin - Point(0.0F, 24.0F), kStandingHint);
    const Rect slip{legend.low / canvas.pixels_per_unit(), legend.high / canvas.pixels_per_unit()};
    if (!plant_) {
        const std::string name = name_of_level(situation.world, story_);
        write(canvas, cut_to(canvas, name, slip.low.x - 2.0F * kHudMargin, kLevelNameOnMap), {kHudMargin, 66.0F},
              kLevelNameOnMap);
    }
    // The opening keeps to the left of the legend.
    Point card = under_hint(canvas, situation, View::Map, place_of_card(canvas), kCardHeight);
    const float width = std::min(width_of_words(canvas), slip.low.x - 2.0F * kHudMargin);
    card.x = std::min(card.x, slip.low.x - kHudMargin - width / 2.0F);
    titles_.draw_opening(canvas, card, width);
    draw_words(canvas, situation, View::Map, slip);
    draw_tally(canvas, situation.world, View::Map);
}

Point Hud::under_hint(Canvas& canvas, const Situation& situation, View view, Point at, float height) const {
    if (room_between_corners(canvas) >= kNarrowestWords || tally_) return at;
    const std::optional<Hint> hint = tutor_.hint(situation, view);
    if (!hint) return at;
    const Rect place = hint_at_head(canvas, *hint, view, settings_.picture.minimap, situation.world);
    return {at.x, glm::mix(at.y, std::max(at.y, place.high.y + height), tutor_.opacity())};
}

void Hud::draw_readings(Canvas& canvas, const Situation& situation) const {
    draw_meters(canvas, situation.world, contents_);
    if (plant_) plant_->draw_corner(canvas, situation);
    write(canvas, place_in_words(situation.world), {kHudMargin, 34.0F},
          {.size = 15.0F, .tracking = 0.14F, .halo = true});
    canvas.panel([&] { draw_ledger(canvas, situation.world, errand_); });
    canvas.panel([&] {
        draw_belt(canvas, situation);
        draw_kit(canvas, situation);
        write(canvas, help_hint(situation.prompts), canvas.size() - kHudMargin, kStandingHint);
    });
}

void Hud::draw_fight(Canvas& canvas, const Situation& situation, View view) const {
    if (!situation.world.mode.fights && !situation.world.mode.descends) return;
    const Point size = canvas.size();
    canvas.panel([&] {
        foes_.draw_bars(canvas, situation.world, {size.x / 2.0F, view == View::Map ? 24.0F : 66.0F});
        const Point card = under_hint(canvas, situation, view, place_of_card(canvas), 0.0F);
        foes_.draw_title(canvas, situation.world, card + Point(0.0F, 76.0F));
        if (!plant_) return;
        if (view == View::Map) return plant_->draw_title(canvas, {size.x / 2.0F, 54.0F});
        plant_->draw_title(canvas, under_hint(canvas, situation, view, {size.x / 2.0F, 118.0F}, kRoomTitleHeight));
    });
    const std::optional<Hint> prompt = prompt_underfoot(situation, settings_.controls.keymap);
    if (prompt && situation.curtain == 0.0F) {
        const Rect label = Rect::around(size * Point(0.5F, kPromptShare), measure_hint(canvas, *prompt, size.x / 2.0F));
        canvas.panel([&] { draw_hint(canvas, *prompt, label, 1.0F); });
    }
    if (view == View::Map) return;
    const auto place_of = [&](Cell cell) {
        return place_in_view(canvas, {situation.eye, settings_.picture.field_of_view}, cell);
    };
    dice_.draw(canvas, place_of, size * Point(0.42F, 0.62F), kDiceMarkSize);
}

void Hud::draw_tally(Canvas& canvas, const World& world, View view) const {
    if (!tally_ || world.over) return;
    Point corner{canvas.size().x - 22.0F, 22.0F};
    if (view == View::FirstPerson && canvas.size().x < kRoomBesideCompass) corner.y = 64.0F;
    if (view == View::FirstPerson && settings_.picture.minimap) corner.y = kMinimapSize.y + 10.0F;
    canvas.set_opacity(tally_->opacity());
    draw_tally_card(canvas, corner, reckoning_, world);
    canvas.set_opacity(1.0F);
}

void Hud::draw_words(Canvas& canvas, const Situation& situation, View view, Rect legend) const {
    const Point size = canvas.size();
    const float whole_width = width_of_words(canvas);
    const float between_corners = room_between_corners(canvas);
    const bool fits_between = between_corners >= kNarrowestWords;
    const float width = fits_between ? std::min(kWidestWords, between_corners) : whole_width;
    Point foot{size.x / 2.0F, size.y - (fits_between ? 56.0F : kMetersSize.y + 8.0F)};
    if (const std::optional<Hint> hint = tutor_.hint(situation, view); hint && (fits_between || !tally_)) {
        const Rect place = fits_between ? hint_at_foot(canvas, *hint, width)
                                        : hint_at_head(canvas, *hint, view, settings_.picture.minimap, situation.world);
        canvas.panel([&] { draw_hint(canvas, *hint, place, tutor_.opacity() * (1.0F - situation.curtain)); });
        if (fits_between) foot.y = glm::mix(foot.y, std::min(foot.y, place.low.y - 16.0F), tutor_.opacity());
    }
    // It is kept low, clear of the floor that it speaks of.
    if (const std::optional<Hint> prompt = plant_ ? prompt_in_plant(situation, view) : std::nullopt) {
        const Point extent = measure_hint(canvas, *prompt, width);
        const Rect label = Rect::around(foot + Point(0.0F, 8.0F - extent.y / 2.0F), extent);
        canvas.panel([&] { draw_hint(canvas, *prompt, label, 1.0F - situation.curtain); });
        foot.y = label.low.y - 16.0F;
    }
    float top = 0.0F;
    canvas.panel([&] { top = draw_subtitle(canvas, situation.subtitle, foot, width); });
    messages_.draw(canvas, {kHudMargin, std::min(top, size.y - kMetersSize.y) - 18.0F},
                   std::max(kMessagesShare * size.x - kHudMargin, canvas.reading_size(kNarrowestMessages)),
                   view == View::Map ? Backing::Label : Backing::Shade);
    const bool is_corner_free = !fits_between && !wears_belt(situation.world) && !situation.world.mode.fights;
    const float captions_y = is_corner_free ? size.y - (shows_aiming_hint(situation.world, view) ? 80.0F : 56.0F)
                                            : std::min(top - 8.0F, size.y - kMetersSize.y);
    const float captions_x =
        captions_y - kCaptionsHeight < legend.high.y && view == View::Map ? legend.low.x - 12.0F : size.x - kHudMargin;
    draw_captions(canvas, situation.captions, {captions_x, captions_y}, view == View::Map ? situation.eye.yaw : 0.0F);
}

}  // namespace shadowlight
