#version 330 core
// Each pixel of rock, from the lattice points round it.
#include "detail.glsl"

uniform sampler2D lattice_shape;
uniform sampler2D lattice_direct;
uniform sampler2D lattice_ambient;
uniform vec4 to_lattice;  // scale and offset, from pixels
out vec4 colour;

void main() {
    vec2 place = gl_FragCoord.xy * to_lattice.xy + to_lattice.zw;
    vec4 shape = textureLod(lattice_shape, place, 0.0);
    vec4 direct = textureLod(lattice_direct, place, 0.0);
    vec4 ambient = textureLod(lattice_ambient, place, 0.0);
    colour = shade_rock(gl_FragCoord.xy, shape.xyz, shape.w, Lit(direct.rgb, direct.a, ambient.rgb, ambient.a));
    gl_FragDepth = depth_code(shape.w);
}
