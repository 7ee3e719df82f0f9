#include "levels/plant/pattern_deck.hpp"

namespace shadowlight {

const RoomPattern* PatternDeck::draw(Random& random, const std::function<bool(const RoomPattern&)>& fits) {
    const auto rank = [&](const RoomPattern& pattern) { return std::pair(uses_[pattern.origin], !pattern.is_own); };
    std::vector<const RoomPattern*> best;
    for (const RoomPattern& pattern : patterns_) {
        if (!fits(pattern) || (!best.empty() && rank(*best.front()) < rank(pattern))) continue;
        if (!best.empty() && rank(pattern) < rank(*best.front())) best.clear();
        best.push_back(&pattern);
    }
    if (best.empty()) return nullptr;
    const RoomPattern* chosen = random.pick(best);
    uses_[chosen->origin] += 1;
    return chosen;
}

}  // namespace shadowlight
