#include "app/shutdown.hpp"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <utility>

#include "app/stop_signal.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

const std::function<void()>* pending_save = nullptr;

// Something else has already gone wrong, and is the failure to report last.
void save_after_failure() {
    const std::function<void()>* const save = std::exchange(pending_save, nullptr);
    try {
        if (save != nullptr) (*save)();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "shadowlight: %s\n", defused_text(error.what()).c_str());
    }
}

}  // namespace

void run_and_save(const std::function<void()>& run, const std::function<void()>& save) {
    catch_stop_signals();
    pending_save = &save;
    std::atexit(save_after_failure);
    try {
        run();
    } catch (...) {
        save_after_failure();
        throw;
    }
    pending_save = nullptr;
    save();
}

}  // namespace shadowlight
