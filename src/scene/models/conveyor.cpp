#include "scene/models/conveyor.hpp"

#include <algorithm>

#include "scene/models/ironwork.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kBandHalfWidth = 0.36F;
constexpr float kEndRollerInset = 0.07F;
constexpr float kSkirtTop = kBeltTop + 0.022F;
constexpr terrain::Material kSlatSteel{{0.06F, 0.052F, 0.045F}, 0.2F, 0.0F, 0.8F};
constexpr terrain::Material kChevronPaint{{0.21F, 0.145F, 0.03F}, 0.08F, 0.0F, 1.4F};
// So that the eye can follow one slat.
constexpr std::array kSlatWear{1.0F, 0.7F, 1.15F, 0.85F, 0.55F, 1.05F, 0.75F, 0.95F};

// The band's way over its tile. A corner is modelled as fed from the left, and mirrored if it is not.
class BeltCourse {
public:
    BeltCourse(const terrain::MeshBuilder& model, BeltJoints joints)
        : model_(joints.is_corner() && joints.from_right ? model.scaled({-1.0F, 1.0F, 1.0F}) : model),
          is_corner_(joints.is_corner()),
          first_(joints.from_behind || is_corner_ ? 0.0F : kEndRollerInset),
          last_(joints.goes_on ? 1.0F : 1.0F - kEndRollerInset) {}

    const terrain::MeshBuilder& model() const { return model_; }
    float first() const { return first_; }
    float last() const { return last_; }

    // `along` runs from 0 to 1, and `across` is to the right of the middle.
    glm::vec3 point(float along, float across, float y) const {
        if (!is_corner_) return {across, y, 0.5F - along};
        return terrain::at_height((0.5F + across) * terrain::toward_bearing(180.0F - 90.0F * along) - 0.5F, y);
    }

    // The surface that a line of (across, y) points, listed from the left, sweeps out along the whole tile.
    void sweep(const terrain::Material& material, const std::vector<glm::vec2>& section) const {
        const int pieces = is_corner_ ? 6 : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const float from = static_cast<float>(piece) / static_cast<float>(pieces);
            const float to = static_cast<float>(piece + 1) / static_cast<float>(pieces);
            for (std::size_t index = 1; index < section.size(); ++index) {
                const glm::vec2 left = section[index - 1];
                const glm::vec2 right = section[index];
                model_.of(material).add_face(std::array{point(from, left.x, left.y), point(from, right.x, right.y),
                                                        point(to, right.x, right.y), point(to, left.x, left.y)});
            }
        }
    }

private:
    terrain::MeshBuilder model_;
    bool is_corner_;
    float first_;
    float last_;
};

void add_belt_skirt(const BeltCourse& course, float side) {
    std::vector<glm::vec2> section{
        {0.37F * side, 0.0F}, {0.37F * side, kSkirtTop}, {0.42F * side, kSkirtTop}, {0.47F * side, -0.01F}};
    if (side < 0.0F) std::ranges::reverse(section);
    course.sweep(finish::kBlueGrey, section);
    for (const float along : {0.125F, 0.375F, 0.625F, 0.875F})
        course.model()
            .of(finish::kWorn)
            .rod(course.point(along, 0.4F * side, 0.032F), course.point(along, 0.465F * side, 0.032F), 0.018F, 5);
}

void add_belt_chevron(const BeltCourse& course, float tip) {
    constexpr float kHalfSpan = 0.2F;
    constexpr float kSweptBack = 0.17F;
    constexpr float kStroke = 0.085F;
    // Where another tile follows, it may overhang; at an end, it folds away under the roller.
    const float least = course.first() > 0.0F ? course.first() : -1.0F;
    const float most = course.last() < 1.0F ? course.last() : 2.0F;
    const auto point = [&](float back, float across) {
        return course.point(std::clamp(tip - back, least, most), across, kBeltTop + 0.004F);
    };
    if (tip - kSweptBack - kStroke >= most || tip <= least) return;
    const terrain::MeshBuilder paint = course.model().of(kChevronPaint);
    paint.add_face(std::array{point(kSweptBack + kStroke, -kHalfSpan), point(kStroke, 0.0F), point(0.0F, 0.0F),
                              point(kSweptBack, -kHalfSpan)});
    paint.add_face(std::array{point(kSweptBack + kStroke, kHalfSpan), point(kSweptBack, kHalfSpan), point(0.0F, 0.0F),
                              point(kStroke, 0.0F)});
}

}  // namespace

void add_conveyor_frame(const terrain::MeshBuilder& model, BeltJoints joints) {
    const BeltCourse course(model, joints);
    course.sweep(terrain::kPitch, {{-0.38F, 0.012F}, {0.38F, 0.012F}});
    for (const float side : {-1.0F, 1.0F}) {
        const bool is_fed = !joints.is_corner() && (side < 0.0F ? joints.from_left : joints.from_right);
        if (is_fed)
            model.of(finish::kWorn).rod({0.43F * side, 0.0F, -0.37F}, {0.43F * side, 0.0F, 0.37F}, 0.05F, 8);
        else
            add_belt_skirt(course, side);
    }
    const auto add_end_roller = [&](float along) {
        add_cylinder(course.model().of(finish::kWorn), course.point(along, -0.4F, 0.0F),
                     course.point(along, 0.4F, 0.0F), 0.055F);
        for (const float across : {-0.42F, 0.42F})
            add_casting(course.model().of(finish::kYellow), course.point(along, across, 0.035F),
                        {0.055F, 0.045F, 0.068F}, 0.8F);
    };
    if (course.first() > 0.0F) add_end_roller(course.first());
    if (course.last() < 1.0F) add_end_roller(course.last());
}

void add_conveyor_band(const terrain::MeshBuilder& model, BeltJoints joints, float travel) {
    constexpr float kSlatPitch = 1.0F / kSlatWear.size();
    constexpr float kChevronMiddle = 0.13F;  // behind its tip
    const BeltCourse course(model, joints);
    const auto add_slat = [&](float rear, float wear) {
        const float from = std::max(rear, course.first());
        const float to = std::min(rear + 0.86F * kSlatPitch, course.last());
        if (from >= to) return;
        terrain::Material steel = kSlatSteel;
        steel.colour *= wear;
        course.model().of(steel).add_face(
            std::array{course.point(from, -kBandHalfWidth, kBeltTop), course.point(from, kBandHalfWidth, kBeltTop),
                       course.point(to, kBandHalfWidth, kBeltTop), course.point(to, -kBandHalfWidth, kBeltTop)});
    };
    for (std::size_t slat = 0; slat < kSlatWear.size(); ++slat) {
        const float rear = glm::fract(travel + kSlatPitch * static_cast<float>(slat));
        add_slat(rear, kSlatWear[slat]);
        add_slat(rear - 1.0F, kSlatWear[slat]);
    }
    for (const float offset : {0.25F, 0.75F}) add_belt_chevron(course, glm::fract(travel + offset) + kChevronMiddle);
}

}  // namespace shadowlight::scene
