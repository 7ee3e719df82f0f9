#version 330 core
// A pixel of rock from its own ray.
#include "detail.glsl"
#include "rock_light.glsl"

#ifdef MARKED_CELLS
flat in float mark;
#else
const float mark = 0.0;
#endif
out vec4 colour;

void main() {
    Rock rock = light_rock(gl_FragCoord.xy, max(skip_at(gl_FragCoord.xy), mark));
    vec3 ray = ray_through(eye, ndc_of_pixel(gl_FragCoord.xy));
    colour = shade_rock(outlook_of_frame(), ray, gl_FragCoord.xy, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
