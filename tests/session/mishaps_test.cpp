// What the system can do to a game that is saving.
#if defined(__unix__)

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "files/file_io.hpp"
#include "session/autosave.hpp"
#include "session/samples.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::session {
namespace {

// While it lasts, no file can be written beyond its first kilobyte.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit small{1024, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit limit_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

// Continues the game, and sends the number of each turn down the pipe once it is saved.
[[noreturn]] void save_until_killed(const std::filesystem::path& folder, int pipe) {
    try {
        Autosave autosave(folder);
        Session run(autosave.resume(autosave.scan().game.value()));
        while (::write(pipe, &run.world().turn, sizeof(int)) > 0) {
            run.apply(rules::Wait{});
            autosave.save(run.snapshot());
            if (autosave.wait()) break;
        }
    } catch (const std::exception&) {
        _exit(2);
    }
    _exit(1);
}

// Returns the last turn that was said to be saved.
int kill_while_saving(const std::filesystem::path& folder, std::chrono::microseconds delay) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        close(ends[0]);
        save_until_killed(folder, ends[1]);
    }
    close(ends[1]);
    int turn = 0;
    const auto hear = [&] { return read(ends[0], &turn, sizeof turn) > 0; };
    hear();
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    while (hear()) continue;
    close(ends[0]);
    REQUIRE(WIFSIGNALED(status));
    return turn;
}

}  // namespace

TEST_CASE("a full disk leaves the last good save, and the player is told once") {
    const ScratchFolder folder;
    Autosave autosave(folder.path());
    const auto save_turn = [&](int turn) {
        autosave.save(quiet_run(turn).snapshot());
        return autosave.wait();
    };
    autosave.begin(quiet_run().world());
    save_turn(1);
    std::optional<std::string> failure;
    {
        const FullDisk full;
        save_turn(2);
        failure = save_turn(3);
    }
    CHECK(autosave.take_notices() == std::vector{"The game could not be saved. " + failure.value()});
    CHECK(files::read_save(SaveSlot(folder.path(), SaveSlot::names_in(folder.path()).at(0)).save_path()).world.turn ==
          1);

    CHECK_FALSE(save_turn(4));
    CHECK(autosave.take_notices() == std::vector<std::string>{"The game is being saved again."});
}

TEST_CASE("killing the game 200 times as it saves never loses the last good save") {
    const ScratchFolder folder;
    SaveSlot slot(folder.path(), "run-1");
    const auto store = [&] { SaveSlot(folder.path(), "run-1").store(quiet_run(1).snapshot()); };
    store();
    // The kills are spread over the time that two saves take here.
    const auto began = std::chrono::steady_clock::now();
    store();
    const auto two_saves = 2 * (std::chrono::steady_clock::now() - began);

    Random random(1);
    for (int kills = 0; kills < 200; ++kills) {
        const auto delay = std::chrono::duration_cast<std::chrono::microseconds>(two_saves * random.below(1000) / 1000);
        const int saved = kill_while_saving(folder.path(), delay);
        const int found = files::read_save(slot.save_path()).world.turn;
        REQUIRE((found == saved || found == saved + 1));
        REQUIRE(files::read_save(files::backup_of(slot.save_path())).world.turn >= found - 1);
    }

    REQUIRE(slot.claim());
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path()))
        CHECK(file.path().extension() != ".part");
}

}  // namespace shadowlight::session

#endif
