#pragma once

#include <cstdint>
#include <filesystem>

#include "editor/draft.hpp"

namespace shadowlight::editor {

// A draft, and the file that it belongs in, if it has one yet.
struct DraftFile {
    Draft draft;
    std::optional<std::filesystem::path> file;
    std::uint64_t version = 0;  // of the file, when the draft was last read from it or written to it
    bool is_recovered = false;  // and so is not what the file holds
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
    virtual std::filesystem::path path_for(const std::string& name, DraftKind kind) const = 0;
    virtual bool exists(const std::filesystem::path& file) const = 0;
    // Differs whenever the file's content does. 0 if there is no file.
    virtual std::uint64_t version_of(const std::filesystem::path& file) const = 0;
    // Another game's map comes with no file, since it cannot be written back as it was.
    virtual DraftFile read(const std::filesystem::path& file) const = 0;
    // All of it, or else nothing.
    virtual void write(const std::filesystem::path& file, const Draft& draft) = 0;

    // The editor has one recovery copy at most, which outlasts it unless it is dropped. Neither of these throws.
    virtual void save_recovery_copy(DraftFile draft_file) = 0;
    virtual void delete_recovery_copy() = 0;
    // The copies of editors that are no longer running, the latest first. Each one's name begins as its file's does.
    virtual std::vector<std::filesystem::path> recoverable() const = 0;
    // The copy becomes this editor's own.
    virtual DraftFile recover(const std::filesystem::path& copy) = 0;
    virtual void discard(const std::filesystem::path& copy) = 0;
};

}  // namespace shadowlight::editor
