#pragma once

namespace shadowlight::input {

inline constexpr float kSnapTurnDegrees = 45.0F;
inline constexpr float kAimingStepDegrees = 15.0F;

// Where the player looks, in degrees. A turn by key takes effect in the rules at once, and the eye eases after it.
class Gaze {
public:
    // At once, and with no Look: the rules have the player facing this way already.
    void reset(int heading, int tilt = 0);
    // Eased, and with no Look: a step is about to turn the player.
    void follow_step(int heading);

    void look(float rightward, float upward);
    // Eased.
    void turn(float rightward);
    // Eased, by the shorter way.
    void turn_to(float yaw);

    // Eased.
    void pitch_to(float pitch);

    void advance(float seconds);

    // The whole degrees turned since the rules were last told.
    int take_pending_turn() { return take_whole_degrees(pending_); }
    // As much of that as the eye has come through.
    int take_shown_turn() { return take_whole_degrees(pending_ - lag_.degrees); }

    // As far as the rules have been told of it.
    int told_heading() const;

    // Where the eye will come to rest.
    float aim() const { return aim_; }
    float aimed_pitch() const { return pitch_; }

    float yaw() const;
    float pitch() const { return pitch_ - pitch_lag_.degrees; }
    bool is_lowered() const;

private:
    // How far the eye is behind the aim.
    struct Lag {
        float degrees = 0.0F;
        float speed = 0.0F;

        void advance(float seconds);
    };

    int take_whole_degrees(float degrees);

    float aim_ = 0.0F;  // 0 to 360
    float pitch_ = 0.0F;
    float pending_ = 0.0F;
    Lag lag_;
    Lag pitch_lag_;
};

}  // namespace shadowlight::input
