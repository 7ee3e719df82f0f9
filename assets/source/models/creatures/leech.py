"""The leech: twice as long as a man, too heavy to lift more than its neck, and with its last meal still in it.

First, a wet, mottled coil on the floor, which lengthens.
Second, the ribs and the hands that press against its back from inside.
Last, its end splits into three hooked lips, and there are teeth all the way down.
"""
from functools import partial
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, slime
from ..animal.parts import digit, ribcage, thorn
from ..animal.spine import graded, lay_along, path_over
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.build import FINGERS, Build, finger_points
from ..human.clothing import loft
from ..human.head import DARK
from ..human.stance import Animator
from ..noise import noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, lathe, rod, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, about, turned, unit, vec

STEP_LENGTH = 0.45
HEIGHT = 0.19
RINGS = [f"ring.{index}" for index in range(16)]
LIPS = {"lip.0": 24.0, "lip.1": 142.0, "lip.2": -98.0}  # degrees round the mouth, from its top
GAPE_AT_REST = 50.0
MOUTH = vec((0, HEIGHT, 1.0))
HIDE = slime((0.2, 0.175, 0.13), (0.035, 0.025, 0.02))
BELLY = slime((0.1, 0.08, 0.06), (0.035, 0.02, 0.016))
GULLET = slime((0.02, 0.008, 0.007), (0.075, 0.04, 0.03))
HOOK = materials.bone((0.42, 0.37, 0.28), (0.03, 0.01, 0.006), 0.6)
STRETCHED = materials.skin((0.48, 0.43, 0.34), (0.05, 0.025, 0.02), veins=0.9, filth=0.4, wetness=1.0)


def skeleton_of_leech() -> Skeleton:
    skeleton = Skeleton()
    for index, ring in enumerate(RINGS):
        skeleton.add(ring, "root", MOUTH - (0, 0, 0.2 * index))
    for lip, around in LIPS.items():
        skeleton.add(lip, RINGS[0], MOUTH + turned(roll=around) @ (0, 0.17, 0))
    skeleton.mark("eye", RINGS[0], MOUTH)
    skeleton.mark("heart", RINGS[4], skeleton[RINGS[4]])
    for marker in ("weapon", "leak"):
        skeleton.mark(marker, RINGS[0], MOUTH + (0, -0.07, 0.08))
    return skeleton


SKELETON = skeleton_of_leech()


def nearest_lips(points: Array) -> dict[str, Array]:
    way = unit((points - MOUTH) * (1, 1, 0))
    return {lip: np.exp(4 * way @ turned(roll=around)[:, 1]) for lip, around in LIPS.items()}


def ringed(points: Array) -> Array:
    along = points[:, 2] + 0.03 * noise(points, 0.16, 3) + 0.006 * noise(points, 0.04, 4)
    return np.asarray(0.011 * (np.abs(np.sin(np.pi * along / 0.047)) ** 0.7 - 0.6) + 0.018 * noise(points, 0.15, 5))


def ragged(points: Array) -> Array:
    """Its rim is in tatters, and drawn out into the lips."""
    offset = points - MOUTH
    around = np.arctan2(-offset[:, 0], offset[:, 1]) - np.radians(LIPS["lip.0"])
    longer = 0.04 * noise(offset * (1, 1, 0), 0.035, 6) + 0.13 - 0.36 * np.abs(np.sin(1.5 * around))
    return np.asarray(points - np.outer(longer * np.clip(offset[:, 2] / 0.2, 0, 1), (0, 0, 1)))


def sculpt_meal(body: Sculpture) -> None:
    def show(shape: Shape, pallor: float) -> None:
        body.add(shape, HIDE, graded(SKELETON, RINGS, 2), 0.03)
        body.paint(shape.lumpy(0.006, 0.03), STRETCHED, 0.016, pallor)

    show(ribcage((0.21, 0.3, 0.15), 0.07).at((0.03, HEIGHT + 0.23, -0.3), turned(-90)), 0.7)
    hand = union([digit(np.vstack([(0, 0, 0), finger_points(Build(hand=1.5), finger)]) * (1.3, 0.5, 1), 0.017, 0.011)
                  for finger in FINGERS])
    show(hand.at((0.1, HEIGHT + 0.275, 0.08), turned(6, 16, -20)), 0.9)
    show(hand.at((-0.1, HEIGHT + 0.235, 0.36), turned(6, -10, 26), (-1, 1, 1)), 0.9)


def sculpt_teeth() -> Sculpture:
    teeth, rng = Sculpture(0.002, 1700, 0.45), np.random.default_rng(2)
    for lip, around in LIPS.items():
        for depth, spread, count in ((0.28, 5, 2), (0.2, 16, 3), (0.11, 26, 4)):
            for aside in np.linspace(-spread, spread, count).tolist():
                out, span = turned(roll=around + aside + rng.normal(0, 3))[:, 1], rng.uniform(0.05, 0.11)
                root = MOUTH + min(0.16 + 0.2 * depth, 0.19) * out + (0, 0, depth + rng.normal(0, 0.012))
                teeth.add(thorn(root, span * unit(rng.normal((0, 0, 0.5), 0.15) - out), (0, 0, -0.5 * span), 0.013),
                          HOOK, lip)
    for depth, count in ((0.01, 13), (0.09, 10), (0.18, 7)):
        for around in np.linspace(0, 360, count, endpoint=False) + rng.normal(200 * depth, 3, count):
            out, span = turned(roll=around)[:, 1], rng.uniform(0.05, 0.085) - 0.14 * depth
            teeth.add(thorn(MOUTH + (0.155 - 0.3 * depth) * out - (0, 0, depth), span * (vec((0, 0, 0.4)) - out),
                            (0, 0, -0.4 * span), 0.012), HOOK, graded(SKELETON, RINGS, 2))
    return teeth


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.008, 2650, 0.9)
    body.focus(MOUTH, 0.35, 1.7)
    back = graded(SKELETON, RINGS, 2)
    trunk = loft([(-2.1, 0.03, 0.02, 0.15), (-1.85, 0.15, 0.1, 0.09), (-1.3, 0.27, 0.18, 0.02),
                  (-0.8, 0.3, 0.2, 0), (-0.3, 0.39, 0.26, -0.05), (0.2, 0.36, 0.23, -0.02), (0.6, 0.28, 0.19, 0),
                  (0.85, 0.26, 0.2, 0), (1.02, 0.22, 0.2, 0)])
    body.add(trunk.at((0, HEIGHT, 0), turned(90)).displaced(ringed, 0.025), HIDE, back)
    body.paint(box((0, -0.04, -0.5), (0.2, 0.09, 1.6), 0.05).lumpy(0.03, 0.05), BELLY, 0.03)
    sculpt_meal(body)
    sleeve = lathe([(0.14, -0.04), (0.21, -0.04), (0.235, 0.08), (0.215, 0.23), (0.19, 0.23), (0.175, 0.08)])
    torn = sleeve.at(MOUTH, turned(90)).warped(ragged, 0.18).lumpy(0.01, (0.02, 0.02, 0.1))
    body.add(torn, HIDE, nearest_lips, 0.03)
    for around in LIPS.values():
        split = ball((0, 0.2, 0.26), (0.085, 0.12, 0.26)).lumpy(0.015, 0.04)
        body.cut(split.at(MOUTH, turned(roll=around + 60)), 0.01, GORE)
    throat = rod(MOUTH + (0, 0, 0.02), MOUTH - (0, 0, 0.32), 0.155, 0.05)
    body.cut(throat.lumpy(0.008, 0.025), 0.02)
    body.paint(rod(MOUTH - (0, 0, 0.02), MOUTH + (0, 0, 0.36), 0.18, 0.205), GULLET, 0.01)
    body.paint(throat.grown(0.02), GORE, 0.02)
    body.paint(ball(MOUTH - (0, 0, 0.26), (0.14, 0.14, 0.2)), DARK, 0.03)
    return bake([body, sculpt_teeth()], 416, SKELETON)


class Stance(NamedTuple):
    path: Array  # from its mouth to its tail
    gape: float
    stretch: float = 1.0
    swallow: float = 0.0  # the phase of the lump that goes down it
    fullness: float = 1.0


def posed(stance: Stance) -> Pose:
    pose = Pose(SKELETON)
    lay_along(pose, RINGS, stance.path, float(stance.stretch))
    for index, ring in enumerate(RINGS[1:]):
        girth = (1 + 0.09 * wave(stance.swallow, -0.16 * index)) / stance.stretch ** 0.5
        pose.scale(ring, (girth, girth * stance.fullness, stance.stretch))
    for (lip, around), share in zip(LIPS.items(), (1.0, 0.75, 1.12)):
        pose.turn(lip, about(turned(roll=around)[:, 0], 0.9 * (GAPE_AT_REST - share * stance.gape)))
    return pose


path = partial(path_over, HEIGHT)
HEAPED = Stance(path((0.2, 0.22, 0.62), (-0.2, 0.5), (-0.58, 0.05), (-0.35, -0.5), (0.3, -0.6), (0.68, -0.15),
                     (0.74, 0.3)), 2, 0.9)
ROUSED = Stance(path((0.12, 0.44, 0.66), (-0.1, 0.36, 0.36), (-0.52, -0.02), (-0.4, -0.56), (0.25, -0.66), (0.7, -0.25),
                     (0.8, 0.3)), 26)
REARING = Stance(path((0.16, 1.0, 0.42), (0.08, 0.9, 0.04), (-0.36, 0.5, -0.14), (-0.55, -0.56), (0.0, -0.9),
                      (0.62, -0.5), (0.8, 0.2)), 64, 1.02)
FASTENING = Stance(path((0.04, 1.34, 1.0), (-0.1, 1.16, 0.66), (-0.4, 0.6, 0.36), (-0.46, -0.2), (0.1, -0.52),
                        (0.66, -0.25), (0.8, 0.2)), 64, 1.14)
SHRINKING = Stance(path((0.34, 0.22, 0.1), (0.0, 0.3, 0.1), (-0.5, -0.15), (-0.42, -0.7), (0.1, -0.9), (0.6, -0.65),
                        (0.76, -0.3)), 0, 0.76)
BURST = HEAPED._replace(path=HEAPED.path * (1, 0.4, 1), gape=30, fullness=0.3)


def casting(stance: Stance, time: float, sweep: float) -> Stance:
    """For warmth."""
    sway = np.outer((1, 0.55, 0.1, 0, 0, 0, 0), (sweep * wave(time), 0.3 * sweep * wave(2 * time), 0))
    return stance._replace(path=stance.path + sway, swallow=2 * time, gape=stance.gape + 6 + 6 * twitch(time, 3, 2))


def looping(time: float) -> Stance:
    """It lengthens, and then draws the rest of itself up."""
    ahead = 0.5 * STEP_LENGTH * wave(time)
    bends = [(0.04, 0.34, 0.7 + 0.6 * ahead), (0, 0.26, 0.34 + 0.6 * ahead), (-0.3, -0.1 + 0.4 * ahead),
             (-0.1, HEIGHT + 0.05 * (1 - wave(time, -0.08)), -0.65), (0.4, -0.95), (0.4, -1.5), (0.0, -1.9)]
    return Stance(path(*bends), 26, 0.96 + 0.4 * ahead, time)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: casting(HEAPED, time, 0.14), 5.0),
            clips.loop("alert", lambda time: casting(ROUSED, time, 0.07), 3.0), clips.loop("walk", looping, keys=13),
            clips.loop("wind_up", lambda time: casting(REARING, time, 0.015), 0.8, 9),
            clips.held("strike", FASTENING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.35, HEAPED._replace(fullness=1.5, gape=70)), (0.7, BURST)])]


RECIPES = [rigged("creatures/leech", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
