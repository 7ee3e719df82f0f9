#include "ui/hud/title_cards.hpp"

#include "scene/timing.hpp"
#include "ui/draw/pen.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::ui {
namespace {

constexpr Fade kArrivalFade{.fade_in = 1.2F, .hold = 2.6F, .fade_out = 1.6F};
constexpr float kMostLinesOfName = 1.6F;  // which leaves two lines room to break between words

std::string a_sentence_a_line(std::string text) {
    for (std::size_t stop = text.find(". "); stop != std::string::npos; stop = text.find(". ", stop))
        text[stop + 1] = '\n';
    return text;
}

}  // namespace

Point title_card_position(const Canvas& canvas) {
    return {canvas.size().x / 2.0F, std::max(0.22F * canvas.size().y, 130.0F)};
}

void TitleCards::begin_opening() {
    opening_ = Fade{.fade_in = 1.5F, .hold = seconds_to_read(story_.opening.size()), .fade_out = 1.5F, .age = -0.5F};
    arrival_ = kArrivalFade;
    arrival_->age = opening_->age - opening_->fade_in - opening_->hold - opening_->fade_out;
}

void TitleCards::present(const rules::Event& event) {
    if (std::holds_alternative<rules::Climbed>(event)) {
        opening_.reset();
        arrival_ = kArrivalFade;
        arrival_->age = -scene::kClimbSeconds / 2.0F;
    }
    if (std::holds_alternative<rules::Walked>(event) && opening_ && arrival_ && arrival_->age < -opening_->fade_out) {
        opening_->dismiss();
        arrival_->age = -opening_->fade_out;
    }
    if (std::holds_alternative<rules::CreatureSighted>(event) || std::holds_alternative<rules::CreatureWarned>(event) ||
        std::holds_alternative<rules::Attacked>(event) || std::holds_alternative<rules::BossRoused>(event) ||
        std::holds_alternative<rules::PlantRoomEntered>(event)) {
        if (opening_) opening_->dismiss();
        if (arrival_) arrival_->dismiss();
    }
}

void TitleCards::advance(float seconds) {
    advance_fade(opening_, seconds);
    advance_fade(arrival_, seconds);
}

void TitleCards::settle() {
    if (opening_)
        opening_->settle();
    else if (arrival_)
        arrival_->settle();
}

void TitleCards::draw_opening(Canvas& canvas, Point at, float width) const {
    if (!opening_) return;
    draw_shaded_text(
        canvas, a_sentence_a_line(story_.opening), at, width,
        {.face = Face::Italic, .size = 31.0F, .colour = faded(kChalk, opening_->opacity()), .align = Align::Centre});
}

void TitleCards::draw_arrival(Canvas& canvas, const rules::World& world, Point at, float width) const {
    if (!arrival_ || arrival_->age <= 0.0F) return;
    const std::string name = name_of_level(world, story_);
    if (name.empty()) return;
    const Colour colour = faded(kChalk, arrival_->opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 50.0F, .colour = colour, .align = Align::Centre, .tracking = 0.03F};
    draw_shaded_text(canvas, truncate_to_width(canvas, name, kMostLinesOfName * width, style), at + Point(0.0F, 48.0F),
                     width, style);
    draw_shaded_text(canvas, place_text(world), at - Point(0.0F, 16.0F), width,
                     {.size = 15.0F, .colour = colour, .align = Align::Centre, .tracking = 0.35F});
    draw_rule(canvas, at - Point(150.0F, 3.0F), at + Point(150.0F, -3.0F), 1.4F, faded(colour, 0.7F));
}

}  // namespace shadowlight::ui
