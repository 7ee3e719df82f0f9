#include "ui/draw/glyph_atlas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string_view>

namespace shadowlight::ui {
namespace {

constexpr std::array kFontFiles{"GNUTypewriter.ttf", "EBGaramond12-Italic.otf", "EBGaramond12-Regular.otf"};
constexpr int kAtlasWidth = 2048;
constexpr int kAtlasFirstHeight = 128;
constexpr int kAtlasMostHeight = 4096;
constexpr int kSolidSize = 2;
constexpr int kBlurPasses = 2;
constexpr int kHaloGain = 2;  // a blurred hairline would be too faint to back it

// A box blur along the rows, written out transposed: two calls blur both ways.
Grid<std::uint8_t> blur_and_transpose(const Grid<std::uint8_t>& from, int radius) {
    Grid<std::uint8_t> to(from.height(), from.width());
    for (int y = 0; y < from.height(); ++y) {
        int sum = 0;
        for (int x = -radius; x < from.width(); ++x) {
            sum += from.value_or({x + radius, y}, 0) - from.value_or({x - radius - 1, y}, 0);
            if (x >= 0) to[{y, x}] = static_cast<std::uint8_t>(sum / (2 * radius + 1));
        }
    }
    return to;
}

void blur_into_halo(Grid<std::uint8_t>& picture, int radius) {
    for (int pass = 0; pass < 2 * kBlurPasses; ++pass) picture = blur_and_transpose(picture, radius);
    for (std::uint8_t& value : picture.values()) value = static_cast<std::uint8_t>(std::min(255, value * kHaloGain));
}

// Blending happens in sRGB, which starves thin strokes; this gives them their weight back.
void thicken_hairlines(Grid<std::uint8_t>& picture) {
    for (std::uint8_t& value : picture.values()) value = static_cast<std::uint8_t>(value + value * (255 - value) / 400);
}

constexpr std::size_t kFontHeaderBytes = 12;
constexpr std::size_t kTableRecordBytes = 16;    // tag, checksum, offset, length
constexpr std::uint32_t kHeadTag = 0x68656164U;  // "head"

// Big-endian, and padded with zeros.
std::uint32_t font_word_at(std::span<const unsigned char> bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t index = at; index < at + 4; ++index)
        word = word << 8U | (index < bytes.size() ? bytes[index] : 0U);
    return word;
}

bool is_valid_table(std::span<const unsigned char> file, std::size_t record) {
    const std::size_t offset = font_word_at(file, record + 8);
    const std::size_t length = font_word_at(file, record + 12);
    if (offset > file.size() || length > file.size() - offset) return false;
    const std::span<const unsigned char> table = file.subspan(offset, length);
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < length; at += 4) sum += font_word_at(table, at);
    // The whole file's checksum is kept in this table, and is no part of the table's own.
    if (font_word_at(file, record) == kHeadTag) sum -= font_word_at(table, 8);
    return sum == font_word_at(file, record + 4);
}

}  // namespace

struct GlyphAtlas::Font {
    explicit Font(const std::filesystem::path& file) {
        std::ifstream in(file, std::ios::binary);
        bytes.assign(std::istreambuf_iterator<char>(in), {});
        if (!is_valid_font(bytes) || stbtt_GetFontOffsetForIndex(bytes.data(), 0) != 0 ||
            stbtt_InitFont(&info, bytes.data(), 0) == 0)
            throw std::runtime_error(file.string() +
                                     ": this font is missing or damaged; build or install the game again");
    }

    std::vector<unsigned char> bytes;
    stbtt_fontinfo info{};  // points into `bytes`
};

GlyphAtlas::GlyphAtlas(const std::filesystem::path& font_folder) {
    for (const char* name : kFontFiles) fonts_.push_back(std::make_unique<Font>(font_folder / name));
    clear();
}

GlyphAtlas::~GlyphAtlas() = default;

Glyph GlyphAtlas::glyph(const GlyphKey& key) {
    const auto [entry, is_new] = glyphs_.try_emplace(key);
    if (is_new) entry->second = rasterise(key);
    return entry->second;
}

float GlyphAtlas::advance(Face face, char32_t character, char32_t next) {
    const std::uint64_t key = static_cast<std::uint64_t>(face) << 56U | std::uint64_t{character} << 28U | next;
    const auto [entry, is_new] = advances_.try_emplace(key);
    if (is_new) entry->second = measure_advance(face, character, next);
    return entry->second;
}

float GlyphAtlas::measure_advance(Face face, char32_t character, char32_t next) const {
    const Outline outline = outline_of(face, character);
    const stbtt_fontinfo* font = &outline.font->info;
    int width = 0;
    stbtt_GetGlyphHMetrics(font, outline.index, &width, nullptr);
    if (face != Face::Typewriter && next != 0)
        width += stbtt_GetGlyphKernAdvance(font, outline.index, stbtt_FindGlyphIndex(font, static_cast<int>(next)));
    return static_cast<float>(width) * stbtt_ScaleForMappingEmToPixels(font, 1.0F);
}

bool GlyphAtlas::can_draw(char32_t character) const {
    return stbtt_FindGlyphIndex(&fonts_[static_cast<std::size_t>(Face::Roman)]->info, static_cast<int>(character)) != 0;
}

void GlyphAtlas::trim() {
    if (shelf_.y + shelf_height_ > kAtlasMostHeight * 3 / 4) clear();
}

GlyphAtlas::Outline GlyphAtlas::outline_of(Face face, char32_t character) const {
    // The typewriter draws its brackets as slashes, and < and > as parentheses: a prompt would name the wrong key.
    constexpr std::u32string_view kMisdrawn = U"()[]{}<>";
    if (face == Face::Typewriter && kMisdrawn.find(character) != std::u32string_view::npos) face = Face::Roman;
    for (const Face candidate : {face, Face::Roman}) {
        const Font& font = *fonts_[static_cast<std::size_t>(candidate)];
        if (const int index = stbtt_FindGlyphIndex(&font.info, static_cast<int>(character))) return {&font, index};
    }
    const Font& font = *fonts_[static_cast<std::size_t>(face)];
    return {&font, stbtt_FindGlyphIndex(&font.info, '?')};
}

Glyph GlyphAtlas::rasterise(const GlyphKey& key) {
    const Outline outline = outline_of(key.face, key.character);
    const stbtt_fontinfo* font = &outline.font->info;
    const float scale = stbtt_ScaleForMappingEmToPixels(font, static_cast<float>(key.size));
    const float shift = static_cast<float>(key.phase) / kPhases;

    glm::ivec2 low{};
    glm::ivec2 high{};
    stbtt_GetGlyphBitmapBoxSubpixel(font, outline.index, scale, scale, shift, 0.0F, &low.x, &low.y, &high.x, &high.y);
    const glm::ivec2 size = high - low;
    if (size.x <= 0 || size.y <= 0) return {};

    const int margin = key.blur * kBlurPasses;
    Grid<std::uint8_t> picture(size.x + 2 * margin, size.y + 2 * margin);
    stbtt_MakeGlyphBitmapSubpixel(font, &picture[{margin, margin}], size.x, size.y, picture.width(), scale, scale,
                                  shift, 0.0F, outline.index);
    if (key.blur > 0)
        blur_into_halo(picture, key.blur);
    else if (outline.font != fonts_[static_cast<std::size_t>(Face::Typewriter)].get())
        thicken_hairlines(picture);
    return store(picture, low - margin);
}

Glyph GlyphAtlas::store(const Grid<std::uint8_t>& picture, glm::ivec2 offset) {
    if (shelf_.x + picture.width() > kAtlasWidth) {
        shelf_ = {0, shelf_.y + shelf_height_};
        shelf_height_ = 0;
    }
    shelf_height_ = std::max(shelf_height_, picture.height());
    const int bottom = shelf_.y + shelf_height_;
    if (bottom > kAtlasMostHeight || picture.width() > kAtlasWidth) return {};  // `trim` will make room

    if (bottom > image_.texels.height()) {
        Grid<std::uint8_t> taller(kAtlasWidth, static_cast<int>(std::bit_ceil(static_cast<unsigned>(bottom))));
        std::ranges::copy(image_.texels.values(), taller.values().begin());
        image_.texels = std::move(taller);
    }
    picture.for_each_cell([&](Cell cell) { image_.texels[cell + Cell{shelf_.x, shelf_.y}] = picture[cell]; });
    image_.mark_changed();

    const Glyph glyph{.texel = shelf_, .size = {picture.width(), picture.height()}, .offset = offset};
    shelf_.x += picture.width();
    return glyph;
}

void GlyphAtlas::clear() {
    glyphs_.clear();
    image_.texels = Grid<std::uint8_t>(kAtlasWidth, kAtlasFirstHeight);
    shelf_ = {};
    shelf_height_ = 0;
    store(Grid<std::uint8_t>(kSolidSize, kSolidSize, 255), {});
}

bool is_valid_font(std::span<const unsigned char> file) {
    const std::size_t tables = font_word_at(file, 4) >> 16U;
    if (tables == 0 || file.size() < kFontHeaderBytes + tables * kTableRecordBytes) return false;
    for (std::size_t table = 0; table < tables; ++table)
        if (!is_valid_table(file, kFontHeaderBytes + table * kTableRecordBytes)) return false;
    return true;
}

}  // namespace shadowlight::ui
