#include "terminal/message_log.hpp"

#include <fmt/format.h>

#include "content/words.hpp"
#include "input/steering.hpp"
#include "scene/timing.hpp"
#include "ui/hud/score_card.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/place_names.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::terminal {
namespace {

constexpr std::size_t kLongestHistory = 200;
constexpr int kTurnsOfTally = 5;
constexpr float kSoundStepSeconds = 0.1F;
constexpr int kSoundStepsPerTurn = static_cast<int>(scene::kClimbSeconds / kSoundStepSeconds);
constexpr int kSoundStepsPerTape = 3000;

}  // namespace

MessageLog::MessageLog(const rules::World& world, const rules::Story& story) : world_(world), story_(story) {
    if (world.turn == 0 && !story.opening.empty()) add_message({story.opening, ui::Priority::Normal});
    name_level();
    advance(0.0F);
}

void MessageLog::present(const rules::Events& events) {
    std::vector<ui::Message> said;
    for (const rules::Event& event : events)
        if (std::optional<ui::Message> message = ui::message_for(event, world_, story_))
            said.push_back(std::move(*message));
    // An aside is for a turn in which nothing more happened.
    const bool eventful =
        std::ranges::any_of(said, [](const ui::Message& message) { return message.priority != ui::Priority::Low; });
    for (const ui::Message& message : said)
        if (!eventful || message.priority != ui::Priority::Low) add_message(message);

    for (const rules::Event& event : events) {
        if (std::holds_alternative<rules::Climbed>(event)) name_level();
        if (const auto* entered = std::get_if<rules::PlantRoomEntered>(&event))
            name_room(world_.level().plant_rooms[entered->plant_room]);
    }
    if (const std::optional<rules::LevelScore> level_score = rules::level_score_in(events)) {
        add_message(tally_.emplace(ui::Message{ui::score_card_text(*level_score, world_), ui::Priority::Normal}));
        tally_turn_ = world_.turn;
    }
    soundscape_.present(events);
    advance(0.0F);
}

void MessageLog::advance(float seconds) {
    const std::string spoken(subtitle());
    const rules::Player& player = world_.player;
    soundscape_.advance({.position = terrain::at_height(terrain::middle_of(player.cell), terrain::kEyeHeight),
                         .yaw = static_cast<float>(player.heading)},
                        seconds);
    if (!subtitle().empty() && subtitle() != spoken)
        add_to_history(content::tr("terminal.speech", {{"words", subtitle()}}));
}

void MessageLog::flush_speech() {
    for (int step = 0; step < (subtitle().empty() ? kSoundStepsPerTurn : kSoundStepsPerTape); ++step) {
        const std::string spoken(subtitle());
        advance(kSoundStepSeconds);
        if (spoken.empty() || subtitle() == spoken) continue;
        messages_.push_back({content::tr("terminal.speech", {{"words", spoken}}), ui::Priority::Normal});
        step = 0;  // there may be more after a pause
    }
}

void MessageLog::clear_read_messages() {
    messages_.clear();
    if (tally_ && world_.turn < tally_turn_ + kTurnsOfTally) messages_.push_back(*tally_);
}

std::vector<std::string> MessageLog::captions() const {
    std::vector<std::string> captions;
    for (const audio::Caption& caption : soundscape_.captions()) {
        std::string words = caption.text;
        if (caption.direction)
            words += fmt::format(" {}", ui::compass_point(input::nearest_direction(
                                            static_cast<float>(world_.player.heading) + *caption.direction)));
        captions.insert(captions.begin(), "[" + words + "]");
    }
    return captions;
}

void MessageLog::add_message(ui::Message message) {
    add_to_history(message.text);
    if (std::ranges::count(messages_, message.text, &ui::Message::text) == 0) messages_.push_back(std::move(message));
}

void MessageLog::add_to_history(std::string text) {
    history_.push_back(std::move(text));
    if (history_.size() > kLongestHistory) history_.pop_front();
}

void MessageLog::name_level() {
    const std::string name = ui::name_of_level(world_, story_);
    if (!world_.level().plant_rooms.empty())
        add_message(
            {content::tr("help.lift_goal", {{"count", world_.mode.plant.generators_needed}}), ui::Priority::Normal});
    else if (!name.empty())
        add_message({content::tr_in(world_.mode.presentation.words, "terminal.level_name",
                                    {{"level", world_.level_number}, {"name", name}}),
                     ui::Priority::Normal});
}

void MessageLog::name_room(const levels::PlantRoom& room) {
    if (!room.title.empty())
        add_message({content::tr("journal.room", {{"room", ui::capitalised(room.title)}}), ui::Priority::Normal});
}

}  // namespace shadowlight::terminal
