// The cheap half of drawing a surface, done for every pixel: its texture, and what that does to the light on it.
#include "film.glsl"
#include "light.glsl"
#include "lining.glsl"
#include "surfaces.glsl"

const float kCoarseRepeats = 0.437;  // a tile: out of step with the grid, or every wall would show the same crack
const float kFineRepeats = 2.37;
const vec3 kInscatterColour = vec3(1.0, 0.97, 0.9);

#if defined(MASONRY) || defined(HALLS)
#define BUILT
#endif

#ifdef BUILT
const float kBedSlope = 0.0;  // courses are level
const float kGrainDepth = 0.55;
#else
const float kBedSlope = 0.11;
const float kGrainDepth = 1.0;
#endif

// A point of rock, but for its texture.
struct Rock {
    float depth;
    float slant;  // the cosine toward the lamp
    vec2 lean;    // above 0 where it faces x more than z; and where it is more level than upright. In MASONRY, x is 1 or -1 in a breach.
                  // In a CAVE, y runs on from 0.5 to 1 as water turns from clear to a mirror
    Lit lit;
    uint lining;  // in HALLS, the room's; in a CAVE, 1 on the ground
};

// Light that grazes a surface brings out its texture.
float contrast_at(float facing) { return 1.0 / (facing + 0.15); }
// How much longer a pixel is on a surface that slants away.
float stretch_at(float facing) { return 1.0 + 3.0 * square(square(1.0 - facing)); }

// How rock is seen and lit. It changes so slowly that neighbouring pixels may share one.
struct Aspect {
    float facing;
    float contrast;
    float width;       // of a pixel, on rock that faces the eye
    float stretch;     // of that, by the slant
    vec3 toward_lamp;  // of about unit length
};

Aspect aspect_of(vec3 ray, Rock rock) {
    float facing = abs(rock.slant);
    vec3 toward_lamp = (lamp.position - eye.position - ray * rock.depth) * (0.9 / (rock.depth + 0.05));
    return Aspect(facing, contrast_at(facing), rock.depth * eye.pixel, stretch_at(facing), toward_lamp);
}

vec3 second_tone(float tint) { return 1.0 + tint * vec3(0.5, 0.05, -0.45); }

// `slant` is the texture's cosine toward the lamp, and `relief` the share of light that it gains by that. The lamp is
// so near the eye that the same angle serves for the highlight, and for the relief in the dark.
vec3 shaded(Lit lit, float relief, float slant, float lightness, float tint) {
    float highlight = rough_inverse_square(0.011 + abs(1.0 - slant));  // a tight peak with a long tail, as GGX has
    vec3 colour = lit.diffuse * second_tone(tint);
    float gloss = (0.00005 * lit.shine) * min(square(lightness), 2.0);
    return colour * (lightness * max(1.0 + relief, 0.08)) + kInscatterColour * (gloss * highlight + lit.inscatter);
}

// A direction's parts along the two axes of the texture, and back.
vec2 in_plane(vec3 direction, vec2 lean) { return lean.y > 0.0 ? direction.xz : vec2(lean.x > 0.0 ? direction.z : direction.x, direction.y); }
vec3 out_of_plane(vec2 parts, vec2 lean) { return lean.y > 0.0 ? vec3(parts.x, 0.0, parts.y) : lean.x > 0.0 ? vec3(0.0, parts.yx) : vec3(parts, 0.0); }

// Each texture is projected along one axis only. The grain frays the seams between one axis and the next.
vec2 lean_of(vec3 point, vec3 normal, float range) {
    vec3 size = abs(normal);
    vec2 lean = vec2(size.x - size.z, size.y - max(size.x, size.z) - 0.1);
#ifdef BUILT
    return vec2(clamp(lean.x + 0.25, -0.3, 0.3), lean.y);  // a chamfer faces x and z alike, and must keep to one
#else
    return lean - 0.9 * surface_at(in_plane(point, lean) * kFineRepeats, kGrainRow, range * eye.pixel * 7.0 * kFineRepeats).w;
#endif
}

vec4 grain_at(vec2 place, float footprint) {
#if defined(NO_SHORTCUTS)
    return surface_at(place, kGrainRow, footprint);
#else
    // Filtering would soften it by about this much. At full strength its texels would sparkle as they cross pixels.
    return 0.72 * texel_at(place, kGrainRow, footprint);
#endif
}

vec2 place_of(vec3 point, vec2 lean) { return in_plane(point + vec3(0.0, kBedSlope * (point.x + point.z), 0.0), lean); }

// The place in the coarse texture, its row, and how often it repeats in a tile.
vec4 coarse_place_of(vec3 point, vec2 lean, uint lining) {
    vec2 place = place_of(point, lean);
    bool level = lean.y > 0.0;
#if defined(HALLS)
    return lining_place_of(point, place, level, lining);
#elif defined(MASONRY)
    return vec4(place * kCoarseRepeats, abs(lean.x) > 0.6 ? kRoofRow : level && point.y < 0.12 ? kGroundRow : kWallRow, kCoarseRepeats);
#else
    return vec4(place * kCoarseRepeats, !level ? kWallRow : (lining & 1u) != 0u ? kGroundRow : kRoofRow, kCoarseRepeats);
#endif
}

struct Detail {
    vec2 slope;
    float lightness;
    float tint;
    vec3 finish;  // what multiplies the colour
};

// `width` and `stretch` are as Aspect's.
Detail detail_at(vec3 point, vec2 lean, uint lining, float width, float stretch) {
    bool level = lean.y > 0.0;
    vec2 place = place_of(point, lean);
    vec4 coarse_place = coarse_place_of(point, lean, lining);
    vec4 coarse = surface_at(coarse_place.xy, coarse_place.z, width * stretch * coarse_place.w);
    vec4 fine = grain_at(place * kFineRepeats, width * kFineRepeats) * ((1.25 - 0.25 * stretch) * kGrainDepth);
    vec3 finish = vec3(1.0);
#ifdef HALLS
    finish = mix(vec3(0.7), finish_at(point, place, level, lining, width, coarse, fine), 0.3 + 0.7 * saturation);
#endif
    vec2 slope = 3.6 * coarse.xy + 2.4 * fine.xy;
    // Dust lies on what faces up. It keeps the relief when the light is head on, as a flashlight's mostly is.
    float dust = level ? 1.0 : clamp(1.0 - 0.72 * slope.y, 0.3, 1.6);
    return Detail(slope, max((1.0 + 2.0 * coarse.z) * (1.0 + 2.5 * fine.z) * dust, 0.0), coarse.w * saturation, finish);
}

// Clear water shows its bed's texture. A mirror shows a wall's, at a guessed range: the lattice knows only its light.
Detail detail_along(vec3 ray, Rock rock, Aspect aspect) {
#ifdef CAVE
    const float kMirrorLean = 0.82;
    const float kMirroredRange = 2.0;
    bool mirrors = rock.lean.y > kMirrorLean;
    Detail detail = detail_at(eye.position + ray * (rock.depth + (mirrors ? kMirroredRange : 0.0)),
                              mirrors ? vec2(abs(ray.x) - abs(ray.z), -1.0) : rock.lean, rock.lining, aspect.width, aspect.stretch);
    float shown = min(5.0 * abs(rock.lean.y - kMirrorLean), 1.0);
    return Detail(detail.slope * (mirrors ? 0.0 : shown), mix(1.0, detail.lightness, shown), detail.tint * shown, detail.finish);
#else
    return detail_at(eye.position + ray * rock.depth, rock.lean, rock.lining, aspect.width, aspect.stretch);
#endif
}

vec3 light_from_rock(vec3 ray, Rock rock, Aspect aspect) {
    Detail detail = detail_along(ray, rock, aspect);
    rock.lit.diffuse *= detail.finish;
    // Seen edge on, the far slopes of bumps would be hidden: so the relief fades.
    vec2 tilt = detail.slope * min(0.3 + 1.2 * aspect.facing, 1.0);
    float slant = (rock.slant - dot(tilt, in_plane(aspect.toward_lamp, rock.lean))) * rough_cosine(dot(tilt, tilt));
    return shaded(rock.lit, aspect.contrast * (slant - rock.slant), slant, detail.lightness, detail.tint);
}

vec4 shade_rock(vec2 pixel, Rock rock) {
    vec3 ray = ray_through_pixel(pixel);
    return pixel_of(light_from_rock(ray, rock, aspect_of(ray, rock)), 1.0 / rock.depth, dither(pixel));
}
