"""The leech: bloodless, nearly three times as long as a man, and with the last three that it swallowed still in it.

First, something pale, which arches out of its own coils on legs like a spider's.
Second, that the legs are their arms, which have come out through its sides and gone on growing.
Last, as it hangs over you, its end gapes, and there are teeth all the way down.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, slime
from ..animal.parts import digit, thorn
from ..animal.spine import graded, lay_along, path_over
from ..animation import Clip, footfall, rigged, twitch, wave
from ..baking import bake
from ..human.build import FINGERS, Build, finger_points
from ..human.clothing import loft
from ..human.head import DARK
from ..human.stance import Animator
from ..noise import noise
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, about, facing, lerp, ramp, turned, unit, vec

STEP_LENGTH = 0.45
HEIGHT = 0.19
RINGS = [f"ring.{index}" for index in range(18)]
LIPS = {f"lip.{index}": around for index, around in enumerate((8.0, 76.0, 150.0, 214.0, 292.0))}  # degrees from its top
GAPE_AT_REST = 50.0
MOUTH = vec((0, HEIGHT, 1.0))
HIDE = materials.skin((0.4, 0.41, 0.38), (0.04, 0.035, 0.05), (0.02, 0.02, 0.02), veins=1.0, filth=0.55, wetness=1.0)
BRUISED = slime((0.06, 0.055, 0.065), (0.012, 0.012, 0.016))
GULLET = slime((0.05, 0.028, 0.026), (0.012, 0.005, 0.005))
HOOK = materials.bone((0.46, 0.42, 0.33), (0.03, 0.01, 0.006), 0.5)


class Limb(NamedTuple):
    ring: int  # that it comes out of
    side: float
    span: float  # of its upper arm; its forearm is twice that

    @property
    def bones(self) -> list[str]:
        return [f"limb.{self.ring}.{index}" for index in range(3)]


LIMBS = [Limb(3, 1, 0.86), Limb(4, -1, 0.88), Limb(5, 1, 0.8), Limb(6, -1, 0.76), Limb(7, 1, 0.72), Limb(8, -1, 0.62)]


def skeleton_of_leech() -> Skeleton:
    skeleton = Skeleton()
    for index, ring in enumerate(RINGS):
        skeleton.add(ring, "root", MOUTH - (0, 0, 0.28 * index))
    for lip, around in LIPS.items():
        skeleton.add(lip, RINGS[0], MOUTH + turned(roll=around) @ (0, 0.17, 0))
    for limb in LIMBS:
        bones = np.array([(0.15, -0.04, 0), (limb.span, 0.1, 0), (2 * limb.span, -0.1, 0)])
        bones[:, 0] *= limb.side
        skeleton.add_chain(f"limb.{limb.ring}", RINGS[limb.ring], skeleton[RINGS[limb.ring]] + np.cumsum(bones, axis=0))
    skeleton.mark("eye", RINGS[0], MOUTH)
    skeleton.mark("heart", RINGS[4], skeleton[RINGS[4]])
    for marker in ("weapon", "leak"):
        skeleton.mark(marker, RINGS[0], MOUTH + (0, -0.07, 0.08))
    return skeleton


SKELETON = skeleton_of_leech()


def nearest_lips(points: Array) -> dict[str, Array]:
    way = unit((points - MOUTH) * (1, 1, 0))
    return {lip: np.exp(6 * way @ turned(roll=around)[:, 1]) for lip, around in LIPS.items()}


def swollen(points: Array) -> Array:
    """With slack folds along it."""
    return np.asarray(0.012 * np.abs(noise(points, (0.05, 0.05, 0.4), 3)) + 0.028 * noise(points, 0.17, 5))


def ragged(points: Array) -> Array:
    """Its rim is in tatters."""
    offset = points - MOUTH
    longer = 0.13 * noise(offset * (1, 1, 0), 0.05, 6)
    return np.asarray(points - np.outer(longer * np.clip(offset[:, 2] / 0.2, 0, 1), (0, 0, 1)))


def sculpt_meals(body: Sculpture) -> None:
    back = graded(SKELETON, RINGS, 2)
    for along, aside in ((0.2, 0.07), (-0.5, -0.09), (-1.15, 0.06)):
        middle = vec((aside, HEIGHT - 0.04, along))
        body.add(ball(middle, (0.22, 0.21, 0.36)).lumpy(0.035, 0.11), HIDE, back, 0.04)
        body.paint(ball(middle - (aside, 0.12, 0), (0.2, 0.2, 0.4)).lumpy(0.09, (0.05, 0.05, 0.2)), BRUISED, 0.03, 0.9)
        body.cut(ball(middle - (0, 0.22, 0), (0.05, 0.07, 0.26), turned(0, 150 * aside)).lumpy(0.025, 0.05), 0.01, GORE)
    body.add(union([ball((0, HEIGHT + 0.19, along), (0.03, 0.06, 0.035)) for along in np.arange(-2.6, 0.9, 0.13)]),
             HIDE, back, 0.03)


def sculpt_limb(limb: Limb) -> Sculpture:
    arm = Sculpture(0.007, 310, 0.7)
    shoulder, elbow, wrist = (SKELETON[bone] for bone in limb.bones)
    along = (0.0, 0.3, 0.8, 1.0)
    arm.add(tube([lerp(shoulder, elbow, share) for share in along], (0.085, 0.065, 0.036, 0.055)), HIDE, limb.bones[0])
    bowed = [lerp(elbow, wrist, share) + (0, 0.08 * np.sin(np.pi * share), 0) for share in (0, 0.08, 0.22, 0.55, 1)]
    arm.add(tube(bowed, (0.055, 0.038, 0.052, 0.028, 0.024)), HIDE, limb.bones[1], 0.01)
    arm.paint(ball(elbow, 0.16).lumpy(0.12, (0.25, 0.02, 0.02)), BRUISED, 0.04, 0.9)
    arm.paint(ball(wrist, 0.6).lumpy(0.3, (0.3, 0.02, 0.02)), GORE, 0.05, 0.85)
    fingers = [np.vstack([(0, 0, 0), finger_points(Build(hand=1.4, fingers=1.4), finger)]) for finger in FINGERS]
    hand = union([digit(points - np.outer((0, 0, 0, 0.025, 0.08), (0, 1, 0)), 0.017, 0.008) for points in fingers])
    arm.add(hand.at(wrist, turned(0, 90 * limb.side), (limb.side, 1, 1)), HIDE, limb.bones[2], 0.015)
    arm.paint(ball(shoulder, 0.15).lumpy(0.06, (0.2, 0.02, 0.02)), GORE, 0.02)
    arm.paint(ball(wrist + (0.36 * limb.side, 0, 0), 0.17), BRUISED, 0.06)
    return arm


def sculpt_teeth() -> Sculpture:
    teeth, rng = Sculpture(0.003, 800, 0.45), np.random.default_rng(2)
    for lip, around in LIPS.items():
        for depth, spread, count in ((0.19, 14, 2), (0.1, 24, 3)):
            for aside in np.linspace(-spread, spread, count).tolist():
                out, span = turned(roll=around + aside + rng.normal(0, 3))[:, 1], rng.uniform(0.07, 0.15)
                root = MOUTH + min(0.16 + 0.2 * depth, 0.19) * out + (0, 0, depth + rng.normal(0, 0.012))
                teeth.add(thorn(root, span * unit(rng.normal((0, 0, 0.5), 0.15) - out), (0, 0, -0.5 * span), 0.013),
                          HOOK, lip)
    for depth, count in ((0.01, 11), (0.12, 8)):
        for around in np.linspace(0, 360, count, endpoint=False) + rng.normal(200 * depth, 3, count):
            out, span = turned(roll=around)[:, 1], rng.uniform(0.05, 0.085) - 0.14 * depth
            teeth.add(thorn(MOUTH + (0.155 - 0.3 * depth) * out - (0, 0, depth), span * (vec((0, 0, 0.4)) - out),
                            (0, 0, -0.4 * span), 0.012), HOOK, graded(SKELETON, RINGS, 2))
    return teeth


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.011, 1350, 0.8)
    body.focus(MOUTH, 0.35, 1.7)
    back = graded(SKELETON, RINGS, 2)
    trunk = loft([(-3.85, 0.02, 0.02, 0.15), (-3.3, 0.13, 0.1, 0.09), (-2.5, 0.24, 0.17, 0.02), (-1.7, 0.26, 0.19, 0),
                  (-0.8, 0.2, 0.17, 0), (-0.1, 0.19, 0.17, 0), (0.6, 0.19, 0.17, 0), (0.85, 0.22, 0.21, 0),
                  (1.02, 0.21, 0.2, 0)])
    body.add(trunk.at((0, HEIGHT, 0), turned(90)).displaced(swollen, 0.04), HIDE, back)
    body.paint(box((0, -0.04, -2.7), (0.4, 0.14, 1.2), 0.05).lumpy(0.08, 0.08), BRUISED, 0.04)
    sculpt_meals(body)
    sleeve = lathe([(0.14, -0.04), (0.21, -0.04), (0.235, 0.08), (0.215, 0.23), (0.19, 0.23), (0.175, 0.08)])
    torn = sleeve.at(MOUTH, turned(90)).warped(ragged, 0.18).lumpy(0.01, (0.02, 0.02, 0.1))
    body.add(torn, HIDE, nearest_lips, 0.03)
    for around in LIPS.values():
        split = ball((0, 0.2, 0.26), (0.04, 0.12, 0.2)).lumpy(0.015, 0.04)
        body.cut(split.at(MOUTH, turned(roll=around + 36)), 0.01, GORE)
    throat = rod(MOUTH + (0, 0, 0.02), MOUTH - (0, 0, 0.36), 0.155, 0.07)
    body.cut(throat.lumpy(0.008, 0.025), 0.02)
    body.paint(ball(MOUTH + (0, -0.06, 0.2), 0.3).lumpy(0.12, (0.025, 0.025, 0.3)), GORE, 0.02, 0.9)
    body.paint(rod(MOUTH - (0, 0, 0.02), MOUTH + (0, 0, 0.36), 0.18, 0.205), GULLET, 0.01)
    body.paint(throat.grown(0.02), GORE, 0.02)
    body.paint(ball(MOUTH - (0, 0, 0.26), (0.14, 0.14, 0.2)), DARK, 0.03)
    return bake([body, sculpt_teeth(), *map(sculpt_limb, LIMBS)], 352, SKELETON)


class Stance(NamedTuple):
    path: Array  # from its mouth to its tail
    gape: float
    advance: float = 0.0  # how far ahead its hands are planted
    stride: float = 0.0  # the phase of its hands' steps
    fullness: float = 1.0


def right_neck(pose: Pose) -> None:
    """Untwists what it has lifted, so that its belly is forward however it is coiled."""
    for index, ring in enumerate(RINGS):
        left, _, ahead = pose.frame_of(ring)[0].T
        level = np.cross(ahead, np.cross((1, 0, 0), ahead))
        twist = np.degrees(np.arctan2(np.cross(left, level) @ ahead, left @ level))
        pose.turn(ring, about(ahead, float(twist * ramp(11, 6, index))))


def pose_limb(pose: Pose, limb: Limb, stance: Stance) -> None:
    rank, hand = limb.ring - LIMBS[0].ring, limb.bones[2]
    step = footfall(stance.stride + 0.37 * rank, STEP_LENGTH, 0.2)
    wrist = step + (limb.side * (0.86 - 0.02 * rank), 0.14, 0.6 - 0.15 * rank + stance.advance)
    slump = float(ramp(0.9, 0.3, pose[limb.bones[0]][1]) * ramp(1, 0.4, stance.fullness))
    pose.reach(hand, wrist, lerp((0.8 * limb.side, 0.9, 0.1 - 0.14 * rank), (-0.3 * limb.side, 0.1, -1), slump))
    pose.orient(hand, facing((0, -0.2, 1), (0, 1, 0)) @ turned(0, -90 * limb.side))


def posed(stance: Stance) -> Pose:
    pose = Pose(SKELETON)
    lay_along(pose, RINGS, stance.path)
    right_neck(pose)
    for limb in LIMBS:
        pose_limb(pose, limb, stance)
    for ring in RINGS[8:]:
        pose.scale(ring, (1, stance.fullness, 1))
    for (lip, around), share in zip(LIPS.items(), (1.0, 0.75, 1.1, 0.85, 1.05)):
        pose.turn(lip, about(turned(roll=around)[:, 0], 0.9 * (GAPE_AT_REST - share * stance.gape)))
    return pose


def coiled(*neck: Vector) -> Array:
    return path_over(HEIGHT, *neck, (-0.3, -1.1), (0.2, -1.35), (0.7, -1.0), (0.6, -0.4), (0.2, 0.0))


HEAPED = Stance(coiled((0.12, 1.05, 0.8), (0.08, 1.25, 0.38), (-0.1, 1.25, -0.2), (-0.3, 0.75, -0.75)), 14)
ROUSED = Stance(coiled((0.1, 1.3, 0.8), (0.06, 1.32, 0.35), (-0.12, 1.3, -0.2), (-0.3, 0.75, -0.75)), 32)
REARING = Stance(coiled((0.12, 1.92, 0.95), (0.06, 2.1, 0.5), (-0.08, 1.65, -0.1), (-0.25, 0.9, -0.65)), 46, 0.15)
FASTENING = Stance(coiled((0.03, 1.52, 1.15), (-0.04, 1.52, 0.7), (-0.2, 1.3, 0.1), (-0.34, 0.7, -0.55)), 47, 0.5)
SHRINKING = Stance(coiled((0.42, 0.7, 0.3), (0.16, 1.1, 0.05), (-0.16, 1.15, -0.35), (-0.36, 0.7, -0.8)), 0, -0.15)
BURST = Stance(coiled((0.3, HEIGHT, 1.0), (0.1, HEIGHT, 0.6), (-0.2, HEIGHT, 0.2), (-0.4, HEIGHT, -0.3)), 30,
               fullness=0.4)


def casting(stance: Stance, time: float, sweep: float) -> Stance:
    """For warmth."""
    sway = np.outer((1, 0.55, 0.1, 0, 0, 0, 0, 0, 0), (sweep * wave(time), 0.3 * sweep * wave(2 * time), 0))
    return stance._replace(path=stance.path + sway, gape=stance.gape + 6 + 6 * twitch(time, 3, 2))


def crawling(time: float) -> Stance:
    """It hauls itself along by its arms."""
    ahead = 0.5 * STEP_LENGTH * wave(time)
    path = coiled((0.06, 1.25, 0.9 + 0.5 * ahead), (0, 1.35, 0.45 + 0.5 * ahead), (-0.12, 1.25, 0.3 * ahead - 0.15),
                  (-0.3, 0.85, -0.7))
    path[4:, 0] += [0.06 * wave(time, -0.2 * bend) for bend in range(5)]
    return Stance(path, 26, stride=time)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: casting(HEAPED, time, 0.14), 5.0, 9),
            clips.loop("alert", lambda time: casting(ROUSED, time, 0.07), 3.0, 9),
            clips.loop("walk", crawling, keys=9),
            clips.loop("wind_up", lambda time: casting(REARING, time, 0.015), 0.8, 5),
            clips.held("strike", FASTENING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.35, HEAPED._replace(fullness=1.5, gape=70)), (0.7, BURST)],
                           keys=7)]


RECIPES = [rigged("creatures/leech", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
