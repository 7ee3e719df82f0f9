#include "ui/bestiary.hpp"

#include <fmt/core.h>

#include <set>

#include "scene/models/creature_shapes.hpp"
#include "support/catch.hpp"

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

TEST_CASE("an unknown shape is sketched as a shadow, and a seeker asleep is not a sleeper") {
    CHECK(portrait_for("imp", "teapot").awake == portrait_for("shadow", "").awake);
    CHECK(portrait_for("seeker", "").asleep != nullptr);
    CHECK(portrait_for("seeker", "").asleep != portrait_for("sleeper", "").asleep);
}

}  // namespace shadowlight
