#include "ui/text/creature_profile.hpp"

#include <map>

#include "ui/sketches/creatures.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {
namespace {

// `definite` is the name as `with_the` gives it: one that has no article there is a proper name, and takes none here.
void insert_name(std::string& words, std::string_view definite) {
    constexpr std::string_view kThe = "the ";
    const std::size_t at = words.find('@');
    if (at == std::string::npos) return;
    const std::size_t article = words.rfind(' ', at - 2) + 1;
    if (!definite.starts_with(kThe)) {
        words.replace(article, at + 1 - article, definite);
        return;
    }
    const std::string_view name = definite.substr(kThe.size());
    const bool takes_an = at - article == 2 && name.find_first_of("aeiouAEIOU") == 0;
    words.replace(at, 1, name);
    if (takes_an) words.insert(at - 1, "n");
}

// So that it comes through formatting unchanged.
std::string escape_braces(std::string_view name) {
    std::string doubled;
    for (const char letter : name) doubled.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    return doubled;
}

CreatureProfile shadow_profile() {
    return {
        .awake = sketch_shadow,
        .notices = "The @ has seen you.",
        .warns = "A @ rears up {}!",
        .strikes = "The @ tears at your mind.",
        .burns = "The @ smokes in the beam.",
        .is_thrown = "The light flings the @ into the dark.",
        .is_destroyed = "The @ comes apart in the light.",
        .is_slain = "The @ tears like wet cloth, and falls.",
        .stirs = "A @ stirs.",
        .wakes = "A @ unfolds.",
        .killed_you = "A @ tore away the last of your mind.",
    };
}

CreatureProfile sleeper_profile() {
    return {
        .awake = sketch_crawling_sleeper,
        .asleep = sketch_curled_sleeper,
        .notices = "The @ turns its blind face to you.",
        .warns = "A @ reaches out {}!",
        .strikes = "The @'s cold hands find you.",
        .burns = "The @'s skin blisters.",
        .is_thrown = "The @ scuttles away from the light.",
        .is_destroyed = "The @ curls up, and crumbles.",
        .is_slain = "The @ drops, and will not wake again.",
        .stirs = "You have disturbed a @. It twitches.",
        .wakes = "The @ is awake, and crawling to you.",
        .killed_you = "A @ woke, and found you by touch.",
    };
}

CreatureProfile stalker_profile() {
    return {
        .awake = sketch_stalker,
        .notices = "The @ has seen you. It will remember.",
        .warns = "The @ lowers its antlers {}!",
        .strikes = "The @ gores you.",
        .burns = "The @'s hide smoulders.",
        .is_thrown = "The @ bolts into the dark.",
        .is_destroyed = "The @ folds, joint by joint, and is still.",
        .is_slain = "The @ topples like a tree.",
        .stirs = "Antlers scrape on the roof.",
        .wakes = "The @ stands up, and up.",
        .killed_you = "The @ ran you down.",
    };
}

CreatureProfile burrower_profile() {
    return {
        .awake = sketch_burrower,
        .notices = "The @ has felt your footsteps.",
        .warns = "The @ gapes {}!",
        .strikes = "The @'s teeth close on you.",
        .burns = "The @'s hide steams.",
        .is_thrown = "The @ sinks away from the light.",
        .is_destroyed = "The @ shudders, and lies still.",
        .is_slain = "The @ bursts, and sags into its hole.",
        .stirs = "The floor trembles.",
        .wakes = "Something huge has woken in the rock.",
        .killed_you = "The @ came through the rock for you.",
    };
}

CreatureProfile seeker_profile() {
    return {
        .awake = sketch_groping_seeker,
        .asleep = sketch_kneeling_seeker,
        .notices = "The @ spreads its ears toward you.",
        .warns = "A @ flings its arms wide {}!",
        .strikes = "The @'s long fingers close on your face.",
        .burns = "The @'s ears shrivel in the beam.",
        .is_thrown = "The @ blunders away from the light.",
        .is_destroyed = "The @ sinks to its knees, and crumbles.",
        .is_slain = "The @ drops, still listening.",
        .stirs = "You have disturbed a @. Its ears unfold.",
        .wakes = "The @ is awake. It knows the way to you.",
        .killed_you = "A @ woke, and found its way round to you.",
    };
}

CreatureProfile flitter_profile() {
    return {
        .awake = sketch_flitter,
        .notices = "The @ shrieks, and hears where you are.",
        .warns = "A @ spreads its talons {}!",
        .strikes = "The @ rakes your face.",
        .burns = "The @'s wings scorch.",
        .is_thrown = "The @ tumbles away from the light.",
        .is_destroyed = "The @ goes up like paper.",
        .is_slain = "The @ drops in a tangle of wings.",
        .stirs = "Wet wings rustle.",
        .wakes = "A @ takes to the air.",
        .killed_you = "A @ took your eyes, and then the rest.",
    };
}

CreatureProfile crawler_profile() {
    return {
        .awake = sketch_crawler,
        .notices = "The @'s feelers swing toward you.",
        .warns = "A @ rears, fangs wide, {}!",
        .strikes = "The @'s fangs sink in.",
        .burns = "The @'s shell crackles.",
        .is_thrown = "The @ pours away from the light.",
        .is_destroyed = "The @ curls into ash.",
        .is_slain = "The @ writhes, and curls up dead.",
        .stirs = "A great many legs shift.",
        .wakes = "A @ uncoils.",
        .killed_you = "A @'s venom stopped your heart.",
    };
}

CreatureProfile hound_profile() {
    return {
        .awake = sketch_hound,
        .notices = "The @ has your scent.",
        .warns = "A @ rears, snarling, {}!",
        .strikes = "The @'s jaws lock on you.",
        .burns = "The @'s hide singes.",
        .is_thrown = "The @ slinks from the light.",
        .is_destroyed = "The @ howls, and burns away.",
        .is_slain = "The @ yelps once, and lies still.",
        .stirs = "Something growls in its sleep.",
        .wakes = "A @ gets up, hungry.",
        .killed_you = "A @ dragged you down, and fed at last.",
    };
}

CreatureProfile drowned_profile() {
    return {
        .awake = sketch_drowned,
        .notices = "The @ turns its swollen face to you.",
        .warns = "The @ heaves up its pick {}!",
        .strikes = "The @ buries its pick in you.",
        .burns = "Steam pours off the @.",
        .is_thrown = "The @ wades back from the light.",
        .is_destroyed = "The @ boils away.",
        .is_slain = "The @ bursts, and black water runs out.",
        .stirs = "Water gurgles in a throat.",
        .wakes = "The @ begins another shift.",
        .killed_you = "The @ broke you like a seam of coal.",
    };
}

CreatureProfile widow_profile() {
    return {
        .awake = sketch_widow,
        .notices = "All the @'s eyes are on you.",
        .warns = "A @ throws up its forelegs {}!",
        .strikes = "The @ stabs you with both fangs.",
        .burns = "The @'s bristles flare.",
        .is_thrown = "The @ skitters from the light.",
        .is_destroyed = "The @ shrivels to a cinder.",
        .is_slain = "The @ rolls over, and its legs close.",
        .stirs = "A long leg flexes.",
        .wakes = "A @ unfolds, leg after leg.",
        .killed_you = "A @ wrapped you up for later.",
    };
}

CreatureProfile mourner_profile() {
    return {
        .awake = sketch_mourner,
        .notices = "The @ stops weeping.",
        .warns = "A @ parts its veil {}!",
        .strikes = "The @ screams its grief into you.",
        .burns = "The @'s veil smoulders.",
        .is_thrown = "The @ is blown back by the light.",
        .is_destroyed = "The @ unravels.",
        .is_slain = "The @'s shroud falls empty.",
        .stirs = "Someone sobs in their sleep.",
        .wakes = "A @ rises, weeping.",
        .killed_you = "A @ showed you whom it was weeping for.",
    };
}

CreatureProfile warden_profile() {
    return {
        .awake = sketch_warden,
        .notices = "The @ has found a cell empty: yours.",
        .warns = "The @ swings up its chain {}!",
        .strikes = "The @'s chain crushes you.",
        .burns = "The @'s irons glow.",
        .is_thrown = "The @ gives ground to the light.",
        .is_destroyed = "The @ burns down to its irons.",
        .is_slain = "The @ comes down like a wall.",
        .stirs = "Chains shift.",
        .wakes = "The @ begins its rounds.",
        .killed_you = "The @ put you back where you belong.",
    };
}

CreatureProfile abbot_profile() {
    return {
        .awake = sketch_abbot,
        .notices = "The @ has counted one too many at prayer.",
        .warns = "The @ swings up his censer {}!",
        .strikes = "The @'s censer bursts on you in coals.",
        .burns = "The @'s vestments smoulder.",
        .is_thrown = "The @ draws back from the light.",
        .is_destroyed = "The @ burns like a candle.",
        .is_slain = "The @ kneels, and comes apart.",
        .stirs = "A long prayer falters.",
        .wakes = "The @ rises from his knees.",
        .killed_you = "The @ received you into his house.",
    };
}

CreatureProfile brother_profile() {
    return {
        .awake = sketch_brother,
        .notices = "The @ breaks off his prayer.",
        .warns = "A @ lifts a brick {}!",
        .strikes = "The @ brings the brick down on you.",
        .burns = "The @'s habit scorches.",
        .is_thrown = "The @ shrinks from the light.",
        .is_destroyed = "The @ crumbles like old mortar.",
        .is_slain = "The @ sighs, and lies down at last.",
        .stirs = "Someone mutters behind the wall.",
        .wakes = "A @ rises for the night office.",
        .killed_you = "A @ made room for you in the wall.",
    };
}

CreatureProfile leech_profile() {
    return {
        .awake = sketch_leech,
        .notices = "The @ has felt your warmth.",
        .warns = "A @ rears, and opens, {}!",
        .strikes = "The @ fastens on you, and drinks.",
        .burns = "The @'s slime bubbles.",
        .is_thrown = "The @ shrinks away from the light.",
        .is_destroyed = "The @ dries to a crust.",
        .is_slain = "The @ bursts. None of that blood was its own.",
        .stirs = "Something wet turns over.",
        .wakes = "A @ lengthens.",
        .killed_you = "A @ drank until you were empty.",
    };
}

CreatureProfile walker_profile() {
    return {
        .awake = sketch_walker,
        .notices = "The @ lifts his head, and keeps pushing.",
        .warns = "A @ heaves up an iron handle {}!",
        .strikes = "The @ brings the handle down on you.",
        .burns = "The @'s waistcoat smoulders.",
        .is_thrown = "The @ is driven back along his road.",
        .is_destroyed = "The @ burns down to his bolts.",
        .is_slain = "The @ pitches forward, and lets go at last.",
        .stirs = "Someone strains at a load.",
        .wakes = "A @ leans into his work.",
        .killed_you = "A @ cleared you off the road.",
    };
}

CreatureProfile flyer_profile() {
    return {
        .awake = sketch_flyer,
        .notices = "The @ turns slowly on its hook.",
        .warns = "A @ swings back, arms wide, {}!",
        .strikes = "The @ swings into you, and its sleeves close.",
        .burns = "The @'s cloth scorches.",
        .is_thrown = "The @ swings away from the light.",
        .is_destroyed = "The @ burns off its hook.",
        .is_slain = "The @ drops in a heap, and its chain on top.",
        .stirs = "A chain creaks.",
        .wakes = "A @ begins to swing.",
        .killed_you = "A @ hung you up with the rest.",
    };
}

CreatureProfile archer_profile() {
    return {
        .awake = sketch_archer,
        .notices = "The @'s mask tilts toward you.",
        .warns = "A @ levels her gun {}!",
        .strikes = "The @ drives a hot rivet into you.",
        .burns = "The @'s apron chars.",
        .is_thrown = "The @ backs away from the light.",
        .is_destroyed = "The @ runs like solder.",
        .is_slain = "The @ falls, and the air hisses out of her.",
        .stirs = "A hose hisses.",
        .wakes = "A @ lowers her mask.",
        .killed_you = "A @ fixed you to the wall.",
    };
}

CreatureProfile bouncer_profile() {
    return {
        .awake = sketch_bouncer,
        .notices = "Something inside the @ has seen you.",
        .warns = "A @ springs its staves {}!",
        .strikes = "The @ bursts against you, all wire and nails.",
        .burns = "The @'s staves blacken.",
        .is_thrown = "The @ rolls away from the light.",
        .is_destroyed = "The @ burns down to its hoops.",
        .is_slain = "The @'s wire parts, and it all spills out.",
        .stirs = "Staves knock together.",
        .wakes = "A @ begins to roll.",
        .killed_you = "A @ took the rough edges off you.",
    };
}

CreatureProfile foreman_profile() {
    return {
        .awake = sketch_foreman,
        .notices = "The @ starts his watch.",
        .warns = "The @ is standing {}!",
        .strikes = "The @ lays a cold hand on you.",
        .burns = "The @'s coat singes.",
        .is_thrown = "The @ is further off than he was.",
        .is_destroyed = "The @ is not there, and never was.",
        .is_slain = "The @ goes over like a plank. The watch stops.",
        .stirs = "A watch is being wound.",
        .wakes = "The @ is on the floor.",
        .killed_you = "The @ stopped his watch, and you with it.",
    };
}

CreatureProfile default_profile() {
    return {
        .awake = sketch_shadow,
        .notices = "It knows you are here.",
        .warns = "Something rears up {}!",
        .strikes = "It tears at your mind.",
        .burns = "It smokes in the beam.",
        .is_thrown = "The light flings it into the dark.",
        .is_destroyed = "It comes apart in the light.",
        .is_slain = "The @ falls dead.",
        .stirs = "Something stirs in its sleep.",
        .wakes = "Something wakes.",
        .killed_you = "Something in the dark caught you.",
    };
}

}  // namespace

CreatureProfile profile_of(const rules::CreatureKind& kind) {
    CreatureProfile profile = profile_of_shape(kind.shape());
    const std::string name = with_the(kind.name, kind.unique);
    for (std::string* words :
         {&profile.notices, &profile.strikes, &profile.burns, &profile.is_thrown, &profile.is_destroyed,
          &profile.is_slain, &profile.stirs, &profile.wakes, &profile.killed_you})
        insert_name(*words, name);
    insert_name(profile.warns, escape_braces(name));
    return profile;
}

CreatureProfile profile_of_shape(std::string_view shape) {
    static const std::map<std::string_view, CreatureProfile (*)()> by_shape{
        {"shadow", shadow_profile},     {"sleeper", sleeper_profile}, {"stalker", stalker_profile},
        {"burrower", burrower_profile}, {"seeker", seeker_profile},   {"flitter", flitter_profile},
        {"crawler", crawler_profile},   {"hound", hound_profile},     {"drowned", drowned_profile},
        {"widow", widow_profile},       {"mourner", mourner_profile}, {"warden", warden_profile},
        {"abbot", abbot_profile},       {"brother", brother_profile}, {"leech", leech_profile},
        {"walker", walker_profile},     {"flyer", flyer_profile},     {"archer", archer_profile},
        {"bouncer", bouncer_profile},   {"foreman", foreman_profile},
    };
    const auto found = by_shape.find(shape);
    return found == by_shape.end() ? default_profile() : found->second();
}

}  // namespace shadowlight::ui
