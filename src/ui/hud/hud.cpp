#include "ui/hud/hud.hpp"

#include <fmt/core.h>

#include "scene/timing.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/hud/compass.hpp"
#include "ui/hud/meters.hpp"
#include "ui/hud/speech.hpp"

namespace shadowlight {
namespace {

const Point kHudRoom{620.0F, 400.0F};
constexpr float kHudMargin = 26.0F;
constexpr float kWidestWords = 700.0F;
constexpr float kNarrowestWords = 520.0F;   // with less room than this between the corners, words go above the meters
constexpr float kThreatRingOnView = 0.27F;  // of the screen's shorter side
constexpr float kThreatRingOnMap = 72.0F;
const Fade kArrivalFade{.rise = 1.2F, .stay = 2.6F, .fall = 1.6F};

std::string level_in_words(const World& world) {
    if (world.floors.size() == 1) return "LEVEL 1";
    return fmt::format("LEVEL {} OF {}", world.level_number, world.floors.size());
}

std::string help_hint(const Prompts& prompts) {
    const std::string direct = prompts.name_of(Action::Help);
    return fmt::format("press {} for help", direct.empty() ? prompts.name_of(Action::Pause) : direct);
}

void age_card(std::optional<Fade>& card, float seconds) {
    if (!card) return;
    card->age += seconds;
    if (card->is_over()) card.reset();
}

}  // namespace

std::string name_of_level(const World& world, const Story& story) {
    if (!world.level().title.empty()) return world.level().title;
    const bool follows_story = world.floors.size() == story.level_names.size();
    return follows_story ? capitalised(story.level_names[world.level_number - 1]) : std::string();
}

void Hud::begin_opening() {
    opening_ = Fade{.rise = 1.5F, .stay = seconds_to_read(story_.opening.size()), .fall = 1.5F, .age = -0.5F};
    arrival_ = kArrivalFade;
    arrival_->age = opening_->age - opening_->rise - opening_->stay - opening_->fall;
}

void Hud::present(const World& world, const Events& events) {
    for (const Event& event : events) {
        if (std::holds_alternative<Climbed>(event)) {
            opening_.reset();
            arrival_ = kArrivalFade;
            arrival_->age = -kClimbSeconds / 2.0F;
        }
        if (std::optional<Message> message = words_for(event, world, story_)) {
            const float seconds = seconds_to_read(message->text.size());
            messages_.say(std::move(*message), seconds);
        }
    }
    threats_.present(world, events);
}

void Hud::advance(float seconds) {
    messages_.advance(seconds);
    threats_.advance(seconds);
    age_card(opening_, seconds);
    age_card(arrival_, seconds);
}

void Hud::settle() {
    messages_.settle();
    threats_.settle();
    if (opening_)
        opening_->settle();
    else if (arrival_)
        arrival_->settle();
}

void Hud::draw_over_view(Canvas& canvas, const Situation& situation) const {
    canvas.make_room(kHudRoom);
    const Point size = canvas.size();
    threats_.draw(canvas, size / 2.0F, kThreatRingOnView * std::min(size.x, size.y), situation.eye.yaw);
    draw_opening(canvas);
    draw_arrival(canvas, situation.world);

    // The instruments go under with the picture, and leave a death or an escape alone on the screen.
    if (situation.world.over) return;
    canvas.set_opacity(1.0F - situation.curtain);
    draw_compass(canvas, {size.x / 2.0F, 34.0F}, situation.eye.yaw);
    draw_readings(canvas, situation);
    canvas.set_opacity(1.0F);
    draw_words(canvas, situation);
}

void Hud::draw_over_map(Canvas& canvas, const Situation& situation, Point player) const {
    canvas.make_room(kHudRoom);
    threats_.draw(canvas, player / canvas.pixels_per_unit(), kThreatRingOnMap, 0.0F);
    canvas.glow({kMetersSize.x * 0.4F, canvas.size().y - kMetersSize.y * 0.4F}, kMetersSize * 1.25F,
                faded(kPitch, 0.7F));
    draw_readings(canvas, situation);
    write(canvas, name_of_level(situation.world, story_), {kHudMargin, 66.0F},
          {.face = Face::Italic, .size = 28.0F, .halo = true});
    draw_words(canvas, situation);
}

void Hud::draw_readings(Canvas& canvas, const Situation& situation) const {
    draw_meters(canvas, situation.world);
    write(canvas, level_in_words(situation.world), {kHudMargin, 34.0F},
          {.size = 13.0F, .tracking = 0.16F, .halo = true});
    write(canvas, help_hint(situation.prompts), canvas.size() - kHudMargin,
          {.size = 13.0F, .colour = glm::mix(kAsh, kBone, 0.5F), .align = Align::Right, .halo = true});
}

void Hud::draw_words(Canvas& canvas, const Situation& situation) const {
    const Point size = canvas.size();
    const float whole_width = std::min(kWidestWords, size.x - 2.0F * kHudMargin);
    messages_.draw(canvas, {size.x / 2.0F, 98.0F}, whole_width,
                   {.face = Face::Italic, .size = 23.0F, .align = Align::Centre, .halo = true, .leading = 1.2F});

    const float between_corners = size.x - 2.0F * (kMetersSize.x + kHudMargin);
    const bool fits_between = between_corners >= kNarrowestWords;
    const Point foot{size.x / 2.0F, size.y - (fits_between ? 56.0F : kMetersSize.y + 8.0F)};
    const float top = draw_subtitle(canvas, situation.subtitle, foot,
                                    fits_between ? std::min(kWidestWords, between_corners) : whole_width);
    const float captions_y = fits_between ? std::min(top - 8.0F, size.y - kMetersSize.y) : size.y - 56.0F;
    draw_captions(canvas, situation.captions, {size.x - kHudMargin, captions_y});
}

void Hud::draw_opening(Canvas& canvas) const {
    if (!opening_) return;
    const Point size = canvas.size();
    const TextStyle style{.face = Face::Italic,
                          .size = 31.0F,
                          .colour = faded(kBone, opening_->opacity()),
                          .align = Align::Centre,
                          .halo = true};
    const float width = std::min(kWidestWords, size.x - 2.0F * kHudMargin);
    const float height = paragraph_height(canvas, story_.opening, width, style);
    write_paragraph(canvas, story_.opening, {size.x / 2.0F, size.y * 0.47F - height / 2.0F + style.size}, width, style);
}

void Hud::draw_arrival(Canvas& canvas, const World& world) const {
    const std::string name = name_of_level(world, story_);
    if (!arrival_ || arrival_->age <= 0.0F || name.empty()) return;
    const Point at = canvas.size() * Point(0.5F, 0.38F);
    const Colour colour = faded(kBone, arrival_->opacity());
    write(canvas, level_in_words(world), at - Point(0.0F, 66.0F),
          {.size = 14.0F, .colour = colour, .align = Align::Centre, .tracking = 0.35F, .halo = true});
    draw_rule(canvas, at + Point(-150.0F, -52.0F), at + Point(150.0F, -52.0F), 1.4F, faded(colour, 0.7F));
    write_paragraph(canvas, name, at, canvas.size().x - 2.0F * kHudMargin,
                    {.face = Face::Roman,
                     .size = 50.0F,
                     .colour = colour,
                     .align = Align::Centre,
                     .tracking = 0.03F,
                     .halo = true});
}

}  // namespace shadowlight
