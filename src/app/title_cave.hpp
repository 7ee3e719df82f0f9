#pragma once

#include "app/theatre.hpp"
#include "scene/vigil.hpp"

namespace shadowlight {

// Keeps the cave behind the title alive for little: in few pixels and few frames while it moves, and drawn once, in
// full, when it has come to rest.
class TitleCave {
public:
    // Good until the client loads another game.
    TitleCave(Theatre& theatre, bool is_drawn_in_software);

    void stir() { vigil_.stir(); }
    void advance(float seconds, bool may_move);
    // The share of a window's rows that the view is to have.
    float scale(int rows) const;

private:
    Theatre& theatre_;
    Vigil vigil_;
    float frame_seconds_;
    float most_rows_;
    float unshown_seconds_ = 0.0F;
};

}  // namespace shadowlight
