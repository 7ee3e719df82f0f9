"""The leech: as long as a man, because there is one in it. It has no head of its own, and feeds through his.

First, a wet black heap, which lengthens.
Second, the ribs and the hands that press against its belly from inside.
Last, it stands, its end splits into three hooked lips, and what is left of his face is pushed out between them.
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
from ..human.build import FINGERS, JAW_HINGE, Build, finger_points
from ..human.clothing import loft
from ..human.head import DARK, Head
from ..human.stance import Animator
from ..noise import noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, lathe, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, about, ramp, turned, unit, vec

BUILD = Build(head=1.4, flesh=0.1)
STEP_LENGTH = 0.45
HEIGHT = 0.12
RINGS = [f"ring.{index}" for index in range(11)]
LIPS = {"lip.0": 8.0, "lip.1": 122.0, "lip.2": -114.0}  # degrees round the mouth, from its top
GAPE_AT_REST = 50.0
MOUTH = vec((0, HEIGHT, 1.0))
HIDE = slime((0.02, 0.017, 0.012), (0.085, 0.068, 0.036))
BELLY = slime((0.16, 0.125, 0.085), (0.055, 0.03, 0.024))
HOOK = materials.bone((0.24, 0.22, 0.18), (0.02, 0.008, 0.006), 0.85)
STRETCHED = materials.skin((0.48, 0.43, 0.34), (0.05, 0.025, 0.02), veins=0.9, filth=0.4, wetness=1.0)


def skeleton_of_leech() -> Skeleton:
    skeleton = Skeleton()
    for index, ring in enumerate(RINGS):
        skeleton.add(ring, "root", MOUTH - (0, 0, 0.2 * index))
    for lip, around in LIPS.items():
        skeleton.add(lip, RINGS[0], MOUTH + turned(roll=around) @ (0, 0.13, 0))
    skeleton.add("head", RINGS[0], MOUTH + (0, -0.02, 0.1))
    skeleton.add("jaw", "head", skeleton["head"] + BUILD.head * vec(JAW_HINGE))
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
    longer = 0.04 * noise(offset * (1, 1, 0), 0.035, 6) + 0.095 * np.cos(3 * around)
    return np.asarray(points - np.outer(longer * np.clip(offset[:, 2] / 0.17, 0, 1), (0, 0, 1)))


def sculpt_belly(body: Sculpture) -> None:
    def show(shape: Shape, blend: float, pallor: float) -> None:
        body.add(shape, BELLY, graded(SKELETON, RINGS, 2), blend)
        body.paint(shape.lumpy(0.006, 0.03), STRETCHED, 0.014, pallor)

    show(ribcage((0.16, 0.24, 0.09), 0.055).at((-0.01, HEIGHT - 0.07, 0.5), turned(90)), 0.03, 0.5)
    hand = union([digit(np.vstack([(0, 0, 0), finger_points(Build(hand=1.25), finger)]) * (1.3, 0.5, 1), 0.014, 0.009)
                  for finger in FINGERS])
    show(hand.at((0.06, HEIGHT - 0.118, 0.0), turned(0, 16, 26)), 0.03, 0.6)
    show(hand.at((-0.17, HEIGHT - 0.1, 0.2), turned(0, -24, -20), (-1, 1, 1)), 0.03, 0.8)


def sculpt_head() -> list[Sculpture]:
    body = Sculpture(0.003, 1100, 1.15)
    head = Head(body, BUILD, SKELETON, STRETCHED, jaw=1.7)
    head.add_skull()
    head.add_nose(is_rotted=True)
    head.open_sockets(1.1)
    head.paint(ball((0.032, 0.02, 0.085), (0.018, 0.04, 0.03)).mirrored().lumpy(0.016, (0.004, 0.06, 0.01)), GORE,
               0.006, 0.9)
    head.paint(ball((0.031, 0.039, 0.075), (0.02, 0.016, 0.03)).mirrored(), DARK, 0.005)
    head.open_mouth(0.028)
    head.tear_mouth(8)
    head.paint(ball((-0.05, 0.1, 0.04), (0.07, 0.07, 0.09)).lumpy(0.04, (0.008, 0.06, 0.02)), HIDE, 0.005)
    head.paint(ball((0, -0.11, 0.06), 0.06).lumpy(0.025, (0.005, 0.07, 0.02)), GORE, 0.008, 0.9)
    # It has taken root in him.
    for x, y in ((-0.036, 0.05), (0.042, 0.085), (0.05, 0.005), (-0.05, -0.005), (0.004, 0.112)):
        root = tube([(1.7 * x, 1.3 * y + 0.01, -0.07), (1.55 * x, 1.25 * y + 0.01, 0.04), (x, y, 0.078)],
                    (0.018, 0.011, 0.004))
        head.add(root.lumpy(0.003, 0.012), 0.004, material=HIDE)
    return [body, head.teeth(4, longest=0.022, triangles=260)]


def sculpt() -> gltf.Primitive:
    body, teeth = Sculpture(0.0055, 2700, 0.8), Sculpture(0.003, 600, 0.5)
    back = graded(SKELETON, RINGS, 2)
    trunk = loft([(-1.14, 0.03, 0.02, 0.07), (-1.0, 0.13, 0.06, 0.05), (-0.65, 0.2, 0.13, 0.0),
                  (-0.25, 0.15, 0.11, 0.01),
                  (0.15, 0.22, 0.115, 0), (0.55, 0.33, 0.11, 0), (0.85, 0.27, 0.14, 0), (1.02, 0.17, 0.15, 0)])
    body.add(trunk.at((0, HEIGHT, 0), turned(90)).displaced(ringed, 0.025), HIDE, back)
    for side in (1, -1):
        frill = [ball((side * width, HEIGHT - 0.03, z), (0.075, 0.014, 0.07),
                      turned(24 * np.sin(17 * z + side), 0, -14 * side))
                 for z, width in zip(np.linspace(-0.85, 0.8, 13).tolist(),
                                     np.interp(np.arange(13), (0, 2, 5, 10, 12),
                                               (0.16, 0.19, 0.15, 0.34, 0.31)).tolist())]
        body.add(union(frill, 0.02).lumpy(0.008, 0.04), HIDE, back, 0.025)
    body.paint(box((0, -0.04, 0), (0.14, 0.1, 1.2), 0.05).lumpy(0.03, 0.05), BELLY, 0.03)
    sculpt_belly(body)
    sleeve = lathe([(0.1, -0.04), (0.165, -0.04), (0.195, 0.08), (0.19, 0.19), (0.168, 0.19), (0.145, 0.08)])
    torn = sleeve.at(MOUTH, turned(90)).warped(ragged, 0.14).lumpy(0.01, (0.02, 0.02, 0.1))
    body.add(torn, HIDE, nearest_lips, 0.03)
    body.cut(rod(MOUTH + (0, 0, 0.06), MOUTH - (0, 0, 0.06), 0.1, 0.07).lumpy(0.008, 0.025), 0.02)
    body.paint(rod(MOUTH + (0, 0, 0.05), MOUTH + (0, 0, 0.2), 0.15, 0.175), GORE, 0.012)
    body.paint(ball(MOUTH - (0, 0, 0.03), 0.13), DARK, 0.02)
    rng = np.random.default_rng(2)
    for lip, around in LIPS.items():
        for aside in np.linspace(-36, 36, 7).tolist():
            out = turned(roll=around + aside)[:, 1]
            root = MOUTH + 0.176 * out + (0, 0, 0.15 + 0.09 * np.cos(np.radians(3 * aside)))
            span = rng.uniform(0.07, 0.14)
            teeth.add(thorn(root, span * unit(rng.normal((0, 0, 1), 0.15) - 0.5 * out), -0.6 * span * out, 0.012), HOOK,
                      lip)
    return bake([body, teeth, *sculpt_head()], 448, SKELETON)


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
    for (lip, around), share in zip(LIPS.items(), (1.0, 0.85, 1.1)):
        pose.turn(lip, about(turned(roll=around)[:, 0], 0.9 * (GAPE_AT_REST - share * stance.gape)))
    shown = float(ramp(30, 66, stance.gape))
    pose.move("head", pose["head"] + pose.frame_of(RINGS[0])[0] @ (0, 0.02 * shown, 0.2 * shown - 0.16))
    pose.turn("head", turned(20 - 26 * shown, 0, 8 * shown))
    pose.scale("head", 0.7 + 0.3 * shown)
    pose.turn("jaw", turned(38 * shown - 20))
    return pose


path = partial(path_over, HEIGHT)
HEAPED = Stance(path((0.12, 0.26, 0.62), (0.0, 0.4, 0.36), (-0.2, 0.24, 0.08), (-0.2, -0.25), (0.1, -0.52),
                     (0.5, -0.6)), 2, 0.86)
ROUSED = Stance(path((-0.06, 1.16, 0.5), (-0.08, 1.02, 0.2), (-0.16, 0.56, 0.1), (0.06, 0.16, -0.12), (0.42, -0.36),
                     (0.66, -0.8)), 31)
REARING = Stance(path((-0.12, 1.68, 0.56), (-0.1, 1.66, 0.24), (0.2, 1.14, 0.06), (-0.12, 0.46, 0.1), (-0.2, -0.2),
                      (0.3, -0.55)), 58, 1.16)
FASTENING = Stance(path((0, 1.54, 1.15), (0.02, 1.51, 0.8), (0.1, 0.96, 0.5), (-0.04, 0.3, 0.2), (0.02, -0.15),
                        (0.2, -0.55)), 64, 1.2)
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
                       (-0.04, HEIGHT + hump, -0.25), (0.06, -0.6 - 0.4 * ahead), (0.1, -1.1)), 34, 0.96 + 0.6 * ahead,
                  time)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: casting(HEAPED, time, 0.14), 5.0),
            clips.loop("alert", lambda time: casting(ROUSED, time, 0.07), 3.0), clips.loop("walk", looping, keys=13),
            clips.loop("wind_up", lambda time: casting(REARING, time, 0.015), 0.8, 9),
            clips.held("strike", FASTENING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.35, HEAPED._replace(fullness=1.5, gape=70)), (0.7, BURST)])]


RECIPES = [rigged("creatures/leech", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
