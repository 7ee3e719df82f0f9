// What a model's file may leave out, and the game needs.
#pragma once

#include "content/models/model.hpp"

namespace shadowlight::content {

// Each works on the finest level of a primitive.
void compute_normals(Model& model, const Primitive& primitive);
void compute_tangents(Model& model, const Primitive& primitive);
// Adds the coarser levels and the outlines. `scale` is that by which its nodes enlarge its vertices.
void simplify(Model& model, Primitive& primitive, float scale);

}  // namespace shadowlight::content
