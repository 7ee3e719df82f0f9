#include "ui/editor/proofreader.hpp"

namespace shadowlight {

void Proofreader::follow(const Draft& draft, std::uint64_t revision, const Mode& mode) {
    constexpr std::size_t kMostTilesAtOnce = 20'000;
    if (pending_.valid()) {
        if (pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        marks_ = pending_.get();
    }
    if (std::exchange(revision_, revision) == revision) return;
    if (draft.signs.values().size() <= kMostTilesAtOnce)
        marks_ = marks_of(draft, mode);
    else
        pending_ = std::async(std::launch::async, [draft, &mode] { return marks_of(draft, mode); });
}

}  // namespace shadowlight
