#include "ui/editor/editor.hpp"

#include <fmt/format.h>

#include "ui/editor/board_painter.hpp"
#include "ui/editor/brushes.hpp"
#include "ui/editor/editor_pages.hpp"
#include "ui/editor/panel_painter.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight {

Editor::Editor(const std::filesystem::path& font_folder, Lobby& lobby, Controls& controls, DraftStore& store,
               FiledDraft first)
    : lobby_(lobby),
      controls_(controls),
      canvas_(font_folder),
      prompts_(make_prompts(controls.device(), lobby.settings.controls)),
      bench_(lobby, first.draft),
      filing_(bench_, menus_, store, std::move(first)),
      hands_(bench_, layout_, prompts_) {
    filing_.offer_recovery();
}

void Editor::advance(float seconds) {
    controls_.set_context(InputContext::Menu);
    notices_.advance(seconds);
    hands_.advance(seconds);
    filing_.advance(seconds);
    follow_up(is_in_menu());
}

// Only the pencil needs the whole of the pointer's path. A vast box is too slow to be drawn for each step of it.
void Editor::take(std::span<const InputEvent> events) {
    const auto is_move = [&](std::size_t index) {
        return index < events.size() && std::holds_alternative<PointerMoved>(events[index]);
    };
    for (std::size_t index = 0; index < events.size(); ++index)
        if (bench_.tool == Tool::Pencil || !is_move(index) || !is_move(index + 1)) take_one(events[index]);
}

void Editor::take_one(const InputEvent& event) {
    const bool was_in_menu = is_in_menu();
    hands_.watch(event);
    if (was_in_menu && controls_.has_focus()) {
        work_menus(event);
    } else {
        controls_.handle(event);
        if (controls_.has_focus()) hands_.take(event);
    }
    follow_up(was_in_menu);
}

void Editor::work_menus(const InputEvent& event) {
    if (menus_.intercept(event)) return;
    controls_.handle(event);
    if (const auto* moved = std::get_if<PointerMoved>(&event)) menus_.point_at({moved->pixel.x, moved->pixel.y});
    if (const auto* clicked = std::get_if<PointerClicked>(&event)) menus_.click({clicked->pixel.x, clicked->pixel.y});
}

// The key that opens a menu must not also work it.
void Editor::follow_up(bool was_in_menu) {
    while (const std::optional<Action> action = controls_.take_interface_action()) {
        if (action == Action::Screenshot) menus_.request(TakeScreenshot{});
        if (was_in_menu) menus_.handle(*action);
    }
    if (!is_in_menu()) quit_question_ = nullptr;
    for (const Edit edit : hands_.take_passed_on()) perform(edit);
}

Requests Editor::take_requests() {
    proofreader_.follow(bench_.draft(), bench_.revision(), bench_.mode());
    tell_of_saving();
    return menus_.take_requests();
}

void Editor::ask_to_quit() {
    hands_.let_go();
    menus_.reset_to(nullptr);
    filing_.before_leaving([this] { menus_.request(Quit{}); });
    quit_question_ = is_in_menu() ? &menus_.page() : nullptr;
}

bool Editor::is_asking_to_quit() const { return is_in_menu() && &menus_.page() == quit_question_; }

void Editor::notice(std::string text) {
    constexpr float kLingerSeconds = 2.0F;
    const float seconds = seconds_to_read(text.size()) + kLingerSeconds;
    notices_.say({std::move(text), Tone::News}, seconds);
}

void Editor::perform(Edit edit) {
    hands_.let_go();
    if (edit == Edit::NextMark) go_to_next_mark();
    if (edit == Edit::Save) filing_.save();
    if (edit == Edit::SaveAs) filing_.save_as();
    if (edit == Edit::Open) menus_.open(filing_.open_page());
    if (edit == Edit::Try) try_draft();
    if (edit == Edit::Menu) menus_.open(editor_menu_page(menus_, bench_, filing_, [this] { try_draft(); }));
    if (is_in_menu()) menus_.play(MenuSound::Page);
}

void Editor::go_to_next_mark() {
    std::vector<Cell> cells;
    for (const DraftMark& mark : marks().list) cells.insert(cells.end(), mark.cells.begin(), mark.cells.end());
    if (cells.empty()) return;
    const auto here = std::ranges::find(cells, bench_.cursor());
    bench_.move_cursor(here == cells.end() || here + 1 == cells.end() ? cells.front() : here[1]);
    bench_.viewport.reveal(bench_.cursor());
}

void Editor::try_draft() {
    menus_.reset_to(nullptr);
    if (!trial_start(bench_.draft(), bench_.cursor(), bench_.facing))
        return notice("There is nowhere to stand. Move the cursor on to the floor.");
    filing_.renew_recovery_copy();  // no time passes here during a playtest
    menus_.request(TryDraft{});
}

World Editor::trial() const {
    const Draft& draft = bench_.draft();
    return trial_world(draft, bench_.mode(), trial_start(draft, bench_.cursor(), bench_.facing).value());
}

void Editor::end_trial(std::optional<Ending> ending) {
    hands_.start_afresh();
    if (ending) notice(ending == Ending::Won ? "You found the way out." : "You did not survive it.");
}

void Editor::tell_of_saving() {
    for (const std::string& name : filing_.take_saved()) {
        menus_.play(MenuSound::Confirm);
        notice(fmt::format("Saved as {}.{}", name, marks().is_fatal() ? " The game cannot use it yet." : ""));
    }
}

std::optional<Rect> Editor::preview_place() const {
    if (is_in_menu() || !eye()) return std::nullopt;
    return Rect{glm::round(layout_.preview.low * layout_.pixels_per_unit),
                glm::round(layout_.preview.high * layout_.pixels_per_unit)};
}

const DrawList& Editor::draw(glm::ivec2 size, const World& world) {
    constexpr float kNoticeInset = 12.0F;
    const PictureSettings& picture = lobby_.settings.picture;
    canvas_.begin(size, picture.hud_scale, picture.text_scale);
    canvas_.make_room(kEditorRoom);
    layout_ = lay_out_editor(canvas_.size(), canvas_.pixels_per_unit(), bench_.brushes().size());
    bench_.viewport.suit(layout_.board, bench_.draft().signs.area());

    draw_board(canvas_, bench_, marks(), eye());
    draw_surround(canvas_, layout_);
    if (is_in_menu()) {
        canvas_.fill(canvas_.screen(), faded(kSoot, 0.72F));
        menus_.draw(canvas_, {.world = world, .prompts = prompts_});
        canvas_.make_room(kEditorRoom);
    } else {
        draw_panels(canvas_, {.layout = layout_,
                              .bench = bench_,
                              .filing = filing_,
                              .proofreader = proofreader_,
                              .hands = hands_,
                              .mode_title = offer_for(lobby_, bench_.draft()).title,
                              .has_preview = eye().has_value()});
    }
    notices_.draw_as_labels(canvas_, {layout_.board.high.x - kNoticeInset, layout_.board.low.y + kNoticeInset},
                            layout_.board.size().x / 1.6F);
    return canvas_.list();
}

}  // namespace shadowlight
