#include "audio/voices.hpp"

#include <fmt/format.h>

#include "content/folder_name.hpp"
#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/names.hpp"
#include "platform/paths.hpp"

namespace shadowlight::audio {
namespace {

std::vector<std::string_view> call_names_in(const SoundTable& table) {
    std::vector<std::string_view> names;
    for (const auto& [name, sound] : table.sounds())
        if (sound.is_call) names.emplace_back(name);
    return names;
}

}  // namespace

Voices::Voices(const SoundTable& table, const SoundFiles& call_files) : table_(table) {
    const std::vector<std::string_view> call_names = call_names_in(table);
    calls_by_voice_.try_emplace(table.default_voice());
    for (const auto& [name, variants] : call_files) {
        const std::size_t slash = name.find('/');
        if (std::ranges::count(call_names, name.substr(slash + 1)) == 0)
            throw files::FileError(variants.front(), fmt::format("this is no call. Name it CALL-1.ogg, for {}.",
                                                                 files::one_of(call_names)));
        calls_by_voice_.try_emplace(name.substr(0, slash));
    }
    for (auto& [voice, calls] : calls_by_voice_) {
        names_.emplace_back(voice);
        for (const std::string_view name : call_names) {
            VoicedCall& voiced = calls[name] = find_recording(voice, table.named(name), call_files);
            if (voiced.sound.priority != CaptionPriority::Mood)
                voiced.sound.caption = content::tr_in(voice, fmt::format("caption.{}", name));
        }
    }
}

const VoicedCall& Voices::call(std::string_view voice, const Sound& call) const {
    auto calls = calls_by_voice_.find(content::folder_name(voice));
    if (calls == calls_by_voice_.end()) calls = calls_by_voice_.find(table_.default_voice());
    return calls->second.at(call.file);
}

// If none has it, the mixer names the file that is missing.
VoicedCall Voices::find_recording(std::string_view voice, const Sound& call, const SoundFiles& call_files) const {
    for (const std::string_view folder : {voice, std::string_view(table_.default_voice())}) {
        for (const std::string_view file : {call.file, table_.stand_in_for(call.file)}) {
            if (!call_files.contains(fmt::format("{}/{}", folder, file))) continue;
            VoicedCall voiced{folder, call};
            voiced.sound.file = file;
            return voiced;
        }
    }
    return {voice, call};
}

const Voices& voices() {
    static const Voices all(sound_table(), list_call_files(platform::data_folders()));
    return all;
}

}  // namespace shadowlight::audio
