#include "ui/help/expression.hpp"

#include "support/refusal.hpp"
#include "support/worlds.hpp"

namespace shadowlight::ui {
namespace {

Answer answer_in(const rules::World& world, const std::string& text, const rules::Events& events = {}) {
    const ModeFeatures features = features_of(world);
    const rules::Perception perception = rules::perceive(world);
    const Definitions definitions{{"three", constant(3)}};
    return parse_expression(text, definitions).evaluate({world.mode, features, &world, &perception, &events});
}

}  // namespace

TEST_CASE("an expression compares, and binds not, then and, then or") {
    const auto [text, answer] = GENERATE(table<std::string, int>({{"7", 7},
                                                                  {"three == 3", 1},
                                                                  {"three != 3", 0},
                                                                  {"2<three and three<=3", 1},
                                                                  {"three > 3 or three >= 4", 0},
                                                                  {"1 or 1 and 0", 1},
                                                                  {"(1 or 1) and 0", 0},
                                                                  {"not 1 or 1", 1},
                                                                  {"not three == 4", 1},
                                                                  {"'a b' == 'a b' and not ''", 1}}));
    CAPTURE(text);
    CHECK(std::get<int>(answer_in(world_from_ascii({"@."}), text)) == answer);
}

TEST_CASE("a search counts the members that pass its test") {
    const rules::World world = world_from_ascii({"ZZS", "...", ".@.", "###", ".T."});
    const auto number = [&](const std::string& text) { return std::get<int>(answer_in(world, text)); };
    CHECK(number("creatures") == 4);
    CHECK(number("seen") == 3);
    CHECK(number("seen(name == 'sleeper' and temper(asleep))") == 2);
    CHECK(number("seen(name == 'stalker')") == 0);
    CHECK(number("kinds(sleeps)") == 2);
}

TEST_CASE("queries read the events, the tiles ahead and the meters") {
    rules::World world = world_from_ascii({"+", "@", "^"});
    world.mode.full_power = 1000;
    world.player.power = 201;
    const auto number = [&](const std::string& text) {
        return std::get<int>(answer_in(world, text, {rules::FixtureChanged{levels::Tile::Gate}}));
    };
    CHECK(number("happened(fixture.changed) and not happened(player.walked)") == 1);
    CHECK(number("used(gate) and not used(chest)") == 1);
    CHECK(number("sees_tile(gate) and not sees_tile(ladder)") == 1);
    CHECK(number("power_percent") == 21);
}

TEST_CASE("queries read what is stacked, and what was fired") {
    rules::World world = works_from_ascii({"@."});
    hand_over(world, "ab");
    const rules::Events thrown{rules::MissileFired{{.kind = world.mode.item_named("flare").value()}}};
    const auto number = [&](const std::string& text) { return std::get<int>(answer_in(world, text, thrown)); };
    CHECK(number("stacked(spare)") == 2);
    CHECK(number("pack") == 0);
    CHECK(number("items(effect(spare) and not base)") == 1);
    CHECK(number("fired(effect(flare)) and not fired(effect(missile))") == 1);
}

TEST_CASE("a bad expression is refused with its cure") {
    const auto row = GENERATE(table<std::string, std::string>({{"", "ends too soon"},
                                                               {"turn and", "ends too soon"},
                                                               {"(turn", "Add \")\""},
                                                               {"turn turn", "Use \"and\", \"or\" or the end"},
                                                               {"trun", "\"trun\" means nothing here"},
                                                               {"light(dim)", "Use off, low or high"},
                                                               {"light", "Add \"(\""},
                                                               {"turn = 3", "compare with =="},
                                                               {"name == 'open", "a quote is left open"},
                                                               {"99999999999", "means nothing here"},
                                                               {"kinds(kinds(kinds(kinds(kinds))))", "too long"},
                                                               {std::string(401, '('), "over 400 bytes"}}));
    check_refusal<ExpressionError>([&] { parse_expression(std::get<0>(row), {}); }, std::get<1>(row));
}

}  // namespace shadowlight::ui
