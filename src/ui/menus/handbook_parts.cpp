#include "ui/menus/handbook_parts.hpp"

#include <fmt/format.h>

#include "ui/bestiary.hpp"
#include "ui/draw/icons.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {

PlateSketch flashlight_at(Light light) {
    return [light](const Pen& pen) { sketch_flashlight(pen, light); };
}

PlateSketch eye_with(float fear) {
    return [fear](const Pen& pen) { sketch_eye(pen, fear); };
}

PlateSketch plate_sketch_of(const CreatureKind& kind) {
    const Portrait portrait = portrait_of(kind);
    const Portrait::Sketch sketch = kind.sleeps && portrait.asleep != nullptr ? portrait.asleep : portrait.awake;
    return [sketch](const Pen& pen) { sketch(pen, kPaper); };
}

std::string words_on_failing(const Reading& of, std::string_view on_spares) {
    std::string words(of.contents.batteries ? on_spares : "");
    if (of.mode.exits_recharge) words += std::string(words.empty() ? "" : " ") + "Each exit fills the battery.";
    if (of.cranks())
        words += std::string(of.contents.batteries ? " With none, crank" : " When it runs low, crank") +
                 ": it costs sanity, and is heard.";
    if (!of.cranks() && !of.contents.batteries) words += " If it runs flat, the dark takes you.";
    return words.starts_with(' ') ? words.substr(1) : words;
}

std::string words_on_spikes(const SpikeRules& spikes) {
    return fmt::format("Out for {}, in for {}. A click means that they rise next turn.",
                       counted(spikes.turns_out, "turn"), spikes.turns_in);
}

}  // namespace shadowlight
