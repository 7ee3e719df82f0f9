#version 330 core

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec3 a_edge;
layout(location = 3) in vec4 a_colour;

uniform vec2 u_screen_corner;  // of the part that is being drawn
uniform vec2 u_screen_size;
uniform vec2 u_image_size;

noperspective out vec2 v_uv;
noperspective out vec3 v_edge;
noperspective out vec4 v_colour;

void main() {
    v_uv = a_texel / u_image_size;
    v_edge = a_edge;
    v_colour = a_colour;
    gl_Position = vec4((a_position - u_screen_corner) / u_screen_size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
