#include "scene/plant/loose_salvage.hpp"

#include <algorithm>
#include <utility>

#include "cave/space.hpp"
#include "scene/airborne.hpp"
#include "scene/models/conveyor.hpp"
#include "scene/models/items.hpp"

namespace shadowlight {
namespace {

constexpr float kTumbleSeconds = 0.75F;
constexpr float kSnatchSeconds = 0.8F;
constexpr float kSecondsBetweenSnatches = 0.2F;
constexpr float kSalvageSlideLag = 0.16F;
constexpr int kFurthestRide = 2;  // tiles in one command

bool could_be(const Item& was, const Item& is) {
    return was.kind == is.kind && was.sign == is.sign && was.relic == is.relic &&
           steps_between(was.cell, is.cell) <= kFurthestRide;
}

// Those on one tile lie round a spiral, so that none hides another.
glm::vec3 resting_place(const Level& level, Cell cell, int others) {
    const auto turns = static_cast<float>(others);
    const glm::vec2 offset = toward_bearing(40.0F + 137.5F * turns) * std::min(0.12F + 0.09F * turns, 0.31F);
    return at_height(middle_of(cell) + offset, is_belt(level.tile_at(cell)) ? kBeltTop : 0.01F);
}

}  // namespace

std::vector<LooseSalvage::Loose>::iterator LooseSalvage::nearest_like(const Item& item) {
    const auto nearest = std::ranges::min_element(lying_, {}, [&](const Loose& loose) {
        return std::pair(!could_be(loose.item, item), steps_between(loose.item.cell, item.cell));
    });
    return nearest != lying_.end() && could_be(nearest->item, item) ? nearest : lying_.end();
}

void LooseSalvage::drop(const Item& item) {
    const glm::vec3 middle = at_height(middle_of(item.cell), 0.0F);
    lying_.push_back({.item = item,
                      .place = middle,
                      .goal = middle,
                      .bearing = Dice(item.cell, item.sign).spread(180.0F),
                      .seconds = 0.0F});
}

void LooseSalvage::take(const Item& item) {
    const auto found = nearest_like(item);
    if (found == lying_.end()) return;
    found->seconds = taken_.empty() ? 0.0F : std::min(0.0F, taken_.back().seconds - kSecondsBetweenSnatches);
    taken_.push_back(*found);
    lying_.erase(found);
}

void LooseSalvage::follow(const Level& level) {
    std::vector<Loose> before = std::exchange(lying_, {});
    for (const Item& item : level.items) {
        const auto others =
            static_cast<int>(std::ranges::count(lying_, item.cell, [](const Loose& loose) { return loose.item.cell; }));
        const glm::vec3 goal = resting_place(level, item.cell, others);
        Loose loose{.place = goal, .bearing = Dice(item.cell, item.sign).spread(180.0F)};
        if (const auto known = std::ranges::find_if(before, [&](const Loose& old) { return could_be(old.item, item); });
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

void LooseSalvage::advance(float seconds) {
    for (Loose& loose : lying_) {
        loose.seconds += seconds;
        ease(loose.place, loose.goal, kSalvageSlideLag, seconds);
    }
    for (Loose& loose : taken_) loose.seconds += seconds;
    std::erase_if(taken_, [](const Loose& loose) { return loose.seconds > kSnatchSeconds; });
}

void LooseSalvage::put_on(Stage& stage, std::span<const Cell> tiles, const Mode& mode) const {
    const Modeller cave(stage.moving);
    for (const Loose& loose : lying_) {
        if (std::ranges::find(tiles, loose.item.cell) == tiles.end()) continue;
        // It is tossed up, and bounces once.
        const float to_go = std::max(0.0F, 1.0F - loose.seconds / kTumbleSeconds);
        const float height = 0.6F * to_go * std::abs(std::sin(5.5F * to_go));
        add_item(cave.at(loose.place + height * kUp).turned(loose.bearing).tipped(500.0F * to_go * to_go), loose.item,
                 mode);
        if (loose.has_glint) add_glint(loose.place + 0.08F * kUp, stage);
    }
    for (const Loose& loose : taken_) {
        const float raised = ramp(0.0F, 0.45F * kSnatchSeconds, loose.seconds);
        const float pocketed = ramp(0.65F * kSnatchSeconds, kSnatchSeconds, loose.seconds);
        const glm::vec3 hand =
            stage.eye.position + axes_of(stage.eye) * glm::vec3(-0.1F, glm::mix(-0.11F, -0.32F, pocketed), 0.3F);
        add_item(cave.at(glm::mix(loose.place, hand, raised))
                     .turned(loose.bearing + 60.0F * raised)
                     .scaled(glm::mix(1.0F, 0.4F, raised)),
                 loose.item, mode);
        if (&loose == &taken_.front())
            stage.glows.push_back({glm::mix(hand, stage.eye.position, 0.6F), 0.45F,
                                   2.0F * raised * (1.0F - pocketed) * (stage.lamp.light + 0.1F)});
    }
}

}  // namespace shadowlight
