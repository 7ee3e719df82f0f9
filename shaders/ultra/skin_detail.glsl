// A mesh's texture, for each of its pixels.
#define BETWEEN_STAGES in
#include "../surfaces.glsl"
#include "gbuffer_write.glsl"
#include "skin.glsl"

vec4 skin_detail(float repeats) {
    vec2 place = skin_place * repeats;
    float footprint = 0.7 * max(length(dFdx(place)), length(dFdy(place)));
    return surface_at(place, skin_row, footprint) * skin_finish.z;
}

vec3 bumped_skin(vec2 slope) {
    vec3 normal = normalize(skin_normal);
    return bumped(normal, slope.x * cross(skin_tangent, normal) + slope.y * skin_tangent);
}
