#include "app/window/screenshot_writer.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <chrono>
#include <random>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "platform/local_time.hpp"
#include "render/render_target.hpp"

namespace shadowlight::app {
namespace {

constexpr int kScreenshotChannels = 3;

std::string write_screenshot(const Screenshot& screenshot, const std::filesystem::path& path) {
    try {
        files::make_folder_for(path);
        files::write_atomically(path, encode_png(screenshot));
        return content::tr("notice.screenshot.saved", {{"file", path.string()}});
    } catch (const std::runtime_error& error) {
        return content::tr("notice.screenshot.not_saved", {{"problem", error.what()}});
    }
}

}  // namespace

Screenshot capture_frame(glm::ivec2 size) {
    Screenshot screenshot{size,
                          std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * kScreenshotChannels)};
    glBindFramebuffer(GL_FRAMEBUFFER, render::output_framebuffer());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, screenshot.pixels.data());
    return screenshot;
}

std::string encode_png(const Screenshot& screenshot) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    const int row = screenshot.size.x * kScreenshotChannels;
    const std::uint8_t* top_row = &screenshot.pixels[screenshot.pixels.size() - row];
    if (stbi_write_png_to_func(append, &png, screenshot.size.x, screenshot.size.y, kScreenshotChannels, top_row,
                               -row) == 0)
        throw std::runtime_error("there is not memory enough for the picture: ask for a smaller --size");
    return png;
}

void ScreenshotWriter::save(Screenshot screenshot) {
    // The last part tells apart those of one second, from this copy of the game or another.
    const std::string name =
        fmt::format("{}-{:06x}.png", platform::local_time("%Y-%m-%d-%H%M%S"), std::random_device()() >> 8U);
    pending_.push_back(std::async(std::launch::async, write_screenshot, std::move(screenshot), folder_ / name));
}

std::vector<std::string> ScreenshotWriter::take_notices() {
    std::vector<std::string> notices;
    while (!pending_.empty() && pending_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        notices.push_back(pending_.front().get());
        pending_.erase(pending_.begin());
    }
    return notices;
}

}  // namespace shadowlight::app
