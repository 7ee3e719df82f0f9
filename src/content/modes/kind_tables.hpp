// A mode's creatures, items and fixtures.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/layered_table.hpp"
#include "content/modes/mode_file.hpp"

namespace shadowlight::content {

// Whether a folder of assets/items defines it.
bool is_item_defined(std::string_view name);

// `file` is the whole mode file, and `base` what every mode has. A kind that the mode lists is read from its own
// folder, and then from its table in the mode, if it has one. Items come first, since the others name them.
void read_item_kinds(const LayeredTable& file, const LayeredTable& base, const AssetNames& known, rules::Mode& mode);
void read_creature_kinds(const LayeredTable& file, const AssetNames& known, rules::Mode& mode);
void read_fixture_kinds(const LayeredTable& file, const LayeredTable& base, rules::Mode& mode);

}  // namespace shadowlight::content
