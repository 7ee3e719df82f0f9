// What sound needs to know of the cave as it is drawn, which the rules do not: its roof and its water.
#pragma once

#include <map>

#include "terrain/falls.hpp"

namespace shadowlight::audio {

// Until it has something to follow, as in the terminal, the cave is dry and has one height.
class Survey {
public:
    struct Tile {
        float headroom = 2.0F;            // from floor to roof, in tiles
        std::optional<glm::vec2> stream;  // a place in it where water runs
        std::optional<terrain::Fall> fall;
    };

    // Both must last until the next call.
    void follow(const levels::Level& level, const terrain::Landform& landform);

    // Each is measured when it is first asked for.
    const Tile& at(Cell cell) const;
    float water_depth(glm::vec2 place) const;
    // Differs when what it follows has become another place.
    std::uint64_t hash() const { return hash_; }

private:
    Tile measure(Cell cell) const;

    const levels::Level* level_ = nullptr;
    const terrain::Landform* landform_ = nullptr;
    std::uint64_t hash_ = 0;
    mutable std::map<std::pair<int, int>, Tile> tiles_;
};

}  // namespace shadowlight::audio
