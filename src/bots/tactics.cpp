#include "bots/tactics.hpp"

#include <limits>

#include "bots/pathfinder.hpp"

namespace shadowlight {
namespace {

constexpr int kMostStepsLost = 6;  // by one step off the route, hazards included
constexpr int kBerth = 3;          // in steps, round a creature that the beam cannot banish
constexpr int kBerthShare = 30;    // per cent of an encounter, for each step within it
constexpr int kPursuerBerth = 1;
constexpr int kPursuedHaste = 800;  // per cent: backing away from what cannot be shaken off only puts off the blow
constexpr int kFarthestDanger = 14;

class Tactician {
public:
    Tactician(const Predicament& predicament, const RouteMap& routes, int haste)
        : predicament_(predicament),
          status_(predicament.status),
          routes_(routes),
          step_price_(predicament.appraisal.step() * haste / 100),
          onward_(best_step(routes, status_.cell)) {
        for (const Contact& contact : predicament.contacts) {
            if (contact.distance > kFarthestDanger) continue;
            dangers_.emplace_back(predicament, contact, onward_ && contact.cell == status_.cell + *onward_);
            if (contact.temper != Temper::Asleep &&
                predicament.appraisal.is_relentless(predicament.mode.creatures[contact.kind]))
                step_price_ = std::max(step_price_, predicament.appraisal.step() * kPursuedHaste / 100);
        }
    }

    Move choose() {
        for (const Light light : {Light::Low, Light::High, Light::Off}) {
            if (can_have(light, false)) weigh_steps(light);
            if (can_have(light, true)) weigh({.cranks = true, .light = light}, cost_of_cranking());
        }
        return best_;
    }

private:
    bool can_have(Light light, bool cranking) const {
        const Habits& habits = predicament_.habits;
        if (cranking && (!habits.cranks || predicament_.mode.crank_power == 0)) return false;
        if (status_.power > 0 || status_.batteries > 0) return habits.allows(light);
        if (!cranking) return light == Light::Off;
        return light == (status_.light == Light::Off ? Light::Low : status_.light);
    }

    void weigh_steps(Light light) {
        for (const Direction direction : kDirections) {
            const Cell to = status_.cell + direction;
            if (!can_enter(to)) continue;
            const int lost = onward_ ? routes_.at(to) - routes_.at(status_.cell + *onward_) : 0;
            weigh({.step = direction, .light = light},
                  std::min(lost, kMostStepsLost) * step_price_ + (is_diagonal(direction) ? 1 : 0));
        }
        weigh({.light = light}, step_price_);
    }

    bool can_enter(Cell cell) const {
        const std::optional<Tile> tile = predicament_.chart.at(cell);
        const bool is_on_route = routes_.at(cell) != RouteMap::kNoRoute;
        if (tile != Tile::Floor && tile != Tile::OpenGate && !is_on_route) return false;
        return std::ranges::none_of(predicament_.contacts, [&](const Contact& contact) {
            return contact.cell == cell && contact.fix == Fix::Exact && predicament_.mode.creatures[contact.kind].solid;
        });
    }

    int cost_of_cranking() const {
        int cost = step_price_ + predicament_.appraisal.crank();
        for (const Danger& danger : dangers_) cost += danger.cost_of_noise();
        return cost;
    }

    // Tries `move` on every bearing.
    void weigh(Move move, int cost) {
        const bool walks = move.step && predicament_.chart.at(status_.cell + *move.step) != Tile::Gate;
        const Cell cell = walks ? status_.cell + *move.step : status_.cell;
        cost += predicament_.appraisal.light(move.light);

        std::array<int, kBearingCount> extra{};
        for (const Danger& danger : dangers_) {
            const Risk risk = danger.risk(cell, move.light);
            cost += risk.unlit;
            if (risk.lighting == 0) continue;
            for (int bearing = 0; bearing < kBearingCount; ++bearing)
                if ((risk.lighting & bearing_bit(bearing)) != 0) extra[bearing] += risk.lit - risk.unlit;
        }

        // Other things being equal, it faces the way that it goes.
        const bool is_backward = move.step && predicament_.habits.walks_backward;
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

    const Predicament& predicament_;
    const Status& status_;
    const RouteMap& routes_;
    int step_price_;
    std::optional<Direction> onward_;
    std::vector<Danger> dangers_;
    Move best_;
    std::pair<int, int> best_cost_{std::numeric_limits<int>::max(), 0};
};

}  // namespace

Move choose_move(const Predicament& predicament, const RouteMap& routes, int haste) {
    return Tactician(predicament, routes, haste).choose();
}

std::vector<Fee> hazards_of(const Predicament& predicament, const std::vector<Lair>& lairs) {
    const Appraisal& appraisal = predicament.appraisal;
    std::vector<Fee> hazards;
    const auto give_berth = [&](const CreatureKind& kind, Cell centre) {
        if (appraisal.burns_to_banish(kind)) return;
        const int steps = appraisal.encounter(kind) * kBerthShare / 100 / appraisal.step();
        Area::around(centre, appraisal.is_relentless(kind) ? kPursuerBerth : kBerth).for_each_cell([&](Cell cell) {
            hazards.push_back({cell, steps});
        });
    };
    for (const Contact& contact : predicament.contacts) {
        const CreatureKind& kind = predicament.mode.creatures[contact.kind];
        if (contact.temper == Temper::Asleep && contact.fix == Fix::Exact)
            hazards.push_back({contact.cell, appraisal.encounter(kind) / appraisal.step()});
        if (contact.temper != Temper::Asleep && contact.fix != Fix::Hidden) give_berth(kind, contact.cell);
    }
    for (const Lair& lair : lairs) give_berth(predicament.mode.creatures[lair.kind], lair.cell);
    return hazards;
}

}  // namespace shadowlight
