// The hints, the journal's notes and the handbook's topics, as the files in assets/help define them.
#pragma once

#include <filesystem>

#include "files/names.hpp"
#include "ui/draw/pen.hpp"
#include "ui/help/wording.hpp"

namespace shadowlight::ui {

enum class Urgency : std::uint8_t {
    Basic,     // waits for a quiet moment, and is not taught to one who has done the thing unasked
    Advice,    // waits for a quiet moment
    Pressing,  // interrupts
    Instant,   // interrupts, and goes when its moment has passed
};

// What the player can open, and so learn a hint.
enum class HintScreen : std::uint8_t { None, Map, Journal, Inventory };

struct HintRule {
    std::string name;  // as saves keep it
    Urgency urgency = Urgency::Advice;
    int turns = 0;  // after so many it goes even if not followed, once there has been time to read it
    Expression due = constant(1);
    Expression followed = constant(0);
    HintScreen screen = HintScreen::None;
    bool in_chase = false;  // it is of use to one who has been told to run
    Wording wording;
};

// One thing that can be found out about a kind of creature.
struct NoteRule {
    std::string name;  // as saves keep it
    Expression due;    // asked of each creature that the player sees or is hurt by
    bool gives_name = false;
    Wording wording;
};

using IconFunction = std::function<void(const Pen&)>;

struct TopicEntry {
    std::optional<Search> each;  // there is an entry for each match
    IconFunction icon;           // if empty, that of what it is about
    Expression caption = constant("");
    Wording wording;
};

struct Topic {
    std::string name;
    Expression heading;
    bool is_summary = false;  // it faces the controls, and is not a chapter
    int entries_per_page = 0;
    std::vector<TopicEntry> entries;
};

struct HelpData {
    std::vector<HintRule> hints;
    std::vector<NoteRule> notes;
    std::vector<Topic> topics;

    // Null if there is none, as when a save outlasts a mod.
    const HintRule* hint(std::string_view name) const;
    const NoteRule* note(std::string_view name) const;
    const Topic* topic(std::string_view name) const;
};

// A hint, a note or a topic takes the place of an earlier file's of the same name. Throws FileError.
HelpData read_help_data(const std::vector<std::filesystem::path>& paths);

// The game's and then the mods', read at the first call.
const HelpData& help_data();

// What a mode may list.
files::NameList hint_names();
files::NameList topic_names();

}  // namespace shadowlight::ui
