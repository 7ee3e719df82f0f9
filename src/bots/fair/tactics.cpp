#include "bots/fair/tactics.hpp"

#include <limits>

#include "bots/route_planner.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kInterestInCreature = 10;  // an unseen tile is 1
constexpr int kMinInterest = 1;

struct LookTarget {
    Bearings bearings = 0;
    int interest = 0;
};

std::vector<LookTarget> look_targets(const FairContext& context) {
    const Cell eye = context.status.cell;
    std::vector<LookTarget> targets;
    Area::around(eye, context.mode.beam.reach).for_each_cell([&](Cell cell) {
        if (context.view.contains(cell) && !context.known_map.at(cell))
            targets.push_back({context.beam.lighting(cell - eye), 1});
    });
    for (const Contact& contact : context.contacts)
        if (contact.certainty == Certainty::Guessed && contact.temper != rules::Temper::Asleep)
            targets.push_back({narrowed(context.beam.lighting(contact.cell - eye), 1), kInterestInCreature});
    return targets;
}

int interest_in(const std::vector<LookTarget>& targets, Bearings swept) {
    int interest = 0;
    for (const LookTarget& target : targets) interest += (target.bearings & swept) != 0 ? target.interest : 0;
    return interest;
}

constexpr int kMaxStepsLost = 6;  // by one step off the route, hazards included
constexpr int kAvoidRadius = 3;   // in steps, round a creature that the beam cannot banish
constexpr int kAvoidShare = 30;   // per cent of an encounter, for each step within it
constexpr int kPursuerAvoidRadius = 1;
constexpr int kPursuedHaste = 800;  // per cent: backing away from what cannot be shaken off only puts off the blow
constexpr int kFarthestDanger = 14;

class MoveChooser {
public:
    MoveChooser(const FairContext& context, const RouteMap& routes, int haste)
        : context_(context),
          status_(context.status),
          routes_(routes),
          step_price_(context.cost_model.step() * haste / 100),
          onward_(best_step(routes, status_.cell)) {
        for (const Contact& contact : context.contacts) {
            if (contact.distance > kFarthestDanger) continue;
            dangers_.emplace_back(context, contact, onward_ && contact.cell == status_.cell + *onward_);
            if (contact.temper != rules::Temper::Asleep &&
                context.cost_model.is_relentless(context.mode.creatures[contact.kind]))
                step_price_ = std::max(step_price_, context.cost_model.step() * kPursuedHaste / 100);
        }
    }

    Move choose() {
        for (const rules::Light light : {rules::Light::Low, rules::Light::High, rules::Light::Off}) {
            if (can_have(light, false)) weigh_steps(light);
            if (can_have(light, true)) weigh({.cranks = true, .light = light}, cost_of_cranking());
        }
        return best_;
    }

private:
    bool can_have(rules::Light light, bool cranking) const {
        const FairPolicy& policy = context_.policy;
        if (cranking && (!policy.cranks || context_.mode.crank_power == 0)) return false;
        if (status_.power > 0 || status_.batteries > 0) return policy.allows(light);
        if (!cranking) return light == rules::Light::Off;
        return light == (status_.light == rules::Light::Off ? rules::Light::Low : status_.light);
    }

    void weigh_steps(rules::Light light) {
        for (const Direction direction : kDirections) {
            const Cell to = status_.cell + direction;
            if (!can_enter(to)) continue;
            const int lost = onward_ ? routes_.at(to) - routes_.at(status_.cell + *onward_) : 0;
            weigh({.step = direction, .light = light},
                  std::min(lost, kMaxStepsLost) * step_price_ + (is_diagonal(direction) ? 1 : 0));
        }
        weigh({.light = light}, step_price_);
    }

    bool can_enter(Cell cell) const {
        const std::optional<levels::Tile> tile = context_.known_map.at(cell);
        const bool is_on_route = routes_.at(cell) != RouteMap::kNoRoute;
        if (tile != levels::Tile::Floor && tile != levels::Tile::OpenGate && !is_on_route) return false;
        return std::ranges::none_of(context_.contacts, [&](const Contact& contact) {
            return contact.cell == cell && contact.certainty == Certainty::Exact &&
                   context_.mode.creatures[contact.kind].solid;
        });
    }

    int cost_of_cranking() const {
        int cost = step_price_ + context_.cost_model.crank();
        for (const Danger& danger : dangers_) cost += danger.cost_of_noise();
        return cost;
    }

    // Tries `move` on every bearing.
    void weigh(Move move, int cost) {
        const bool walks = move.step && context_.known_map.at(status_.cell + *move.step) != levels::Tile::Gate;
        const Cell cell = walks ? status_.cell + *move.step : status_.cell;
        cost += context_.cost_model.light(move.light);

        std::array<int, kBearingCount> extra{};
        for (const Danger& danger : dangers_) {
            const Risk risk = danger.risk(cell, move.light);
            cost += risk.unlit;
            if (risk.lighting == 0) continue;
            for (int bearing = 0; bearing < kBearingCount; ++bearing)
                if ((risk.lighting & bearing_bit(bearing)) != 0) extra[bearing] += risk.lit - risk.unlit;
        }

        // Other things being equal, it faces the way that it goes.
        const bool is_backward = move.step && context_.policy.walks_backward;
        const int natural = move.step ? (heading_of(*move.step) + (is_backward ? 180 : 0)) % 360 : status_.heading;
        for (int bearing = 0; bearing < kBearingCount; ++bearing) {
            if (cost + extra[bearing] > best_cost_.first) continue;
            move.heading = bearing * kDegreesPerBearing;
            const std::pair total(cost + extra[bearing], std::abs(degrees_between(natural, move.heading)));
            if (total >= best_cost_ || (is_backward && move.heading != natural)) continue;
            best_cost_ = total;
            best_ = move;
        }
    }

    const FairContext& context_;
    const Status& status_;
    const RouteMap& routes_;
    int step_price_;
    std::optional<Direction> onward_;
    std::vector<Danger> dangers_;
    Move best_;
    std::pair<int, int> best_cost_{std::numeric_limits<int>::max(), 0};
};

}  // namespace

Bearings waking_bearings(const FairContext& context) {
    Bearings waking = 0;
    for (const Contact& contact : context.contacts) {
        if (contact.temper != rules::Temper::Asleep || contact.certainty == Certainty::Hidden) continue;
        if (context.view.contains(contact.cell)) waking |= bearings_toward(context.beam, contact, context.status.cell);
    }
    return waking;
}

std::optional<int> choose_sweep(const FairContext& context) {
    constexpr int kBearingsInGlance = 3;
    const std::vector<LookTarget> targets = look_targets(context);
    if (targets.empty()) return std::nullopt;

    const Bearings waking = waking_bearings(context);
    const int first = context.status.heading / kDegreesPerBearing;
    std::optional<int> best;
    std::pair most(kMinInterest, -360);
    for (const int way : {1, -1}) {
        Bearings swept = bearing_bit(first);
        for (int turned = 1; turned < kBearingCount; ++turned) {
            swept |= bearing_bit(first + way * turned);
            if ((swept & waking) != 0) break;
            if (turned % kBearingsInGlance != 0) continue;
            const std::pair gain(interest_in(targets, swept), -turned * kDegreesPerBearing);
            if (gain <= most) continue;
            most = gain;
            best = way * turned * kDegreesPerBearing;
        }
    }
    return best;
}

Move choose_move(const FairContext& context, const RouteMap& routes, int haste) {
    return MoveChooser(context, routes, haste).choose();
}

std::vector<CellCost> hazards_of(const FairContext& context, const std::vector<IdleSpot>& idle_spots) {
    const CostModel& cost_model = context.cost_model;
    std::vector<CellCost> hazards;
    const auto avoid = [&](const rules::CreatureKind& kind, Cell centre) {
        if (cost_model.burns_to_repel(kind)) return;
        const int steps = cost_model.encounter(kind) * kAvoidShare / 100 / cost_model.step();
        Area::around(centre, cost_model.is_relentless(kind) ? kPursuerAvoidRadius : kAvoidRadius)
            .for_each_cell([&](Cell cell) {
                hazards.push_back({cell, steps});
            });
    };
    for (const Contact& contact : context.contacts) {
        const rules::CreatureKind& kind = context.mode.creatures[contact.kind];
        if (contact.temper == rules::Temper::Asleep && contact.certainty == Certainty::Exact)
            hazards.push_back({contact.cell, cost_model.encounter(kind) / cost_model.step()});
        if (contact.temper != rules::Temper::Asleep && contact.certainty != Certainty::Hidden)
            avoid(kind, contact.cell);
    }
    for (const IdleSpot& spot : idle_spots) avoid(context.mode.creatures[spot.kind], spot.cell);
    return hazards;
}

}  // namespace shadowlight::bots
