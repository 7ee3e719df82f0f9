// The cheap half of drawing a surface, done for every pixel: its texture, and the slant of the light on that.
#include "film.glsl"
#include "light.glsl"

// xy: slope; z: lightness; w: a second tone. The layers are Surface, in src/cave/mesh.hpp.
uniform sampler2DArray surfaces;

const float kWallLayer = 0.0;
const float kGroundLayer = 1.0;
const float kRoofLayer = 2.0;
const float kGrainLayer = 3.0;
const float kSurfaceSizeLog2 = 10.0;
const float kCoarseRepeats = 0.5;  // a tile
const float kFineRepeats = 2.37;
const vec3 kVeilColour = vec3(1.0, 0.97, 0.9);

vec3 shaded(Lit lit, vec3 point, vec3 toward_eye, vec3 normal, vec3 tone, float sparkle) {
    vec3 toward_lamp = normalize(lamp.position - point);
    float slant = saturate(dot(normal, toward_lamp));
    vec3 halfway = toward_lamp + toward_eye;
    float mirror = square(dot(normal, halfway)) / dot(halfway, halfway);
    float highlight = 0.0005 / square(1.028 - mirror);  // a tight peak with a long tail, as GGX has
    float facing = 0.35 + 0.65 * saturate(dot(normal, toward_eye));
    return (lit.direct * slant + lit.ambient * facing) * tone + kVeilColour * (lit.shine * highlight * sparkle + lit.veil);
}

vec4 shade_rock(vec2 pixel, vec3 normal, float nearness, Lit lit) {
    vec3 ray = ray_through(eye, ndc_of_pixel(pixel));
    float depth = 1.0 / nearness;
    vec3 point = eye.position + ray * depth;
    vec3 toward_eye = -normalize(ray);
    float facing = abs(dot(normal, toward_eye));
    float lod = rough_log2(depth * eye.pixel * inversesqrt(0.03 + facing)) + kSurfaceSizeLog2;

    // Each texture is projected along one axis only. The grain hides its own seams, and frays those of the coarse one.
    vec3 lean = abs(normal);
    bool faces_x = lean.x > lean.z;
    bool level = lean.y > max(lean.x, lean.z);
    vec2 place = level ? point.xz : vec2(faces_x ? point.z : point.x, point.y);
    vec4 fine = textureLod(surfaces, vec3(place * kFineRepeats, kGrainLayer), lod + log2(kFineRepeats)) - 0.5;

    float fray = 0.55 * fine.w;
    faces_x = lean.x + fray > lean.z;
    level = lean.y + fray > max(lean.x, lean.z) + 0.1;
    place = level ? point.xz : vec2(faces_x ? point.z : point.x, point.y);
    float layer = !level ? kWallLayer : point.y < 0.12 ? kGroundLayer : kRoofLayer;
    vec4 coarse = textureLod(surfaces, vec3(place * kCoarseRepeats, layer), lod + log2(kCoarseRepeats)) - 0.5;

    // Seen edge on, the far slopes of bumps would be hidden: so the relief fades.
    vec2 slope = (3.6 * coarse.xy + 2.4 * fine.xy) * min(0.3 + 1.2 * facing, 1.0);
    vec3 tilt = level ? vec3(slope.x, 0.0, slope.y) : faces_x ? vec3(0.0, slope.yx) : vec3(slope, 0.0);
    vec3 tone = (1.0 + 2.0 * coarse.z) * (1.0 + 2.5 * fine.z) * (1.0 + coarse.w * saturation * vec3(0.5, 0.05, -0.45));
    // Dust lies on what faces up. It keeps the relief when the light is head on, as a flashlight's mostly is.
    tone *= clamp(1.0 - 0.85 * (level ? 0.0 : coarse.y * 3.0 + fine.y * 2.2), 0.3, 1.6);
    vec3 light = shaded(lit, point, toward_eye, normalize(normal - tilt), tone, saturate(0.6 + 2.0 * coarse.z + 2.5 * fine.z));
    return pixel_of(light, nearness, pixel);
}
