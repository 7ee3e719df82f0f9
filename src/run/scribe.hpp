#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "run/save_slot.hpp"

namespace shadowlight {

// Stores snapshots on a thread of its own, so that no frame waits for the disk.
class Scribe {
public:
    Scribe() = default;
    Scribe(const Scribe&) = delete;
    Scribe& operator=(const Scribe&) = delete;
    // Finishes what it has been given.
    ~Scribe();

    // Takes the place of one for the same slot that is still waiting.
    void store(std::shared_ptr<SaveSlot> slot, Snapshot snapshot);

    // Returns when all is written and every slot let go, with the reason if the last was not stored.
    std::optional<std::string> wait();

    // For the player: once when storing begins to fail, and once when it works again.
    std::vector<std::string> take_notices();

private:
    struct Job {
        std::shared_ptr<SaveSlot> slot;
        Snapshot snapshot;
    };

    void work();
    static std::optional<std::string> failure_of(Job job);

    std::mutex mutex_;  // guards all below
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::vector<std::string> notices_;
    std::optional<std::string> failure_;  // of the last job
    bool is_busy_ = false;
    bool is_dismissed_ = false;
    std::thread thread_{&Scribe::work, this};  // last, so that the rest is ready for it
};

}  // namespace shadowlight
