#include "ui/bestiary.hpp"

#include "ui/draw/creature_sketches.hpp"

namespace shadowlight {
namespace {

constexpr Portrait kShadowPortrait{
    .awake = sketch_shadow,
    .notices = "The shadow has seen you.",
    .warns = "A shadow rears up {}!",
    .strikes = "The shadow tears at your mind.",
    .burns = "The shadow smokes in the beam.",
    .is_thrown = "The light flings the shadow into the dark.",
    .is_destroyed = "The shadow comes apart in the light.",
    .stirs = "A shadow stirs.",
    .wakes = "A shadow unfolds.",
    .killed_you = "A shadow tore away the last of your mind.",
};

constexpr Portrait kSleeperPortrait{
    .awake = sketch_crawling_sleeper,
    .asleep = sketch_curled_sleeper,
    .notices = "The sleeper turns its blind face to you.",
    .warns = "A sleeper reaches out {}!",
    .strikes = "The sleeper's cold hands find you.",
    .burns = "The sleeper's skin blisters.",
    .is_thrown = "The sleeper scuttles away from the light.",
    .is_destroyed = "The sleeper curls up, and crumbles.",
    .stirs = "You have disturbed a sleeper. It twitches.",
    .wakes = "The sleeper is awake, and crawling to you.",
    .killed_you = "A sleeper woke, and found you by touch.",
};

constexpr Portrait kStalkerPortrait{
    .awake = sketch_stalker,
    .notices = "The stalker has seen you. It will remember.",
    .warns = "The stalker lowers its antlers {}!",
    .strikes = "The stalker gores you.",
    .burns = "The stalker's hide smoulders.",
    .is_thrown = "The stalker bolts into the dark.",
    .is_destroyed = "The stalker folds, joint by joint, and is still.",
    .stirs = "Antlers scrape on the roof.",
    .wakes = "The stalker stands up, and up.",
    .killed_you = "The stalker ran you down.",
};

constexpr Portrait kBurrowerPortrait{
    .awake = sketch_burrower,
    .notices = "The burrower has felt your footsteps.",
    .warns = "The burrower gapes {}!",
    .strikes = "The burrower's teeth close on you.",
    .burns = "The burrower's hide steams.",
    .is_thrown = "The burrower sinks away from the light.",
    .is_destroyed = "The burrower shudders, and lies still.",
    .stirs = "The floor trembles.",
    .wakes = "Something huge has woken in the rock.",
    .killed_you = "The burrower came through the rock for you.",
};

constexpr Portrait kStrangerPortrait{
    .awake = sketch_shadow,
    .notices = "It knows you are here.",
    .warns = "Something rears up {}!",
    .strikes = "It tears at your mind.",
    .burns = "It smokes in the beam.",
    .is_thrown = "The light flings it into the dark.",
    .is_destroyed = "It comes apart in the light.",
    .stirs = "Something stirs in its sleep.",
    .wakes = "Something wakes.",
    .killed_you = "Something in the dark caught you.",
};

}  // namespace

const Portrait& portrait_of(const CreatureKind& kind) {
    if (kind.name == "shadow") return kShadowPortrait;
    if (kind.name == "sleeper") return kSleeperPortrait;
    if (kind.name == "stalker") return kStalkerPortrait;
    if (kind.name == "burrower") return kBurrowerPortrait;
    return kStrangerPortrait;
}

}  // namespace shadowlight
