// The lie of the land, baked with the distance field. The scene is flat: meshes come in local space, where y is the
// height over the floor, and are lifted into the world here. As Ground, in src/terrain/landform.hpp.
#include "frame.glsl"

uniform sampler2D ground_map;  // these wrap as the field does
uniform sampler2D tint_map;

const float kWindowTiles = 32.0;
const float kRigidBelow = 0.25;

struct Ground {
    float floor;
    float sag;
    float water_depth;  // below 0 on dry land
    float tread;        // 1 where water lies still
};

Ground ground_at(vec2 place) {
#ifdef CAVE
    vec4 texel = textureLod(ground_map, place / kWindowTiles, 0.0);
    return Ground(texel.x, texel.y, texel.z, texel.w);
#else
    return Ground(0.0, 0.0, -1.0, 1.0);
#endif
}

// What multiplies the rock's colours, and how much wetter it is.
vec4 tint_at(vec2 place) { return textureLod(tint_map, place / kWindowTiles, 0.0) * vec4(2.0, 2.0, 2.0, 1.0); }

float lift_of(Ground under, float y) { return under.floor - under.sag * saturate(y - kRigidBelow); }

// `footing` is a body's place; 1 if it stands there, wading and in one piece above its feet; 1 if it may be carried.
// With `rigidity` 1, it is in one piece right down to them.
vec3 lifted(vec3 point, vec4 footing, float rigidity) {
#ifdef CAVE
    Ground under = ground_at(mix(point.xz, footing.xy, footing.z * max(rigidity, smoothstep(0.05, 0.4, point.y))));
    float lift = lift_of(under, point.y) - footing.z * max(under.water_depth, 0.0);
    float carried = footing.w * smoothstep_down(0.45, 0.72, distance(point + vec3(0.0, eye_lift, 0.0), eye.position));
    point.y += mix(lift, eye_lift, carried);
#endif
    return point;
}

vec3 lifted(vec3 point, vec4 footing) { return lifted(point, footing, 0.0); }
