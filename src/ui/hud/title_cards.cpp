#include "ui/hud/title_cards.hpp"

#include "files/unicode.hpp"
#include "scene/timing.hpp"
#include "ui/draw/pen.hpp"
#include "ui/hud/enemy_bars.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/text/inspection.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::ui {
namespace {

bool is_fighting(const rules::Event& event) {
    return rules::name_of(event) == "creature.warned" || std::holds_alternative<rules::CreatureHurt>(event);
}

constexpr Fade kArrivalFade{.fade_in = 1.2F, .hold = 2.6F, .fade_out = 1.6F};
constexpr float kMostLinesOfName = 1.6F;  // which leaves two lines room to break between words

std::string a_sentence_a_line(std::string text) {
    for (std::size_t stop = text.find(". "); stop != std::string::npos; stop = text.find(". ", stop))
        text[stop + 1] = '\n';
    return text;
}

// The name of a room that is newly entered.
class RoomTitleWidget : public Widget {
public:
    void present(const HudGame& game, const rules::Events& events) override {
        constexpr std::size_t kLongestTitle = 40;
        for (const rules::Event& event : events) {
            if (const auto* entered = rules::event_if<rules::RoomChanged>(event, rules::RoomChanged::Entered)) {
                title_ =
                    files::capitalised(shortened(game.world.level().plant_rooms[entered->room].title, kLongestTitle));
                fade_ = {.fade_in = 0.7F, .hold = 1.8F, .fade_out = 1.2F, .age = -0.3F};
            }
            if (is_fighting(event)) fade_.dismiss();
        }
    }

    void advance(float seconds) override { fade_.age += seconds; }
    void settle() override { fade_.settle(); }

    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override {
        constexpr float kHeight = 56.0F;  // above its rule, with a margin
        if (title_.empty() || fade_.age <= 0.0F || fade_.is_over()) return;
        const Point rule = frame.view == View::Map ? at + Point(0.0F, 54.0F)
                                                   : frame.layout.under_hint(at + Point(0.0F, 76.0F), kHeight);
        const float width = canvas.size().x - 2.0F * std::max(frame.layout.stack(Anchor::TopLeft).x, kHudMargin);
        const Colour colour = faded(kChalk, fade_.opacity());
        const TextStyle style{
            .face = Face::Roman, .size = 38.0F, .colour = colour, .align = Align::Centre, .tracking = 0.03F};
        canvas.panel([&] {
            draw_shaded_text(canvas, title_, rule - Point(0.0F, 13.0F), canvas.size().x,
                             fit_to_width(canvas, title_, width, style));
            draw_rule(canvas, rule - Point(130.0F, 0.0F), rule + Point(130.0F, 0.0F), 1.4F, faded(colour, 0.7F));
        });
    }

private:
    std::string title_;
    Fade fade_{.fade_in = 0.0F, .fade_out = 0.0F};
};

}  // namespace

Point title_card_position(const Canvas& canvas) {
    return {canvas.size().x / 2.0F, std::max(0.22F * canvas.size().y, 130.0F)};
}

void TitleCards::begin_opening() {
    opening_ = Fade{.fade_in = 1.5F, .hold = seconds_to_read(story_.opening.size()), .fade_out = 1.5F, .age = -0.5F};
    arrival_ = kArrivalFade;
    arrival_->age = opening_->age - opening_->fade_in - opening_->hold - opening_->fade_out;
}

void TitleCards::present(const rules::World& world, const rules::Event& event) {
    const std::string_view name = rules::name_of(event);
    if (name == "level.exited") {
        opening_.reset();
        arrival_ = kArrivalFade;
        arrival_->age = -scene::kClimbSeconds / 2.0F;
    }
    if (name == "player.walked" && opening_ && arrival_ && arrival_->age < -opening_->fade_out) {
        opening_->dismiss();
        arrival_->age = -opening_->fade_out;
    }
    if (name == "creature.sighted" || name == "room.entered" || is_fighting(event) || wakes_boss(world, event)) {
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
    const bool goes_by_rooms = rules::lists(world.mode.presentation.hud, "room_name");
    draw_shaded_text(canvas, goes_by_rooms ? room_heading(world) : level_heading(world), at - Point(0.0F, 16.0F), width,
                     {.size = 15.0F, .colour = colour, .align = Align::Centre, .tracking = 0.35F});
    draw_rule(canvas, at - Point(150.0F, 3.0F), at + Point(150.0F, -3.0F), 1.4F, faded(colour, 0.7F));
}

std::unique_ptr<Widget> make_room_title_widget() { return std::make_unique<RoomTitleWidget>(); }

}  // namespace shadowlight::ui
