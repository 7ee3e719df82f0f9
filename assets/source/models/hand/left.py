"""The left hand, which comes into view to do something. Its clips are seen from the origin, where the eye is. Their
times are those of src/scene/timing.hpp."""
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .. import gltf
from ..animation import Clip, rigged, through, wave
from ..baking import bake
from ..shapes import rod
from ..skeleton import Pose
from ..vectors import Array, Vector, facing, ramp, turned, unit, vec
from . import right
from .arm import Arm
from .digits import PROPORTIONS, RELAXED_THUMB, Grasp, digit_of, thumb_on, wrapped
from .flashlight import CELL_LENGTH, HUB, KNOB, KNOB_LENGTH, TAIL

ELBOW = (0.3, -0.38, 0.04)
BLOW_SECONDS = 0.84
HIT = 0.14
KEYS_A_SECOND = 1 / 0.035

# A haft stands up through the fist, with the knuckles toward the front.
HELD = vec((0.0, -0.029, 0.074))
ALONG, AHEAD = unit((-0.96, 0, 0.28)), unit((0.28, 0, 0.96))
AXES = np.stack([np.cross(ALONG, AHEAD), ALONG, AHEAD])
HAFT = rod(HELD - 0.1 * ALONG, HELD + 0.1 * ALONG, 0.0135)


def pinch(gap: float, bend: float) -> tuple[Grasp, Array]:
    """And the point between the finger and the thumb."""
    index = (bend, 2, -4, 1.1 * bend, 0.55 * bend)
    finger = digit_of("index", index)
    across = unit(vec((0.0, -0.45, -1)))
    return Grasp(thumb_on(finger.pad() + gap * across, across + (-0.6, 0, 0)), index,
                 (bend + 6, -2, 0, 1.2 * bend, 0.6 * bend), (66, -3, 4, 88, 42),
                 (72, -4, 9, 88, 42)), finger.pad() + gap / 2 * across


RELAXED = Grasp(RELAXED_THUMB, (20, -9, -3, 24, 12), (22, -1, 0, 28, 14), (24, 7, 3, 30, 15), (24, 17, 7, 30, 16))
OPEN = Grasp((14, -52, 52, 2, -4), (2, -10, -3, 12, 6), (5, -1, 0, 15, 8), (9, 7, 3, 19, 9), (12, 17, 7, 22, 12))
CUPPED = Grasp((30, -42, 66, 18, 24), (14, -6, -5, 40, 28), (18, -1, 0, 46, 30), (24, 2, 4, 50, 30),
               (30, 5, 9, 50, 32))
FLAT = Grasp((8, -58, 60, 4, 22), (-2, -10, -3, 14, 12), (0, -1, 0, 14, 12), (0, 7, 3, 14, 12), (0, 17, 7, 14, 12))
GRIPPING = Grasp(thumb_on((-0.022, -0.056, 0.076), (-0.6, -0.8, -0.2)), wrapped("index", 2, -6, HAFT),
                 wrapped("middle", 1, -2, HAFT), wrapped("ring", 0, 3, HAFT), wrapped("little", -1, 8, HAFT))
FIST = Grasp(thumb_on((-0.014, -0.048, 0.072), (-0.3, -1, 0)), (84, 2, -4, 110, 62), (88, 0, 0, 110, 62),
             (90, -2, 4, 110, 62), (92, -4, 9, 106, 62))
ON_KNOB, KNOB_PINCH = pinch(0.01, 38)
ON_CAP, CAP_PINCH = pinch(0.034, 28)
ARM = Arm(RELAXED, HELD, AXES, unit((0.1, 0.2, -1)), tuple(PROPORTIONS))
SKELETON = ARM.skeleton()
SKELETON.mark("grip", "root", (0, 0, 0))
SKELETON.mark("palm", "root", ARM.point((0, -0.022, 0.08)))
PALM_AXES = AXES @ facing((0, 0, -1), (0, -1, 0))  # what lies there faces the wrist


class Stance(NamedTuple):
    place: Vector  # of the middle of the fist
    angles: Vector  # pitch and yaw, and then roll about the gaze
    grasp: Grasp = GRIPPING

    def turn(self) -> Array:
        return np.asarray(turned(roll=self.angles[2]) @ turned(self.angles[0], self.angles[1]))

    def touching(self, own: Vector, target: Vector) -> "Stance":
        """Moved until a point of the hand is at the target."""
        return self._replace(place=vec(target) - self.turn() @ ARM.point(own))


AWAY = Stance((0.24, -0.44, 0.16), (20, -10, -70), RELAXED)


def posed(stance: Stance) -> Pose:
    pose = ARM.posed(SKELETON, stance.place, stance.turn(), stance.grasp, ELBOW)
    pose.turn("palm", PALM_AXES)
    return pose


def timed(name: str, seconds: float, stance_at: Callable[[float], Stance]) -> Clip:
    return Clip(name, lambda time: posed(stance_at(time * seconds)), seconds, round(seconds * KEYS_A_SECOND) + 1)


def sequence(name: str, *keys: tuple[float, Stance], seconds: float = BLOW_SECONDS) -> Clip:
    return timed(name, seconds, lambda now: through(keys, now))


def blows(name: str, drawn: Stance, landing: Stance, spent: Stance, ready: Stance) -> list[Clip]:
    """One that lands stops dead for a moment, and rebounds. One that meets nothing carries the arm on."""
    return [sequence(name, (0.035, drawn), (HIT, landing), (HIT + 0.07, landing), (0.45, ready)),
            sequence(f"{name}.miss", (0.035, drawn), (2 * HIT - 0.035, spent), (0.3, spent), (0.6, ready))]


def winding(time: float) -> Pose:
    knob = HUB + right.crank_turn(time) @ (KNOB - HUB) + (0.72 * KNOB_LENGTH, 0, 0)
    angles = (-6 - 9 * wave(time, 0.37), -20 - 6 * wave(time, 0.12), 22)
    return posed(Stance((0, 0, 0), angles, ON_KNOB).touching(KNOB_PINCH, right.winding(time).point(knob)))


def reloading(seconds: float) -> Stance:
    """It unscrews the cap, fetches a cell while the old one drops, pushes it home, and closes up."""
    torch = right.reloading(seconds)

    def at(point: Vector, twist: float = 0.0, grasp: Grasp = ON_CAP) -> Stance:
        angles = (-22 + 0.4 * twist, -14, 8 + 0.5 * twist)
        return Stance((0, 0, 0), angles, grasp).touching(CAP_PINCH, torch.point(point))

    on_cap = at((0, 0, TAIL - 0.004), torch.cap[0])
    cell = right.fresh_cell_at(seconds) - (0, 0, 0.4 * CELL_LENGTH)
    on_cell = at(np.minimum(cell, (1, 1, TAIL - 0.012)), 0, through([(1.1, ON_CAP), (1.17, ON_KNOB)], seconds))
    stance: Stance = through([(0, AWAY), (0.18, at((0, 0, TAIL - 0.03), 0, RELAXED)), (0.27, on_cap), (0.45, on_cap),
                              (0.58, at((0.05, -0.06, TAIL - 0.05), -30, RELAXED)), (0.8, on_cell), (1.19, on_cell),
                              (1.25, at((0, -0.015, TAIL - 0.025), -50)), (1.32, on_cap), (1.5, on_cap),
                              (1.58, at((0, 0, TAIL - 0.035), 0, RELAXED)), (right.BATTERY_SECONDS, AWAY)], seconds)
    return stance


def taking(name: str, shown: Stance, turned_over: Stance) -> Clip:
    """It goes out open, closes below the view, and brings what it has found up to the light."""
    out = Stance((0.12, -0.19, 0.42), (-20, 14, 72), OPEN)
    down = Stance((0.1, -0.46, 0.4), (110, -10, 10), shown.grasp)
    return sequence(name, (0, out._replace(place=(0.16, -0.2, 0.32))), (0.14, out), (0.35, down),
                    (0.7, shown), (1.3, turned_over), seconds=1.68)


def crafting(seconds: float) -> Stance:
    """It is wrenched together low down, and then turned to the light."""
    done = float(ramp(0.5, 0.75, seconds))
    twist = (1 - done) * wave(4 * seconds)
    working = Stance((0.02, -0.18, 0.35), (30, -8 + 8 * twist, -66 + 12 * twist), CUPPED)
    stance: Stance = through([(0, working), (1, Stance((0.11, -0.14, 0.34), (18, -12, -78), CUPPED))], done)
    return stance


def animate() -> list[Clip]:
    palm_up = Stance((0.14, -0.135, 0.34), (16, -20, -78), CUPPED)
    tilted = Stance((0.135, -0.125, 0.32), (24, -32, -70), CUPPED)
    upright = Stance((0.22, -0.19, 0.38), (14, -20, -10))
    bow = Stance((0.11, -0.12, 0.56), (-4, -10, 18))
    guard = Stance((0.23, -0.17, 0.44), (-6, 8, 14))
    pointing = Stance((0.16, -0.14, 0.36), (58, -8, 16))
    fuse = Stance((0.17, -0.16, 0.33), (15, -10, 10))
    return [
        Clip("idle", lambda _: posed(AWAY)), Clip("crank", winding, 1.0, 17),
        Clip("battery", lambda time: posed(reloading(time * right.BATTERY_SECONDS)), right.BATTERY_SECONDS, 61),
        taking("take", palm_up, tilted),
        taking("take.wide", palm_up._replace(grasp=FLAT), tilted._replace(grasp=FLAT)),
        taking("take.grip", upright, upright._replace(angles=(20, -45, -8))),
        timed("craft", 1.33, crafting),
        *blows("swing", Stance((0.27, -0.05, 0.33), (-8, 0, -12)), Stance((0.13, -0.15, 0.42), (44, -10, 48)),
               Stance((-0.03, -0.29, 0.38), (50, -10, 100)), Stance((0.21, -0.19, 0.37), (22, -10, 4))),
        *blows("punch", Stance((0.17, -0.16, 0.24), (0, -10, 20), FIST),
               Stance((0.07, -0.1, 0.42), (-14, -30, 58), FIST),
               Stance((0.04, -0.09, 0.5), (-14, -30, 70), FIST), Stance((0.16, -0.17, 0.3), (-6, -12, 30), FIST)),
        sequence("parry", (0, Stance((0.24, -0.05, 0.35), (12, 0, -15))),
                 (0.28, Stance((0.0, -0.14, 0.38), (46, -10, 62)))),
        sequence("block", (0.105, guard), (0.175, Stance((0.23, -0.17, 0.39), (-18, 8, 14))), (0.52, guard)),
        sequence("aim", (0, bow)),
        sequence("shoot", (0.175, bow), (0.21, Stance((0.11, -0.12, 0.58), (2, -10, 18))), (0.56, bow)),
        sequence("cast", (0, pointing._replace(angles=(0, -8, 10))), (HIT, pointing),
                 (0.21, Stance((0.16, -0.135, 0.34), (50, -8, 16))), (0.6, pointing)),
        sequence("throw", (0.07, Stance((0.23, -0.04, 0.3), (-22, 0, -8))),
                 (HIT, Stance((0.13, -0.04, 0.43), (14, -8, 20))),
                 (0.21, Stance((0.1, -0.07, 0.49), (10, -12, 55), OPEN)),
                 (0.55, Stance((0.07, -0.42, 0.38), (40, -20, 60), RELAXED))),
        sequence("fit", (0, fuse), (0.21, Stance((0.07, -0.12, 0.5), (40, -10, 16))), (0.6, fuse))]


def sculpt() -> gltf.Primitive:
    return bake([ARM.hand(3000, is_bandaged=True), ARM.sleeve(600)], 640, SKELETON)


RECIPES = [rigged("models/left_hand", SKELETON, sculpt, animate, {})]
