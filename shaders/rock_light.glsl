// The costly half of drawing rock: finding it, and lighting it. The result is smooth across the screen except at
// silhouettes, so it is worked out on a coarse lattice, and for single pixels only there.
#include "detail.glsl"
#include "field.glsl"
#include "rock_colour.glsl"
#include "water.glsl"

uniform sampler2D cones;  // how far the rays of each block of pixels may skip
uniform float cone_pixels;

float skip_at(vec2 pixel) { return texelFetch(cones, ivec2(pixel / cone_pixels), 0).r; }

#ifdef HALLS
uniform sampler2D linings;  // a texel for each tile; it wraps as the field does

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

    Ground under = ground_at(point.xz);
    float height = point.y - under.floor;
    vec4 blotch = blotches_at(point);
    vec3 streak = streaks_at(point, blotch);
    float openness = saturate(7.5 * rock_distance_at(point + normal * 0.16));
    vec4 tint = tint_at(point.xz);
    float wet = mix(wetness, 1.0, tint.a) * smoothstep(0.3, 0.6, 0.6 * streak.z + 0.4 * blotch.x);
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
    vec3 colour = rock_colour(point, height, normal, blotch, streak) * tint.rgb * (0.35 + 0.65 * openness);
    lining = uint(normal.y > 0.0 && height < 0.2);
#endif
#ifdef CAVE
    Water water = water_at(point, normal, ray, under);
    colour = under_water(water, colour);
    wet = max(wet, water.shore) * (1.0 - water.cover);
    ambient += lamp_light * (thrown_by_water(point, height, normal) * (1.0 - lamp_alone));
#endif
    float in_sight = smoothstep_down(0.8 * kFar, kFar, range);
    float in_shaft = smoothstep(kCaveTop - kSkyDepth, kCaveTop - 0.01, point.y);
    inscatter += in_shaft * square(daylight.y) * 5.0;
    in_sight *= (1.0 - in_shaft) * chasm_shade(height);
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
    vec2 lean = lean_of(point, normal, range);
#ifdef CAVE
    vec3 off_water = (mirrored_in(water, point, ray, beam) + water.murk * (lamp_light * beam + ambient)) * (in_sight * gain);
    diffuse += off_water;
    lean.y = mix(min(lean.y, 0.5), 0.62 + 0.38 * luminance(off_water) / (luminance(diffuse) + 1e-6), water.cover);
#endif
    Lit lit = Lit(graded(diffuse, ndc), luminance(direct) * (0.03 + wet * openness), inscatter * gain);
#ifdef MASONRY
    // The lowest layer of the field is deeper in rock under a breach: see src/terrain/architecture.hpp.
    if (rock_distance_at(vec3(point.x, kCaveBottom, point.z)) < -0.225) lean.x = lean.x > 0.0 ? 1.0 : -1.0;
#endif
    return Rock(range * along_axis, facing, lean, lit, lining);
}
