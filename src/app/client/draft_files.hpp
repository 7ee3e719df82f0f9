#pragma once

#include <future>

#include "editor/draft_store.hpp"
#include "platform/file_lock.hpp"

namespace shadowlight::app {

// Drafts as .cave and .room files. What fails throws FileError.
class DraftFiles : public editor::DraftStore {
public:
    explicit DraftFiles(std::filesystem::path player_data) : folder_(std::move(player_data)) {}

    std::vector<std::filesystem::path> list() const override;
    std::filesystem::path path_for(const std::string& name, editor::DraftKind kind) const override;
    bool exists(const std::filesystem::path& file) const override;
    std::uint64_t version_of(const std::filesystem::path& file) const override;
    editor::DraftFile read(const std::filesystem::path& file) const override;
    void write(const std::filesystem::path& file, const editor::Draft& draft) override;

    // The copy is written on another thread. A failure becomes a notice.
    void save_recovery_copy(editor::DraftFile filed) override;
    void delete_recovery_copy() override;
    std::vector<std::filesystem::path> recoverable() const override;
    editor::DraftFile recover(const std::filesystem::path& copy) override;
    void discard(const std::filesystem::path& copy) override;

    // A file that is not there yet is a blank room if its name ends in .room, and otherwise a blank map.
    editor::DraftFile read_or_create(const std::filesystem::path& file) const;
    // Waits until the recovery copy is written, and returns where it is, if there is one.
    std::optional<std::filesystem::path> finish_recovery_copy();
    // Once when the copy begins to fail.
    std::optional<std::string> take_notice();

private:
    std::filesystem::path recovery_folder() const { return folder_ / "unsaved"; }
    bool claim_copy(const std::filesystem::path& copy);
    void await_copy();

    std::filesystem::path folder_;
    std::optional<std::filesystem::path> copy_;
    std::optional<platform::FileLock> copy_lock_;  // so that no other running editor offers it
    std::future<void> copying_;
    std::optional<std::string> copy_failure_;
    bool has_reported_failure_ = false;
};

}  // namespace shadowlight::app
