#pragma once

#include "ui/editor/draft_store.hpp"

namespace shadowlight {

// Drafts as .cave and .room files. What fails throws FileError.
class DraftShelf : public DraftStore {
public:
    explicit DraftShelf(std::filesystem::path player_data) : folder_(std::move(player_data)) {}

    std::vector<std::filesystem::path> list() const override;
    std::filesystem::path place_for(const std::string& name, DraftKind kind) const override;
    bool has(const std::filesystem::path& file) const override;
    FiledDraft read(const std::filesystem::path& file) const override;
    void write(const std::filesystem::path& file, const Draft& draft) override;

    // A file that is not there yet is a blank room if its name ends in .room, and otherwise a blank map.
    FiledDraft read_or_begin(const std::filesystem::path& file) const;
    // Keeps a draft where `list` has it but no game looks, when there is no time to ask. Returns where.
    std::filesystem::path rescue(const Draft& draft);

private:
    std::filesystem::path rescue_folder() const { return folder_ / "unsaved"; }

    std::filesystem::path folder_;
};

}  // namespace shadowlight
