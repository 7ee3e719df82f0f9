#include "ui/editor/history.hpp"

namespace shadowlight {
namespace {

bool take_step(std::deque<Draft>& from, Draft& present, std::deque<Draft>& to) {
    if (from.empty()) return false;
    to.push_back(std::exchange(present, std::move(from.back())));
    from.pop_back();
    return true;
}

}  // namespace

void DraftHistory::remember(Draft before) {
    future_.clear();
    past_.push_back(std::move(before));
    std::size_t tiles = 0;
    for (const Draft& draft : past_) tiles += draft.signs.values().size();
    for (; tiles > most_tiles_ && past_.size() > 1; past_.pop_front()) tiles -= past_.front().signs.values().size();
}

bool DraftHistory::undo(Draft& draft) { return take_step(past_, draft, future_); }

bool DraftHistory::redo(Draft& draft) { return take_step(future_, draft, past_); }

}  // namespace shadowlight
