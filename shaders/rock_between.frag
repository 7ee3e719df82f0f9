#version 330 core
// Each pixel of rock, from the lattice points round it.
#include "detail.glsl"

uniform sampler2D lattice_shape;
uniform sampler2D lattice_light;
uniform vec4 to_lattice;  // scale and offset, from pixels
out vec4 colour;

void main() {
    vec2 place = gl_FragCoord.xy * to_lattice.xy + to_lattice.zw;
    vec4 shape = textureLod(lattice_shape, place, 0.0);
    vec4 light = textureLod(lattice_light, place, 0.0);
    float stretch = length(shape.xyz);
    Lit lit = Lit(light.rgb, max(stretch - 1.0, 0.0) / kShineAsLength, light.a);
    colour = shade_rock(gl_FragCoord.xy, shape.xyz * (1.0 / stretch), shape.w, lit);
    gl_FragDepth = depth_code(shape.w);
}
