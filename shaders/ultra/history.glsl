// What is known of the frames before this one. It mirrors HistoryUniforms in src/render/ultra/frame_history.hpp.
#include "../frame.glsl"

layout(std140) uniform History { vec4 history_rows[6]; };

#define last_eye Camera(history_rows[0].xyz, history_rows[0].w, history_rows[1].xyz, history_rows[1].w, history_rows[2].xyz, history_rows[2].w, history_rows[3].xyz)
#define least_weight history_rows[3].w  // of this frame in a running mean: 1 where there is no history
#define jitter history_rows[4].xy       // of this frame's samples, in pixels
#define sample_index history_rows[4].z
#define frame_seconds history_rows[4].w
#define last_eye_lift history_rows[5].x
#define is_still history_rows[5].y  // 1 while the frames of one moment are averaged

// From 0 to 1 across the view.
vec2 place_on_screen(vec4 projected) { return 0.5 + 0.5 * projected.xy / max(projected.w, kNear); }

// 0 to 1, evenly spread over the frames of a cycle.
float frame_phase() { return fract(0.0625 + 0.375 * sample_index); }
// The same, and spread over neighbouring pixels too.
float noise_at(vec2 pixel) { return fract(dither(pixel) + frame_phase()); }

// One of `count` points that cover the unit disc evenly. `turn` is a unit vector.
vec2 disc_point(int index, int count, vec2 turn) {
    const float kGoldenAngle = 2.39996;
    vec2 point = sqrt((float(index) + 0.5) / float(count)) * vec2(cos(kGoldenAngle * float(index)), sin(kGoldenAngle * float(index)));
    return point.x * turn + point.y * vec2(-turn.y, turn.x);
}

vec2 turn_of(float share) { return vec2(cos(6.2832 * share), sin(6.2832 * share)); }
