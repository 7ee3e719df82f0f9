#include "scene/troupe.hpp"

#include <functional>

#include "rules/gear.hpp"
#include "scene/models/creature_shapes.hpp"
#include "scene/viewer.hpp"
#include "support/casting.hpp"
#include "support/catch.hpp"
#include "support/caves.hpp"
#include "support/worlds.hpp"

namespace shadowlight {
namespace {

const Mode& mode_for_troupes() {
    static const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "endless", "normal");
    return mode;
}

// One creature, far from the player.
struct Performance {
    explicit Performance(char sign, const Mode& mode = mode_for_troupes())
        : world(start_world(mode, 1, level_from_rows({"...", std::string{'.', sign, '.'}, "...", "...", ".@."}), {})) {
        troupe.gather(world);
    }

    Creature& creature() { return world.floor().creatures.at(0); }
    Figure figure() const { return troupe.figures().at(0); }

    Figure after(float seconds) {
        wait(seconds);
        return figure();
    }
    void wait(float seconds) {
        constexpr int kFrames = 20;
        const Pose eye{at_height(middle_of(world.player.cell), kEyeHeight)};
        for (int frame = 0; frame < kFrames; ++frame) troupe.advance(world, eye, cave, seconds / kFrames, 0.4F);
    }
    void walk(Direction direction) {
        creature().cell = creature().cell + direction;
        troupe.move(world, creature());
    }

    World world;
    CaveShape cave = whole_cave(world.level());
    Troupe troupe;
};

}  // namespace

TEST_CASE("every creature of Endless has a shape, and one that borrows another's is modelled as it") {
    Mode mode = mode_for_troupes();
    for (CreatureKind& kind : mode.creatures) {
        CHECK(std::ranges::count(kCreatureShapes, kind.shape()) == 1);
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
    show.troupe.wound(show.creature());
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
    std::invoke(is_its_own ? &Troupe::whiff : &Troupe::evade, show.troupe, show.creature());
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
    show.troupe.roar(show.creature());
    CHECK(show.after(1.0F).roar == 1.0F);
    CHECK(show.after(3.0F).roar == 0.0F);
    CHECK(show.figure().rage > 0.99F);
    show.troupe.gather(show.world);
    CHECK(show.figure().rage == 1.0F);
}

TEST_CASE("a roamer faces the way it walks, until it notices the player") {
    Performance show('3');
    const Direction way = GENERATE(Direction::East, Direction::NorthWest);
    show.walk(way);
    CHECK(glm::dot(toward_bearing(show.after(2.0F).facing), glm::normalize(vector_of(offset_of(way)))) > 0.999F);
    show.creature().temper = Temper::Hunting;
    CHECK(toward_bearing(show.after(2.0F).facing).y > 0.9F);
}

TEST_CASE("a frozen creature holds its pose, on the tile where the rules have it, until the sand runs out") {
    Performance show('1');
    show.walk(Direction::East);
    const Figure moving = show.after(0.1F);
    take_gear(show.world, 'g');
    show.troupe.flinch(show.creature());
    const Figure frozen = show.after(2.0F);
    CHECK(moving.pace > 0.3F);
    for (const auto part : {&Figure::time, &Figure::steps, &Figure::pace, &Figure::facing, &Figure::cower})
        CHECK(frozen.*part == moving.*part);
    CHECK(glm::distance(frozen.place, middle_of(show.creature().cell)) < 0.01F);

    show.world.player.boons.clear();
    CHECK(show.after(0.1F).time > frozen.time);
}

TEST_CASE("a slain creature falls, does not burn, and at last sinks out of sight") {
    Performance show('4');
    show.troupe.slay(show.creature());
    show.world.floor().creatures.clear();
    const Figure corpse = show.after(2.0F);
    CHECK(corpse.fall == 1.0F);
    CHECK(corpse.burn + corpse.decay + corpse.buried == 0.0F);
    CHECK(show.after(3.0F).buried > 0.3F);
    show.wait(2.0F);
    CHECK(show.troupe.figures().empty());
}

TEST_CASE("a creature that appears rises out of the floor, but a shadow forms out of smoke") {
    Performance rising('7');
    CHECK(rising.figure().buried == 0.0F);
    rising.troupe.appear(rising.world, rising.creature());
    CHECK(rising.figure().buried == 1.0F);
    CHECK(rising.figure().decay == 0.0F);
    CHECK(rising.after(0.5F).buried > 0.2F);
    CHECK(rising.after(2.0F).buried == 0.0F);

    Performance forming('S', escape_mode());
    forming.troupe.appear(forming.world, forming.creature());
    CHECK(forming.figure().buried == 0.0F);
    CHECK(forming.figure().decay == 1.0F);
}

TEST_CASE("those left behind a door are dropped, so that a thousand chambers cost no more than one") {
    Performance show('2');
    show.world.mode.endless = true;  // a game on one map is not
    std::size_t most = 0;
    for (std::uint32_t level = 2; level <= 1000; ++level) {
        show.world.level_number += 1;
        show.creature().id = CreatureId{level};
        show.troupe.appear(show.world, show.creature());
        show.wait(0.1F);
        most = std::max(most, show.troupe.figures().size());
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
    const auto flinch_of = [](char sign, Light light) {
        Performance show(sign);
        show.world.player.light = light;
        show.troupe.flinch(show.creature());
        return show.after(0.3F).cower;
    };
    CHECK(flinch_of('2', Light::High) > 0.3F);
    CHECK(flinch_of('2', Light::Low) == 0.0F);
    CHECK(flinch_of('3', Light::High) == 0.0F);
}

TEST_CASE("the death scene shows the killer once, whatever its kind") {
    const std::string mode = GENERATE("escape", "night", "endless", "depths", "works");
    const Mode rules = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", mode, "normal");
    for (const CreatureKind& kind : rules.creatures) {
        CAPTURE(mode, kind.name);
        const Rows rows{"." + std::string(1, kind.sign) + ".", ".@.", "..."};
        Viewer viewer(start_world(rules, 1, level_from_rows(rows), {.heading = 0}));
        REQUIRE(viewer.world.floor().creatures.size() == 1);
        viewer.world.over = Ending::Dead;
        viewer.world.killer = viewer.world.floor().creatures.front().kind;
        viewer.scene.present({Died{viewer.world.killer}});
        for (int moment = 0; moment < 6; ++moment) {
            viewer.scene.advance(0.45F);
            const auto is_there = [](const Apparition& body) { return body.decay < 1.0F; };
            CHECK(std::ranges::count_if(viewer.stage().apparitions, is_there) == 1);
        }
    }
}

}  // namespace shadowlight
