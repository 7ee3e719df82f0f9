#include "app/cli/command_line.hpp"

#include <iterator>
#include <sstream>

#include "support/catch.hpp"

namespace shadowlight::app {
namespace {

template <typename Options>
Options parse_typed(const std::string& line) {
    std::istringstream words(line);
    return std::get<Options>(parse_command_line({std::istream_iterator<std::string>(words), {}}));
}

std::string usage_error_of(const std::string& line) {
    try {
        parse_typed<PrintText>(line);
    } catch (const UsageError& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST_CASE("play is the default, and skips the title only if a game is named") {
    CHECK_FALSE(parse_typed<PlayOptions>("").skip_title);
    CHECK_FALSE(parse_typed<PlayOptions>("--size 640x360 --view map --fullscreen --keymap original").skip_title);
    CHECK(parse_typed<PlayOptions>("--seed 0").skip_title);
    CHECK(parse_typed<PlayOptions>("play --difficulty normal").skip_title);
    CHECK_FALSE(parse_typed<PlayOptions>("--seed 4 --title").skip_title);
    CHECK(parse_typed<PlayOptions>("--view map").view == ViewChoice::Map);
    CHECK(parse_typed<PlayOptions>("--map map").game.map == "map");
}

TEST_CASE("each option reaches its field") {
    const auto options = parse_typed<ScreenshotOptions>(
        "screenshot --out a.png --seed 18446744073709551615 --level 010 --set sanity=5 --set light=off --keys w. "
        "--size 64X36 --quality reference --pose 5.5,20.5,-90,-3 --without hud,dust --after 0.5 --screen help");
    CHECK(options.out == "a.png");
    CHECK(options.game.seed == UINT64_MAX);
    CHECK(options.game.level == 10);
    CHECK(options.game.sets == std::vector<std::string>{"sanity=5", "light=off"});
    CHECK(options.keys == "w.");
    CHECK((options.size.width == 64 && options.size.height == 36));
    CHECK(options.quality == settings::Quality::Reference);
    CHECK(
        (options.pose->x == 5.5F && options.pose->z == 20.5F && options.pose->yaw == -90 && options.pose->pitch == -3));
    CHECK((options.without.hud && options.without.dust && !options.without.hand && !options.without.shadow_map));
    CHECK(options.after == 0.5F);
    CHECK(options.screen.first == ScreenChoice::Help);
    CHECK(parse_typed<ListenOptions>("listen --out a.wav --only music").only == SoundChoice::Music);
}

TEST_CASE("autoplay takes a bot and a number of runs") {
    CHECK(parse_typed<AutoplayOptions>("autoplay").bot == bots::BotKind::Fair);
    const auto options = parse_typed<AutoplayOptions>("autoplay --bot reckless --runs 20 --watch --view map");
    CHECK(options.bot == bots::BotKind::Reckless);
    CHECK(options.runs == 20);
    CHECK((options.watch && options.view == ViewChoice::Map));
}

TEST_CASE("timedemo follows a path or a bot") {
    CHECK(parse_typed<TimedemoOptions>("timedemo --path p").path == "p");
    const auto options = parse_typed<TimedemoOptions>("timedemo --bot random --turns 9 --haste 4");
    CHECK((options.bot == bots::BotKind::Random && options.turns == 9 && options.speed_up == 4));
}

TEST_CASE("keys may begin with any key") {
    for (const std::string keys : {"-w", "--", "+w", "(-45)w", "w w", ""}) {
        CHECK(std::get<SimulateOptions>(parse_command_line({"simulate", "--keys", keys})).keys == keys);
    }
}

TEST_CASE("bad usage names what is wrong") {
    const auto [line, words] = GENERATE(table<std::string, std::string>({
        {"fly", "'fly' is not a subcommand"},
        {"--sead 4", "--sead"},
        {"--seed -1", "--seed cannot be '-1'"},
        {"--seed 18446744073709551616", "a whole number from 0"},
        {"--seed", "--seed"},
        {"--level 1.5", "--level cannot be '1.5'"},
        {"--size 800x0", "such as 1280x720"},
        {"--size 800", "such as 1280x720"},
        {"--quality best", "auto, low, medium, high, ultra, reference"},
        {"--title --difficulty gentle", "excludes"},
        {"screenshot", "--out"},
        {"timedemo", "--path"},
        {"timedemo --path p --bot fair", "--bot"},
        {"timedemo --path p --turns 5", "--bot"},
        {"autoplay --bot clever", "fair, hurried, reckless, random"},
        {"autoplay --runs 0", "--runs cannot be '0'"},
        {"autoplay --size 640x360", "--watch"},
        {"screenshot --out a --pose 1,2,3", "--pose cannot be"},
        {"screenshot --out a --pose 1,2,nan,0", "--pose cannot be"},
        {"screenshot --out a --without sky", "shadow-map"},
        {"listen --out a --seconds 1,5", "--seconds cannot be"},
        {"map simulate", "simulate"},
    }));
    CHECK(usage_error_of(line).find(words) != std::string::npos);
}

TEST_CASE("help and the version are plain text") {
    CHECK(parse_typed<PrintText>("--help").text.find("timedemo") != std::string::npos);
    CHECK(parse_typed<PrintText>("listen -h").text.find("--seconds") != std::string::npos);
    CHECK(parse_typed<PrintText>("--version").text.starts_with("shadowlight "));
}

TEST_CASE("an option with nothing after its = is empty, and leaves the next argument alone") {
    const auto options = parse_typed<SimulateOptions>("simulate --keys= --save z.save");
    CHECK(options.keys.empty());
    CHECK(options.keep.save == "z.save");
    CHECK(parse_typed<SimulateOptions>("simulate --seed=4 --keys=").keys.empty());
    CHECK(usage_error_of("simulate --save= --seed=4").starts_with("--save cannot be ''"));
    CHECK_FALSE(usage_error_of("--seed= 4").empty());
}

}  // namespace shadowlight::app
