#include "ui/bestiary.hpp"

#include <fmt/format.h>

#include <set>

#include "scene/models/creature_shapes.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "ui/creature_words.hpp"

namespace shadowlight {
namespace {

Portrait portrait_for(const std::string& name, std::string_view shape) {
    return portrait_of({.name = name, .borrowed_shape = std::string(shape)});
}

}  // namespace

TEST_CASE("every shape has a sketch and words of its own, which name whatever borrows it") {
    std::set<Portrait::Sketch> sketches;
    std::set<std::string> warnings;
    for (const std::string_view shape : kCreatureShapes) {
        CAPTURE(shape);
        const Portrait ghoul = portrait_for("ghoul", shape);
        CHECK(sketches.insert(ghoul.awake).second);
        CHECK(warnings.insert(ghoul.warns).second);
        for (const std::string& words : {ghoul.notices, ghoul.warns, ghoul.strikes, ghoul.burns, ghoul.is_thrown,
                                         ghoul.is_destroyed, ghoul.is_slain, ghoul.killed_you})
            CHECK(words.find("ghoul") != std::string::npos);
        CHECK((ghoul.stirs + ghoul.wakes).find('@') == std::string::npos);
    }
}

TEST_CASE("a borrowed shape's words fit any name") {
    CHECK(portrait_for("imp", "shadow").wakes == "An imp unfolds.");
    CHECK(portrait_for("imp", "sleeper").stirs == "You have disturbed an imp. It twitches.");
    CHECK(portrait_for("imp", "stalker").strikes == "The imp gores you.");
    CHECK(fmt::format(fmt::runtime(portrait_for("{x}", "shadow").warns), "behind you") == "A {x} rears up behind you!");
}

TEST_CASE("a proper name takes no article, and a name that brings its own does not get two") {
    const Portrait meg = portrait_of({.name = "Old Meg", .borrowed_shape = "sleeper", .unique = true});
    CHECK(meg.warns == "Old Meg reaches out {}!");
    CHECK(meg.strikes == "Old Meg's cold hands find you.");
    CHECK(meg.stirs == "You have disturbed Old Meg. It twitches.");
    CHECK(portrait_for("Orc", "shadow").wakes == "An Orc unfolds.");
    CHECK(portrait_for("a rat", "stalker").strikes == "The rat gores you.");
}

TEST_CASE("the ways of the plant's creatures are told from their numbers") {
    const auto ways_of_the = [](const std::string& name) {
        return ways_of(works_mode(), *std::ranges::find(works_mode().creatures, name, &CreatureKind::name));
    };
    for (const auto& [name, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"walker", "It patrols"},
             {"flyer", "It flies over chasms"},
             {"archer", "along a row or a column"},
             {"bouncer", "It bounces"},
             {"foreman", "It cannot move while any light is on it. Its touch drains"}})
        CHECK(ways_of_the(name).find(words) != std::string::npos);
    CHECK(ways_of(works_mode(), {.drops = "s"}) == "It leaves salvage: scrap.");
    CHECK(ways_of(works_mode(), {.drops = "wssc"}) == "It leaves salvage: scrap, wire or cell.");
    CHECK(ways_of(works_mode(), {}).empty());
}

TEST_CASE("an unknown shape is sketched as a shadow, and a seeker asleep is not a sleeper") {
    CHECK(portrait_for("imp", "teapot").awake == portrait_for("shadow", "").awake);
    CHECK(portrait_for("seeker", "").asleep != nullptr);
    CHECK(portrait_for("seeker", "").asleep != portrait_for("sleeper", "").asleep);
}

}  // namespace shadowlight
