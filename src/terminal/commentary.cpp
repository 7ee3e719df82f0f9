#include "terminal/commentary.hpp"

#include <fmt/format.h>

#include "input/steering.hpp"
#include "scene/timing.hpp"
#include "ui/contents.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/hud/tally_card.hpp"
#include "ui/menus/plant_handbook.hpp"
#include "ui/place_names.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestHistory = 200;
constexpr int kTurnsOfTally = 5;
constexpr float kHearingStepSeconds = 0.1F;
constexpr int kStepsToHearATurn = static_cast<int>(kClimbSeconds / kHearingStepSeconds);
constexpr int kStepsToHearATape = 3000;

}  // namespace

Commentary::Commentary(const World& world, const Story& story) : world_(world), story_(story) {
    if (world.turn == 0 && !story.opening.empty()) say({story.opening, Tone::News});
    name_level();
    advance(0.0F);
}

void Commentary::present(const Events& events) {
    std::vector<Message> said;
    for (const Event& event : events)
        if (std::optional<Message> message = words_for(event, world_, story_)) said.push_back(std::move(*message));
    // An aside is for a turn in which nothing more happened.
    const bool eventful = std::ranges::any_of(said, [](const Message& message) { return message.tone != Tone::Aside; });
    for (const Message& message : said)
        if (!eventful || message.tone != Tone::Aside) say(message);

    for (const Event& event : events) {
        if (std::holds_alternative<Climbed>(event)) name_level();
        if (const auto* entered = std::get_if<BayEntered>(&event)) name_room(world_.level().bays[entered->bay]);
    }
    if (const std::optional<Reckoning> reckoning = reckoning_in(events)) {
        say(tally_.emplace(Message{tally_in_words(*reckoning, world_), Tone::News}));
        tally_turn_ = world_.turn;
    }
    soundscape_.present(events);
    advance(0.0F);
}

void Commentary::advance(float seconds) {
    const std::string spoken(subtitle());
    const Player& player = world_.player;
    soundscape_.advance(
        {.position = at_height(middle_of(player.cell), kEyeHeight), .yaw = static_cast<float>(player.heading)},
        seconds);
    if (!subtitle().empty() && subtitle() != spoken) note(fmt::format("“{}”", subtitle()));
}

void Commentary::hear_out() {
    for (int step = 0; step < (subtitle().empty() ? kStepsToHearATurn : kStepsToHearATape); ++step) {
        const std::string spoken(subtitle());
        advance(kHearingStepSeconds);
        if (spoken.empty() || subtitle() == spoken) continue;
        messages_.push_back({fmt::format("“{}”", spoken), Tone::News});
        step = 0;  // there may be more after a pause
    }
}

void Commentary::turn_page() {
    messages_.clear();
    if (tally_ && world_.turn < tally_turn_ + kTurnsOfTally) messages_.push_back(*tally_);
}

std::vector<std::string> Commentary::captions() const {
    std::vector<std::string> captions;
    for (const Caption& caption : soundscape_.captions()) {
        std::string words = caption.text;
        if (caption.direction)
            words += fmt::format(" {}", compass_point(nearest_direction(static_cast<float>(world_.player.heading) +
                                                                        *caption.direction)));
        captions.insert(captions.begin(), "[" + words + "]");
    }
    return captions;
}

void Commentary::say(Message message) {
    note(message.text);
    if (std::ranges::count(messages_, message.text, &Message::text) == 0) messages_.push_back(std::move(message));
}

void Commentary::note(std::string text) {
    history_.push_back(std::move(text));
    if (history_.size() > kLongestHistory) history_.pop_front();
}

void Commentary::name_level() {
    const std::string name = name_of_level(world_, story_);
    if (world_.mode.has_plant())
        say({goal_of_plant(world_.mode), Tone::News});
    else if (!name.empty())
        say({fmt::format("{} {}: {}.", capitalised(std::string(word_for_level(world_.mode))), world_.level_number,
                         name),
             Tone::News});
}

void Commentary::name_room(const Bay& room) {
    if (!room.title.empty()) say({capitalised(room.title) + ".", Tone::News});
}

std::string_view compass_point(Direction direction) {
    constexpr std::array<std::string_view, 8> kPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return kPoints[static_cast<std::size_t>(direction)];
}

}  // namespace shadowlight
