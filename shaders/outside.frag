#version 330 core
// Dawn over the moor, for those who get out.
#define FRAME_IS_HANDED_ON
#include "film.glsl"

uniform sampler3D blotches;
out vec4 colour;

vec4 scrambled(vec4 whole) {
    vec4 part = fract(whole * 0.1031);
    part *= part + 33.33;
    return fract(2.0 * part * part);
}

float rough(vec2 place, float slice) {
    return 0.56 * textureLod(blotches, vec3(place, slice), 0.0).x + 0.28 * textureLod(blotches, vec3(place * 2.7, slice), 0.0).y +
           0.16 * textureLod(blotches, vec3(place * 7.3, slice), 0.0).z;
}

// Four noises along a line, each 0 to 1 and changing about once in a unit.
vec4 along_line(vec4 places) {
    vec4 part = fract(places);
    return mix(scrambled(places - part), scrambled(places - part + 1.0), part * part * (3.0 - 2.0 * part));
}

void main() {
    vec3 ray = normalize(ray_through(eye, ndc_of_pixel(gl_FragCoord.xy)));
    vec2 ahead = normalize(eye.forward.xz + vec2(1e-5));
    vec2 view = vec2(atan(ray.z * ahead.x - ray.x * ahead.y, dot(ray.xz, ahead)), asin(ray.y));
    float from_sun = length((view - vec2(0.42, 0.075)) * vec2(1.0, 1.25));

    vec3 mist = vec3(0.4, 0.26, 0.19) + vec3(0.9, 0.42, 0.1) / (1.0 + 22.0 * from_sun * from_sun);
    vec3 light = mix(mist, vec3(0.04, 0.085, 0.17), smoothstep(0.0, 0.55, view.y));
    float cloud = smoothstep(0.46, 0.7, rough(ray.xz / (0.12 + abs(ray.y)) * 0.13 + time * 0.001, 0.3));
    light = mix(light, vec3(0.13, 0.1, 0.12) + 0.5 * mist / (1.0 + 2.0 * from_sun), 0.75 * cloud);
    light += vec3(5.0, 3.2, 1.4) * (smoothstep_down(0.021, 0.026, from_sun) + 0.0006 / (0.002 + from_sun * from_sun));

    // Ridges, far to near; each is darker, with mist lying in the valley before it.
    for (int i = 0; i < 5; ++i) {
        float nearness = float(i) / 4.0;
        vec4 hills = along_line(view.x * (1.0 - 0.55 * nearness) * vec4(2.1, 5.3, 14.0, 41.0) + 37.3 * float(i) + 90.0) - 0.5;
        float crest = 0.05 - 0.27 * nearness * nearness - 0.04 * nearness + (0.16 + 0.12 * nearness) * dot(hills, vec4(0.34, 0.17, 0.06, 0.02));
        float fog = saturate(0.62 * square(1.0 - nearness) + (1.0 - nearness) * 2.2 * max(crest - view.y, 0.0));
        float across = view.x * (190.0 - 130.0 * nearness) + 2.0 * hills.z;
        float tree = 0.25 + 0.5 * scrambled(vec4(floor(across) + 500.0)).x;
        float wooded = smoothstep(-0.15, 0.15, hills.y - hills.x);
        crest += (1.0 - abs(2.0 * fract(across) - 1.0)) * tree * wooded * (0.01 + 0.07 * nearness * nearness);
        crest += 0.003 * nearness * wave(vec2(view.y * 70.0 + 4.0 * tree)).x * wooded;
        light = mix(light, mix(vec3(0.003, 0.005, 0.006), mist * vec3(0.5, 0.62, 0.85), fog), saturate((crest - view.y) / eye.pixel * 0.6));
    }
    colour = pixel_of(light * square(brightness), 1.0, dither(gl_FragCoord.xy));
}
