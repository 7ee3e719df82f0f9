// Field of view by symmetric shadowcasting.
#pragma once

namespace shadowlight {

// For shadowcasting: an unshaded part of one quadrant, where it crosses the row that is `depth` out from the eye.
// The row's columns run from -depth to depth.
struct Wedge {
    // From the eye, as an exact fraction: so many half columns across for so many rows out.
    struct Ray {
        int across;
        int out;
    };

    int depth = 1;
    Ray first{-2, 1};
    Ray last{2, 1};

    // The columns in which its sides cross the row. Each is counted from its own end of the row, so that the division
    // rounds inward and leaves out a column that is only grazed.
    int first_column() const { return (depth * (2 * first.out + first.across) + first.out) / (2 * first.out) - depth; }
    int last_column() const { return depth - (depth * (2 * last.out - last.across) + last.out) / (2 * last.out); }

    bool starts_past_centre_of(int column) const { return depth * first.across > 2 * column * first.out; }
    bool ends_short_of_centre_of(int column) const { return depth * last.across < 2 * column * last.out; }

    Ray near_edge_of(int column) const { return {2 * column - 1, depth}; }
};

}  // namespace shadowlight
