#pragma once

#include <glm/vec2.hpp>

#include <algorithm>

#include "audio/sound_frame.hpp"
#include "audio/survey.hpp"
#include "grid/distance_map.hpp"
#include "levels/level.hpp"
#include "scene/pose.hpp"

namespace shadowlight::audio {

// What a sound sets shaking.
enum class Medium : std::uint8_t {
    Air,
    Ground,  // as well as the air: it comes straight through the rock, dull but from far off
};

// Nothing is heard from further than this many tiles along its path.
inline constexpr int kEarshot = 24;
inline constexpr int kGroundEarshot = 60;

constexpr int earshot_in(Medium medium) { return medium == Medium::Ground ? kGroundEarshot : kEarshot; }

// How a sound reaches the listener. The default is silence.
struct Arrival {
    float bearing = 0.0F;  // degrees clockwise from north
    float gain = 0.0F;
    float treble = 1.0F;
};

// The middle of a tile, on the plan: x east, y south.
inline glm::vec2 sound_place(Cell cell) { return glm::vec2(cell.x, cell.y) + 0.5F; }

// Of those within `radius` steps that pass `test`. A long thing, such as a belt or a chasm, is heard from there.
template <typename Test>
std::optional<Cell> nearest_cell(Cell centre, int radius, Test test) {
    const std::vector<Cell> cells = Area::around(centre, radius).cells_where(test);
    if (cells.empty()) return std::nullopt;
    return std::ranges::min(cells, {}, [centre](Cell cell) { return squared_distance(cell, centre); });
}

// The way that sound travels through a level to one listener.
class Acoustics {
public:
    // The level must last until the next call.
    void set_listener(const levels::Level& level, const scene::Pose& listener);
    // To be called when the rock or a door may have changed.
    void invalidate_paths() { paths_from_.reset(); }

    // Along the tunnels or straight through the rock, whichever is louder.
    Arrival arrival_from(glm::vec2 place, Medium medium = Medium::Air) const;
    // Of the space round the listener, by its width and its height.
    Reverb reverb(const Survey& survey) const;
    glm::vec2 listener_place() const { return ear_; }
    Cell listener_cell() const;
    // In a straight line, in degrees clockwise from north.
    float bearing_to(glm::vec2 place) const;

private:
    // As a cylinder, in tiles.
    struct Space {
        float radius;
        float height;
    };

    Arrival along_tunnels(glm::vec2 place) const;
    Arrival through_rock(glm::vec2 place) const;
    Arrival through_ground(glm::vec2 place) const;
    float rock_between(glm::vec2 from, glm::vec2 to) const;
    Space space_round_listener(const Survey& survey) const;
    bool is_air(Cell cell) const { return !levels::is_opaque(level_->tile_at(cell)); }

    const levels::Level* level_ = nullptr;
    glm::vec2 ear_{};
    float yaw_ = 0.0F;
    std::optional<Cell> paths_from_;
    DistanceMap paths_;
};

}  // namespace shadowlight::audio
