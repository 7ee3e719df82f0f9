// Builds meshes from simple shapes.
// A skin is a stack of rings of vertices, each of which ends with a copy of its first.
#pragma once

#include "cave/mesh.hpp"

namespace shadowlight {

// Adds the triangles, both fine and rough, of the skin that runs from `first_vertex` to the end of the mesh.
void stitch_skin(Mesh& mesh, std::uint32_t first_vertex, int sides);

}  // namespace shadowlight
