#version 330 core
// A fan of twelve corners that covers the circle inside the target.

void main() {
    float angle = radians(30.0) * (float(gl_VertexID) + 0.5);
    gl_Position = vec4(1.02 * vec2(cos(angle), sin(angle)), 0.0, 1.0);
}
