#version 330 core
// A rectangle over the window, for a picture kept top row first. It leaves out the outermost texels, which would need
// clamping, and that is slow without a graphics card.
#include "rectangle.glsl"

uniform sampler2D view;
out vec2 place;

void main() {
    vec2 corner = corner_of_rectangle();
    vec2 margin = 0.51 / vec2(textureSize(view, 0));
    place = mix(margin, 1.0 - margin, corner);
    gl_Position = vec4(corner * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
