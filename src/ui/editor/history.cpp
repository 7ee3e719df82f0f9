#include "ui/editor/history.hpp"

namespace shadowlight {
namespace {

std::size_t bytes_in(const Draft& draft) {
    const Annotations& annotations = draft.annotations;
    return draft.signs.values().size() + annotations.hardness.values().size() +
           annotations.objects.size() * sizeof(PlacedObject);
}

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
    std::size_t bytes = 0;
    for (const Draft& draft : past_) bytes += bytes_in(draft);
    for (; bytes > most_bytes_ && past_.size() > 1; past_.pop_front()) bytes -= bytes_in(past_.front());
}

bool DraftHistory::undo(Draft& draft) { return take_step(past_, draft, future_); }

bool DraftHistory::redo(Draft& draft) { return take_step(future_, draft, past_); }

}  // namespace shadowlight
