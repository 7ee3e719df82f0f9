#include "scene/previews.hpp"

#include "grid/arc.hpp"
#include "rules/agility.hpp"
#include "rules/missiles.hpp"
#include "rules/population.hpp"
#include "rules/sight.hpp"
#include "rules/striking.hpp"
#include "scene/chalk.hpp"
#include "scene/easing.hpp"
#include "scene/leap_arc.hpp"
#include "scene/models/conveyor.hpp"

namespace shadowlight {
namespace {

constexpr float kMarkFadeSeconds = 0.09F;
constexpr glm::vec3 kEastward{1.0F, 0.0F, 0.0F};
constexpr glm::vec3 kSouthward{0.0F, 0.0F, 1.0F};

glm::vec3 chalked_floor_of(const Level& level, Cell cell) {
    return at_height(middle_of(cell), is_belt(level.tile_at(cell)) ? kBeltTop + 0.02F : 0.03F);
}

glm::vec3 level_way(Cell from, Cell to) { return at_height(glm::normalize(vector_of(to - from)), 0.0F); }

// Seen from its own end a single arc is only an upright line, so there is one for each foot. The dust drifts along
// them.
template <typename PlaceAt>
void draw_flight(const Chalk& chalk, glm::vec3 right, float tiles, PlaceAt place_at) {
    const float motes = std::ceil(11.0F * tiles);
    const float drift = glm::fract(0.9F * chalk.stage.time);
    for (int mote = 0; mote < static_cast<int>(motes); ++mote) {
        const float flight = (static_cast<float>(mote) + drift) / motes;
        const Chalk dust{chalk.stage, chalk.strength * 0.8F * ramp(1.0F, 0.94F, flight), chalk.colour};
        for (const float side : {-0.17F, 0.17F}) dust.mote(place_at(flight) + side * right, 0.012F);
    }
}

void draw_wall_run(const Chalk& chalk, const LeapArc& arc, glm::vec3 way) {
    const glm::vec3 to_wall = at_height(vector_of(offset_of(arc.path.wall)), 0.0F);
    for (const float flight : LeapArc::kKicksAlongWall) {
        const glm::vec3 tip = arc.place_at(flight) + 0.2F * to_wall + 0.3F * kUp + 0.15F * way;
        chalk.stroke({tip - 0.3F * way + 0.12F * kUp, tip, tip - 0.3F * way - 0.12F * kUp}, 4);
    }
}

void draw_leap(Chalk chalk, Cell from, Cell chasm) {
    const glm::vec3 way = level_way(from, chasm);
    const glm::vec3 right = glm::cross(way, kUp);
    const std::optional<LeapPath> path = leap_in(*chalk.stage.level, from, direction_of(chasm - from));
    if (!path) {
        chalk.colour = Chalk::kRed;
        const glm::vec3 edge = at_height(middle_of(from), 0.0F) + 0.35F * way;
        draw_flight(chalk, right, 2.5F,
                    [&](float flight) { return edge + 2.2F * flight * way + flight * (1.4F - 1.9F * flight) * kUp; });
        chalk.strength *= 1.6F;
        return chalk.cross(edge + 1.3F * way + 0.42F * kUp, 0.13F * right, 0.13F * kUp, 1);
    }
    const LeapArc arc{from, *path};
    draw_flight(chalk, right, static_cast<float>(arc.tiles()), [&](float flight) { return arc.place_at(flight); });
    chalk.ring(chalked_floor_of(*chalk.stage.level, path->landing), 0.3F * right, 0.3F * way, 2);
    if (path->kind == LeapKind::Double) chalk.ring(arc.place_at(LeapArc::kSecondLeap), 0.17F * right, 0.12F * way, 3);
    if (path->kind == LeapKind::WallKick) draw_wall_run(chalk, arc, way);
}

void draw_sprint(const Chalk& chalk, Cell from, Cell end) {
    const glm::vec3 way = level_way(from, end);
    const glm::vec3 right = glm::cross(way, kUp);
    const Direction direction = direction_of(end - from);
    for (Cell cell = from; cell != end;) {
        cell = cell + direction;
        const glm::vec3 tip = chalked_floor_of(*chalk.stage.level, cell);
        chalk.stroke({tip - 0.3F * way - 0.17F * right, tip, tip - 0.3F * way + 0.17F * right}, 5);
    }
    const glm::vec3 bar = chalked_floor_of(*chalk.stage.level, end) + 0.2F * way;
    chalk.stroke({bar - 0.3F * right, bar, bar + 0.3F * right}, 6);
}

void draw_throw(Chalk chalk, Cell end, bool is_at_creature) {
    const glm::vec3 place = chalked_floor_of(*chalk.stage.level, end);
    chalk.strength *= is_at_creature ? 0.9F : 0.5F;
    if (!is_at_creature) return chalk.cross(place, 0.13F * kEastward, 0.13F * kSouthward, 7);
    chalk.colour = Chalk::kRed;
    chalk.ring(place, 0.36F * kEastward, 0.36F * kSouthward, 9);
}

// The floor of the next tile is below the view, so these hang in the air.
void draw_strike(Chalk chalk, Cell from, Cell target, bool is_at_creature) {
    const glm::vec3 way = level_way(from, target);
    const glm::vec3 right = glm::cross(way, kUp);
    const glm::vec3 middle = at_height(middle_of(target), is_at_creature ? 0.58F : 0.42F) - 0.1F * way;
    const float half_height = is_at_creature ? 0.2F : 0.1F;
    chalk.strength *= 0.6F;
    for (const glm::vec3 side : {right, -right}) {
        for (const glm::vec3 upward : {kUp, -kUp}) {
            const glm::vec3 corner = middle + 0.26F * side + half_height * upward;
            chalk.stroke({corner - 0.06F * side, corner, corner - 0.06F * upward}, 10);
        }
    }
}

}  // namespace

void Previews::Mark::advance(bool is_busy, float seconds) {
    if (wanted && strength == 0.0F) shown = *wanted;
    const bool is_right = wanted == shown && !is_busy;
    strength = glm::clamp(strength + (is_right ? 0.6F : -1.0F) * seconds / kMarkFadeSeconds, 0.0F, 1.0F);
}

void Previews::intend(std::optional<Direction> leap, std::optional<Direction> sprint) {
    leap_way_ = leap;
    sprint_way_ = sprint;
}

// No mark may give away a creature that the player cannot see.
void Previews::follow(const World& world) {
    const Cell here = world.player.cell;
    strike_.wanted.reset();
    throw_.wanted.reset();
    if (const std::optional<Cell> target = strike_target(world))
        strike_.wanted = Target{here, *target, is_taken(world, *target)};
    const std::optional<Throw> cast = next_throw(world);
    if (!cast || cast->flight.end == here) return;
    const Flight& flight = cast->flight;
    if (flight.target ? Eyesight(world).sees(flight.end) : is_open(world.level().tile_at(flight.end)))
        throw_.wanted = Target{{}, flight.end, flight.target.has_value()};
}

void Previews::advance(const World& world, bool is_busy, float seconds) {
    const Cell here = world.player.cell;
    const Cell stop = sprint_way_ ? sprint_end(world, *sprint_way_) : here;
    const bool is_at_edge = leap_way_ && world.level().tile_at(here + *leap_way_) == Tile::Chasm;
    leap_.wanted = is_at_edge ? std::optional(Target{here, here + *leap_way_}) : std::nullopt;
    sprint_.wanted = stop != here ? std::optional(Target{here, stop}) : std::nullopt;
    for (Mark* mark : {&leap_, &sprint_, &strike_}) mark->advance(is_busy, seconds);
    // One thing at a time, unless there is something to throw at.
    throw_.advance(is_busy || ((leap_.wanted || sprint_.wanted) && !throw_.shown.is_creature), seconds);
}

void Previews::put_on(Stage& stage) const {
    if (leap_.strength > 0.0F) draw_leap({stage, leap_.strength}, leap_.shown.from, leap_.shown.to);
    if (sprint_.strength > 0.0F) draw_sprint({stage, sprint_.strength}, sprint_.shown.from, sprint_.shown.to);
    if (throw_.strength > 0.0F) draw_throw({stage, throw_.strength}, throw_.shown.to, throw_.shown.is_creature);
    if (strike_.strength > 0.0F)
        draw_strike({stage, strike_.strength}, strike_.shown.from, strike_.shown.to, strike_.shown.is_creature);
}

}  // namespace shadowlight
