#include "ui/text/creature_profile.hpp"

#include <map>

#include "ui/sketches/creatures.hpp"

namespace shadowlight::ui {

CreatureProfile profile_of(const rules::CreatureKind& kind) {
    static const std::map<std::string_view, CreatureProfile> by_shape{
        {"shadow", {sketch_shadow}},
        {"sleeper", {sketch_crawling_sleeper, sketch_curled_sleeper}},
        {"stalker", {sketch_stalker}},
        {"burrower", {sketch_burrower}},
        {"seeker", {sketch_groping_seeker, sketch_kneeling_seeker}},
        {"flitter", {sketch_flitter}},
        {"crawler", {sketch_crawler}},
        {"hound", {sketch_hound}},
        {"drowned", {sketch_drowned}},
        {"widow", {sketch_widow}},
        {"mourner", {sketch_mourner}},
        {"warden", {sketch_warden}},
        {"abbot", {sketch_abbot}},
        {"brother", {sketch_brother}},
        {"leech", {sketch_leech}},
        {"walker", {sketch_walker}},
        {"flyer", {sketch_flyer}},
        {"archer", {sketch_archer}},
        {"bouncer", {sketch_bouncer}},
        {"foreman", {sketch_foreman}},
    };
    const auto found = by_shape.find(kind.shape());
    return found == by_shape.end() ? CreatureProfile{sketch_shadow} : found->second;
}

}  // namespace shadowlight::ui
