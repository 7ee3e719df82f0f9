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
                  // In a CAVE, y is over 0.5 by as much as water hides the texture
    Lit lit;
    uint lining;  // in HALLS, the room's; in a CAVE, 1 on the ground
};

// Light that grazes a surface brings out its texture.
float contrast_at(float facing) { return 1.0 / (facing + 0.15); }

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
    return Aspect(facing, contrast_at(facing), rock.depth * eye.pixel, 1.0 + 3.0 * square(square(1.0 - facing)), toward_lamp);
}

// `slant` is the texture's cosine toward the lamp, and `relief` the share of light that it gains by that. The lamp is
// so near the eye that the same angle serves for the highlight, and for the relief in the dark.
vec3 shaded(Lit lit, float relief, float slant, float lightness, float tint) {
    float highlight = rough_inverse_square(0.011 + abs(1.0 - slant));  // a tight peak with a long tail, as GGX has
    vec3 colour = lit.diffuse * (1.0 + tint * vec3(0.5, 0.05, -0.45));
    float gloss = (0.00005 * lit.shine) * min(square(lightness), 2.0);
    return colour * (lightness * max(1.0 + relief, 0.08)) + kInscatterColour * (gloss * highlight + lit.inscatter);
}

// Each texture is projected along one axis only. The grain frays the seams between one axis and the next.
vec2 lean_of(vec3 point, vec3 normal, float range) {
    vec3 size = abs(normal);
    vec2 lean = vec2(size.x - size.z, size.y - max(size.x, size.z) - 0.1);
#ifdef BUILT
    return vec2(clamp(lean.x + 0.25, -0.3, 0.3), lean.y);  // a chamfer faces x and z alike, and must keep to one
#else
    vec2 place = lean.y > 0.0 ? point.xz : vec2(lean.x > 0.0 ? point.z : point.x, point.y);
    return lean - 0.9 * surface_at(place * kFineRepeats, kGrainRow, range * eye.pixel * 7.0 * kFineRepeats).w;
#endif
}

vec4 grain_at(vec2 place, float footprint) {
#if defined(NO_SHORTCUTS)
    return surface_at(place, kGrainRow, footprint);
#else
    return texel_at(place, kGrainRow, footprint);
#endif
}

vec3 light_from_rock(vec3 ray, Rock rock, Aspect aspect) {
    vec3 point = eye.position + ray * rock.depth;
    bool faces_x = rock.lean.x > 0.0;
    bool level = rock.lean.y > 0.0;
    vec2 place = level ? point.xz : vec2(faces_x ? point.z : point.x, point.y + kBedSlope * (point.x + point.z));
#ifdef MASONRY
    float row = abs(rock.lean.x) > 0.6 ? kRoofRow : level && point.y < 0.12 ? kGroundRow : kWallRow;
#else
    float row = !level ? kWallRow : (rock.lining & 1u) != 0u ? kGroundRow : kRoofRow;
#endif
    vec4 fine = grain_at(place * kFineRepeats, aspect.width * kFineRepeats) * ((1.25 - 0.25 * aspect.stretch) * kGrainDepth);
#ifdef HALLS
    vec4 coarse = lining_at(point, place, level, rock.lining, aspect.width * aspect.stretch);
    rock.lit.diffuse *= mix(vec3(0.7), finish_at(point, place, level, rock.lining, aspect.width, coarse, fine), 0.3 + 0.7 * saturation);
#else
    vec4 coarse = surface_at(place * kCoarseRepeats, row, aspect.width * aspect.stretch * kCoarseRepeats);
#endif
#ifdef CAVE
    float shown = min(2.0 - 2.0 * rock.lean.y, 1.0);
    coarse *= shown;
    fine *= shown;
#endif

    // Seen edge on, the far slopes of bumps would be hidden: so the relief fades.
    vec2 slope = 3.6 * coarse.xy + 2.4 * fine.xy;
    vec2 tilt = slope * min(0.3 + 1.2 * aspect.facing, 1.0);
    vec2 lamp_in_plane = level ? aspect.toward_lamp.xz : vec2(faces_x ? aspect.toward_lamp.z : aspect.toward_lamp.x, aspect.toward_lamp.y);
    float slant = (rock.slant - dot(tilt, lamp_in_plane)) * rough_cosine(dot(tilt, tilt));

    // Dust lies on what faces up. It keeps the relief when the light is head on, as a flashlight's mostly is.
    float dust = level ? 1.0 : clamp(1.0 - 0.72 * slope.y, 0.3, 1.6);
    float lightness = max((1.0 + 2.0 * coarse.z) * (1.0 + 2.5 * fine.z) * dust, 0.0);
    return shaded(rock.lit, aspect.contrast * (slant - rock.slant), slant, lightness, coarse.w * saturation);
}

vec4 shade_rock(vec2 pixel, Rock rock) {
    vec3 ray = ray_through_pixel(pixel);
    return pixel_of(light_from_rock(ray, rock, aspect_of(ray, rock)), 1.0 / rock.depth, dither(pixel));
}
