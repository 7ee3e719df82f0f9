#include "scene/creatures/creature_views.hpp"

#include <functional>

#include "scene/creatures/creature_model.hpp"
#include "scene/viewer.hpp"
#include "support/casting.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "support/worlds.hpp"

namespace shadowlight::scene {
namespace {

const rules::Mode& mode_for_troupes() {
    static const rules::Mode mode = content::read_mode("endless", "normal");
    return mode;
}

// One creature, far from the player.
struct Performance {
    explicit Performance(char sign, const rules::Mode& mode = mode_for_troupes())
        : world(rules::start_world(
              mode, 1, levels::level_from_rows({"...", std::string{'.', sign, '.'}, "...", "...", ".@."}), {})) {
        creature_views.reset(world);
    }

    rules::Creature& creature() { return world.floor().creatures.at(0); }
    Figure figure() const { return creature_views.figures().at(0); }

    Figure after(float seconds) {
        wait(seconds);
        return figure();
    }
    void wait(float seconds) {
        constexpr int kFrames = 20;
        const Pose eye{terrain::at_height(terrain::middle_of(world.player.cell), terrain::kEyeHeight)};
        for (int frame = 0; frame < kFrames; ++frame) creature_views.advance(world, eye, cave, seconds / kFrames, 0.4F);
    }
    void walk(Direction direction) {
        creature().cell = creature().cell + direction;
        creature_views.move(world, creature());
    }

    rules::World world;
    terrain::DistanceField cave = whole_cave(world.level());
    CreatureViews creature_views;
};

}  // namespace

TEST_CASE("every creature of Endless has a shape, and one that borrows another's is modelled as it") {
    rules::Mode mode = mode_for_troupes();
    for (rules::CreatureKind& kind : mode.creatures) {
        CHECK(std::ranges::count(creature_shapes(), kind.shape()) == 1);
        kind.borrowed_shape = "widow";
    }
    CHECK(Performance('3').figure().shape == "hound");
    CHECK(Performance('3', mode).figure().shape == "widow");
}

TEST_CASE("a wounded creature reels back and bleeds, and keeps its wounds when it has recovered") {
    Performance show(sign_of_shape("brother"), priory_mode());
    const Figure whole = show.after(1.0F);
    show.creature().full_health = 20;
    show.creature().health = 5;
    show.creature_views.wound(show.creature());
    const Figure hit = show.after(0.1F);
    CHECK(hit.cower > 0.9F);
    CHECK(hit.spurt == Approx(0.2).margin(0.1));
    CHECK(glm::distance(hit.place, whole.place) > 0.1F);

    const Figure later = show.after(1.5F);
    CHECK(later.wounds == 0.75F);
    CHECK(later.spurt == 1.0F);
    CHECK(glm::distance(later.place, whole.place) < 0.001F);
}

TEST_CASE("a creature sways aside from a miss, unhurt, and its own miss is a strike that veers") {
    const bool is_its_own = GENERATE(true, false);
    Performance show(sign_of_shape("brother"), priory_mode());
    std::invoke(is_its_own ? &CreatureViews::miss : &CreatureViews::evade, show.creature_views, show.creature());
    const Figure figure = show.after(0.2F);
    CHECK(std::abs(figure.lean) > 8.0F);
    CHECK((figure.strike > 0.5F) == is_its_own);
    CHECK(figure.wounds == 0.0F);
    CHECK(std::abs(show.after(1.0F).lean) < 0.1F);
}

TEST_CASE("a boss's roar passes, but his rage lasts, even when the player comes back to his floor") {
    Performance show(sign_of_shape("abbot"), priory_mode());
    CHECK(show.after(1.0F).rage == 0.0F);
    show.creature().enraged = true;
    show.creature_views.roar(show.creature());
    CHECK(show.after(1.0F).roar == 1.0F);
    CHECK(show.after(3.0F).roar == 0.0F);
    CHECK(show.figure().rage > 0.99F);
    show.creature_views.reset(show.world);
    CHECK(show.figure().rage == 1.0F);
}

TEST_CASE("a roamer faces the way it walks, until it notices the player") {
    Performance show('3');
    const Direction way = GENERATE(Direction::East, Direction::NorthWest);
    show.walk(way);
    CHECK(glm::dot(terrain::toward_bearing(show.after(2.0F).facing),
                   glm::normalize(terrain::vector_of(offset_of(way)))) > 0.999F);
    show.creature().temper = rules::Temper::Hunting;
    CHECK(terrain::toward_bearing(show.after(2.0F).facing).y > 0.9F);
}

TEST_CASE("a frozen creature holds its pose, on the tile where the rules have it, until the sand runs out") {
    Performance show('1');
    show.walk(Direction::East);
    const Figure moving = show.after(0.1F);
    hand_over(show.world, "g");
    show.creature_views.flinch(show.creature());
    const Figure frozen = show.after(2.0F);
    CHECK(moving.pace > 0.3F);
    for (const auto part : {&Figure::time, &Figure::steps, &Figure::pace, &Figure::facing, &Figure::cower})
        CHECK(frozen.*part == moving.*part);
    CHECK(glm::distance(frozen.place, terrain::middle_of(show.creature().cell)) < 0.01F);

    show.world.player.buffs.clear();
    CHECK(show.after(0.1F).time > frozen.time);
}

TEST_CASE("a slain creature falls, does not burn, and at last sinks out of sight") {
    Performance show('4');
    show.creature_views.slay(show.creature());
    show.world.floor().creatures.clear();
    const Figure corpse = show.after(2.0F);
    CHECK(corpse.fall == 1.0F);
    CHECK(corpse.burn + corpse.decay + corpse.buried == 0.0F);
    CHECK(show.after(3.0F).buried > 0.3F);
    show.wait(2.0F);
    CHECK(show.creature_views.figures().empty());
}

TEST_CASE("a creature that appears rises out of the floor, but a shadow forms out of smoke") {
    Performance rising('7');
    CHECK(rising.figure().buried == 0.0F);
    rising.creature_views.appear(rising.world, rising.creature());
    CHECK(rising.figure().buried == 1.0F);
    CHECK(rising.figure().decay == 0.0F);
    CHECK(rising.after(0.5F).buried > 0.2F);
    CHECK(rising.after(2.0F).buried == 0.0F);

    Performance forming('S', escape_mode());
    forming.creature_views.appear(forming.world, forming.creature());
    CHECK(forming.figure().buried == 0.0F);
    CHECK(forming.figure().decay == 1.0F);
}

TEST_CASE("those left behind a door are dropped, so that a thousand chambers cost no more than one") {
    Performance show('2');
    show.world.mode.endless = true;  // a game on one map is not
    std::size_t most = 0;
    for (std::uint32_t level = 2; level <= 1000; ++level) {
        show.world.level_number += 1;
        show.creature().id = rules::CreatureId{level};
        show.creature_views.appear(show.world, show.creature());
        show.wait(0.1F);
        most = std::max(most, show.creature_views.figures().size());
    }
    CHECK(most == 1);
}

TEST_CASE("a creature that has hurt the player is bloodied, where that costs its points") {
    Performance scored('3');
    CHECK(scored.after(1.0F).blood == 0.0F);
    scored.creature().has_hurt = true;
    CHECK(scored.after(1.0F).blood > 0.9F);

    Performance unscored('T', escape_mode());
    unscored.creature().has_hurt = true;
    CHECK(unscored.after(1.0F).blood == 0.0F);
}

TEST_CASE("where the beam neither holds nor burns, a creature flinches only from one that slows it") {
    const auto flinch_of = [](char sign, rules::Light light) {
        Performance show(sign);
        show.world.player.light = light;
        show.creature_views.flinch(show.creature());
        return show.after(0.3F).cower;
    };
    CHECK(flinch_of('2', rules::Light::High) > 0.3F);
    CHECK(flinch_of('2', rules::Light::Low) == 0.0F);
    CHECK(flinch_of('3', rules::Light::High) == 0.0F);
}

TEST_CASE("the death scene shows the killer once, whatever its kind") {
    const std::string mode = GENERATE("escape", "night", "endless", "depths", "works");
    const rules::Mode rules = content::read_mode(mode, "normal");
    for (const rules::CreatureKind& kind : rules.creatures) {
        CAPTURE(mode, kind.name);
        const levels::Rows rows{"." + std::string(1, kind.sign) + ".", ".@.", "..."};
        Viewer viewer(rules::start_world(rules, 1, levels::level_from_rows(rows), {.heading = 0}));
        REQUIRE(viewer.world.floor().creatures.size() == 1);
        viewer.world.over = rules::Ending::Dead;
        viewer.world.killer.creature = viewer.world.floor().creatures.front().kind;
        viewer.scene.present({rules::GameEnded{rules::GameEnded::Lost}});
        for (int moment = 0; moment < 6; ++moment) {
            viewer.scene.advance(0.45F);
            const auto is_there = [](const CreatureInstance& body) { return body.decay < 1.0F; };
            CHECK(std::ranges::count_if(viewer.render_list().creatures, is_there) == 1);
        }
    }
}

}  // namespace shadowlight::scene
