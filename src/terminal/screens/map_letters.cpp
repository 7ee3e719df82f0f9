#include "terminal/screens/map_letters.hpp"

#include <cctype>

#include "rules/spikes.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

constexpr LetterStyle bright(LetterHue hue) { return {.hue = hue, .bold = true}; }

// Black would not show, so it is left plain.
constexpr LetterStyle bright(Hue hue) { return bright(static_cast<LetterHue>(hue)); }

// Indexed by Visibility.
constexpr std::array<Letter, 5> kFloorLetters{
    {{}, {U'·', {LetterHue::Blue}}, {U':'}, {U'░', {LetterHue::Yellow}}, {U':', {LetterHue::Yellow}}}};
constexpr std::array<Letter, 5> kRockLetters{
    {{}, {U'#', {LetterHue::Blue}}, {U'#'}, {U'#', bright(LetterHue::Yellow)}, {U'#', {LetterHue::Yellow}}}};

constexpr Letter kArmedSpikesLetter{U'!', kAlarmingLetters};
constexpr Letter kBatteryLetter{U'0', bright(LetterHue::Green)};
constexpr Letter kKeyLetter{U'-', bright(LetterHue::Cyan)};
constexpr Letter kRelicLetter{U'?', bright(LetterHue::Magenta)};

struct TileLetter {
    Tile tile;
    Letter letter;
    std::string_view meaning;
    bool Contents::*shown_with = nullptr;  // if it has a line in the legend
};

constexpr auto kTileLetters = std::to_array<TileLetter>({
    {Tile::Ladder, {U'<', bright(LetterHue::Green)}, "the way up", &Contents::ladders},
    {Tile::Hatch, {U'>', bright(LetterHue::Green)}, "the way down", &Contents::hatches},
    {Tile::Gate, {U'+', bright(LetterHue::Cyan)}, "locked gate", &Contents::gates},
    {Tile::OpenGate, {U'/', {LetterHue::Cyan}}, "open gate", &Contents::gates},
    {Tile::Obstacle, {U'%'}, "obstacle", &Contents::obstacles},
    {Tile::Decoration, {U','}, "litter", &Contents::decorations},
    {Tile::Spikes, {U'^', kAlarmingLetters}, "spikes, out", &Contents::spikes},
    {Tile::Chest, {U'$', bright(LetterHue::Cyan)}, "chest", &Contents::chests},
    {Tile::OpenChest, {U'_', {LetterHue::Cyan}}, "open chest", &Contents::chests},
    {Tile::Door, {U'+', bright(LetterHue::Green)}, "the way on", &Contents::doors},
    {Tile::OpenDoor, {U'/', bright(LetterHue::Green)}, "open door", &Contents::doors},
    {Tile::SealedDoor, {U'='}, "sealed door", &Contents::doors},
    {Tile::Chasm, {U'_', {LetterHue::Red}}, "chasm", &Contents::chasms},
    {Tile::BeltNorth, {U'^', {LetterHue::Cyan}}},
    {Tile::BeltEast, {U'>', {LetterHue::Cyan}}, "belt, and its way", &Contents::plant},
    {Tile::BeltSouth, {U'v', {LetterHue::Cyan}}},
    {Tile::BeltWest, {U'<', {LetterHue::Cyan}}},
    {Tile::Seam, {U'$', bright(LetterHue::Cyan)}, "seam of parts", &Contents::plant},
    {Tile::Switch, {U'?', bright(LetterHue::Magenta)}, "switch", &Contents::plant},
    {Tile::ThrownSwitch, {U'}', bright(LetterHue::Yellow)}, "switch, on", &Contents::plant},
    {Tile::Generator, {U'&', bright(LetterHue::Magenta)}, "generator", &Contents::plant},
    {Tile::RunningGenerator, {U'!', bright(LetterHue::Yellow)}, "generator, running", &Contents::plant},
    {Tile::Bulkhead, {U'+', bright(LetterHue::Green)}, "bulkhead", &Contents::plant},
    {Tile::OpenBulkhead, {U'/', {LetterHue::Green}}, "open bulkhead", &Contents::plant},
    {Tile::Shutter, {U'[', bright(LetterHue::White)}, "shutter", &Contents::plant},
    {Tile::OpenShutter, {U']'}, "open shutter", &Contents::plant},
    {Tile::Lift, {U'{', {.hue = LetterHue::Green, .bold = true, .reversed = true}}, "the lift", &Contents::plant},
});

Letter letter_of_sunken_spikes(int turns_to_rise) {
    if (turns_to_rise <= 1) return kArmedSpikesLetter;
    return {static_cast<char32_t>('0' + std::min(turns_to_rise, 9)), {LetterHue::Red}};
}

Letter letter_of_gear(char sign) { return letter_of(static_cast<unsigned char>(sign), bright(LetterHue::Cyan)); }

// Its map sign or, since digits are for spikes, the first letter of its name that no other kind has.
char initial_of(const Mode& mode, int kind) {
    const auto is_letter = [](char sign) { return sign >= 'A' && sign <= 'Z'; };
    std::string taken;
    for (const CreatureKind& other : mode.creatures) taken += other.sign;
    for (int i = 0; i <= kind; ++i)
        for (const unsigned char letter : mode.creatures[i].name + "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
            const auto capital = static_cast<char>(std::toupper(letter));
            if (!is_letter(taken[i]) && is_letter(capital) && taken.find(capital) == std::string::npos)
                taken[i] = capital;
        }
    return taken[kind];
}

}  // namespace

Letter letter_of_tile(const World& world, Cell cell, Visibility visibility) {
    if (visibility == Visibility::Unknown) return {};
    const Tile tile = world.level().tile_at(cell);
    if (tile == Tile::Spikes)
        if (const SpikeState spikes = spikes_at(world, cell); !spikes.out)
            return letter_of_sunken_spikes(spikes.turns_to_change);
    const auto* found = std::ranges::find(kTileLetters, tile, &TileLetter::tile);
    if (found != kTileLetters.end()) return found->letter;
    return (is_rock(tile) ? kRockLetters : kFloorLetters)[static_cast<std::size_t>(visibility)];
}

Letter letter_of_item(const Item& item) {
    switch (item.kind) {
        case ItemKind::Battery: return kBatteryLetter;
        case ItemKind::Key: return kKeyLetter;
        case ItemKind::Relic: return kRelicLetter;
        case ItemKind::Gear: break;
    }
    return letter_of_gear(item.sign);
}

Letter letter_of_object(const ObjectKind& kind, bool is_in_pile) {
    return letter_of(is_in_pile ? kPileSymbol : symbol_of_type(kind.type), bright(kind.colour));
}

Letter letter_of_creature(const Mode& mode, const Creature& creature) {
    const CreatureKind& kind = mode.creatures[creature.kind];
    const char symbol = kind.symbol != ' ' ? kind.symbol : initial_of(mode, creature.kind);
    Letter letter = letter_of(static_cast<unsigned char>(symbol),
                              kind.colours.empty() ? kAlarmingLetters : bright(kind.colours.front()));
    letter.style.underlined = creature.temper == Temper::Asleep;
    letter.style.reversed = creature.temper == Temper::WindingUp;
    return letter;
}

Letter letter_of_heading(Direction heading) {
    constexpr std::u32string_view kArrows = U"↑↗→↘↓↙←↖";
    return {kArrows[static_cast<std::size_t>(heading)], bright(LetterHue::Yellow)};
}

Letter letter_of_line_of_fire(Direction course) { return {offset_of(course).x == 0 ? U'|' : U'-', kAlarmingLetters}; }

std::vector<LetterMeaning> letters_in(const Mode& mode, const Contents& contents) {
    std::vector<LetterMeaning> letters{{kPlayerLetter, "you"},
                                       {letter_of_heading(Direction::East), "the way you face"},
                                       {kFloorLetters[3], "floor in the beam"}};
    if (mode.senses.sight > 0) letters.push_back({kFloorLetters[2], "floor in sight"});
    if (mode.senses.remembers) letters.push_back({kFloorLetters[1], "floor remembered"});
    letters.push_back({kRockLetters[2], contents.plant ? "wall" : "rock"});
    letters.push_back({kNoiseLetter, "a sound, roughly"});
    for (const TileLetter& tile : kTileLetters)
        if (tile.shown_with != nullptr && contents.*tile.shown_with)
            letters.push_back({tile.letter, std::string(tile.meaning)});
    if (std::ranges::count(mode.gear, Effect::Flare, &GearKind::effect) > 0)
        letters.push_back({kFlareLetter, "burning flare"});
    if (std::ranges::any_of(mode.creatures, &CreatureKind::shoots))
        letters.push_back({letter_of_line_of_fire(Direction::East), "a line of fire"});
    if (contents.spikes) {
        letters.push_back({kArmedSpikesLetter, "spikes, about to rise"});
        letters.push_back({letter_of_sunken_spikes(3), "spikes, out in 3 turns"});
    }
    if (contents.batteries) letters.push_back({kBatteryLetter, "battery"});
    if (contents.keys) letters.push_back({kKeyLetter, "key"});
    if (contents.relics) letters.push_back({kRelicLetter, "relic"});
    for (const GearKind& gear : mode.gear) letters.push_back({letter_of_gear(gear.sign), gear.name});
    if (mode.objects.empty()) return letters;
    for (int index = 0; index < kObjectTypeCount; ++index) {
        const auto type = static_cast<ObjectType>(index);
        letters.push_back({letter_of(symbol_of_type(type), kBoldLetters), std::string(name_of_type(type))});
    }
    letters.push_back({letter_of(kPileSymbol, kBoldLetters), "several objects"});
    return letters;
}

}  // namespace shadowlight
