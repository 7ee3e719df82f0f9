#version 330 core

noperspective in vec2 v_uv;
noperspective in vec3 v_edge;
noperspective in vec4 v_colour;

uniform sampler2D u_image;

out vec4 o_colour;

void main() {
    float coverage = clamp(v_edge.z + 0.5 - length(v_edge.xy), 0.0, 1.0);
    o_colour = v_colour * texture(u_image, v_uv) * coverage;
}
