// The [level] and [level.N] tables of a mode file.
#pragma once

#include "content/layered_table.hpp"
#include "rules/mode.hpp"

namespace shadowlight::content {

// `file` is the whole mode file, and `mode` already has its creatures and items.
levels::LevelPlan read_level_plan(const LayeredTable& file, int number, const rules::Mode& mode);

}  // namespace shadowlight::content
