"""The leech: as long as a man, because there is one in it. Its front end parts in three, and each part is a jaw.

First, a wet black heap, which lengthens.
Second, it stands up and spreads, and the tip of it peels back.
Last, the face and the hands that press against its belly from inside.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import slime
from ..animal.parts import covered_face, digit, ribcage, thorn
from ..animal.spine import graded, lay_along
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.build import FINGERS, Build, finger_points
from ..human.clothing import loft
from ..human.head import DARK, TEETH
from ..human.stance import Animator
from ..noise import noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, rod, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, about, ramp, turned, unit, vec

STEP_LENGTH = 0.45
HEIGHT = 0.12
RINGS = [f"ring.{index}" for index in range(11)]
JAWS = {"jaw.0": 8.0, "jaw.1": 122.0, "jaw.2": -114.0}  # degrees round the mouth, from its top
GAPE_AT_REST = 32.0
MOUTH = vec((0, HEIGHT, 1.0))
HIDE = slime((0.012, 0.012, 0.008), (0.05, 0.042, 0.018))
BELLY = slime((0.085, 0.06, 0.04), (0.035, 0.016, 0.013))
STRETCHED = materials.skin((0.27, 0.22, 0.16), (0.08, 0.03, 0.025), veins=0.9, filth=0.4, wetness=1.0)
GULLET = materials.flesh((0.06, 0.012, 0.012), 0.016)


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


def on_jaw(jaw: str, shape: Shape) -> Shape:
    """From where it would be on the top jaw, shut, with its hinge at the origin."""
    return shape.at(SKELETON[jaw], turned(roll=JAWS[jaw]) @ turned(-GAPE_AT_REST))


def ringed(points: Array) -> Array:
    along = points[:, 2] + 0.03 * noise(points, 0.16, 3) + 0.006 * noise(points, 0.04, 4)
    return np.asarray(0.011 * (np.abs(np.sin(np.pi * along / 0.047)) ** 0.7 - 0.6) + 0.018 * noise(points, 0.15, 5))


def sculpt_victim(body: Sculpture) -> None:
    def show(shape: Shape, blend: float) -> None:
        body.add(shape, BELLY, graded(SKELETON, RINGS, 2), blend)
        body.paint(shape.grown(0.004), STRETCHED, 0.014, 0.9)

    face, hollows = covered_face()
    place, axes = (0.015, HEIGHT - 0.135, 0.56), turned(90) @ turned(0, 8, 16)
    body.focus(place, 0.2, 1.7)
    show(ribcage((0.13, 0.2, 0.08), 0.05).at((-0.02, HEIGHT - 0.075, 0.08), turned(90)), 0.03)
    show(face.at(place, axes, 1.35), 0.04)
    body.cut(hollows.at(place, axes, 1.35), 0.015)
    body.paint(hollows.at(place, axes, 1.35).grown(0.006), HIDE, 0.012, 0.95)
    hand = union([digit(np.vstack([(0, 0, 0), finger_points(Build(hand=1.25), finger)]) * (1.3, 0.5, 1), 0.014, 0.009)
                  for finger in FINGERS])
    show(hand.at((0.14, HEIGHT - 0.112, 0.25), turned(0, 6, 22)), 0.018)
    show(hand.at((-0.15, HEIGHT - 0.104, 0.3), turned(0, 4, -26), (-1, 1, 1)), 0.018)


def sculpt() -> gltf.Primitive:
    body, teeth = Sculpture(0.0045, 4200), Sculpture(0.0022, 1300, 0.8)
    back = graded(SKELETON, RINGS, 2)
    trunk = loft([(-1.14, 0.03, 0.02, 0.07), (-1.0, 0.13, 0.06, 0.05), (-0.6, 0.25, 0.13, 0.0), (-0.2, 0.27, 0.15, -0.02),
                  (0.3, 0.25, 0.125, 0), (0.62, 0.2, 0.11, 0), (0.88, 0.125, 0.095, 0), (1.02, 0.1, 0.095, 0)])
    body.add(trunk.at((0, HEIGHT, 0), turned(90)).displaced(ringed, 0.025), HIDE, back)
    for side in (1, -1):
        frill = [ball((side * width, HEIGHT - 0.03, z), (0.055, 0.014, 0.1), turned(24 * np.sin(17 * z + side), 0, -14 * side))
                 for z, width in zip(np.linspace(-0.85, 0.75, 13).tolist(),
                                     np.interp(np.arange(13), (0, 2, 5, 9, 12), (0.16, 0.23, 0.26, 0.24, 0.15)).tolist())]
        body.add(union(frill, 0.02).lumpy(0.008, 0.04), HIDE, back, 0.025)
    body.paint(box((0, -0.04, 0), (0.17, 0.1, 1.2), 0.05).lumpy(0.03, 0.05), BELLY, 0.03)
    sculpt_victim(body)
    throat = rod(MOUTH + (0, 0, 0.04), MOUTH - (0, 0, 0.12), 0.07, 0.04).lumpy(0.008, 0.025)
    body.cut(throat, 0.01, GULLET)
    body.paint(ball(MOUTH - (0, 0, 0.08), 0.075), DARK, 0.02)
    rng = np.random.default_rng(2)
    for jaw, reach in zip(JAWS, (0.33, 0.27, 0.3)):
        lip = union([rod((0.05, -0.012, 0), (0.004, -0.04, reach), 0.03, 0.009).mirrored(),
                     rod((0, 0.004, -0.01), (0, -0.025, 0.8 * reach), 0.03, 0.012)], 0.04).lumpy(0.006, (0.05, 0.05, 0.02))
        body.add(on_jaw(jaw, lip), HIDE, jaw, 0.025)
        body.paint(on_jaw(jaw, rod((0, -0.065, 0), (0, -0.065, 0.8 * reach), 0.055, 0.025)), GULLET, 0.012)
        for share in np.linspace(0.08, 0.9, 8).tolist():
            for row in (-1, 1, rng.uniform(-0.3, 0.3))[:3 if share < 0.6 else 2]:
                root = vec((row * (0.058 - 0.055 * share), -0.032 - 0.012 * share, share * reach)) + rng.normal(0, 0.003, 3)
                span = rng.uniform(0.025, 0.058) * (1.1 - 0.5 * share)
                teeth.add(on_jaw(jaw, thorn(root, span * unit((-0.3 * row, -1, -0.2)), (0, 0, -0.5 * span), 0.006)), TEETH, jaw)
    return bake([body, teeth], 640, SKELETON)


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
        pose.turn(jaw, about(turned(roll=around)[:, 0], GAPE_AT_REST - share * stance.gape))
    return pose


def path(*points: Vector) -> Array:
    """Those of two numbers are on the floor."""
    return np.array([point if len(point) == 3 else (point[0], HEIGHT, point[1]) for point in points])


HEAPED = Stance(path((0.12, 0.26, 0.62), (0.0, 0.4, 0.36), (-0.2, 0.24, 0.08), (-0.2, -0.25), (0.1, -0.52), (0.5, -0.6)), 2, 0.86)
ROUSED = Stance(path((0.08, 1.12, 0.4), (0.02, 1.08, 0.12), (-0.1, 0.62, 0.06), (-0.1, 0.2, -0.06), (0.1, -0.42), (0.5, -0.6)), 16)
REARING = Stance(path((-0.06, 1.74, 0.26), (-0.03, 1.62, -0.02), (0.06, 1.05, 0.06), (0.0, 0.36, 0.08), (0.05, -0.25), (0.4, -0.55)),
                 78, 1.12)
FASTENING = Stance(path((0, 1.5, 1.05), (0.03, 1.36, 0.7), (0.05, 0.9, 0.42), (0, 0.3, 0.2), (0.02, -0.15), (0.2, -0.55)), 62, 1.2)
SHRINKING = Stance(path((0.3, 0.26, 0.1), (0.12, 0.48, 0.0), (-0.16, 0.34, -0.14), (-0.24, -0.42), (0.0, -0.66), (0.4, -0.7)), 0, 0.7)
BURST = Stance(path((0.2, 0.8), (-0.05, 0.5), (-0.25, 0.1), (-0.15, -0.3), (0.2, -0.55), (0.6, -0.7)) * (1, 0.45, 1), 40, 0.95,
               fullness=0.4)


def casting(stance: Stance, time: float, sweep: float) -> Stance:
    """For warmth."""
    sway = np.outer((1, 0.55, 0.1, 0, 0, 0), (sweep * wave(time), 0.3 * sweep * wave(2 * time), 0))
    return stance._replace(path=stance.path + sway, swallow=2 * time, gape=stance.gape + 6 + 6 * twitch(time, 3, 2))


def looping(time: float) -> Stance:
    """Its tail holds the floor while it lengthens, and is then drawn up."""
    ahead = 0.5 * STEP_LENGTH * wave(time)
    hump = 0.16 * (1 - wave(time, -0.08))
    return Stance(path((0.04, 0.72, 0.72 + 0.6 * ahead), (0, 0.6, 0.44 + 0.6 * ahead), (-0.05, 0.2, 0.14 + 0.5 * ahead),
                       (-0.04, HEIGHT + hump, -0.25), (0.06, -0.6 - 0.4 * ahead), (0.1, -1.1)), 14, 0.96 + 0.6 * ahead, time)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: casting(HEAPED, time, 0.14), 5.0),
            clips.loop("alert", lambda time: casting(ROUSED, time, 0.07), 3.0), clips.loop("walk", looping, keys=13),
            clips.loop("wind_up", lambda time: casting(REARING, time, 0.015), 0.8, 9),
            clips.held("strike", FASTENING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.35, HEAPED._replace(fullness=1.5, gape=70)), (0.7, BURST)])]


RECIPES = [rigged("creatures/leech", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
