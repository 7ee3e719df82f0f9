#pragma once

#include <cstdint>
#include <filesystem>
#include <future>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace shadowlight {

struct Photograph {
    glm::ivec2 size{};
    std::vector<std::uint8_t> pixels;  // red, green and blue, the bottom row first
};

// What has been drawn for the window, and not yet shown.
Photograph photograph_frame(glm::ivec2 size);
std::string png_of(const Photograph& photograph);

// Writes the player's screenshots, each on a thread of its own, and finishes them all before it goes.
class Photographer {
public:
    explicit Photographer(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void keep(Photograph photograph);
    // Where each has gone, or why it could not.
    std::vector<std::string> take_notices();

private:
    std::filesystem::path folder_;
    std::vector<std::future<std::string>> developing_;
};

}  // namespace shadowlight
