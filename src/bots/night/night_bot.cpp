#include "bots/night/night_bot.hpp"

#include "grid/arc.hpp"

namespace shadowlight {
namespace {

// Cornered, it lets a pursuer come within this many steps, so that those behind are in the beam too.
constexpr int kBurningRange = 2;

}  // namespace

Commands NightBot::decide(const Observation& observation) {
    const Status& status = observation.status;
    if (!memory_ || memory_->status.level_number != status.level_number)
        memory_ = Memory{.status = status, .chart = Chart(observation)};
    Memory& memory = *memory_;
    take_in(memory, observation);
    if (memory.is_cornered) return stand_at_bay(memory);
    if (status.light == Light::High) return {DimLight{}};

    const Aim aim(beam_, mode_.beam.reach, memory.chart, memory.roll, status.cell);
    if (const std::optional<int> sweep = aim.next_sweep(status.heading, memory.swept)) return {Look{*sweep}};

    const std::optional<Cell> next = next_cell(memory);
    if (!next) return stand_at_bay(memory);
    if (next == status.cell) return {Wait{}};
    memory.tried = next;
    return {Step{direction_of(*next - status.cell), aim.heading_for_step(*next)}};
}

void NightBot::take_in(Memory& memory, const Observation& observation) const {
    const Status& status = observation.status;
    const bool has_time_passed = std::exchange(memory.status, status).turn != status.turn;
    const std::optional<Cell> tried = std::exchange(memory.tried, std::nullopt);
    if (tried && tried != status.cell) {
        // What it walked into is in the way of its feet, but perhaps not of the beam.
        const Tile felt = memory.roll.jostle(*tried) ? Tile::Floor : Tile::Obstacle;
        if (!memory.chart.at(*tried)) memory.chart.update({.status = status, .tiles = {{*tried, felt}}});
        memory.getaway.clear();
    }
    memory.chart.update(observation);
    memory.scout.feel(observation);
    if (has_time_passed) {
        memory.swept = 0;
        if (!memory.roll.pursuers().empty()) {
            Forecast forecast = forecast_from(memory.chart, memory.roll);
            memory.roll.pass_turn(forecast, status.cell);
        }
    }
    const std::size_t pursuers = memory.roll.pursuers().size();
    memory.roll.update(observation, memory.chart);
    if (memory.roll.pursuers().size() < pursuers) memory.is_cornered = false;
}

Forecast NightBot::forecast_from(const Chart& chart, const RollCall& roll) const {
    Grid<Footing> ground(chart.area().width(), chart.area().height());
    ground.for_each_cell([&](Cell cell) {
        if (is_open(chart.at(cell).value_or(Tile::Rock))) ground[cell] = Footing::Clear;
    });
    for (const Pursuer& sleeper : roll.sleepers()) ground[sleeper.cell] = Footing::Sleeper;
    return {mode_, std::move(ground)};
}

// It keeps to its plan for as long as that is safe and leads somewhere new, or it would dither.
std::optional<Cell> NightBot::next_cell(Memory& memory) const {
    Forecast forecast = forecast_from(memory.chart, memory.roll);
    Getaway& getaway = memory.getaway;
    const auto leads_on = [&](Cell end) {
        return end == memory.chart.ladder() || (!memory.chart.at(end) && !memory.roll.sleeps_at(end));
    };
    if (getaway.empty() || !leads_on(getaway.back()) || !is_safe(getaway, forecast, memory.roll.pursuers()))
        getaway = plan(memory, forecast);
    if (getaway.empty()) return std::nullopt;
    const Cell next = getaway.front();
    getaway.pop_front();
    return next;
}

// Empty if there is no safe way. Before it wakes a sleeper it looks for room, until it has enough or has seen all.
Getaway NightBot::plan(const Memory& memory, Forecast& forecast) const {
    const Cell here = memory.status.cell;
    const auto way_to = [&](const std::optional<Venture>& venture) {
        return venture ? plan_getaway(forecast, here, memory.roll.pursuers(), *venture).value_or(Getaway{}) : Getaway{};
    };
    const auto choose = [&](Scout::Purpose purpose) {
        return memory.scout.choose(here, memory.chart, memory.roll, forecast, purpose);
    };
    const std::optional<Venture> venture = choose(Scout::Purpose::GetOn);
    Getaway way = way_to(venture);
    if (venture && !way.empty() && (!memory.roll.sleeps_at(way.back()) || can_get_past(memory, *venture, way)))
        return way;
    const Getaway detour = way_to(choose(Scout::Purpose::FindRoom));
    return detour.empty() ? way : detour;
}

// Plays the waking through in its head.
bool NightBot::can_get_past(const Memory& memory, const Venture& waking, const Getaway& approach) const {
    RollCall roll = memory.roll;
    Forecast before = forecast_from(memory.chart, roll);
    for (std::size_t turn = 0; turn + 1 < approach.size(); ++turn) roll.pass_turn(before, approach[turn]);
    roll.jostle(waking.end());

    Chart chart = memory.chart;
    chart.update({.tiles = {{waking.end(), Tile::Floor}}});
    Forecast after = forecast_from(chart, roll);
    return plan_getaway(after, waking.cell, roll.pursuers(), {waking.end(), waking.onward}).has_value();
}

// Once it has begun to burn one, it goes on until that breaks.
Commands NightBot::stand_at_bay(Memory& memory) const {
    const Status& status = memory.status;
    Bearings lighting = kAllBearings;
    memory.is_cornered = false;
    for (const Pursuer& pursuer : memory.roll.pursuers()) {
        if (steps_between(pursuer.cell, status.cell) > kBurningRange) continue;
        const Bearings shared = lighting & beam_.lighting(pursuer.cell - status.cell);
        if (shared != 0) lighting = shared;
        memory.is_cornered = true;
    }
    if (!memory.is_cornered) return {DimLight{}, Wait{}};
    const Bearings squarely = narrowed(lighting, 1) != 0 ? narrowed(lighting, 1) : lighting;
    const int heading = std::countr_zero(squarely) * kDegreesPerBearing;
    return {Look{degrees_between(status.heading, heading)}, BrightenLight{}, Wait{}};
}

}  // namespace shadowlight
