#include "settings/setting_table.hpp"

#include <type_traits>

namespace shadowlight {
namespace {

constexpr std::string_view section_name(PictureSettings Settings::* /*section*/) { return "picture"; }
constexpr std::string_view section_name(ComfortSettings Settings::* /*section*/) { return "comfort"; }
constexpr std::string_view section_name(SoundSettings Settings::* /*section*/) { return "sound"; }
constexpr std::string_view section_name(ControlSettings Settings::* /*section*/) { return "controls"; }

template <typename Value>
constexpr Setting::Kind kind_of_value() {
    if (std::is_same_v<Value, bool>) return Setting::Kind::Switch;
    if (std::is_enum_v<Value>) return Setting::Kind::Choice;
    return std::is_integral_v<Value> ? Setting::Kind::Whole : Setting::Kind::Real;
}

template <auto Section, auto Member>
constexpr Setting row(std::string_view name, std::string_view meaning, double least = 0.0, double most = 1.0) {
    using Value = std::remove_cvref_t<decltype(Settings{}.*Section.*Member)>;
    using Number = std::conditional_t<std::is_floating_point_v<Value>, Value, int>;
    return {
        .section = section_name(Section),
        .name = name,
        .meaning = meaning,
        .kind = kind_of_value<Value>(),
        .least = least,
        .most = most,
        .get = [](const Settings& settings) -> double { return static_cast<Number>(settings.*Section.*Member); },
        .set = [](Settings& settings,
                  double value) { settings.*Section.*Member = static_cast<Value>(static_cast<Number>(value)); },
    };
}

constexpr Setting one_of(std::span<const std::string_view> choices, Setting setting) {
    setting.choices = choices;
    setting.most = static_cast<double>(choices.size() - 1);
    return setting;
}

constexpr auto kPicture = &Settings::picture;
constexpr auto kComfort = &Settings::comfort;
constexpr auto kSound = &Settings::sound;
constexpr auto kControls = &Settings::controls;

constexpr std::array kSettingTable{
    one_of(kQualityNames, row<kPicture, &PictureSettings::quality>("quality", "How finely the cave is drawn")),
    row<kPicture, &PictureSettings::brightness>("brightness", "How much of the dark can be made out", 0.5, 2),
    row<kPicture, &PictureSettings::field_of_view>("field_of_view", "From top to bottom, in degrees", 40, 110),
    row<kPicture, &PictureSettings::hud_scale>("hud_scale", "The size of the meters and the text", 0.5, 2),
    row<kPicture, &PictureSettings::fullscreen>("fullscreen", "Fill the screen"),
    row<kPicture, &PictureSettings::vsync>("vsync", "Wait for the display before showing a frame"),
    row<kPicture, &PictureSettings::frame_cap>("frame_cap", "The most frames a second", 10, 1000),

    row<kComfort, &ComfortSettings::motion>("motion", "Bobbing, swaying, shaking and warping"),
    row<kComfort, &ComfortSettings::flicker>("flicker", "Flickering light and flashes"),
    row<kComfort, &ComfortSettings::sanity_effects>("sanity_effects", "What low sanity does to sight and hearing"),
    row<kComfort, &ComfortSettings::step_seconds>("step_seconds", "How long a step takes", 0.05, 1),

    row<kSound, &SoundSettings::master>("master", "The volume of everything"),
    row<kSound, &SoundSettings::music>("music", "The volume of the music"),
    row<kSound, &SoundSettings::effects>("effects", "The volume of the cave and what is in it"),
    row<kSound, &SoundSettings::voice>("voice", "The volume of speech"),
    row<kSound, &SoundSettings::headphones>("headphones", "Place sounds for headphones, not for speakers"),
    row<kSound, &SoundSettings::subtitles>("subtitles", "Show the words of speech"),
    row<kSound, &SoundSettings::captions>("captions", "Describe sounds, with their direction"),

    one_of(kKeymapNames, row<kControls, &ControlSettings::keymap>("keymap", "Which keys do what")),
    row<kControls, &ControlSettings::mouse_sensitivity>("mouse_sensitivity", "How fast the mouse turns you", 0.05, 10),
    row<kControls, &ControlSettings::stick_sensitivity>("stick_sensitivity", "How fast the stick turns you", 0.1, 4),
    row<kControls, &ControlSettings::dead_zone>("dead_zone", "How far a stick may lean unnoticed", 0.05, 0.8),
    row<kControls, &ControlSettings::invert_look>("invert_look", "Push forward to look down"),
    row<kControls, &ControlSettings::hints>("hints", "Explain each control and each danger when it is first met"),
};

}  // namespace

std::span<const Setting> setting_table() { return kSettingTable; }

const Setting* find_setting(std::string_view section, std::string_view name) {
    for (const Setting& setting : kSettingTable) {
        if (setting.section == section && setting.name == name) return &setting;
    }
    return nullptr;
}

}  // namespace shadowlight
