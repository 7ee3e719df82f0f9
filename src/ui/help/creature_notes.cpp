#include "ui/help/creature_notes.hpp"

#include <algorithm>

#include "files/unicode.hpp"
#include "ui/help/help_data.hpp"
#include "ui/text/creature_text.hpp"

namespace shadowlight::ui {
namespace {

constexpr int kMostTimesHurt = 1'000'000;

std::optional<rules::Creature> attacker_in(const rules::Event& event) {
    if (const auto* hurt = std::get_if<rules::PlayerHurt>(&event)) return hurt->creature;
    const auto* caught = rules::event_if<rules::LevelChanged>(event, rules::LevelChanged::Restarted);
    return caught != nullptr ? caught->creature : std::nullopt;
}

}  // namespace

void CreatureNotes::present(const rules::World& world, const ModeFeatures& features,
                            const rules::Perception& perception, const rules::Events& events) {
    std::vector<rules::Creature> witnessed = std::exchange(last_seen_, perception.creatures);
    witnessed.insert(witnessed.end(), last_seen_.begin(), last_seen_.end());
    for (const rules::Event& event : events) {
        if (const std::optional<rules::Creature> attacker = attacker_in(event)) {
            int& times = meet(attacker->kind).times_hurt;
            times = std::min(times + 1, kMostTimesHurt);
            witnessed.push_back(*attacker);
        } else if (std::holds_alternative<rules::PlayerHurt>(event)) {
            ++times_hurt_by_traps_;
        }
    }

    Situation now{world.mode, features, &world, &perception, &events};
    now.notes = this;
    for (const rules::Creature& creature : witnessed) {
        now.creature = &creature;
        now.kind = &world.kind_of(creature);
        std::vector<std::string>& made = meet(creature.kind).notes;
        for (const NoteRule& note : help_data().notes)
            if (std::ranges::count(made, note.name) == 0 && note.due.holds(now)) made.push_back(note.name);
    }
}

int CreatureNotes::times_hurt_by(int kind) const {
    const files::Encounter* const encounter = find(kind);
    return encounter != nullptr ? encounter->times_hurt : 0;
}

bool CreatureNotes::knows_name_of(int kind) const {
    const files::Encounter* const encounter = find(kind);
    return encounter != nullptr && std::ranges::any_of(encounter->notes, [](const std::string& name) {
               const NoteRule* const note = help_data().note(name);
               return note != nullptr && note->gives_name;
           });
}

std::string CreatureNotes::title_of(const rules::Mode& mode, int kind) const {
    const rules::CreatureKind& data = mode.creatures[kind];
    return knows_name_of(kind) ? files::capitalised(creature_name(data)) : creature_message(data, "creature.looks");
}

std::vector<std::string> CreatureNotes::lines_about(const rules::Mode& mode, const ModeFeatures& features,
                                                    int kind) const {
    std::vector<std::string> lines;
    const files::Encounter* const encounter = find(kind);
    if (encounter == nullptr) return lines;
    for (const std::string& name : encounter->notes)
        if (const NoteRule* const note = help_data().note(name))
            if (auto said = note->wording.say({.mode = mode, .features = features, .kind = &mode.creatures[kind]}))
                lines.push_back(std::move(said->text));
    return lines;
}

const files::Encounter* CreatureNotes::find(int kind) const {
    const auto found = std::ranges::find(encounters_, kind, &files::Encounter::kind);
    return found == encounters_.end() ? nullptr : &*found;
}

files::Encounter& CreatureNotes::meet(int kind) {
    const auto found = std::ranges::find(encounters_, kind, &files::Encounter::kind);
    return found != encounters_.end() ? *found : encounters_.emplace_back(files::Encounter{.kind = kind});
}

}  // namespace shadowlight::ui
