#include "app/cli/command_line.hpp"

#include <stdexcept>

#include "app/shutdown.hpp"
#include "files/file_io.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::app {

TEST_CASE("no output of any subcommand replaces a file of another kind") {
    using Arguments = std::vector<std::string>;
    Arguments arguments = GENERATE(values<Arguments>({{"play", "--save"},
                                                      {"play", "--record"},
                                                      {"play", "--trace"},
                                                      {"simulate", "--save"},
                                                      {"simulate", "--record"},
                                                      {"map", "--out"},
                                                      {"screenshot", "--out"},
                                                      {"listen", "--out"},
                                                      {"autoplay", "--record"},
                                                      {"replay", "a.replay", "--trace"},
                                                      {"edit", "--trace"}}));
    const ScratchFolder folder;
    const std::string name = GENERATE("mine.cave", "mine.rlg327");
    arguments.push_back(folder.write(name, "shadowlight scores 1\n{}").string());
    CAPTURE(arguments);
    check_refusal<files::FileError>([&] { validate_outputs_of(parse_command_line(arguments)); },
                                    name + ": holds something else");
}

TEST_CASE("an output is kept off the editor's file, and off the full save beside a dungeon") {
    const ScratchFolder folder;
    const std::string file = (folder.path() / "new.rlg327").string();
    check_refusal<files::FileError>(
        [&] {
            validate_outputs_of(parse_command_line({"edit", file, "--trace", file}));
        },
        "edited");
    check_refusal<files::FileError>(
        [&] {
            validate_outputs_of(parse_command_line({"simulate", "--save", file, "--record", file + ".save"}));
        },
        "both by --save and by --record");
}

TEST_CASE("what is in hand is saved once, whether play ends well or throws") {
    int saves = 0;
    run_and_save([] {}, [&] { ++saves; });
    CHECK(saves == 1);
    CHECK_THROWS_AS(run_and_save([] { throw std::bad_alloc(); }, [&] { ++saves; }), std::bad_alloc);
    CHECK(saves == 2);
}

}  // namespace shadowlight::app
