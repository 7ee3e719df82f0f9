#include <cstdio>
#include <exception>

#include "app/command_line.hpp"
#include "app/subcommands.hpp"
#include "render/gl.hpp"

namespace shadowlight {
namespace {

constexpr int kFailed = 1;
constexpr int kBadUsage = 2;

struct Dispatch {
    void operator()(const PrintText& print) const { std::fputs(print.text.c_str(), stdout); }
#ifndef NO_play
    void operator()(const PlayOptions& options) const { run_play(options); }
#endif
#ifndef NO_simulate
    void operator()(const SimulateOptions& options) const { run_simulate(options); }
#endif
#ifndef NO_map
    void operator()(const MapOptions& options) const { run_map(options); }
#endif
#ifndef NO_screenshot
    void operator()(const ScreenshotOptions& options) const { run_screenshot(options); }
#endif
#ifndef NO_listen
    void operator()(const ListenOptions& options) const { run_listen(options); }
#endif
#ifndef NO_timedemo
    void operator()(const TimedemoOptions& options) const { run_timedemo(options); }
#endif
    void operator()(const auto&) const { throw UsageError("that subcommand is not in this build"); }
};

void flush_results() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw std::runtime_error("the results could not be written to standard output: is the disk full?");
    }
}

}  // namespace
}  // namespace shadowlight

int main(int argc, char** argv) {
    using namespace shadowlight;
    try {
        std::visit(Dispatch{}, parse_command_line({argv + 1, argv + argc}));
        flush_results();
        return 0;
    } catch (const UsageError& error) {
        std::fprintf(stderr, "shadowlight: %s\nSee `shadowlight --help`.\n", error.what());
        return kBadUsage;
    } catch (const GraphicsError& error) {
        std::fprintf(stderr, "shadowlight: %s\n`shadowlight simulate`, `map` and `listen` need no graphics.\n",
                     error.what());
        return kFailed;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "shadowlight: %s\n", error.what());
        return kFailed;
    }
}
