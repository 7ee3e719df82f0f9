#include "app/shutdown.hpp"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <utility>

#include "files/text.hpp"
#include "platform/signals.hpp"

namespace shadowlight::app {
namespace {

const std::function<void()>* pending_save = nullptr;

// Something else has already gone wrong, and is the failure to report last.
void save_after_failure() {
    const std::function<void()>* const save = std::exchange(pending_save, nullptr);
    try {
        if (save != nullptr) (*save)();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "shadowlight: %s\n", files::sanitised_text(error.what()).c_str());
    }
}

}  // namespace

void run_and_save(const std::function<void()>& run, const std::function<void()>& save) {
    platform::catch_stop_signals();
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

}  // namespace shadowlight::app
