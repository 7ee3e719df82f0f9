// Each hint's text, which follows the mode's numbers, the device and the keymap.
#pragma once

#include "ui/hints/hint_rules.hpp"

namespace shadowlight::ui {

std::vector<std::string> keys_for(const HintContext& context, std::initializer_list<settings::Action> actions);
std::vector<std::string> keys_to_brighten(const HintContext& context);

Hint hint_on_warning(const HintContext& context);
Hint hint_on_burrower(const HintContext& context);
Hint hint_on_stalker(const HintContext& context);
Hint hint_on_sleeper(const HintContext& context);
Hint hint_on_shadow(const HintContext& context);
Hint hint_on_darkness(const HintContext& context);
Hint hint_on_dead_light(const HintContext& context);
Hint hint_on_power(const HintContext& context);
Hint hint_on_sanity(const HintContext& context);
Hint hint_on_gate(const HintContext& context);
Hint hint_on_ladder(const HintContext& context);
Hint hint_on_walking(const HintContext& context);
Hint hint_on_looking(const HintContext& context);
Hint hint_on_journal(const HintContext& context);
Hint hint_on_waiting(const HintContext& context);
Hint hint_on_low_beam(const HintContext& context);
Hint hint_on_draught(const HintContext& context);
Hint hint_on_map(const HintContext& context);
Hint hint_on_sweeping(const HintContext& context);
Hint hint_on_breathing(const HintContext& context);
Hint hint_on_catcher(const HintContext& context);
Hint hint_on_objective(const HintContext& context);
Hint hint_on_evasion(const HintContext& context);
Hint hint_on_dodging(const HintContext& context);
Hint hint_on_spikes(const HintContext& context);
Hint hint_on_bow(const HintContext& context);
Hint hint_on_defences(const HintContext& context);
Hint hint_on_inventory(const HintContext& context);
Hint hint_on_fighting(const HintContext& context);
Hint hint_on_wearing(const HintContext& context);
Hint hint_on_using(const HintContext& context);
Hint hint_on_stair(const HintContext& context);
Hint hint_on_creatures(const HintContext& context);

// The words of the hints on a plant, and on the moves that are made in one.

Hint hint_on_line_of_fire(const HintContext& context);
Hint hint_on_shunner(const HintContext& context);
Hint hint_on_plan(const HintContext& context);
Hint hint_on_crafting(const HintContext& context);
Hint hint_on_seam(const HintContext& context);
Hint hint_on_generator(const HintContext& context);
Hint hint_on_switch(const HintContext& context);
Hint hint_on_leaping(const HintContext& context);
Hint hint_on_throwing(const HintContext& context);
Hint hint_on_bulkhead(const HintContext& context);
Hint hint_on_sprinting(const HintContext& context);

}  // namespace shadowlight::ui
