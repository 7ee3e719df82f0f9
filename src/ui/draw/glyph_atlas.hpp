#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "ui/draw_list.hpp"

namespace shadowlight::ui {

enum class Face : std::uint8_t { Typewriter, Italic, Roman };

struct GlyphKey {
    Face face = Face::Typewriter;
    char32_t character = 0;
    int size = 0;   // pixels to the em
    int phase = 0;  // how far right of a whole pixel it starts, in parts of GlyphAtlas::kPhases
    int blur = 0;   // in pixels

    auto fields() const { return std::tie(character, size, phase, blur, face); }
    bool operator<(const GlyphKey& other) const { return fields() < other.fields(); }
};

struct Glyph {
    glm::ivec2 texel{};
    glm::ivec2 size{};
    glm::ivec2 offset{};  // of its top left corner from the pen
};

// The fonts, and each glyph asked for so far, rasterised at exactly the size at which it is shown.
class GlyphAtlas {
public:
    static constexpr int kPhases = 3;
    // A fully covered texel, for shapes that are not text.
    static constexpr float kSolidTexel = 1.0F;

    // Throws std::runtime_error if a font cannot be read.
    explicit GlyphAtlas(const std::filesystem::path& font_folder);
    ~GlyphAtlas();

    // A character that the face lacks is taken from the Roman one; if that lacks it too, it is a question mark.
    Glyph glyph(const GlyphKey& key);
    // False if the character would be drawn as a question mark that it is not.
    bool can_draw(char32_t character) const;
    // How far the pen moves from `character` to `next` (0 if there is none), in ems.
    float advance(Face face, char32_t character, char32_t next);
    // Drops the glyphs of past window sizes when they pile up. Only between frames: it moves every glyph.
    void trim();

    const GreyImage& image() const { return image_; }

private:
    struct Font;
    struct Outline {
        const Font* font = nullptr;
        int index = 0;
    };

    Outline outline_of(Face face, char32_t character) const;
    float measure_advance(Face face, char32_t character, char32_t next) const;
    Glyph rasterise(const GlyphKey& key);
    Glyph store(const Grid<std::uint8_t>& picture, glm::ivec2 offset);
    void clear();

    std::vector<std::unique_ptr<Font>> fonts_;  // indexed by Face
    std::map<GlyphKey, Glyph> glyphs_;
    std::unordered_map<std::uint64_t, float> advances_;  // a font's own tables are slow to search
    GreyImage image_;
    glm::ivec2 shelf_{};  // where the next glyph goes
    int shelf_height_ = 0;
};

// Whether every table of a TrueType or OpenType file is all there, and matches its checksum. stb_truetype checks
// nothing, and would read past the end of a damaged one.
bool is_valid_font(std::span<const unsigned char> file);

}  // namespace shadowlight::ui
