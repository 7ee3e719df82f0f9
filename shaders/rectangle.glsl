// A corner of the unit square, for six vertices. llvmpipe knows two such triangles for a rectangle, but not a strip.
vec2 corner_of_rectangle() { return vec2(0x32 >> gl_VertexID & 1, 0x2C >> gl_VertexID & 1); }
