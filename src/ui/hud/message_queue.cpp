#include "ui/hud/message_queue.hpp"

#include <algorithm>
#include <utility>

namespace shadowlight::ui {
namespace {

constexpr std::size_t kLongestQueue = 4;
constexpr float kStaleAfterSeconds = 8.0F;
constexpr int kTurnsUninterrupted = 3;
constexpr float kQueuedFadeOutSeconds = 0.4F;

}  // namespace

bool MessageQueue::Entry::outranks(const Message& other) const {
    if (message.priority != Priority::Danger || turns >= kTurnsUninterrupted || fade.is_fading_out()) return false;
    return other.priority != Priority::Danger || (other.is_transient && !message.is_transient);
}

void MessageQueue::add(Message message) {
    const auto same = std::ranges::find(entries_, message.text, [](const Entry& entry) { return entry.message.text; });
    if (same != entries_.end()) {
        same->fade.age = std::min(same->fade.age, same->fade.fade_in);
        return;
    }
    const Fade fade{.hold = seconds_to_read(message.text.size()), .fade_out = kQueuedFadeOutSeconds};
    if (!message.can_wait()) return interrupt({std::move(message), fade});

    // An aside is said only into silence, and gives way to anything. So does a reply, once the player has moved on.
    std::erase_if(entries_,
                  [](const Entry& entry) { return entry.message.priority == Priority::Low || entry.message.is_reply; });
    if (message.priority == Priority::Low && !entries_.empty()) return;
    if (entries_.size() == kLongestQueue) entries_.erase(entries_.begin() + 1);
    entries_.push_back({std::move(message), fade});
}

void MessageQueue::interrupt(Entry entry) {
    if (!entries_.empty()) {
        Entry& shown = entries_.front();
        if (shown.outranks(entry.message)) return;
        if (shown.message.can_wait() && shown.message.priority != Priority::Low && !shown.is_half_read() &&
            entries_.size() < kLongestQueue)
            shown.fade.age = 0.0F;
        else
            entries_.erase(entries_.begin());
    }
    entries_.insert(entries_.begin(), std::move(entry));
}

void MessageQueue::end_turn() {
    for (Entry& entry : entries_) ++entry.turns;
    dismiss_transient();
}

void MessageQueue::dismiss_transient() {
    for (Entry& entry : entries_)
        if (entry.message.is_transient) entry.fade.dismiss();
    drop_stale();
}

void MessageQueue::advance(float seconds) {
    if (entries_.empty()) return;
    Entry& shown = entries_.front();
    shown.fade.age += seconds;
    if (entries_.size() > 1 && shown.message.can_wait() && shown.is_half_read()) shown.fade.dismiss();
    for (std::size_t i = 1; i < entries_.size(); ++i) entries_[i].seconds_waited += seconds;
    drop_stale();
}

void MessageQueue::hold_back(float seconds) {
    std::erase_if(entries_, [](const Entry& entry) {
        return !entry.message.can_wait() || entry.message.priority == Priority::Low || entry.is_half_read();
    });
    for (Entry& entry : entries_) {
        entry.fade.age = 0.0F;
        entry.seconds_waited += seconds;
    }
    drop_stale();
}

void MessageQueue::settle() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.fade.is_fading_out(); });
    if (entries_.empty()) return;
    if (entries_.front().message.can_wait()) entries_.erase(entries_.begin(), entries_.end() - 1);
    entries_.front().fade.settle();
}

void MessageQueue::drop_stale() {
    std::erase_if(entries_,
                  [](const Entry& entry) { return entry.fade.is_over() || entry.seconds_waited > kStaleAfterSeconds; });
}

}  // namespace shadowlight::ui
