// The parts that machines are built from. Wheels, dials and plates stand upright, and face -z.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

namespace finish {

inline constexpr terrain::Material kGreen{{0.036F, 0.056F, 0.044F}, 0.1F, 0.0F, 1.1F};
inline constexpr terrain::Material kBlueGrey{{0.045F, 0.056F, 0.064F}, 0.1F, 0.0F, 1.1F};
inline constexpr terrain::Material kRedLead{{0.085F, 0.019F, 0.013F}, 0.1F, 0.0F, 1.1F};
inline constexpr terrain::Material kCream{{0.095F, 0.088F, 0.068F}, 0.1F, 0.0F, 1.1F};
inline constexpr terrain::Material kYellow{{0.19F, 0.125F, 0.022F}, 0.08F, 0.0F, 1.3F};
inline constexpr terrain::Material kIron{{0.028F, 0.027F, 0.027F}, 0.14F, 0.0F, 1.0F};
inline constexpr terrain::Material kRust{{0.052F, 0.026F, 0.014F}, 0.02F, 0.0F, 1.4F};
inline constexpr terrain::Material kWorn{{0.07F, 0.07F, 0.072F}, 0.35F, 0.0F, 0.7F};
inline constexpr terrain::Material kCopper{{0.14F, 0.055F, 0.026F}, 0.5F, 0.0F, 0.7F};
inline constexpr terrain::Material kBronze{{0.095F, 0.064F, 0.024F}, 0.4F, 0.0F, 0.7F};
inline constexpr terrain::Material kChina{{0.2F, 0.185F, 0.14F}, 0.35F, 0.0F, 0.5F};
inline constexpr terrain::Material kCanvas{{0.1F, 0.092F, 0.072F}, 0.0F, 0.0F, 1.0F};
inline constexpr terrain::Material kOldDeal{{0.1F, 0.07F, 0.04F}, 0.05F, 0.0F, 1.0F, terrain::Surface::Wood};
inline constexpr terrain::Material kOil{{0.006F, 0.005F, 0.005F}, 0.9F, 0.0F, 0.1F};
inline constexpr terrain::Material kBlood{{0.028F, 0.003F, 0.002F}, 0.6F, 0.0F, 0.3F};

}  // namespace finish

// With flat ends.
void add_cylinder(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, float radius, int sides = 10);
// A block with its edges taken off and no underside, whose top is `taper` times as wide as its foot.
void add_casting(const terrain::MeshBuilder& model, glm::vec3 middle, glm::vec3 half_size, float taper = 1.0F);
// Along the points, with a flange at each end.
void add_flanged_pipe(const terrain::MeshBuilder& model, const std::vector<glm::vec3>& points, float radius);
void add_spoked_wheel(const terrain::MeshBuilder& model, float radius, float thickness, int spokes);
void add_cog(const terrain::MeshBuilder& model, float radius, float half_thickness, int teeth);

// These lie on the plane z = 0.
void add_flat_plate(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size);
void add_rivet_heads(const terrain::MeshBuilder& model, glm::vec2 from, glm::vec2 to, int count);
void add_warning_stripes(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size);
void add_louvres(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size, int count);
void add_dial_face(const terrain::MeshBuilder& model, float radius);
// `reading` runs from 0 to 1.
void add_dial_needle(const terrain::MeshBuilder& model, float radius, float reading);

// A blot that lies flat about the origin.
void add_spill(const terrain::MeshBuilder& model, float radius, terrain::VisualRng& rng);

}  // namespace shadowlight::scene
