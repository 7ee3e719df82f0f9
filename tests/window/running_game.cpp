#include "window/running_game.hpp"

#include <chrono>
#include <cstdlib>
#include <thread>

namespace shadowlight {
namespace {

std::string first_line_of(const std::string& text) { return text.substr(0, text.find('\n')); }

Words play_command(const ScratchFolder& home, const std::string& subcommand, const Words& options,
                   const std::string& settings) {
    home.write("shadowlight/settings.toml", settings);
    return Words{"env",
                 "XDG_CONFIG_HOME=" + home.path().string(),
                 "XDG_DATA_HOME=" + home.path().string(),
                 "ALSOFT_DRIVERS=null",
                 SHADOWLIGHT_PROGRAM,
                 subcommand,
                 "--trace",
                 home.path() / "trace"} +
           options;
}

}  // namespace

// The server picks a free display, and writes its number once it is ready.
VirtualDisplay::VirtualDisplay()
    : server_({"sh", "-c", "exec Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset -nolisten tcp 2>/dev/null"},
              folder_.path() / "number") {
    wait_until("Xvfb", [&] {
        if (!server_.is_running()) throw std::runtime_error("Xvfb did not start: is it installed?");
        return folder_.read("number").ends_with('\n');
    });
    setenv("DISPLAY", (":" + first_line_of(folder_.read("number"))).c_str(), 1);
    setenv("XDG_SESSION_TYPE", "x11", 1);
    unsetenv("WAYLAND_DISPLAY");
}

VirtualDisplay::~VirtualDisplay() { unsetenv("DISPLAY"); }

RunningGame::RunningGame(const Words& options, const std::string& settings, const std::string& subcommand,
                         const Words& environment)
    : trace_(home_.write("trace", "")),
      process_(Words{"env"} + environment + play_command(home_, subcommand, options, settings), home_.path() / "log") {
    next_state();
    window_ = first_line_of(output_of({"xdotool", "search", "--onlyvisible", "--name", "^Shadowlight$"}));
}

const nlohmann::json& RunningGame::next_state() {
    wait_until("a state after " + state_.dump(), [&] {
        if (has_next_state()) return true;
        if (!process_.is_running()) throw std::runtime_error("the game has ended: " + home_.read("log"));
        return false;
    });
    state_ = nlohmann::json::parse(std::exchange(line_, {}));
    return state_;
}

const nlohmann::json& RunningGame::state_where(const std::string& field, const nlohmann::json& value) {
    while (state_.at(field) != value) next_state();
    return state_;
}

bool RunningGame::has_next_state() {
    trace_.clear();
    for (char letter = 0; !line_.ends_with('\n') && trace_.get(letter);) line_ += letter;
    return line_.ends_with('\n');
}

void RunningGame::await_still_picture(const std::function<bool()>& gives_up) const {
    constexpr int kLooksAlike = 4;
    std::string last;
    int alike = 0;
    wait_until("a still picture", [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
        const std::string now = output_of({"import", "-silent", "-window", window_, "-format", "%#", "info:"});
        alike = std::exchange(last, now) == now ? alike + 1 : 1;
        return alike == kLooksAlike || (gives_up && gives_up());
    });
}

void RunningGame::photograph(const std::string& name) const {
    const std::filesystem::path folder = SHADOWLIGHT_SCREENSHOTS_DIR;
    std::filesystem::create_directories(folder);
    output_of({"import", "-silent", "-window", window_, folder / (name + ".png")});
}

}  // namespace shadowlight
