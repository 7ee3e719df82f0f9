"""The leech: as long as a man, because there is one in it. It has no head, but a wet cup full of hooks.

First, a wet black heap, which lengthens.
Second, it stands up and spreads, and the end of it comes unstuck.
Last, the face and the hands that press against its belly from inside.
"""
from functools import partial
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, slime
from ..animal.parts import covered_face, digit, ribcage, thorn
from ..animal.spine import graded, lay_along, path_over
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.build import FINGERS, Build, finger_points
from ..human.clothing import loft
from ..human.head import DARK, TEETH
from ..human.stance import Animator
from ..noise import noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, lathe, rod, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, about, turned, unit, vec

STEP_LENGTH = 0.45
HEIGHT = 0.12
RINGS = [f"ring.{index}" for index in range(11)]
JAWS = {"jaw.0": 8.0, "jaw.1": 122.0, "jaw.2": -114.0}  # degrees round the mouth, from its top
GAPE_AT_REST = 50.0
MOUTH = vec((0, HEIGHT, 1.0))
HIDE = slime((0.02, 0.017, 0.012), (0.085, 0.068, 0.036))
BELLY = slime((0.16, 0.125, 0.085), (0.055, 0.03, 0.024))
STRETCHED = materials.skin((0.48, 0.43, 0.34), (0.05, 0.025, 0.02), veins=0.9, filth=0.4, wetness=1.0)


def skeleton_of_leech() -> Skeleton:
    skeleton = Skeleton()
    for index, ring in enumerate(RINGS):
        skeleton.add(ring, "root", MOUTH - (0, 0, 0.2 * index))
    for jaw, around in JAWS.items():
        skeleton.add(jaw, RINGS[0], MOUTH + turned(roll=around) @ (0, 0.075, 0))
    skeleton.mark("eye", RINGS[0], MOUTH)
    skeleton.mark("heart", RINGS[4], skeleton[RINGS[4]])
    for marker in ("weapon", "leak"):
        skeleton.mark(marker, RINGS[0], MOUTH + (0, -0.07, 0.08))
    return skeleton


SKELETON = skeleton_of_leech()


def nearest_jaws(points: Array) -> dict[str, Array]:
    way = unit((points - MOUTH) * (1, 1, 0))
    return {jaw: np.exp(2.5 * way @ turned(roll=around)[:, 1]) for jaw, around in JAWS.items()}


def ringed(points: Array) -> Array:
    along = points[:, 2] + 0.03 * noise(points, 0.16, 3) + 0.006 * noise(points, 0.04, 4)
    return np.asarray(0.011 * (np.abs(np.sin(np.pi * along / 0.047)) ** 0.7 - 0.6) + 0.018 * noise(points, 0.15, 5))


def ragged(points: Array) -> Array:
    """The cup's rim is in tatters, and longest at the top."""
    offset = points - MOUTH
    longer = 0.045 * noise(offset * (1, 1, 0), 0.04, 6) + 0.22 * offset[:, 1]
    return np.asarray(points - np.outer(longer * np.clip(offset[:, 2] / 0.17, 0, 1), (0, 0, 1)))


def sculpt_victim(body: Sculpture) -> None:
    def show(shape: Shape, blend: float, pallor: float) -> None:
        body.add(shape, BELLY, graded(SKELETON, RINGS, 2), blend)
        body.paint(shape.lumpy(0.006, 0.03), STRETCHED, 0.014, pallor)

    face, hollows = covered_face()
    place, axes = (0.03, HEIGHT - 0.165, 0.46), turned(90) @ turned(10, 14, 26)
    body.focus(place, 0.2, 1.7)
    show(ribcage((0.13, 0.2, 0.08), 0.05).at((-0.02, HEIGHT - 0.06, 0.05), turned(90)), 0.03, 0.25)
    show(face.at(place, axes, 1.5), 0.06, 1.0)
    body.cut(hollows.at(place, axes, 1.5), 0.008)
    body.paint(hollows.at(place, axes, 1.5).grown(0.013).lumpy(0.006, 0.015), DARK, 0.012, 0.95)
    hand = union([digit(np.vstack([(0, 0, 0), finger_points(Build(hand=1.25), finger)]) * (1.3, 0.5, 1), 0.014, 0.009)
                  for finger in FINGERS])
    show(hand.at((0.06, HEIGHT - 0.118, -0.1), turned(0, 16, 26)), 0.03, 0.6)
    show(hand.at((-0.17, HEIGHT - 0.1, 0.2), turned(0, -24, -20), (-1, 1, 1)), 0.03, 0.8)


def sculpt() -> gltf.Primitive:
    body, teeth = Sculpture(0.0045, 4000), Sculpture(0.0022, 1100, 0.6)
    back = graded(SKELETON, RINGS, 2)
    trunk = loft([(-1.14, 0.03, 0.02, 0.07), (-1.0, 0.13, 0.06, 0.05), (-0.65, 0.2, 0.13, 0.0),
                  (-0.25, 0.15, 0.11, 0.01),
                  (0.15, 0.22, 0.115, 0), (0.55, 0.33, 0.11, 0), (0.85, 0.26, 0.1, 0), (1.02, 0.14, 0.1, 0)])
    body.add(trunk.at((0, HEIGHT, 0), turned(90)).displaced(ringed, 0.025), HIDE, back)
    for side in (1, -1):
        frill = [ball((side * width, HEIGHT - 0.03, z), (0.075, 0.014, 0.07),
                      turned(24 * np.sin(17 * z + side), 0, -14 * side))
                 for z, width in zip(np.linspace(-0.85, 0.8, 13).tolist(),
                                     np.interp(np.arange(13), (0, 2, 5, 10, 12),
                                               (0.16, 0.19, 0.15, 0.34, 0.31)).tolist())]
        body.add(union(frill, 0.02).lumpy(0.008, 0.04), HIDE, back, 0.025)
    body.paint(box((0, -0.04, 0), (0.14, 0.1, 1.2), 0.05).lumpy(0.03, 0.05), BELLY, 0.03)
    sculpt_victim(body)
    cup = lathe([(0.06, -0.03), (0.11, -0.03), (0.15, 0.08), (0.158, 0.17), (0.135, 0.175), (0.115, 0.09)])
    torn = cup.at(MOUTH, turned(90), (1.2, 1, 1.05)).warped(ragged, 0.08).lumpy(0.007, (0.02, 0.02, 0.1))
    body.add(torn, HIDE, nearest_jaws, 0.03)
    body.cut(rod(MOUTH + (0, 0, 0.04), MOUTH - (0, 0, 0.12), 0.06, 0.04).lumpy(0.008, 0.025), 0.02)
    body.paint(rod(MOUTH + (0, 0, 0.05), MOUTH + (0, 0, 0.22), 0.11, 0.18), BELLY, 0.012)
    body.paint(ball(MOUTH + (0, 0, 0.03), 0.125).lumpy(0.03, (0.015, 0.015, 0.1)), GORE, 0.012)
    body.paint(ball(MOUTH - (0, 0, 0.06), 0.085), DARK, 0.02)
    rng = np.random.default_rng(2)
    for index in range(46):
        depth, out = rng.uniform(0.0, 0.13), turned(roll=137.5 * index)[:, 1] * (1.2, 1.05, 1)
        root = MOUTH + (0.076 + 0.44 * depth) * out + (0, 0, depth)
        span = rng.uniform(0.025, 0.05) + 0.2 * depth * rng.random()
        teeth.add(thorn(root, span * unit(rng.normal((0, 0, 0.3), 0.18) - out), (0, 0, -0.4 * span), 0.0078), TEETH,
                  nearest_jaws)
    return bake([body, teeth], 512, SKELETON)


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
    for (jaw, around), share in zip(JAWS.items(), (1.0, 0.85, 1.1)):
        pose.turn(jaw, about(turned(roll=around)[:, 0], 0.9 * (GAPE_AT_REST - share * stance.gape)))
    return pose


path = partial(path_over, HEIGHT)
HEAPED = Stance(path((0.12, 0.26, 0.62), (0.0, 0.4, 0.36), (-0.2, 0.24, 0.08), (-0.2, -0.25), (0.1, -0.52),
                     (0.5, -0.6)), 2, 0.86)
ROUSED = Stance(path((-0.02, 1.14, 0.5), (-0.04, 0.96, 0.22), (-0.12, 0.52, 0.12), (0.06, 0.16, -0.12), (0.42, -0.36),
                     (0.66, -0.8)), 20)
REARING = Stance(path((-0.08, 1.84, 0.36), (-0.04, 1.7, 0.06), (0.12, 1.1, 0.06), (-0.14, 0.4, 0.04), (-0.04, -0.25),
                      (0.4, -0.55)),
                 70, 1.1)
FASTENING = Stance(path((0, 1.5, 1.05), (0.06, 1.38, 0.7), (0.18, 0.9, 0.46), (-0.04, 0.3, 0.2), (0.02, -0.15),
                        (0.2, -0.55)), 62, 1.2)
SHRINKING = Stance(path((0.3, 0.26, 0.1), (0.12, 0.48, 0.0), (-0.16, 0.34, -0.14), (-0.24, -0.42), (0.0, -0.66),
                        (0.4, -0.7)), 0, 0.7)
BURST = Stance(path((0.2, 0.8), (-0.05, 0.5), (-0.25, 0.1), (-0.15, -0.3), (0.2, -0.55), (0.6, -0.7)) * (1, 0.45, 1),
               40, 0.95,
               fullness=0.4)


def casting(stance: Stance, time: float, sweep: float) -> Stance:
    """For warmth."""
    sway = np.outer((1, 0.55, 0.1, 0, 0, 0), (sweep * wave(time), 0.3 * sweep * wave(2 * time), 0))
    return stance._replace(path=stance.path + sway, swallow=2 * time, gape=stance.gape + 6 + 6 * twitch(time, 3, 2))


def looping(time: float) -> Stance:
    """It lengthens, and then draws its tail up in a hump."""
    ahead = 0.5 * STEP_LENGTH * wave(time)
    hump = 0.16 * (1 - wave(time, -0.08))
    return Stance(path((0.04, 0.92, 0.66 + 0.6 * ahead), (0, 0.72, 0.38 + 0.6 * ahead),
                       (-0.05, 0.2, 0.14 + 0.5 * ahead),
                       (-0.04, HEIGHT + hump, -0.25), (0.06, -0.6 - 0.4 * ahead), (0.1, -1.1)), 14, 0.96 + 0.6 * ahead,
                  time)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: casting(HEAPED, time, 0.14), 5.0),
            clips.loop("alert", lambda time: casting(ROUSED, time, 0.07), 3.0), clips.loop("walk", looping, keys=13),
            clips.loop("wind_up", lambda time: casting(REARING, time, 0.015), 0.8, 9),
            clips.held("strike", FASTENING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.35, HEAPED._replace(fullness=1.5, gape=70)), (0.7, BURST)])]


RECIPES = [rigged("creatures/leech", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
