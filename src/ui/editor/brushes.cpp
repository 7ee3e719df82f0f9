#include "ui/editor/brushes.hpp"

#include <fmt/format.h>

namespace shadowlight {
namespace {

constexpr auto kTileWords = std::to_array<std::string_view>({"bedrock",
                                                             "rock",
                                                             "floor",
                                                             "ladder",
                                                             "hatch",
                                                             "gate",
                                                             "open gate",
                                                             "obstacle",
                                                             "litter",
                                                             "spikes",
                                                             "chest",
                                                             "open chest",
                                                             "door",
                                                             "open door",
                                                             "sealed door",
                                                             "chasm",
                                                             "belt going north",
                                                             "belt going east",
                                                             "belt going south",
                                                             "belt going west",
                                                             "heap of salvage",
                                                             "switch",
                                                             "thrown switch",
                                                             "generator",
                                                             "running generator",
                                                             "bulkhead",
                                                             "open bulkhead",
                                                             "shutter",
                                                             "open shutter",
                                                             "lift"});
static_assert(kTileWords.size() == static_cast<std::size_t>(Tile::Lift) + 1);

constexpr std::array<std::string_view, kRelicCount> kRelicWords{"notebook", "ration", "coin", "figurine", "flowers",
                                                                "watch",    "bag",    "vial", "card key", "pendant"};

std::string_view name_of_tile(const Mode& mode, Tile tile) {
    if (mode.descends && tile == Tile::Ladder) return "stair up";
    if (mode.descends && tile == Tile::Hatch) return "stair down";
    if (mode.has_plant() && tile == Tile::Rock) return "wall";
    if (mode.has_plant() && tile == Tile::Obstacle) return "machinery";
    return kTileWords[static_cast<std::size_t>(tile)];
}

std::string tile_brushes_for(const Mode& mode, DraftKind kind, const Contents& contents) {
    using enum Tile;
    std::string signs{kFloorSign, kWallSign, kYouSign};
    const auto add_if = [&](bool is_of_use, std::initializer_list<Tile> tiles) {
        if (!is_of_use) return;
        for (const Tile tile : tiles) signs += sign_of(tile);
    };
    add_if(kind == DraftKind::Map && !mode.has_plant(), {Bedrock});
    add_if(contents.ladders || contents.stairs, {Ladder});
    add_if(contents.hatches || contents.stairs, {Hatch});
    add_if(contents.gates, {Gate, OpenGate});
    add_if(contents.doors, {Door, OpenDoor, SealedDoor});
    add_if(contents.chests, {Chest});
    add_if(contents.spikes, {Spikes});
    add_if(mode.has_plant(), {Bulkhead, Lift, Generator, Switch, Shutter, Seam});
    add_if(contents.obstacles || mode.has_plant(), {Obstacle});
    add_if(contents.decorations || mode.has_plant(), {Decoration});
    add_if(mode.moves.leaps, {Chasm});
    add_if(mode.has_plant(), {BeltNorth, BeltEast, BeltSouth, BeltWest});
    return signs;
}

}  // namespace

const ModeOffer& offer_for(const Lobby& lobby, const Draft& draft) {
    const auto has_plant = [](const ModeOffer& offer) { return offer.difficulties.front().rules.has_plant(); };
    const ModeOffer& named = lobby.offer_of(draft.details.mode);
    if (draft.kind == DraftKind::Map || has_plant(named)) return named;
    const auto found = std::ranges::find_if(lobby.modes, has_plant);
    return found == lobby.modes.end() ? named : *found;
}

const Mode& rules_for(const Lobby& lobby, const Draft& draft) {
    return lobby.offer_of(usual_game(offer_for(lobby, draft))).rules;
}

std::vector<Brush> brushes_for(const Mode& mode, DraftKind kind) {
    const Contents contents = contents_of(mode);
    std::string signs = tile_brushes_for(mode, kind, contents);
    if (contents.batteries) signs += sign_of(Item{.kind = ItemKind::Battery});
    if (contents.keys || contents.gates) signs += sign_of(Item{.kind = ItemKind::Key});
    for (int relic = 0; contents.relics && relic < kRelicCount; ++relic)
        signs += sign_of(Item{.kind = ItemKind::Relic, .relic = static_cast<Relic>(relic)});
    for (const GearKind& gear : mode.gear) signs += gear.sign;
    for (const CreatureKind& creature : mode.creatures)
        if (is_sign(creature.sign) && signs.find(creature.sign) == std::string::npos) signs += creature.sign;
    std::vector<Brush> brushes(signs.begin(), signs.end());
    if (kind == DraftKind::Room) return brushes;
    for (const ObjectKind& object : mode.objects) brushes.emplace_back(object.name);
    return brushes;
}

std::string name_of_brush(const Mode& mode, const Brush& brush) {
    if (brush.is_object()) return brush.object;
    const char sign = brush.sign;
    if (sign == kYouSign) return "start";
    if (const std::optional<Tile> tile = tile_of_sign(sign)) return std::string(name_of_tile(mode, *tile));
    if (const std::optional<int> gear = mode.gear_signed(sign)) return mode.gear[*gear].name;
    if (const std::optional<Item> item = item_of_sign(sign, {}); item && item->kind != ItemKind::Gear) {
        if (item->kind == ItemKind::Relic) return std::string(kRelicWords[static_cast<std::size_t>(item->relic)]);
        return item->kind == ItemKind::Key ? "key" : "battery";
    }
    const std::optional<int> kind = mode.creature_signed(sign);
    return kind ? mode.creatures[*kind].name : fmt::format("sign {}", sign);
}

}  // namespace shadowlight
