#include "files/schema/hash.hpp"

#include <nlohmann/json.hpp>

#include "files/schema/json.hpp"
#include "files/schema/world_fields.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::files {
namespace {

using Document = nlohmann::json;

// A small game with something in each of the world's lists, and room for each value to change.
rules::World world_with_everything() {
    rules::Mode mode = works_mode();
    mode.creatures.front().catches = true;
    mode.levels.resize(2, mode.levels.front());
    mode.level_count = 2;
    mode.items.push_back({.name = "club", .type = rules::ItemType::Weapon});
    mode.items.push_back(mode.items.back());
    rules::World world = rules::start_world(mode, 1, levels::level_from_rows({".....", ".@.Ws", "....."}));
    const rules::Item club{static_cast<int>(mode.items.size()) - 1};
    world.creatures_made = 5;
    world.player.inventory.stacks = {{0, 1}};
    world.player.inventory.carried = {club};
    world.player.inventory.worn.front() = club;
    world.player.buffs = {{club, 3}};
    world.killer = {0, levels::Tile::Spikes};
    world.over = rules::Ending::Dead;

    rules::Floor& floor = world.floor();
    floor.route.push_back(world.player.cell);
    floor.flares = {{{1, 1}, 2, 3}};
    floor.loot[floor.creatures.front().id] = {club};
    floor.creatures.front().last_seen = floor.creatures.front().wakes_in = 1;
    floor.level.rooms = {{{0, 0}, {2, 2}}};
    floor.level.plant_rooms.at(0).chasms = {{2, 1}};
    floor.level.plant_rooms.at(0).spawns = {{{2, 1}, 'W'}};
    world.checkpoint = {floor, world.player};
    world.floors.push_back(floor);
    world.floors.back().creatures.front().id = rules::CreatureId{3};
    world.floors.back().loot = {{rules::CreatureId{3}, {club}}};
    return world;
}

// Others that might stand where `value` does. The reader says which can.
std::vector<Document> values_like(const Document& value) {
    if (value.is_boolean()) return {!value.get<bool>()};
    if (value.is_number()) return {value.get<int>() + 1, value.get<int>() - 1};

    std::vector<Document> others;
    const std::string text = value.get<std::string>();
    for (const char last : std::string("012.,xY")) others.emplace_back(text.substr(0, text.size() - 1) + last);
    for (const char* name : {"off", "high", "won", "gate", "hunting", "s", "n", "end", "crypt"})
        others.emplace_back(name);
    std::erase(others, value);
    return others;
}

std::optional<rules::World> world_in(const Document& document) {
    rules::World world;
    try {
        read_json(document.dump(), {}, [&](Entry& entry) { describe(entry, world); });
    } catch (const FileError&) {
        return std::nullopt;
    }
    return world;
}

}  // namespace

TEST_CASE("the hash changes with every field that a save holds of the world") {
    rules::World world = world_with_everything();
    Document saved = Document::parse(write_json([&](Entry& entry) { describe(entry, world); }));
    REQUIRE(hash_of(world_in(saved).value_or(rules::World{})) == hash_of(world));

    const Document fields = saved.flatten();
    REQUIRE(fields.size() > 300);
    for (const auto& field : fields.items()) {
        const std::string& place = field.key();
        if (field.value().is_null() || place.starts_with("/mode/")) continue;
        Document& value = saved[Document::json_pointer(place)];
        std::optional<rules::World> changed;
        for (const Document& other : values_like(field.value())) {
            value = other;
            if (!changed) changed = world_in(saved);
        }
        value = field.value();
        CAPTURE(place);
        CHECK((changed && hash_of(*changed) != hash_of(world)));
    }
}

TEST_CASE("the hash takes a route by its length and its latest steps, and a mode by its name and difficulty") {
    rules::World start = world_from_ascii({"@."});
    start.floor().route.resize(10'000);
    const auto changes_hash = [&](auto change) {
        rules::World world = start;
        change(world);
        return hash_of(world) != hash_of(start);
    };
    CHECK(changes_hash([](rules::World& world) { world.floor().route.pop_back(); }));
    CHECK(changes_hash([](rules::World& world) { world.floor().route.back().x = 1; }));
    CHECK_FALSE(changes_hash([](rules::World& world) { std::fill_n(world.floor().route.begin(), 9'900, Cell{1, 0}); }));
    CHECK(changes_hash([](rules::World& world) { world.mode.name = "other"; }));
    CHECK(changes_hash([](rules::World& world) { world.mode.difficulty = "other"; }));
}

}  // namespace shadowlight::files
