// The Abbot: half as tall again as his monks, in a cope, under a mitre of ribs, with candles grown to his shoulders.
// Enraged, he throws the cope open on a burning heart, and the arms of those he has kept under it.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"
#include "scene/models/vestments.hpp"

namespace shadowlight::scene {
namespace {

struct AbbotStance {
    glm::vec3 breast;
    float stoop;
    float nod;
    float gape;
    glm::vec3 censer_hand;
    glm::vec3 censer;
    glm::vec3 crozier_hand;
    float crozier_tilt;  // forward
};

// clang-format off
constexpr KeyPoses<AbbotStance> kAbbotStances{
    //             breast                  stoop   nod     gape  censer hand              censer                   crozier hand              tilt
    .idle      = {{0.0F, 0.93F,  0.18F},  10.0F, -12.0F, 0.1F, {0.30F, 0.76F, -0.10F}, {0.30F, 0.42F, -0.10F}, {-0.38F, 0.84F, -0.08F},  0.0F},
    .alert     = {{0.0F, 0.92F,  0.18F},  18.0F, -14.0F, 0.6F, {0.36F, 0.88F, -0.14F}, {0.36F, 0.56F, -0.14F}, {-0.40F, 0.84F, -0.10F},  4.0F},
    .wound_up  = {{0.0F, 0.94F,  0.22F},   4.0F, -10.0F, 1.7F, {0.32F, 1.16F, -0.10F}, {0.28F, 1.08F, -0.24F}, {-0.44F, 0.98F, -0.04F}, -8.0F},
    .striking  = {{0.0F, 0.80F, -0.10F},  40.0F,  -4.0F, 1.9F, {0.22F, 0.80F, -0.44F}, {0.04F, 0.68F, -0.64F}, {-0.40F, 0.76F, -0.18F}, 16.0F},
    .recoiling = {{0.0F, 0.90F,  0.30F},  -2.0F,  12.0F, 1.2F, {0.30F, 0.82F,  0.06F}, {0.36F, 0.52F, -0.04F}, {-0.30F, 0.90F, -0.02F}, -8.0F},
    .dead      = {{0.0F, 0.15F, -0.02F},  82.0F, -70.0F, 1.2F, {0.38F, 0.05F, -0.20F}, {0.34F, 0.07F, -0.52F}, {-0.40F, 0.04F, -0.22F}, 89.0F},
    .asleep    = AbbotStance{
                  {0.0F, 0.66F,  0.14F},  22.0F, -30.0F, 0.0F, {0.16F, 0.44F, -0.18F}, {0.20F, 0.08F, -0.28F}, {-0.34F, 0.84F, -0.12F},  0.0F},
};
// clang-format on

// His own candles light him.
constexpr terrain::Material kAlb{{0.021F, 0.018F, 0.014F}, 0.0F, 0.03F};
constexpr terrain::Material kCope{{0.012F, 0.0022F, 0.0036F}, 0.05F, 0.08F};
constexpr terrain::Material kOrphrey{{0.036F, 0.024F, 0.008F}, 0.3F, 0.1F};
constexpr terrain::Material kAbbotBone{{0.16F, 0.135F, 0.095F}, 0.2F, 0.08F};
constexpr terrain::Material kLiveCoals{{0.3F, 0.05F, 0.006F}, 0.0F, 1.0F};

float rage_shown(const Figure& figure) { return figure.rage * (1.0F - figure.fall); }

// He lifts both hands, as at the altar.
AbbotStance roaring(AbbotStance stance, float roar) {
    stance.gape += roar;
    stance.censer_hand += roar * glm::vec3(0.12F, 0.34F, -0.1F);
    stance.censer += roar * glm::vec3(0.08F, 0.36F, -0.05F);
    stance.crozier_hand += roar * glm::vec3(-0.12F, 0.16F, -0.08F);
    return stance;
}

// It hangs from the shoulders to the floor, open at the front, with a gold band down each edge.
void add_cope(const terrain::MeshBuilder& body, const terrain::MeshBuilder& breast, const Figure& figure) {
    constexpr int kPleats = 13;
    const float flung = rage_shown(figure);
    const glm::vec3 top = carried_to(body, breast, 0.08F * terrain::kUp);
    const auto point_at = [&](float down, float round) {
        const float parting = 26.0F + 10.0F * down + 48.0F * flung;
        const glm::vec2 out = terrain::toward_bearing(glm::mix(parting, 360.0F - parting, round));
        if (down < 0.0F) return carried_to(body, breast, terrain::at_height(0.09F * out, 0.18F));
        const glm::vec3 shoulder = carried_to(body, breast, terrain::at_height(out * glm::vec2(0.28F, 0.16F), 0.1F));
        const float billow = (0.025F + 0.07F * flung) * terrain::noise(glm::vec3(2.0F * out, figure.time - down), 138);
        const glm::vec3 hem = terrain::at_height(out * (glm::vec2(0.4F + 0.1F * flung, 0.32F) + billow), 0.01F) +
                              glm::vec3(0.0F, 0.0F, 0.5F * top.z + 0.1F + 0.1F * figure.pace + 0.2F * figure.fall);
        return glm::mix(shoulder, hem, down) + terrain::at_height(out * 0.2F * down * (1.0F - down), 0.0F);
    };
    constexpr std::array kRows{-1.0F, 0.0F, 0.25F, 0.6F, 1.0F};
    std::vector<glm::vec3> cloth;
    for (const float down : kRows) {
        for (int pleat = 0; pleat < kPleats; ++pleat) {
            const float fold = pleat % 2 == 0 || down <= 0.0F ? 1.0F : 0.82F;
            cloth.push_back(point_at(down, static_cast<float>(pleat) / (kPleats - 1)) * glm::vec3(fold, 1.0F, 1.0F));
        }
    }
    add_sheet(body.of(kCope), cloth, kPleats);
    for (const float edge : {0.0F, 1.0F}) {
        std::vector<terrain::Joint> band;
        band.reserve(kRows.size());
        for (const float down : kRows) band.push_back({point_at(down, edge), 0.022F});
        body.of(kOrphrey).tube(band, 4);
    }
}

// Two arches of ribs on a gold band. Rage cracks it, and drives a halo of bones out behind.
void add_mitre(const terrain::MeshBuilder& head, const Figure& figure) {
    head.of(kOrphrey).at({0.0F, 0.0F, 0.012F}).scaled({1, 1, 1.2F}).lathe({{0.05F, 0.03F}, {0.054F, 0.054F}}, 8);
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder half =
            head.at({0.03F * side, 0.045F, 0.0F}).rolled(7.0F * side * rage_shown(figure));
        const glm::vec3 peak(-0.028F * side, 0.175F, -0.03F);
        half.of(kCope).tube({{{-0.008F * side, 0.0F, 0.0F}, 0.034F}, {{0.0F, 0.07F, -0.008F}, 0.036F}, {peak, 0.0F}},
                            5);
        for (const glm::vec2 root : {glm::vec2(-0.02F, -0.056F), {0.002F, -0.046F}, {0.02F, -0.02F}, {0.016F, 0.04F}})
            half.tube({{{root.x * side, 0.0F, root.y}, 0.006F},
                       {{(1.4F * root.x + 0.012F) * side, 0.07F, root.y}, 0.0075F},
                       {{(0.8F * root.x - 0.004F) * side, 0.125F, 0.6F * root.y - 0.015F}, 0.006F},
                       {peak + 0.015F * terrain::kUp, 0.0F}},
                      3);
        add_spike(head.of(kOrphrey), {0.05F * side, 0.04F, 0.02F}, {0.03F * side, -0.2F, 0.02F}, 0.016F);
    }
    for (int ray = -7; ray <= 7; ++ray) {
        const float length = (ray % 2 == 0 ? 0.2F : 0.12F) * rage_shown(figure) + 0.002F;
        add_spike(head.at({0.0F, 0.03F, 0.04F}).rolled(15.0F * static_cast<float>(ray)), 0.02F * terrain::kUp,
                  length * terrain::kUp, 0.011F);
    }
}

void add_shoulder_candles(const terrain::MeshBuilder& breast, float stoop, Anatomy& anatomy) {
    for (const float side : {-1.0F, 1.0F}) {
        for (const glm::vec3 candle : {glm::vec3(0.16F, 0.17F, 0.02F), {0.22F, 0.09F, -0.04F}, {0.27F, 0.13F, 0.02F}}) {
            const terrain::MeshBuilder wax =
                breast.of(kAbbotBone).at({candle.x * side, 0.1F, candle.z}).tipped(0.8F * stoop);
            wax.lathe({{0.03F, -0.03F}, {0.014F, 0.03F}, {0.012F, candle.y}, {0.0F, candle.y}}, 4);
            anatomy.flames.push_back(wax.to_world((candle.y + 0.018F) * terrain::kUp));
        }
    }
}

// A backbone on a pole, curled at the top.
void add_crozier(const terrain::MeshBuilder& hand, Anatomy& anatomy) {
    hand.of(kOldIron).tube({{-0.84F * terrain::kUp, 0.008F}, {0.2F * terrain::kUp, 0.014F}}, 4);
    hand.of(kOrphrey).ball(0.2F * terrain::kUp, {0.03F, 0.022F, 0.03F}, 5);
    std::vector<terrain::Joint> crook{{0.2F * terrain::kUp, 0.014F}};
    for (int bone = 0; bone < 14; ++bone) {
        const auto along = static_cast<float>(bone);
        const glm::vec2 round = terrain::toward_bearing(115.0F - 34.0F * along);
        const glm::vec3 out(round.x, -round.y, 0.0F);
        crook.push_back({glm::vec3(-0.075F, 0.42F, 0.0F) + (0.1F - 0.0055F * along) * out,
                         (bone % 2 == 0 ? 0.017F : 0.011F) - 0.0004F * along});
        if (bone < 8) add_spike(hand, crook.back().position, 0.05F * out, 0.009F);
    }
    hand.tube(crook, 4);
    anatomy.extremities.push_back(hand.to_world(0.4F * terrain::kUp));
}

void add_censer(const terrain::MeshBuilder& body, const AbbotStance& stance, const Figure& figure, Anatomy& anatomy) {
    const float whirl = figure.time * 7.5F;
    const glm::vec3 swing = liveliness_of(figure) * std::sin(figure.time * 2.2F) * glm::vec3(0.05F, 0.0F, 0.12F);
    const glm::vec3 place =
        stance.censer + glm::mix(swing, 0.2F * glm::vec3(std::cos(whirl), std::sin(whirl), 0.0F), figure.wind_up);
    add_chain(body, stance.censer_hand, place, -0.01F * terrain::kUp, 5);
    const terrain::MeshBuilder bowl = aimed(body.of(kOrphrey), place, stance.censer_hand).tipped(-90.0F);
    bowl.lathe({{0.035F, -0.085F}, {0.015F, -0.065F}, {0.06F, -0.035F}, {0.07F, -0.012F}}, 6);
    bowl.lathe({{0.07F, 0.014F}, {0.04F, 0.045F}, {0.0F, 0.11F}}, 6);
    bowl.of({kLiveCoals.colour * (1.05F - figure.fall), 0.0F, 1.0F}).lathe({{0.058F, -0.014F}, {0.058F, 0.016F}}, 6);
    for (int bar = 0; bar < 6; ++bar)
        add_spike(bowl.of(kOldIron).turned(60.0F * static_cast<float>(bar)), {0.066F, -0.02F, 0.0F},
                  {0.012F, 0.07F, 0.0F}, 0.011F);
    anatomy.weapons.push_back(bowl.to_world({}));
    anatomy.fire = bowl.to_world({});
}

// Folded away to nothing inside him, until he is enraged.
void add_what_the_cope_hides(const terrain::MeshBuilder& breast, const Figure& figure) {
    const float shown = 0.01F + rage_shown(figure);
    const terrain::MeshBuilder chest = breast.of(kAbbotBone).at({0.0F, -0.16F, -0.13F * shown}).scaled(shown);
    const float beat = 1.0F + 0.15F * std::sin(figure.time * 9.0F);
    chest.of(kGullet).ball({}, {0.12F, 0.17F, 0.04F}, 6);
    chest.of(kLiveCoals).rolled(20.0F).ball({0.0F, 0.0F, -0.03F}, beat * glm::vec3(0.055F, 0.07F, 0.04F), 8);
    for (const float side : {-1.0F, 1.0F}) {
        for (const float y : {0.1F, 0.04F, -0.02F, -0.08F})
            chest.tube({{{0.08F * side, y, 0.0F}, 0.011F},
                        {{0.14F * side, 1.2F * y, -0.07F}, 0.01F},
                        {{0.05F * side, 1.1F * y - 0.02F, -0.14F}, 0.0F}},
                       3);
        for (const glm::vec3 reach : {glm::vec3(0.38F, 0.46F, -0.06F), {0.46F, 0.22F, -0.14F}, {0.24F, -0.2F, -0.2F}}) {
            const float own_time = figure.time * 1.6F + side + 9.0F * reach.y;
            const glm::vec3 wrist =
                on_side(side, reach) +
                0.06F * glm::vec3(terrain::noise(own_time, 139), twitch(own_time, 140), -3.0F * figure.strike);
            const glm::vec3 root(0.06F * side, 0.0F, 0.1F);
            const glm::vec3 elbow = joint_between(root, wrist, 0.35F, {side, -0.4F, 0.6F});
            chest.tube({{root, 0.02F}, {glm::mix(root, elbow, 0.9F), 0.011F}, {elbow, 0.019F}, {wrist, 0.008F}}, 3);
            add_claws(chest.at(wrist).scaled(0.8F), {}, wrist - elbow, {0.0F, -0.3F, -1.0F}, figure);
        }
    }
}

}  // namespace

Anatomy add_abbot(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = glm::mix(angered({0.9F, 0.62F, 0.2F}, figure), {1.6F, 0.16F, 0.05F}, figure.rage)};
    const AbbotStance stance = roaring(kAbbotStances.blended_for(figure), figure.roar);
    const float rage = rage_shown(figure);
    const float tread = Gait{0.5F}.sway(figure);
    const terrain::MeshBuilder body = model.of(kAlb);
    const terrain::MeshBuilder breast = body.at(stance.breast + glm::vec3(0.02F * tread, 0.0F, 0.0F))
                                            .rolled(3.0F * tread)
                                            .tipped(-stance.stoop + 1.5F * std::sin(figure.time * 0.9F));
    add_robe(body, breast, {.shoulders = {0.21F, 0.12F}, .waist = 0.14F, .hem = 0.26F}, figure);
    add_cope(body, breast, figure);
    add_shoulder_candles(breast, stance.stoop, anatomy);
    add_what_the_cope_hides(breast, figure);
    const terrain::MeshBuilder cross = breast.of(kOrphrey).at({0.0F, -0.09F - 0.32F * rage, -0.15F - 0.06F * rage});
    cross.box({0.0F, -0.025F, 0.0F}, {0.011F, 0.085F, 0.006F});
    cross.box({}, {0.05F, 0.011F, 0.006F});
    anatomy.heart = breast.to_world({0.0F, -0.07F, -0.1F});

    const terrain::MeshBuilder head =
        breast.of(kAbbotBone)
            .at({0.0F, 0.21F - 0.02F * rage, -0.12F - 0.04F * rage})
            .tipped(stance.stoop + stance.nod)
            .rolled((3.0F + 14.0F * rage) * twitch(figure.time * (0.3F + figure.rage), 141))
            .scaled(1.5F);
    add_skull(head.scaled({0.92F, 1.1F, 1.0F}), stance.gape + 0.6F * rage, anatomy);
    add_mitre(head, figure);
    add_censer(body, stance, figure, anatomy);
    add_crozier(body.of(kAbbotBone).at(stance.crozier_hand).tipped(-stance.crozier_tilt - 6.0F * tread), anatomy);

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder = carried_to(body, breast, {0.2F * side, 0.03F, -0.02F});
        const glm::vec3 wrist = side > 0.0F ? stance.censer_hand + glm::vec3(0.0F, 0.02F, 0.08F)
                                            : stance.crozier_hand + glm::vec3(-0.03F, 0.0F, 0.08F);
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.22F, {0.6F * side, -1.0F, 0.2F});
        add_sleeved_arm(body.of(kCope), kAbbotBone, shoulder, elbow, wrist, 0.058F);
        add_claws(body.of(kAbbotBone), wrist, {0.0F, -0.2F, -1.0F}, {-side, -0.5F, 0.0F}, figure);
        for (const glm::vec3 point : {shoulder, elbow}) anatomy.extremities.push_back(body.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
