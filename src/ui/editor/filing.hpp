#pragma once

#include "ui/editor/draft_store.hpp"
#include "ui/editor/workbench.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight {

// Saving and opening, and the questions that keep work from being lost on the way.
class Filing {
public:
    using Sequel = std::function<void()>;

    // The three must outlive it. What is on the bench is taken to be what `file` holds.
    Filing(Workbench& bench, MenuNavigator& menus, DraftStore& store, std::optional<std::filesystem::path> file);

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
    void write(const std::filesystem::path& file, const Sequel& then);
    void open(const std::filesystem::path& file);
    void take_up(FiledDraft filed);

    Workbench& bench_;
    MenuNavigator& menus_;
    DraftStore& store_;
    std::optional<std::filesystem::path> file_;
    Draft saved_;
    std::vector<std::string> newly_saved_;
};

}  // namespace shadowlight
