#version 330 core
#include "../detail.glsl"
#include "../prop.glsl"
#include "skin_detail.glsl"

void main() {
    vec4 detail = skin_detail(kPropRepeats);
    vec3 colour = prop_colour(skin_colour, skin_position.w) * second_tone(detail.w * saturation) * prop_lightness(detail);
    vec2 ndc = ndc_of_pixel(gl_FragCoord.xy);
    float shown = gain_at(ndc) * in_sight_at(distance(eye.position, skin_position.xyz)) * chasm_shade(skin_position.w);
    vec3 glow = skin_finish.y > 0.0 ? graded(colour * (glow_of(skin_finish) * shown), ndc) : vec3(0.0);
    write(Texel(glow, gleam_of(skin_finish), colour, saturate(0.6 * skin_finish.x), bumped_skin(kPropRelief * detail.xy), normalize(skin_normal), kProp, 0.0),
          last_projected_skin);
}
