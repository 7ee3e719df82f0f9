#version 330 core
// Marks each cell of the lattice whose corners do not lie on one surface.
#define FRAME_IS_HANDED_ON
#include "lattice.glsl"

out float mark;

const float kTooDarkToTell = 0.003;

void main() {
    float least = kFar;
    float most = 0.0;
    float facing = 0.0;
    float light = 0.0;
    for (int i = 0; i < 4; ++i) {
        Rock rock = rock_of(corner_at(gl_FragCoord.xy - 0.5 + vec2(i & 1, i >> 1)));
        least = min(least, rock.depth);
        most = max(most, rock.depth);
        facing = max(facing, rock.slant);
        light = max(light, rock.lit.diffuse.g);
    }
    // The more nearly edge on a surface is seen, the more depth one cell of it spans.
    float width = least * eye.pixel * kCellPixels;
    bool parted = most - least > 0.05 + width * (2.0 + 2.0 / (facing + 0.12));
    mark = parted && least < 0.75 * kFar && light > kTooDarkToTell ? 1.0 : 0.0;
}
