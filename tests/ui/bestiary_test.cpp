#include "ui/text/creature_profile.hpp"

#include <fmt/format.h>

#include <set>

#include "scene/models/shape_names.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "ui/text/creature_text.hpp"

namespace shadowlight::ui {
namespace {

CreatureProfile profile_for(const std::string& name, std::string_view shape) {
    return profile_of({.name = name, .borrowed_shape = std::string(shape)});
}

}  // namespace

TEST_CASE("every shape has a sketch and words of its own, which name whatever borrows it") {
    std::set<CreatureProfile::Sketch> sketches;
    std::set<std::string> warnings;
    for (const std::string_view shape : scene::kCreatureShapes) {
        CAPTURE(shape);
        const CreatureProfile ghoul = profile_for("ghoul", shape);
        CHECK(sketches.insert(ghoul.awake).second);
        CHECK(warnings.insert(ghoul.warns).second);
        for (const std::string& words : {ghoul.notices, ghoul.warns, ghoul.strikes, ghoul.burns, ghoul.is_thrown,
                                         ghoul.is_destroyed, ghoul.is_slain, ghoul.killed_you})
            CHECK(words.find("ghoul") != std::string::npos);
        CHECK((ghoul.stirs + ghoul.wakes).find('@') == std::string::npos);
    }
}

TEST_CASE("a borrowed shape's words fit any name") {
    CHECK(profile_for("imp", "shadow").wakes == "An imp unfolds.");
    CHECK(profile_for("imp", "sleeper").stirs == "You have disturbed an imp. It twitches.");
    CHECK(profile_for("imp", "stalker").strikes == "The imp gores you.");
    CHECK(fmt::format(fmt::runtime(profile_for("{x}", "shadow").warns), "behind you") == "A {x} rears up behind you!");
}

TEST_CASE("a proper name takes no article, and a name that brings its own does not get two") {
    const CreatureProfile meg = profile_of({.name = "Old Meg", .borrowed_shape = "sleeper", .unique = true});
    CHECK(meg.warns == "Old Meg reaches out {}!");
    CHECK(meg.strikes == "Old Meg's cold hands find you.");
    CHECK(meg.stirs == "You have disturbed Old Meg. It twitches.");
    CHECK(profile_for("Orc", "shadow").wakes == "An Orc unfolds.");
    CHECK(profile_for("a rat", "stalker").strikes == "The rat gores you.");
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
    CHECK(behaviour_text(works_mode(), {.drops = "s"}) == "It leaves salvage: scrap.");
    CHECK(behaviour_text(works_mode(), {.drops = "wssc"}) == "It leaves salvage: scrap, wire or cell.");
    CHECK(behaviour_text(works_mode(), {}).empty());
}

TEST_CASE("an unknown shape is sketched as a shadow, and a seeker asleep is not a sleeper") {
    CHECK(profile_for("imp", "teapot").awake == profile_for("shadow", "").awake);
    CHECK(profile_for("seeker", "").asleep != nullptr);
    CHECK(profile_for("seeker", "").asleep != profile_for("sleeper", "").asleep);
}

}  // namespace shadowlight::ui
