#include "files/schema/common_fields.hpp"

#include <fmt/format.h>

#include "files/names.hpp"
#include "files/text.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {
namespace {

constexpr std::size_t kLongestGridSide = levels::kMaxLevelSide;
constexpr Range kAnyCoordinate{-4096, 4096};
constexpr std::size_t kLongestCellText = 16;

// A cell's value is written as a number of `length` digits, in the base of as many digits as there are.
struct CellEncoding {
    std::string_view digits;
    std::size_t length = 1;
};

template <typename Value>
std::vector<std::string> encode_rows(const Grid<Value>& grid, CellEncoding encoding) {
    std::vector<std::string> rows(grid.height(), std::string(grid.width() * encoding.length, ' '));
    grid.for_each_cell([&](Cell cell) {
        auto value = static_cast<std::size_t>(grid[cell]);
        for (std::size_t place = encoding.length; place-- > 0; value /= encoding.digits.size())
            rows[cell.y][cell.x * encoding.length + place] = encoding.digits[value % encoding.digits.size()];
    });
    return rows;
}

template <typename Value>
Grid<Value> decode_rows(const Entry& entry, const std::vector<std::string>& rows, CellEncoding encoding) {
    const std::size_t width = rows.empty() ? 0 : rows.front().size() / encoding.length;
    for (std::size_t y = 0; y < rows.size(); ++y)
        if (rows[y].size() != width * encoding.length) entry.refuse(fmt::format("has a ragged row, number {}", y + 1));

    Grid<Value> grid(static_cast<int>(width), static_cast<int>(rows.size()));
    grid.for_each_cell([&](Cell cell) {
        std::size_t value = 0;
        for (const char numeral : std::string_view(rows[cell.y]).substr(cell.x * encoding.length, encoding.length)) {
            const std::size_t digit = encoding.digits.find(numeral);
            if (digit == std::string_view::npos)
                entry.refuse(fmt::format("has a sign at {},{} that is none of {}", cell.x, cell.y, encoding.digits));
            value = value * encoding.digits.size() + digit;
        }
        grid[cell] = static_cast<Value>(value);
    });
    return grid;
}

template <typename Value>
void describe_rows(Entry& entry, Grid<Value>& grid, CellEncoding encoding) {
    if (entry.is_hashing()) {
        int width = grid.width();
        std::string bytes(reinterpret_cast<const char*>(grid.values().data()), grid.values().size_bytes());
        entry.number(width, {});
        return entry.text(bytes, {});
    }
    std::vector<std::string> rows = encode_rows(grid, encoding);
    describe(entry, rows, AtMost{kLongestGridSide}, AtMost{kLongestGridSide * encoding.length});
    if (entry.is_reading()) grid = decode_rows<Value>(entry, rows, encoding);
}

}  // namespace

void describe(Entry& entry, Range& range, Range allowed) {
    if (entry.is_blank()) return entry.number(range.least, entry.is_authored() ? kAnyRoll : allowed);
    std::vector<int> ends{range.least, range.most};
    if (entry.is_reading() && !entry.is_list()) {
        entry.number(ends.front(), allowed);
        ends.back() = ends.front();
    } else {
        describe(entry, ends, AtMost{2}, allowed);
    }
    if (!entry.is_reading()) return;
    if (ends.size() != 2 || ends.front() > ends.back())
        entry.refuse(fmt::format("must be [least, most] or one number, from {} to {}", allowed.least, allowed.most));
    range = {ends.front(), ends.back()};
}

void describe(Entry& entry, DiceRoll& dice) {
    if (entry.is_blank()) return;
    if (entry.is_reading() && !entry.is_text()) {
        dice = {};
        return entry.number(dice.base, kAnyRoll);
    }
    std::string text = dice.text();
    entry.text(text, kLongestKindName);
    if (!entry.is_reading()) return;
    const std::optional<DiceRoll> read = parse_dice(text);
    if (!read) entry.refuse("must be dice, such as \"3+2d6\"");
    dice = *read;
}

void describe(Entry& entry, Cell& cell) {
    if (entry.is_hashing()) {
        entry.number(cell.x, kAnyCoordinate);
        return entry.number(cell.y, kAnyCoordinate);
    }
    std::string text = fmt::format("{},{}", cell.x, cell.y);
    entry.text(text, kLongestCellText);
    if (!entry.is_reading()) return;
    const std::size_t comma = text.find(',');
    const std::optional<int> x = parse_int(text.substr(0, comma));
    const std::optional<int> y = comma == std::string::npos ? std::nullopt : parse_int(text.substr(comma + 1));
    if (!x || !y || !kAnyCoordinate.contains(*x) || !kAnyCoordinate.contains(*y))
        entry.refuse("must be a tile, such as \"5,20\"");
    cell = {*x, *y};
}

void describe(Entry& entry, Grid<std::uint8_t>& grid) { describe_rows(entry, grid, {"0123456789abcdef", 2}); }

void describe(Entry& entry, Grid<std::uint8_t>& grid, std::string_view signs) { describe_rows(entry, grid, {signs}); }

void describe(Entry& entry, Grid<levels::Tile>& grid, std::string_view signs) { describe_rows(entry, grid, {signs}); }

}  // namespace shadowlight::files
