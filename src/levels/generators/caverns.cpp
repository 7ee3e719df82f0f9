#include "levels/generators/caverns.hpp"

#include <numeric>
#include <tuple>

#include "levels/exits.hpp"
#include "levels/generators/carving.hpp"
#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kSiteTries = 400;    // for each hundred chambers, or part of a hundred
constexpr int kChamberMargin = 6;  // from a chamber's centre to the level's edge
constexpr int kLobesPerChamber = 3;
constexpr int kRadiusForPillars = 4;
constexpr Range kPillarsPerChamber{1, 3};
constexpr int kNarrowPassageOdds = 3;  // one passage in this many is a single tile wide
constexpr int kDeadEndReach = 10;
// A loop joins chambers that were at least this many times as far apart on foot as in a straight line.
constexpr int kLoopDetour = 2;
constexpr int kFirstBand = 24;  // most passages that get dug are no longer than this

struct Chamber {
    Cell centre;
    int radius = 0;
};

struct Passage {
    int squared_length = 0;
    std::size_t from = 0;
    std::size_t to = 0;
};

std::vector<Chamber> scatter_chambers(Area area, const CavernPlan& plan, Random& random) {
    std::vector<Chamber> chambers;
    const int tries = kSiteTries * ((plan.chambers + 99) / 100);
    for (int attempt = 0; attempt < tries && std::ssize(chambers) < plan.chambers; ++attempt) {
        const Cell centre{random.between(area.first.x, area.last.x), random.between(area.first.y, area.last.y)};
        const auto crowds = [&](const Chamber& other) { return is_within(centre, other.centre, plan.spacing); };
        if (std::ranges::none_of(chambers, crowds)) chambers.push_back({centre, random.within(plan.radius)});
    }
    return chambers;
}

// Overlapping discs, so that no two chambers have one outline.
void carve_chamber(Level& level, const Chamber& chamber, Random& random) {
    level.rooms.push_back(Area::around(chamber.centre, chamber.radius));
    carve_disc(level, chamber.centre, chamber.radius - 1);
    for (int lobe = 0; lobe < kLobesPerChamber; ++lobe) {
        const int radius = random.between(1, chamber.radius - 1);
        carve_disc(level, jitter(chamber.centre, chamber.radius - radius, random), radius);
    }
}

// Each passage that could join two chambers, the shortest first. Few but the shortest are ever wanted, so they are
// listed and sorted one band of lengths at a time.
class PassageQueue {
public:
    explicit PassageQueue(const std::vector<Chamber>& chambers)
        : chambers_(chambers), left_(chambers.size() * (chambers.size() - 1) / 2) {}

    bool empty() const { return left_ == 0; }

    Passage pop() {
        while (band_.empty()) list_next_band();
        const Passage passage = band_.back();
        band_.pop_back();
        left_ -= 1;
        return passage;
    }

private:
    void list_next_band() {
        squared_lengths_ = {squared_lengths_.most + 1, std::max(2 * squared_lengths_.most, kFirstBand * kFirstBand)};
        for (std::size_t to = 0; to < chambers_.size(); ++to) {
            for (std::size_t from = 0; from < to; ++from) {
                const int squared_length = squared_distance(chambers_[from].centre, chambers_[to].centre);
                if (squared_lengths_.contains(squared_length)) band_.push_back({squared_length, from, to});
            }
        }
        std::ranges::sort(band_, std::greater{},
                          [](Passage passage) { return std::tuple(passage.squared_length, passage.to, passage.from); });
    }

    const std::vector<Chamber>& chambers_;
    std::size_t left_;
    Range squared_lengths_{0, -1};
    std::vector<Passage> band_;  // the shortest last
};

void dig_passage(Level& level, Cell from, Cell to, Random& random) {
    const int width = random.chance(1, kNarrowPassageOdds) ? 1 : 2;
    carve_winding(level, from, to, width, random);
}

// Kruskal's spanning tree joins them all. The loops are the shortest passages left over that save a long way round.
void join_chambers(Level& level, const std::vector<Chamber>& chambers, int loops, Random& random) {
    std::vector<std::size_t> group(chambers.size());
    std::iota(group.begin(), group.end(), 0);
    PassageQueue passages(chambers);
    std::vector<Passage> spare;
    for (std::size_t groups = chambers.size(); groups > 1;) {
        const Passage passage = passages.pop();
        const std::size_t kept = group[passage.from];
        const std::size_t merged = group[passage.to];
        if (kept == merged) {
            spare.push_back(passage);
            continue;
        }
        std::ranges::replace(group, merged, kept);
        groups -= 1;
        dig_passage(level, chambers[passage.from].centre, chambers[passage.to].centre, random);
    }
    for (std::size_t tried = 0; loops > 0 && (tried < spare.size() || !passages.empty()); ++tried) {
        const Passage passage = tried < spare.size() ? spare[tried] : passages.pop();
        const Cell from = chambers[passage.from].centre;
        const Cell to = chambers[passage.to].centre;
        if (walk_distances(level, from, kLoopDetour * steps_between(from, to)).at(to)) continue;
        dig_passage(level, from, to, random);
        --loops;
    }
}

void dig_dead_end(Level& level, const Chamber& chamber, Random& random) {
    const Cell end = jitter(chamber.centre + offset_of(random.pick(kDirections)) * kDeadEndReach, 2, random);
    if (!level.tiles.area().shrunk(3).contains(end) || level.tiles[end] != Tile::Rock) return;
    carve_winding(level, chamber.centre, end, 1, random);
    carve_disc(level, end, 1);
}

// A pillar has floor all round it, so it cuts nothing off. It leaves the centre free for an exit.
void place_cavern_pillars(Level& level, const Chamber& chamber, Random& random) {
    for (int left = random.within(kPillarsPerChamber); left > 0; --left) {
        const std::vector<Cell> sites = Area::around(chamber.centre, chamber.radius).cells_where([&](Cell cell) {
            const auto is_floor = [&](Direction direction) { return level.tile_at(cell + direction) == Tile::Floor; };
            return steps_between(cell, chamber.centre) > 1 && std::ranges::all_of(kDirections, is_floor);
        });
        if (!sites.empty()) level.tiles[random.pick(sites)] = Tile::Rock;
    }
}

void place_start_in(Level& level, const Chamber& chamber, bool by_hatch) {
    level.start = by_hatch ? chamber.centre + most_open_direction(level, chamber.centre) : chamber.centre;
}

// Both exits stand in the middle of a chamber, where the beam finds them from any way in.
bool place_exits(Level& level, const std::vector<Chamber>& chambers, const LevelPlan& plan, Random& random) {
    for (const Chamber& first : chambers) {
        place_start_in(level, first, plan.has_hatch);
        const DistanceMap steps = walk_distances(level, level.start, plan.caverns.ladder_steps.most);
        std::vector<Cell> sites;
        for (const Chamber& last : chambers)
            if (plan.caverns.ladder_steps.contains(steps.at(last.centre).value_or(-1))) sites.push_back(last.centre);
        if (sites.empty()) continue;

        if (plan.has_hatch) place_exit(level, first.centre, Tile::Hatch);
        place_exit(level, random.pick(sites), Tile::Ladder);
        level.heading = heading_of(longest_view(level, level.start));
        return true;
    }
    return false;
}

}  // namespace

bool dig_caverns(Level& level, const LevelPlan& plan, Random& random) {
    const std::vector<Chamber> chambers =
        scatter_chambers(level.tiles.area().shrunk(kChamberMargin), plan.caverns, random);
    for (const Chamber& chamber : chambers) carve_chamber(level, chamber, random);
    join_chambers(level, chambers, plan.caverns.loops, random);
    for (int dug = 0; dug < plan.caverns.dead_ends; ++dug) dig_dead_end(level, random.pick(chambers), random);
    widen_cracks(level);
    for (const Chamber& chamber : chambers)
        if (chamber.radius >= kRadiusForPillars) place_cavern_pillars(level, chamber, random);
    return place_exits(level, chambers, plan, random);
}

}  // namespace shadowlight::levels
