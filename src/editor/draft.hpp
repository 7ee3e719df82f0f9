// A map or a room while it is being drawn. It may be in any state: nothing here refuses one.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "levels/annotations.hpp"
#include "levels/signs.hpp"

namespace shadowlight::editor {

enum class DraftKind : std::uint8_t { Map, Room };

inline constexpr char kFloorSign = '.';
inline constexpr char kWallSign = '#';
inline constexpr char kStartSign = '@';

// What a file says above its rows.
struct DraftDetails {
    std::string title;
    std::string mode;  // empty if any will do
    levels::Scenery scenery = levels::Scenery::Dripstone;
    int heading = 0;
    std::vector<std::pair<std::string, std::string>> other_headers;

    friend bool operator==(const DraftDetails&, const DraftDetails&) = default;
};

struct Draft {
    DraftKind kind = DraftKind::Map;
    DraftDetails details;
    Grid<char> signs;  // never empty, and with one start at most
    levels::Annotations annotations;

    friend bool operator==(const Draft&, const Draft&) = default;
};

// Rock, with a small clearing to start in.
Draft blank_map();
// Bare floor within four walls.
Draft blank_room(std::string mode);

Grid<char> signs_of(const levels::Level& level, bool with_start);
// The part within `area`, whose first cell becomes 0,0. Its start means nothing unless that part has one.
levels::Level level_of(const Draft& draft, Area area);
inline levels::Level level_of(const Draft& draft) { return level_of(draft, draft.signs.area()); }

// A room is in a plant, whatever its file says.
inline levels::Scenery scenery_of(const Draft& draft) {
    return draft.kind == DraftKind::Room ? levels::Scenery::Plant : draft.details.scenery;
}

// The top one of its pile, or null.
const levels::NamedSpawn* named_item_at(const Draft& draft, Cell cell);
std::optional<Cell> find_sign(const Draft& draft, char sign);
// Whatever stands or lies on a tile has floor under it.
inline levels::Tile tile_beneath(char sign) { return levels::tile_of_sign(sign).value_or(levels::Tile::Floor); }
inline levels::Tile tile_of(const Draft& draft, Cell cell) { return tile_beneath(draft.signs.value_or(cell, 'B')); }

// What is at the cell of a draft that has been cleared: a map is all rock, and a room is floor within its walls.
char blank_sign_at(const Draft& draft, Cell cell);
void clear_draft(Draft& draft);
// The old 0,0 comes to lie at `shift`. What is new is rock, and what falls outside is lost.
void resize_draft(Draft& draft, int width, int height, Cell shift = {});

}  // namespace shadowlight::editor
