#pragma once

#include <future>

#include "files/file_lock.hpp"
#include "ui/editor/draft_store.hpp"

namespace shadowlight {

// Drafts as .cave and .room files. What fails throws FileError.
class DraftShelf : public DraftStore {
public:
    explicit DraftShelf(std::filesystem::path player_data) : folder_(std::move(player_data)) {}

    std::vector<std::filesystem::path> list() const override;
    std::filesystem::path place_for(const std::string& name, DraftKind kind) const override;
    bool has(const std::filesystem::path& file) const override;
    std::uint64_t version_of(const std::filesystem::path& file) const override;
    FiledDraft read(const std::filesystem::path& file) const override;
    void write(const std::filesystem::path& file, const Draft& draft) override;

    // The copy is written on another thread. A failure becomes a notice.
    void keep_recovery_copy(FiledDraft filed) override;
    void drop_recovery_copy() override;
    std::vector<std::filesystem::path> recoverable() const override;
    FiledDraft recover(const std::filesystem::path& copy) override;
    void discard(const std::filesystem::path& copy) override;

    // A file that is not there yet is a blank room if its name ends in .room, and otherwise a blank map.
    FiledDraft read_or_begin(const std::filesystem::path& file) const;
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
    std::optional<FileLock> copy_lock_;  // so that no other running editor offers it
    std::future<void> copying_;
    std::optional<std::string> copy_failure_;
    bool has_told_of_failure_ = false;
};

}  // namespace shadowlight
