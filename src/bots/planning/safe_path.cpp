#include "bots/planning/safe_path.hpp"

#include <queue>
#include <set>
#include <tuple>

namespace shadowlight::bots {
namespace {

constexpr std::size_t kMaxNodes = 30'000;
// A step still to go counts as this many taken: a good way is wanted soon, rather than the best.
constexpr int kHeuristicWeight = 3;

// Best first, over where the player and the pursuers stand.
class SafePathSearch {
public:
    SafePathSearch(PursuitSimulator& simulator, const Destination& goal)
        : simulator_(simulator), goal_(goal), steps_left_(simulator.clear_steps_to(goal.cell)) {}

    std::optional<SafePath> run(Cell from, const Pursuers& pursuers) {
        offer({.cell = from, .pursuers = pursuers});
        while (!open_.empty() && nodes_.size() < kMaxNodes) {
            const std::size_t index = std::get<std::size_t>(open_.top());
            open_.pop();
            if (reaches_goal(nodes_[index])) return way_to(index);
            for (const Direction direction : kDirections) try_turn(index, nodes_[index].cell + direction);
            try_turn(index, nodes_[index].cell);
        }
        return std::nullopt;
    }

private:
    struct Node {
        Cell cell;
        Pursuers pursuers;
        int turns = 0;
        std::size_t parent = 0;
    };
    // A cost; the square of the distance left, so that of equal ways the straighter is taken; an index into `nodes_`.
    using QueueEntry = std::tuple<int, int, std::size_t>;

    bool reaches_goal(const Node& node) {
        if (node.cell != goal_.cell) return false;
        Pursuers pursuers = node.pursuers;
        return !goal_.onward || simulator_.survives_turn(pursuers, goal_.end());
    }

    void try_turn(std::size_t index, Cell to) {
        if (!simulator_.is_clear(to)) return;
        candidate_.cell = to;
        candidate_.pursuers = nodes_[index].pursuers;
        candidate_.turns = nodes_[index].turns + 1;
        candidate_.parent = index;
        if (simulator_.survives_turn(candidate_.pursuers, to)) offer(candidate_);
    }

    void offer(const Node& node) {
        const std::optional<int> steps = steps_left_.at(node.cell);
        if (!steps || !is_novel(node)) return;
        open_.emplace(node.turns + kHeuristicWeight * *steps, squared_distance(node.cell, goal_.cell), nodes_.size());
        nodes_.push_back(node);
    }

    // Whether some one pursuer stands to the player as it never has. To try every arrangement of them all would take
    // far longer, and seldom find more.
    bool is_novel(const Node& node) {
        bool is_new = visited_.insert(key_of({node.cell.x, node.cell.y})).second;
        for (const Pursuer& pursuer : node.pursuers) {
            const std::uint64_t key = key_of({node.cell.x, node.cell.y, static_cast<int>(pursuer.id), pursuer.cell.x,
                                              pursuer.cell.y, pursuer.ticks_to_act});
            is_new = visited_.insert(key).second || is_new;
        }
        return is_new;
    }

    static std::uint64_t key_of(std::initializer_list<int> parts) {
        constexpr std::uint64_t kRadix = 2'053;  // a prime beyond the side of any level
        std::uint64_t key = 1;
        for (const int part : parts) key = key * kRadix + static_cast<std::uint64_t>(part);
        return key;
    }

    SafePath way_to(std::size_t index) const {
        SafePath way;
        if (goal_.onward) way.push_back(goal_.end());
        for (; index != 0; index = nodes_[index].parent) way.push_front(nodes_[index].cell);
        return way;
    }

    PursuitSimulator& simulator_;
    Destination goal_;
    DistanceMap steps_left_;
    std::vector<Node> nodes_;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> open_;
    std::set<std::uint64_t> visited_;
    Node candidate_;  // kept for its storage
};

}  // namespace

std::optional<SafePath> find_safe_path(PursuitSimulator& simulator, Cell from, const Pursuers& pursuers,
                                       const Destination& goal) {
    return SafePathSearch(simulator, goal).run(from, pursuers);
}

bool is_safe(const SafePath& path, PursuitSimulator& simulator, Pursuers pursuers) {
    return std::ranges::all_of(path, [&](Cell cell) { return simulator.survives_turn(pursuers, cell); });
}

}  // namespace shadowlight::bots
