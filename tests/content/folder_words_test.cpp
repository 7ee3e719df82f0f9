// The words in the folders of creatures and items.
#include "content/folder_name.hpp"
#include "content/words/catalogue.hpp"
#include "files/file_io.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::content {

TEST_CASE("a folder's name is in small letters, with dashes") {
    CHECK(folder_name("Candle Moth") == "candle-moth");
    CHECK(folder_name("../rat's 2nd") == "---rat-s-2nd");
    CHECK(folder_name("épervier") == "épervier");
}

TEST_CASE("the words in a creature's or an item's folder are under its name, in each language") {
    const ScratchFolder mod;
    mod.write("assets/creatures/imp/en.po", "msgid \"creature.notices\"\nmsgstr \"{the_creature} grins.\"\n");
    mod.write("assets/creatures/hound/de.po", "msgid \"caption.warn\"\nmsgstr \"ein Knurren\"\n");
    mod.write("assets/items/lamp/en.po", "msgid \"item.name\"\nmsgstr \"oil lamp\"\n");
    const Catalogue words({SHADOWLIGHT_DATA_DIR, mod.path()}, {"de"});
    CHECK(words.at("imp", "creature.notices").format({{"the_creature", "It"}}) == "It grins.");
    CHECK(words.at("hound", "caption.warn").text() == "ein Knurren");
    CHECK(words.at("hound", "caption.flinch").text() == "a yelp");
    CHECK(words.at("lamp", "item.name").text() == "oil lamp");
    CHECK(words.at("imp", "caption.warn").text() == "a rising shriek");
    CHECK_FALSE(words.has_own("imp", "caption.warn"));
}

TEST_CASE("a creature's words may not have a placeholder that the game does not fill") {
    const ScratchFolder mod;
    mod.write("assets/creatures/imp/en.po", "msgid \"creature.notices\"\nmsgstr \"{who} grins.\"\n");
    CHECK_THROWS_AS(Catalogue({SHADOWLIGHT_DATA_DIR, mod.path()}, {}), files::FileError);
}

}  // namespace shadowlight::content
