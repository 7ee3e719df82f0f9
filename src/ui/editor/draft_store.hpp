#pragma once

#include <filesystem>

#include "ui/editor/draft.hpp"

namespace shadowlight {

// A draft, and the file that it belongs in, if it has one yet.
struct FiledDraft {
    Draft draft;
    std::optional<std::filesystem::path> file;
};

// Where the editor keeps drafts. What fails throws std::runtime_error, with a message for the player.
class DraftStore {
public:
    DraftStore() = default;
    DraftStore(const DraftStore&) = delete;
    DraftStore& operator=(const DraftStore&) = delete;
    virtual ~DraftStore() = default;

    // The player's own.
    virtual std::vector<std::filesystem::path> list() const = 0;
    // Where the game will find a draft of this name.
    virtual std::filesystem::path place_for(const std::string& name, DraftKind kind) const = 0;
    virtual bool has(const std::filesystem::path& file) const = 0;
    // Another game's map comes with no file, since it cannot be written back as it was.
    virtual FiledDraft read(const std::filesystem::path& file) const = 0;
    // All of it, or else nothing.
    virtual void write(const std::filesystem::path& file, const Draft& draft) = 0;
};

}  // namespace shadowlight
