#pragma once

#include <future>
#include <memory>
#include <utility>

#include "app/client/compositor.hpp"
#include "app/frontend.hpp"
#include "app/mode_catalogue.hpp"
#include "audio/soundscape.hpp"
#include "input/player_input.hpp"
#include "input/steering.hpp"
#include "scene/camera/title_camera.hpp"
#include "ui/interface.hpp"

namespace shadowlight::app {

// A game, and all that shows it: the scene, the soundscape, the interface and the renderers. `play`, `screenshot` and
// `timedemo` differ only in what drives it. Needs a Window for all of its life.
class GameClient : public Frontend {
public:
    // Starts on the title screen, with the session's world behind it. The settings must outlive the client.
    GameClient(session::Session session, settings::Settings& settings);

    void load(session::Session session) override;
    files::Snapshot snapshot() const override;
    void begin_game();
    void begin_opening();

    rules::Events apply(const rules::Command& command);
    // Each frame and before each command: where the body is, if the player walks freely.
    void follow(std::optional<input::BodyPlace> body);

    // The cave's time passes `time_scale` times as fast; that of the words and the sounds does not.
    void advance(float seconds, float time_scale = 1.0F);
    // Finishes all that is in motion, so that one state gives one picture.
    void settle();
    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool draw(glm::ivec2 size, const render::ViewOptions& options, bool hud = true);
    // To be called before `draw` wherever frames must come evenly. It does its work as a level is entered.
    void warm_up(glm::ivec2 size, const render::ViewOptions& options);
    // The pixels of the first-person view, as last drawn.
    glm::ivec2 view_size() const { return compositor_.view_size(); }
    // Makes the next frame be drawn in full.
    void invalidate_frame() { compositor_.invalidate(); }

    void set_prompts(input::Prompts prompts) { prompts_ = std::move(prompts); }
    // Until it is first set in a game, the player is taken to be at rest.
    void set_move_preview(input::MovePreview move_preview) { game_->move_preview = move_preview; }
    // What is wrong with each mode that the menus cannot offer.
    std::vector<std::string> take_notices() { return std::exchange(catalogue_.problems, {}); }

    // True early in a climb or a restart, while the picture is still of the place that the rules have left.
    bool is_leaving_level() const { return game_->seconds_to_arrival > 0.0F; }
    Backdrop backdrop() const;
    // True if the view is live, with no fade over it. Only such a frame tells what play costs.
    bool is_view_unobscured() const { return backdrop() == Backdrop::Live && game_->scene.screen_fade() == 0.0F; }

    const session::Session& session() const override { return game_->session; }
    scene::Scene& scene() { return game_->scene; }
    audio::Soundscape& soundscape() { return game_->soundscape; }
    ui::Interface& ui() { return ui_; }
    Compositor& compositor() { return compositor_; }

private:
    // All that lasts for one game.
    struct Game {
        Game(session::Session played, const settings::Settings& settings);

        session::Session session;
        content::Story story;
        scene::Scene scene;
        audio::Soundscape soundscape;
        float seconds_to_arrival = 0.0F;
        std::optional<input::MovePreview> move_preview;
    };

    GameClient(session::Session session, settings::Settings& settings, std::future<ModeCatalogue> catalogue);

    input::MovePreview move_preview() const {
        return game_->move_preview ? *game_->move_preview : input::idle_move_preview(world());
    }
    void show_move_preview();
    void sound_footsteps();
    ui::FrameState frame_state() const;
    audio::SoundState sound_state() const;

    settings::Settings& settings_;
    input::Prompts prompts_;
    std::unique_ptr<Game> game_;
    Compositor compositor_;  // made while another thread reads the catalogue
    ModeCatalogue catalogue_;
    ui::Interface ui_;
    settings::PictureSettings drawn_with_;
};

// Keeps the cave behind the title alive for little: in few pixels and few frames while it moves, and drawn once, in
// full, when it has come to rest.
class TitleBackdrop {
public:
    // Good until the client loads another game.
    TitleBackdrop(GameClient& client, bool is_drawn_in_software);

    void wake() { camera_.wake(); }
    void advance(float seconds, bool may_move);
    // The share of a window's rows that the view is to have.
    float scale(int rows) const;

private:
    GameClient& client_;
    scene::TitleCamera camera_;
    float frame_seconds_;
    float most_rows_;
    float unshown_seconds_ = 0.0F;
};

}  // namespace shadowlight::app
