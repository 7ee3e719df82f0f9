// What a row of assets/events.toml may show.
#pragma once

#include <string_view>
#include <vector>

namespace shadowlight::scene {

std::vector<std::string_view> animation_names();

}  // namespace shadowlight::scene
