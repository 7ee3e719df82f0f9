#include "scene/plant/lamps.hpp"

#include <algorithm>
#include <utility>

#include "cave/materials.hpp"
#include "cave/modeller.hpp"

namespace shadowlight {
namespace {

constexpr int kLampReach = 6;
constexpr int kBaysKeptWithin = 16;
constexpr int kLampsKeptWithin = static_cast<int>(kHallViewDistance) + 1 + kLampReach;
constexpr int kMiddleOfBay = 8;  // tiles each way, in which its battery lamp is
constexpr float kLampHeight = 2.05F;
constexpr float kLowLampHeight = 1.2F;  // under a roof that is not a plant's
constexpr float kFirstStrikeSeconds = 0.3F;
constexpr float kSecondsBetweenStrikes = 0.22F;
constexpr float kStutterSeconds = 0.7F;
constexpr float kWarmingSeconds = 2.2F;
constexpr float kLitRoomGlare = 0.85F;
constexpr glm::vec3 kBatteryLight{0.045F, 0.005F, 0.003F};
constexpr Material kShadeEnamel{{0.03F, 0.05F, 0.04F}, 0.4F, 0.0F, 0.8F};
constexpr Material kReflector{{0.3F, 0.29F, 0.25F}, 0.4F, 0.0F, 0.8F};

glm::vec3 colour_of(Vapour vapour) {
    switch (vapour) {
        case Vapour::Sodium: return {1.45F, 0.8F, 0.24F};
        case Vapour::Mercury: return {0.66F, 0.98F, 0.84F};
        case Vapour::Tungsten: break;
    }
    return {1.15F, 0.92F, 0.55F};
}

// About its bulb.
void add_pendant(const Modeller& model, float drop) {
    model.of(kRustyIron).tube({{0.2F * kUp, 0.009F}, {drop * kUp, 0.009F}}, 4);
    model.of(kShadeEnamel)
        .lathe({{0.22F, 0.0F}, {0.17F, 0.08F}, {0.06F, 0.15F}, {0.06F, 0.15F}, {0.055F, 0.26F}, {0.0F, 0.28F}}, 10);
    model.of(kReflector).lathe({{0.0F, 0.12F}, {0.16F, 0.07F}, {0.22F, 0.0F}}, 10);
    model.of(kReflector).ball({}, {0.04F, 0.06F, 0.04F}, 6);
}

void add_lit_bulb(glm::vec3 bulb, glm::vec3 light, Stage& stage) {
    const Modeller model = Modeller(stage.moving).at(bulb);
    model.of({light, 0.0F, 0.9F, 0.3F}).lathe({{0.0F, 0.07F}, {0.13F, 0.04F}, {0.2F, -0.004F}}, 10);
    model.of({light + 0.25F * light.g, 0.0F, 9.0F, 0.0F}).ball({}, {0.046F, 0.068F, 0.046F}, 6);
    const glm::vec3 before = bulb + 0.25F * glm::normalize(stage.eye.position - bulb);
    const glm::vec3 halo = glm::sqrt(light);
    stage.particles.push_back({.position = before, .radius = 0.13F, .glow = 0.45F * halo});
    stage.particles.push_back({.position = before, .radius = 0.42F, .glow = 0.11F * halo});
}

// `seconds` after its turn has come, a lamp catches and drops out a few times, and then warms.
float strength_on_striking(float seconds, int salt, bool flickers) {
    if (!flickers) return ramp(0.0F, kWarmingSeconds, seconds);
    if (seconds < 0.0F) return 0.0F;
    const bool has_dropped = seconds > 0.08F && seconds < kStutterSeconds && noise(seconds * 5.0F, salt) < 0.05F;
    return has_dropped ? 0.05F : glm::mix(0.55F, 1.0F, ramp(kStutterSeconds, kWarmingSeconds, seconds));
}

}  // namespace

Lamps::Circuit Lamps::circuit_of(const Level& level, int bay) {
    const Bay& room = level.bays[bay];
    Circuit circuit{.room = room.area, .colour = colour_of(fit_out_of(room).lamps), .is_live = room.powered};
    if (!geology_of(level.scenery).is_lined) circuit.colour *= kLowLampHeight / (2.0F * kLampHeight);
    const Cell middle = room.area.first + Cell{room.area.width() / 2, room.area.height() / 2};
    const std::vector<Cell> cells = lamps_of(level, bay, Area::around(middle, kMiddleOfBay));
    circuit.may_falter = cells.size() > 2;
    if (!cells.empty() && (room.role == BayRole::Hub || room.role == BayRole::End))
        circuit.battery_lamp = cells[cells.size() / 2];
    return circuit;
}

Lamps::Pendant Lamps::pendant_over(Cell cell, const Level& level, const Circuit& circuit) {
    const bool is_hall = geology_of(level.scenery).is_lined;
    Dice dice(cell, 5);
    Pendant pendant;
    pendant.bulb = at_height(middle_of(cell), is_hall ? kLampHeight + dice.spread(0.08F) : kLowLampHeight);
    pendant.id = scramble(Random::stream(cell.x, cell.y).next() + static_cast<std::uint64_t>(is_hall));
    pendant.is_faulty = circuit.may_falter && dice.chance(0.14F);
    pendant.has_battery = cell == circuit.battery_lamp;
    add_pendant(Modeller(pendant.mesh).at(pendant.bulb), kHallRoof + 0.2F - pendant.bulb.y);
    return pendant;
}

// Those that come and go are too far off for their light to be seen.
void Lamps::hang_lamps_round(Cell player, const Level& level, int bay, Circuit& circuit) {
    const Area near = circuit.room.clipped_to(Area::around(player, kLampsKeptWithin));
    if (near.first == circuit.near.first && near.last == circuit.near.last) return;
    circuit.near = near;
    std::vector<Pendant> before = std::exchange(circuit.pendants, {});
    for (const Cell cell : lamps_of(level, bay, near)) {
        const auto kept =
            std::ranges::find(before, cell, [](const Pendant& pendant) { return cell_at(plan_of(pendant.bulb)); });
        circuit.pendants.push_back(kept != before.end() ? std::move(*kept) : pendant_over(cell, level, circuit));
    }
}

// The nearest strikes first.
void Lamps::begin_switching(Circuit& circuit, Cell player) {
    circuit.since_switched = 0.0F;
    std::ranges::stable_sort(circuit.pendants, {}, [&](const Pendant& pendant) {
        return squared_distance(cell_at(plan_of(pendant.bulb)), player);
    });
    for (std::size_t place = 0; place < circuit.pendants.size(); ++place)
        circuit.pendants[place].delay = kSecondsBetweenStrikes * static_cast<float>(place);
}

glm::vec3 Lamps::light_of(const Circuit& circuit, const Pendant& pendant) {
    return glm::mix(pendant.has_battery ? kBatteryLight : glm::vec3(), circuit.colour, pendant.strength);
}

void Lamps::advance(const World& world, float seconds, const Settings& settings) {
    time_ += seconds;
    flares_.advance(world, seconds, settings.comfort.flicker);
    const Level& level = world.level();
    for (int index = 0; index < std::ssize(level.bays); ++index) {
        const Bay& bay = level.bays[index];
        if (steps_between(bay.area.nearest_to(world.player.cell), world.player.cell) > kBaysKeptWithin) {
            circuits_.erase(index);
            continue;
        }
        if (!circuits_.contains(index)) circuits_.emplace(index, circuit_of(level, index));
        Circuit& circuit = circuits_.at(index);
        hang_lamps_round(world.player.cell, level, index, circuit);
        if (std::exchange(circuit.is_live, bay.powered) != bay.powered) begin_switching(circuit, world.player.cell);
        advance(circuit, seconds, settings.comfort.flicker);
    }
}

void Lamps::advance(Circuit& circuit, float seconds, bool flickers) const {
    circuit.since_switched += seconds;
    const float burning = circuit.since_switched - kFirstStrikeSeconds;
    for (Pendant& pendant : circuit.pendants) {
        const auto salt = static_cast<int>(pendant.id % 200);
        if (circuit.is_live) {
            pendant.strength = strength_on_striking(burning - pendant.delay, salt, flickers);
            if (pendant.is_faulty && flickers) pendant.strength *= 1.0F - 0.7F * ramp(0.3F, 0.4F, noise(time_, salt));
        } else {
            pendant.strength = std::max(pendant.strength - seconds * (flickers ? 4.0F : 1.0F), 0.0F);
        }
    }
}

float Lamps::glare_at(glm::vec3 eye) const {
    float glare = flares_.glare_at(eye);
    for (const auto& [index, circuit] : circuits_) {
        if (!circuit.room.shrunk(-1).contains(cell_at(plan_of(eye)))) continue;
        float burning = 0.0F;
        for (const Pendant& pendant : circuit.pendants)
            burning += pendant.strength / static_cast<float>(circuit.pendants.size());
        glare = std::max(glare, kLitRoomGlare * burning);
    }
    return glare;
}

void Lamps::put_on(Stage& stage, std::span<const Cell> tiles) const {
    flares_.put_on(stage, tiles);
    for (const auto& [index, circuit] : circuits_) {
        for (const Pendant& pendant : circuit.pendants) {
            const glm::vec3 light = light_of(circuit, pendant);
            const bool is_lit = light.r > 0.0F;
            if (is_lit) stage.lights.push_back({pendant.bulb, light, kLampReach, true, circuit.room});
            if (std::ranges::find(tiles, cell_at(plan_of(pendant.bulb))) == tiles.end()) continue;
            stage.pieces.push_back({pendant.id, &pendant.mesh});
            if (is_lit) add_lit_bulb(pendant.bulb, light, stage);
        }
    }
}

}  // namespace shadowlight
