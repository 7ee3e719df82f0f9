// The creatures of the plant, as the creature views acts them.
#include <functional>
#include <set>
#include <utility>

#include "scene/creatures/creature_model.hpp"
#include "scene/creatures/creature_views.hpp"
#include "scene/creatures/figure_effects.hpp"
#include "scene/creatures/killer.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "support/worlds.hpp"

namespace shadowlight::scene {
namespace {

struct ShopFloor {
    explicit ShopFloor(const levels::Rows& rows) : world(works_from_ascii(rows)) { creature_views.reset(world); }

    rules::Creature& creature() { return world.floor().creatures.at(0); }
    Pose eye() const { return {terrain::at_height(terrain::middle_of(world.player.cell), terrain::kEyeHeight), 90.0F}; }
    Figure figure() const { return creature_views.figures().at(0); }

    void wait(float seconds) {
        constexpr int kFrames = 20;
        for (int frame = 0; frame < kFrames; ++frame)
            creature_views.advance(world, eye(), cave, seconds / kFrames, 0.4F);
    }
    Figure after(float seconds) {
        wait(seconds);
        return figure();
    }
    void walk(Direction direction) {
        creature().cell = creature().cell + direction;
        creature_views.move(world, creature());
    }
    void shove(Direction direction, float delay) {
        creature().cell = creature().cell + direction;
        creature_views.shove(creature(), delay);
    }
    RenderList staged() const {
        RenderList render_list{.eye = eye()};
        draw_figure(figure(), render_list);
        return render_list;
    }

    rules::World world;
    terrain::DistanceField cave = whole_cave(world.level());
    CreatureViews creature_views;
};

bool is_facing(const Figure& figure, Direction direction) {
    return glm::dot(terrain::toward_bearing(figure.facing), glm::normalize(terrain::vector_of(offset_of(direction)))) >
           0.99F;
}

bool have_same_body(const RenderList& one, const RenderList& other) {
    return one.creatures.at(0).body.joints == other.creatures.at(0).body.joints;
}

}  // namespace

TEST_CASE("each creature of the plant has its own shape, and is simply there when its door opens") {
    for (const rules::CreatureKind& kind : works_mode().creatures) {
        CHECK(std::ranges::count(creature_shapes(), kind.name) == 1);
        ShopFloor floor({std::string("@..") + kind.sign});
        floor.creature_views.appear(floor.world, floor.creature());
        CHECK(floor.figure().shape == kind.name);
        CHECK(floor.figure().buried + floor.figure().decay == 0.0F);
    }
}

TEST_CASE("one that holds a course faces along it even when it hunts, and looks round only for its blow") {
    ShopFloor floor({"...", "@W.", "..."});
    floor.creature().course = Direction::South;
    floor.creature().temper = rules::Temper::Hunting;
    CHECK(is_facing(floor.after(1.0F), Direction::South));
    floor.creature().temper = rules::Temper::WindingUp;
    CHECK(is_facing(floor.after(1.0F), Direction::West));
    floor.creature().temper = rules::Temper::Hunting;
    CHECK(is_facing(floor.after(1.0F), Direction::South));
}

TEST_CASE("an archer's warning lights her line as far as the wall, wherever the player has got to") {
    ShopFloor floor({"#.....A", "...@..."});
    CHECK(floor.staged().dynamic_mesh.vertices.empty());
    floor.creature().course = Direction::West;
    floor.creature().temper = rules::Temper::WindingUp;
    floor.wait(2.0F);
    const std::vector<terrain::Vertex> thread = floor.staged().dynamic_mesh.vertices;
    REQUIRE_FALSE(thread.empty());
    CHECK(thread.front().position.x > 5.5F);
    CHECK(thread.back().position.x == Approx(1.0).margin(0.05));
    CHECK(std::ranges::all_of(thread, [](const terrain::Vertex& vertex) {
        return terrain::cell_at(terrain::plan_of(vertex.position)).y == 0;
    }));
}

TEST_CASE("a shot is no lunge, and one that misses flies on past the player") {
    const bool hits = GENERATE(true, false);
    ShopFloor floor({"@....A"});
    floor.creature_views.shoot(floor.creature(), floor.world.player.cell);
    std::invoke(hits ? &CreatureViews::strike : &CreatureViews::miss, floor.creature_views, floor.creature());
    const Figure firing = floor.after(0.1F);
    CHECK(firing.shot > 0.0F);
    CHECK(firing.strike + std::abs(firing.lean) == 0.0F);
    CHECK((firing.range > 5.0F) == !hits);
    const std::size_t sparks = floor.staged().particles.size();
    CHECK(floor.after(kSecondsOfGunfire).shot == 0.0F);
    CHECK(floor.staged().particles.size() < sparks);
}

TEST_CASE("a shoved creature waits for the blow, slides without walking, and walks on from there") {
    ShopFloor floor({"@W..."});
    floor.shove(Direction::East, 0.2F);
    CHECK(floor.after(0.15F).place == terrain::middle_of({1, 0}));
    CHECK(floor.after(2.0F).place == terrain::middle_of({2, 0}));
    CHECK(floor.figure().steps == Approx(0.0).margin(0.001));
    floor.walk(Direction::East);
    CHECK(glm::distance(floor.after(5.0F).place, terrain::middle_of({3, 0})) < 0.01F);
}

TEST_CASE("a creature shoved over a chasm drops away flailing, and is not also slain") {
    ShopFloor floor({"@W~"});
    floor.shove(Direction::East, 0.1F);
    floor.creature_views.fall(floor.creature());
    floor.creature_views.slay(floor.creature());
    floor.world.floor().creatures.clear();
    const Figure falling = floor.after(1.0F);
    CHECK(floor.creature_views.figures().size() == 1);
    CHECK(terrain::cell_at(falling.place) == Cell{2, 0});
    CHECK(falling.altitude < -0.3F);
    CHECK(falling.pace > 0.9F);
    CHECK(falling.fall == 0.0F);
    floor.wait(2.0F);
    CHECK(floor.creature_views.figures().empty());
}

TEST_CASE("a flyer is hoisted over a machine, and if it is killed over a chasm it falls in") {
    ShopFloor floor({"@.Y%~"});
    floor.walk(Direction::East);
    CHECK(floor.after(1.0F).altitude > 0.2F);
    floor.walk(Direction::East);
    CHECK(floor.after(2.0F).altitude == Approx(0.0).margin(0.01));
    floor.creature_views.slay(floor.creature());
    CHECK(floor.after(1.0F).altitude < -0.3F);
}

TEST_CASE("the foreman does not stir in the beam, under a flare, or while he is stunned") {
    const int cause = GENERATE(0, 1, 2);
    ShopFloor floor({"@...M"});
    floor.creature().in_beam = cause == 0;
    floor.creature().stunned = cause == 1;
    if (cause == 2) floor.world.floor().flares.push_back({{3, 0}, 5, 30});
    floor.wait(0.1F);
    const RenderList caught = floor.staged();
    floor.creature_views.flinch(floor.creature());
    floor.creature_views.evade(floor.creature());
    floor.wait(0.2F);
    CHECK(have_same_body(caught, floor.staged()));

    floor.creature().in_beam = floor.creature().stunned = false;
    floor.world.floor().flares.clear();
    floor.wait(0.7F);
    CHECK_FALSE(have_same_body(caught, floor.staged()));
}

TEST_CASE("light finds the foreman already on his tile, in a new attitude each time, and a worse one as he nears") {
    ShopFloor floor({"@.......M"});
    std::vector<int> attitudes;
    for (int x = 7; x >= 1; --x) {
        floor.world.turn += 1;
        floor.walk(Direction::West);
        floor.creature().in_beam = true;
        const Figure caught = floor.after(0.01F);
        CHECK(caught.place == terrain::middle_of({x, 0}));
        attitudes.push_back(caught.frozen_pose);
    }
    CHECK(std::ranges::adjacent_find(attitudes) == attitudes.end());
    CHECK(std::set(attitudes.begin(), attitudes.end()).size() == kFrozenPoses);
    CHECK(attitudes.back() == kFrozenPoses - 1);
}

TEST_CASE("in a room left behind a creature goes slack and its time stops, until the player is back at its door") {
    ShopFloor floor({"..#...", ".@\\.W.", "..#..."});
    CHECK(floor.figure().sleep == 1.0F);
    const Figure slack = floor.after(4.0F);
    CHECK(floor.after(4.0F).time == slack.time);
    floor.world.player.cell = {2, 1};
    CHECK(floor.after(3.0F).sleep < 0.01F);
    floor.world.player.cell = {1, 1};
    CHECK(floor.after(4.0F).sleep > 0.99F);
    floor.creature_views.wound(floor.creature());
    CHECK(floor.after(0.1F).cower > 0.9F);
}

TEST_CASE("those at rest far away are not staged at all") {
    ShopFloor floor({"@" + std::string(30, '.') + "\\.WW"});
    floor.wait(4.0F);
    CHECK(floor.creature_views.figures().empty());
    floor.world.player.cell = {28, 0};
    floor.wait(0.1F);
    CHECK(floor.creature_views.figures().size() == 2);
}

TEST_CASE("a killer of the plant comes from its own tile to stand over the player, and is never there twice") {
    for (const rules::CreatureKind& kind : works_mode().creatures) {
        CAPTURE(kind.name);
        ShopFloor floor({kind.sign + std::string("..@..")});
        floor.world.over = rules::Ending::Dead;
        floor.world.killer.creature = floor.creature().kind;
        const auto killer_at = [&](float share) { return killer_figure(floor.world, floor.eye(), share, 0.0F); };
        CHECK(floor.after(0.3F).shape == kind.name);
        CHECK(killer_at(0.07F).decay == 1.0F);
        floor.wait(0.5F);
        CHECK(floor.creature_views.figures().empty());
        CHECK(killer_at(0.19F).decay == 0.0F);
        CHECK(terrain::cell_at(killer_at(0.19F).place) == Cell{0, 0});
        CHECK(terrain::cell_at(killer_at(0.8F).place) == Cell{4, 0});
    }
}

}  // namespace shadowlight::scene
