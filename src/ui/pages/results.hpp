// What the end of a game shows of it: the `results` that its mode lists.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "files/names.hpp"
#include "ui/draw/pen.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

// What a mode may list.
files::NameList result_names();

// The card beside the story's last words. Where it is the table of kills, points are called kills too.
bool shows_route(const rules::Mode& mode);
bool shows_kills(const rules::Mode& mode);

// "2 of 10 relics / level 3 / 420 turns / seed 7"
std::string summary_text(const rules::World& world, const ModeFeatures& features);

// "live", or "by turns".
const std::string& pace_text(bool is_live);

// What there was to be had, each as its icon if the player came by it and otherwise empty.
using Trophies = std::vector<std::function<void(const Pen&)>>;

// Of the first result that has any.
Trophies trophies_of(const rules::World& world, const ModeFeatures& features);

}  // namespace shadowlight::ui
