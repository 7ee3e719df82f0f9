#include "content/words/words.hpp"

#include <fmt/format.h>

#include <regex>

#include "content/words/catalogue.hpp"
#include "files/file_io.hpp"
#include "files/text.hpp"
#include "rules/event.hpp"
#include "settings/bindings.hpp"
#include "settings/setting_table.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::content {
namespace {

constexpr const char* kPolishRule =
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

// Of two lines.
std::string po_header(std::string_view plural_forms = "nplurals=2; plural=(n != 1);") {
    return fmt::format("msgid \"\"\nmsgstr \"Plural-Forms: {}\\n\"\n", plural_forms);
}

// A game with a little English, and a mods folder.
struct WordFolders {
    WordFolders() {
        folder.write("game/assets/words/en/a.po", po_header() + R"(
msgid "dark"
msgstr "It is dark."

msgctxt "depths"
msgid "dark"
msgstr "It is darker."

#. A comment.
msgid "found"
msgid_plural "found"
msgstr[0] "{who} found a key."
msgstr[1] ""
"{who} found {count} "
"keys."

msgid "marks"
msgstr "{{\"a\"}}\n\\"
)");
    }

    void add_mod(const std::string& language, const std::string& text) const {
        folder.write("mods/assets/words/" + language + "/a.po", text);
    }

    Catalogue read(const std::vector<std::string>& languages = {}) const {
        return Catalogue({folder.path() / "game", folder.path() / "mods"}, languages);
    }

    ScratchFolder folder;
};

std::string found_text(const Catalogue& catalogue, int count) {
    return catalogue.at("", "found").format({{"who", "Nora"}, {"count", count}});
}

// Those in the folder of a creature or an item have its name for their context.
std::vector<PoEntry> english_entries() {
    std::vector<PoEntry> entries;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_DATA_DIR "/assets")) {
        const std::string folder = file.path().parent_path().filename().string();
        const bool is_topic = folder == "en" && file.path().extension() == ".po";
        if (!is_topic && file.path().filename() != "en.po") continue;
        for (PoEntry& entry : read_po_file(file.path()).entries) {
            if (!is_topic && entry.context.empty()) entry.context = folder;
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

}  // namespace

TEST_CASE("words are found by context and key, and filled in") {
    const Catalogue catalogue = WordFolders().read();
    CHECK(catalogue.at("", "dark").text() == "It is dark.");
    CHECK(catalogue.at("depths", "dark").text() == "It is darker.");
    CHECK(catalogue.at("works", "dark").text() == "It is dark.");
    CHECK(catalogue.at("", "marks").text() == "{\"a\"}\n\\");
    CHECK(found_text(catalogue, 1) == "Nora found a key.");
    CHECK(found_text(catalogue, 0) == "Nora found 0 keys.");
    CHECK(catalogue.at("", "found").format({{"who", "{count}"}, {"count", 2}}) == "{count} found 2 keys.");
}

TEST_CASE("a missing key or argument is an error that names it") {
    CHECK(has_words("menu.back"));
    CHECK_FALSE(has_words("menu.sideways"));
    check_refusal<std::runtime_error>([] { tr("menu.sideways"); }, "no words for \"menu.sideways\"");
    const Catalogue catalogue = WordFolders().read();
    check_refusal<files::FileError>(
        [&] {
            catalogue.at("", "found").format({{"count", 1}});
        },
        "a.po: line 12: the game has no {who}");
    check_refusal<files::FileError>([&] { catalogue.at("", "found").text(); }, "a.po: line 12");
}

TEST_CASE("a language with three plural forms has them, and English for what it lacks") {
    const WordFolders folders;
    folders.add_mod("pl", po_header(kPolishRule) + R"(
msgid "found"
msgid_plural "found"
msgstr[0] "klucz"
msgstr[1] "{count} klucze"
msgstr[2] "{count} kluczy"

#, fuzzy
msgid "dark"
msgstr "Ciemno?"

msgid "marks"
msgstr ""
)");
    const Catalogue polish = folders.read({"pl_PL", "pl"});
    CHECK(found_text(polish, 1) == "klucz");
    for (const int few : {2, 4, 22, 104, -3}) CHECK(found_text(polish, few) == fmt::format("{} klucze", few));
    for (const int many : {0, 5, 12, 21, 112}) CHECK(found_text(polish, many) == fmt::format("{} kluczy", many));
    CHECK(polish.at("", "dark").text() == "It is dark.");
    CHECK(polish.at("", "marks").text().starts_with('{'));
    CHECK(found_text(folders.read({"en", "pl"}), 2) == "Nora found 2 keys.");
    CHECK(found_text(folders.read({"C"}), 2) == "Nora found 2 keys.");
}

TEST_CASE("a mod adds words and overrides them key by key, and an earlier language wins") {
    const WordFolders folders;
    folders.add_mod("en", "msgid \"dark\"\nmsgstr \"Murky.\"\nmsgid \"new\"\nmsgstr \"New {thing}\"\n");
    folders.add_mod("pt", "msgid \"dark\"\nmsgstr \"Escuro.\"\nmsgid \"marks\"\nmsgstr \"Sinais\"\n");
    folders.add_mod("pt_BR", "\xEF\xBB\xBFmsgid \"dark\"\r\nmsgstr \"Breu.\"\r\n");
    const Catalogue english = folders.read();
    CHECK(english.at("", "dark").text() == "Murky.");
    CHECK(english.at("", "new").format({{"thing", "rope"}}) == "New rope");
    CHECK(found_text(english, 1) == "Nora found a key.");
    const Catalogue brazilian = folders.read({"pt_BR", "pt"});
    CHECK(brazilian.at("", "dark").text() == "Breu.");
    CHECK(brazilian.at("", "marks").text() == "Sinais");
}

TEST_CASE("a bad translation is refused by file and line") {
    const auto [entry, complaint] = GENERATE(table<std::string, std::string>({
        {"msgid \"found\"\nmsgstr \"{kto}\"", "line 3: \"found\" has no {kto}. Use only {count}, {who}."},
        {"msgid \"dark\"\nmsgstr \"{who}\"", "line 3: \"dark\" has no {who}"},
        {"msgid \"dark\"\nmsgstr \"{who\"", "line 3: a brace here"},
        {"msgid \"dark\"\nmsgstr \"a}\"", "line 3: a brace here"},
        {"msgid \"dark\"\nmsgstr \"a", "line 4: the text must be in one pair of double quotes"},
        {"msgid \"dark\"\nmsgstr \"a\\", "line 4: this escape is unknown"},
        {"msgid \"dark\"\nmsgtsr \"a\"", "line 4: msgstr should come here"},
        {"msgid \"dark\"\nmsgstr \"\xB3\"", "line 4: a character here is not in UTF-8"},
        {"msgid \"found\"\nmsgid_plural \"found\"\nmsgstr[0] \"a\"\nmsgstr[1] \"b\"", "line 3: \"found\" has 2 plural"},
        {"msgid \"dark\"\nmsgstr \"a\"\nmsgid \"dark\"\nmsgstr \"b\"", "line 5: \"dark\" is on line 3 too"},
        {std::string(kMaxPoFileBytes, '#'), "is longer than"},
    }));
    const WordFolders folders;
    folders.add_mod("pl", po_header(kPolishRule) + entry);
    check_refusal<files::FileError>([&] { folders.read({"pl"}); }, "pl/a.po: " + complaint);
}

TEST_CASE("a plural rule follows C, never leaves its forms, and is refused if it is not one") {
    const auto form = [](const std::string& expression, std::uint64_t number) {
        return PluralRule::parse("nplurals=6; plural=" + expression).value().form_for(number);
    };
    CHECK(form("1 + n * 2 - 3 - 1", 3) == 3);
    CHECK(form("!n", 0) == 1);
    CHECK(form("n > 1 || n == 0 && 0", 2) == 1);
    CHECK(form("n", 99) == 5);
    CHECK(form("7 / n + 7 % n", 0) == 0);
    for (const char* bad : {"", "nplurals=0; plural=0;", "nplurals=2; plural=(n;", "nplurals=2; plural=n ? 1;",
                            "nplurals=2; plural=n n;", "nplurals=INTEGER; plural=EXPRESSION;"})
        CHECK_FALSE(PluralRule::parse(bad));
    CHECK_FALSE(PluralRule::parse("nplurals=2; plural=" + std::string(100'000, '!') + "n"));
}

TEST_CASE("no English key is defined twice") {
    std::set<std::pair<std::string, std::string>> seen;
    for (const PoEntry& entry : english_entries()) {
        CAPTURE(entry.context, entry.key);
        CHECK(seen.emplace(entry.context, entry.key).second);
    }
}

// A key may wait in a table before it is looked up, so any literal that begins as some key does counts too.
TEST_CASE("every key in the source is in the catalogue") {
    std::set<std::string> keys;
    std::set<std::string> topics;
    for (const PoEntry& entry : english_entries()) {
        keys.insert(entry.key);
        topics.insert(entry.key.substr(0, entry.key.find('.')));
    }
    // The names of events look like keys.
    for (const std::string_view name : rules::all_event_names()) keys.emplace(name);
    const std::regex literal(R"re((\btr\()?"(([a-z_]+)\.[\w.]*\w)")re");
    const std::regex file_name(R"(.*\.(toml|txt|po|svg|glsl|vert|frag))");
    int checked = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_TESTS_DIR "/../src")) {
        if (!file.is_regular_file()) continue;
        const std::string text = files::read_text(file.path(), 1'000'000);
        for (std::string_view rest = text; !rest.empty();) {
            const std::string line(files::take_line(rest));
            if (line.find('"') == std::string::npos || files::trim(line).starts_with("//")) continue;
            for (std::sregex_iterator match(line.begin(), line.end(), literal), end; match != end; ++match) {
                const std::string key = match->str(2);
                if (!(*match)[1].matched && (!topics.contains(match->str(3)) || std::regex_match(key, file_name)))
                    continue;
                CAPTURE(file.path(), key);
                CHECK(keys.contains(key));
                ++checked;
            }
        }
    }
    CHECK(checked > 300);
}

TEST_CASE("every setting and action has its words") {
    for (const settings::ActionInfo& action : settings::action_table()) CHECK_NOTHROW(tr(action.label_key()));
    for (const settings::Setting& setting : settings::setting_table()) {
        CHECK_NOTHROW(tr(setting.label_key()));
        CHECK_NOTHROW(tr(setting.description_key()));
        CHECK_NOTHROW(tr(fmt::format("settings.unit.{}", setting.range.unit), {{"number", 1}}));
        for (const std::string_view choice : setting.choices)
            CHECK_NOTHROW(tr(fmt::format("settings.choice.{}", choice)));
    }
}

}  // namespace shadowlight::content
