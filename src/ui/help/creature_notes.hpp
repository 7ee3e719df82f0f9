#pragma once

#include <string>
#include <utility>
#include <vector>

#include "files/save_file.hpp"
#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "ui/mode_features.hpp"

namespace shadowlight::ui {

// What the player has found out about each kind of creature in one game. assets/help/notes.toml says what counts.
class CreatureNotes {
public:
    CreatureNotes() = default;
    explicit CreatureNotes(std::vector<files::Encounter> encounters) : encounters_(std::move(encounters)) {}

    // To be called after every `step`, with what it returned.
    void present(const rules::World& world, const ModeFeatures& features, const rules::Perception& perception,
                 const rules::Events& events);

    // In the order that they were met.
    const std::vector<files::Encounter>& encounters() const { return encounters_; }
    // To be caught counts as being hurt.
    int times_hurt_by(int kind) const;
    int times_hurt_by_traps() const { return times_hurt_by_traps_; }
    bool knows_name_of(int kind) const;

    // Its name, or until that is known, what it looks like.
    std::string title_of(const rules::Mode& mode, int kind) const;
    // A sentence or two for each note.
    std::vector<std::string> lines_about(const rules::Mode& mode, const ModeFeatures& features, int kind) const;

private:
    const files::Encounter* find(int kind) const;
    files::Encounter& meet(int kind);

    std::vector<files::Encounter> encounters_;
    std::vector<rules::Creature> last_seen_;  // one that is killed or thrown off is no longer in sight
    int times_hurt_by_traps_ = 0;
};

}  // namespace shadowlight::ui
