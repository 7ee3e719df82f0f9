#pragma once

#include "editor/draft_store.hpp"
#include "editor/workspace.hpp"
#include "ui/menus/navigator.hpp"

namespace shadowlight::editor {

// Saving and opening, and the questions that keep work from being lost on the way.
class FileManager {
public:
    using Callback = std::function<void()>;

    // The three must outlive it. The draft of `first` is in the workspace already.
    FileManager(Workspace& workspace, ui::MenuNavigator& menus, DraftStore& store, DraftFile first);

    // Brings the recovery copy up to date, a moment after each change.
    void advance(float seconds);
    void update_recovery_copy();
    // Asks about the changes that an earlier editor left unsaved, if there are any.
    void offer_recovery();

    const std::optional<std::filesystem::path>& file() const { return file_; }
    // "cistern.cave", or "New map".
    std::string name() const;
    bool has_changes() const { return workspace_.draft() != saved_; }

    // Each goes on to `then`, with the menus closed, only if the draft has been saved.
    void save(const Callback& then = {});
    void save_as(const Callback& then = {});
    // Goes on to `then` at once if nothing would be lost, and otherwise asks.
    void before_leaving(const Callback& then);

    void begin(const Draft& draft);
    ui::MenuPagePointer open_page();

    // The name of each file that has been saved since the last call.
    std::vector<std::string> take_saved() { return std::exchange(newly_saved_, {}); }

private:
    void save_under(const std::string& name, const Callback& then);
    void write_unless_changed(const Callback& then);
    void write(const std::filesystem::path& file, const Callback& then);
    void open(const std::function<DraftFile()>& read);
    void recover(const std::filesystem::path& copy);
    void load(DraftFile draft_file);
    void remember_file(DraftFile draft_file);

    Workspace& workspace_;
    ui::MenuNavigator& menus_;
    DraftStore& store_;
    std::optional<std::filesystem::path> file_;
    std::uint64_t version_ = 0;
    std::optional<Draft> saved_;  // nothing if it was recovered
    std::optional<std::uint64_t> copied_revision_;
    float seconds_uncopied_ = 0.0F;
    std::vector<std::string> newly_saved_;
};

}  // namespace shadowlight::editor
