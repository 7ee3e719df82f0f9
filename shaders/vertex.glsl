// Vertex, in src/terrain/mesh.hpp.
layout(location = 0) in vec3 local_position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec3 texture_place;
layout(location = 4) in vec3 colour;
layout(location = 5) in vec3 finish;  // gloss, glow, roughness
layout(location = 15) in vec4 footing;  // the same for a whole mesh: see ground.glsl
