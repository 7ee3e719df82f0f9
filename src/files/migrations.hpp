// Files of version 0.2 are brought up to date here as they are read. Nothing else knows that they were older.
#pragma once

#include "rules/mode.hpp"

namespace shadowlight::files {

// For a mode that declares none: the presentation that suits the rules that it switches on.
rules::Presentation infer_presentation(const rules::Mode& mode);

}  // namespace shadowlight::files
