#version 330 core
#include "vertex_light.glsl"

out float inscatter;

void main() {
    Corner corner = light_vertex();
    inscatter = haze_taken * corner.gain * haze_at(corner.ndc, length(toward_eye));
}
