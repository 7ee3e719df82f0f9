#pragma once

#include <memory>
#include <utility>

#include "app/catalogue.hpp"
#include "app/painter.hpp"
#include "app/venue.hpp"
#include "input/poise.hpp"
#include "scene/sound/soundscape.hpp"
#include "ui/interface.hpp"

namespace shadowlight {

// A game, and all that shows it: the scene, the soundscape, the interface and the renderers. `play`, `screenshot` and
// `timedemo` differ only in what drives it. Needs a Window for all of its life.
class Theatre : public Venue {
public:
    // Starts on the title screen, with the session's world behind it. The settings must outlive the client.
    Theatre(Run run, Settings& settings);

    void load(Run run) override;
    Snapshot snapshot() const override;
    void begin_game();
    void begin_opening();

    Events apply(const Command& command);
    // The cave's time passes `time_scale` times as fast; that of the words and the sounds does not.
    void advance(float seconds, float haste = 1.0F);
    // Finishes all that is in motion, so that one state gives one picture.
    void settle();
    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool draw(glm::ivec2 size, const ViewOptions& options, bool hud = true);
    // To be called before `draw` wherever frames must come evenly. It does its work as a level is entered.
    void rehearse(glm::ivec2 size, const ViewOptions& options);
    // The pixels of the first-person view, as last drawn.
    glm::ivec2 view_size() const { return painter_.view_size(); }
    // Makes the next frame be drawn in full.
    void forget_picture() { painter_.forget(); }

    void set_prompts(Prompts prompts) { prompts_ = std::move(prompts); }
    // Until it is first set in a game, the player is taken to be at rest.
    void set_poise(Poise poise) { game_->poise = poise; }
    // What is wrong with each mode that the menus cannot offer.
    std::vector<std::string> take_notices() { return std::exchange(catalogue_.troubles, {}); }

    // True early in a climb or a restart, while the picture is still of the place that the rules have left.
    bool is_leaving_level() const { return game_->seconds_to_arrival > 0.0F; }
    Backdrop backdrop() const;
    // True if the view is live, with no fade over it. Only such a frame tells what play costs.
    bool is_in_plain_view() const { return backdrop() == Backdrop::Live && game_->scene.curtain() == 0.0F; }

    const Run& run() const { return game_->run; }
    const World& world() const override { return game_->run.world(); }
    Scene& scene() { return game_->scene; }
    Soundscape& soundscape() { return game_->soundscape; }
    Interface& ui() { return ui_; }
    Painter& painter() { return painter_; }

private:
    // All that lasts for one game.
    struct Game {
        Game(Run played, const Settings& settings);

        Run run;
        Story story;
        Scene scene;
        Soundscape soundscape;
        float seconds_to_arrival = 0.0F;
        std::optional<Poise> poise;
    };

    Poise poise() const { return game_->poise ? *game_->poise : poise_at_rest(world()); }
    void show_poise();
    Situation situation() const;
    SoundStage sound_stage() const;

    Settings& settings_;
    Prompts prompts_;
    std::unique_ptr<Game> game_;
    Catalogue catalogue_;
    Interface ui_;
    Painter painter_;
    PictureSettings painted_with_;
};

}  // namespace shadowlight
