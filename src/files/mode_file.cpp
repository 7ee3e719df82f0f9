#include "files/mode_file.hpp"

#include "files/file_error.hpp"
#include "files/layered_table.hpp"
#include "files/mode_limits.hpp"
#include "files/names.hpp"

namespace shadowlight {
namespace {

constexpr int kModeVersion = 1;
constexpr std::string_view kModeExtension = ".toml";
constexpr std::string_view kDifficultyTable = "difficulty";

enum class Trait : std::uint8_t { Smart, Telepathic, Tunnelling, Erratic };
constexpr auto kTraitNames = std::to_array<std::string_view>({"smart", "telepathic", "tunnelling", "erratic"});

std::filesystem::path mode_path(const std::filesystem::path& folder, const std::string& name) {
    return folder / (name + std::string(kModeExtension));
}

int number_or_zero(const LayeredTable& table, std::string_view key, Range allowed) {
    return table.has(key) ? table.number(key, allowed) : 0;
}

bool flag_or(const LayeredTable& table, std::string_view key, bool otherwise) {
    return table.has(key) ? table.flag(key) : otherwise;
}

int ticks_or(const LayeredTable& table, std::string_view speed, int otherwise) {
    return table.has(speed) ? 100 * kTicksAtSpeedOne / table.hundredths(speed, kAnySpeed) : otherwise;
}

Traits traits_in(const LayeredTable& table) {
    if (!table.has("traits")) return {};
    const std::vector<Trait> traits = table.choices<Trait>("traits", kTraitNames);
    const auto has = [&](Trait trait) { return std::ranges::count(traits, trait) > 0; };
    return {has(Trait::Smart), has(Trait::Telepathic), has(Trait::Tunnelling), has(Trait::Erratic)};
}

LightRules light_rules_in(const LayeredTable& table) {
    return {.power_cost = table.number("power_cost", kAnyAmount),
            .sanity_cost = table.number("sanity_cost", kAnyAmount),
            .turns_per_heal = table.number("turns_per_heal", kAnyAmount),
            .noticed_within = table.number("noticed_within", kAnyReach),
            .trail_fade = number_or_zero(table, "trail_fade", kAnyAmount),
            .effect = table.choice<BeamEffect>("effect", kBeamEffectNames)};
}

CreatureKind creature_kind_in(const LayeredTable& table, const std::string& name) {
    const std::string sign = table.text("sign");
    if (sign.size() != 1) table.refuse("sign", "one letter");
    const LayeredTable slowed_by = table.table("slowed_by");
    return {
        .name = name,
        .sign = sign.front(),
        .traits = traits_in(table),
        .ticks_per_act = ticks_or(table, "speed", kTicksPerTurn),
        .chase_ticks_per_act = ticks_or(table, "chase_speed", 0),
        .sleeps = flag_or(table, "sleeps", false),
        .wakes_after = number_or_zero(table, "wakes_after", kAnyAmount),
        .returns = flag_or(table, "returns", true),
        .pursuit = table.choice<Pursuit>("pursuit", kPursuitNames),
        .passes_rock = table.flag("passes_rock"),
        .solid = table.flag("solid"),
        .needs_sight = table.flag("needs_sight"),
        .patience = table.number("patience", kAnyAmount),
        .tracks = flag_or(table, "tracks", false),
        .wander_odds = table.number("wander_odds", kAnyAmount),
        .harm = table.number("harm", kAnyAmount),
        .strikes_from_rock = table.flag("strikes_from_rock"),
        .warns = table.flag("warns"),
        .lunges = table.flag("lunges"),
        .recoil_turns = table.number("recoil_turns", kAnyAmount),
        .dives = flag_or(table, "dives", false),
        .hold_turns = table.number("hold_turns", kAnyAmount),
        .burns_per_throw = table.number("burns_per_throw", kAnyAmount),
        .burns_to_destroy = table.number("burns_to_destroy", kAnyAmount),
        .slowed_by = {0, number_or_zero(slowed_by, "low", kAnyCount), number_or_zero(slowed_by, "high", kAnyCount)}};
}

FurnishingPlan furnishing_in(const LayeredTable& table, const std::vector<CreatureKind>& kinds) {
    FurnishingPlan plan{.vaults = table.range("vaults", kAnyCount),
                        .batteries = table.number("batteries", kAnyCount),
                        .supplies = table.number("supplies", kAnyCount),
                        .key_per_vault = table.flag("key_per_vault"),
                        .relics = table.choices<Relic>("relics", kRelicNames),
                        .relics_in_order = table.flag("relics_in_order"),
                        .relic_on_route = table.flag("relic_on_route"),
                        .lessons_on_route = table.flag("lessons_on_route"),
                        .creature_clearance = table.number("creature_clearance", kAnyReach),
                        .spread = table.number("spread", {1, 100})};
    for (const CreatureKind& kind : kinds)
        (kind.sleeps ? plan.sleepers : plan.creatures)
            .append(number_or_zero(table.table("creatures"), kind.name, kAnyCount), kind.sign);
    return plan;
}

LevelPlan level_plan_in(const LayeredTable& table, int number, const std::vector<CreatureKind>& kinds) {
    const LayeredTable tunnels = table.table("tunnels");
    const LayeredTable caverns = table.table("caverns");
    return {.generator = table.choice<Generator>("generator", kGeneratorNames),
            .scenery = table.choice<Scenery>("scenery", kSceneryNames),
            .side = table.number("side", {20, 512}),
            .has_hatch = number > 1,
            .tunnels = {.count = tunnels.number("count", kAnyCount),
                        .length = tunnels.range("length", kAnyCount),
                        .ladder_offset = tunnels.number("ladder_offset", {1, 256})},
            .caverns = {.chambers = caverns.number("chambers", {2, 100}),
                        .radius = caverns.range("radius", {2, 20}),
                        .spacing = caverns.number("spacing", {4, 256}),
                        .loops = caverns.number("loops", kAnyCount),
                        .dead_ends = caverns.number("dead_ends", kAnyCount),
                        .ladder_steps = caverns.range("ladder_steps", {4, 10'000})},
            .furnishing = furnishing_in(table, kinds)};
}

// All but its creatures and levels.
Mode numbers_in(const LayeredTable& table) {
    const LayeredTable crank = table.table("crank");
    const LayeredTable beam = table.table("beam");
    const LayeredTable senses = table.table("senses");
    const LayeredTable haunting = table.table("haunting");
    const LayeredTable chase = table.table("chase");
    Mode mode{.level_count = table.number("level_count", kAnyLevelCount),
              .full_sanity = table.number("full_sanity", kSomeAmount),
              .full_power = table.number("full_power", kSomeAmount),
              .crank_power = crank.number("power", kAnyAmount),
              .crank_sanity_cost = crank.number("sanity_cost", kAnyAmount),
              .crank_heard_within = crank.number("heard_within", kAnyReach),
              .bumps_take_a_turn = table.flag("bumps_take_a_turn"),
              .looking_costs_power = table.flag("looking_costs_power"),
              .arrivals_face_view = flag_or(table, "arrivals_face_view", false),
              .beam = {.angle = beam.number("angle", kAnyBeamAngle), .reach = beam.number("reach", kAnyReach)},
              .senses = {.sight = senses.number("sight", kAnyReach),
                         .hearing = senses.number("hearing", kAnyReach),
                         .draught = number_or_zero(senses, "draught", kAnyPath)},
              .haunting = {.return_odds = haunting.number("return_odds", kAnyAmount),
                           .jump_clearance = haunting.number("jump_clearance", kAnyReach),
                           .arrival_clearance = haunting.number("arrival_clearance", kAnyReach),
                           .path_reach = number_or_zero(haunting, "path_reach", kAnyPath)},
              .chase = {.ladder_within = number_or_zero(chase, "ladder_within", kAnyPath),
                        .head_start = number_or_zero(chase, "head_start", kAnyReach)}};
    for (std::size_t light = 0; light < kLightNames.size(); ++light)
        mode.lights[light] = light_rules_in(table.table("light").table(kLightNames[light]));
    for (std::size_t relic = 0; relic < kRelicNames.size(); ++relic)
        mode.relic_sanity[relic] = table.table("relic_sanity").number(kRelicNames[relic], kAnyAmount);
    return mode;
}

}  // namespace

Mode read_mode(const std::filesystem::path& folder, const std::string& name, const std::string& difficulty) {
    const std::filesystem::path path = mode_path(folder, name);
    const LayeredTable base = LayeredTable::read(path);
    if (base.number("version", kSomeAmount) != kModeVersion)
        base.refuse("version", std::to_string(kModeVersion) + ", which is the one that this game reads");
    const std::vector<std::string> difficulties = base.table(kDifficultyTable).keys();
    if (std::ranges::count(difficulties, difficulty) == 0)
        throw FileError(path, "has no difficulty called '" + difficulty + "'. Use " + one_of(difficulties) + ".");
    const LayeredTable table = base.overridden_by(base.table(kDifficultyTable).table(difficulty));

    Mode mode = numbers_in(table);
    mode.name = name;
    mode.difficulty = difficulty;
    const LayeredTable creatures = table.table("creature");
    for (const std::string& kind : creatures.keys())
        mode.creatures.push_back(creature_kind_in(creatures.table(kind), kind));
    for (int number = 1; number <= mode.level_count; ++number)
        mode.levels.push_back(level_plan_in(table.table("level", std::to_string(number)), number, mode.creatures));
    table.refuse_unread_keys(kDifficultyTable);
    return mode;
}

std::vector<std::string> list_modes(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, error))
        if (entry.path().extension() == kModeExtension) names.push_back(entry.path().stem().string());
    if (names.empty()) throw FileError(folder, "holds no modes. Build or install the game again.");
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> list_difficulties(const std::filesystem::path& folder, const std::string& name) {
    return LayeredTable::read(mode_path(folder, name)).table(kDifficultyTable).keys();
}

}  // namespace shadowlight
