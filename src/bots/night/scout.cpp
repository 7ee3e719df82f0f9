#include "bots/night/scout.hpp"

namespace shadowlight {
namespace {

// What is added to the steps that a goal takes.
constexpr int kLadderFee = -1'000;
constexpr int kBatteryFee = -30;
constexpr int kUpwindFee = 60;
constexpr int kCrackFee = 200;  // for a step between two corners
constexpr int kWakingFee = 120;
constexpr int kWakingFeeInDraught = 45;

}  // namespace

// What the strongest draught so far says of each goal.
class Scout::Wind {
public:
    Wind(const Scent& scent, const Chart& chart)
        : lead_(scent.cell + scent.draught.direction),
          from_scent_(air_from(scent.cell, chart)),
          from_lead_(air_from(lead_, chart)) {}

    bool blows_to(Cell cell) const { return cell == lead_; }

    int fee_for(const Venture& venture) const {
        if (blows_to(venture.end())) return 0;
        const std::optional<int> beyond = from_lead_.at(venture.cell);
        if (!beyond) return kUpwindFee;
        return *beyond / kSoundUnitsPerTile + (beyond < from_scent_.at(venture.cell) ? 1 : kUpwindFee);
    }

private:
    static DistanceMap air_from(Cell source, const Chart& chart) {
        return {chart.area(), source, kSoundMetric,
                [&](Cell cell) { return !is_opaque(chart.at(cell).value_or(Tile::Rock)); }};
    }

    Cell lead_;
    DistanceMap from_scent_;
    DistanceMap from_lead_;
};

void Scout::feel(const Observation& observation) {
    const std::optional<Draught>& draught = observation.draught;
    if (draught && (!strongest_ || draught->strength > strongest_->draught.strength))
        strongest_ = Scent{observation.status.cell, *draught};
}

std::optional<Venture> Scout::choose(Cell from, const Chart& chart, const RollCall& roll, const Forecast& forecast,
                                     Purpose purpose) const {
    const DistanceMap steps = forecast.clear_steps_to(from);
    std::optional<Venture> best;
    int least = kUnlimitedReach;
    const auto weigh = [&](const Venture& venture, int fee) {
        const std::optional<int> walk = steps.at(venture.cell);
        if (!walk || *walk + fee >= least) return;
        best = venture;
        least = *walk + fee;
    };
    if (const std::optional<Cell> ladder = chart.ladder()) weigh({*ladder}, kLadderFee);
    for (const Item& item : chart.items())
        if (item.kind == ItemKind::Battery) weigh({item.cell}, kBatteryFee);

    std::optional<Wind> wind;
    if (strongest_ && purpose == Purpose::GetOn) wind.emplace(*strongest_, chart);
    const auto fee_for = [&](const Venture& venture, Direction onward) {
        const bool is_lead = wind && wind->blows_to(venture.end());
        int fee = wind ? wind->fee_for(venture) : 0;
        if (roll.sleeps_at(venture.end())) fee += is_lead ? kWakingFeeInDraught : kWakingFee;
        // A sleeper round a corner sounds two tiles off, so a blind step that way might walk into it.
        return fee + (is_diagonal(onward) && !is_lead ? kCrackFee : 0);
    };
    chart.area().for_each_cell([&](Cell cell) {
        if (!forecast.is_clear(cell)) return;
        for (const Direction onward : kDirections) {
            if (chart.at(cell + onward)) continue;
            if (purpose == Purpose::GetOn || (!is_diagonal(onward) && !roll.sleeps_at(cell + onward)))
                weigh({cell, onward}, fee_for({cell, onward}, onward));
        }
    });
    return best;
}

}  // namespace shadowlight
