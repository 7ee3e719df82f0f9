#include "terminal/screens/status_lines.hpp"

#include <fmt/format.h>

#include "input/poise.hpp"
#include "input/steering.hpp"
#include "rules/agility.hpp"
#include "rules/missiles.hpp"
#include "rules/prowess.hpp"
#include "rules/reckoning.hpp"
#include "terminal/commentary.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/hud/aiming_mark.hpp"
#include "ui/hud/ledger.hpp"
#include "ui/hud/meters.hpp"
#include "ui/object_words.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr int kReadingGap = 2;
constexpr std::size_t kLongestFoeName = 18;

// One that is low is marked as well as coloured.
PrintLine meter_reading(std::string_view name, int reading, int full) {
    const bool is_low = is_alarming(reading, full);
    return line_of(fmt::format("{} {}/{}{}", name, reading, full, is_low ? "!" : ""),
                   is_low ? LetterStyle{.hue = LetterHue::Red, .bold = true, .reversed = true} : kBoldLetters);
}

Print main_readings(const World& world, bool holds_beam) {
    constexpr std::array kLightNames{"Light off", "Light low", "Light high"};
    const Player& player = world.player;
    const std::string of_all = world.floors.size() > 1 ? fmt::format("/{}", world.floors.size()) : "";
    const std::string level =
        fmt::format("{} {}{}", capitalised(std::string(word_for_level(world.mode))), world.level_number, of_all);
    return {meter_reading("Sanity", player.sanity, full_sanity_of(world)),
            meter_reading(kLightNames[static_cast<std::size_t>(player.light)], player.power, world.mode.full_power),
            line_of(fmt::format("Facing {} {}{}", compass_point(nearest_direction(static_cast<float>(player.heading))),
                                player.heading, holds_beam ? " held" : "")),
            line_of(world.mode.scoring == Scoring::Kills ? fmt::format("Kills {}", world.score) : level)};
}

void add_pocket_readings(const World& world, const Contents& contents, Print& readings) {
    const Player& player = world.player;
    const auto count = [&](bool is_shown, const std::string& name, int number) {
        if (is_shown) readings.push_back(line_of(fmt::format("{} {}", name, number)));
    };
    count(contents.batteries, "Batteries", player.batteries);
    count(contents.keys && !contents.doors, "Keys", player.keys);  // or else the objective tells
    count(contents.relics, "Relics", static_cast<int>(player.relics.size()));
    count(world.restarts > 0, "Caught", world.restarts);
    count(player.gold > 0, "Gold", player.gold);
    count(shots_carried(world.mode, player) > 0, "Shots", shots_carried(world.mode, player));
    if (!world.mode.objects.empty())
        readings.push_back(line_of(fmt::format("Pack {}/{}", player.carried.size(), kCarrySlots)));
    const std::optional<Throw> cast = next_throw(world);
    for (const Stack& stack : player.pack) {
        const std::string& name = world.mode.gear[stack.gear].name;
        count(stack.count > 0, cast && cast->gear == stack.gear ? "Throw " + name : capitalised(name), stack.count);
    }
    for (const Boon& boon : player.boons)
        readings.push_back(line_of(capitalised(boon_in_words(world.mode.gear[boon.gear])) +
                                       (boon.turns_left ? ": " + counted(*boon.turns_left, "turn") : ""),
                                   {LetterHue::Cyan}));
}

// The player's own glyph hides the stair that they stand on.
void add_fight_readings(const World& world, Print& readings) {
    const Tile tile = world.level().tile_at(world.player.cell);
    if (world.mode.descends && (tile == Tile::Hatch || tile == Tile::Ladder))
        readings.push_back(line_of(tile == Tile::Hatch ? "On stair >" : "On stair <", {LetterHue::Green}));
    if (!world.mode.fights) return;
    const std::vector<Creature> creatures = creatures_in_sight(world);
    if (creatures.empty()) return;
    const Creature& nearest = creatures.front();
    readings.push_back(
        line_of(fmt::format("{} {}/{}", capitalised(shortened(world.kind_of(nearest).name, kLongestFoeName)),
                            nearest.health, nearest.full_health),
                kAlarmingLetters));
}

// Each chasm and the nearest fixture that the player is beside.
void add_prospects(const World& world, Print& readings) {
    const auto add = [&](const std::string& words) { readings.push_back(line_of(words, {LetterHue::Green})); };
    const std::optional<Direction> faced = poise_at_rest(world).leap;
    for (const Direction way : kStraightDirections)
        if (way == faced || leap_toward(world, way))
            add(fmt::format("{}: {}", compass_point(way), prospect_of_leap(world, way).words));
    if (const auto fixture = prospect_of_fixture(world, static_cast<float>(world.player.heading), 180.0F))
        add(fixture->words);
}

Print other_readings(const World& world, const Perception& perception, const Contents& contents) {
    Print readings;
    if (world.mode.scoring == Scoring::Evasion)
        readings.push_back(line_of(fmt::format("Score {}, +{} at stake", world.score, reckoning_of(world).points)));
    if (const std::optional<NextTask> errand = errand_in(world, contents))
        readings.push_back(line_of(errand_in_words(*errand), {LetterHue::Yellow}));
    if (contents.plant) readings.push_back(line_of(errand_in_plant(world), {LetterHue::Yellow}));
    add_pocket_readings(world, contents, readings);
    add_fight_readings(world, readings);
    add_prospects(world, readings);
    if (const std::optional<BowAim> aim = aim_of(world, perception); aim && aim->target)
        readings.push_back(line_of("On target", kAlarmingLetters));
    if (perception.draught)
        readings.push_back(line_of(fmt::format("Draught to {} {}%", compass_point(perception.draught->direction),
                                               perception.draught->strength),
                                   {LetterHue::Cyan}));
    return readings;
}

Print side_by_side(const Print& readings, int columns) {
    Print lines(1);
    for (const PrintLine& reading : readings) {
        if (!lines.back().empty()) lines.back().resize(lines.back().size() + kReadingGap);
        if (!lines.back().empty() && std::ssize(lines.back()) + std::ssize(reading) > columns) lines.emplace_back();
        extend(lines.back(), reading);
    }
    return lines;
}

}  // namespace

Print print_status(const World& world, const Perception& perception, const Contents& contents, bool holds_beam,
                   std::string_view reminder, int columns) {
    Print status = side_by_side(main_readings(world, holds_beam), columns);
    extend(status, side_by_side(other_readings(world, perception, contents), columns));
    const PrintLine aside = line_of(reminder);
    const int start = columns - static_cast<int>(aside.size());
    const auto spare = std::find_if(status.rbegin(), status.rend(),
                                    [&](const PrintLine& line) { return std::ssize(line) + kReadingGap <= start; });
    if (spare != status.rend()) {
        spare->resize(start);
        extend(*spare, aside);
    }
    return status;
}

}  // namespace shadowlight
