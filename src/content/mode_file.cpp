#include "content/mode_file.hpp"

#include "content/kind_tables.hpp"
#include "content/level_tables.hpp"
#include "files/file_io.hpp"
#include "files/migrations.hpp"
#include "files/mode_limits.hpp"

namespace shadowlight::content {
namespace {

constexpr int kModeVersion = 1;
constexpr std::string_view kModeExtension = ".toml";
constexpr std::string_view kDifficultyTable = "difficulty";

std::filesystem::path mode_path(const std::filesystem::path& folder, const std::string& name) {
    return folder / (name + std::string(kModeExtension));
}

rules::LightRules read_light_rules(const LayeredTable& table) {
    return {.power_cost = table.number("power_cost", files::kAnyAmount),
            .sanity_cost = table.number("sanity_cost", files::kAnyAmount),
            .turns_per_heal = table.number_or("turns_per_heal", files::kAnyAmount, 0),
            .noticed_within = table.number("noticed_within", files::kAnyReach),
            .trail_fade = table.number_or("trail_fade", files::kAnyAmount, 0),
            .effect = table.choice<rules::BeamEffect>("effect", files::kBeamEffectNames)};
}

void read_flashlight(const LayeredTable& table, rules::Mode& mode) {
    mode.full_power = table.number("full_power", files::kSomeAmount);
    table.update("looking_costs_power", mode.looking_costs_power);
    table.update("first_light", mode.first_light, files::kLightNames);
    table.update("exits_recharge", mode.exits_recharge);
    for (std::size_t light = 0; light < files::kLightNames.size(); ++light)
        mode.lights[light] = read_light_rules(table.required_table("light").required_table(files::kLightNames[light]));

    const LayeredTable beam = table.required_table("beam");
    mode.beam = {.angle = beam.number("angle", files::kAnyBeamAngle), .reach = beam.number("reach", files::kAnyReach)};
    beam.update("switches_off", mode.beam.switches_off);
    beam.update("tilts", mode.beam.tilts);

    const LayeredTable crank = table.table("crank");
    crank.update("power", mode.crank_power, files::kAnyAmount);
    crank.update("sanity_cost", mode.crank_sanity_cost, files::kAnyAmount);
    crank.update("heard_within", mode.crank_heard_within, files::kAnyReach);
}

void read_player(const LayeredTable& table, rules::Mode& mode) {
    mode.full_sanity = table.number("full_sanity", files::kSomeAmount);
    table.update("sanity_stops_at_zero", mode.sanity_stops_at_zero);
    table.update("bumps_take_a_turn", mode.bumps_take_a_turn);
    table.update("arrivals_face_view", mode.arrivals_face_view);
    table.update("scoring", mode.scoring, files::kScoringNames);
    for (std::size_t relic = 0; relic < files::kRelicNames.size(); ++relic)
        table.table("relic_sanity").update(files::kRelicNames[relic], mode.relic_sanity[relic], files::kAnyAmount);

    const LayeredTable senses = table.required_table("senses");
    mode.senses = {.sight = senses.number("sight", files::kAnyReach),
                   .hearing = senses.number("hearing", files::kAnyReach)};
    senses.update("draught", mode.senses.draught, files::kAnyPath);
    senses.update("remembers", mode.senses.remembers);
}

void read_dangers(const LayeredTable& table, rules::Mode& mode) {
    table.update("levels_per_harm", mode.levels_per_harm, files::kAnyCount);

    const LayeredTable haunting = table.table("haunting");
    haunting.update("return_odds", mode.haunting.return_odds, files::kAnyAmount);
    haunting.update("jump_clearance", mode.haunting.jump_clearance, files::kAnyReach);
    haunting.update("arrival_clearance", mode.haunting.arrival_clearance, files::kAnyReach);
    haunting.update("path_reach", mode.haunting.path_reach, files::kAnyPath);

    table.table("chase").update("ladder_within", mode.chase.ladder_within, files::kAnyPath);
    table.table("chase").update("head_start", mode.chase.head_start, files::kAnyReach);

    const LayeredTable spikes = table.table("spikes");
    spikes.update("harm", mode.spikes.harm, files::kAnyAmount);
    spikes.update("turns_out", mode.spikes.turns_out, files::kSomeAmount);
    spikes.update("turns_in", mode.spikes.turns_in, files::kSomeAmount);
}

void read_moves(const LayeredTable& table, rules::MoveRules& moves) {
    table.update("leaps", moves.leaps);
    table.update("sprints", moves.sprints);
    table.update("strikes", moves.strikes);
    if (table.has("blow")) moves.blow = read_dice(table, "blow");
    table.update("sprint_heard_within", moves.sprint_heard_within, files::kAnyReach);
    table.update("landing_heard_within", moves.landing_heard_within, files::kAnyReach);
}

void read_plant(const LayeredTable& table, rules::Mode& mode) {
    rules::PlantRules& plant = mode.plant;
    table.update("generators_needed", plant.generators_needed, files::kAnyCount);
    table.update("lamp_comfort", plant.lamp_comfort, files::kAnyAmount);
    table.update("belt_turns", plant.belt_turns, files::kAnyBeltTurns);
    table.update("work_heard_within", plant.work_heard_within, files::kAnyReach);
    plant.seam_gives = read_gear_signs(table, "seam_gives", mode.gear);
    plant.seam_may_give = read_gear_signs(table, "seam_may_give", mode.gear);
}

void read_presentation(const LayeredTable& table, const AssetNames& known, rules::Presentation& presentation) {
    table.update("hud", presentation.hud, known.widgets);
    table.update("map", presentation.map, known.map_options);
    table.update("actions", presentation.actions, known.actions);
    table.update("hints", presentation.hints, known.hints);
    table.update("help", presentation.help, known.help);
    table.update("results", presentation.results, known.results);
    table.update("words", presentation.words, {});
    table.update("weapon", presentation.weapon, known.weapons);
    table.update("bot", presentation.bot, known.bots);
}

LayeredTable mode_table(const std::filesystem::path& path, const std::string& difficulty) {
    const LayeredTable base = LayeredTable::read(path);
    if (base.number("version", files::kSomeAmount) != kModeVersion)
        base.refuse("version", std::to_string(kModeVersion) + ", which is the one that this game reads");
    const std::vector<std::string> difficulties = base.required_table(kDifficultyTable).keys();
    if (std::ranges::count(difficulties, difficulty) == 0)
        throw files::FileError(
            path, "has no difficulty called '" + difficulty + "'. Use " + files::one_of(difficulties) + ".");
    return base.overridden_by(base.table(kDifficultyTable).table(difficulty));
}

}  // namespace

rules::Mode read_mode(const std::filesystem::path& folder, const std::string& name, const std::string& difficulty,
                      const AssetNames& asset_names) {
    const std::filesystem::path path = mode_path(folder, name);
    if (!files::is_plain_name(name))
        throw files::FileError(path, "cannot be a mode. Name it in small letters, digits and dashes.");
    const LayeredTable table = mode_table(path, difficulty);
    rules::Mode mode{.name = name, .difficulty = difficulty};
    read_flashlight(table, mode);
    read_player(table, mode);
    read_dangers(table, mode);
    mode.gear = read_gear_kinds(table.table("item"), asset_names);
    mode.creatures = read_creature_kinds(table.table("creature"), mode.gear, asset_names);
    read_moves(table.table("moves"), mode.moves);
    read_plant(table.table("plant"), mode);

    mode.objects = read_object_kinds(table.table("object"));
    if (table.has("stocking")) {
        const LayeredTable stocking = table.required_table("stocking");
        mode.stocking = {stocking.range("creatures", files::kAnyCount), stocking.range("objects", files::kAnyCount)};
    }

    table.update("fights", mode.fights);
    table.update("descends", mode.descends);
    table.update("endless", mode.endless);
    mode.level_count = mode.endless ? 1 : table.number("level_count", files::kAnyLevelCount);
    const std::filesystem::path map_folder = folder.parent_path().parent_path() / "maps";
    for (int number = 1; number <= mode.level_count; ++number)
        mode.levels.push_back(read_level_plan(table, number, mode, map_folder));
    mode.presentation = files::infer_presentation(mode);
    read_presentation(table.table("presentation"), asset_names, mode.presentation);
    table.refuse_unread_keys(kDifficultyTable);
    return mode;
}

std::vector<std::string> list_modes(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, error))
        if (entry.path().extension() == kModeExtension) names.push_back(entry.path().stem().string());
    if (names.empty()) throw files::FileError(folder, "holds no modes. Build or install the game again.");
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> list_difficulties(const std::filesystem::path& folder, const std::string& name) {
    const std::filesystem::path path = mode_path(folder, name);
    std::vector<std::string> names = LayeredTable::read(path).table(kDifficultyTable).keys();
    if (names.empty()) throw files::FileError(path, "has no difficulty. Add [difficulty.normal].");
    return names;
}

}  // namespace shadowlight::content
