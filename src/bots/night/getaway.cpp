#include "bots/night/getaway.hpp"

#include <queue>
#include <set>

namespace shadowlight {
namespace {

constexpr std::size_t kMostPositions = 30'000;
// A step still to go counts as this many taken: a good way is wanted soon, rather than the best.
constexpr int kEagerness = 3;

// Best first, over where the player and the pursuers stand.
class GetawaySearch {
public:
    GetawaySearch(Forecast& forecast, const Venture& venture)
        : forecast_(forecast), venture_(venture), steps_left_(forecast.clear_steps_to(venture.cell)) {}

    std::optional<Getaway> run(Cell from, const Pursuers& pursuers) {
        offer({.cell = from, .pursuers = pursuers});
        while (!waiting_.empty() && positions_.size() < kMostPositions) {
            const std::size_t index = waiting_.top().second;
            waiting_.pop();
            if (ends_venture(positions_[index])) return way_to(index);
            for (const Direction direction : kDirections) try_turn(index, positions_[index].cell + direction);
            try_turn(index, positions_[index].cell);
        }
        return std::nullopt;
    }

private:
    struct Position {
        Cell cell;
        Pursuers pursuers;
        int turns = 0;
        std::size_t before = 0;
    };
    using Prospect = std::pair<int, std::size_t>;  // a cost, and an index into `positions_`

    bool ends_venture(const Position& position) {
        if (position.cell != venture_.cell) return false;
        Pursuers pursuers = position.pursuers;
        return !venture_.onward || forecast_.survives_turn(pursuers, venture_.end());
    }

    void try_turn(std::size_t index, Cell to) {
        if (!forecast_.is_clear(to)) return;
        trial_.cell = to;
        trial_.pursuers = positions_[index].pursuers;
        trial_.turns = positions_[index].turns + 1;
        trial_.before = index;
        if (forecast_.survives_turn(trial_.pursuers, to)) offer(trial_);
    }

    void offer(const Position& position) {
        const std::optional<int> steps = steps_left_.at(position.cell);
        if (!steps || !is_novel(position)) return;
        waiting_.emplace(position.turns + kEagerness * *steps, positions_.size());
        positions_.push_back(position);
    }

    // Whether some one pursuer stands to the player as it never has. To try every arrangement of them all would take
    // far longer, and seldom find more.
    bool is_novel(const Position& position) {
        bool is_new = met_.insert(key_of({position.cell.x, position.cell.y})).second;
        for (const Pursuer& pursuer : position.pursuers) {
            const std::uint64_t key = key_of({position.cell.x, position.cell.y, static_cast<int>(pursuer.id),
                                              pursuer.cell.x, pursuer.cell.y, pursuer.ticks_to_act});
            is_new = met_.insert(key).second || is_new;
        }
        return is_new;
    }

    static std::uint64_t key_of(std::initializer_list<int> parts) {
        constexpr std::uint64_t kRadix = 2'053;  // a prime beyond the side of any level
        std::uint64_t key = 1;
        for (const int part : parts) key = key * kRadix + static_cast<std::uint64_t>(part);
        return key;
    }

    Getaway way_to(std::size_t index) const {
        Getaway way;
        if (venture_.onward) way.push_back(venture_.end());
        for (; index != 0; index = positions_[index].before) way.push_front(positions_[index].cell);
        return way;
    }

    Forecast& forecast_;
    Venture venture_;
    DistanceMap steps_left_;
    std::vector<Position> positions_;
    std::priority_queue<Prospect, std::vector<Prospect>, std::greater<>> waiting_;
    std::set<std::uint64_t> met_;
    Position trial_;  // kept for its storage
};

}  // namespace

std::optional<Getaway> plan_getaway(Forecast& forecast, Cell from, const Pursuers& pursuers, const Venture& venture) {
    return GetawaySearch(forecast, venture).run(from, pursuers);
}

bool is_safe(const Getaway& getaway, Forecast& forecast, Pursuers pursuers) {
    return std::ranges::all_of(getaway, [&](Cell cell) { return forecast.survives_turn(pursuers, cell); });
}

}  // namespace shadowlight
