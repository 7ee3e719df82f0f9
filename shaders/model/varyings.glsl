// What a model's vertices hand to its pixels. The macros are `out` there and `in` here; or nothing, where the vertices
// keep it to themselves.

BETWEEN_STAGES vec2 uv;
BETWEEN_STAGES vec3 smooth_normal;
BETWEEN_STAGES vec4 tangent;
BETWEEN_STAGES vec4 paint;       // the vertex's colour, and how bloody it is
BETWEEN_STAGES vec3 toward_key;  // the lamp; or for the hand, where most light comes back from
BETWEEN_STAGES vec3 toward_eye;
BETWEEN_STAGES vec3 halfway;     // between those two. Triangles are small, so all three keep near enough to unit length
BETWEEN_STAGES vec4 in_beam;     // as in mesh.vert; and the least of its pattern
BETWEEN_STAGES vec4 key_light;   // before the beam's pattern; and the least share of it that the rules allow
BETWEEN_STAGES vec4 fill_light;  // and a creature's gleam
BETWEEN_STAGES vec3 glow;        // where its map says that it glows
FLAT_BETWEEN_STAGES vec4 beam_shape;  // the lamp's core and focus, whether it is alone, and the share that is shadowed
FLAT_BETWEEN_STAGES vec4 dyeing;      // a hue, and its share
