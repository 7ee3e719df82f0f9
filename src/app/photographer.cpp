#include "app/photographer.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <chrono>
#include <random>

#include "app/calendar.hpp"
#include "files/safe_write.hpp"
#include "render/target.hpp"

namespace shadowlight {
namespace {

constexpr int kPhotographChannels = 3;

std::string develop(const Photograph& photograph, const std::filesystem::path& path) {
    try {
        make_folder_for(path);
        write_safely(path, png_of(photograph));
        return "Screenshot saved as " + path.string();
    } catch (const std::runtime_error& error) {
        return std::string("The screenshot is not saved. ") + error.what();
    }
}

}  // namespace

Photograph photograph_frame(glm::ivec2 size) {
    Photograph photograph{size,
                          std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) * size.y * kPhotographChannels)};
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, photograph.pixels.data());
    return photograph;
}

std::string png_of(const Photograph& photograph) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    const int row = photograph.size.x * kPhotographChannels;
    const std::uint8_t* top_row = &photograph.pixels[photograph.pixels.size() - row];
    if (stbi_write_png_to_func(append, &png, photograph.size.x, photograph.size.y, kPhotographChannels, top_row,
                               -row) == 0)
        throw std::runtime_error("there is not memory enough for the picture: ask for a smaller --size");
    return png;
}

void Photographer::keep(Photograph photograph) {
    // The last part tells apart those of one second, from this copy of the game or another.
    const std::string name = fmt::format("{}-{:06x}.png", local_time("%Y-%m-%d-%H%M%S"), std::random_device()() >> 8U);
    developing_.push_back(std::async(std::launch::async, develop, std::move(photograph), folder_ / name));
}

std::vector<std::string> Photographer::take_notices() {
    std::vector<std::string> notices;
    while (!developing_.empty() && developing_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        notices.push_back(developing_.front().get());
        developing_.erase(developing_.begin());
    }
    return notices;
}

}  // namespace shadowlight
