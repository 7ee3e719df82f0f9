#include "ui/hud/message_log.hpp"

#include <algorithm>
#include <utility>

#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/help/tutorial.hpp"
#include "ui/hud/markers.hpp"
#include "ui/hud/message_queue.hpp"
#include "ui/hud/widgets.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::size_t kMostMessages = 3;

constexpr std::size_t kMostCaptions = 4;
constexpr float kCaptionFadeSeconds = 0.6F;

TextStyle subtitle_style(const Canvas& canvas) {
    return {.face = Face::Roman, .size = canvas.reading_size(24.0F), .align = Align::Centre, .leading = 1.2F};
}

// Where messages go: on the left, from the meters upward.
Rect side_column(const Canvas& canvas, const HudLayout& layout) {
    constexpr float kShareOfWidth = 0.32F;  // the middle is left to what is in the beam
    constexpr float kNarrowest = 230.0F;
    const float width = std::max(kShareOfWidth * canvas.size().x - kHudMargin, canvas.reading_size(kNarrowest));
    const float foot = std::min(layout.text_top, canvas.size().y - layout.stack(Anchor::BottomLeft).y) - 18.0F;
    return {{kHudMargin, 0.0F}, {kHudMargin + width, foot}};
}

TextStyle message_style(const Canvas& canvas) {
    return {.face = Face::Italic, .size = canvas.reading_size(23.0F), .leading = 1.1F};
}

Colour colour_of(const Message& message) { return message.priority == Priority::Danger ? kAlarm : kChalk; }

// What has just happened, above the bottom left corner. The map has the last few messages in full; first person has
// one at a time, and none that tells what is there to be seen.
class MessagesWidget : public Widget {
public:
    // In a fight, the last round must not crowd out this one.
    explicit MessagesWidget(bool drops_fading_lines) : drops_fading_lines_(drops_fading_lines) {}

    void present(const HudGame& game, const rules::Events& events) override {
        if (std::exchange(turn_, game.world.turn) != game.world.turn) {
            log_.dismiss_transient();
            queue_.end_turn();
        }
        for (const rules::Event& event : events) {
            if (rules::event_if<rules::LevelChanged>(event, rules::LevelChanged::Restarted) != nullptr) {
                log_ = {};
                queue_ = {};
            }
            if (rules::event_if<rules::ItemHandled>(event, rules::ItemHandled::Chosen) != nullptr)
                log_.dismiss_transient();
        }
        const std::vector<Message> said = messages_for(events, game.world, game.story);
        if (drops_fading_lines_ && !said.empty()) log_.settle();
        for (const Message& message : said) log_.add(message, seconds_to_read(message.text.size()));
        for (Message& message : messages_for(events, game.world, game.story, game.first_person_style))
            queue_.add(std::move(message));
    }

    void advance(float seconds) override {
        log_.advance(seconds);
        queue_.advance(seconds);
    }

    void hold_back(float seconds) override {
        log_.advance(seconds);
        queue_.hold_back(seconds);
    }

    void settle() override {
        log_.settle();
        queue_.settle();
    }

    Claim claim(const HudFrame& /*frame*/) const override {
        const Message* const message = queue_.current();
        if (message == nullptr) return Claim::None;
        return message->can_wait() ? Claim::News : Claim::Alarm;
    }

    void draw(Canvas& canvas, const HudFrame& frame, Point /*at*/) const override {
        const Rect column = side_column(canvas, frame.layout);
        const float width = column.size().x;
        if (frame.view == View::Map) return log_.draw(canvas, {column.low.x, column.high.y}, width);
        const Message* const message = queue_.current();
        if (message == nullptr) return;

        TextStyle style = message_style(canvas);
        const Point size{std::min(width, text_width(canvas, message->text, style)),
                         paragraph_height(canvas, message->text, width, style)};
        const Point corner{column.low.x, column.high.y - size.y};
        style.colour =
            faded(colour_of(*message), queue_.opacity() * clear_of_creatures(canvas, frame, {corner, corner + size}));
        draw_shaded_text(canvas, message->text, corner + Point(0.0F, style.line_height()), width, style);
    }

private:
    bool drops_fading_lines_;
    std::optional<int> turn_;  // as last presented
    MessageLog log_;
    MessageQueue queue_;
};

}  // namespace

Rect hint_at_side(Canvas& canvas, const HudLayout& layout, const Hint& hint) {
    const Rect column = side_column(canvas, layout);
    const Point size = measure_hint(canvas, hint, column.size().x);
    return {{column.low.x, column.high.y - size.y}, {column.low.x + size.x, column.high.y}};
}

void MessageLog::add(Message message, float seconds) {
    const auto same = std::ranges::find(lines_, message.text, [](const Line& line) { return line.message.text; });
    if (same != lines_.end()) {
        same->fade.age = std::min(same->fade.age, same->fade.fade_in);
        return;
    }
    if (lines_.size() == kMostMessages)
        lines_.erase(std::ranges::min_element(lines_, {}, [](const Line& line) { return line.message.priority; }));
    lines_.push_back({std::move(message), {.hold = seconds}});
}

void MessageLog::dismiss_transient() {
    for (Line& line : lines_)
        if (line.message.is_transient) line.fade.dismiss();
}

void MessageLog::advance(float seconds) {
    for (Line& line : lines_) line.fade.age += seconds;
    std::erase_if(lines_, [](const Line& line) { return line.fade.is_over(); });
}

void MessageLog::settle() {
    std::erase_if(lines_, [](const Line& line) { return line.fade.is_fading_out(); });
    for (Line& line : lines_) line.fade.settle();
}

void MessageLog::draw(Canvas& canvas, Point foot, float width) const {
    constexpr float kGap = 7.0F;
    TextStyle style = message_style(canvas);
    Point at = foot + Point(0.0F, style.line_height() + kGap);
    for (const Line& line : lines_) at.y -= paragraph_height(canvas, line.message.text, width, style) + kGap;
    for (const Line& line : lines_) {
        style.colour = faded(colour_of(line.message), line.fade.opacity());
        at.y = draw_labelled_text(canvas, line.message.text, at, width, style) + kGap;
    }
}

void MessageLog::draw_as_labels(Canvas& canvas, Point corner, float width) const {
    constexpr float kPadding = 12.0F;
    const TextStyle style{.face = Face::Roman, .size = canvas.reading_size(19.0F), .leading = 1.15F};
    const float text_room = width - 2.0F * kPadding;
    for (const Line& line : lines_) {
        const float height = paragraph_height(canvas, line.message.text, text_room, style) + 1.5F * kPadding;
        const Rect label{corner - Point(width, 0.0F), corner + Point(0.0F, height)};
        canvas.set_opacity(line.fade.opacity());
        canvas.fill(label, faded(shaded(kInk, 0.5F), 0.92F));
        for (const float y : {label.low.y, label.high.y})
            draw_rule(canvas, {label.low.x, y}, {label.high.x, y}, 1.3F, kAsh);
        draw_paragraph(canvas, line.message.text, label.low + Point(kPadding, kPadding + 0.7F * style.size), text_room,
                       style);
        corner.y += height + kPadding / 2.0F;
    }
    canvas.set_opacity(1.0F);
}

float subtitle_height(Canvas& canvas, std::string_view subtitle, float width) {
    return paragraph_height(canvas, subtitle, width, subtitle_style(canvas));
}

void draw_subtitle(Canvas& canvas, std::string_view subtitle, Point foot, float width) {
    const TextStyle style = subtitle_style(canvas);
    const float top = foot.y - subtitle_height(canvas, subtitle, width);
    draw_shaded_text(canvas, subtitle, {foot.x, top + style.line_height()}, width, style);
}

void draw_captions(Canvas& canvas, std::span<const audio::Caption> captions, Point foot, float ahead) {
    captions = captions.last(std::min(captions.size(), kMostCaptions));
    TextStyle style{
        .face = Face::Roman, .size = canvas.reading_size(20.0F), .align = Align::Right, .halo = true, .leading = 1.2F};
    foot.y -= style.line_height() * static_cast<float>(captions.size());
    for (const audio::Caption& caption : captions) {
        foot.y += style.line_height();
        style.colour = faded(kChalk, glm::smoothstep(0.0F, kCaptionFadeSeconds, audio::kCaptionSeconds - caption.age));
        draw_text(canvas, "[" + caption.text + "]", foot - Point(24.0F, 0.0F), style);
        if (!caption.direction) continue;
        const Pen pen{canvas, foot - Point(8.0F, 5.0F), 8.0F, style.colour, 1.7F, ahead + *caption.direction};
        pen.line({{0.0F, 1.0F}, {0.0F, -0.4F}});
        pen.solid({{0.0F, -1.0F}, {0.5F, -0.2F}, {-0.5F, -0.2F}});
    }
}

std::unique_ptr<Widget> make_messages_widget() { return std::make_unique<MessagesWidget>(false); }
std::unique_ptr<Widget> make_combat_messages_widget() { return std::make_unique<MessagesWidget>(true); }

}  // namespace shadowlight::ui
