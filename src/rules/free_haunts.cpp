#include "rules/free_haunts.hpp"

#include <algorithm>
#include <utility>

namespace shadowlight {
namespace {

int count_up_to(const std::vector<int>& sorted, int last) {
    return static_cast<int>(std::ranges::upper_bound(sorted, last) - sorted.begin());
}

}  // namespace

FreeHaunts::FreeHaunts(World& world) : world_(world) {
    for (const Creature& creature : world.floor().creatures)
        if (const std::optional<int> haunt = haunt_at(creature.cell); haunt && world.kind_of(creature).solid)
            taken_.push_back(*haunt);
    std::ranges::sort(taken_);
}

// Draws once among the haunts that are left, and counts past the barred ones.
std::optional<Cell> FreeHaunts::draw_beyond(int clearance) {
    std::vector<int> near;
    std::vector<int> near_and_taken;
    const Area berth = Area::around(world_.player.cell, clearance);
    for (int y = berth.first.y; y <= berth.last.y; ++y) {
        const int first = first_haunt_from({berth.first.x, y});
        const int end = first_haunt_from({berth.last.x + 1, y});
        for (int haunt = first; haunt < end; ++haunt) near.push_back(haunt);
        near_and_taken.insert(near_and_taken.end(), std::ranges::lower_bound(taken_, first),
                              std::ranges::lower_bound(taken_, end));
    }
    const auto barred_up_to = [&](int haunt) {
        return count_up_to(taken_, haunt) + count_up_to(near, haunt) - count_up_to(near_and_taken, haunt);
    };

    const std::vector<Cell>& haunts = world_.floor().haunts;
    const int count = static_cast<int>(haunts.size());
    const int left = count - barred_up_to(count);
    if (left <= 0) return std::nullopt;
    const int drawn = world_.random.below(left);
    int passed = 0;
    for (int before = -1; passed != before;) before = std::exchange(passed, barred_up_to(drawn + passed));
    return haunts[drawn + passed];
}

std::optional<Cell> FreeHaunts::draw_landing_place() {
    const std::optional<Cell> distant = draw_beyond(std::max(world_.mode.haunting.jump_clearance, kLeastJumpClearance));
    return distant ? distant : draw_beyond(kLeastJumpClearance);
}

void FreeHaunts::move(Cell from, Cell to) {
    if (const std::optional<int> left = haunt_at(from)) taken_.erase(std::ranges::lower_bound(taken_, *left));
    if (const std::optional<int> entered = haunt_at(to))
        taken_.insert(std::ranges::upper_bound(taken_, *entered), *entered);
}

// The haunts are in reading order.
int FreeHaunts::first_haunt_from(Cell cell) const {
    const std::vector<Cell>& haunts = world_.floor().haunts;
    const auto reading_order = [](Cell each) { return std::pair(each.y, each.x); };
    return static_cast<int>(std::ranges::lower_bound(haunts, reading_order(cell), {}, reading_order) - haunts.begin());
}

std::optional<int> FreeHaunts::haunt_at(Cell cell) const {
    const std::vector<Cell>& haunts = world_.floor().haunts;
    const int index = first_haunt_from(cell);
    return index < std::ssize(haunts) && haunts[index] == cell ? std::optional(index) : std::nullopt;
}

}  // namespace shadowlight
