#pragma once

#include "audio/sound_field.hpp"

namespace shadowlight::audio {

// Of a foot in water so many tiles deep. Null on dry land.
const Sound* splash_in(float water_depth);

// The loudest stream and the loudest fall, each from where it is drawn.
class WaterSounds {
public:
    // Both must outlive it.
    WaterSounds(const Survey& survey, const Acoustics& acoustics) : survey_(survey), acoustics_(acoustics) {}

    void play(SoundField& field);
    // To be called when the rock or a door may have changed.
    void refresh() { found_for_.reset(); }

private:
    struct Source {
        glm::vec2 place{};
        float gain = 0.0F;
        float reach = 0.0F;  // in tiles: it has faded out by there
        float pitch = 1.0F;
        float loudness = 0.0F;  // at the listener, when it was found
    };

    void find_sources();
    void keep_louder(std::optional<Source>& kept, Source source) const;
    float gain_of(const Source& source) const;
    void sustain(SoundField& field, std::string_view sound, const std::optional<Source>& source) const;

    const Survey& survey_;
    const Acoustics& acoustics_;
    std::optional<std::pair<Cell, std::uint64_t>> found_for_;  // the listener's tile, and the survey's hash
    std::optional<Source> stream_;
    std::optional<Source> fall_;
};

}  // namespace shadowlight::audio
