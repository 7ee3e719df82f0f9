// Creatures and items that are defined in folders of their own.
#include "support/mods_folder.hpp"
#include "support/refusal.hpp"
#include "support/worlds.hpp"

namespace shadowlight::content {
namespace {

constexpr const char* kImp = "sign = '8'\nshape = 'hound'\nharm = [2, 4]\n";

// Endless, with a difficulty whose first line lists the imp and whose second is `change`.
rules::Mode mode_with_imp(const std::string& definition, const std::string& change = "") {
    const ModsFolder mods;
    mods.write("assets/creatures/fire-imp/creature.toml", definition);
    return mods.read_mode(shipped_mode_text("endless") + "[difficulty.imps]\ncreatures = ['Fire Imp']\n" + change,
                          "imps");
}

std::string place_in_mode(int line_of_difficulty) {
    const auto line = std::ranges::count(shipped_mode_text("endless"), '\n') + 1 + line_of_difficulty;
    return "mine.toml: line " + std::to_string(line) + ": ";
}

}  // namespace

TEST_CASE("a creature that borrows a model is one folder in the mods folder") {
    const rules::World world = rules::start_world(mode_with_imp(kImp), 1);
    const rules::CreatureKind& kind = world.kind_of(world.floor().creatures.at(0));
    CHECK(kind.name == "Fire Imp");
    CHECK(kind.shape() == "hound");
    CHECK((kind.damage.least() == 2 && kind.damage.most() == 4));
}

TEST_CASE("a definition in the mods folder takes the place of the game's own") {
    const ModsFolder mods;
    mods.write("assets/items/tonic/item.toml", "sign = 't'\neffect = 'soothe'\namount = 33\n");
    rules::World world = rules::start_world(read_mode("endless", "normal"), 1);
    hand_over(world, "t");
    CHECK(world.player.sanity == 83);
}

TEST_CASE("a mode changes only what it names of a definition, and may give damage in place of harm") {
    const rules::CreatureKind kind = mode_with_imp(kImp, "creature.'Fire Imp'.damage = '2d6'").creatures.at(0);
    CHECK(kind.damage == DiceRoll{0, 2, 6});
    CHECK_FALSE(kind.damage_grows);
    CHECK(kind.sign == '8');
}

TEST_CASE("a mistake in a definition is reported with the definition's file and line") {
    const auto check_imp_refused = [](const std::string& definition, const std::string& words) {
        check_refusal<files::FileError>([&] { mode_with_imp(definition); }, "fire-imp/creature.toml: " + words);
    };
    const std::string imp = kImp;
    check_imp_refused(imp + "speed = 0", "line 4: creature.Fire Imp.speed must be a number from 1 to 100");
    check_imp_refused(imp + "flys = true", "line 4: flys means nothing here");
    check_imp_refused(imp + "drops = ['cake']", "line 4: creature.Fire Imp.drops must be items of the mode");
    check_imp_refused(imp + "traits = [\n'smart',\n'sly']", "line 6: creature.Fire Imp.traits must be smart");
    check_imp_refused(imp + "flies = = true", "line 4: ");
    check_imp_refused("harm = 1", "line 1: creature.Fire Imp.sign is missing");

    const ModsFolder mods;
    mods.write("assets/items/tonic/item.toml", "sign = 't'\neffect = 'soothe'\namount = 'lots'\n");
    check_refusal<files::FileError>([] { read_mode("endless", "normal"); },
                                    "tonic/item.toml: line 3: item.tonic.amount must be dice");
}

TEST_CASE("a mistake in a mode's change to a definition is reported with the mode's file and line") {
    const auto check_override_refused = [](const std::string& change, const std::string& words) {
        check_refusal<files::FileError>([&] { mode_with_imp(kImp, change); }, place_in_mode(2) + words);
    };
    check_override_refused("creature.'Fire Imp'.harm = [4, 2]", "creature.Fire Imp.harm must be [least, most]");
    check_override_refused("creature.'Fire Imp'.sign = 'k'", "creature.Fire Imp.sign must be one of");
    check_override_refused("creature.'Fire Imp'.flys = true", "flys means nothing here");
    check_override_refused("item.tonic.recipe.cake = 1", "item.tonic.recipe.cake must be an item of the mode");
    check_override_refused("items = ['cake']", "items must be those that are defined, but there is no");
    check_override_refused("items = ['tonic', 'tonic']", "items must be a list that has tonic only once");
}

TEST_CASE("a mode file may still spell its objects and its seams as the first release did") {
    const rules::Mode mode = ModsFolder().read_mode(shipped_mode_text("escape") + R"(
[plant]
seam_gives = ["wire"]
work_heard_within = 9
[item.wire]
sign = "w"
effect = "part"
[object.wire]
type = "wand"
attribute = "2d6"
)");
    CHECK(mode.fixture_of(levels::Tile::Seam)->drops == std::vector<std::string>{"wire"});
    CHECK(mode.fixture_of(levels::Tile::Generator)->heard_within == 9);
    CHECK(mode.items.at(mode.item_named("wire").value_or(-1)).effect == rules::Effect::Part);
    const auto wand = std::ranges::find(mode.items, rules::Effect::Bolt, &rules::ItemKind::effect);
    REQUIRE(wand != mode.items.end());
    CHECK(wand->name == "wire");
    CHECK(wand->amount == DiceRoll{0, 2, 6});
}

}  // namespace shadowlight::content
