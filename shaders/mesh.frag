#version 330 core
#include "detail.glsl"
#include "prop.glsl"

in vec3 in_beam;
in vec3 lamp_on_skin;
in vec2 place;
in vec4 direct;
in vec4 ambient;
flat in vec4 skin;
flat in vec4 outlook;
out vec4 colour;

void main() {
    float lamp_nearness = 1.0 / max(in_beam.z, kNear);
    vec2 spot = in_beam.xy * lamp_nearness;
    float unshaded = textureLod(shadow_map, vec3(spot * 0.5 + 0.5, depth_code(1.06 * lamp_nearness)), 0.0);
    float profile = beam_profile(dot(spot, spot), dot(spot, spot) * skin.w, outlook.y, skin.z);
    float beam = profile * mix(1.0, unshaded, outlook.z);

    vec3 toward_lamp = normalize(lamp_on_skin);
    vec4 detail = surface_at(place, skin.x, 1.4 * outlook.x / (gl_FragCoord.w * max(toward_lamp.z, 0.35))) * skin.y;
    vec2 tilt = kPropRelief * detail.xy;
    float slant = min((toward_lamp.z - dot(tilt, toward_lamp.xy)) * rough_cosine(dot(tilt, tilt)), 1.0);

    // Haze from the corners would spread past a lone beam's rim. A shadow does not take it: it is in the air in front.
    float inscatter = ambient.a * max(1.0 - skin.z, saturate(8.0 * profile));
    Lit lit = Lit(direct.rgb * (beam * prop_slant(toward_lamp.z)) + ambient.rgb, beam * direct.a, inscatter);
    float lightness = prop_lightness(detail);
    float relief = contrast_at(abs(toward_lamp.z)) * (slant - toward_lamp.z);
    colour = pixel_of(shaded(lit, relief, slant, lightness, detail.w * outlook.w), gl_FragCoord.w, dither(gl_FragCoord.xy));
    colour.a += 0.07 * toward_lamp.z;  // so that a crease is smoothed, as a jump in depth is
}
