#include "scene/piles.hpp"

#include <algorithm>
#include <bit>

#include "cave/space.hpp"
#include "scene/airborne.hpp"
#include "scene/models/objects.hpp"
#include "scene/showing.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMostShownInPile = 6;

}  // namespace

void Piles::follow(const World& world) {
    std::map<Key, Pile> piles;
    for (const LyingObject& lying : world.floor().objects)
        piles[{lying.cell.x, lying.cell.y}].kinds.push_back(&world.kind_of(lying.object));
    for (auto& [key, pile] : piles) {
        const auto before = piles_.find(key);
        if (before != piles_.end() && before->second.kinds == pile.kinds) pile = std::move(before->second);
    }
    piles_ = std::move(piles);
}

void Piles::hold_up(const ObjectKind& kind) {
    held_ = &kind;
    since_held_ = 0.0F;
}

// The top one stands in the middle, on those that have toppled round it. It faces the way from which it is first seen.
void Piles::model(Pile& pile, Cell cell, glm::vec2 seen_from) {
    const float facing = bearing_along(seen_from - middle_of(cell));
    const Modeller floor = Modeller(pile.mesh).grimy().at(at_height(middle_of(cell), 0.01F)).turned(facing);
    const std::span shown = std::span(pile.kinds).last(std::min(pile.kinds.size(), kMostShownInPile));
    Dice dice(cell, 9);
    pile.id = scramble(Random::stream(cell.x, cell.y).next() + std::bit_cast<std::uint32_t>(facing));
    float bearing = 60.0F;
    for (const ObjectKind* const& kind : shown) {
        const bool is_on_top = &kind == &shown.back();
        const Modeller place =
            is_on_top ? floor.at(0.025F * static_cast<float>(shown.size() - 1) * kUp).turned(dice.spread(20.0F))
                      : floor.turned(bearing).at({0.0F, 0.04F, -0.24F}).tipped(dice.between(20.0F, 45.0F));
        add_object(place, *kind);
        bearing += 137.5F;
        pile.id = scramble(pile.id + std::hash<std::string>{}(kind->name));
    }
}

void Piles::put_on(Stage& stage, std::span<const Cell> tiles) {
    if (since_held_ < kLiftSeconds) add_object(held_up(since_held_, stage).grimy().scaled(0.8F), *held_);
    for (const Cell cell : tiles) {
        const auto found = piles_.find({cell.x, cell.y});
        if (found == piles_.end()) continue;
        Pile& pile = found->second;
        if (pile.mesh.indices.empty()) model(pile, cell, plan_of(stage.eye.position));
        stage.pieces.push_back({pile.id, &pile.mesh});

        const glm::vec3 middle = at_height(middle_of(cell), 0.15F);
        const auto artefact = std::ranges::find_if(pile.kinds, &ObjectKind::artefact);
        if (artefact == pile.kinds.end())
            add_glint(middle, stage);
        else
            add_beacon(middle, tint_of((*artefact)->colour), stage);
    }
}

}  // namespace shadowlight
