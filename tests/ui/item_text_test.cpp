#include "ui/text/item_text.hpp"

#include "files/names.hpp"
#include "support/catch.hpp"
#include "support/depths.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/names.hpp"

namespace shadowlight::ui {
namespace {

const rules::ItemKind& item_of_mode(const rules::Mode& mode, std::string_view name) {
    return mode.items[mode.item_named(name).value()];
}

}  // namespace

TEST_CASE("an item is named by its folder's words, or else by the general ones") {
    CHECK(item_name(item_of_mode(escape_mode(), "card_key")) == "card key");
    CHECK(the_item(item_of_mode(depths_mode(), "Last Trowel")) == "Last Trowel");
    CHECK(the_item({.name = "Battery"}) == "the Battery");
    CHECK(batch_text(item_of_mode(works_mode(), "rivets")) == "3 rivets");
    CHECK(batch_text({.name = "battery", .amount = {2}}) == "2 batteries");
    CHECK(batch_text({.name = "elixir"}) == "an elixir");
    CHECK(batch_text({.name = "elixir", .amount = {2}}) == "2 elixirs");
    CHECK(batch_text({.name = "tongs", .amount = {2}}) == "2 tongs");
}

TEST_CASE("lists are joined by the language's own words") {
    CHECK(plain_list({}).empty());
    CHECK(plain_list({"a", "b"}) == "a, b");
    CHECK(list_of_all({"a"}) == "a");
    CHECK(list_of_all({"a", "b", "c"}) == "a, b and c");
    CHECK(list_of_choices({"a", "b"}) == "a or b");
}

TEST_CASE("an item of any type and effect has words") {
    rules::Mode mode = depths_mode();
    for (std::size_t type = 0; type < files::kItemTypeNames.size(); ++type) {
        for (std::size_t effect = 0; effect < files::kEffectNames.size(); ++effect) {
            mode.items[0] = {.name = "trinket",
                             .type = static_cast<rules::ItemType>(type),
                             .effect = static_cast<rules::Effect>(effect)};
            CAPTURE(type, effect);
            CHECK(inspect(mode, {}, {}).summary.ends_with('.'));
            CHECK(item_line(mode, {}).starts_with("trinket"));
        }
    }
    CHECK(use_text({.type = rules::ItemType::Flask, .effect = rules::Effect::Haste, .amount = {200}}) ==
          "Double speed, until the exit.");
}

TEST_CASE("a description comes from the folder's words, unless the definition has its own") {
    rules::Mode mode = depths_mode();
    for (const rules::CreatureKind& kind : mode.creatures) CHECK_FALSE(description_of(kind).empty());
    mode.creatures[0].description = "Its own.";
    CHECK(description_of(mode.creatures[0]) == "Its own.");

    const rules::Item pennies{.kind = mode.item_named("grave pennies").value()};
    CHECK(inspect(mode, {}, pennies).paragraphs.at(0) == "They come in pairs.");
    mode.items[pennies.kind].description = "Bent.";
    CHECK(inspect(mode, {}, pennies).paragraphs.at(0) == "Bent.");
}

}  // namespace shadowlight::ui
