// One part of a HUD, which a mode names in its presentation.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "content/modes/story.hpp"
#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "settings/settings.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"
#include "ui/map/map_memory.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/event_messages.hpp"

namespace shadowlight::ui {

inline constexpr float kHudMargin = 26.0F;

// Widgets that share an anchor are stacked there, from top to bottom in the order of the mode's list.
// A free one finds its own place.
enum class Anchor : std::uint8_t { Free, TopLeft, TopCentre, TopRight, BottomLeft, BottomCentre, BottomRight };
inline constexpr std::size_t kAnchorCount = static_cast<std::size_t>(Anchor::BottomRight) + 1;

// What takes up the screen in one frame.
struct HudLayout {
    std::array<Point, kAnchorCount> stacks{};  // the size of each
    float text_width = 0.0F;                   // of hints, prompts and subtitles
    float text_top = 0.0F;                     // of those that are at the foot
    std::optional<float> hint_bottom;          // of a hint that a narrow screen has at the top
    float hint_opacity = 0.0F;

    Point stack(Anchor anchor) const { return stacks[static_cast<std::size_t>(anchor)]; }
    Point& stack(Anchor anchor) { return stacks[static_cast<std::size_t>(anchor)]; }

    // `at`, for a title that reaches `height` above it, or lower if a hint is in its way.
    Point under_hint(Point at, float height) const {
        return {at.x, hint_bottom ? glm::mix(at.y, std::max(at.y, *hint_bottom + height), hint_opacity) : at.y};
    }
};

// The game as it stands between two turns.
struct HudGame {
    const rules::World& world;
    const rules::Perception& perception;
    const ModeFeatures& features;
    const content::Story& story;
    bool holds_beam = false;  // in the terminal: steps do not turn it
    MessageStyle first_person_style{};
};

struct HudFrame : HudGame {
    const FrameState& state;
    const settings::Settings& settings;
    const MapMemory& map_memory;
    View view = View::FirstPerson;
    Point player{};  // on the map
    Rect legend{};   // likewise
    HudLayout layout;

    // Dice, damage and health in figures.
    bool shows_numbers() const { return view == View::Map || settings.picture.numbers; }
};

// First person has one line of words at a time, which goes to the strongest claim. From the weakest:
enum class Claim : std::uint8_t {
    None,
    Advice,  // a hint that can wait
    Prompt,  // what can be done here
    News,    // a message that can wait
    Title,
    Lesson,   // a hint that interrupts
    Alarm,    // a message that cannot wait
    Warning,  // a hint about a blow that is coming
};

// What a widget says where there is only text.
struct Reading {
    enum class Tone : std::uint8_t { Plain, Meter, LowMeter, Goal, Effect, Offer, Danger };
    enum class Group : std::uint8_t { Main, Other, Last };

    std::string text;
    Tone tone = Tone::Plain;
    Group group = Group::Other;
};

using Readings = std::vector<Reading>;

class Widget {
public:
    virtual ~Widget() = default;

    // Called as the game begins, and after every `step`.
    virtual void present(const HudGame& /*game*/, const rules::Events& /*events*/) {}
    virtual void advance(float /*seconds*/) {}
    // In place of `advance`, while it has a claim but not the line.
    virtual void hold_back(float seconds) { advance(seconds); }
    // Finishes its fades.
    virtual void settle() {}

    // The room that it takes in its stack. Lines of text that others may overlap have no width.
    virtual Point size(Canvas& /*canvas*/, const HudFrame& /*frame*/) const { return {}; }
    // `at` is the top of that room, at its anchor's edge or middle of the screen.
    virtual void draw(Canvas& canvas, const HudFrame& frame, Point at) const = 0;
    // One that has a claim is drawn in first person only while it has the line.
    virtual Claim claim(const HudFrame& /*frame*/) const { return Claim::None; }
    // While this holds, the map's legend and a hint at the top give way to it.
    virtual bool covers_corner() const { return false; }

    // A fading HUD shows it for a while whenever this changes. It is usually what it reads.
    virtual std::string status(const HudGame& game) const;
    // And for as long as this holds.
    virtual bool is_needed(const HudGame& /*game*/) const { return false; }

    // Must not depend on `present`, which the terminal never calls.
    virtual void read(const HudGame& /*game*/, Readings& /*readings*/) const {}
};

}  // namespace shadowlight::ui
