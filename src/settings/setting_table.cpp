#include "settings/setting_table.hpp"

#include <cmath>
#include <type_traits>

namespace shadowlight::settings {
namespace {

constexpr std::string_view section_name(PictureSettings Settings::* /*section*/) { return "picture"; }
constexpr std::string_view section_name(ComfortSettings Settings::* /*section*/) { return "comfort"; }
constexpr std::string_view section_name(SoundSettings Settings::* /*section*/) { return "sound"; }
constexpr std::string_view section_name(ControlSettings Settings::* /*section*/) { return "controls"; }

template <typename Value>
constexpr Setting::Kind kind_of_value() {
    if (std::is_same_v<Value, bool>) return Setting::Kind::Toggle;
    if (std::is_enum_v<Value>) return Setting::Kind::Choice;
    return std::is_integral_v<Value> ? Setting::Kind::Integer : Setting::Kind::Real;
}

template <auto Section, auto Member>
constexpr Setting row(std::string_view name, std::string_view label, std::string_view description,
                      Setting::Range range = {}) {
    using Value = std::remove_cvref_t<decltype(Settings{}.*Section.*Member)>;
    using Number = std::conditional_t<std::is_floating_point_v<Value>, Value, int>;
    return {
        .section = section_name(Section),
        .name = name,
        .label = label,
        .description = description,
        .kind = kind_of_value<Value>(),
        .range = range,
        .get = [](const Settings& settings) -> double { return static_cast<Number>(settings.*Section.*Member); },
        .set = [](Settings& settings,
                  double value) { settings.*Section.*Member = static_cast<Value>(static_cast<Number>(value)); },
    };
}

constexpr Setting one_of(std::span<const std::string_view> choices, Setting setting) {
    setting.choices = choices;
    setting.range.most = static_cast<double>(choices.size() - 1);
    return setting;
}

constexpr Setting::Range stopping_at(std::span<const double> stops, std::string_view unit = "%") {
    return {.least = stops.front(), .most = stops.back(), .unit = unit, .stops = stops};
}

constexpr auto kPicture = &Settings::picture;
constexpr auto kComfort = &Settings::comfort;
constexpr auto kSound = &Settings::sound;
constexpr auto kControls = &Settings::controls;

constexpr Setting::Range kVolumeRange{0, 1, 0.05};
constexpr auto kFrameCaps = std::to_array<double>({10, 20, 30, 40, 50, 60, 75, 90, 120, 144, 165, 240, 360, 1000});
constexpr auto kMouseSpeeds =
    std::to_array<double>({0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4, 5, 7, 10});
constexpr auto kStickSpeeds =
    std::to_array<double>({0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4});

// clang-format off
constexpr std::array kSettingTable{
    row<kPicture, &PictureSettings::brightness>("brightness", "Brightness",
        "How much of the dark can be made out", {0.5, 2, 0.1}),
    one_of(kQualityNames, row<kPicture, &PictureSettings::quality>("quality", "Quality",
        "How finely the cave is drawn; auto keeps the game smooth")),
    row<kPicture, &PictureSettings::field_of_view>("field_of_view", "Field of view",
        "From top to bottom, in degrees; a wider window shows more at the sides", {40, 110, 5, "°"}),
    row<kPicture, &PictureSettings::fullscreen>("fullscreen", "Fullscreen",
        "Fill the screen, at the desktop's resolution"),
    row<kPicture, &PictureSettings::vsync>("vsync", "Vsync",
        "Wait for the display before showing a frame"),
    row<kPicture, &PictureSettings::frame_cap>("frame_cap", "Frame cap",
        "The most frames a second, with or without vsync", stopping_at(kFrameCaps, "")),
    row<kPicture, &PictureSettings::hud_scale>("hud_scale", "HUD size",
        "The size of the meters, the menus and all else over the view", {0.5, 2, 0.1}),
    row<kPicture, &PictureSettings::text_scale>("text_scale", "Text size",
        "The size of subtitles, captions, hints and messages, beside the rest of the HUD", {0.8, 1.5, 0.1}),
    row<kPicture, &PictureSettings::minimap>("minimap", "Minimap",
        "Keep a corner of the map in sight"),

    row<kComfort, &ComfortSettings::motion>("motion", "Motion",
        "Bobbing, swaying, shaking and warping"),
    row<kComfort, &ComfortSettings::flicker>("flicker", "Flicker",
        "Flickering light and flashes"),
    row<kComfort, &ComfortSettings::sanity_effects>("sanity_effects", "Sanity effects",
        "What low sanity does to sight and hearing; the rules are the same without"),
    row<kComfort, &ComfortSettings::step_seconds>("step_seconds", "Step time",
        "How long a step takes, and so how fast a held key walks", {0.05, 1, 0.05, " s"}),

    row<kSound, &SoundSettings::master>("master", "Volume", "The volume of everything", kVolumeRange),
    row<kSound, &SoundSettings::music>("music", "Music", "The volume of the music", kVolumeRange),
    row<kSound, &SoundSettings::effects>("effects", "Effects",
        "The volume of the cave and what is in it", kVolumeRange),
    row<kSound, &SoundSettings::voice>("voice", "Voices", "The volume of speech", kVolumeRange),
    Setting{"sound", "device", "Output",
        "Where sound goes; the system's choice stands in while that device is away", Setting::Kind::SoundDevice},
    row<kSound, &SoundSettings::headphones>("headphones", "Headphones",
        "Place sounds for headphones, not for speakers"),
    row<kSound, &SoundSettings::subtitles>("subtitles", "Subtitles", "Show the words of speech"),
    row<kSound, &SoundSettings::captions>("captions", "Captions", "Describe sounds, with their direction"),

    row<kControls, &ControlSettings::mouse_sensitivity>("mouse_sensitivity", "Mouse sensitivity",
        "How fast the mouse turns you", stopping_at(kMouseSpeeds)),
    row<kControls, &ControlSettings::stick_sensitivity>("stick_sensitivity", "Stick sensitivity",
        "How fast the stick turns you", stopping_at(kStickSpeeds)),
    row<kControls, &ControlSettings::dead_zone>("dead_zone", "Dead zone",
        "How far a stick may lean unnoticed; raise it for one that drifts", {0.05, 0.8, 0.05}),
    row<kControls, &ControlSettings::invert_look>("invert_look", "Invert look", "Push forward to look down"),
    one_of(kTurningNames, row<kControls, &ControlSettings::key_turning>("key_turning", "Turning by key",
        "Whether keys and the d-pad turn you 45 degrees at a time, or for as long as they are held")),
    one_of(kTurningNames, row<kControls, &ControlSettings::stick_turning>("stick_turning", "Turning by stick",
        "Whether the right stick turns you 45 degrees at a time, or for as long as it is pushed")),
    one_of(kKeymapNames, row<kControls, &ControlSettings::keymap>("keymap", "Keymap",
        "Whether the letters step by your gaze, or by the compass as in the original game or a roguelike")),
    row<kControls, &ControlSettings::hints>("hints", "Hints",
        "Explain each control and each danger when it is first met"),
};
// clang-format on

}  // namespace

std::span<const Setting> setting_table() { return kSettingTable; }

const Setting* find_setting(std::string_view section, std::string_view name) {
    for (const Setting& setting : kSettingTable) {
        if (setting.section == section && setting.name == name) return &setting;
    }
    return nullptr;
}

std::vector<double> stops_of(const Setting& setting) {
    const Setting::Range& range = setting.range;
    std::vector<double> stops(range.stops.begin(), range.stops.end());
    if (!stops.empty()) return stops;
    const long step_count = std::lround((range.most - range.least) / range.step);
    for (long step = 0; step <= step_count; ++step)
        stops.push_back(
            std::lerp(range.least, range.most, static_cast<double>(step) / static_cast<double>(step_count)));
    return stops;
}

}  // namespace shadowlight::settings
