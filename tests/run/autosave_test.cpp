#include "run/autosave.hpp"

#include "files/file_error.hpp"
#include "run/replay_cursor.hpp"
#include "run/samples.hpp"
#include "support/errands.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight {
namespace {

// A copy of the game, as far as its files go.
struct Copy {
    explicit Copy(const ScratchFolder& folder) : autosave(folder.path()) { autosave.begin(run.world()); }

    void play(const Command& command, int times = 1) {
        while (times-- > 0) {
            run.apply(command);
            if (autosave.is_due(run.world())) autosave.save(run.snapshot());
            autosave.wait();
        }
    }

    void leave() {
        autosave.save(run.snapshot());
        autosave.let_go();
        autosave.wait();
    }

    Run run = quiet_run();
    Autosave autosave;
};

SaveSlot latest_slot(const ScratchFolder& folder) { return {folder.path(), SaveSlot::names_in(folder.path()).at(0)}; }

std::string offer_in(const ScratchFolder& folder) {
    return survey_saves(folder.path()).game.value_or(UnfinishedGame{.summary = "none"}).summary;
}

// Files written within one tick of the clock would otherwise be in no order.
void age_files(const ScratchFolder& folder) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path()))
        std::filesystem::last_write_time(file, file.last_write_time() - std::chrono::minutes(1));
}

}  // namespace

TEST_CASE("a game is saved every fifty turns and on leaving, but not before its first") {
    const ScratchFolder folder;
    Copy(folder).leave();
    Copy game(folder);
    game.play(Wait{}, 49);
    CHECK(SaveSlot::names_in(folder.path()).empty());
    game.play(Wait{}, 60);
    CHECK(read_save(latest_slot(folder).save_path()).world.turn == 100);
    game.leave();
    CHECK(offer_in(folder) == "normal, level 1, turn 109");
    CHECK(verify_replay(read_replay(latest_slot(folder).replay_path()), "").world.turn == 109);
}

TEST_CASE("a game is due to be saved on each level") {
    const ScratchFolder folder;
    Autosave autosave(folder.path());
    World world = generated_world(1);
    autosave.begin(world);
    CHECK_FALSE(autosave.is_due(world));
    world.level_number = 2;
    CHECK(autosave.is_due(world));
}

TEST_CASE("a finished game cannot be continued, keeps its replay, and has not displaced an unfinished one") {
    const ScratchFolder folder;
    Copy first(folder);
    first.play(Wait{}, 3);
    first.leave();
    age_files(folder);

    Copy second(folder);
    second.play(Wait{}, 101);
    second.leave();
    CHECK(offer_in(folder) == "normal, level 1, turn 101");
    const SaveSlot slot = latest_slot(folder);

    second.run = Run(second.autosave.resume(second.autosave.survey().game.value()));
    second.play(stride(Direction::East));
    second.leave();
    CHECK_FALSE(std::filesystem::exists(backup_of(slot.save_path())));
    CHECK(offer_in(folder) == "normal, level 1, turn 3");
    const Replay replay = read_replay(slot.replay_path());
    CHECK(replay.moves.size() == 102);
    CHECK(verify_replay(replay, "").world.over == Ending::Won);
}

TEST_CASE("two running copies keep to their own games") {
    const ScratchFolder folder;
    Copy first(folder);
    Copy second(folder);
    first.play(Wait{}, 52);
    second.play(Wait{}, 53);
    CHECK(offer_in(folder) == "none");

    first.leave();
    const UnfinishedGame offered = second.autosave.survey().game.value();
    CHECK(first.autosave.resume(offered).world.turn == 52);
    check_refusal<FileError>([&] { second.autosave.resume(offered); }, "is being played in another window");
    second.leave();
    CHECK(offer_in(folder) == "normal, level 1, turn 53");
}

TEST_CASE("a damaged save is named and left alone, and its backup is offered") {
    const ScratchFolder folder;
    Copy game(folder);
    game.play(Wait{}, 55);
    game.leave();
    const std::filesystem::path path = latest_slot(folder).save_path();
    std::filesystem::resize_file(path, 1000);

    const SaveSurvey survey = game.autosave.survey();
    CHECK(survey.troubles.at(0).find(path.string()) != std::string::npos);
    CHECK(survey.game.value().is_backup);
    CHECK(game.autosave.resume(*survey.game).world.turn == 50);
    CHECK(std::filesystem::file_size(path) == 1000);

    game.autosave.let_go();
    std::filesystem::remove(backup_of(path));
    CHECK(offer_in(folder) == "none");
    CHECK(game.autosave.survey().troubles.size() == 1);
}

TEST_CASE("a damaged save is kept even when its game ends before the next save") {
    const ScratchFolder folder;
    Copy game(folder);
    game.play(Wait{}, 55);
    game.leave();
    std::filesystem::resize_file(latest_slot(folder).save_path(), 1000);
    game.run = Run(game.autosave.resume(game.autosave.survey().game.value()));
    game.play(stride(Direction::East));
    game.leave();

    std::vector<std::filesystem::path> left;
    for (const auto& file : std::filesystem::directory_iterator(folder.path() / "saves"))
        left.push_back(file.path().extension());
    CHECK(left == std::vector<std::filesystem::path>{".damaged"});
}

TEST_CASE("a newer version's save is reported, and does not hide an older game") {
    const ScratchFolder folder;
    Copy game(folder);
    game.play(Wait{});
    game.leave();
    age_files(folder);
    folder.write("saves/future.save", "shadowlight save 2\n");

    const SaveSurvey survey = game.autosave.survey();
    CHECK(survey.has_newer_version);
    CHECK(survey.troubles.at(0).find("future.save") != std::string::npos);
    CHECK(survey.game.value().summary == "normal, level 1, turn 1");
}

TEST_CASE("only the latest replays are kept, and any that the player has renamed") {
    const ScratchFolder folder;
    folder.write("replays/my best.replay", "");
    folder.write("replays/run-oldest.replay", "");
    age_files(folder);
    for (std::size_t run = 1; run < kReplaysKept; ++run)
        folder.write("replays/run-" + std::to_string(run) + ".replay", "");
    Copy game(folder);
    game.play(stride(Direction::East));

    const std::filesystem::directory_iterator replays(folder.path() / "replays");
    CHECK(std::distance(begin(replays), end(replays)) == kReplaysKept + 1);
    CHECK(std::filesystem::exists(folder.path() / "replays/my best.replay"));
    CHECK_FALSE(std::filesystem::exists(folder.path() / "replays/run-oldest.replay"));
}

TEST_CASE("a level that is reached by a door is saved") {
    const ScratchFolder folder;
    Run run(start_world(tame_endless(), 5));
    Autosave autosave(folder.path());
    autosave.begin(run.world());
    while (run.world().level_number == 1) {
        run.apply(next_on_errand(run.world()));
        if (autosave.is_due(run.world())) autosave.save(run.snapshot());
    }
    autosave.let_go();
    const UnfinishedGame saved = autosave.survey().game.value();
    CHECK(saved.mode == "endless");
    CHECK(saved.summary == "normal, level 2, turn " + std::to_string(run.world().turn));
}

}  // namespace shadowlight
