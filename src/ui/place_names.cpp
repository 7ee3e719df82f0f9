#include "ui/place_names.hpp"

#include <fmt/format.h>

#include "ui/draw/utf8.hpp"
#include "ui/inspection.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

std::string level_in_words(const World& world) {
    const char* const word = world.mode.descends ? "FLOOR" : "LEVEL";
    if (world.floors.size() == 1) return fmt::format("{} {}", word, world.level_number);
    return fmt::format("{} {} OF {}", word, world.level_number, world.floors.size());
}

}  // namespace

std::string name_of_level(const World& world, const Story& story) {
    if (!world.level().title.empty()) return world.level().title;
    // A shorter descent has the first few of the story's floors.
    const bool stops_short =
        world.mode.descends && world.floors.size() > 1 && world.floors.size() < story.level_names.size();
    const bool follows_story = stops_short || world.floors.size() == story.level_names.size();
    return follows_story ? capitalised(story.level_names[world.level_number - 1]) : std::string();
}

std::string place_in_words(const World& world) {
    if (!world.mode.has_plant()) return level_in_words(world);
    const Bay* const room = room_of_player(world);
    std::string name = shortened(room != nullptr && !room->title.empty() ? room->title : world.level().title, 26);
    for (char& letter : name) letter = capitalised({letter}).front();
    return name;
}

}  // namespace shadowlight
