// What mesh.vert hands on. BETWEEN_STAGES is `out` there, and `in` elsewhere.

BETWEEN_STAGES vec4 skin_position;  // and its height over the floor
BETWEEN_STAGES vec3 skin_normal;
BETWEEN_STAGES vec3 skin_tangent;
BETWEEN_STAGES vec2 skin_place;  // in its texture
BETWEEN_STAGES vec3 skin_colour;
BETWEEN_STAGES vec3 skin_finish;
BETWEEN_STAGES vec4 last_projected_skin;
flat BETWEEN_STAGES float skin_row;
