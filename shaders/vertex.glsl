// Vertex, in src/terrain/mesh.hpp.
layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec3 model_tangent;
layout(location = 3) in vec3 texture_place;
layout(location = 4) in vec3 colour;
layout(location = 5) in vec3 finish;  // gloss, glow, roughness
// These are the same for a whole instance: the rows of its transform to local space, and what multiplies its colours.
layout(location = 6) in mat3x4 transform;
layout(location = 9) in vec3 instance_tint;
layout(location = 14) in vec3 last_model_position;  // a frame ago
layout(location = 15) in vec4 footing;  // the same for a whole mesh: see ground.glsl

vec3 placed(vec3 point) { return vec4(point, 1.0) * transform; }
vec3 turned(vec3 direction) { return normalize(vec4(direction, 0.0) * transform); }
