#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight::levels {

// A level as text: one string a row, one sign a tile. docs/map-format.md lists the signs.
using Rows = std::vector<std::string>;

inline constexpr int kMaxLevelSide = 2048;

// The signs that are left for a mode to give meaning to.
inline constexpr std::string_view kCreatureSigns = "AMNOPQRSTUVWXYZ0123456789";
inline constexpr std::string_view kModeItemSigns = "acdefghijlmnopqrstuwxyz";

constexpr bool is_relic_sign(char sign) { return kRelicSigns.find(sign) != std::string_view::npos; }
constexpr bool is_mode_item_sign(char sign) { return kModeItemSigns.find(sign) != std::string_view::npos; }

// Rows that are not a level.
class SignError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { UnknownSign, NoStart, SecondStart, TooLarge };

    SignError(Cause why, Cell where) : std::runtime_error("the rows are not a level"), cause(why), cell(where) {}

    Cause cause;
    Cell cell;
};

// Short rows are filled out with rock. Throws SignError.
Level level_from_rows(const Rows& rows);

// The same, for rows that need have no start. Where they have none, the level's means nothing.
Level draft_from_rows(const Rows& rows);
bool has_start(const Rows& rows);

// Each tile, and then what is on the tiles, from the lowest to the topmost.
void for_each_sign(const Level& level, bool with_start, const std::function<void(Cell, char)>& visit);
// The level with its items and spawns, and with or without its start.
Rows rows_of(const Level& level, bool with_start = true);

std::optional<Tile> tile_of_sign(char sign);
bool is_item_sign(char sign);
constexpr char sign_of(Tile tile) { return info_of(tile).sign; }
bool is_sign(char character);

}  // namespace shadowlight::levels
