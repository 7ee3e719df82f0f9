#include "app/catalogue.hpp"

#include <algorithm>

#include "files/file_error.hpp"
#include "files/mode_file.hpp"
#include "files/story_file.hpp"
#include "scene/item_shapes.hpp"
#include "scene/models/creature_shapes.hpp"
#include "scene/sound/voices.hpp"
#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

Story plain_story() {
    return {.opening = "You wake in the dark, with a flashlight in your hand.",
            .death = {.title = "Lost", .text = "The dark has had the last of your mind."}};
}

ModeOffer offer_of_mode(const std::filesystem::path& data, const std::string& name) {
    Story story = load_story(data, name);
    ModeOffer offer{.name = name, .title = story.title, .note = story.summary, .place = story.place_in_menu};
    for (const std::string& difficulty : list_difficulties(data / "assets/modes", name))
        offer.difficulties.push_back(
            {difficulty, story.difficulty_notes[difficulty], load_mode(data, name, difficulty)});
    return offer;
}

}  // namespace

Mode load_mode(const std::filesystem::path& data, const std::string& name, const std::string& difficulty) {
    return read_mode(data / "assets/modes", name, difficulty,
                     {.creature_shapes = kCreatureShapes, .voices = kVoiceNames, .item_shapes = kItemShapes});
}

Story load_story(const std::filesystem::path& data, const std::string& mode) {
    const std::filesystem::path file = data / "assets/story" / (mode + ".toml");
    Story story = std::filesystem::exists(file) ? read_story(file) : plain_story();
    if (story.title.empty()) story.title = capitalised(mode);
    return story;
}

std::vector<ModeOffer> with_mode_in_play(std::vector<ModeOffer> offers, const Mode& mode, const Story& story) {
    if (std::ranges::count(offers, mode.name, &ModeOffer::name) == 0)
        offers.push_back({mode.name, story.title, story.summary, {{mode.difficulty, "", mode}}});
    return offers;
}

Catalogue read_catalogue(const std::filesystem::path& data) {
    Catalogue catalogue;
    for (const std::string& name : list_modes(data / "assets/modes")) {
        try {
            catalogue.offers.push_back(offer_of_mode(data, name));
        } catch (const FileError& error) {
            catalogue.troubles.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(catalogue.offers, {}, &ModeOffer::place);
    return catalogue;
}

}  // namespace shadowlight
