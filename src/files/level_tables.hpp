// The [level] and [level.N] tables of a mode file.
#pragma once

#include "files/layered_table.hpp"

namespace shadowlight {

// `file` is the whole mode file, and `mode` already has its creatures and gear. Drawn levels are in `map_folder`.
LevelPlan level_plan_in(const LayeredTable& file, int number, const Mode& mode,
                        const std::filesystem::path& map_folder);

}  // namespace shadowlight
