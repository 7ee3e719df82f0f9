#include <set>

#include "scene/creatures/creature_model.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "ui/icons.hpp"
#include "ui/text/creature_text.hpp"

namespace shadowlight::ui {
namespace {

std::string message_of(const std::string& name, std::string_view shape, const std::string& key, bool unique = false) {
    return creature_message({.name = name, .unique = unique, .borrowed_shape = std::string(shape)}, "creature." + key,
                            {{"side", "behind you"}});
}

}  // namespace

TEST_CASE("every shape has an icon and words of its own, which name whatever borrows it") {
    std::set<const Icon*> icons;
    std::set<std::string> warnings;
    for (const std::string_view shape : scene::creature_shapes()) {
        CAPTURE(shape);
        CHECK(icons.insert(&creature_icon({.name = "ghoul", .borrowed_shape = std::string(shape)})).second);
        CHECK(warnings.insert(message_of("ghoul", shape, "warns")).second);
        for (const char* key :
             {"notices", "warns", "strikes", "burns", "is_thrown", "is_destroyed", "is_slain", "killed_you"})
            CHECK(message_of("ghoul", shape, key).find("ghoul") != std::string::npos);
        for (const char* key : {"stirs", "wakes"})
            CHECK(message_of("ghoul", shape, key) != message_of("ghoul", "teapot", key));
    }
}

TEST_CASE("a borrowed shape's words fit any name") {
    CHECK(message_of("imp", "shadow", "wakes") == "An imp unfolds.");
    CHECK(message_of("imp", "sleeper", "stirs") == "You have disturbed an imp. It twitches.");
    CHECK(message_of("imp", "stalker", "strikes") == "The imp gores you.");
    CHECK(message_of("{x}", "shadow", "warns") == "A {x} rears up behind you!");
    CHECK(message_of("almoner", "brother", "wakes") == "An almoner rises for the night office.");
    CHECK(message_of("hound", "stalker", "strikes") == "The hound gores you.");
}

TEST_CASE("a creature with no words and no shape has words that suit anything") {
    CHECK(message_of("imp", "", "is_slain") == "The imp falls dead.");
    CHECK(message_of("imp", "", "warns") == "Something rears up behind you!");
}

TEST_CASE("a proper name takes no article, and a name that brings its own does not get two") {
    CHECK(message_of("Old Meg", "sleeper", "warns", true) == "Old Meg reaches out behind you!");
    CHECK(message_of("Old Meg", "sleeper", "strikes", true) == "Old Meg's cold hands find you.");
    CHECK(message_of("Old Meg", "sleeper", "stirs", true) == "You have disturbed Old Meg. It twitches.");
    CHECK(message_of("Hound", "stalker", "strikes", true) == "Hound gores you.");
    CHECK(message_of("Orc", "shadow", "wakes") == "An Orc unfolds.");
    CHECK(message_of("a rat", "stalker", "strikes") == "The rat gores you.");
}

TEST_CASE("the ways of the plant's creatures are told from their numbers") {
    const auto ways_of_the = [](const std::string& name) {
        return behaviour_text(works_mode(),
                              *std::ranges::find(works_mode().creatures, name, &rules::CreatureKind::name));
    };
    for (const auto& [name, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"walker", "It patrols"},
             {"flyer", "It flies over chasms"},
             {"archer", "along a row or a column"},
             {"bouncer", "It bounces"},
             {"foreman", "It cannot move while any light is on it. Its touch drains"}})
        CHECK(ways_of_the(name).find(words) != std::string::npos);
    CHECK(behaviour_text(works_mode(), {.drops = {"scrap"}}) == "It leaves salvage: scrap.");
    CHECK(behaviour_text(works_mode(), {.drops = {"wire", "scrap", "scrap", "cell"}}) ==
          "It leaves salvage: scrap, wire or cell.");
    CHECK(behaviour_text(works_mode(), {}).empty());
}

TEST_CASE("an unknown shape has the plain icon, and a seeker asleep is not a sleeper") {
    CHECK(creature_icon({.name = "imp", .borrowed_shape = "teapot"}) == icon("creature"));
    CHECK(creature_icon({.name = "seeker"}, true) != creature_icon({.name = "seeker"}));
    CHECK(creature_icon({.name = "seeker"}, true) != creature_icon({.name = "sleeper"}, true));
}

}  // namespace shadowlight::ui
