#version 330 core
// The same as rock_between.frag, for eight pixels at once: the upper or the lower half of a cell. llvmpipe then
// fetches the corners once for all eight, and has other pixels to work on while one waits for its texture.
// src/render/view_targets.cpp lays them out as a picture.
#define FRAME_IS_HANDED_ON
#include "lattice.glsl"

layout(location = 0) out uvec4 colours[2];  // a row each
layout(location = 2) out uvec4 depths[2];

struct Strip {
    Cell cell;
    vec2 first_pixel;
    Aspect aspect;
    float shine;
};

Corner within(Strip strip, vec2 offset) {
    return blended(strip.cell, (vec2(0.5, mod(strip.first_pixel.y, kCellPixels)) + offset) / kCellPixels);
}

vec3 ray_at(Strip strip, vec2 offset) {
    return ray_through_pixel(strip.first_pixel) + (eye.down * eye.pixel) * offset.y + (eye.right * eye.pixel) * offset.x;
}

// Its colour and its depth.
uvec2 pixel_at(Strip strip, vec2 offset) {
    Rock rock = rock_of(within(strip, offset));
    rock.lit.shine = strip.shine;
    vec3 light = light_from_rock(ray_at(strip, offset), rock, strip.aspect);
    float nearness = 1.0 / rock.depth;
    int depth = int(max(depth_code(nearness), 0.0) * 16777215.0) << 8;  // a float has only 24 bits to give
    return uvec2(packed_pixel_of(light, nearness, dither(strip.first_pixel, offset)), depth);
}

// Not a loop, which the driver would leave rolled up.
void draw_row(Strip strip, float y, out uvec4 row_colours, out uvec4 row_depths) {
    uvec2 a = pixel_at(strip, vec2(0.0, y));
    uvec2 b = pixel_at(strip, vec2(1.0, y));
    uvec2 c = pixel_at(strip, vec2(2.0, y));
    uvec2 d = pixel_at(strip, vec2(3.0, y));
    row_colours = uvec4(a.x, b.x, c.x, d.x);
    row_depths = uvec4(a.y, b.y, c.y, d.y);
}

void main() {
    const vec2 kMiddle = vec2(1.5, 0.5);
    Strip strip;
    strip.first_pixel = (gl_FragCoord.xy - 0.5) * vec2(kCellPixels, 2.0) + 0.5;
    strip.cell = cell_round(strip.first_pixel);
    Rock middle = rock_of(within(strip, kMiddle));
    strip.aspect = aspect_of(ray_at(strip, kMiddle), middle);
    strip.shine = middle.lit.shine;
    draw_row(strip, 0.0, colours[0], depths[0]);
    draw_row(strip, 1.0, colours[1], depths[1]);
}
