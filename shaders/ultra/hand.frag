#version 330 core
#include "../hand.glsl"
#include "skin_detail.glsl"

void main() {
    vec4 detail = skin_detail(kHandRepeats);
    vec3 normal = bumped_skin(2.0 * detail.xy);
    vec4 light = light_on_hand(skin_position.xyz, normal, skin_colour, skin_finish, ndc_of_pixel(gl_FragCoord.xy));
    write(Texel(textured_hand(light, detail), 0.0, vec3(0.0), 0.0, normal, normalize(skin_normal), kHand, 0.0), last_projected_skin);
}
