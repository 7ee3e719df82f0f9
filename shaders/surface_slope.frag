#version 330 core
// Packs a drawn surface as the shading reads it: its slope, and its two tones.

uniform sampler2D drawn;  // the rows from `first_row` on
uniform int first_row;
uniform int size;
out vec4 packed_surface;

vec3 surface_at(ivec2 offset) {
    ivec2 place = ivec2(gl_FragCoord.xy) + offset;
    return texelFetch(drawn, ivec2(place.x & (size - 1), place.y - first_row), 0).xyz;
}

void main() {
    vec3 here = surface_at(ivec2(0));
    vec2 rise = vec2(surface_at(ivec2(1, 0)).x, surface_at(ivec2(0, 1)).x) - here.x;
    vec2 slope = rise * float(size);
    packed_surface = 0.5 + vec4(0.3 * slope / (1.0 + 0.45 * length(slope)), 0.5 * here.yz);
}
