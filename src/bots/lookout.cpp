#include "bots/lookout.hpp"

namespace shadowlight {
namespace {

constexpr int kInterestInCreature = 10;  // an unseen tile is 1
constexpr int kLeastInterest = 1;

struct Sight {
    Bearings bearings = 0;
    int interest = 0;
};

std::vector<Sight> sights_to_see(const Predicament& predicament) {
    const Cell eye = predicament.status.cell;
    std::vector<Sight> sights;
    Area::around(eye, predicament.mode.beam.reach).for_each_cell([&](Cell cell) {
        if (predicament.view.contains(cell) && !predicament.chart.at(cell))
            sights.push_back({predicament.beam.lighting(cell - eye), 1});
    });
    for (const Contact& contact : predicament.contacts)
        if (contact.fix == Fix::Guessed && contact.temper != Temper::Asleep)
            sights.push_back({narrowed(predicament.beam.lighting(contact.cell - eye), 1), kInterestInCreature});
    return sights;
}

int interest_in(const std::vector<Sight>& sights, Bearings swept) {
    int interest = 0;
    for (const Sight& sight : sights) interest += (sight.bearings & swept) != 0 ? sight.interest : 0;
    return interest;
}

}  // namespace

Bearings waking_bearings(const Predicament& predicament) {
    Bearings waking = 0;
    for (const Contact& contact : predicament.contacts) {
        if (contact.temper != Temper::Asleep || contact.fix == Fix::Hidden) continue;
        if (predicament.view.contains(contact.cell))
            waking |= bearings_toward(predicament.beam, contact, predicament.status.cell);
    }
    return waking;
}

std::optional<int> choose_sweep(const Predicament& predicament) {
    constexpr int kBearingsInGlance = 3;
    const std::vector<Sight> sights = sights_to_see(predicament);
    if (sights.empty()) return std::nullopt;

    const Bearings waking = waking_bearings(predicament);
    const int first = predicament.status.heading / kDegreesPerBearing;
    std::optional<int> best;
    std::pair most(kLeastInterest, -360);
    for (const int way : {1, -1}) {
        Bearings swept = bearing_bit(first);
        for (int turned = 1; turned < kBearingCount; ++turned) {
            swept |= bearing_bit(first + way * turned);
            if ((swept & waking) != 0) break;
            if (turned % kBearingsInGlance != 0) continue;
            const std::pair gain(interest_in(sights, swept), -turned * kDegreesPerBearing);
            if (gain <= most) continue;
            most = gain;
            best = way * turned * kDegreesPerBearing;
        }
    }
    return best;
}

}  // namespace shadowlight
