// What the notebook says of a mode. It goes by the mode's numbers and contents, and so says only what is true of it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "input/mode_actions.hpp"
#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

using SketchFunction = std::function<void(const Pen&)>;

struct ChapterEntry {
    SketchFunction sketch;
    std::string caption;
    std::string text;
};

// One page.
struct Chapter {
    std::string heading;
    std::vector<ChapterEntry> entries;
};

// For the instructions.
std::vector<Chapter> chapters_on(const rules::Mode& mode);

// What the instructions and the help's advice are both made of.

// The questions about a mode that decide what is written.
struct ModeFacts {
    explicit ModeFacts(const rules::Mode& game_mode) : mode(game_mode), contents(features_of(game_mode)) {}

    const rules::LightRules& light(rules::Light setting) const {
        return mode.lights[static_cast<std::size_t>(setting)];
    }
    bool cranks() const { return input::is_action_available(mode, settings::Action::Crank); }
    bool heals() const { return light(rules::Light::High).turns_per_heal > 0; }
    bool hides() const { return light(rules::Light::Off).noticed_within < light(rules::Light::Low).noticed_within; }
    bool scores_evasion() const { return mode.scoring == rules::Scoring::Evasion; }

    template <typename Test>
    const rules::CreatureKind* kind_that(Test test) const {
        const auto found = std::ranges::find_if(mode.creatures, test);
        return found == mode.creatures.end() ? nullptr : &*found;
    }

    const rules::Mode& mode;
    ModeFeatures contents;
};

SketchFunction eye_with(float fear);
SketchFunction creature_sketch_of(const rules::CreatureKind& kind);

// `on_spares` is said only of a mode that has them.
std::string dead_battery_text(const ModeFacts& facts, std::string_view on_spares);
std::string spikes_text(const rules::SpikeRules& spikes);

// The handbook's chapters on a mode that descends and fights.

// What to do, in a sentence. It gives no number of floors, since a game on a player's map has only one.
std::string goal_of_descent(const rules::Mode& mode);

// How often a blow lands, in the light and out of it.
std::string odds_text();

Chapter chapter_on_descent(const rules::Mode& mode);
Chapter chapter_on_combat();
// An entry for each use that the mode's objects have.
Chapter chapter_on_objects(const rules::Mode& mode);

// Short enough for one entry, however long its description.
std::string fighter_text(const rules::CreatureKind& kind);

void add_advice_on_combat(const rules::Mode& mode, std::vector<ChapterEntry>& advice);

// The handbook's chapters on a plant, and on the moves that are made in one.

// What to do, in a sentence.
std::string goal_of_plant(const rules::Mode& mode);

Chapter chapter_on_lift(const rules::Mode& mode);
Chapter chapter_on_power(const rules::Mode& mode);
// It has no entries where the player can only walk.
Chapter chapter_on_moves(const rules::Mode& mode);
Chapter chapter_on_striking(const rules::Mode& mode);

// How to live with it, if its ways are those of a plant's creature; or else nothing.
std::string plant_creature_text(const rules::CreatureKind& kind);

// For the help.
Chapter advice_on_plant(const rules::Mode& mode);

// For the help: the whole game in a few lines, without captions.
Chapter advice_on(const rules::Mode& mode);

}  // namespace shadowlight::ui
