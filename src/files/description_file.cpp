#include "files/description_file.hpp"

#include <fmt/format.h>

#include "files/description_entries.hpp"
#include "files/encoding.hpp"
#include "files/file_error.hpp"
#include "files/words.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

constexpr auto kMonsterKeys =
    std::to_array<std::string_view>({"NAME", "DESC", "SYMB", "COLOR", "SPEED", "HP", "DAM", "ABIL", "RRTY"});
constexpr auto kObjectKeys = std::to_array<std::string_view>(
    {"NAME", "DESC", "TYPE", "COLOR", "HIT", "DAM", "DODGE", "DEF", "WEIGHT", "SPEED", "ATTR", "VAL", "ART", "RRTY"});

// Each in its enumeration's order.
constexpr auto kDescribedHues =
    std::to_array<std::string_view>({"BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"});
constexpr auto kDescribedTypes = std::to_array<std::string_view>(
    {"WEAPON", "OFFHAND", "RANGED", "ARMOR", "HELMET", "CLOAK", "GLOVES", "BOOTS", "AMULET", "LIGHT", "RING", "SCROLL",
     "BOOK", "FLASK", "GOLD", "AMMUNITION", "FOOD", "WAND", "CONTAINER"});
static_assert(kDescribedTypes.size() == kObjectTypeCount);
constexpr auto kDescribedTruths = std::to_array<std::string_view>({"FALSE", "TRUE"});

enum class Ability : std::uint8_t { Smart, Telepathic, Tunnelling, Erratic, Passes, PicksUp, Destroys, Unique, Boss };
constexpr auto kDescribedAbilities = std::to_array<std::string_view>(
    {"SMART", "TELE", "TUNNEL", "ERRATIC", "PASS", "PICKUP", "DESTROY", "UNIQ", "BOSS"});

std::string described_name(const DescriptionEntry& entry) {
    std::string name = entry.text("NAME", kLongestKindName);
    if (name.empty()) entry.refuse("NAME", "a name");
    return name;
}

int described_rarity(const DescriptionEntry& entry) { return entry.has("RRTY") ? entry.number("RRTY", {1, 100}) : 100; }

std::vector<Hue> described_hues(const DescriptionEntry& entry) {
    std::vector<Hue> hues;
    for (const std::size_t index : entry.choices("COLOR", kDescribedHues)) hues.push_back(static_cast<Hue>(index));
    if (hues.empty()) entry.refuse("COLOR", "one or more of " + one_of(kDescribedHues));
    return hues;
}

// One beyond ASCII gives way to the kind's sign.
char described_symbol(const DescriptionEntry& entry) {
    const std::string symbol = entry.text("SYMB", kLongestKindName);
    if (symbol.empty() || first_character(symbol) != symbol) entry.refuse("SYMB", "one character");
    return symbol.size() == 1 ? symbol.front() : ' ';
}

void give_abilities(CreatureKind& kind, const std::vector<std::size_t>& abilities) {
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
void give_habits(CreatureKind& kind) {
    constexpr int kDullPatience = 6;
    constexpr int kSmartPatience = 20;
    constexpr int kBossPatience = 100;
    constexpr int kBossSummons = 2;
    constexpr int kPointsPerHealth = 2;
    constexpr int kBossPointsPerHealth = 8;

    kind.ticks_per_act = kTicksAtSpeedOne / std::clamp(kind.speed.mean(), kAnySpeed.least, kAnySpeed.most);
    kind.returns = false;
    kind.lunges = kind.ticks_per_act >= kTicksPerTurn;  // or one step back would foil every strike
    kind.patience = kind.traits.smart ? kSmartPatience : kDullPatience;
    kind.roams = !kind.boss && !kind.traits.erratic;
    kind.wander_odds = kind.traits.erratic ? 1 : 2;
    const int points = kind.health.mean() * (kind.boss ? kBossPointsPerHealth : kPointsPerHealth);
    kind.points = std::clamp(points, kSomeAmount.least, kSomeAmount.most);
    if (!kind.boss) return;
    kind.sleeps = true;
    kind.patience = kBossPatience;
    kind.summons = kBossSummons;
}

CreatureKind described_creature(const DescriptionEntry& entry) {
    entry.check(kMonsterKeys);
    CreatureKind kind{.name = described_name(entry),
                      .health = entry.dice("HP"),
                      .damage = entry.dice("DAM"),
                      .speed = entry.dice("SPEED"),
                      .rarity = described_rarity(entry),
                      .symbol = described_symbol(entry),
                      .colours = described_hues(entry),
                      .description = entry.text("DESC", kLongestDescription)};
    give_abilities(kind, entry.choices("ABIL", kDescribedAbilities));
    give_habits(kind);
    return kind;
}

ObjectKind described_object(const DescriptionEntry& entry) {
    entry.check(kObjectKeys);
    return {.name = described_name(entry),
            .description = entry.text("DESC", kLongestDescription),
            .type = static_cast<ObjectType>(entry.choice("TYPE", kDescribedTypes)),
            .colour = described_hues(entry).front(),
            .damage = entry.dice("DAM"),
            .hit = entry.dice("HIT"),
            .dodge = entry.dice("DODGE"),
            .defence = entry.dice("DEF"),
            .speed = entry.dice("SPEED"),
            .weight = entry.dice("WEIGHT"),
            .attribute = entry.dice("ATTR"),
            .value = entry.dice("VAL"),
            .rarity = described_rarity(entry),
            .artefact = entry.has("ART") && entry.choice("ART", kDescribedTruths) == 1};
}

template <typename Kind>
Described<Kind> parse_described(std::string_view bytes, const std::filesystem::path& path, std::string_view subject,
                                Kind (*kind_from)(const DescriptionEntry&)) {
    const std::string noun = lower_case(subject);
    DescriptionScanner scanner(bytes, path, subject);
    Described<Kind> described;
    while (const std::optional<DescriptionEntry> entry = scanner.next(described.warnings)) {
        try {
            if (described.kinds.size() == kMostDescribedKinds)
                throw FileError(path, entry->line(), fmt::format("{} is the most in one file.", kMostDescribedKinds));
            described.kinds.push_back(kind_from(*entry));
        } catch (const FileError& error) {
            ++described.skipped;
            described.warnings.push_back(
                fmt::format("{} The {} that begins on line {} is skipped.", error.what(), noun, entry->line()));
        }
    }
    if (!described.kinds.empty()) return described;
    if (!described.warnings.empty())
        throw FileError(fmt::format("{} The file has no good {}.", described.warnings.front(), noun));
    throw FileError(path, fmt::format("has no {}. Add one, from BEGIN {} to END.", noun, subject));
}

}  // namespace

Described<CreatureKind> parse_monsters(std::string_view bytes, const std::filesystem::path& path) {
    return parse_described(bytes, path, "MONSTER", described_creature);
}

Described<ObjectKind> parse_objects(std::string_view bytes, const std::filesystem::path& path) {
    return parse_described(bytes, path, "OBJECT", described_object);
}

void replace_creatures(Mode& mode, std::vector<CreatureKind> kinds) {
    const auto own_boss = std::ranges::find_if(mode.creatures, &CreatureKind::boss);
    if (own_boss != mode.creatures.end() && std::ranges::none_of(kinds, &CreatureKind::boss)) {
        CreatureKind& kept = kinds.emplace_back(*own_boss);
        if (kept.symbol == ' ') kept.symbol = kept.sign;
    }
    const auto first_boss = std::ranges::find_if(kinds, &CreatureKind::boss);
    const std::string_view common_signs = kCreatureSigns.substr(1);
    std::size_t given = 0;
    for (auto kind = kinds.begin(); kind != kinds.end(); ++kind)
        kind->sign = kind == first_boss ? kCreatureSigns.front() : common_signs[given++ % common_signs.size()];
    mode.creatures = std::move(kinds);
}

}  // namespace shadowlight
