#include "scene/surroundings.hpp"

#include <algorithm>
#include <utility>

#include "cave/cave_shape.hpp"
#include "scene/airborne.hpp"
#include "scene/chests.hpp"
#include "scene/doors.hpp"
#include "scene/easing.hpp"
#include "scene/models/door.hpp"
#include "scene/models/fixtures.hpp"
#include "scene/models/items.hpp"
#include "scene/models/stairs.hpp"
#include "scene/models/trap.hpp"
#include "scene/models/treasure.hpp"
#include "scene/plant/installations.hpp"
#include "scene/showing.hpp"

namespace shadowlight {
namespace {

constexpr float kSwingSeconds = 0.5F;
constexpr int kForgottenBeyond = 26;  // tiles
constexpr int kDarkBeyond = 18;
constexpr int kModelledWithin = 14;
constexpr std::size_t kModelledAheadInFrame = 2;
constexpr int kTilesThatShapeDressing = 2;
constexpr float kSlabHeight = 0.1F;
constexpr glm::vec3 kKeyLight{1.0F, 0.72F, 0.25F};

// Differs whenever the rock round a tile would look different.
std::uint64_t signature_of_rock(const Level& level, Cell cell) {
    std::uint64_t signature = Random::stream(cell.x, cell.y).next() + static_cast<std::uint64_t>(level.scenery);
    Area::around(cell, kTilesThatShapeDressing).for_each_cell([&](Cell near) {
        signature = signature * 0x100000001b3ULL + static_cast<std::uint64_t>(bare_tile(level, near));
    });
    return signature;
}

// That of a wall beside it, or else the way behind a player who arrives.
float bearing_of_stair(const Level& level, Cell cell) {
    for (const Direction side : kStraightDirections)
        if (is_rock(level.tile_at(cell + side))) return static_cast<float>(heading_of(side));
    return 90.0F * std::round(static_cast<float>(level.heading) / 90.0F) + 180.0F;
}

void add_way_between_levels(const Modeller& model, const Level& level, Cell cell, glm::vec2 seen_from) {
    const bool is_built = geology_of(level.scenery).is_built;
    const float onward = bearing_along(middle_of(cell) - seen_from);
    if (level.tile_at(cell) == Tile::Hatch)
        return is_built ? add_stair_down(model.turned(onward - 100.0F)) : add_hatch(model);
    return is_built ? add_stair_up(model.turned(bearing_of_stair(level, cell))) : add_ladder(model.turned(onward));
}

}  // namespace

Surroundings::Surroundings(const World& world, const Chambers& chambers)
    : mode_(&world.mode), chambers_(&chambers), seed_(world.seed), leads_to_daylight_(world.on_last_level()) {}

void Surroundings::lift(const Item& item) {
    if (mode_->has_plant()) return;
    lifted_ = Lifted{item};
    bare_slabs_.push_back(item.cell);
}

void Surroundings::swing(Cell gate) { swinging_.push_back({gate}); }

void Surroundings::forget(Area area) {
    const auto is_inside = [&](Cell cell) { return area.contains(cell); };
    std::erase_if(tiles_, [&](const auto& entry) { return is_inside({entry.first.first, entry.first.second}); });
    for (std::vector<Cell>* cells : {&ahead_, &bare_slabs_, &dug_}) std::erase_if(*cells, is_inside);
}

void Surroundings::advance(float seconds) {
    if (lifted_) lifted_->seconds += seconds;
    for (Swinging& swinging : swinging_) swinging.seconds += seconds;
    if (lifted_ && lifted_->seconds > kLiftSeconds) lifted_.reset();
    std::erase_if(swinging_, [](const Swinging& swinging) { return swinging.seconds > kSwingSeconds; });
}

// On arrival, while the picture is dark, it does all that there is to do.
void Surroundings::look_ahead(Cell home) {
    const std::optional<Cell> last_home = std::exchange(home_, home);
    if (std::exchange(has_changed_, false) || last_home != home) {
        for (auto& [key, tile] : tiles_)
            if (steps_between({key.first, key.second}, home) > kDarkBeyond) tile.has_been_seen = false;
        std::erase_if(tiles_, [&](const auto& entry) {
            return steps_between({entry.first.first, entry.first.second}, home) > kForgottenBeyond;
        });
        // Items and ladders wait to be seen, since they face the way from which they are.
        ahead_ = Area::around(home, kModelledWithin).cells_where([&](Cell cell) {
            const Tile tile = level().tile_at(cell);
            return !is_rock(tile) && tile != Tile::Ladder && !tiles_.contains({cell.x, cell.y}) &&
                   item_on(cell) == nullptr;
        });
        std::ranges::sort(ahead_, {}, [&](Cell cell) { return -squared_distance(cell, home); });
    }
    for (std::size_t done = 0; !ahead_.empty() && (done < kModelledAheadInFrame || !last_home); ++done) {
        furnished(ahead_.back(), middle_of(home));
        ahead_.pop_back();
    }
}

// A plant's items move about, so they are Machinery's.
const Item* Surroundings::item_on(Cell cell) const {
    if (mode_->has_plant()) return nullptr;
    const auto found = std::ranges::find(level().items, cell, &Item::cell);
    return found == level().items.end() ? nullptr : &*found;
}

Surroundings::Furnished& Surroundings::furnished(Cell cell, glm::vec2 seen_from) {
    const Item* item = item_on(cell);
    const bool swinging = std::ranges::find(swinging_, cell, &Swinging::gate) != swinging_.end();

    std::uint64_t signature =
        scramble(signature_of_rock(level(), cell) + signature_of_installation(level(), cell, seed_) + seed_);
    for (const int detail :
         {static_cast<int>(level().tile_at(cell)), static_cast<int>(swinging),
          item != nullptr ? 1 + static_cast<int>(item->kind) + 0x100 * item->sign : 0,
          static_cast<int>(chambers_->theme_at(cell).value_or(Theme::Store)), static_cast<int>(is_dug(cell))})
        signature = scramble(signature + detail);

    Furnished& tile = tiles_[{cell.x, cell.y}];
    if (tile.signature != signature) {
        tile = {signature};
        furnish(tile, cell, item, swinging, seen_from);
        tile.dressing.mesh.vertices.shrink_to_fit();
    }
    return tile;
}

bool Surroundings::is_dug(Cell cell) const { return std::ranges::find(dug_, cell) != dug_.end(); }

Dressing Surroundings::dressing_of(Cell cell, bool has_slab) const {
    if (is_dug(cell) && !has_slab) return dress_with_spoil(level(), cell, seed_);
    const std::optional<Theme> theme = chambers_->theme_at(cell);
    Dressing dressing;
    if (theme) dressing = dress_chamber_tile(level(), cell, seed_, *theme);
    if (has_slab && level().scenery != Scenery::Plant) return dressing;  // pipes and trusses must run on
    if (theme)
        add_fitting(level(), cell, seed_, *theme, dressing);
    else
        dressing = dress_tile(level(), cell, seed_);
    if (level().scenery != Scenery::Plant)
        add_furniture(level(), cell, seed_, theme.value_or(theme_of(level().scenery)), dressing);
    add_installation(level(), cell, seed_, dressing.mesh);
    return dressing;
}

void Surroundings::furnish(Furnished& tile, Cell cell, const Item* item, bool swinging, glm::vec2 seen_from) const {
    const bool has_slab = item != nullptr || std::ranges::find(bare_slabs_, cell) != bare_slabs_.end();
    tile.dressing = dressing_of(cell, has_slab);

    const Modeller model = on_tile(tile.dressing.mesh, cell);
    Dice dice(cell, seed_);
    if (has_slab) add_slab(model, level().scenery, kSlabHeight, dice);
    if (item != nullptr) {
        // It happens to face the way from which it is first seen.
        const float bearing = bearing_along(seen_from - middle_of(cell)) + dice.spread(25.0F);
        const Modeller on_slab = model.at(kSlabHeight * kUp).turned(bearing);
        add_item_rest(on_slab, *item);
        add_item(on_slab, *item, *mode_);
        tile.is_beacon = item->kind == ItemKind::Key && chambers_->theme_at(cell);
        tile.glint = model.place_of((kSlabHeight + 0.08F) * kUp);
    }
    switch (const Tile kind = level().tile_at(cell)) {
        case Tile::Ladder:
        case Tile::Hatch: add_way_between_levels(model, level(), cell, seen_from); break;
        case Tile::Gate:
        case Tile::OpenGate: {
            const Modeller gateway = model.turned(bearing_through(level(), cell));
            add_gate_frame(gateway);
            if (!swinging) add_gate_door(gateway, kind == Tile::OpenGate ? 1.0F : 0.0F);
            break;
        }
        case Tile::Spikes: add_trap_plate(model); break;
        case Tile::Chest:
        case Tile::OpenChest: add_chest_body(model.turned(bearing_of_chest(level(), cell))); break;
        case Tile::Door:
        case Tile::OpenDoor:
        case Tile::SealedDoor: add_door_wall(model.turned(bearing_through(level(), cell))); break;
        default: break;
    }
}

void Surroundings::put_on(Stage& stage, std::span<const Cell> tiles) {
    look_ahead(cell_at(plan_of(stage.eye.position)));
    for (const Cell cell : tiles) {
        Furnished& tile = furnished(cell, plan_of(stage.eye.position));
        tile.has_been_seen = true;
        if (!tile.dressing.mesh.indices.empty()) stage.pieces.push_back({tile.signature, &tile.dressing.mesh});
        for (const Drip& drip : tile.dressing.drips) add_falling_drop(drip, stage);
        if (tile.glint) add_glint(*tile.glint, stage);
        if (tile.glint && tile.is_beacon) add_beacon(*tile.glint, kKeyLight, stage);
    }
    // A light out of sight may still fall on what is in sight.
    for (const auto& [key, tile] : tiles_) {
        if (!tile.has_been_seen) continue;
        stage.glows.insert(stage.glows.end(), tile.dressing.glows.begin(), tile.dressing.glows.end());
        const Cell cell{key.first, key.second};
        if (level().tile_at(cell) == Tile::Ladder && !mode_->descends)
            stage.daylight = at_height(middle_of(cell), leads_to_daylight_ ? 1.0F : 0.1F);
    }
    put_moving_things_on(stage);
}

void Surroundings::put_moving_things_on(Stage& stage) const {
    for (const Swinging& swinging : swinging_) {
        const Modeller gateway = on_tile(stage.moving, swinging.gate).turned(bearing_through(level(), swinging.gate));
        add_gate_door(gateway, ramp(0.0F, kSwingSeconds, swinging.seconds));
    }
    if (lifted_) add_item(held_up(lifted_->seconds, stage), lifted_->item, *mode_);
}

}  // namespace shadowlight
