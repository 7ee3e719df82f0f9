#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace shadowlight {
inline namespace grid {

// A tile's place, or the offset between two: x grows east and y south.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell cell, int times) { return {cell.x * times, cell.y * times}; }
};

constexpr int squared_distance(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

constexpr bool is_within(Cell a, Cell b, int radius) { return squared_distance(a, b) <= radius * radius; }

// The fewest eight-way steps from `a` to `b`, were nothing in the way.
constexpr int steps_between(Cell a, Cell b) { return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y}); }

enum class Direction : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

inline constexpr std::array kDirections{Direction::North, Direction::NorthEast, Direction::East, Direction::SouthEast,
                                        Direction::South, Direction::SouthWest, Direction::West, Direction::NorthWest};
inline constexpr std::array kStraightDirections{Direction::North, Direction::East, Direction::South, Direction::West};

constexpr Cell offset_of(Direction direction) {
    constexpr std::array<Cell, 8> kOffsets{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    return kOffsets[static_cast<std::size_t>(direction)];
}

constexpr Cell operator+(Cell cell, Direction direction) { return cell + offset_of(direction); }

constexpr bool is_diagonal(Direction direction) { return static_cast<int>(direction) % 2 == 1; }

// By so many eighths of a circle, clockwise if positive.
constexpr Direction rotated(Direction direction, int eighths) {
    return static_cast<Direction>(((static_cast<int>(direction) + eighths) % 8 + 8) % 8);
}

// Headings are whole degrees clockwise from north, 0 to 359.
constexpr int heading_of(Direction direction) { return 45 * static_cast<int>(direction); }
constexpr Direction direction_along(int heading) { return rotated(Direction::North, (heading + 22) / 45); }

}  // namespace grid
}  // namespace shadowlight
