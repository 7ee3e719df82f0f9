#include "scene/plant/trades.hpp"

#include <algorithm>

#include "levels/bays.hpp"
#include "scene/models/ironwork.hpp"

namespace shadowlight {
namespace {

const std::vector<Trade>& all_trades() {
    static const std::vector<Trade> trades{
        {{"Turning", "Tool", "Pattern"},
         {&engine_lathe(), &engine_lathe(), &work_bench()},
         {&pillar_drill(), &pillar_drill(), &engine_lathe(), &punch_press()},
         finish::kGreen},
        {{"Press", "Foundry"},
         {&punch_press(), &punch_press(), &pipe_rack()},
         {&punch_press(), &punch_press(), &pillar_drill(), &pickling_vat()},
         finish::kGreen},
        {{"Boiler", "Turbine", "Fan", "Dynamo", "Standby"},
         {&shell_boiler(), &shell_boiler(), &saddle_tank()},
         {&sump_pump(), &shell_boiler(), &oil_drums()},
         finish::kCream},
        {{"Pump", "Tank", "Wash"},
         {&saddle_tank(), &saddle_tank(), &pickling_vat()},
         {&sump_pump(), &sump_pump(), &pickling_vat()},
         finish::kCream},
        {{"Drying", "Picking", "Loom"},
         {&power_loom(), &power_loom(), &work_bench()},
         {&power_loom(), &pickling_vat(), &packing_cases()},
         finish::kGreen},
        {{"Ore", "Tub", "Crusher", "Shaft"},
         {&ore_tubs()},
         {&ore_tubs(), &ore_tubs(), &punch_press(), &sump_pump()},
         finish::kBlueGrey},
        {{"Dock", "Store", "Scrap", "Cable"},
         {&pipe_rack(), &packing_cases(), &oil_drums(), &cable_reel()},
         {&packing_cases(), &oil_drums(), &cable_reel()},
         finish::kRedLead},
        {{"Office", "Canteen", "Clocking", "Lamp"},
         {&work_bench()},
         {&work_bench(), &work_bench(), &packing_cases()},
         finish::kGreen},
    };
    return trades;
}

}  // namespace

const Trade& trade_at(const Level& level, Cell cell, std::uint64_t seed) {
    const std::vector<Trade>& trades = all_trades();
    const std::optional<int> bay = bay_at(level, cell);
    const std::string_view title = bay ? level.bays[*bay].title : level.title;
    const auto is_in_title = [&](std::string_view word) { return title.find(word) != std::string_view::npos; };
    const auto named =
        std::ranges::find_if(trades, [&](const Trade& trade) { return std::ranges::any_of(trade.words, is_in_title); });
    if (named != trades.end()) return *named;
    return trades[Dice(bay ? level.bays[*bay].area.first : Cell{}, seed + 3)
                      .count(0, static_cast<int>(trades.size()) - 1)];
}

}  // namespace shadowlight
