#include <stb/stb_image_write.h>

#include <algorithm>

#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "app/theatre.hpp"
#include "app/window.hpp"
#include "files/text_file.hpp"
#include "run/keys.hpp"

namespace shadowlight {
namespace {

constexpr float kScreenshotTickSeconds = 1.0F / 60.0F;

void point_camera(Theatre& theatre, const std::optional<Viewpoint>& pose) {
    if (pose) {
        theatre.scene().place(pose->x, pose->z);
        theatre.scene().aim(pose->yaw, pose->pitch);
    } else if (!theatre.is_leaving_level()) {
        theatre.scene().aim(static_cast<float>(theatre.world().player.heading), 0.0F);
    }
}

void settle_at(Theatre& theatre, const std::optional<Viewpoint>& pose) {
    if (theatre.is_leaving_level()) theatre.settle();
    point_camera(theatre, pose);
    theatre.settle();
}

void let_time_pass(Theatre& theatre, float seconds, const std::optional<Viewpoint>& pose) {
    const int ticks = std::max(1, static_cast<int>(std::ceil(seconds / kScreenshotTickSeconds)));
    for (int tick = 0; tick < ticks; ++tick) {
        point_camera(theatre, pose);
        theatre.advance(seconds / static_cast<float>(ticks));
    }
}

void play_to_the_moment(Theatre& theatre, const std::vector<WrittenKey>& keys, const ScreenshotOptions& options) {
    theatre.begin_game();
    theatre.ui().set_view(options.view == ViewChoice::Map ? View::Map : View::FirstPerson);
    if (options.after && keys.empty()) theatre.begin_opening();
    for (const WrittenKey& key : keys) {
        if (theatre.world().over) break;
        settle_at(theatre, &key == &keys.back() ? options.pose : std::nullopt);
        theatre.apply(key.command_at(theatre.world().player.heading));
    }
    if (options.after) {
        let_time_pass(theatre, *options.after, options.pose);
    } else {
        settle_at(theatre, options.pose);
    }
}

void open_screen(Theatre& theatre, ScreenChoice screen) {
    if (screen == ScreenChoice::Game) return;
    if (screen == ScreenChoice::End && !theatre.world().over) {
        throw UsageError("--screen end needs a game that is over: give --keys that win or lose it");
    }
    if (screen == ScreenChoice::Pause) theatre.ui().handle(Action::Pause);
    if (screen == ScreenChoice::Help) theatre.ui().handle(Action::Help);
    if (screen == ScreenChoice::Journal) theatre.ui().handle(Action::Journal);
    theatre.settle();
}

std::string framebuffer_as_png(glm::ivec2 size) {
    constexpr int kChannels = 3;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size.x) * size.y * kChannels);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(append, &png, size.x, size.y, kChannels, pixels.data(), size.x * kChannels) == 0) {
        throw std::runtime_error("there is not memory enough for the picture: ask for a smaller --size");
    }
    return png;
}

}  // namespace

void run_screenshot(const ScreenshotOptions& options) {
    check_keys(options.keys);
    World world = new_game(options.game);
    Settings settings{.picture = {.quality = options.quality}, .controls = {.hints = !options.without.hints}};

    const Window window({.use = WindowRequest::Use::Capture, .size = options.size});
    Theatre theatre(std::move(world), settings);
    if (options.screen == ScreenChoice::Title) {
        point_camera(theatre, options.pose);
    } else {
        play_to_the_moment(theatre, parse_keys(options.keys), options);
    }
    open_screen(theatre, options.screen);

    const Omissions& without = options.without;
    const ViewOptions view{
        .quality = options.quality, .shadow_map = !without.shadow_map, .dust = !without.dust, .hand = !without.hand};
    theatre.draw(window.framebuffer_size(), view, !without.hud);
    write_safely(options.out, framebuffer_as_png(window.framebuffer_size()));
}

}  // namespace shadowlight
