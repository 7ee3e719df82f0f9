// Each hint's text, which follows the mode's numbers, the device and the keymap.
#pragma once

#include "ui/hints/lessons.hpp"

namespace shadowlight {

std::vector<std::string> keys_for(const Reader& reader, std::initializer_list<Action> actions);
std::vector<std::string> keys_to_brighten(const Reader& reader);

Hint hint_on_warning(const Reader& reader);
Hint hint_on_burrower(const Reader& reader);
Hint hint_on_stalker(const Reader& reader);
Hint hint_on_sleeper(const Reader& reader);
Hint hint_on_shadow(const Reader& reader);
Hint hint_on_darkness(const Reader& reader);
Hint hint_on_dead_light(const Reader& reader);
Hint hint_on_power(const Reader& reader);
Hint hint_on_sanity(const Reader& reader);
Hint hint_on_gate(const Reader& reader);
Hint hint_on_ladder(const Reader& reader);
Hint hint_on_walking(const Reader& reader);
Hint hint_on_looking(const Reader& reader);
Hint hint_on_journal(const Reader& reader);
Hint hint_on_waiting(const Reader& reader);
Hint hint_on_low_beam(const Reader& reader);
Hint hint_on_draught(const Reader& reader);
Hint hint_on_map(const Reader& reader);
Hint hint_on_sweeping(const Reader& reader);
Hint hint_on_breathing(const Reader& reader);
Hint hint_on_catcher(const Reader& reader);
Hint hint_on_errand(const Reader& reader);
Hint hint_on_evasion(const Reader& reader);
Hint hint_on_dodging(const Reader& reader);
Hint hint_on_spikes(const Reader& reader);
Hint hint_on_bow(const Reader& reader);
Hint hint_on_defences(const Reader& reader);
Hint hint_on_inventory(const Reader& reader);
Hint hint_on_fighting(const Reader& reader);
Hint hint_on_wearing(const Reader& reader);
Hint hint_on_using(const Reader& reader);
Hint hint_on_stair(const Reader& reader);
Hint hint_on_creatures(const Reader& reader);

}  // namespace shadowlight
