// Each kind of creature as a silhouette, in the pen's ink. `pale` is for eyes, teeth and bare skin.
#pragma once

#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

void sketch_shadow(const Pen& pen, Colour pale);
void sketch_curled_sleeper(const Pen& pen, Colour pale);
void sketch_crawling_sleeper(const Pen& pen, Colour pale);
void sketch_stalker(const Pen& pen, Colour pale);
void sketch_burrower(const Pen& pen, Colour pale);
void sketch_kneeling_seeker(const Pen& pen, Colour pale);
void sketch_groping_seeker(const Pen& pen, Colour pale);
void sketch_flitter(const Pen& pen, Colour pale);
void sketch_crawler(const Pen& pen, Colour pale);
void sketch_hound(const Pen& pen, Colour pale);
void sketch_drowned(const Pen& pen, Colour pale);
void sketch_widow(const Pen& pen, Colour pale);
void sketch_mourner(const Pen& pen, Colour pale);
void sketch_warden(const Pen& pen, Colour pale);
void sketch_abbot(const Pen& pen, Colour pale);
void sketch_brother(const Pen& pen, Colour pale);
void sketch_leech(const Pen& pen, Colour pale);

// The creatures of the plant, as silhouettes in the pen's ink. `pale` is for faces, hands and bright metal.

void sketch_walker(const Pen& pen, Colour pale);
void sketch_flyer(const Pen& pen, Colour pale);
void sketch_archer(const Pen& pen, Colour pale);
void sketch_bouncer(const Pen& pen, Colour pale);
void sketch_foreman(const Pen& pen, Colour pale);

}  // namespace shadowlight::ui
