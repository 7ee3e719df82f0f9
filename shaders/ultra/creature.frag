#version 330 core
#include "../creature.glsl"
#include "skin_detail.glsl"

void main() {
    vec3 normal = bumped_skin(1.5 * skin_detail(1.0).xy);
    Body body = body_at(skin_position.xyz, skin_position.w, normal, skin_colour, skin_finish, ndc_of_pixel(gl_FragCoord.xy));
    vec4 skin = skin_of(body);
    if (skin.a < 0.0) discard;
    write(Texel(skin.rgb, body.haze, vec3(0.0), 0.0, normal, normalize(skin_normal), kCreature, 0.0), last_projected_skin);
}
