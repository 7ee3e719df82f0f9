#include "files/grid_fields.hpp"

#include <fmt/format.h>

#include "files/words.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestGridSide = kMaxLevelSide;
constexpr Range kAnyCoordinate{-4096, 4096};
constexpr std::size_t kLongestCellText = 16;

// A cell's value is written as a number of `length` digits, in the base of as many digits as there are.
struct Numerals {
    std::string_view digits;
    std::size_t length = 1;
};

template <typename Value>
std::vector<std::string> numeral_rows(const Grid<Value>& grid, Numerals numerals) {
    std::vector<std::string> rows(grid.height(), std::string(grid.width() * numerals.length, ' '));
    grid.for_each_cell([&](Cell cell) {
        auto value = static_cast<std::size_t>(grid[cell]);
        for (std::size_t place = numerals.length; place-- > 0; value /= numerals.digits.size())
            rows[cell.y][cell.x * numerals.length + place] = numerals.digits[value % numerals.digits.size()];
    });
    return rows;
}

template <typename Value>
Grid<Value> grid_of_numerals(const Entry& entry, const std::vector<std::string>& rows, Numerals numerals) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size() / numerals.length;
    for (std::size_t y = 0; y < rows.size(); ++y)
        if (rows[y].size() != width * numerals.length) entry.refuse(fmt::format("has a ragged row, number {}", y + 1));

    Grid<Value> grid(static_cast<int>(width), static_cast<int>(rows.size()));
    grid.for_each_cell([&](Cell cell) {
        std::size_t value = 0;
        for (const char numeral : std::string_view(rows[cell.y]).substr(cell.x * numerals.length, numerals.length)) {
            const std::size_t digit = numerals.digits.find(numeral);
            if (digit == std::string_view::npos)
                entry.refuse(fmt::format("has a sign at {},{} that is none of {}", cell.x, cell.y, numerals.digits));
            value = value * numerals.digits.size() + digit;
        }
        grid[cell] = static_cast<Value>(value);
    });
    return grid;
}

template <typename Value>
void describe_rows(Entry& entry, Grid<Value>& grid, Numerals numerals) {
    std::vector<std::string> rows = numeral_rows(grid, numerals);
    describe(entry, rows, AtMost{kLongestGridSide}, AtMost{kLongestGridSide * numerals.length});
    if (entry.is_reading()) grid = grid_of_numerals<Value>(entry, rows, numerals);
}

}  // namespace

void describe(Entry& entry, Cell& cell) {
    std::string text = fmt::format("{},{}", cell.x, cell.y);
    entry.text(text, kLongestCellText);
    if (!entry.is_reading()) return;
    const std::size_t comma = text.find(',');
    const std::optional<int> x = whole_number(text.substr(0, comma));
    const std::optional<int> y = comma == std::string::npos ? std::nullopt : whole_number(text.substr(comma + 1));
    if (!x || !y || !kAnyCoordinate.contains(*x) || !kAnyCoordinate.contains(*y))
        entry.refuse("must be a tile, such as \"5,20\"");
    cell = {*x, *y};
}

void describe(Entry& entry, Grid<std::uint8_t>& grid) { describe_rows(entry, grid, {"0123456789abcdef", 2}); }

void describe(Entry& entry, Grid<std::uint8_t>& grid, std::string_view signs) { describe_rows(entry, grid, {signs}); }

void describe(Entry& entry, Grid<Tile>& grid, std::string_view signs) { describe_rows(entry, grid, {signs}); }

}  // namespace shadowlight
