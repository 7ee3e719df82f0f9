// Reads gettext's PO format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "content/words/plural_rule.hpp"

namespace shadowlight::content {

inline constexpr std::size_t kMaxPoFileBytes = 2'000'000;

struct PoEntry {
    int line = 0;                    // of its msgid
    std::string context;             // msgctxt
    std::string key;                 // msgid
    std::vector<std::string> forms;  // msgstr, or each msgstr[N]
    bool is_plural = false;
};

struct PoFile {
    PluralRule plural_rule;
    std::vector<PoEntry> entries;  // without the header, and those that are fuzzy or not translated
};

// Throws FileError.
PoFile read_po_file(const std::filesystem::path& path);

}  // namespace shadowlight::content
