#include "scene/surroundings.hpp"

#include <algorithm>
#include <utility>

#include "scene/airborne.hpp"
#include "scene/easing.hpp"
#include "scene/models/fixtures.hpp"
#include "scene/models/items.hpp"

namespace shadowlight {
namespace {

constexpr float kLiftSeconds = 1.5F;
constexpr float kSwingSeconds = 0.5F;
constexpr int kForgottenBeyond = 26;  // tiles
constexpr int kDarkBeyond = 18;
constexpr int kModelledWithin = 14;
constexpr std::size_t kModelledAheadInFrame = 2;
constexpr int kTilesThatShapeDressing = 2;
constexpr float kSlabHeight = 0.1F;

// Its hinges are in the rock on either side.
float bearing_of_gate(const Level& level, Cell gate) {
    const auto walls = [&](Direction one, Direction other) {
        return static_cast<int>(is_rock(level.tile_at(gate + one))) +
               static_cast<int>(is_rock(level.tile_at(gate + other)));
    };
    return walls(Direction::East, Direction::West) >= walls(Direction::North, Direction::South) ? 0.0F : 90.0F;
}

// Differs whenever the rock round a tile would look different.
std::uint64_t signature_of_rock(const Level& level, Cell cell) {
    std::uint64_t signature = Random::stream(cell.x, cell.y).next() + static_cast<std::uint64_t>(level.scenery);
    Area::around(cell, kTilesThatShapeDressing).for_each_cell([&](Cell near) {
        const Tile tile = level.tile_at(near);
        signature =
            signature * 0x100000001b3ULL + static_cast<std::uint64_t>(tile == Tile::OpenGate ? Tile::Gate : tile);
    });
    return signature;
}

Modeller on_tile(Mesh& mesh, Cell cell) { return Modeller(mesh).at(at_height(middle_of(cell), 0.0F)); }

}  // namespace

Surroundings::Surroundings(const Level& level, std::uint64_t seed, bool leads_to_daylight)
    : level_(&level), seed_(seed), leads_to_daylight_(leads_to_daylight) {}

void Surroundings::lift(const Item& item) {
    lifted_ = Lifted{item};
    bare_slabs_.push_back(item.cell);
}

void Surroundings::swing(Cell gate) { swinging_.push_back({gate}); }

void Surroundings::advance(float seconds) {
    if (lifted_) lifted_->seconds += seconds;
    for (Swinging& swinging : swinging_) swinging.seconds += seconds;
    if (lifted_ && lifted_->seconds > kLiftSeconds) lifted_.reset();
    std::erase_if(swinging_, [](const Swinging& swinging) { return swinging.seconds > kSwingSeconds; });
}

// On arrival, while the picture is dark, it does all that there is to do.
void Surroundings::look_ahead(Cell home) {
    const std::optional<Cell> last_home = std::exchange(home_, home);
    if (last_home != home) {
        for (auto& [key, tile] : tiles_)
            if (steps_between({key.first, key.second}, home) > kDarkBeyond) tile.has_been_seen = false;
        std::erase_if(tiles_, [&](const auto& entry) {
            return steps_between({entry.first.first, entry.first.second}, home) > kForgottenBeyond;
        });
        // Items and ladders wait to be seen, since they face the way from which they are.
        ahead_ = Area::around(home, kModelledWithin).cells_where([&](Cell cell) {
            return level_->tile_at(cell) == Tile::Floor && !tiles_.contains({cell.x, cell.y}) &&
                   std::ranges::find(level_->items, cell, &Item::cell) == level_->items.end();
        });
        std::ranges::sort(ahead_, {}, [&](Cell cell) { return -squared_distance(cell, home); });
    }
    for (std::size_t done = 0; !ahead_.empty() && (done < kModelledAheadInFrame || !last_home); ++done) {
        furnished(ahead_.back(), middle_of(home));
        ahead_.pop_back();
    }
}

Surroundings::Furnished& Surroundings::furnished(Cell cell, glm::vec2 seen_from) {
    const auto found = std::ranges::find(level_->items, cell, &Item::cell);
    const Item* item = found == level_->items.end() ? nullptr : &*found;
    const bool swinging = std::ranges::find(swinging_, cell, &Swinging::gate) != swinging_.end();

    std::uint64_t signature = scramble(signature_of_rock(*level_, cell) + seed_);
    for (const int detail : {static_cast<int>(level_->tile_at(cell)), static_cast<int>(swinging),
                             item != nullptr ? 1 + static_cast<int>(item->kind) : 0})
        signature = scramble(signature + detail);

    Furnished& tile = tiles_[{cell.x, cell.y}];
    if (tile.signature != signature) {
        tile = {signature};
        furnish(tile, cell, item, swinging, seen_from);
        tile.dressing.mesh.vertices.shrink_to_fit();
    }
    return tile;
}

void Surroundings::furnish(Furnished& tile, Cell cell, const Item* item, bool swinging, glm::vec2 seen_from) const {
    const bool has_slab = item != nullptr || std::ranges::find(bare_slabs_, cell) != bare_slabs_.end();
    const auto dress = std::ranges::find(dug_, cell) == dug_.end() ? dress_tile : dress_with_spoil;
    if (!has_slab) tile.dressing = dress(*level_, cell, seed_);

    const Modeller model = on_tile(tile.dressing.mesh, cell);
    Dice dice(cell, seed_);
    if (has_slab) add_slab(model, level_->scenery, kSlabHeight, dice);
    if (item != nullptr) {
        // It happens to face the way from which it is first seen.
        const float bearing = bearing_along(seen_from - middle_of(cell)) + dice.spread(25.0F);
        const Modeller on_slab = model.at(kSlabHeight * kUp).turned(bearing);
        add_item_rest(on_slab, *item);
        add_item(on_slab, *item);
        tile.glint = model.place_of((kSlabHeight + 0.08F) * kUp);
    }
    switch (const Tile kind = level_->tile_at(cell)) {
        case Tile::Ladder: add_ladder(model.turned(bearing_along(middle_of(cell) - seen_from))); break;
        case Tile::Hatch: add_hatch(model); break;
        case Tile::Gate:
        case Tile::OpenGate: {
            const Modeller gateway = model.turned(bearing_of_gate(*level_, cell));
            add_gate_frame(gateway);
            if (!swinging) add_gate_door(gateway, kind == Tile::OpenGate ? 1.0F : 0.0F);
            break;
        }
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
    }
    // A light out of sight may still fall on what is in sight.
    for (const auto& [key, tile] : tiles_) {
        if (!tile.has_been_seen) continue;
        stage.glows.insert(stage.glows.end(), tile.dressing.glows.begin(), tile.dressing.glows.end());
        const Cell cell{key.first, key.second};
        if (level_->tile_at(cell) == Tile::Ladder)
            stage.daylight = at_height(middle_of(cell), leads_to_daylight_ ? 1.0F : 0.1F);
    }
    put_moving_things_on(stage);
}

void Surroundings::put_moving_things_on(Stage& stage) const {
    for (const Swinging& swinging : swinging_) {
        const Modeller gateway = on_tile(stage.moving, swinging.gate).turned(bearing_of_gate(*level_, swinging.gate));
        add_gate_door(gateway, ramp(0.0F, kSwingSeconds, swinging.seconds));
    }
    // A find is held up to the light for a moment, and then put away.
    if (lifted_) {
        const Lifted& lifted = *lifted_;
        const float shown = ramp(0.1F, 0.5F, lifted.seconds) * ramp(kLiftSeconds, kLiftSeconds - 0.35F, lifted.seconds);
        const glm::vec3 held = axes_of(stage.eye) * glm::vec3(-0.035F, glm::mix(-0.3F, -0.05F, shown), 0.26F);
        const Modeller palm = Modeller(stage.moving).at(stage.eye.position + held).turned(stage.eye.yaw);
        add_item(palm.tipped(stage.eye.pitch + 24.0F).turned(160.0F + 30.0F * lifted.seconds).scaled(0.32F),
                 lifted.item);
        stage.glows.push_back({stage.eye.position + 0.4F * held, 0.4F, 2.5F * shown * (stage.lamp.light + 0.1F)});
    }
}

}  // namespace shadowlight
