#include "files/import/description_file.hpp"

#include "content/modes/mode_file.hpp"
#include "files/save_file.hpp"
#include "files/schema/hash.hpp"
#include "levels/signs.hpp"
#include "rules/start.hpp"
#include "support/descriptions.hpp"
#include "support/refusal.hpp"

namespace shadowlight::files {
namespace {

ImportedKinds<rules::CreatureKind> monsters_in(const std::string& entries) {
    return parse_monsters(monsters_heading + entries, "m.txt");
}

ImportedKinds<rules::ItemKind> objects_in(const std::string& entries) {
    return parse_objects(objects_heading + entries, "o.txt");
}

rules::CreatureKind verger_with(const std::string& old_text, const std::string& new_text) {
    return monsters_in(reworded(verger_entry, old_text, new_text)).kinds.front();
}

// The bad entry begins on line 2, and the good one after it must still be read.
void check_verger_skipped(const std::string& old_text, const std::string& new_text, const std::string& words) {
    const auto read =
        monsters_in(reworded(verger_entry, old_text, new_text) + reworded(verger_entry, "the verger", "next"));
    CAPTURE(new_text, read.warnings);
    REQUIRE(read.kinds.size() == 1);
    CHECK(read.kinds.front().name == "next");
    CHECK(read.skipped == 1);
    REQUIRE(read.warnings.size() == 1);
    CHECK(read.warnings.front().starts_with("m.txt: " + words));
    CHECK(read.warnings.front().ends_with("The monster that begins on line 2 is skipped."));
}

rules::Mode shipped_depths() { return content::read_mode("depths", "normal"); }

}  // namespace

TEST_CASE("each key of a monster's description reaches its kind") {
    const auto read = monsters_in(verger_entry);
    CHECK(read.warnings.empty());
    const rules::CreatureKind& kind = read.kinds.at(0);
    CHECK(kind.name == "the verger");
    CHECK(kind.symbol == 'v');
    CHECK(kind.colours == std::vector{rules::Hue::Yellow, rules::Hue::Black});
    CHECK(kind.description == "He still trims the wicks. END");
    CHECK(kind.speed == DiceRoll{6, 1, 4});
    CHECK(kind.health == DiceRoll{20, 2, 6});
    CHECK(kind.damage == DiceRoll{-1, 2, 4});
    CHECK(kind.rarity == 40);
    CHECK((kind.traits.smart && kind.picks_up && kind.warns && kind.lunges && kind.roams));
    CHECK_FALSE((kind.traits.telepathic || kind.passes_rock || kind.unique || kind.boss || kind.sleeps));
    CHECK(kind.kill_points == 54);
    CHECK(verger_with("RRTY 40\n", "").rarity == 100);
}

TEST_CASE("every ability is read, and a boss sleeps and summons") {
    const rules::CreatureKind kind = verger_with("SMART PICKUP", "TELE TUNNEL ERRATIC PASS DESTROY UNIQ BOSS UNIQ");
    CHECK((kind.traits.telepathic && kind.traits.tunnelling && kind.traits.erratic && kind.passes_rock));
    CHECK((kind.destroys && kind.unique && kind.boss && kind.sleeps && kind.summons > 0));
    CHECK_FALSE((kind.traits.smart || kind.picks_up));
    CHECK_FALSE(verger_with(" SMART PICKUP", "").traits.smart);
}

TEST_CASE("each key of an object's description reaches its kind") {
    const rules::ItemKind kind = objects_in(censer_entry).kinds.at(0);
    CHECK(kind.name == "a censer");
    CHECK(kind.description == "Still warm.");
    CHECK(kind.type == rules::ItemType::Armour);
    CHECK(kind.colour == rules::Hue::Cyan);
    CHECK(std::vector{kind.hit, kind.damage, kind.dodge, kind.defence, kind.weight, kind.speed, kind.amount,
                      kind.value} == std::vector<DiceRoll>{{1}, {2, 1, 6}, {3}, {4}, {5}, {-6}, {7}, {8}});
    CHECK(kind.rarity == 9);
    CHECK(kind.artefact);
    CHECK_FALSE(objects_in(reworded(censer_entry, "ART TRUE\n", "")).kinds.at(0).artefact);
    CHECK(objects_in(censer_entry + reworded(censer_entry, "ARMOR", "HAT") + reworded(censer_entry, "TRUE", "YES"))
              .skipped == 2);
}

TEST_CASE("a bad description is skipped with its line and its cause") {
    check_verger_skipped("SYMB v\n", "", "line 2: SYMB is missing");
    check_verger_skipped("SYMB v", "SYMB v\nSYMB w", "line 5: SYMB is already given on line 4");
    check_verger_skipped("SYMB v", "SIGN v", "line 4: 'SIGN' is not a key");
    check_verger_skipped("SYMB v", "SYMB vv", "line 4: SYMB is 'vv'. Give one character");
    check_verger_skipped(" the verger", "", "line 3: NAME is empty");
    check_verger_skipped("the verger", std::string(kLongestKindName + 1, 'n'), "line 3: NAME is 'nnn");
    check_verger_skipped("YELLOW BLACK", "OCHRE", "line 5: COLOR is 'OCHRE'");
    check_verger_skipped(" YELLOW BLACK", "", "line 5: COLOR is empty");
    check_verger_skipped("DESC", "DESC Here", "line 6: DESC has text after it");
    check_verger_skipped("He still trims the wicks.", std::string(78, 'x'), "line 7: this line of DESC has 78");
    check_verger_skipped("\n.\n", "\n", "line 6: DESC does not end");
    for (const std::string dice : {"6", "1d4", "6+1d", "6+-1d4", "6+1d4 fast"})
        check_verger_skipped("6+1d4", dice, "line 10: SPEED is '" + dice);
    check_verger_skipped("PICKUP", "FLY", "line 13: ABIL is 'SMART FLY'");
    check_verger_skipped("RRTY 40", "RRTY 0", "line 14: RRTY is '0'");
    check_verger_skipped("40\nEND", "40", "line 2: END is missing");
}

TEST_CASE("text between descriptions gets one warning, and costs no entry") {
    const auto read = monsters_in(verger_entry + "\nnotes\nand more\n" + verger_entry);
    CHECK(read.kinds.size() == 2);
    CHECK(read.skipped == 0);
    REQUIRE(read.warnings.size() == 1);
    CHECK(read.warnings.front().starts_with("m.txt: line 17: 'notes' is outside any entry"));
}

TEST_CASE("a description file of the wrong kind, or with no good entry, is refused") {
    check_refusal<FileError>([] { parse_monsters(objects_heading + censer_entry, "m"); },
                             "line 1: the file begins 'RLG327 OBJECT DESCRIPTION 1', not 'RLG327 MONSTER");
    check_refusal<FileError>([] { parse_objects("", "o"); }, "o: is empty");
    check_refusal<FileError>([] { monsters_in(""); }, "m.txt: has no monster");
    check_refusal<FileError>([] { monsters_in("BEGIN MONSTER\nEND"); }, "NAME is missing");
}

TEST_CASE("descriptions are read as any editor saves them") {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : "\n" + monsters_heading + reworded(verger_entry, "NAME the verger", " NAME\tl'abb\xE9 "))
        utf16 += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    CHECK(parse_monsters(utf16, "m").kinds.at(0).name == "l'abbé");
    check_refusal<FileError>([] { verger_with("the verger", "l'abb\xE9"); }, "Save it as UTF-8");
    CHECK(verger_with("SYMB v", "SYMB é").symbol == ' ');
}

TEST_CASE("no control code gets from a description into a name or a message") {
    CHECK(verger_with("the verger", "a\x1B[2Jb\u009Bc\x7F\u2028").name == "a?[2Jb?c??");
    CHECK(verger_with("wicks", "\awicks").description.starts_with("He still trims the ?wicks"));
    check_verger_skipped("SYMB v", "\x1B[31m v", "line 4: '?[31m' is not a key");
}

TEST_CASE("dice beyond the limits keep their mean where they can") {
    CHECK(verger_with("20+2d6", "5+1500d9").health == DiceRoll{2505, kMaxDice, 9});
    CHECK(verger_with("20+2d6", "99999999999+99999999999d99999999999").health == DiceRoll{kMaxRoll});
    CHECK(verger_with("20+2d6", "7+3d0").health == DiceRoll{7});
    CHECK(verger_with("6+1d4", "0+0d0").ticks_per_act == rules::kTicksAtSpeedOne);
}

TEST_CASE("described creatures replace a mode's own, but for a boss that they lack") {
    rules::Mode mode = shipped_depths();
    const std::string own_boss = std::ranges::find_if(mode.creatures, &rules::CreatureKind::boss)->name;
    replace_creatures(mode, monsters_in(verger_entry).kinds);
    REQUIRE(mode.creatures.size() == 2);
    CHECK(mode.creatures.back().name == own_boss);

    replace_creatures(mode, monsters_in(verger_entry + reworded(verger_entry, "SMART", "BOSS")).kinds);
    REQUIRE(mode.creatures.size() == 2);
    CHECK(mode.creatures.back().name == "the verger");
    CHECK(mode.creatures.back().sign == levels::kCreatureSigns.front());
}

TEST_CASE("the fullest description file survives a save") {
    std::string entries;
    for (std::size_t count = 0; count <= kMostImportedKinds; ++count)
        entries += reworded(verger_entry, "20+2d6", std::to_string(count * count * 9) + "+2000d6");
    const auto read = monsters_in(entries);
    CHECK(read.skipped == 1);
    rules::Mode mode = shipped_depths();
    replace_creatures(mode, read.kinds);
    replace_objects(mode, objects_in(reworded(censer_entry, "8+0d1", "20000000+0d1")).kinds);
    const rules::World world = rules::start_world(mode, 1);
    const rules::World loaded = parse_save(format_save({world, {std::make_shared<rules::World>(world)}}), "save").world;
    CHECK(loaded.mode.creatures.size() == kMostKinds);
    CHECK(loaded.mode.creatures[5].health == mode.creatures[5].health);
    CHECK(files::hash_of(loaded) == files::hash_of(world));
}

}  // namespace shadowlight::files
