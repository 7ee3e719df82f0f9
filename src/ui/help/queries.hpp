// All that hints and the handbook can ask about a game, by name. docs/presentation.md lists the names.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "input/prompts.hpp"
#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "settings/settings.hpp"
#include "ui/frame_state.hpp"
#include "ui/help/creature_notes.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

// What is asked about. A part is null where it is not known: the handbook has only a mode.
struct Situation {
    const rules::Mode& mode;
    const ModeFeatures& features;
    const rules::World* world = nullptr;

    const rules::Perception* perception = nullptr;
    const rules::Events* events = nullptr;
    bool looked_round = false;
    const CreatureNotes* notes = nullptr;

    const settings::Settings* settings = nullptr;  // null in the terminal, which goes by tiles and turns

    const input::Prompts* prompts = nullptr;
    View view = View::FirstPerson;

    // The member of a collection that is in question.
    const rules::CreatureKind* kind = nullptr;
    const rules::Creature* creature = nullptr;
    const rules::ItemKind* item = nullptr;
};

// A set of the parts of a Situation.
using Parts = unsigned;
inline constexpr Parts kModeOnly = 0U;
inline constexpr Parts kWorldPart = 1U << 0U;
inline constexpr Parts kTurnPart = 1U << 1U;      // perception, events, looked_round and notes
inline constexpr Parts kControlsPart = 1U << 2U;  // prompts and view
inline constexpr Parts kKindPart = 1U << 3U;
inline constexpr Parts kCreaturePart = 1U << 4U;
inline constexpr Parts kItemPart = 1U << 5U;
inline constexpr Parts kAllParts = ~0U;

// A truth is 1 or 0.
using Answer = std::variant<int, std::string>;

// Such as `turn`, or `sees_tile(gate)`.
struct Query {
    std::string_view name;
    Answer (*ask)(const Situation&, std::size_t argument) = nullptr;
    std::vector<std::string_view> arguments;  // that it may be given; none if it takes none
    Parts needs = kModeOnly;
};

// Such as `seen`, the creatures in sight.
struct Collection {
    std::string_view name;
    Parts needs = kModeOnly;
    Parts provides = kModeOnly;
    // The situation once for each member, with that member in question.
    std::vector<Situation> (*members)(const Situation&) = nullptr;
};

// Null if there is none of that name.
const Query* find_query(std::string_view name);
const Collection* find_collection(std::string_view name);

}  // namespace shadowlight::ui
