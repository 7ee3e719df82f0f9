#version 330 core
// Copies one size of a surface into its band of the atlas that surfaces.glsl reads.

uniform sampler2D drawn;
uniform int first_row;
out vec4 packed_surface;

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy) - ivec2(0, first_row);
    packed_surface = texelFetch(drawn, place & (textureSize(drawn, 0) - 1), 0);
}
