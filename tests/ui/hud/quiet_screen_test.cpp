// What first person says, and when it keeps quiet.
#include "content/modes/mode_file.hpp"
#include "grid/random.hpp"
#include "support/catch.hpp"
#include "support/vault.hpp"
#include "ui/hud/markers.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

// Its HUD has no instruments, so that whatever is drawn is a hint, a prompt or a message.
struct WordsOnly : TestGame {
    explicit WordsOnly(rules::World start) : TestGame(std::move(start)) {
        world.mode.presentation.hud = {"messages", "interaction", "underfoot"};
        settings.controls.hints = true;
        begin();
    }

    const DrawList& frame() { return ui.draw({1280, 720}, frame_state()); }
};

// The boxes of the lettering in each batch: a hint, a prompt and a message each have their own.
std::vector<Rect> blocks_of_words(const DrawList& list) {
    std::vector<Rect> blocks;
    for (const DrawBatch& batch : list.batches) {
        std::optional<Rect> block;
        for (const std::uint32_t index : std::span(list.indices).subspan(batch.first_index, batch.index_count)) {
            const OverlayVertex& vertex = list.vertices[index];
            if (vertex.texel == Point(GlyphAtlas::kSolidTexel)) continue;
            const Rect so_far = block.value_or(Rect{vertex.position, vertex.position});
            block = {glm::min(so_far.low, vertex.position), glm::max(so_far.high, vertex.position)};
        }
        if (block) blocks.push_back(*block);
    }
    return blocks;
}

rules::Command random_command(Random& random, const rules::World& world) {
    const auto direction = static_cast<Direction>(random.below(8));
    switch (random.below(6)) {
        case 0: return rules::Look{random.below(120) - 60};
        case 1: return rules::Wait{};
        case 2: return rules::CycleLight{};
        default: return rules::Step{direction, world.player.heading};
    }
}

}  // namespace

TEST_CASE("whatever is done among creatures, one thing is said at a time, and never over one of them") {
    const std::string name = GENERATE("escape", "night", "endless", "depths", "works");
    const rules::Mode mode = content::read_mode(name, "normal");
    const auto sign = [&](std::size_t kind) {
        return std::string(1, mode.creatures[kind % mode.creatures.size()].sign);
    };
    const levels::Rows rows{sign(0) + ".....+", ".......", "...@...", ".......", sign(1) + "....." + sign(2)};
    WordsOnly game(rules::start_world(mode, 3, levels::level_from_rows(rows), {}));
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin({1280, 720}, 1.0F);
    Random random = Random::stream(7, 0);
    int frames_with_words = 0;
    for (int command = 0; command < 80 && !game.world.over; ++command) {
        game.settings.picture.numbers = command >= 40;
        game.world.player.sanity = game.world.mode.full_sanity;
        game.play(random_command(random, game.world));
        game.pass(0.3F);
        const std::vector<Rect> blocks = blocks_of_words(game.frame());
        CAPTURE(name, command, game.frame().transcript);
        REQUIRE(blocks.size() <= 1);
        if (blocks.empty()) continue;
        ++frames_with_words;

        const ViewCamera camera{game.frame_state().eye, game.settings.picture.field_of_view};
        for (const rules::Creature& creature : rules::perceive(game.world).creatures)
            for (const float height : {0.0F, 0.25F, 0.5F})
                if (const auto offset = camera.project(canvas, centre_of_tile(creature.cell), height))
                    CHECK_FALSE(blocks.front().contains(canvas.size() / 2.0F + *offset));
    }
    CHECK(frames_with_words > 5);
}

TEST_CASE("a first meeting has no words at all") {
    const std::string sign = GENERATE("S", "Z", "T", "W");
    WordsOnly game(world_from_ascii({sign, ".", ".", ".", ".", "@"}));
    for (int turn = 0; turn < 3; ++turn) {
        game.play(rules::Wait{});
        game.pass(1.0F);
        CAPTURE(sign, turn, game.frame().transcript);
        CHECK(game.frame().transcript.empty());
    }
}

TEST_CASE("hints and news wait for a tape, subtitled or not, and danger and captions do not") {
    WordsOnly game(world_from_ascii({"@..."}));
    game.is_speaking = true;
    game.ui.present(game.world, {rules::LightChanged{rules::LightChanged::Reloaded, 0}});
    game.pass(3.0F);
    CHECK(game.frame().transcript.empty());
    game.captions = {{"something drags", 0.0F, 90.0F}};
    CHECK(game.all_said() == "[something drags] ");
    game.captions.clear();

    SECTION("danger") {
        game.ui.present(game.world, {rules::CreatureAttacked{rules::CreatureAttacked::Warned, {.cell = {0, 1}}}});
        CHECK(game.all_said() == "Something rears up behind you! ");
    }
    SECTION("afterwards") {
        game.is_speaking = false;
        CHECK(game.all_said() == "You thumb in a fresh battery. ");
        game.pass(5.0F);
        CHECK(game.says("Walk."));
    }
}

TEST_CASE("a hint that was held back has not been read") {
    WordsOnly game(world_from_ascii({"@..."}));
    game.subtitle = "Day one.";
    game.pass(30.0F);
    CHECK(game.all_said() == "Day one. ");
    CHECK(game.ui.hints_learnt().empty());
}

TEST_CASE("captions are shown with a creature in the way") {
    WordsOnly game(world_from_ascii({"T", "@"}));
    game.captions = {{"dry clicking", 0.0F, 0.0F}, {"a drip", 0.0F, 90.0F}};
    CHECK(game.all_said() == "[dry clicking] [a drip] ");
}

TEST_CASE("a blow has a number on the map, and in first person only with the setting") {
    WordsOnly game(world_from_ascii({"@", "S"}));
    const bool numbers = game.settings.picture.numbers = GENERATE(false, true);
    game.ui.present(game.world, {rules::PlayerHurt{.creature = game.world.floor().creatures.at(0), .amount = 12}});
    CHECK(game.says("The thing tears at your mind."));
    CHECK(game.says("You lose 12 sanity") == numbers);
    game.ui.set_view(View::Map);
    CHECK(game.says("The shadow tears at your mind. You lose 12 sanity."));
}

TEST_CASE("a fight in first person has no dice, damage or health in figures, unless the setting asks") {
    TestGame game(vault_on({"@M."}));
    game.world.mode.presentation.hud = {"enemy_bars", "weapons", "damage_numbers", "combat_messages", "kills"};
    const bool numbers = game.settings.picture.numbers = GENERATE(false, true);
    game.begin();
    bool has_figures = false;
    for (int blow = 0; blow < 6; ++blow) {
        game.play(stride(Direction::East));
        has_figures = has_figures || game.all_said().find_first_of("0123456789") != std::string::npos;
    }
    CHECK(has_figures == numbers);
    CHECK(game.says("/500") == numbers);
}

TEST_CASE("a creature has a bar only while it is lit and hurt") {
    TestGame game(vault_on({"@M."}));
    game.world.mode.presentation.hud = {GENERATE("enemy_bars", "overhead_bars")};
    game.world.player.heading = 90;
    const bool is_lit = GENERATE(false, true);
    const bool is_hurt = GENERATE(false, true);
    game.world.player.light = is_lit ? rules::Light::Low : rules::Light::Off;
    game.world.floor().creatures.at(0).health -= is_hurt ? 100 : 0;
    REQUIRE(rules::perceive(game.world).creatures.size() == 1);
    CHECK(game.begin().draw().indices.empty() == !(is_lit && is_hurt));
    CHECK(game.draw().transcript.empty());
}

}  // namespace shadowlight::ui
