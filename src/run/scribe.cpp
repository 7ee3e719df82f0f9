#include "run/scribe.hpp"

#include <utility>

namespace shadowlight {

Scribe::~Scribe() {
    {
        const std::lock_guard lock(mutex_);
        is_dismissed_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Scribe::store(std::shared_ptr<SaveSlot> slot, Snapshot snapshot) {
    const std::lock_guard lock(mutex_);
    if (!jobs_.empty() && jobs_.back().slot == slot) jobs_.pop_back();
    jobs_.push_back({std::move(slot), std::move(snapshot)});
    changed_.notify_all();
}

std::optional<std::string> Scribe::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty() && !is_busy_; });
    return failure_;
}

std::vector<std::string> Scribe::take_notices() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notices_, {});
}

void Scribe::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return !jobs_.empty() || is_dismissed_; });
        if (jobs_.empty()) return;
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        is_busy_ = true;

        lock.unlock();
        const std::optional<std::string> failure = failure_of(std::move(job));
        lock.lock();

        if (std::exchange(failure_, failure).has_value() != failure.has_value())
            notices_.push_back(failure ? "The game could not be saved. " + *failure : "The game is being saved again.");
        is_busy_ = false;
        changed_.notify_all();
    }
}

std::optional<std::string> Scribe::failure_of(Job job) {
    try {
        job.slot->store(std::move(job.snapshot));
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace shadowlight
