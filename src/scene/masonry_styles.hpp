// The ways of building a crypt that assets/scenery/masonry.toml lists, and which floors may have each.
#pragma once

#include <filesystem>
#include <span>

#include "terrain/masonry_style.hpp"

namespace shadowlight::scene {

class MasonryStyles {
public:
    // Throws FileError.
    explicit MasonryStyles(const std::filesystem::path& path);

    // Those that a floor may have. The last list serves for all the floors below it.
    std::span<const terrain::MasonryStyle> choices_for(int level_number) const;
    // One of them, with its halls in an order and at heights of its own.
    terrain::MasonryStyle deal(std::uint64_t seed, int level_number) const;

private:
    std::vector<std::vector<terrain::MasonryStyle>> by_floor_;
};

// The game's or a mod's, read at the first call.
const MasonryStyles& masonry_styles();

}  // namespace shadowlight::scene
