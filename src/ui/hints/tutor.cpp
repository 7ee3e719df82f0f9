#include "ui/hints/tutor.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace shadowlight {
namespace {

constexpr float kHintReadingSeconds = 6.0F;
constexpr float kHintRiseSeconds = 0.3F;
constexpr float kHintFallSeconds = 0.4F;
constexpr float kUntilDismissed = std::numeric_limits<float>::max();

std::size_t bit_of(Topic topic) { return static_cast<std::size_t>(topic); }

bool interrupts(Topic topic) { return lesson_on(topic).urgency >= Urgency::Pressing; }

bool is_hunted(const Perception& perception) {
    return std::ranges::any_of(perception.creatures, [](const Creature& creature) {
        return creature.temper != Temper::Asleep && creature.temper != Temper::Idle;
    });
}

}  // namespace

void Tutor::begin_game(const World& world) {
    put_away();
    turn_ = world.turn;
    heading_ = world.player.heading;
}

void Tutor::present(const World& world, const Perception& perception, const Events& events) {
    if (!settings_.controls.hints || world.over) return fall_silent();
    const bool turned = std::exchange(heading_, world.player.heading) != world.player.heading;
    const bool took_turn = std::exchange(turn_, world.turn) != world.turn;
    const Occasion now{world, perception, events, turned && !took_turn};
    in_danger_ = is_hunted(perception);
    const bool is_chased = world.chase_begun && world.on_last_level();
    if (is_chased && showing_ && !suits_chase(showing_->topic)) put_away();

    for (std::size_t bit = 0; bit < kTopicCount; ++bit) {
        const auto topic = static_cast<Topic>(bit);
        const Lesson& lesson = lesson_on(topic);
        const bool deed_counts = lesson.urgency == Urgency::Basic || (showing_ && showing_->topic == topic);
        if (deed_counts && lesson.is_heeded(now)) learnt_.set(bit);
        needed_[bit] = !learnt_[bit] && (!is_chased || suits_chase(topic)) && lesson.is_needed(now);
    }
    review_showing();
    choose_next();
}

void Tutor::fall_silent() {
    needed_.reset();
    put_away();
}

void Tutor::mark_learnt(Topic topic) { learnt_.set(bit_of(topic)); }

std::vector<std::string> Tutor::learnt() const {
    std::vector<std::string> names;
    for (std::size_t bit = 0; bit < kTopicCount; ++bit)
        if (learnt_[bit] || (showing_ && showing_->read && bit_of(showing_->topic) == bit))
            names.emplace_back(kTopicNames[bit]);
    return names;
}

void Tutor::recall(const std::vector<std::string>& names) {
    for (std::size_t bit = 0; bit < kTopicCount; ++bit)
        if (std::ranges::count(names, kTopicNames[bit]) > 0) learnt_.set(bit);
}

void Tutor::advance(float seconds) {
    if (showing_) {
        showing_->fade.age += seconds;
        showing_->read = showing_->read || (showing_->fade.age >= kHintReadingSeconds && !showing_->leaving);
    }
    review_showing();
    choose_next();
}

void Tutor::settle() {
    review_showing();
    if (showing_ && showing_->leaving) put_away();
    choose_next();
    if (!showing_) return;
    showing_->fade.settle();
    showing_->read = true;
}

std::optional<Hint> Tutor::hint(const Situation& situation, View view) const {
    if (!showing_) return std::nullopt;
    return lesson_on(showing_->topic).hint({situation.world, situation.prompts, view});
}

// Like the world, a hint waits for the player: time alone does not take it away.
void Tutor::review_showing() {
    if (!showing_) return;
    if (showing_->leaving) {
        if (showing_->fade.is_over()) put_away();
        return;
    }
    const Topic topic = showing_->topic;
    const Lesson& lesson = lesson_on(topic);
    if (showing_->read && turn_ - showing_->first_turn >= lesson.turns) mark_learnt(topic);
    const bool is_stale = lesson.urgency == Urgency::Instant && !needed_[bit_of(topic)];
    const bool distracts = in_danger_ && !interrupts(topic);
    if (!learnt_[bit_of(topic)] && !is_stale && !distracts) return;
    showing_->leaving = true;
    showing_->fade.stay = std::max(showing_->fade.age - showing_->fade.rise, 0.0F);
}

// One that goes unread comes back when it is next needed.
void Tutor::put_away() {
    if (showing_ && showing_->read) mark_learnt(showing_->topic);
    showing_.reset();
}

void Tutor::choose_next() {
    const Topics wanted = needed_ & ~learnt_;
    for (std::size_t bit = 0; bit < kTopicCount; ++bit) {
        const auto topic = static_cast<Topic>(bit);
        if (showing_ && !showing_->leaving && topic >= showing_->topic) return;
        if (!wanted[bit] || (!interrupts(topic) && (showing_ || in_danger_))) continue;
        put_away();
        showing_ = Showing{topic, turn_, {.rise = kHintRiseSeconds, .stay = kUntilDismissed, .fall = kHintFallSeconds}};
        return;
    }
}

}  // namespace shadowlight
