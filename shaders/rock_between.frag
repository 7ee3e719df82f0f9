#version 330 core
// Each pixel of rock, from the lattice points round it.
#include "detail.glsl"

uniform sampler2D lattice_shape;
uniform sampler2D lattice_light;
noperspective in vec2 lattice_place;
noperspective in vec3 ray;
flat in Outlook outlook;
out vec4 colour;

void main() {
    vec4 shape = textureLod(lattice_shape, lattice_place, 0.0);
    vec4 light = textureLod(lattice_light, lattice_place, 0.0);
    float stretch = length(shape.xyz);
    Lit lit = Lit(light.rgb, max(stretch - 1.0, 0.0) / kShineAsLength, light.a);
    colour = shade_rock(outlook, ray, gl_FragCoord.xy, shape.xyz * (1.0 / stretch), shape.w, lit);
    gl_FragDepth = depth_code(shape.w);
}
