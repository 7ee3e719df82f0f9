#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <future>
#include <string>
#include <vector>

namespace shadowlight::app {

struct Screenshot {
    glm::ivec2 size{};
    std::vector<std::uint8_t> pixels;  // red, green and blue, the bottom row first
};

// What has been drawn for the window, and not yet shown.
Screenshot capture_frame(glm::ivec2 size);
std::string encode_png(const Screenshot& screenshot);

// Writes the player's screenshots, each on a thread of its own, and finishes them all before it goes.
class ScreenshotWriter {
public:
    explicit ScreenshotWriter(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void save(Screenshot screenshot);
    // Where each has gone, or why it could not.
    std::vector<std::string> take_notices();

private:
    std::filesystem::path folder_;
    std::vector<std::future<std::string>> pending_;
};

}  // namespace shadowlight::app
