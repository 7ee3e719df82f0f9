// The small drawings, and the relics. Each differs from the others in shape, whatever its ink.
#pragma once

#include "rules/world.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

void sketch_ladder(const Pen& pen);
void sketch_hatch(const Pen& pen);
void sketch_gate(const Pen& pen);
void sketch_open_gate(const Pen& pen);
void sketch_battery(const Pen& pen);
void sketch_key(const Pen& pen);
void sketch_relic_mark(const Pen& pen);
void sketch_noise(const Pen& pen);
void sketch_warning(const Pen& pen);
void sketch_hand(const Pen& pen);
void sketch_flashlight(const Pen& pen, rules::Light light);
// It stares wider, and its pupil shrinks, as `fear` goes from 0 to 1.
void sketch_eye(const Pen& pen, float fear);

// These point up.
void sketch_arrowhead(const Pen& pen);
void sketch_draught(const Pen& pen);
void sketch_north(const Pen& pen);

// Over a dark twin, which keeps it clear against lit rock.
template <typename Sketch>
void sketch_backed(const Pen& pen, const Sketch& sketch) {
    sketch(Pen{pen.canvas, pen.centre, pen.radius, faded(kSoot, 0.4F * pen.colour.a), pen.width + 2.5F});
    sketch(pen);
}

// Large enough for a page of the journal.
void sketch_relic(const Pen& pen, levels::Relic relic);

}  // namespace shadowlight::ui
