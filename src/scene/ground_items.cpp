#include "scene/ground_items.hpp"

#include <algorithm>
#include <utility>

#include "scene/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/fixtures/conveyor.hpp"
#include "scene/item_model.hpp"
#include "terrain/distance_field.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr std::size_t kMostShownInPile = 6;

constexpr float kTumbleSeconds = 0.75F;
constexpr float kItemSlideLag = 0.16F;
constexpr int kFurthestRide = 2;  // tiles in one command

bool could_be(const rules::GroundItem& was, const rules::GroundItem& is) {
    return was.item.kind == is.item.kind && steps_between(was.cell, is.cell) <= kFurthestRide;
}

float resting_bearing(const rules::GroundItem& lying, const rules::Mode& mode) {
    return terrain::VisualRng(lying.cell, mode.items[lying.item.kind].sign).spread(180.0F);
}

// Items are thin, and a cave's floor would bury them.
float resting_height(const levels::Level& level, Cell cell, const terrain::Landform& landform) {
    if (levels::is_belt(level.tile_at(cell))) return kBeltTop;
    return std::max(floor_heights_of(level, cell, landform).highest, 0.01F);
}

// Those on one tile lie round a spiral, so that none hides another.
glm::vec3 resting_place(const ShownLevel& shown, Cell cell, int others) {
    const auto turns = static_cast<float>(others);
    const glm::vec2 offset = terrain::toward_bearing(40.0F + 137.5F * turns) * std::min(0.12F + 0.09F * turns, 0.31F);
    return terrain::at_height(terrain::middle_of(cell) + offset, resting_height(shown.level(), cell, shown.landform()));
}

}  // namespace

FloorHeights floor_heights_of(const levels::Level& level, Cell cell, const terrain::Landform& landform) {
    if (!terrain::geology_of(level.scenery).is_natural()) return {};
    const terrain::DistanceField field(level, cell, cell, landform);
    const float middle = field.floor_height(terrain::middle_of(cell));
    FloorHeights heights{middle, middle};
    for (const Direction way : kDirections) {
        const glm::vec2 offset = 0.2F * terrain::toward_bearing(static_cast<float>(heading_of(way)));
        const float height = field.floor_height(terrain::middle_of(cell) + offset);
        heights = {std::min(heights.lowest, height), std::max(heights.highest, height)};
    }
    return heights;
}

void ItemPiles::sync(const ShownLevel& shown, const rules::Mode& mode) {
    std::map<Key, Pile> piles;
    for (const rules::GroundItem& lying : shown.items())
        if (const rules::ItemKind& kind = mode.items[lying.item.kind];
            !kind.is_supply() && !shown.has_loose_items(lying.cell))
            piles[{lying.cell.x, lying.cell.y}].kinds.push_back(&kind);
    for (auto& [key, pile] : piles) {
        const auto before = piles_.find(key);
        if (before != piles_.end() && before->second.kinds == pile.kinds) pile = std::move(before->second);
    }
    piles_ = std::move(piles);
}

// The top one lies in the middle, and the rest round it. It faces the way from which it is first seen.
void ItemPiles::lay_out(Pile& pile, Cell cell, const RenderList& view) {
    const float bearing = terrain::bearing_along(terrain::plan_of(view.eye.position) - terrain::middle_of(cell));
    const float height = resting_height(*view.level, cell, *view.landform);
    const terrain::Frame floor = terrain::on_tile(cell).turned(bearing);
    const std::span shown = std::span(pile.kinds).last(std::min(pile.kinds.size(), kMostShownInPile));
    terrain::VisualRng rng(cell, 9);
    for (const rules::ItemKind* const& kind : shown) {
        const auto under = static_cast<float>(pile.models.size());
        const glm::vec2 offset =
            &kind == &shown.back() ? glm::vec2() : 0.22F * terrain::toward_bearing(60.0F + 137.5F * under);
        const terrain::Frame place = floor.at(terrain::at_height(offset, height + 0.008F * under));
        pile.models.push_back(lying_item(*kind, place.turned(rng.spread(20.0F))));
    }
}

void ItemPiles::draw(RenderList& render_list, std::span<const Cell> tiles) {
    for (const Cell cell : tiles) {
        const auto found = piles_.find({cell.x, cell.y});
        if (found == piles_.end()) continue;
        Pile& pile = found->second;
        if (pile.models.empty()) lay_out(pile, cell, render_list);
        render_list.models.insert(render_list.models.end(), pile.models.begin(), pile.models.end());

        const glm::vec3 middle = terrain::at_height(terrain::middle_of(cell), 0.15F);
        const auto artefact = std::ranges::find_if(pile.kinds, &rules::ItemKind::artefact);
        if (artefact == pile.kinds.end())
            add_glint(middle, render_list);
        else
            add_beacon(middle, tint_of((*artefact)->colour), render_list);
    }
}

std::vector<LooseItems::LooseItem>::iterator LooseItems::nearest_like(const rules::GroundItem& item) {
    const auto nearest = std::ranges::min_element(lying_, {}, [&](const LooseItem& loose) {
        return std::pair(!could_be(loose.item, item), steps_between(loose.item.cell, item.cell));
    });
    return nearest != lying_.end() && could_be(nearest->item, item) ? nearest : lying_.end();
}

void LooseItems::drop(const rules::GroundItem& item, const rules::Mode& mode) {
    const glm::vec3 middle = terrain::at_height(terrain::middle_of(item.cell), 0.0F);
    lying_.push_back(
        {.item = item, .place = middle, .goal = middle, .bearing = resting_bearing(item, mode), .seconds = 0.0F});
}

void LooseItems::take(const rules::GroundItem& item) {
    if (const auto found = nearest_like(item); found != lying_.end()) lying_.erase(found);
}

void LooseItems::sync(const ShownLevel& shown, const rules::Mode& mode) {
    std::vector<LooseItem> before = std::exchange(lying_, {});
    for (const rules::GroundItem& item : shown.items()) {
        if (!shown.has_loose_items(item.cell)) continue;
        const auto others = static_cast<int>(
            std::ranges::count(lying_, item.cell, [](const LooseItem& loose) { return loose.item.cell; }));
        const glm::vec3 goal = resting_place(shown, item.cell, others);
        LooseItem loose{.place = goal, .bearing = resting_bearing(item, mode)};
        if (const auto known =
                std::ranges::find_if(before, [&](const LooseItem& old) { return could_be(old.item, item); });
            known != before.end()) {
            loose = *known;
            before.erase(known);
        }
        loose.item = item;
        loose.goal = goal;
        loose.has_glint = others == 0;
        lying_.push_back(loose);
    }
}

void LooseItems::advance(float seconds) {
    for (LooseItem& loose : lying_) {
        loose.seconds += seconds;
        ease(loose.place, loose.goal, kItemSlideLag, seconds);
    }
}

void LooseItems::draw(RenderList& render_list, std::span<const Cell> tiles, const rules::Mode& mode) const {
    for (const LooseItem& loose : lying_) {
        if (std::ranges::find(tiles, loose.item.cell) == tiles.end()) continue;
        // It is tossed up, and bounces once.
        const float to_go = std::max(0.0F, 1.0F - loose.seconds / kTumbleSeconds);
        const float height = 0.6F * to_go * std::abs(std::sin(5.5F * to_go));
        const rules::ItemKind& kind = mode.items[loose.item.item.kind];
        const terrain::Frame place = terrain::Frame().at(loose.place + height * terrain::kUp).turned(loose.bearing);
        render_list.models.push_back(lying_item(kind, place.tipped(500.0F * to_go * to_go)));
        if (kind.artefact) add_beacon(loose.place, tint_of(kind.colour), render_list);
        if (loose.has_glint) add_glint(loose.place + 0.08F * terrain::kUp, render_list);
    }
}

}  // namespace shadowlight::scene
