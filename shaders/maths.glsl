// Small functions that need nothing of the frame.

float square(float x) { return x * x; }
float saturate(float x) { return clamp(x, 0.0, 1.0); }
float luminance(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }

// 1 up to `low`, and 0 from `high`. GLSL leaves smoothstep undefined if its edges are swapped.
float smoothstep_down(float low, float high, float x) { return 1.0 - smoothstep(low, high, x); }
