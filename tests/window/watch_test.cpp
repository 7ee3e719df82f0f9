#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {

TEST_CASE("a bot plays the same game in the window as it does unseen") {
    const VirtualDisplay display;
    const ScratchFolder home;
    const Words autoplay{"env",
                         "XDG_CONFIG_HOME=" + home.path().string(),
                         "ALSOFT_DRIVERS=null",
                         SHADOWLIGHT_PROGRAM,
                         "autoplay",
                         "--seed",
                         "1",
                         "--map",
                         home.write("bend.cave", "#########\n#@....S.#\n#######.#\n#######^#\n#########\n")};
    const std::string unseen = output_of(autoplay);
    CHECK(nlohmann::json::parse(unseen).at("wins") == 1);

    const Finish watched = run_to_end(autoplay + Words{"--watch", "--size", "160x90"});
    CHECK(watched.status == 0);
    CHECK(watched.says(unseen));
}

}  // namespace shadowlight
