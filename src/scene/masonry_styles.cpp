#include "scene/masonry_styles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/named_rows.hpp"
#include "platform/paths.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {
namespace {

using content::LayeredTable;
using terrain::HallStyle;
using terrain::MasonryStyle;

constexpr auto kVaultNames = std::to_array<std::string_view>({"barrel", "groin", "cloister", "dome"});
constexpr auto kTraceryNames = std::to_array<std::string_view>({"none", "diagonals", "star"});
constexpr auto kPierNames = std::to_array<std::string_view>({"square", "round", "clustered", "banded"});
// In capitals, these are the names that shaders/surface_height.frag knows.
constexpr auto kBondNames = std::to_array<std::string_view>(
    {"ashlar", "flagstones", "brick", "herringbone", "rubble", "cobbles", "cyclopean", "banded", "chequer", "diamond",
     "rusticated", "plaster", "skulls", "sandstone", "gravel", "clay"});

constexpr Range kAnyBay{0, 12};
constexpr float kLowestCrown = 1.35F;  // over every creature's head
constexpr float kLowestStorey = 0.7F;
constexpr float kMostAddedHeight = 0.35F;
constexpr int kDealsOfHalls = 3;

// The limits keep stone out of a body's way, and within the field.
float decimal_between(const LayeredTable& table, std::string_view key, float least, float most) {
    const float value = table.decimal(key, {0, 99});
    if (value < least || value > most) table.refuse(key, fmt::format("from {} to {}", least, most));
    return value;
}

void update_decimal(const LayeredTable& table, std::string_view key, float& value, float least, float most) {
    if (table.has(key)) value = decimal_between(table, key, least, most);
}

glm::vec3 read_albedo(const LayeredTable& style, std::string_view key) {
    const LayeredTable table = style.required_table(key);
    return {table.decimal("red", {0, 1}), table.decimal("green", {0, 1}), table.decimal("blue", {0, 1})};
}

std::string read_bond(const LayeredTable& table, std::string_view key) {
    std::string name(kBondNames.at(table.choice<std::size_t>(key, kBondNames)));
    std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
    return name;
}

HallStyle read_hall(const LayeredTable& table) {
    HallStyle hall{.vault = table.choice<terrain::Vault>("vault", kVaultNames),
                   .height = decimal_between(table, "height", 0.0F, 3.0F),
                   .rise = decimal_between(table, "rise", 0.1F, 4.0F),
                   .bay = table.number("bay", kAnyBay)};
    update_decimal(table, "point", hall.point, 0.0F, 9.0F);
    table.update("aisle", hall.aisle, kAnyBay);
    table.update("tracery", hall.tracery, kTraceryNames);
    table.update("rings", hall.rings, {0, 9});
    table.update("storeys", hall.storeys, {0, static_cast<int>(hall.height / kLowestStorey)});
    update_decimal(table, "arcade", hall.arcade, 0.1F, 0.35F);
    update_decimal(table, "corona", hall.corona, 0.0F, 1.0F);
    return hall;
}

void read_passage(const LayeredTable& table, MasonryStyle& style) {
    style.passage.spring = decimal_between(table, "spring", 0.85F, 1.8F);
    style.passage.rise = decimal_between(table, "rise", 0.1F, 1.0F);
    if (style.passage.crown() < kLowestCrown)
        table.refuse("rise", fmt::format("at least {} less spring", kLowestCrown));
    update_decimal(table, "point", style.passage.point, 0.0F, 9.0F);
    style.passage_bay = table.number("bay", kAnyBay);
}

void read_niches(const LayeredTable& table, MasonryStyle& style) {
    style.niche.half_width = 0.5F * decimal_between(table, "width", 0.2F, 0.7F);
    style.niche.height = decimal_between(table, "height", 0.16F, 1.0F);
    style.niche.radius =
        decimal_between(table, "round", 0.0F, 1.0F) * std::min(style.niche.half_width, style.niche.height);
    style.niche_sill = decimal_between(table, "sill", 0.15F, 0.8F);
    style.niche_tiers = table.number_or("tiers", {1, 6}, 1);
    style.niche_chance = decimal_between(table, "chance", 0.0F, 1.0F);
}

MasonryStyle read_style(const LayeredTable& table, const content::NamedRows<HallStyle>& halls) {
    MasonryStyle style{.trim = read_albedo(table, "trim"),
                       .bond = read_bond(table, "bond"),
                       .paving = read_bond(table, "paving"),
                       .pier = table.choice<terrain::Pier>("pier", kPierNames),
                       .halls = halls.listed_in(table, "halls")};
    style.geology.stone = read_albedo(table, "stone");
    style.geology.stain = read_albedo(table, "stain");
    style.geology.ground = read_albedo(table, "ground");
    update_decimal(table, "wetness", style.geology.wetness, 0.0F, 1.0F);
    update_decimal(table, "wear", style.wear, 0.0F, 0.4F);
    read_passage(table.required_table("passage"), style);
    read_niches(table.required_table("niches"), style);
    const LayeredTable rib = table.required_table("rib");
    style.rib = {decimal_between(rib, "depth", 0.05F, 0.14F), 0.5F * decimal_between(rib, "width", 0.12F, 0.3F)};
    return style;
}

}  // namespace

MasonryStyles::MasonryStyles(const std::filesystem::path& path) {
    const LayeredTable file = LayeredTable::read(path);
    const content::NamedRows halls(file.required_table("hall"), read_hall);
    const content::NamedRows styles(file.required_table("style"),
                                    [&](const LayeredTable& table) { return read_style(table, halls); });
    const LayeredTable floors = file.required_table("floors");
    for (int number = 1; number == 1 || floors.has(std::to_string(number)); ++number)
        by_floor_.push_back(styles.listed_in(floors, std::to_string(number)));
    file.refuse_unread_keys({});
}

std::span<const MasonryStyle> MasonryStyles::choices_for(int level_number) const {
    return by_floor_[std::clamp(level_number, 1, static_cast<int>(by_floor_.size())) - 1];
}

MasonryStyle MasonryStyles::deal(std::uint64_t seed, int level_number) const {
    // Floors that share the last list take its styles in turn.
    const std::span<const MasonryStyle> choices = choices_for(level_number);
    const int list = std::min(level_number, static_cast<int>(by_floor_.size()));
    const std::uint64_t first = Random::stream(mix_bits(~seed), list).next() % choices.size();
    MasonryStyle style = choices[(first + static_cast<std::uint64_t>(level_number)) % choices.size()];

    Random random = Random::stream(~seed, level_number);
    random.shuffle(style.halls);
    terrain::VisualRng rng(random.next());
    const std::vector<HallStyle> kinds = style.halls;
    for (int round = 1; round < kDealsOfHalls; ++round)
        style.halls.insert(style.halls.end(), kinds.begin(), kinds.end());
    for (HallStyle& hall : style.halls) {
        hall.height += rng.between(0.0F, kMostAddedHeight);
        hall.rise *= rng.between(0.8F, 1.2F);
    }
    return style;
}

const MasonryStyles& masonry_styles() {
    static const MasonryStyles styles(platform::find_data("assets/scenery/masonry.toml"));
    return styles;
}

}  // namespace shadowlight::scene
