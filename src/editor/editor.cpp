#include "editor/editor.hpp"

#include "content/words/words.hpp"
#include "editor/pages.hpp"
#include "editor/painter.hpp"
#include "editor/tools.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight::editor {

Editor::Editor(const std::filesystem::path& font_folder, ui::MenuModel& menu_model, input::Controls& controls,
               DraftStore& store, DraftFile first)
    : menu_model_(menu_model),
      controls_(controls),
      canvas_(font_folder),
      prompts_(input::make_prompts(controls.device(), menu_model.settings.controls)),
      workspace_(menu_model, first.draft),
      file_manager_(workspace_, menus_, store, std::move(first)),
      controller_(workspace_, layout_, prompts_) {
    file_manager_.offer_recovery();
}

void Editor::advance(float seconds) {
    controls_.set_context(settings::InputContext::Menu);
    notices_.advance(seconds);
    controller_.advance(seconds);
    file_manager_.advance(seconds);
    flush_actions(is_in_menu());
}

// Only the pencil needs the whole of the pointer's path. A vast box is too slow to be drawn for each step of it.
void Editor::handle(std::span<const input::InputEvent> events) {
    const auto is_move = [&](std::size_t index) {
        return index < events.size() && std::holds_alternative<input::PointerMoved>(events[index]);
    };
    for (std::size_t index = 0; index < events.size(); ++index)
        if (workspace_.tool == Tool::Pencil || !is_move(index) || !is_move(index + 1)) handle_one(events[index]);
}

void Editor::handle_one(const input::InputEvent& event) {
    const bool was_in_menu = is_in_menu();
    controller_.watch(event);
    if (was_in_menu && controls_.has_focus()) {
        handle_in_menus(event);
    } else {
        controls_.handle(event);
        if (controls_.has_focus()) controller_.handle(event);
    }
    flush_actions(was_in_menu);
}

void Editor::handle_in_menus(const input::InputEvent& event) {
    if (menus_.intercept(event)) return;
    controls_.handle(event);
    if (const auto* moved = std::get_if<input::PointerMoved>(&event)) menus_.point_at({moved->pixel.x, moved->pixel.y});
    if (const auto* clicked = std::get_if<input::PointerClicked>(&event))
        menus_.click({clicked->pixel.x, clicked->pixel.y});
}

// The key that opens a menu must not also work it.
void Editor::flush_actions(bool was_in_menu) {
    while (const std::optional<settings::Action> action = controls_.take_interface_action()) {
        if (action == settings::Action::Screenshot) menus_.request(ui::TakeScreenshot{});
        if (was_in_menu) menus_.handle(*action);
    }
    if (!is_in_menu()) quit_question_ = nullptr;
    for (const Edit edit : controller_.take_forwarded()) perform(edit);
}

ui::Requests Editor::take_requests() {
    validator_.update(workspace_.draft(), workspace_.revision(), workspace_.mode());
    announce_saves();
    return menus_.take_requests();
}

void Editor::ask_to_quit() {
    controller_.release_all();
    menus_.reset_to(nullptr);
    file_manager_.before_leaving([this] { menus_.request(ui::Quit{}); });
    quit_question_ = is_in_menu() ? &menus_.page() : nullptr;
}

bool Editor::is_asking_to_quit() const { return is_in_menu() && &menus_.page() == quit_question_; }

void Editor::notify(std::string text) {
    constexpr float kLingerSeconds = 2.0F;
    const float seconds = ui::seconds_to_read(text.size()) + kLingerSeconds;
    notices_.add({std::move(text), ui::Priority::Normal}, seconds);
}

void Editor::perform(Edit edit) {
    controller_.release_all();
    if (edit == Edit::NextIssue) go_to_next_issue();
    if (edit == Edit::Save) file_manager_.save();
    if (edit == Edit::SaveAs) file_manager_.save_as();
    if (edit == Edit::Open) menus_.open(file_manager_.open_page());
    if (edit == Edit::Playtest) start_playtest();
    if (edit == Edit::Menu)
        menus_.open(editor_menu_page(menus_, workspace_, file_manager_, [this] { start_playtest(); }));
    if (is_in_menu()) menus_.play(audio::MenuSound::Page);
}

void Editor::go_to_next_issue() {
    std::vector<Cell> cells;
    for (const Issue& issue : issues().list) cells.insert(cells.end(), issue.cells.begin(), issue.cells.end());
    if (cells.empty()) return;
    const auto here = std::ranges::find(cells, workspace_.cursor());
    workspace_.move_cursor(here == cells.end() || here + 1 == cells.end() ? cells.front() : here[1]);
    workspace_.viewport.reveal(workspace_.cursor());
}

void Editor::start_playtest() {
    menus_.reset_to(nullptr);
    if (!playtest_start(workspace_.draft(), workspace_.cursor(), workspace_.facing))
        return notify(content::tr("editor.playtest.nowhere"));
    file_manager_.update_recovery_copy();  // no time passes here during a playtest
    menus_.request(ui::StartPlaytest{});
}

rules::World Editor::playtest_world() const {
    const Draft& draft = workspace_.draft();
    return make_playtest_world(draft, workspace_.mode(),
                               playtest_start(draft, workspace_.cursor(), workspace_.facing).value());
}

void Editor::end_playtest(std::optional<rules::Ending> ending) {
    controller_.reset();
    if (ending) notify(content::tr(ending == rules::Ending::Won ? "editor.playtest.won" : "editor.playtest.lost"));
}

void Editor::announce_saves() {
    for (const std::string& name : file_manager_.take_saved()) {
        menus_.play(audio::MenuSound::Confirm);
        notify(content::tr(issues().is_fatal() ? "editor.saved_unfinished" : "editor.saved", {{"file", name}}));
    }
}

std::optional<ui::Rect> Editor::preview_rect() const {
    if (is_in_menu() || !eye()) return std::nullopt;
    return ui::Rect{glm::round(layout_.preview.low * layout_.pixels_per_unit),
                    glm::round(layout_.preview.high * layout_.pixels_per_unit)};
}

const ui::DrawList& Editor::draw(glm::ivec2 size, const rules::World& world) {
    constexpr float kNoticeInset = 12.0F;
    const settings::PictureSettings& picture = menu_model_.settings.picture;
    canvas_.begin(size, picture.hud_scale, picture.text_scale);
    canvas_.require_size(kEditorMinSize);
    layout_ = lay_out_editor(canvas_.size(), canvas_.pixels_per_unit(), workspace_.brushes().size());
    workspace_.viewport.set_bounds(layout_.board, workspace_.draft().signs.area());

    draw_board(canvas_, workspace_, issues(), eye());
    draw_surround(canvas_, layout_);
    if (is_in_menu()) {
        canvas_.fill(canvas_.screen(), ui::faded(ui::kSoot, 0.72F));
        menus_.draw(canvas_, {.world = world, .prompts = prompts_});
        canvas_.require_size(kEditorMinSize);
    } else {
        draw_panels(canvas_, {.layout = layout_,
                              .workspace = workspace_,
                              .file_manager = file_manager_,
                              .validator = validator_,
                              .controller = controller_,
                              .mode_title = mode_option_for(menu_model_, workspace_.draft()).title,
                              .has_preview = eye().has_value()});
    }
    notices_.draw_as_labels(canvas_, {layout_.board.high.x - kNoticeInset, layout_.board.low.y + kNoticeInset},
                            layout_.board.size().x / 1.6F);
    return canvas_.list();
}

}  // namespace shadowlight::editor
