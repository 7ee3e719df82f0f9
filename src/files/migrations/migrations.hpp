// Files of earlier versions are brought up to date here as they are read.
#pragma once

#include <toml++/toml.h>
#include <nlohmann/json_fwd.hpp>

#include "rules/mode.hpp"

namespace shadowlight::files {

// For what a mode does not declare, and version 0.1 declared nothing: the presentation that suits the rules that it
// switches on.
rules::Presentation infer_presentation(const rules::Mode& mode);

// Each turns a document of version 1 into one of version 2, which plays to the same states. Its hashes are dropped,
// since a hash belongs to its format. For what is not laid out as version 1 was, both throw
// std::invalid_argument or nlohmann::json::exception.
void migrate_save_1(nlohmann::json& save);
void migrate_replay_1(nlohmann::json& replay);

// Moves the keys that a mode file may still spell as version 0.1 did, such as [object.NAME], to where they now belong.
// Each keeps its line, for messages.
void migrate_mode_file(toml::table& root);

}  // namespace shadowlight::files
