#version 330 core
// Blurs a pixel along the edge that it lies on, which takes the steps out of the edge.

uniform sampler2D view;
uniform sampler2D view_nearest;
out vec4 colour;

vec2 near(vec2 offset) {
    vec2 place = (gl_FragCoord.xy + offset) / vec2(textureSize(view, 0));
#ifdef IN_WINDOW
    place.y = 1.0 - place.y;
#endif
    return place;
}

float depth_near(vec2 offset) { return textureLod(view_nearest, near(offset), 0.0).a; }

void main() {
    float rising = depth_near(vec2(1.0, 1.0)) - depth_near(vec2(-1.0, -1.0));
    float falling = depth_near(vec2(1.0, -1.0)) - depth_near(vec2(-1.0, 1.0));
    vec2 slope = vec2(rising + falling, rising - falling);
    float strength = clamp(length(slope) * 40.0 - 0.6, 0.0, 1.0);
    vec2 across = slope * (strength / (length(slope) + 1e-5));
    vec2 along = 1.25 * vec2(-across.y, across.x) + 0.3 * across;
    colour = 0.5 * (textureLod(view, near(along), 0.0) + textureLod(view, near(-along), 0.0));
}
