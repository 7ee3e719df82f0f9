#include "ui/text/place_names.hpp"

#include <fmt/format.h>

#include "ui/interactions.hpp"
#include "ui/text/inspection.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

std::string level_text(const rules::World& world) {
    const char* const word = world.mode.descends ? "FLOOR" : "LEVEL";
    if (world.floors.size() == 1) return fmt::format("{} {}", word, world.level_number);
    return fmt::format("{} {} OF {}", word, world.level_number, world.floors.size());
}

}  // namespace

std::string name_in_story(const rules::Story& story, const rules::Mode& mode, int level_number) {
    const std::vector<std::string>& names = story.level_names;
    if (level_number > std::ssize(names)) return {};
    return capitalised(mode.descends && level_number == mode.level_count ? names.back() : names[level_number - 1]);
}

std::string name_of_level(const rules::World& world, const rules::Story& story) {
    if (!world.level().title.empty()) return world.level().title;
    const bool stops_short =
        world.mode.descends && world.floors.size() > 1 && world.floors.size() < story.level_names.size();
    const bool follows_story = stops_short || world.floors.size() == story.level_names.size();
    return follows_story ? name_in_story(story, world.mode, world.level_number) : std::string();
}

std::string place_text(const rules::World& world) {
    if (!world.mode.has_plant()) return level_text(world);
    const levels::PlantRoom* const room = room_of_player(world);
    std::string name = shortened(room != nullptr && !room->title.empty() ? room->title : world.level().title, 26);
    for (char& letter : name) letter = capitalised({letter}).front();
    return name;
}

}  // namespace shadowlight::ui
