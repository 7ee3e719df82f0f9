#include "content/modes/story_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "ui/draw/text.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

// Calls `look` on every screen in turn.
template <typename Look>
void tour_screens(TestGame& game, Look look) {
    const auto visit = [&](Screen screen, std::initializer_list<settings::Action> way) {
        game.press(way);
        REQUIRE(game.ui.screen() == screen);
        look();
    };
    const auto explore = [&](std::initializer_list<const char*> labels) {
        const Screen from = game.ui.screen();
        for (const char* label : labels) {
            REQUIRE(game.ui.choose(label).has_value());
            look();
        }
        while (game.ui.screen() != from) game.press({settings::Action::Cancel});
    };
    game.subtitle = "A line of speech that is long enough to need more than one row in a narrow window, and then some.";
    game.captions = {{"something drags itself closer", 0.0F, 40.0F}};
    game.ui.notify(
        "A notice that goes on for a while, and names a file: /a/rather/long/path/with/no/spaces/in/it.toml");
    visit(Screen::Title, {settings::Action::MenuDown});
    explore({"New game", "Seed"});
    explore({"Instructions", "Page", "Page"});
    for (const char* label : {"Settings", "Credits"}) explore({label});
    game.begin().play(stride(Direction::North));
    visit(Screen::Play, {});
    visit(Screen::Play, {settings::Action::ToggleMap});
    visit(Screen::Help, {settings::Action::Help});
    visit(Screen::Journal, {settings::Action::Journal});
    visit(Screen::Pause, {settings::Action::Cancel, settings::Action::Pause});
    explore({"Abandon"});
    game.press({settings::Action::Cancel});
    for (const rules::Ending ending : {rules::Ending::Dead, rules::Ending::Won}) {
        game.world.over = ending;
        game.ui.settle(game.frame_state());
        game.ui.menu_model().result = rules::score_of(game.world);
        game.ui.menu_model().scores.enter(rules::score_of(game.world));
        visit(Screen::End, {});
        for (const char* label : {"Leave your name", "Scores"}) explore({label});
    }
}

bool is_lettering(const DrawList& list, const DrawBatch& batch, std::uint32_t index) {
    return batch.material == OverlayMaterial::Ink && list.vertices[index].texel != Point(GlyphAtlas::kSolidTexel);
}

bool keeps_lettering_on_screen(const DrawList& list) {
    const Rect screen{Point(-1.0F), Point(list.size) + 1.0F};
    for (const DrawBatch& batch : list.batches)
        for (const std::uint32_t index : std::span(list.indices).subspan(batch.first_index, batch.index_count))
            if (is_lettering(list, batch, index) && !screen.contains(list.vertices[index].position)) return false;
    return true;
}

// Whether any letter lies on one of another batch. A line's own letters and their halos are in one.
bool has_words_over_words(const DrawList& list) {
    std::vector<Rect> earlier;
    for (const DrawBatch& batch : list.batches) {
        std::vector<Rect> letters;
        for (std::uint32_t at = batch.first_index; at < batch.first_index + batch.index_count; at += 3) {
            if (!is_lettering(list, batch, list.indices[at])) continue;
            const auto corner = [&](std::uint32_t n) { return list.vertices[list.indices[at + n]].position; };
            letters.push_back({glm::min(glm::min(corner(0), corner(1)), corner(2)),
                               glm::max(glm::max(corner(0), corner(1)), corner(2))});
        }
        for (const Rect& letter : letters)
            if (std::ranges::any_of(earlier, [&](const Rect& other) { return other.contains(letter.centre()); }))
                return true;
        earlier.insert(earlier.end(), letters.begin(), letters.end());
    }
    return false;
}

content::Story shipped_story(const std::string& mode) {
    return content::read_story(SHADOWLIGHT_DATA_DIR "/assets/story/" + mode + ".toml");
}

}  // namespace

TEST_CASE("every word stays on the screen, whatever its shape and the HUD's scale") {
    const glm::ivec2 size = GENERATE(glm::ivec2(480, 270), glm::ivec2(1280, 720), glm::ivec2(3440, 1000),
                                     glm::ivec2(540, 1200), glm::ivec2(3840, 2160));
    TestGame game;
    game.world.seed = ~std::uint64_t{0};
    game.settings.picture.hud_scale = GENERATE(0.5F, 1.0F, 2.0F);
    tour_screens(game, [&] {
        const DrawList& list = game.draw(size);
        INFO(size.x << "x" << size.y << " at " << game.settings.picture.hud_scale << ": " << list.transcript);
        CHECK_FALSE(list.transcript.empty());
        CHECK(keeps_lettering_on_screen(list));
    });
}

TEST_CASE("the largest text stays on the screen, in play and on each page of the settings") {
    const glm::ivec2 size = GENERATE(glm::ivec2(480, 270), glm::ivec2(1280, 720), glm::ivec2(540, 1200));
    TestGame game;
    game.settings = {.picture = {.hud_scale = GENERATE(1.0F, 2.0F), .text_scale = 1.5F, .minimap = true}};
    game.subtitle = "A line of speech that is long enough to need more than one row in a narrow window, and then some.";
    game.captions = {{"something drags itself closer", 0.0F, 40.0F}};
    CHECK(keeps_lettering_on_screen(game.begin().draw(size)));
    game.press({settings::Action::Pause});
    game.ui.choose("Settings");
    for (const char* page : {"Brightness", "Picture", "Comfort", "Sound", "Controls", "Keys", "Buttons"}) {
        INFO(page);
        REQUIRE(game.ui.choose(page).has_value());
        game.ui.choose("Playing");  // the longest list of bindings
        CHECK(keeps_lettering_on_screen(game.draw(size)));
        game.press({settings::Action::Cancel});
    }
}

TEST_CASE("absurd windows do no harm") {
    const glm::ivec2 size =
        GENERATE(glm::ivec2(0, 0), glm::ivec2(800, 0), glm::ivec2(1, 1), glm::ivec2(8000, 1), glm::ivec2(1, 8000));
    TestGame game;
    tour_screens(game, [&] {
        const DrawList& list = game.draw(size);
        CHECK(list.vertices.size() < 100'000);
        CHECK(
            std::ranges::all_of(shapes_of(list), [](Point at) { return std::isfinite(at.x) && std::isfinite(at.y); }));
    });
}

TEST_CASE("one state gives one picture") {
    TestGame game;
    tour_screens(game, [&] {
        const std::vector<Point> first = shapes_of(game.draw());
        game.draw({333, 444});
        CHECK((shapes_of(game.draw()) == first));
    });
}

TEST_CASE("a character that the typewriter lacks comes from the fallback font") {
    GlyphAtlas atlas(SHADOWLIGHT_DATA_DIR "/fonts");
    for (const char32_t character : {U'é', U'&', U'—'})
        CHECK(atlas.glyph({Face::Typewriter, character, 20}).size.x > 0);
    CHECK((atlas.glyph({Face::Typewriter, U'—', 20}).size == atlas.glyph({Face::Roman, U'—', 20}).size));
    CHECK((atlas.glyph({Face::Typewriter, U'洞', 20}).size == atlas.glyph({Face::Typewriter, U'?', 20}).size));
}

TEST_CASE("brackets, which the typewriter draws as slashes, come from the fallback font") {
    GlyphAtlas atlas(SHADOWLIGHT_DATA_DIR "/fonts");
    for (const char32_t character : std::u32string_view(U"()[]{}<>"))
        CHECK((atlas.glyph({Face::Typewriter, character, 40}).size == atlas.glyph({Face::Roman, character, 40}).size));
}

TEST_CASE("the atlas outlasts a window dragged through every size") {
    GlyphAtlas atlas(SHADOWLIGHT_DATA_DIR "/fonts");
    int lost = 0;
    for (int size = 200; size < 500; ++size) {
        atlas.trim();
        for (const char32_t letter : {U'W', U'M'}) lost += atlas.glyph({Face::Roman, letter, size}).size.x == 0;
    }
    CHECK(lost == 0);
}

TEST_CASE("a missing font is named") {
    try {
        const GlyphAtlas atlas("no-such-folder");
        FAIL("the fonts were read");
    } catch (const std::runtime_error& error) {
        CHECK(std::string(error.what()).find("GNUTypewriter.ttf") != std::string::npos);
    }
}

TEST_CASE("text wraps at spaces, and inside a word only between its characters") {
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin({1280, 720}, 1.0F);
    const float five_letters = text_width(canvas, "mmmmm", {}) + 1.0F;
    using Lines = std::vector<std::string_view>;
    CHECK(wrap_text(canvas, "an ox ran\n\nby", five_letters, {}) == Lines{"an ox", "ran", "", "by"});
    CHECK(wrap_text(canvas, "ééééééé", five_letters, {}) == Lines{"ééééé", "éé"});
    CHECK(wrap_text(canvas, "ab", 0.0F, {}) == Lines{"a", "b"});
}

TEST_CASE("a paragraph's last word is not left alone") {
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin({1280, 720}, 1.0F);
    const float width = text_width(canvas, "down to wake", {}) + 1.0F;
    using Lines = std::vector<std::string_view>;
    CHECK(wrap_text(canvas, "down to wake it.", width, {}) == Lines{"down to", "wake it."});
    CHECK(wrap_text(canvas, "down to wake\nit.", width, {}) == Lines{"down to wake", "it."});
    CHECK(wrap_text(canvas, "down to wake everybody", width, {}) == Lines{"down to wake", "everybody"});
}

TEST_CASE("no opening has a lone word on a line, or lies under a hint or the legend") {
    const std::string mode = GENERATE("escape", "night", "endless", "depths", "works");
    const View view = GENERATE(View::FirstPerson, View::Map);
    const rules::Mode rules = content::read_mode(mode, "normal");
    TestGame game(rules::start_world(rules, 1, levels::level_from_rows({"@..^"}), {.heading = 90}));
    game.story = shipped_story(mode);
    game.settings.controls.hints = true;
    game.begin(view).ui.begin_opening();
    for (const glm::ivec2 size : {glm::ivec2(480, 270), {640, 480}, {960, 540}, {1280, 720}}) {
        const DrawList& list = game.draw(size);
        CAPTURE(mode, view, size.x, list.transcript);
        CHECK(list.transcript.find(game.story.opening.substr(0, 12)) != std::string::npos);
        for (const char* word : {"\nit.\n", "\nup.\n", "\nswept.\n", "\ninside.\n", "\ndoor.\n", "\nhand.\n"})
            CHECK(list.transcript.find(word) == std::string::npos);
        CHECK_FALSE(has_words_over_words(list));
    }
}

TEST_CASE("a long title is cut short, in play, on the map and at the end") {
    const glm::ivec2 size = GENERATE(glm::ivec2(480, 270), glm::ivec2(1280, 720));
    TestGame game;
    for (int word = 0; word < 80; ++word) game.world.floor().level.title += "Very long title ";
    const auto check_screen = [&] {
        const DrawList& list = game.draw(size);
        CAPTURE(size.x, list.transcript);
        CHECK(list.transcript.find("Very long") != std::string::npos);
        CHECK(keeps_lettering_on_screen(list));
    };
    game.begin(View::Map);
    check_screen();
    CHECK_FALSE(has_words_over_words(game.draw(size)));

    game.begin().ui.begin_opening();
    game.ui.advance(7.0F, game.frame_state());
    check_screen();

    game.world.over = rules::Ending::Dead;
    check_screen();
}

TEST_CASE("a font that is cut short or overwritten is named as damaged") {
    const std::string name = GENERATE("GNUTypewriter.ttf", "EBGaramond12-Regular.otf");
    const ScratchFolder folder;
    std::filesystem::copy(SHADOWLIGHT_DATA_DIR "/fonts", folder.path());
    std::string bytes = folder.read(name);
    std::filesystem::remove(folder.path() / name);
    SECTION("cut") {
        bytes.resize(GENERATE_COPY(std::size_t{5}, std::size_t{40}, std::size_t{2000}, bytes.size() - 100));
    }
    SECTION("overwritten") { bytes.replace(bytes.size() / 2, 512, 512, 'x'); }
    folder.write(name, bytes);
    try {
        const GlyphAtlas atlas(folder.path());
        FAIL("the font was read");
    } catch (const std::runtime_error& error) {
        CHECK(std::string(error.what()).find(name + ": this font is missing or damaged") != std::string::npos);
    }
}

}  // namespace shadowlight::ui
