#include "files/migrations.hpp"

#include <algorithm>

namespace shadowlight::files {
namespace {

bool has_chambers(const rules::Mode& mode) {
    return !mode.levels.empty() && mode.levels.front().generator == levels::Generator::Chamber;
}

bool has_catchers(const rules::Mode& mode) {
    return std::ranges::any_of(mode.creatures, &rules::CreatureKind::catches);
}

std::string infer_bot(const rules::Mode& mode) {
    if (mode.has_plant()) return "works";
    if (mode.fights && mode.descends) return "depths";
    if (has_chambers(mode)) return "endless";
    return has_catchers(mode) ? "night" : "escape";
}

std::string infer_words(const rules::Mode& mode) {
    return mode.descends && !mode.has_plant() ? "depths" : infer_bot(mode);
}

}  // namespace

rules::Presentation infer_presentation(const rules::Mode& mode) {
    rules::Presentation presentation;
    presentation.words = infer_words(mode);
    presentation.weapon = mode.moves.strikes ? "spanner" : "fist";
    presentation.bot = infer_bot(mode);
    return presentation;
}

}  // namespace shadowlight::files
