#version 330 core
// A model whose triangles are a few pixels each. A software rasteriser shades sixteen pixels at least for each of them,
// so the light is worked out here, and the pixels add only the colour map.
#define BETWEEN_STAGES
#define FLAT_BETWEEN_STAGES
#include "vertex_light.glsl"
#include "shading.glsl"

uniform sampler2D model_finish;

out vec2 map_place;
out vec3 on_colour;
out vec3 added;

void main() {
    Corner corner = light_vertex();
    float lit = unshaded();
    vec3 tint = kReflectance * paint.rgb * mix(mix(vec3(1.0), dyeing.rgb, dyeing.a), 0.6 * kBlood, saturate(4.0 * paint.a - 1.2));
    vec4 finish = textureLod(model_finish, uv, 1.0);
    Surface surface = Surface(vec3(0.0), smooth_normal, max(finish.z, 0.55), 0.0, finish.w, 0.4 - 0.3 * vapour);
    vec3 sheen = light_from(surface, lit);
    surface.colour = tint;
    map_place = uv;
    on_colour = light_from(surface, lit) - sheen;
    added = sheen + inscatter_at(corner);
}
