// What the rules have lit is visibly lit, and nothing else is: judged from the pixels of random meetings.
#include <fmt/format.h>

#include "app/window/screenshot_writer.hpp"
#include "app/window/window.hpp"
#include "input/beam_aim.hpp"
#include "platform/paths.hpp"
#include "render/view_renderer.hpp"
#include "rules/light/sight.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

constexpr glm::ivec2 kMeetingPicture{320, 180};
constexpr int kMeetingsOnALevel = 10;

// A creature is visibly lit if the beam makes so many of its own pixels brighter by so many levels out of 255.
constexpr int kFewestLitPixels = 4;
constexpr int kLeastBrightening = 8;

float between(Random& random, float least, float most) {
    return glm::mix(least, most, static_cast<float>(random.below(1001)) / 1000.0F);
}

// Anywhere within 0.75 of the tile's middle that has room for a head, and no rock on the way there.
glm::vec2 random_place_on(const rules::World& world, Random& random) {
    const Cell tile = world.player.cell;
    const terrain::DistanceField field(world.level(), tile - Cell{2, 2}, tile + Cell{2, 2});
    while (true) {
        const glm::vec2 offset{between(random, -0.75F, 0.75F), between(random, -0.75F, 0.75F)};
        const auto has_room = [&](float share) {
            const glm::vec2 place = terrain::middle_of(tile) + share * offset;
            const Cell under = terrain::cell_at(place);
            return levels::is_open(world.level().tile_at(under)) && under != world.floor().creatures[0].cell &&
                   field.distance(terrain::at_height(place, terrain::kEyeHeight)) > 0.14F;
        };
        if (has_room(0.5F) && has_room(1.0F)) return terrain::middle_of(tile) + offset;
    }
}

// The player on any floor, and one creature of any kind that is in sight or only just out of it: round a corner, beyond
// the beam's reach, or inside the rock if it passes through that. The gaze is on it or near it, at any pitch.
input::BodyPose stage_meeting(rules::World& world, Random& random) {
    const levels::Level& level = world.level();
    const auto is_floor = [&](Cell cell) { return level.tile_at(cell) == levels::Tile::Floor; };
    const Cell player = world.player.cell = random.pick(level.tiles.area().cells_where(is_floor));

    rules::Creature creature{.kind = random.below(static_cast<int>(world.mode.creatures.size()))};
    const rules::CreatureKind& kind = world.kind_of(creature);
    const int range = world.mode.beam.reach + 1;
    const FieldOfView view = rules::view_from_player(world, range);
    creature.cell = random.pick(Area::around(player, range).cells_where([&](Cell cell) {
        const auto is_floor_in_view = [&](Direction way) { return view.contains(cell + way) && is_floor(cell + way); };
        const bool is_in_rock = kind.passes_rock && level.tiles.contains(cell) && levels::is_rock(level.tile_at(cell));
        return cell != player && (is_floor(cell) || is_in_rock) &&
               (view.contains(cell) || std::ranges::any_of(kStraightDirections, is_floor_in_view));
    }));
    creature.temper = kind.sleeps && random.chance(1, 2) ? rules::Temper::Asleep : rules::Temper::Hunting;
    world.floor().creatures = {creature};
    world.player.light = random.chance(1, 2) ? rules::Light::Low : rules::Light::High;

    const glm::vec2 place = random_place_on(world, random);
    const float bearing = terrain::bearing_along(terrain::middle_of(creature.cell) - place);
    const float astray = 0.65F * static_cast<float>(world.mode.beam.angle);
    return {.place = place,
            .yaw = bearing + between(random, -astray, astray),
            .pitch = random.chance(2, 3) ? between(random, -20.0F, 12.0F) : between(random, -75.0F, 50.0F)};
}

class MeetingJudge {
public:
    // The light that a body gives back is the difference that blacking it makes. The beam's share of that is what goes
    // when the bulb does.
    int lit_pixels(scene::RenderList picture) {
        const std::vector<int> with_beam = light_from_bodies(picture);
        if (std::ranges::max(with_beam) < kLeastBrightening) return 0;
        picture.spotlight.light = {};
        const std::vector<int> without_beam = light_from_bodies(picture);
        int count = 0;
        for (std::size_t pixel = 0; pixel < with_beam.size(); ++pixel)
            count += with_beam[pixel] - without_beam[pixel] >= kLeastBrightening ? 1 : 0;
        return count;
    }

private:
    // Smoothing goes by contrast, so it would mix the background into a body's outline in one picture and not the next.
    app::Screenshot draw(const scene::RenderList& picture) {
        renderer_.draw(picture, kMeetingPicture, {.smoothing = false});
        return app::capture_frame(kMeetingPicture);
    }

    std::vector<int> light_from_bodies(scene::RenderList picture) {
        const app::Screenshot shown = draw(picture);
        for (scene::CreatureInstance& body : picture.creatures) {
            body.gleam = 0.0F;
            body.lit = 0.0F;
            body.body.dye = {0.0F, 0.0F, 0.0F, 1.0F};
        }
        const app::Screenshot blacked = draw(picture);
        std::vector<int> light;
        for (std::size_t green = 1; green < shown.pixels.size(); green += 3)
            light.push_back(shown.pixels[green] - blacked.pixels[green]);
        return light;
    }

    VirtualDisplay display_;
    app::Window window_{{.use = app::WindowRequest::Use::Capture, .size = app::WindowSize{64, 64}}};
    render::OffscreenFrame frame_{kMeetingPicture};
    render::ViewRenderer renderer_{platform::data_folder() / "shaders"};
};

struct MeetingTally {
    int meetings = 0;
    int lit = 0;
    int agreed = 0;
    std::string disagreements;
};

void hold_meeting(MeetingJudge& judge, rules::World world, std::uint64_t seed, MeetingTally& tally) {
    Random random(seed);
    const input::BodyPose body = stage_meeting(world, random);
    const rules::Aim gaze{wrap_heading(static_cast<int>(std::lround(body.yaw))), input::tilt_for(world, body.pitch)};
    world.player.heading = gaze.heading;
    world.player.tilt = gaze.tilt;
    const rules::Aim aim = input::aim_beam(world, world.player.cell, body);
    world.player.heading = aim.heading;
    const rules::Events events = rules::step(world, rules::Tilt{aim.tilt});

    const settings::Settings settings;
    scene::Scene scene(world, settings);
    scene.present(events);
    scene.follow(body.place, true);
    scene.aim(body.yaw, body.pitch);
    scene.settle();
    const scene::RenderList& picture = scene.render_list(static_cast<float>(kMeetingPicture.x) / kMeetingPicture.y);
    const int pixels = judge.lit_pixels(picture);

    const rules::Creature& creature = world.floor().creatures[0];
    tally.meetings += 1;
    tally.lit += creature.in_beam ? 1 : 0;
    if (creature.in_beam == (pixels >= kFewestLitPixels)) {
        tally.agreed += 1;
        return;
    }
    const Cell offset = creature.cell - world.player.cell;
    tally.disagreements +=
        fmt::format("meeting {}: a {} at {},{} is {} by the rules, and has {} lit pixels\n", seed,
                    world.kind_of(creature).name, offset.x, offset.y, creature.in_beam ? "lit" : "dark", pixels);
}

// Three levels of Escape to each two of Long Night.
MeetingTally hold_meetings(int first_level_seed, int levels) {
    MeetingJudge judge;
    MeetingTally tally;
    for (int seed = first_level_seed; seed < first_level_seed + levels; ++seed) {
        const rules::Mode mode = seed % 5 < 3 ? escape_mode() : night_mode();
        const rules::World world = rules::start_world(mode, seed, 1 + seed / 5 % mode.level_count);
        for (int meeting = 0; meeting < kMeetingsOnALevel; ++meeting)
            hold_meeting(judge, world, seed * kMeetingsOnALevel + meeting, tally);
    }
    return tally;
}

}  // namespace

TEST_CASE("the rules and the picture agree on whether a creature is lit") {
    const MeetingTally tally = hold_meetings(0, 20);
    CAPTURE(tally.lit, tally.disagreements);
    CHECK(tally.lit >= tally.meetings / 4);
    CHECK(tally.lit <= tally.meetings * 3 / 4);
    CHECK(100 * tally.agreed >= 98 * tally.meetings);
}

}  // namespace shadowlight
