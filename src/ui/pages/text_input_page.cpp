#include "ui/pages/text_input_page.hpp"

#include <algorithm>
#include <utility>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "ui/draw/pen.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kTypingMinSize{760.0F, 620.0F};
constexpr float kTypingWidth = 640.0F;
constexpr float kKeyHeight = 54.0F;
constexpr float kWidestKey = 76.0F;

constexpr bool is_control_character(char32_t character) {
    return character < U' ' || (character >= 0x7F && character <= 0xA0);
}

RowLayout draw_key(Canvas& canvas, const MenuRow& key, Rect place, bool selected) {
    const bool is_word = files::decode_utf8(key.label).size() > 1;
    const Colour colour = selected ? kLamplight : kAsh;
    const Rect cap{place.low + 3.0F, place.high - 3.0F};
    canvas.fill(cap, faded(colour, selected ? 0.16F : 0.05F));
    if (selected) draw_frame(canvas, cap, 1.5F, colour);
    draw_text(canvas, key.label, place.centre() + Point(0.0F, 8.0F),
              {.face = is_word ? Face::Italic : Face::Roman,
               .size = is_word ? 24.0F : 29.0F,
               .colour = colour,
               .align = Align::Centre});
    return {.row = in_pixels(canvas, place)};
}

void draw_keys(const MenuView& view, Point corner) {
    const std::vector<MenuRow>& keys = view.menu.rows;
    for (std::size_t first = 0, end = 1; first < keys.size(); first = end++) {
        while (end < keys.size() && keys[end].beside) ++end;
        const auto count = static_cast<float>(end - first);
        const bool is_last = end == keys.size();
        const Point size{std::min(kTypingWidth / count, is_last ? 5.0F * kWidestKey / 3.0F : kWidestKey), kKeyHeight};
        if (is_last) corner.y += 12.0F;
        Point at = corner + Point((kTypingWidth - count * size.x) / 2.0F, 0.0F);
        for (std::size_t i = first; i < end; ++i, at.x += size.x)
            view.menu.layout.row_layouts[i] = draw_key(view.canvas, keys[i], {at, at + size}, i == view.menu.selected);
        corner.y += kKeyHeight;
    }
}

class TextInputPage : public MenuPage {
public:
    TextInputPage(MenuNavigator& navigator, TextInputForm form)
        : MenuPage(navigator), form_(std::move(form)), text_(files::decode_utf8(form_.text)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> keys;
        for (const std::u32string& line : form_.keypads[keypad_].lines)
            for (const char32_t& character : line)
                keys.push_back(key(
                    files::encode_utf8({&character, 1}), [this, character] { add(character); },
                    &character != line.data()));
        keys.push_back(key(
            content::tr("typing.delete"), [this] { erase(); }, false));
        if (!form_.allows) keys.push_back(key(content::tr("typing.space"), [this] { add(U' '); }));
        if (form_.keypads.size() > 1)
            keys.push_back(
                key(form_.keypads[step_wrapping(keypad_, 1, form_.keypads.size())].name, [this] { turn_keypad(); }));
        keys.push_back(key(content::tr("typing.clear"), [this] { text_.clear(); }));
        keys.push_back(key(content::tr("typing.done"), [this] { finish(); }));
        return keys;
    }

    bool intercept(const input::InputEvent& event) override {
        // The key that opened this page types too, just after it is pressed.
        if (const auto* typed = std::get_if<input::Typed>(&event);
            typed != nullptr && (has_seen_press_ || typed->character != U' '))
            add(typed->character);
        const auto* pressed = std::get_if<input::Pressed>(&event);
        if (pressed == nullptr) return false;
        has_seen_press_ = true;
        switch (pressed->control) {
            case settings::Control::Backspace:
            case settings::Control::PadX: erase(); return true;
            case settings::Control::Enter:
            case settings::Control::NumEnter:
            case settings::Control::PadStart: finish(); return true;
            default: return pressed->control == settings::Control::Space || settings::is_printable(pressed->control);
        }
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.require_size(kTypingMinSize);
        canvas.fill(canvas.screen(), faded(kSoot, 0.86F));
        const Point middle = canvas.size() / 2.0F;
        const Point corner = middle - Point(kTypingWidth / 2.0F,
                                            40.0F + 20.0F * static_cast<float>(form_.keypads[keypad_].lines.size()));
        draw_text(canvas, form_.heading, {middle.x, corner.y - 128.0F},
                  {.face = Face::Roman, .size = 44.0F, .align = Align::Centre, .tracking = 0.04F});
        draw_field(canvas, {middle.x, corner.y - 52.0F});
        draw_keys(view, corner);

        using Hints = std::vector<input::HelpLine>;
        const Hints for_pad{{view.frame_state.prompts.name_of(settings::Action::Confirm), content::tr("typing.pick")},
                            {input::control_label(settings::Control::PadX), content::tr("typing.delete")},
                            {input::control_label(settings::Control::PadStart), content::tr("typing.done")}};
        const Hints for_keys{{content::tr("key.Backspace"), content::tr("typing.delete")},
                             {content::tr("key.Enter"), content::tr("typing.done")},
                             {"", content::tr("typing.how")}};
        const bool by_pad = view.frame_state.prompts.device == settings::InputDevice::Gamepad;
        draw_menu_prompts(view, corner.x,
                          view.pointer ? Hints{{content::tr("control.click"), content::tr("typing.pick")}}
                                       : (by_pad ? for_pad : for_keys));
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        return {.heading = form_.heading,
                .below = {text_.empty() ? form_.placeholder : ""},
                .typed = files::encode_utf8(text_)};
    }

private:
    MenuRow key(std::string label, const std::function<void()>& press, bool beside = true) {
        const auto click = [this, press] {
            menus.play(audio::MenuSound::Move);
            press();
        };
        return {.label = std::move(label), .widget = Button{click}, .beside = beside};
    }

    void add(char32_t character) {
        const std::u32string longer = (is_untouched_ ? U"" : text_) + character;
        if (longer.size() > form_.max_length || longer == U" " || is_control_character(character)) return;
        if (!menus.model().can_draw(character) || (form_.allows && !form_.allows(files::encode_utf8(longer)))) return;
        text_ = longer;
        is_untouched_ = false;
    }

    void erase() {
        is_untouched_ = false;
        if (!text_.empty()) text_.pop_back();
    }

    // The keypads differ in length, and the selection stays on the key that turns them.
    void turn_keypad() {
        const std::size_t from_end = rows().size() - menus.menu().selected;
        keypad_ = step_wrapping(keypad_, 1, form_.keypads.size());
        menus.select(rows().size() - from_end);
    }

    void finish() {
        text_.erase(text_.find_last_not_of(U' ') + 1);
        menus.go_back();
        form_.accept(files::encode_utf8(text_));
    }

    void draw_field(Canvas& canvas, Point at) const {
        const std::string text = text_.empty() ? form_.placeholder : files::encode_utf8(text_);
        const TextStyle style{.face = Face::Italic,
                              .size = 40.0F,
                              .colour = text_.empty() ? faded(kAsh, 0.6F) : kLamplight,
                              .align = Align::Centre};
        const float half = text_width(canvas, text, style) / 2.0F;
        draw_text(canvas, text, at, style);
        if (!text_.empty() && is_untouched_)
            canvas.fill({at - Point(half + 8.0F, 34.0F), at + Point(half + 8.0F, 12.0F)}, faded(kLamplight, 0.14F));
        else if (!text_.empty())
            canvas.line(at + Point(half + 7.0F, -30.0F), at + Point(half + 7.0F, 8.0F), 1.5F, kLamplight);
        draw_rule(canvas, at + Point(-260.0F, 20.0F), at + Point(260.0F, 20.0F), 1.5F, faded(kChalk, 0.45F));
    }

    TextInputForm form_;
    std::u32string text_;
    std::size_t keypad_ = 0;
    bool is_untouched_ = true;
    bool has_seen_press_ = false;
};

}  // namespace

std::vector<Keypad> alphabets() {
    return {{"ABC", {U"ABCDEFGHIJ", U"KLMNOPQRST", U"UVWXYZ-'.&", U"1234567890"}},
            {"abc", {U"abcdefghij", U"klmnopqrst", U"uvwxyz-'.&", U"1234567890"}},
            {"àéñ", {U"àáâãäåæąçćčďð", U"èéêëęěğìíîïıł", U"ñńňòóôõöøőřśš", U"şßťþùúûüůýźżž"}},
            {"ÀÉÑ", {U"ÀÁÂÃÄÅÆĄÇĆČĎÐ", U"ÈÉÊËĘĚĞÌÍÎÏİŁ", U"ÑŃŇÒÓÔÕÖØŐŘŚŠ", U"ŞŒŤÞÙÚÛÜŮÝŹŻŽ"}},
            {"Αβγ", {U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞ", U"ΟΠΡΣΤΥΦΧΨΩάέήί", U"αβγδεζηθικλμνξ", U"οπρσςτυφχψωόύώ"}},
            {"Абв", {U"АБВГДЕЁЖЗИІЙКЛМНО", U"ПРСТУФХЦЧШЩЪЫЬЭЮЯ", U"абвгдеёжзиійклмно", U"прстуфхцчшщъыьэюя"}}};
}

MenuPagePointer text_input_page(MenuNavigator& menus, TextInputForm form) {
    return std::make_shared<TextInputPage>(menus, std::move(form));
}

}  // namespace shadowlight::ui
