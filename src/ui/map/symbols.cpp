#include "ui/map/symbols.hpp"

#include "ui/bestiary.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/plant_sketches.hpp"

namespace shadowlight {
namespace {

// The only mark on a disc of its own, so that nothing near it can be taken for part of it.
void sketch_player(const Pen& pen) {
    pen.in(kInk).dot({}, 1.3F);
    Pen arrow = pen.in(kLamplight);
    arrow.radius *= 0.86F;
    arrow.centre = pen.place({0.0F, -0.14F});
    sketch_arrowhead(arrow);
}

}  // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Point at, float scale, float turn) {
    const Pen pen{canvas, at, kSymbolRadius * scale, kInk, (fills_tile(symbol) ? 1.35F : 1.8F) * scale, turn};
    switch (symbol) {
        case Symbol::You: return sketch_player(pen);
        case Symbol::Ladder: return sketch_ladder({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::Hatch: return sketch_hatch(pen);
        case Symbol::StairDown: return sketch_stair_down({canvas, at, 11.5F * scale, kRedInk, 2.1F * scale});
        case Symbol::StairUp: return sketch_stair_up(pen);
        case Symbol::Pile: return sketch_pile(pen.in(kBlueInk));
        case Symbol::Gate: return sketch_gate(pen);
        case Symbol::OpenGate: return sketch_open_gate(pen);
        case Symbol::Obstacle: return sketch_obstacle(pen.in(kFadedInk));
        case Symbol::Litter: return sketch_litter(pen.in(faded(kInk, 0.5F)));
        case Symbol::SpikesIn: return sketch_spikes_in(pen);
        case Symbol::SpikesArmed: return sketch_spikes_armed(pen.in(kRedInk));
        case Symbol::SpikesOut: return sketch_spikes_out(pen.in(kRedInk));
        case Symbol::Chest: return sketch_chest({canvas, at, 12.0F * scale, kBlueInk, 2.0F * scale});
        case Symbol::OpenChest: return sketch_open_chest(pen.in(kFadedInk));
        case Symbol::Door: return sketch_door({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::OpenDoor: return sketch_open_door({canvas, at, 12.0F * scale, kRedInk, 2.1F * scale});
        case Symbol::SealedDoor: return sketch_sealed_door(pen);
        case Symbol::Battery: return sketch_battery(pen.in(kBlueInk));
        case Symbol::Key: return sketch_key(pen.in(kBlueInk));
        case Symbol::Relic: return sketch_relic_mark(pen.in(kBlueInk));
        case Symbol::Draught: return sketch_draught({canvas, at, 10.5F * scale, kAirInk, 2.6F * scale, turn});
        case Symbol::Noise: return sketch_noise(pen.in(kRedInk));
        case Symbol::Chasm: return sketch_chasm(pen);
        case Symbol::Seam: return sketch_seam({canvas, at, 12.5F * scale, kBlueInk, 1.8F * scale});
        case Symbol::Switch: return sketch_switch({canvas, at, 12.0F * scale, kInk, 1.8F * scale}, false);
        case Symbol::ThrownSwitch: return sketch_switch({canvas, at, 12.0F * scale, kInk, 1.8F * scale}, true);
        case Symbol::Generator: return sketch_generator({canvas, at, 14.0F * scale, kRedInk, 2.1F * scale}, false);
        case Symbol::RunningGenerator: return sketch_generator({canvas, at, 13.0F * scale, kInk, 2.1F * scale}, true);
        case Symbol::BurningFlare: return sketch_flame(pen.in(kBlood));
        case Symbol::Machinery: return sketch_machinery(pen.in(kFadedInk));
        case Symbol::Belt: return sketch_belt(pen.in(kFadedInk));
        case Symbol::Bulkhead: return sketch_bulkhead(pen);
        case Symbol::OpenBulkhead: return sketch_open_bulkhead(pen);
        case Symbol::Shutter: return sketch_shutter(pen);
        case Symbol::OpenShutter: return sketch_open_shutter(pen);
        case Symbol::Lift: return sketch_lift(pen.in(kRedInk));
        case Symbol::Unexplored:
            for (const float bearing : {-90.0F, -45.0F, 0.0F, 45.0F, 90.0F})
                pen.dot(toward(bearing) * 0.9F + Point(0.0F, 0.45F), 0.11F);
    }
}

void draw_item_sign(Canvas& canvas, const Mode& mode, const Item& item, Point at, float scale) {
    switch (item.kind) {
        case ItemKind::Battery: return draw_symbol(canvas, Symbol::Battery, at, scale);
        case ItemKind::Key: return draw_symbol(canvas, Symbol::Key, at, scale);
        case ItemKind::Relic: return draw_symbol(canvas, Symbol::Relic, at, scale);
        case ItemKind::Gear:
            if (const std::optional<int> gear = mode.gear_signed(item.sign))
                draw_gear_sign(canvas, mode.gear[*gear], at, scale);
    }
}

void draw_gear_sign(Canvas& canvas, const GearKind& gear, Point at, float scale) {
    sketch_gear({canvas, at, 11.5F * scale, kBlueInk, 1.7F * scale}, gear);
}

void draw_object_sign(Canvas& canvas, ObjectType type, Point at, float scale) {
    sketch_object({canvas, at, 11.5F * scale, kBlueInk, 1.7F * scale}, type);
}

void draw_creature_sign(Canvas& canvas, const CreatureKind& kind, bool asleep, Point at, float scale) {
    const Portrait portrait = portrait_of(kind);
    const Portrait::Sketch sketch = asleep && portrait.asleep != nullptr ? portrait.asleep : portrait.awake;
    sketch({canvas, at, 17.0F * scale, shaded(kInk, 0.3F), 1.9F * scale}, kIvory);
}

}  // namespace shadowlight
