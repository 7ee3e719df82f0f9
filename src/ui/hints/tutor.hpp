// Chooses the hint to show, and draws it.
#pragma once

#include <bitset>
#include <optional>

#include "ui/hints/lessons.hpp"
#include "ui/hud/fade.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// Chooses the one hint to show. It outlasts a game, so that nothing is taught twice while the program runs.
class Tutor {
public:
    // The settings must outlive it.
    explicit Tutor(const Settings& settings) : settings_(settings) {}

    void begin_game(const World& world);
    void present(const World& world, const Perception& perception, const Events& events);
    // Until the next `present`.
    void fall_silent();
    void mark_learnt(Topic topic);
    // By their kTopicNames, to carry over to a continued game. An unknown name is passed over.
    std::vector<std::string> learnt() const;
    void recall(const std::vector<std::string>& names);
    void advance(float seconds);
    // Finishes the fades, and takes the hint then showing as read.
    void settle();

    std::optional<Hint> hint(const Situation& situation, View view) const;
    float opacity() const { return showing_ ? showing_->fade.opacity() : 0.0F; }

private:
    using Topics = std::bitset<kTopicCount>;

    struct Showing {
        Topic topic{};
        int first_turn = 0;
        Fade fade;
        bool read = false;
        bool leaving = false;
    };

    void review_showing();
    void put_away();
    void choose_next();

    const Settings& settings_;
    Topics learnt_;
    Topics needed_;  // as of the latest command
    std::optional<Showing> showing_;
    int turn_ = 0;
    int heading_ = 0;
    bool in_danger_ = false;
};

}  // namespace shadowlight
