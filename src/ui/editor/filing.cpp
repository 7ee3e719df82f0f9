#include "ui/editor/filing.hpp"

#include <fmt/format.h>

#include <algorithm>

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

Filing::Filing(Workbench& bench, MenuNavigator& menus, DraftStore& store, FiledDraft first)
    : bench_(bench), menus_(menus), store_(store) {
    note_filed(std::move(first));
}

void Filing::advance(float seconds) {
    constexpr float kSecondsToCopy = 1.5F;
    seconds_uncopied_ = copied_revision_ == bench_.revision() ? 0.0F : seconds_uncopied_ + seconds;
    if (seconds_uncopied_ >= kSecondsToCopy) renew_recovery_copy();
}

void Filing::renew_recovery_copy() {
    has_changes() ? store_.keep_recovery_copy({bench_.draft(), file_, version_}) : store_.drop_recovery_copy();
    copied_revision_ = bench_.revision();
    seconds_uncopied_ = 0.0F;
}

void Filing::offer_recovery() {
    const std::vector<std::filesystem::path> copies = store_.recoverable();
    if (copies.empty() || has_changes()) return;
    const auto of_this_file = std::ranges::find_if(copies, [this](const std::filesystem::path& copy) {
        return file_ && copy.filename().string().starts_with(file_->stem().string());
    });
    const std::filesystem::path copy = of_this_file == copies.end() ? copies.front() : *of_this_file;
    const auto discard = [this, copy] {
        store_.discard(copy);
        menus_.reset_to(nullptr);
    };
    menus_.open(question_page(
        menus_, "Recover your drawing?",
        fmt::format("The editor was stopped with changes that were not saved. They are in \"{}\".",
                    copy.filename().string()),
        "Not now", {{"Recover", Button{[this, copy] { recover(copy); }}}, {"Lose the changes", Button{discard}}}));
    menus_.select(1);
}

std::string Filing::name() const {
    if (file_) return file_->filename().string();
    return bench_.draft().kind == DraftKind::Room ? "New room" : "New map";
}

void Filing::save(const Sequel& then) { file_ ? write_unless_changed(then) : save_as(then); }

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
    if (file == file_) return write_unless_changed(then);
    if (!store_.has(file)) return write(file, then);
    menus_.open(
        question_page(menus_, "Replace it?",
                      fmt::format("There is a {} already. It will be kept as a backup.", file.filename().string()),
                      "Keep it", {{"Replace", Button{[this, file, then] { write(file, then); }}}}));
}

void Filing::write_unless_changed(const Sequel& then) {
    const std::filesystem::path file = file_.value();
    if (!store_.has(file) || store_.version_of(file) == version_) return write(file, then);
    menus_.open(question_page(
        menus_, "Replace it?",
        name() + " has been changed outside the editor. If you replace it, it is kept as a backup.", "Keep editing",
        {{"Save under another name", Button{[this, then] { save_as(then); }}},
         {"Replace", Button{[this, file, then] { write(file, then); }}}}));
}

void Filing::write(const std::filesystem::path& file, const Sequel& then) {
    bench_.end_stroke();
    try {
        store_.write(file, bench_.draft());
    } catch (const std::runtime_error& error) {
        return menus_.open(question_page(menus_, "It is not saved", error.what(), "Go back",
                                         {{"Save under another name", Button{[this, then] { save_as(then); }}}}));
    }
    note_filed({bench_.draft(), file, store_.version_of(file)});
    renew_recovery_copy();
    newly_saved_.push_back(name());
    menus_.reset_to(nullptr);
    if (then) then();
}

void Filing::before_leaving(const Sequel& then) {
    const auto go_on = [this, then] {
        menus_.reset_to(nullptr);
        store_.drop_recovery_copy();
        copied_revision_.reset();  // in case the draft stays after all
        seconds_uncopied_ = 0.0F;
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
        rows.push_back({file.filename().string(),
                        Button{[this, file] { open([this, file] { return store_.read(file); }); }}, file.string()});
    for (const std::filesystem::path& copy : store_.recoverable())
        rows.push_back({copy.filename().string(), Button{[this, copy] { recover(copy); }, "not saved"}, copy.string()});
    if (rows.empty()) rows.push_back({.label = "You have saved nothing yet", .enabled = false});
    return list_page(menus_, "Open", [rows] { return rows; });
}

// It is read after the question, whose answer may be to save this very file.
void Filing::open(const std::function<FiledDraft()>& read) {
    before_leaving([this, read] {
        try {
            take_up(read());
        } catch (const std::runtime_error& error) {
            menus_.open(question_page(menus_, "It cannot be opened", error.what(), "Go back", {}));
        }
    });
}

void Filing::recover(const std::filesystem::path& copy) {
    open([this, copy] { return store_.recover(copy); });
}

void Filing::take_up(FiledDraft filed) {
    bench_.take_up(filed.draft);
    note_filed(std::move(filed));
}

void Filing::note_filed(FiledDraft filed) {
    file_ = std::move(filed.file);
    version_ = filed.version;
    saved_ = filed.is_recovered ? std::nullopt : std::optional(std::move(filed.draft));
}

}  // namespace shadowlight
