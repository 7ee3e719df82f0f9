// Writes and reads as JSON whatever has a `describe`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "files/schema/entry.hpp"

namespace shadowlight::files {

inline constexpr int kDeepestDocument = 16;
inline constexpr std::size_t kMostValuesInDocument = 32'000'000;

// Where a document breaks a limit or stops being JSON.
struct DocumentError {
    std::size_t byte = 0;
    std::string problem;
};

// Looks before anything is built, so that no file can take more memory or stack than the limits allow.
std::optional<DocumentError> find_limit_error(std::string_view text);

std::string write_json(const Entry::Description& description);

struct JsonSource {
    std::filesystem::path path;
    int first_line = 1;       // of the file, on which the text begins
    std::string_view advice;  // ends every message
    void (*migrate)(nlohmann::json& root) = nullptr;
};

// Throws FileError; for a field that nothing describes, NewerFileError.
void read_json(std::string_view text, const JsonSource& source, const Entry::Description& description);

}  // namespace shadowlight::files
