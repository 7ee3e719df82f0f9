#include "ui/editor/filing.hpp"

#include <fmt/format.h>

#include "ui/editor/editor_pages.hpp"
#include "ui/menus/pages.hpp"
#include "ui/menus/typing_page.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestFileName = 32;

bool will_do_as_file_name(const std::string& name) {
    return !name.starts_with('.') && name.find_first_of("/\\:*?\"<>|") == std::string::npos;
}

}  // namespace

Filing::Filing(Workbench& bench, MenuNavigator& menus, DraftStore& store, std::optional<std::filesystem::path> file)
    : bench_(bench), menus_(menus), store_(store), file_(std::move(file)), saved_(bench.draft()) {}

std::string Filing::name() const {
    if (file_) return file_->filename().string();
    return bench_.draft().kind == DraftKind::Room ? "New room" : "New map";
}

void Filing::save(const Sequel& then) { file_ ? write(*file_, then) : save_as(then); }

void Filing::save_as(const Sequel& then) {
    const std::string unnamed = bench_.draft().kind == DraftKind::Room ? "my room" : "my map";
    const auto accept = [this, unnamed, then](const std::string& name) {
        save_under(name.empty() ? unnamed : name, then);
    };
    menus_.open(typing_page(menus_, {.heading = "Save as",
                                     .text = file_ ? file_->stem().string() : "",
                                     .when_empty = unnamed,
                                     .longest = kLongestFileName,
                                     .keypads = alphabets(),
                                     .allows = will_do_as_file_name,
                                     .accept = accept}));
}

void Filing::save_under(const std::string& name, const Sequel& then) {
    const std::filesystem::path file = store_.place_for(name, bench_.draft().kind);
    if (file == file_ || !store_.has(file)) return write(file, then);
    menus_.open(
        question_page(menus_, "Replace it?",
                      fmt::format("There is a {} already. What it holds will be lost.", file.filename().string()),
                      "Keep it", {{"Replace", Button{[this, file, then] { write(file, then); }}}}));
}

void Filing::write(const std::filesystem::path& file, const Sequel& then) {
    bench_.end_stroke();
    try {
        store_.write(file, bench_.draft());
    } catch (const std::runtime_error& error) {
        return menus_.open(question_page(menus_, "It is not saved", error.what(), "Go back",
                                         {{"Save under another name", Button{[this, then] { save_as(then); }}}}));
    }
    file_ = file;
    saved_ = bench_.draft();
    newly_saved_.push_back(name());
    menus_.reset_to(nullptr);
    if (then) then();
}

void Filing::before_leaving(const Sequel& then) {
    const auto go_on = [this, then] {
        menus_.reset_to(nullptr);
        then();
    };
    bench_.end_stroke();
    if (!has_changes()) return go_on();
    menus_.open(question_page(menus_, "Save your changes?", name() + " has changes that are not saved.", "Keep editing",
                              {{"Save", Button{[this, then] { save(then); }}}, {"Lose the changes", Button{go_on}}}));
}

void Filing::begin(const Draft& draft) {
    before_leaving([this, draft] { take_up({draft, std::nullopt}); });
}

MenuPagePointer Filing::open_page() {
    std::vector<MenuRow> rows;
    for (const std::filesystem::path& file : store_.list())
        rows.push_back({file.filename().string(), Button{[this, file] { open(file); }}, file.string()});
    if (rows.empty()) rows.push_back({.label = "You have saved nothing yet", .enabled = false});
    return list_page(menus_, "Open", [rows] { return rows; });
}

// It is read after the question, whose answer may be to save this very file.
void Filing::open(const std::filesystem::path& file) {
    before_leaving([this, file] {
        try {
            take_up(store_.read(file));
        } catch (const std::runtime_error& error) {
            menus_.open(question_page(menus_, "It cannot be opened", error.what(), "Go back", {}));
        }
    });
}

void Filing::take_up(FiledDraft filed) {
    file_ = std::move(filed.file);
    saved_ = filed.draft;
    bench_.take_up(std::move(filed.draft));
}

}  // namespace shadowlight
