#include "files/import/description_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/file_io.hpp"
#include "files/import/description_scanner.hpp"
#include "files/text.hpp"
#include "files/unicode.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {
namespace {

constexpr auto kMonsterKeys =
    std::to_array<std::string_view>({"NAME", "DESC", "SYMB", "COLOR", "SPEED", "HP", "DAM", "ABIL", "RRTY"});
constexpr auto kObjectKeys = std::to_array<std::string_view>(
    {"NAME", "DESC", "TYPE", "COLOR", "HIT", "DAM", "DODGE", "DEF", "WEIGHT", "SPEED", "ATTR", "VAL", "ART", "RRTY"});

// Each in its enumeration's order.
constexpr auto kHueKeywords =
    std::to_array<std::string_view>({"BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"});
constexpr auto kTypeKeywords = std::to_array<std::string_view>(
    {"WEAPON", "OFFHAND", "RANGED", "ARMOR", "HELMET", "CLOAK", "GLOVES", "BOOTS", "AMULET", "LIGHT", "RING", "SCROLL",
     "BOOK", "FLASK", "GOLD", "AMMUNITION", "FOOD", "WAND", "CONTAINER"});
static_assert(kTypeKeywords.size() == static_cast<std::size_t>(rules::ItemType::Supply));
constexpr auto kBoolKeywords = std::to_array<std::string_view>({"FALSE", "TRUE"});

enum class Ability : std::uint8_t { Smart, Telepathic, Tunnelling, Erratic, Passes, PicksUp, Destroys, Unique, Boss };
constexpr auto kAbilityKeywords = std::to_array<std::string_view>(
    {"SMART", "TELE", "TUNNEL", "ERRATIC", "PASS", "PICKUP", "DESTROY", "UNIQ", "BOSS"});

std::string import_name(const DescriptionEntry& entry) {
    std::string name = entry.text("NAME", kLongestKindName);
    if (name.empty()) entry.refuse("NAME", "a name");
    return name;
}

int import_rarity(const DescriptionEntry& entry) { return entry.has("RRTY") ? entry.number("RRTY", {1, 100}) : 100; }

std::vector<rules::Hue> import_hues(const DescriptionEntry& entry) {
    std::vector<rules::Hue> hues;
    for (const std::size_t index : entry.choices("COLOR", kHueKeywords)) hues.push_back(static_cast<rules::Hue>(index));
    if (hues.empty()) entry.refuse("COLOR", "one or more of " + one_of(kHueKeywords));
    return hues;
}

// One beyond ASCII gives way to the kind's sign.
char import_symbol(const DescriptionEntry& entry) {
    const std::string symbol = entry.text("SYMB", kLongestKindName);
    if (symbol.empty() || first_character(symbol).bytes != symbol) entry.refuse("SYMB", "one character");
    return symbol.size() == 1 ? symbol.front() : ' ';
}

void set_abilities(rules::CreatureKind& kind, const std::vector<std::size_t>& abilities) {
    const auto has = [&](Ability ability) {
        return std::ranges::count(abilities, static_cast<std::size_t>(ability)) > 0;
    };
    kind.traits = {has(Ability::Smart), has(Ability::Telepathic), has(Ability::Tunnelling), has(Ability::Erratic)};
    kind.passes_rock = has(Ability::Passes);
    kind.picks_up = has(Ability::PicksUp);
    kind.destroys = has(Ability::Destroys);
    kind.boss = has(Ability::Boss);
    kind.unique = has(Ability::Unique) || kind.boss;
}

// What the format has no words for.
void set_default_behaviour(rules::CreatureKind& kind) {
    constexpr int kDullPatience = 6;
    constexpr int kSmartPatience = 20;
    constexpr int kBossPatience = 100;
    constexpr int kBossSummons = 2;
    constexpr int kPointsPerHealth = 2;
    constexpr int kBossPointsPerHealth = 8;

    kind.ticks_per_act = rules::kTicksAtSpeedOne / std::clamp(kind.speed.mean(), kAnySpeed.least, kAnySpeed.most);
    kind.returns = false;
    kind.lunges = kind.ticks_per_act >= rules::kTicksPerTurn;  // or one step back would foil every strike
    kind.patience = kind.traits.smart ? kSmartPatience : kDullPatience;
    kind.roams = !kind.boss && !kind.traits.erratic;
    kind.wander_odds = kind.traits.erratic ? 1 : 2;
    const int points = kind.health.mean() * (kind.boss ? kBossPointsPerHealth : kPointsPerHealth);
    kind.kill_points = kind.points = std::clamp(points, kSomeAmount.least, kSomeAmount.most);
    if (!kind.boss) return;
    kind.sleeps = true;
    kind.patience = kBossPatience;
    kind.summons = kBossSummons;
}

rules::CreatureKind import_creature(const DescriptionEntry& entry) {
    entry.validate(kMonsterKeys);
    rules::CreatureKind kind{.name = import_name(entry)};
    kind.health = entry.dice("HP");
    kind.damage = entry.dice("DAM");
    kind.speed = entry.dice("SPEED");
    kind.rarity = import_rarity(entry);
    kind.symbol = import_symbol(entry);
    kind.colours = import_hues(entry);
    kind.description = entry.text("DESC", kLongestDescription);
    set_abilities(kind, entry.choices("ABIL", kAbilityKeywords));
    set_default_behaviour(kind);
    return kind;
}

rules::ItemKind import_object(const DescriptionEntry& entry) {
    entry.validate(kObjectKeys);
    rules::ItemKind kind{.name = import_name(entry)};
    kind.description = entry.text("DESC", kLongestDescription);
    kind.type = static_cast<rules::ItemType>(entry.choice("TYPE", kTypeKeywords));
    kind.effect = rules::usual_effect_of(kind.type);
    kind.colour = import_hues(entry).front();
    kind.damage = entry.dice("DAM");
    kind.hit = entry.dice("HIT");
    kind.dodge = entry.dice("DODGE");
    kind.defence = entry.dice("DEF");
    kind.speed = entry.dice("SPEED");
    kind.weight = entry.dice("WEIGHT");
    kind.amount = entry.dice("ATTR");
    kind.value = entry.dice("VAL");
    kind.rarity = import_rarity(entry);
    kind.artefact = entry.has("ART") && entry.choice("ART", kBoolKeywords) == 1;
    return kind;
}

template <typename Kind>
ImportedKinds<Kind> parse_description_file(std::string_view bytes, const std::filesystem::path& path,
                                           std::string_view subject, Kind (*kind_from)(const DescriptionEntry&)) {
    const std::string noun = lower_case(subject);
    DescriptionScanner scanner(bytes, path, subject);
    ImportedKinds<Kind> imported;
    while (const std::optional<DescriptionEntry> entry = scanner.next(imported.warnings)) {
        try {
            if (imported.kinds.size() == kMostImportedKinds)
                throw FileError(path, entry->line(), fmt::format("{} is the most in one file.", kMostImportedKinds));
            imported.kinds.push_back(kind_from(*entry));
        } catch (const FileError& error) {
            ++imported.skipped;
            imported.warnings.push_back(
                fmt::format("{} The {} that begins on line {} is skipped.", error.what(), noun, entry->line()));
        }
    }
    if (!imported.kinds.empty()) return imported;
    if (!imported.warnings.empty())
        throw FileError(fmt::format("{} The file has no good {}.", imported.warnings.front(), noun));
    throw FileError(path, fmt::format("has no {}. Add one, from BEGIN {} to END.", noun, subject));
}

// By mean health, and by mean speed where the player's is 10.
constexpr int kSmallHealth = 30;
constexpr int kMassiveHealth = 400;
constexpr int kFastSpeed = 14;

bool has_main_hue(const rules::CreatureKind& kind, std::initializer_list<rules::Hue> hues) {
    return !kind.colours.empty() && std::ranges::count(hues, kind.colours.front()) > 0;
}

// How it moves shows most, then its bulk, then its mind. Colour chooses between shapes that would both do.
std::string_view fitting_shape(const rules::CreatureKind& kind) {
    const rules::Traits traits = kind.traits;
    const bool is_small = kind.health.mean() < kSmallHealth;
    if (kind.boss) return "abbot";
    if (kind.passes_rock) return has_main_hue(kind, {rules::Hue::Black, rules::Hue::Blue}) ? "shadow" : "mourner";
    if (traits.tunnelling) return is_small ? "leech" : "burrower";
    if (kind.speed.mean() >= kFastSpeed) {
        if (is_small) return "flitter";
        return has_main_hue(kind, {rules::Hue::Black, rules::Hue::Red, rules::Hue::Magenta}) ? "widow" : "hound";
    }
    if (kind.health.mean() >= kMassiveHealth) return "warden";
    if (traits.telepathic) return traits.smart ? "seeker" : "stalker";
    if (traits.smart)
        return has_main_hue(kind, {rules::Hue::Blue, rules::Hue::Cyan, rules::Hue::Green}) ? "drowned" : "brother";
    return traits.erratic && is_small ? "flitter" : "crawler";
}

}  // namespace

ImportedKinds<rules::CreatureKind> parse_monsters(std::string_view bytes, const std::filesystem::path& path) {
    return parse_description_file(bytes, path, "MONSTER", import_creature);
}

ImportedKinds<rules::ItemKind> parse_objects(std::string_view bytes, const std::filesystem::path& path) {
    return parse_description_file(bytes, path, "OBJECT", import_object);
}

void replace_creatures(rules::Mode& mode, std::vector<rules::CreatureKind> kinds) {
    const auto own_boss = std::ranges::find_if(mode.creatures, &rules::CreatureKind::boss);
    if (own_boss != mode.creatures.end() && std::ranges::none_of(kinds, &rules::CreatureKind::boss)) {
        rules::CreatureKind& kept = kinds.emplace_back(*own_boss);
        if (kept.symbol == ' ') kept.symbol = kept.sign;
    }
    const auto first_boss = std::ranges::find_if(kinds, &rules::CreatureKind::boss);
    const std::string_view common_signs = levels::kCreatureSigns.substr(1);
    std::size_t given = 0;
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind)
        kind->sign = kind == first_boss ? levels::kCreatureSigns.front() : common_signs[given++ % common_signs.size()];
    mode.creatures = std::move(kinds);
}

void replace_objects(rules::Mode& mode, const std::vector<rules::ItemKind>& kinds) {
    std::erase_if(mode.items, [](const rules::ItemKind& kind) { return !kind.is_supply(); });
    mode.items.insert(mode.items.end(), kinds.begin(), kinds.end());
}

void assign_shape_and_voice(rules::CreatureKind& kind) {
    kind.borrowed_shape = fitting_shape(kind);
    // The ear is warned of what a small shape would hide.
    const bool outweighs_shape = kind.health.mean() >= kMassiveHealth && kind.speed.mean() >= kFastSpeed &&
                                 !kind.boss && !kind.passes_rock && !kind.traits.tunnelling;
    kind.borrowed_voice = outweighs_shape ? "warden" : kind.borrowed_shape;
}

}  // namespace shadowlight::files
