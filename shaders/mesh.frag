#version 330 core
#include "detail.glsl"

in vec3 in_beam;
in vec3 lamp_on_skin;
in vec3 surface;
in vec3 albedo;
in vec3 ambient;
in vec3 finishing;
out vec4 colour;

void main() {
    vec3 toward_lamp = normalize(lamp_on_skin);
    float footprint = 1.7 * eye.pixel / (gl_FragCoord.w * max(toward_lamp.z, 0.2));
    vec4 detail = surface_at(surface.xy, surface.z, footprint) * finishing.y;
    vec2 tilt = 2.6 * detail.xy;
    float slant = min((toward_lamp.z - dot(tilt, toward_lamp.xy)) * inversesqrt(1.0 + dot(tilt, tilt)), 1.0);

    float gain = gain_at(ndc_of_pixel(gl_FragCoord.xy));
    float beam = beam_toward(in_beam) * mix(1.0, unshadowed(in_beam * 0.95, vec2(0.0)), shadowing) * gain;
    Lit lit = Lit(albedo * (beam * saturate(toward_lamp.z)) + ambient * gain, beam * finishing.x, finishing.z * gain);
    colour = pixel_of(shaded(lit, toward_lamp.z, slant, max(1.0 + 1.9 * detail.z - 1.2 * detail.y, 0.1), detail.w * saturation), gl_FragCoord.w, gl_FragCoord.xy);
    colour.a += 0.07 * toward_lamp.z;  // so that a crease is smoothed, as a jump in depth is
}
