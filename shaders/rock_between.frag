#version 330 core
#extension GL_ARB_derivative_control : enable
// Each pixel of rock, from the lattice points round it.
#include "lattice.glsl"

noperspective in vec3 ray;
flat in vec2 lattice_texel;
flat in Outlook outlook;
out vec4 colour;

#ifdef GL_ARB_derivative_control
// Pixels are shaded in squares of four, and each square lies in one cell. Each pixel fetches one of the cell's
// corners, and learns the other three from its neighbours.
vec4 blended(vec4 own, vec2 away) {
    own += dFdxFine(own) * away.x;
    return own + dFdyFine(own) * away.y;
}

Corner between_corners(ivec2 pixel) {
    vec2 corner = vec2((pixel >> 2) + (pixel & 1));
    vec2 away = gl_FragCoord.xy / float(kCellPixels) - corner;
    Corner own = corner_at((corner + 0.5) * lattice_texel);
    return Corner(blended(own.shape, away), blended(own.light, away), own.shine);
}
#else
Corner blended(Corner a, Corner b, float share) {
    return Corner(mix(a.shape, b.shape, share), mix(a.light, b.light, share), mix(a.shine, b.shine, share));
}

Corner between_corners(ivec2 pixel) {
    vec2 away = fract(gl_FragCoord.xy / float(kCellPixels));
    vec4 places = (vec2(pixel / kCellPixels).xyxy + vec4(0.5, 0.5, 1.5, 1.5)) * lattice_texel.xyxy;
    return blended(blended(corner_at(places.xy), corner_at(places.zy), away.x),
                   blended(corner_at(places.xw), corner_at(places.zw), away.x), away.y);
}
#endif

void main() {
    Rock rock = rock_of(between_corners(ivec2(gl_FragCoord.xy)));
    colour = shade_rock(outlook, ray, gl_FragCoord.xy, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
