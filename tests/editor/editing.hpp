#pragma once

#include <map>

#include "editor/editor.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::editor {

inline Draft draft_of(const levels::Rows& rows, const std::string& mode = "", DraftKind kind = DraftKind::Map) {
    return {kind, {.mode = mode}, signs_of(levels::draft_from_rows(rows), levels::has_start(rows))};
}

inline levels::Rows rows_of(const Draft& draft) {
    return levels::rows_of(level_of(draft), find_sign(draft, kStartSign).has_value());
}

class MemoryStore : public DraftStore {
public:
    explicit MemoryStore(std::optional<DraftFile> left = {}) : left_copy(std::move(left)) {}

    std::vector<std::filesystem::path> list() const override {
        std::vector<std::filesystem::path> names;
        names.reserve(files.size());
        for (const auto& file : files) names.push_back(file.first);
        return names;
    }
    std::filesystem::path path_for(const std::string& name, DraftKind kind) const override {
        return name + (kind == DraftKind::Room ? ".room" : ".cave");
    }
    bool exists(const std::filesystem::path& file) const override { return files.contains(file); }
    DraftFile read(const std::filesystem::path& file) const override {
        if (is_broken) throw std::runtime_error("line 3 is spoilt");
        return {files.at(file), file, version_of(file)};
    }
    void write(const std::filesystem::path& file, const Draft& draft) override {
        if (is_broken) throw std::runtime_error("the disk is full");
        files[file] = draft;
    }
    std::uint64_t version_of(const std::filesystem::path& file) const override {
        if (!exists(file)) return 0;
        const std::span<const char> signs = files.at(file).signs.values();
        return std::hash<std::string_view>()({signs.data(), signs.size()});
    }

    void save_recovery_copy(DraftFile filed) override { own_copy = std::move(filed); }
    void delete_recovery_copy() override { own_copy.reset(); }
    std::vector<std::filesystem::path> recoverable() const override {
        return left_copy ? std::vector<std::filesystem::path>{"left.cave"} : std::vector<std::filesystem::path>{};
    }
    DraftFile recover(const std::filesystem::path& /*copy*/) override {
        own_copy = std::exchange(left_copy, std::nullopt);
        own_copy->is_recovered = true;
        return *own_copy;
    }
    void discard(const std::filesystem::path& /*copy*/) override { left_copy.reset(); }

    std::optional<DraftFile> own_copy;
    std::optional<DraftFile> left_copy;  // by an editor that was stopped
    std::map<std::filesystem::path, Draft> files;
    bool is_broken = false;
};

// An editor with no window, worked by the events that its devices would send.
class Editing {
public:
    explicit Editing(DraftFile first, glm::ivec2 window = {1280, 720}, std::optional<DraftFile> left_copy = {})
        : store(std::move(left_copy)),
          editor(SHADOWLIGHT_DATA_DIR "/fonts", menu_model, controls, store, std::move(first)),
          size_(window) {
        menu_model.can_draw = [](char32_t) { return true; };
        send(input::FocusChanged{true});
    }

    void send(const input::InputEvent& event) {
        editor.advance(0.0F);
        editor.handle({&event, 1});
        std::ranges::copy(editor.take_requests(), std::back_inserter(requests_));
        editor.draw(size_, world_);
    }

    void tap(settings::Control control) {
        send(input::Pressed{control});
        send(input::Released{control});
    }

    void tap_with_ctrl(settings::Control key) {
        send(input::Pressed{settings::Control::LeftCtrl});
        tap(key);
        send(input::Released{settings::Control::LeftCtrl});
    }

    void type(const std::string& text) {
        for (const char letter : text) send(input::Typed{static_cast<char32_t>(letter)});
        tap(settings::Control::Enter);
    }

    input::InputVector pixel_of(Cell cell) const {
        return in_pixels(editor.workspace().viewport.point_of(ui::centre_of_tile(cell)));
    }
    input::InputVector pixel_of_brush(const Brush& brush) const {
        const std::vector<Brush>& brushes = editor.workspace().brushes();
        return in_pixels(editor.layout().swatches.at(std::ranges::find(brushes, brush) - brushes.begin()).centre());
    }
    input::InputVector pixel_of_button(Edit edit) const {
        return in_pixels(std::ranges::find(editor.layout().buttons, edit, &EditorButton::edit)->rect.centre());
    }

    void click(input::InputVector pixel) {
        send(input::PointerClicked{pixel});
        send(input::PointerReleased{});
    }

    // The pointer jumps, as a quick hand's does between two frames.
    void drag(Cell from, Cell to, settings::Control button = settings::Control::MouseLeft) {
        const bool is_left = button == settings::Control::MouseLeft;
        send(input::PointerMoved{pixel_of(from)});
        send(is_left ? input::InputEvent(input::PointerClicked{pixel_of(from)}) : input::Pressed{button});
        send(input::PointerMoved{pixel_of(to)});
        send(is_left ? input::InputEvent(input::PointerReleased{}) : input::Released{button});
    }

    // With the pad.
    void choose(const std::string& label) {
        CAPTURE(label);
        REQUIRE(editor.is_in_menu());
        const std::vector<ui::MenuRow> rows = editor.menu().rows;
        const auto goal = static_cast<std::size_t>(std::ranges::find(rows, label, &ui::MenuRow::label) - rows.begin());
        REQUIRE(goal < rows.size());
        const auto line_of = [&](std::size_t row) {
            while (rows[row].beside) --row;
            return row;
        };
        while (editor.menu().selected != goal)
            tap(line_of(editor.menu().selected) == line_of(goal) ? settings::Control::PadRight
                                                                 : settings::Control::PadDown);
        tap(settings::Control::PadA);
    }

    void choose_from_menu(const std::string& label) {
        tap(settings::Control::PadStart);
        choose(label);
    }

    bool says(const std::string& words) {
        editor.advance(0.5F);
        std::string all = editor.draw(size_, world_).transcript;
        std::ranges::replace(all, '\n', ' ');
        return all.find(words) != std::string::npos;
    }

    template <typename Kind>
    bool has_asked() const {
        return std::ranges::any_of(requests_, [](const ui::Request& one) { return std::holds_alternative<Kind>(one); });
    }

    const Draft& draft() const { return editor.workspace().draft(); }
    levels::Rows rows() const { return rows_of(draft()); }

    settings::Settings settings;
    ui::MenuModel menu_model{settings,
                             {{"escape", "Escape", "", {{"normal", "", escape_mode()}}},
                              {"works", "The Works", "", {{"normal", "", works_mode()}}}}};
    input::Controls controls{settings};
    MemoryStore store;
    Editor editor;

private:
    input::InputVector in_pixels(ui::Point point) const {
        const ui::Point pixel = point * editor.layout().pixels_per_unit;
        return {pixel.x, pixel.y};
    }

    glm::ivec2 size_;
    rules::World world_ = world_from_ascii({"@."});
    ui::Requests requests_;
};

}  // namespace shadowlight::editor
