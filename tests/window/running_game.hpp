#pragma once

#include <nlohmann/json.hpp>

#include <fstream>

#include "support/scratch_folder.hpp"
#include "window/process.hpp"

namespace shadowlight {

// An X server of the test's own, which DISPLAY names while it lasts: no key is ever sent to a real desktop.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();

private:
    ScratchFolder folder_;
    Process server_;
};

// Settings under which one press is one command, and nothing else gives any.
inline constexpr const char* kByTilesAndTurns = "[controls]\nwalking = \"tiles\"\npace = \"turns\"\n";

// `shadowlight play`, `replay` or `edit` in a home of its own, followed through its trace.
class RunningGame {
public:
    // Returns once the first frame is up. `settings` is the text of its settings file; `environment`, NAME=VALUE words.
    explicit RunningGame(const Words& options, const std::string& settings = kByTilesAndTurns,
                         const std::string& subcommand = "play", const Words& environment = {});

    // Waits for the next line of the trace.
    const nlohmann::json& next_state();
    // Reads on until `field` has `value`.
    const nlohmann::json& state_where(const std::string& field, const nlohmann::json& value);
    const nlohmann::json& state() const { return state_; }
    bool has_next_state();

    // Presses and releases a key, named as xdotool names it.
    static void tap(const std::string& key) { output_of({"xdotool", "key", "--delay", "0", key}); }
    // Waits until the picture has stopped changing, as a menu's does, or until `gives_up` holds.
    void await_still_picture(const std::function<bool()>& gives_up = {}) const;
    // Keeps a picture of the window in the build's screenshots folder.
    void photograph(const std::string& name) const;

    const std::string& window() const { return window_; }
    const ScratchFolder& home() const { return home_; }
    Process& process() { return process_; }

private:
    ScratchFolder home_;
    std::ifstream trace_;
    Process process_;
    std::string window_;
    std::string line_;  // as much of the next one as has been written
    nlohmann::json state_;
};

}  // namespace shadowlight
