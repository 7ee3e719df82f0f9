#pragma once

namespace shadowlight::input {

inline constexpr float kSnapTurnDegrees = 45.0F;
inline constexpr float kAimingStepDegrees = 15.0F;

// Where the player looks, in degrees. A turn by key takes effect in the rules at once, and the eye eases after it.
class Gaze {
public:
    // At once, and with no Look: the rules have the player facing this way already.
    void reset(int heading);
    // Eased, and with no Look: a step is about to turn the player.
    void follow_step(int heading);

    void look(float rightward, float upward);
    // Eased.
    void turn(float rightward);
    // Eased, by the shorter way.
    void turn_to(float yaw);

    void advance(float seconds);

    // The whole degrees turned since the rules were last told.
    int take_pending_turn() { return take_whole_degrees(pending_); }
    // As much of that as the eye has come through.
    int take_shown_turn() { return take_whole_degrees(pending_ - lag_); }

    // Where the eye will come to rest.
    float aim() const { return aim_; }
    float yaw() const;
    float pitch() const { return pitch_; }

private:
    int take_whole_degrees(float degrees);

    float aim_ = 0.0F;  // 0 to 360
    float pitch_ = 0.0F;
    float pending_ = 0.0F;
    float lag_ = 0.0F;  // how far the eye is behind the aim
    float lag_speed_ = 0.0F;
};

}  // namespace shadowlight::input
