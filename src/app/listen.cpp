#include <fmt/format.h>

#include <cstdio>

#include "app/catalogue.hpp"
#include "app/new_game.hpp"
#include "app/paths.hpp"
#include "app/subcommands.hpp"
#include "audio/recorder.hpp"
#include "files/safe_write.hpp"
#include "scene/scene.hpp"
#include "scene/sound/soundscape.hpp"

namespace shadowlight {
namespace {

constexpr double kListeningFrameSeconds = 1.0 / 60.0;

constexpr Bus bus_of(SoundChoice choice) {
    switch (choice) {
        case SoundChoice::Creatures: return Bus::Creatures;
        case SoundChoice::Voice: return Bus::Voice;
        case SoundChoice::Music: return Bus::Music;
        case SoundChoice::Ambience: return Bus::Ambience;
    }
    return Bus::Effects;
}

// A game that is heard and not seen, for as long as the options ask.
class Listening {
public:
    Listening(const World& world, const ListenOptions& options)
        : world_(world),
          only_(options.only),
          seconds_left_(options.seconds),
          story_(load_story(data_folder(), world.mode.name)),
          scene_(world, settings_),
          soundscape_(world, story_, settings_),
          recorder_(data_folder() / "assets" / "sounds") {}

    // Hears one key out, at the pace of a steady walk.
    void follow(const Events& events) {
        scene_.present(events);
        scene_.aim(static_cast<float>(world_.player.heading), 0.0F);
        soundscape_.present(events);
        record(settings_.comfort.step_seconds);
        while (scene_.is_in_transit() && has_time()) record(kListeningFrameSeconds);
    }

    bool has_time() const { return seconds_left_ > 0.0; }

    const Clip& finish() {
        record(seconds_left_);
        return recorder_.recording();
    }

private:
    void record(double seconds) {
        while (seconds > 0.0 && has_time()) {
            const double slice = std::min({kListeningFrameSeconds, seconds, seconds_left_});
            record_frame(static_cast<float>(slice));
            seconds -= slice;
            seconds_left_ -= slice;
        }
    }

    void record_frame(float seconds) {
        scene_.advance(seconds);
        soundscape_.advance(scene_.eye(), seconds);
        SoundFrame frame = soundscape_.frame();
        if (only_)
            std::erase_if(frame.sounds, [this](const PlayingSound& sound) { return sound.bus != bus_of(*only_); });
        recorder_.record(frame);
    }

    const World& world_;
    std::optional<SoundChoice> only_;
    double seconds_left_;
    Settings settings_;
    Story story_;
    Scene scene_;
    Soundscape soundscape_;
    Recorder recorder_;
};

}  // namespace

void run_listen(const ListenOptions& options) {
    Run run(new_game(options.game));
    Listening listening(run.world(), options);
    int unheard = 0;
    play_keys(run, options.keys, [&](const Events& events) {
        if (listening.has_time())
            listening.follow(events);
        else
            ++unheard;
    });
    write_safely(options.out, wav_bytes(listening.finish()));
    if (unheard > 0) fmt::print(stderr, "The recording ended with {} of the keys unheard. Raise --seconds.\n", unheard);
}

}  // namespace shadowlight
