#pragma once

#include "ui/editor/draft_store.hpp"
#include "ui/editor/workbench.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight {

// Saving and opening, and the questions that keep work from being lost on the way.
class Filing {
public:
    using Sequel = std::function<void()>;

    // The three must outlive it. The draft of `first` is in the workspace already.
    Filing(Workbench& bench, MenuNavigator& menus, DraftStore& store, FiledDraft first);

    // Brings the recovery copy up to date, a moment after each change.
    void advance(float seconds);
    void renew_recovery_copy();
    // Asks about the changes that an earlier editor left unsaved, if there are any.
    void offer_recovery();

    const std::optional<std::filesystem::path>& file() const { return file_; }
    // "cistern.cave", or "New map".
    std::string name() const;
    bool has_changes() const { return bench_.draft() != saved_; }

    // Each goes on to `then`, with the menus closed, only if the draft has been saved.
    void save(const Sequel& then = {});
    void save_as(const Sequel& then = {});
    // Goes on to `then` at once if nothing would be lost, and otherwise asks.
    void before_leaving(const Sequel& then);

    void begin(const Draft& draft);
    MenuPagePointer open_page();

    // The name of each file that has been saved since the last call.
    std::vector<std::string> take_saved() { return std::exchange(newly_saved_, {}); }

private:
    void save_under(const std::string& name, const Sequel& then);
    void write_unless_changed(const Sequel& then);
    void write(const std::filesystem::path& file, const Sequel& then);
    void open(const std::function<FiledDraft()>& read);
    void recover(const std::filesystem::path& copy);
    void take_up(FiledDraft filed);
    void note_filed(FiledDraft filed);

    Workbench& bench_;
    MenuNavigator& menus_;
    DraftStore& store_;
    std::optional<std::filesystem::path> file_;
    std::uint64_t version_ = 0;
    std::optional<Draft> saved_;  // nothing if it was recovered
    std::optional<std::uint64_t> copied_revision_;
    float seconds_uncopied_ = 0.0F;
    std::vector<std::string> newly_saved_;
};

}  // namespace shadowlight
