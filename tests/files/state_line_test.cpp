#include "files/state_line.hpp"

#include <fmt/format.h>

#include "rules/hash.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

TEST_CASE("a state line has its public fields in order, and the view only if given") {
    World world = world_from_ascii({"@b#############S"}, "classic");
    const Events events = step(world, stride(Direction::East));
    const std::string fields =
        R"({"turn":1,"level":1,"x":1,"y":0,"heading":90,"sanity":100,"power":98,"batteries":1,"keys":0,"relics":0,)"
        R"("light":"high","creatures":[{"kind":"shadow","x":15,"y":0}],"hits":0,"over":null,)"
        R"("events":["walked","picked_up"],)" +
        fmt::format(R"("hash":"{:016x}")", hash_of(world));
    CHECK(state_line(world, events) == fields + "}");
    CHECK(state_line(world, events, "map") == fields + R"(,"view":"map"})");
}

TEST_CASE("a dead player's state line names the killer") {
    World struck = world_from_ascii({"S@"}, "classic", {.sanity = 4, .light = Light::Off});
    World alone = world_from_ascii({"@"}, "classic", {.sanity = 1, .light = Light::Off});
    CHECK(state_line(struck, step(struck, Wait{})).find(R"("killed_by":"shadow")") != std::string::npos);
    CHECK(state_line(alone, step(alone, Wait{})).find(R"("killed_by":"dark")") != std::string::npos);
}

}  // namespace shadowlight
