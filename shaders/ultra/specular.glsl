#include "../frame.glsl"

// The share of a light that a film of water or a polish turns toward the eye, by the GGX distribution. All three
// directions have unit length, and `spread` is the square of its roughness.
float highlight_of(vec3 normal, vec3 toward_light, vec3 toward_eye, float spread) {
    vec3 between = normalize(toward_light + toward_eye);
    float aligned = square(saturate(dot(normal, between)));
    float incidence = saturate(dot(toward_light, between));
    float fresnel = 0.04 + 0.96 * square(square(1.0 - incidence));
    return spread / square(1.0 - aligned * (1.0 - spread)) * fresnel * saturate(dot(normal, toward_light)) / (4.0 * square(incidence) + 0.4);
}
