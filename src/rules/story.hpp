#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "levels/level.hpp"

namespace shadowlight::rules {

struct Subtitle {
    std::string text;
    int start_ms = 0;
    int end_ms = 0;
};

// Something spoken: the name of its sound, and what is said when.
struct Recording {
    std::string sound;
    int length_ms = 0;
    std::vector<Subtitle> subtitles;
};

// In a story without relics, each has this name and a tape with no sound.
struct RelicStory {
    std::string name = "a relic";    // "a swollen notebook"
    std::vector<std::string> lines;  // its tape's words, for the journal
    Recording tape;
};

struct EndingStory {
    int relics = 0;  // the fewest found that earn it
    std::string title;
    std::string text;
};

// The music that is always there in a game.
enum class MusicTheme : std::uint8_t { Dread, Lullaby, Treadmill, Requiem, Shift };

inline constexpr int kLastInMenu = 1000;

// The words of a mode, read from assets/story/. Any list may be empty.
struct Story {
    std::string opening;  // shown, not spoken
    std::vector<std::string> level_names;
    std::array<RelicStory, levels::kRelicCount> relics;  // indexed by Relic
    std::vector<Recording> key_lines;
    std::vector<Recording> battery_lines;
    std::vector<Recording> amulet_lines;
    std::vector<Recording> fuse_lines;
    std::vector<Recording> started_lines;  // from a plant's loudspeakers: for the first generator, the second...
    std::vector<Recording> ready_lines;    // for the one that gives the lift its power
    std::vector<Recording> stalled_lines;  // for a lift that has none
    std::map<int, Recording> interludes;   // spoken on arrival, by the level's number
    Recording boss_roused;                 // with no sound, if the story has no boss
    Recording boss_enraged;
    std::vector<EndingStory> escapes;  // fewest relics first; none in a mode that cannot be won
    EndingStory death;
    std::string summary;                                  // for the menus
    std::map<std::string, std::string> difficulty_notes;  // likewise
    MusicTheme music = MusicTheme::Dread;

    std::string title;  // likewise
    int place_in_menu = kLastInMenu;
};

}  // namespace shadowlight::rules
