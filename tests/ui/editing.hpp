#pragma once

#include <map>

#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "ui/editor/editor.hpp"

namespace shadowlight {

inline Draft draft_of(const Rows& rows, const std::string& mode = "", DraftKind kind = DraftKind::Map) {
    return {kind, {.mode = mode}, signs_of(draft_from_rows(rows), has_start(rows))};
}

inline Rows rows_of(const Draft& draft) { return rows_of(level_of(draft), find_sign(draft, kYouSign).has_value()); }

class MemoryStore : public DraftStore {
public:
    explicit MemoryStore(std::optional<FiledDraft> left = {}) : left_copy(std::move(left)) {}

    std::vector<std::filesystem::path> list() const override {
        std::vector<std::filesystem::path> names;
        names.reserve(files.size());
        for (const auto& file : files) names.push_back(file.first);
        return names;
    }
    std::filesystem::path place_for(const std::string& name, DraftKind kind) const override {
        return name + (kind == DraftKind::Room ? ".room" : ".cave");
    }
    bool has(const std::filesystem::path& file) const override { return files.contains(file); }
    FiledDraft read(const std::filesystem::path& file) const override {
        if (is_broken) throw std::runtime_error("line 3 is spoilt");
        return {files.at(file), file, version_of(file)};
    }
    void write(const std::filesystem::path& file, const Draft& draft) override {
        if (is_broken) throw std::runtime_error("the disk is full");
        files[file] = draft;
    }
    std::uint64_t version_of(const std::filesystem::path& file) const override {
        if (!has(file)) return 0;
        const std::span<const char> signs = files.at(file).signs.values();
        return std::hash<std::string_view>()({signs.data(), signs.size()});
    }

    void keep_recovery_copy(FiledDraft filed) override { own_copy = std::move(filed); }
    void drop_recovery_copy() override { own_copy.reset(); }
    std::vector<std::filesystem::path> recoverable() const override {
        return left_copy ? std::vector<std::filesystem::path>{"left.cave"} : std::vector<std::filesystem::path>{};
    }
    FiledDraft recover(const std::filesystem::path& /*copy*/) override {
        own_copy = std::exchange(left_copy, std::nullopt);
        own_copy->is_recovered = true;
        return *own_copy;
    }
    void discard(const std::filesystem::path& /*copy*/) override { left_copy.reset(); }

    std::optional<FiledDraft> own_copy;
    std::optional<FiledDraft> left_copy;  // by an editor that was stopped
    std::map<std::filesystem::path, Draft> files;
    bool is_broken = false;
};

// An editor with no window, worked by the events that its devices would send.
class Editing {
public:
    explicit Editing(FiledDraft first, glm::ivec2 window = {1280, 720}, std::optional<FiledDraft> left_copy = {})
        : store(std::move(left_copy)),
          editor(SHADOWLIGHT_DATA_DIR "/fonts", lobby, controls, store, std::move(first)),
          size_(window) {
        lobby.can_draw = [](char32_t) { return true; };
        send(FocusChanged{true});
    }

    void send(const InputEvent& event) {
        editor.advance(0.0F);
        editor.take({&event, 1});
        std::ranges::copy(editor.take_requests(), std::back_inserter(requests_));
        editor.draw(size_, world_);
    }

    void tap(Control control) {
        send(Pressed{control});
        send(Released{control});
    }

    void tap_with_ctrl(Control key) {
        send(Pressed{Control::LeftCtrl});
        tap(key);
        send(Released{Control::LeftCtrl});
    }

    void type(const std::string& text) {
        for (const char letter : text) send(Typed{static_cast<char32_t>(letter)});
        tap(Control::Enter);
    }

    Tilt pixel_of(Cell cell) const { return in_pixels(editor.bench().viewport.point_of(centre_of_tile(cell))); }
    Tilt pixel_of_brush(const Brush& brush) const {
        const std::vector<Brush>& brushes = editor.bench().brushes();
        return in_pixels(editor.layout().swatches.at(std::ranges::find(brushes, brush) - brushes.begin()).centre());
    }
    Tilt pixel_of_button(Edit edit) const {
        return in_pixels(std::ranges::find(editor.layout().buttons, edit, &EditorButton::edit)->place.centre());
    }

    void click(Tilt pixel) {
        send(PointerClicked{pixel});
        send(PointerReleased{});
    }

    // The pointer jumps, as a quick hand's does between two frames.
    void drag(Cell from, Cell to, Control button = Control::MouseLeft) {
        const bool is_left = button == Control::MouseLeft;
        send(PointerMoved{pixel_of(from)});
        send(is_left ? InputEvent(PointerClicked{pixel_of(from)}) : Pressed{button});
        send(PointerMoved{pixel_of(to)});
        send(is_left ? InputEvent(PointerReleased{}) : Released{button});
    }

    // With the pad.
    void choose(const std::string& label) {
        CAPTURE(label);
        REQUIRE(editor.is_in_menu());
        const std::vector<MenuRow> rows = editor.menu().rows;
        const auto goal = static_cast<std::size_t>(std::ranges::find(rows, label, &MenuRow::label) - rows.begin());
        REQUIRE(goal < rows.size());
        const auto line_of = [&](std::size_t row) {
            while (rows[row].beside) --row;
            return row;
        };
        while (editor.menu().selected != goal)
            tap(line_of(editor.menu().selected) == line_of(goal) ? Control::PadRight : Control::PadDown);
        tap(Control::PadA);
    }

    void choose_from_menu(const std::string& label) {
        tap(Control::PadStart);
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
        return std::ranges::any_of(requests_, [](const Request& one) { return std::holds_alternative<Kind>(one); });
    }

    const Draft& draft() const { return editor.bench().draft(); }
    Rows rows() const { return rows_of(draft()); }

    Settings settings;
    Lobby lobby{settings,
                {{"escape", "Escape", "", {{"normal", "", escape_mode()}}},
                 {"works", "The Works", "", {{"normal", "", works_mode()}}}}};
    Controls controls{settings};
    MemoryStore store;
    Editor editor;

private:
    Tilt in_pixels(Point point) const {
        const Point pixel = point * editor.layout().pixels_per_unit;
        return {pixel.x, pixel.y};
    }

    glm::ivec2 size_;
    World world_ = world_from_ascii({"@."});
    Requests requests_;
};

}  // namespace shadowlight
