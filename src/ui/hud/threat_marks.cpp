#include "ui/hud/threat_marks.hpp"

#include "ui/draw/pen.hpp"

namespace shadowlight {
namespace {

constexpr Fade kWoundFade{.rise = 0.08F, .stay = 0.9F, .fall = 1.0F};
constexpr float kPlainlyAhead = 25.0F;  // degrees to either side
constexpr float kEdgeOfSight = 45.0F;

// One on the player's own tile is drawn just ahead of them.
float bearing_of_threat(const Player& player, Cell cell) {
    if (cell == player.cell) return static_cast<float>(player.heading);
    return bearing_of(centre_of_tile(cell) - centre_of_tile(player.cell));
}

float opacity_on(const ThreatRing& ring, float bearing) {
    if (!ring.open_at_top) return 1.0F;
    return glm::smoothstep(kPlainlyAhead, kEdgeOfSight, std::abs(signed_angle(bearing - ring.up)));
}

void draw_claw_marks(Canvas& canvas, const ThreatRing& ring, float turn, float opacity) {
    for (int claw = 0; claw < 3; ++claw) {
        const auto rank = static_cast<float>(claw);
        const float half = 24.0F - 6.5F * rank;
        std::vector<Point> path = arc_path(ring.centre, ring.radii + 11.0F * rank, turn - half, turn + half);
        Tremor tremor({claw, 0});
        for (Point& point : path) point += tremor.within(1.3F);
        canvas.brush_stroke(path, 10.0F - rank, faded(kSoot, 0.45F * opacity));
        canvas.brush_stroke(path, 6.5F - rank, faded(shaded(kBlood, 0.8F), opacity));
    }
}

}  // namespace

void ThreatMarks::present(const World& world, const Events& events) {
    for (const Event& event : events) {
        if (const auto* struck = std::get_if<CreatureStruck>(&event))
            wounds_.push_back({bearing_of_threat(world.player, struck->creature.cell), kWoundFade});
        // The blow fell somewhere else.
        if (std::holds_alternative<Restarted>(event) || std::holds_alternative<DoorSlammed>(event)) wounds_.clear();
    }

    // A warning stands for as long as the player takes to answer it.
    warnings_.clear();
    for (const Creature& creature : world.floor().creatures)
        if (creature.temper == Temper::WindingUp && (world.mode.senses.remembers || creature.in_beam))
            warnings_.push_back(bearing_of_threat(world.player, creature.cell));
}

void ThreatMarks::advance(float seconds) {
    for (Wound& wound : wounds_) wound.fade.age += seconds;
    std::erase_if(wounds_, [](const Wound& wound) { return wound.fade.is_over(); });
}

void ThreatMarks::settle() {
    for (Wound& wound : wounds_) wound.fade.settle();
}

void ThreatMarks::draw(Canvas& canvas, const ThreatRing& ring) const {
    for (const float bearing : warnings_) {
        const float turn = bearing - ring.up;
        const float opacity = opacity_on(ring, bearing);
        const std::vector<Point> path = arc_path(ring.centre, ring.radii - 10.0F, turn - 20.0F, turn + 20.0F);
        canvas.brush_stroke(path, 8.0F, faded(kSoot, 0.55F * opacity));
        canvas.brush_stroke(path, 3.6F, faded(kChalk, 0.9F * opacity));
    }
    for (const Wound& wound : wounds_)
        draw_claw_marks(canvas, ring, wound.bearing - ring.up, wound.fade.opacity() * opacity_on(ring, wound.bearing));
}

}  // namespace shadowlight
