"""The right hand and the flashlight. Its clips are seen from the origin, where the eye is."""
from typing import NamedTuple

import numpy as np

from .. import gltf
from ..animation import Clip, rigged, through, wave
from ..baking import bake
from ..shapes import rod
from ..skeleton import Pose
from ..vectors import Array, Vector, about, ramp, turned, unit, vec
from . import flashlight
from .arm import Arm
from .digits import Grasp, thumb_on, wrapped
from .flashlight import CAP_HINGE, CELL, HUB, KNOB, RADIUS, SWITCH

ELBOW = (-0.34, -0.36, 0.02)
SWITCH_TRAVEL = 0.005
BATTERY_SECONDS = 1.8

# The barrel lies across the palm from the heel to the first finger.
HELD = vec((-0.004, -0.0335, 0.0735))
ALONG, ROUND = unit((-0.75, -0.04, 0.66)), unit((0.66, 0.0, 0.75))
UP = unit(about(ALONG, 36) @ -ROUND)
AXES = np.stack([np.cross(ALONG, UP), UP, ALONG])
BARREL = rod(HELD - 0.1 * ALONG, HELD + 0.1 * ALONG, RADIUS)


def thumb_at(place: Vector) -> Array:
    return thumb_on(HELD + vec(place) @ AXES, vec((0.3, 1, 0.1)) @ AXES)


GRIP = Grasp(thumb_at(SWITCH - (0, 0.0005, 0.004)), wrapped("index", 2, -10, BARREL), wrapped("middle", 5, -9, BARREL),
             wrapped("ring", 7, -6, BARREL), wrapped("little", 8, -2, BARREL))
PUSHING = GRIP._replace(thumb=thumb_at(SWITCH + (0, -0.0005, SWITCH_TRAVEL - 0.003)))
LIFTED = GRIP._replace(thumb=thumb_at(SWITCH + (-0.002, 0.005, -0.01)))
ARM = Arm(GRIP, HELD, AXES, unit((0.36, 0.4, -0.84)), ("thumb",))
SKELETON = ARM.skeleton()
flashlight.add_bones(SKELETON)


class Stance(NamedTuple):
    place: Vector
    angles: Vector  # pitch, yaw and roll
    grasp: Grasp = GRIP
    switch: float = 0.0  # 1 when it is pushed
    unfolded: float = 0.0  # the crank's knob
    cap: Vector = (0.0, 0.0)  # degrees unscrewed, and swung open

    def turn(self) -> Array:
        return turned(*self.angles)

    def point(self, own: Vector) -> Array:
        """Where a point of the flashlight is."""
        return np.asarray(self.turn() @ vec(own) + self.place)


READY = Stance((-0.22, -0.192, 0.375), (-10, 6, -4))
WINDING = Stance((-0.16, -0.16, 0.335), (-6, 16, 6), unfolded=1.0)
OPENING = Stance((-0.185, -0.085, 0.4), (-26, -52, 8))
AWAY = Stance((-0.26, -0.45, 0.2), (30, 9, 0))


def posed(stance: Stance) -> Pose:
    pose = ARM.posed(SKELETON, stance.place, stance.turn(), stance.grasp, ELBOW)
    pose.offsets["switch"] += (0, 0, SWITCH_TRAVEL * stance.switch)
    pose.turn("knob", about(np.cross((1, 0, 0), KNOB - HUB), 35 * (1 - stance.unfolded)))
    twist = turned(roll=stance.cap[0])
    pose.turn("cap", turned(-stance.cap[1]) @ twist)
    pose.offsets["cap"] = twist @ CAP_HINGE
    return pose


def crank_turn(time: float) -> Array:
    return turned(360 * time)


def cranked(time: float) -> Pose:
    pose = Pose(SKELETON)
    pose.turn("crank", crank_turn(time))
    return pose


def winding(time: float) -> Stance:
    """It gives a little to each push of the other hand."""
    return WINDING._replace(place=vec(WINDING.place) + 0.002 * vec((0, wave(time, 0.35), wave(time, 0.1))),
                            angles=vec(WINDING.angles) + (1.2 * wave(time, 0.85), 0, 2.5 * wave(time, 0.85)))


def reloading(seconds: float) -> Stance:
    loose = OPENING._replace(cap=(-50, 0))
    tipped = OPENING._replace(place=vec(OPENING.place) + (0, 0.012, 0), angles=(-44, -52, 8), cap=(-50, 130))
    waiting = OPENING._replace(cap=(-50, 130))
    struck = waiting._replace(place=OPENING.point((0, 0, 0.008)))
    stance: Stance = through([(0, READY), (0.22, OPENING), (0.27, OPENING), (0.45, loose), (0.6, tipped),
                              (0.68, tipped), (0.9, waiting), (1.14, waiting), (1.2, struck), (1.32, loose),
                              (1.48, OPENING), (1.52, OPENING), (BATTERY_SECONDS, READY)], seconds)
    return stance


def fresh_cell_at(seconds: float) -> Array:
    """In the flashlight's frame."""
    return np.asarray(CELL + through([(0.8, (0.03, -0.2, -0.17)), (1.0, (0, 0, -0.074)), (1.04, (0, 0, -0.066)),
                                      (1.18, (0, 0, 0))], seconds))


def reloaded(time: float) -> Pose:
    """The spent cell slides out and drops from sight, and comes back as the fresh one."""
    seconds = time * BATTERY_SECONDS
    stance = reloading(seconds)
    pose = posed(stance)
    if seconds < 0.8:
        pose.move("cell", stance.point(CELL - (0, 0, 0.1 * float(np.clip((seconds - 0.52) / 0.18, 0, 2)) ** 2))
                  - (0, 5 * max(seconds - 0.66, 0) ** 2, 0))
        pose.turn("cell", turned(-70 * float(ramp(0.66, 0.85, seconds))))
    else:
        pose.move("cell", stance.point(fresh_cell_at(seconds)))
    return pose


def switching(time: float) -> Pose:
    pushed = READY._replace(grasp=PUSHING, switch=1.0, angles=vec(READY.angles) + (1.6, 0, -1))
    return posed(through([(0, READY), (0.2, pushed), (0.4, pushed), (0.75, READY._replace(grasp=LIFTED)), (1, READY)],
                         time))


def trembling(time: float) -> Pose:
    """Drawn in toward the body, with the thumb unable to keep still."""
    shake = vec((wave(13 * time) + wave(17 * time, 0.3), wave(11 * time, 0.6) + wave(19 * time), wave(15 * time, 0.2)))
    return posed(Stance(vec(READY.place) + (0.006, 0.004, -0.012) + 0.0007 * shake[::-1], READY.angles + 0.55 * shake,
                        through([(-1, GRIP), (2, LIFTED)], wave(9 * time) * wave(2 * time))))


def animate() -> list[Clip]:
    moved = [bone for bone in SKELETON.bones if bone != "crank"]
    aside = READY._replace(place=(-0.26, -0.24, 0.36), angles=(-4, 6, 8))

    def held(name: str, stance: Stance) -> Clip:
        return Clip(name, lambda _: posed(stance), bones=moved)

    return [held("idle", READY), held("away", AWAY), held("shoot", AWAY),
            *(held(name, aside) for name in ("craft", "swing", "swing.miss", "parry", "block")),
            Clip("tremble", trembling, 2.0, 121, moved), Clip("switch", switching, 0.36, 13, moved),
            Clip("crank", lambda time: posed(winding(time)), 1.0, 17, moved),
            Clip("handle", cranked, 1.0, 17, ["crank"]), Clip("battery", reloaded, BATTERY_SECONDS, 61, moved)]


def sculpt() -> gltf.Primitive:
    hand = ARM.hand(2000)
    hand.cut(rod((0, 0, -0.1), (0, 0, 0.1), RADIUS - 0.0005), 0.002)
    hand.focus((0.005, 0.025, -0.005), 0.05, 1.6)  # the side that is seen
    return bake([hand, ARM.sleeve(420), flashlight.body(), *flashlight.fittings()], 1024, SKELETON, flashlight.GLOW)


RECIPES = [rigged("models/right_hand", SKELETON, sculpt, animate, {})]
