#include "scene/ground_items.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "scene/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/fixtures/conveyor.hpp"
#include "scene/models/items.hpp"
#include "scene/models/objects.hpp"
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

// Those on one tile lie round a spiral, so that none hides another.
glm::vec3 resting_place(const levels::Level& level, Cell cell, int others) {
    const auto turns = static_cast<float>(others);
    const glm::vec2 offset = terrain::toward_bearing(40.0F + 137.5F * turns) * std::min(0.12F + 0.09F * turns, 0.31F);
    return terrain::at_height(terrain::middle_of(cell) + offset,
                              levels::is_belt(level.tile_at(cell)) ? kBeltTop : 0.01F);
}

}  // namespace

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

// The top one stands in the middle, on those that have toppled round it. It faces the way from which it is first seen.
void ItemPiles::build_mesh(Pile& pile, Cell cell, glm::vec2 seen_from) {
    const float facing = terrain::bearing_along(seen_from - terrain::middle_of(cell));
    const terrain::MeshBuilder floor =
        terrain::MeshBuilder(pile.mesh).grimy().at(terrain::at_height(terrain::middle_of(cell), 0.01F)).turned(facing);
    const std::span shown = std::span(pile.kinds).last(std::min(pile.kinds.size(), kMostShownInPile));
    terrain::VisualRng rng(cell, 9);
    pile.id = mix_bits(Random::stream(cell.x, cell.y).next() + std::bit_cast<std::uint32_t>(facing));
    float bearing = 60.0F;
    for (const rules::ItemKind* const& kind : shown) {
        const bool is_on_top = &kind == &shown.back();
        const terrain::MeshBuilder place =
            is_on_top ? floor.at(0.025F * static_cast<float>(shown.size() - 1) * terrain::kUp).turned(rng.spread(20.0F))
                      : floor.turned(bearing).at({0.0F, 0.04F, -0.24F}).tipped(rng.between(20.0F, 45.0F));
        add_item(place, *kind);
        bearing += 137.5F;
        pile.id = mix_bits(pile.id + std::hash<std::string>{}(kind->name));
    }
}

void ItemPiles::draw(RenderList& render_list, std::span<const Cell> tiles) {
    for (const Cell cell : tiles) {
        const auto found = piles_.find({cell.x, cell.y});
        if (found == piles_.end()) continue;
        Pile& pile = found->second;
        if (pile.mesh.indices.empty()) build_mesh(pile, cell, terrain::plan_of(render_list.eye.position));
        render_list.static_meshes.push_back({pile.id, &pile.mesh});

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
        const glm::vec3 goal = resting_place(shown.level(), item.cell, others);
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
    const terrain::MeshBuilder cave(render_list.dynamic_mesh);
    for (const LooseItem& loose : lying_) {
        if (std::ranges::find(tiles, loose.item.cell) == tiles.end()) continue;
        // It is tossed up, and bounces once.
        const float to_go = std::max(0.0F, 1.0F - loose.seconds / kTumbleSeconds);
        const float height = 0.6F * to_go * std::abs(std::sin(5.5F * to_go));
        const rules::ItemKind& kind = mode.items[loose.item.item.kind];
        add_item(cave.at(loose.place + height * terrain::kUp).turned(loose.bearing).tipped(500.0F * to_go * to_go),
                 kind);
        if (kind.artefact) add_beacon(loose.place, tint_of(kind.colour), render_list);
        if (loose.has_glint) add_glint(loose.place + 0.08F * terrain::kUp, render_list);
    }
}

}  // namespace shadowlight::scene
