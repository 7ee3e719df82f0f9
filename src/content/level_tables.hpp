// The [level] and [level.N] tables of a mode file.
#pragma once

#include "content/layered_table.hpp"

namespace shadowlight::content {

// `file` is the whole mode file, and `mode` already has its creatures and gear. Drawn levels are in `map_folder`.
levels::LevelPlan read_level_plan(const LayeredTable& file, int number, const rules::Mode& mode,
                                  const std::filesystem::path& map_folder);

}  // namespace shadowlight::content
