// The costly half of drawing rock: finding it, and lighting it. The result is smooth across the screen except at
// silhouettes, so it is worked out on a coarse lattice, and for single pixels only there.
#include "detail.glsl"
#include "field.glsl"

uniform sampler2D cones;  // how far the rays of each block of pixels may skip
uniform float cone_pixels;

float skip_at(vec2 pixel) { return texelFetch(cones, ivec2(pixel / cone_pixels), 0).r; }

// Four smooth noises, each a tile or two across. At that size, waves that bend each other pass for a texture.
vec4 blotches_at(vec3 point) {
    vec4 bend = wave(point.x * vec4(0.21, -0.13, 0.09, 0.31) + point.y * vec4(0.27, 0.37, -0.2, 0.17) + point.z * vec4(-0.11, 0.23, 0.33, 0.15));
    vec4 bent = wave(point.x * vec4(0.17, 0.35, -0.37, -0.19) + point.y * vec4(-0.3, 0.21, 0.25, 0.43) + point.z * vec4(0.39, 0.14, 0.16, 0.41) + 0.23 * bend.yzwx);
    return 0.5 + 0.15 * (bend + bent);
}

// The same, a hand's breadth across and drawn out downward, as water leaves them.
vec3 streaks_at(vec3 point, vec4 blotch) {
    vec2 place = point.xz + 0.25 * blotch.xy;
    vec4 bend = wave(place.x * vec4(1.3, -0.7, 1.9, 0.5) + place.y * vec4(0.6, 1.7, -0.9, 2.3) + point.y * vec4(0.11, -0.13, 0.17, 0.09));
    vec4 bent = wave(place.x * vec4(-1.1, 2.9, 0.8, 0.0) + place.y * vec4(2.1, 1.3, 2.6, 0.0) + 0.3 * bend.wzxy);
    return 0.5 + 0.15 * (bend.xyz + bent.xyz);
}

vec3 rock_colour(vec3 point, vec3 normal, vec4 blotch, vec3 streak) {
    float bed = abs(fract(point.y * 1.15 + 0.05 * point.x + blotch.x * 0.9) * 2.0 - 1.0);
    float stained = smoothstep(0.42, 0.72, 0.45 * streak.x + 0.3 * blotch.y + 0.25 * bed);
    vec3 wall = mix(stone, stain, stained) * (0.62 + 0.8 * streak.y) * (1.0 + 0.55 * normal.y * smoothstep_down(1.0, 1.5, point.y));
    float silted = smoothstep(0.55, 0.9, normal.y) * smoothstep_down(0.08, 0.3, point.y);
    return mix(wall, ground * (0.55 + 0.9 * blotch.z), silted) * (0.65 + 0.7 * blotch.w);
}

#ifdef HALLS
uniform sampler2D linings;  // a texel for each tile; it wraps as the field does

// Before its lining's finish. Water has run down from the rock above, and has risen from the floor.
vec3 plant_colour(vec3 point, vec3 normal, vec4 blotch, vec3 streak) {
    float run = smoothstep(0.42, 0.75, 0.6 * streak.x + 0.25 * blotch.y + 0.075 * min(point.y, kLiningTop));
    float risen = smoothstep_down(0.0, 0.45 * streak.z + 0.1, abs(point.y));
    vec3 wall = mix(stone, stain, max(0.85 * run, 0.7 * risen)) * (0.75 + 0.5 * streak.y);
    return mix(wall, ground * (0.5 + blotch.z), smoothstep(0.55, 0.9, normal.y)) * (0.7 + 0.6 * blotch.w);
}

// The lamps, as a wet floor mirrors them.
vec3 mirrored_lamps(vec3 point, vec3 ray) {
    const float kUnderLamps = 1.6;
    vec3 above = point + vec3(ray.x, -ray.y, ray.z) * min((kUnderLamps + 0.2) / max(-ray.y, 0.05), 7.0);
    vec3 light = lamplight_at(vec3(above.x, kUnderLamps, above.z));
    return light * (0.15 + 0.35 * luminance(light)) * square(1.0 + ray.y) * smoothstep(0.08, 0.2, luminance(lamplight_at(point)));
}
#endif

#ifdef CHASMS
// Black water, far down, whose ripples catch what light there is.
float glimmer_at(vec3 point) {
    vec4 ripples = wave(point.x * vec4(0.9, -1.3, 0.5, 1.7) + point.z * vec4(1.1, 0.7, -1.9, 0.4) + time * vec4(0.11, 0.07, -0.09, 0.13));
    float net = square(square(saturate(1.0 - 0.8 * abs(ripples.x + ripples.y + 0.6 * (ripples.z + ripples.w)))));
    return smoothstep_down(kChasmFoot, kChasmFoot + 0.1, point.y) * (0.15 + net);
}
#endif

#ifdef POOLS
// What a pool mirrors, as a share of the lamp's light. `beam` is the share that falls on it.
float mirrored_in_pool(vec3 ray, float range, float flooded, float beam) {
    // Rays that meet no water come here too. Kept within `range`, they read only what is in the cache.
    vec3 surface = eye.position + ray * min((water_level - eye.position.y) / min(ray.y, -1e-3), range);
    vec2 cell = fract(surface.xz * 0.5) - 0.5;
    float from_drip = 2.0 * length(cell);
    vec4 ripples = wave(vec4(surface.zx * 1.75 + surface.xz * 0.8 + time * 0.2, from_drip * 7.0 - time * 0.8, 0.0));
    float ring = ripples.z * square(saturate(1.0 - from_drip * 1.1));
    vec2 tilt = 0.02 * ring * cell / (0.02 + 0.5 * from_drip) + 0.005 * ripples.xy;
    vec3 mirrored = reflect(ray, normalize(vec3(tilt.x, 1.0, tilt.y)));

    float t = 0.1;
    float room;
    for (int i = 0; i < kMostStrides; ++i) {
        room = rock_distance_at(surface + mirrored * t);
        if (room < 0.02 || flooded <= 0.0 || t > 8.0) break;
        t += room * 1.6;
    }
    vec3 seen = surface + mirrored * t;
    vec3 toward_lamp = normalize(lamp.position - seen);
    float slant = saturate((rock_distance_at(seen + 0.08 * toward_lamp) - room) * 14.0);
    float fresnel = 0.3 + 0.7 * square(square(1.0 + ray.y));
    float mottling = 1.1 * (0.5 + blotches_at(seen * vec3(5.0, 9.0, 5.0)).x);
    float glints = 0.012 * square(saturate(dot(tilt, ray.xz) * -70.0)) * beam;
    return flooded * glints + flooded * fresnel * luminance(stone) * mottling * slant * slant * beam_in_air(seen + 0.15 * toward_lamp);
}

// The beam that a pool throws on to rock above it, gathered into a shifting net by the ripples.
float thrown_by_pool(vec3 point, vec3 normal) {
    float lamp_height = lamp.position.y - water_level;
    float height = max(point.y - water_level, 0.0);
    vec2 crossing = mix(lamp.position.xz, point.xz, lamp_height / (lamp_height + height));
    vec3 surface = vec3(crossing.x, water_level, crossing.y);
    float flooded = saturate(rock_distance_at(surface) * 90.0) * saturate(height * 6.0 - 0.3);
    vec4 ripples = blotches_at(vec3(crossing.x, time * 0.07, crossing.y) * 11.0);
    float net = 0.2 + square(saturate(1.0 - 7.0 * abs(ripples.x - ripples.y)));
    vec3 toward = surface - point;
    float slant = saturate(dot(normal, toward) * inversesqrt(dot(toward, toward) + 1e-4));
    return 0.9 * flooded * net * slant * beam_in_air(surface + vec3(0.0, 0.06, 0.0)) / (1.0 + 0.3 * dot(toward, toward));
}
#endif

Rock light_rock(vec2 pixel, float skip) {
    vec2 ndc = ndc_of_pixel(pixel);
    vec3 ray = ray_through(eye, ndc);
    float along_axis = inversesqrt(dot(ray, ray));
    ray *= along_axis;
    float range = march_ray(eye.position, ray, skip, 0.004);
    vec3 point = eye.position + ray * range;
    vec3 normal = rock_normal(point, 0.026 + 0.003 * range);
#ifdef HALLS
    // What is too far off to be in the field is drawn as a wall, where the field ends.
    vec2 out_of_view = step(kHallView - 0.01, abs(ray.xz) * range);
    if (out_of_view != vec2(0.0)) normal = normalize(vec3(-ray.x * out_of_view.x, 0.0, -ray.z * out_of_view.y));
#endif

    vec4 blotch = blotches_at(point);
    vec3 streak = streaks_at(point, blotch);
    float openness = saturate(7.5 * rock_distance_at(point + normal * 0.16));
    float wet = wetness * smoothstep(0.3, 0.6, 0.6 * streak.z + 0.4 * blotch.x);
    float beam = beam_on_rock(point, normal);
    float inscatter = haze_at(ndc, range);
    vec3 ambient = ambient_at(point, normal) * openness;
    vec3 lamplight = lamplight_on(point, normal);
    uint lining = 0u;
#ifdef HALLS
    vec3 colour = plant_colour(point, normal, blotch, streak) * (0.35 + 0.65 * openness);
    float puddle = puddle_of(damp_at(point.xz)) * step(abs(point.y), 0.03) * step(0.9, normal.y);
    wet = max(0.5 * wet, puddle);
    lamplight *= 1.0 - 0.35 * saturate(normal.y);  // or the floor would outshine the walls and all that stands on it
    lamplight += mirrored_lamps(point, ray) * (9.0 * puddle);
    lining = uint(255.5 * textureLod(linings, (point.xz + 0.3 * normal.xz) / kFieldTiles.yz, 0.0).r);
#else
    vec3 colour = rock_colour(point, normal, blotch, streak) * (0.35 + 0.65 * openness);
#endif
#ifdef POOLS
    float flooded = saturate((water_level - point.y) * 110.0);
#ifdef CHASMS
    flooded *= smoothstep(-0.16, -0.1, point.y);
#endif
    float shore = saturate(1.0 + (water_level - point.y) * 45.0);
    colour *= (1.0 - 0.35 * shore) * mix(vec3(1.0), vec3(0.16, 0.3, 0.34), flooded);
    wet = max(wet, shore) * (1.0 - flooded);
    inscatter += luminance(lamp_light) * mirrored_in_pool(ray, range, flooded, beam);
    ambient += lamp_light * vec3(0.8, 0.95, 1.1) * (thrown_by_pool(point, normal) * (1.0 - lamp_alone));
#endif
    float in_sight = smoothstep_down(0.8 * kFar, kFar, range);
    float in_shaft = smoothstep(kCaveTop - kSkyDepth, kCaveTop - 0.01, point.y);
    inscatter += in_shaft * square(daylight.y) * 5.0;
    in_sight *= (1.0 - in_shaft) * chasm_shade(point);
#ifdef CHASMS
    inscatter += glimmer_at(point) * 0.01 * (luminance(lamp_light) * beam_toward(seen_from(lamp, point)) + 0.3 * (1.0 - lamp_alone));
#endif

    float gain = gain_at(ndc);
    float facing = dot(normal, normalize(lamp.position - point));
    float slant = saturate(facing);
    vec3 direct = lamp_light * (beam * in_sight * gain);
    vec3 diffuse = colour * (direct * slant + ambient * ((0.35 + 0.65 * slant) * in_sight * gain));
#ifdef LAMPLIT
    diffuse += colour * lamplight * (in_sight * gain);
#endif
    Lit lit = Lit(graded(diffuse, ndc), luminance(direct) * (0.03 + wet * openness), inscatter * gain);
    vec2 lean = lean_of(point, normal, range);
#ifdef MASONRY
    // The lowest layer of the field is deeper in rock under a breach: see src/terrain/architecture.hpp.
    if (rock_distance_at(vec3(point.x, kCaveBottom, point.z)) < -0.225) lean.x = lean.x > 0.0 ? 1.0 : -1.0;
#endif
    return Rock(range * along_axis, facing, lean, lit, lining);
}
