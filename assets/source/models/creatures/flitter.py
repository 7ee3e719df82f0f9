"""The flitter: something the size of an infant, flayed, whose fingers have grown into wings as broad as a passage. Its
eyes have never opened, and its lower jaw is in two halves, which part sideways.

First, rags beating at the height of your head.
Second, the small ribs, and the long legs that hang from them.
Last, the soft blind head, and the needles under it.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, slime
from ..animal.parts import digit, ribcage, thorn
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.build import SIDES
from ..human.head import DARK, TEETH
from ..human.stance import Animator
from ..noise import fractal, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, rod, slab, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, length, lerp, on_side, spline, turned, unit, vec

SKIN = materials.skin((0.15, 0.12, 0.095), (0.035, 0.016, 0.014), (0.02, 0.014, 0.01), filth=0.7, wetness=0.95)
WEB = materials.skin((0.045, 0.032, 0.024), (0.012, 0.006, 0.006), (0.007, 0.006, 0.005), veins=0.3, wetness=0.4)
SCALP = materials.skin((0.3, 0.265, 0.215), (0.06, 0.03, 0.03), veins=0.9, filth=0.5, wetness=0.9)
HORN = slime((0.012, 0.01, 0.008), (0.04, 0.025, 0.015))
CHEST, HEAD = vec((0, 1.5, 0)), vec((0, 1.63, 0.1))
SPLIT_AT_REST = 22.0  # degrees, of each half of its jaw
ARM = ((0.07, 1.58, 0), (0.27, 1.52, 0), (0.52, 1.76, 0))
FINGERS = (((0.8, 1.82, 0), (1.1, 1.56, 0)), ((0.76, 1.52, 0), (0.88, 1.1, 0)), ((0.56, 1.38, 0), (0.5, 0.98, 0)))
LEG = ((0.035, 1.24, 0.01), (0.08, 1.04, 0.13), (0.07, 0.82, 0.02))


def skeleton_of_flitter() -> Skeleton:
    skeleton = Skeleton()
    skeleton.add("chest", "root", CHEST)
    skeleton.add("neck", "chest", (0, 1.6, 0))
    skeleton.add("head", "neck", HEAD)
    for letter, side in SIDES.items():
        skeleton.add(f"jaw.{letter}", "head", HEAD + (0.04 * side, -0.015, 0.04))
        arm = skeleton.add_chain(f"wing.{letter}", "chest", [on_side(side, joint) for joint in ARM])
        for index, (knuckle, _) in enumerate(FINGERS):
            skeleton.add_chain(f"finger.{letter}{index}", arm[-1], [on_side(side, ARM[-1]), on_side(side, knuckle)])
        leg = skeleton.add_chain(f"leg.{letter}", "chest", [on_side(side, joint) for joint in LEG])
        skeleton.mark(f"weapon.{letter}", leg[-1], skeleton[leg[-1]] - (0, 0.08, 0))
    skeleton.mark("eye", "head", HEAD + (0, 0.02, 0.11))
    skeleton.mark("heart", "chest", CHEST)
    return skeleton


SKELETON = skeleton_of_flitter()


def sculpt_head(body: Sculpture) -> Sculpture:
    teeth, rng = Sculpture(0.0014, 700, 1.2), np.random.default_rng(6)
    body.focus(HEAD + (0, 0.03, 0.05), 0.13, 1.9)
    skull = union([ball((0, 0.06, 0.025), (0.064, 0.064, 0.1)), ball((0, -0.008, 0.085), (0.034, 0.034, 0.036)),
                   rod((0.03, -0.004, 0.092), (0.058, 0.0, 0.05), 0.011).mirrored()], 0.02)
    body.add(skull.lumpy(0.003, 0.04).at(HEAD), SCALP, "head", 0.01)
    for side, droop in ((1.0, 0.0), (-1.0, 0.006)):
        socket = ball(HEAD + (0.033 * side, 0.022 - droop, 0.126), (0.022, 0.014, 0.02), turned(0, 0, 22 * side))
        body.cut(socket, 0.014)
        body.paint(socket.at((0, -0.006, -0.012)).lumpy(0.008, (0.005, 0.04, 0.02)), WEB, 0.012)
    nostrils = rod(HEAD + (0.003, 0.008, 0.122), HEAD + (0.007, -0.012, 0.121), 0.002, 0.005).mirrored()
    body.cut(nostrils, 0.004, DARK)
    body.add(rod(HEAD + (0, -0.03, 0.06), HEAD + (0, -0.1, 0.01), 0.036, 0.03), DARK, "head", 0.01)
    body.paint(ball(HEAD + (0, -0.055, 0.08), (0.06, 0.042, 0.06)).lumpy(0.02, (0.005, 0.04, 0.02)), HORN, 0.006)
    body.paint(ball(HEAD + (0.03, 0.11, 0.02), 0.085).lumpy(0.04, (0.012, 0.06, 0.03)), WEB, 0.008, 0.9)
    for angle in np.linspace(-75, 75, 11).tolist():
        root = HEAD + (0, -0.026, 0.085) + 0.026 * turned(0, angle)[:, 2]
        teeth.add(thorn(root, rng.normal((0, -0.052, 0.008), (0.003, 0.01, 0.002)), (0, 0, -0.008), 0.0032), TEETH,
                  "head")
    for letter, side in SIDES.items():
        jaw, mirror = f"jaw.{letter}", (side, 1, 1)
        bone = np.array([(0, 0, 0), (0.022, -0.06, 0.025), (0.022, -0.12, 0.06), (0.004, -0.165, 0.08)])
        body.add(digit(bone, 0.012, 0.006).at(SKELETON[jaw], scale=mirror), SKIN, jaw, 0.006)
        for root in spline(bone[1:], 4):
            needle = thorn(root, rng.normal((-0.03, 0.008, 0.012), 0.005), (0, 0.006, -0.004), 0.003)
            teeth.add(needle.at(SKELETON[jaw], scale=mirror), TEETH, jaw)
    return teeth


def sculpt_body() -> list[Sculpture]:
    body = Sculpture(0.003, 2100, 1.2)
    body.add(ribcage((0.078, 0.115, 0.066), 0.027).at(CHEST), SKIN, "chest")
    body.add(tube([(0, 1.44, -0.02), (0, 1.33, -0.015), (0, 1.25, 0)], (0.04, 0.022, 0.03)), SKIN, "chest", 0.025)
    body.add(rod((0.045, 1.29, 0.01), (0.02, 1.235, 0.02), 0.013).mirrored(), SKIN, "chest", 0.02)
    body.add(rod((0.008, 1.585, 0.04), (0.08, 1.59, 0), 0.008, 0.02).mirrored(), SKIN, "chest", 0.012)
    body.add(rod((0, 1.58, -0.01), HEAD, 0.024, 0.02), SKIN, ("neck", "head"), 0.015)
    body.paint(ball((0, 1.37, 0.04), (0.04, 0.08, 0.05)).lumpy(0.02, (0.01, 0.05, 0.02)), GORE, 0.015, 0.9)
    for letter, side in SIDES.items():
        bones = [f"leg.{letter}.{index}" for index in range(len(LEG))]
        body.add(digit([SKELETON[bone] for bone in bones], 0.018, 0.009), SKIN, bones[:2], 0.012)
        for spread, span in ((-0.035, 0.9), (0.0, 1.1), (0.04, 1.0)):
            joints = np.array([(0, 0, 0), (0.7 * spread, -0.05, 0.035), (spread, -0.105, 0.04)])
            toe = SKELETON[bones[2]] + span * joints
            body.add(digit(toe, 0.008, 0.006), SKIN, bones[2], 0.004)
            body.add(thorn(toe[2], (0, -0.055, -0.005), (0, 0.008, -0.03), 0.007), HORN, bones[2])
    return [body, sculpt_head(body)]


def billowed(points: Array) -> Array:
    """The web hangs slack from the bones."""
    slack = 0.016 * noise(points * (1, 1, 0), (0.08, 0.2, 1), 7)
    return np.asarray(points + slack[:, None] * (0, 0, 1))


def sculpt_wings() -> Sculpture:
    wings = Sculpture(0.004, 2400, 0.6)
    wrist = vec(ARM[-1])
    tips = [vec(tip) for _, tip in FINGERS] + [vec((0.04, 1.1, 0))]
    edge = [point for one, other in zip(tips, tips[1:]) for point in (
        one, lerp(lerp(one, other, 0.25), wrist, 0.06), lerp(lerp(one, other, 0.7), wrist, -0.12))]
    sheet = slab(np.array([(0.04, 1.58, 0), (0.27, 1.56, 0), wrist, FINGERS[0][0], *edge, tips[-1]])[:, :2], 0.011,
                 0.004)
    for letter, side in SIDES.items():
        def torn(points: Array, reach: float, seed: int = 3 + int(side)) -> Array:
            """Along lines from its wrist, so that no piece comes away."""
            offset = (points - wrist) * (1, 1, 0)
            rents = fractal(unit(offset), 0.11, seed, 2) + 1.6 * length(offset)
            return np.asarray(np.maximum(sheet.distance(points, reach), 0.04 * (rents - 0.95)))

        arm = [f"wing.{letter}.{index}" for index in range(2)]
        fingers = [[f"finger.{letter}{index}.{joint}" for joint in range(2)] for index in range(len(FINGERS))]
        wings.add(Shape(sheet.low, sheet.high, torn).warped(billowed, 0.02).at(scale=(side, 1, 1)), WEB,
                  ["chest", f"leg.{letter}.0", *arm, *(bone for finger in fingers for bone in finger)])
        wings.add(digit(ARM, 0.022, 0.015).at(scale=(side, 1, 1)), SKIN, arm, 0.008)
        wings.add(thorn(wrist, (-0.03, 0.09, 0.03), (-0.02, -0.01, 0.05), 0.012).at(scale=(side, 1, 1)), SKIN, arm[1],
                  0.006)
        for finger, (knuckle, tip) in zip(fingers, FINGERS):
            joints = [wrist, vec(knuckle), lerp(knuckle, tip, 0.55) + (0.015, 0.01, 0), vec(tip)]
            wings.add(digit(joints, 0.013, 0.006).at(scale=(side, 1, 1)), SKIN, finger, 0.006)
    return wings


def sculpt() -> gltf.Primitive:
    return bake([*sculpt_body(), sculpt_wings()], 512, SKELETON)


class Stance(NamedTuple):
    chest: Vector
    turn: Vector
    head: Vector  # in the model's space
    split: float
    lift: float  # of its wings
    wrap: float  # how far forward they are
    fold: float
    kick: float  # how far its legs are thrown forward
    beat: float = 0.0  # how hard
    phase: float = 0.0


def posed(stance: Stance) -> Pose:
    pose = Pose(SKELETON)
    pose.move("chest", vec(stance.chest) - (0, 0.045 * stance.beat * wave(stance.phase, -0.08), 0))
    pose.turn("chest", turned(*stance.turn))
    pose.orient("head", turned(*stance.head))
    for letter, side in SIDES.items():
        def flap(lag: float) -> float:
            """The right wing is lame, and late."""
            return stance.beat * (0.92 + 0.08 * side) * wave(stance.phase, 0.03 * side - lag)

        pose.turn(f"jaw.{letter}",
                  turned(0.6 * (stance.split - SPLIT_AT_REST), 0, side * (stance.split - SPLIT_AT_REST)))
        fold = stance.fold + 14 * flap(-0.25) - 5 * side
        for index, (lift, wrap) in enumerate(((stance.lift + 24 * flap(0) + 5 * side, 0.5 * stance.wrap - 26 * flap(0)),
                                              (0.6 * fold, 0.4 * stance.wrap - 14 * flap(0.1)),
                                              (-fold, 0.5 * stance.wrap - 20 * flap(0.2)))):
            pose.turn(f"wing.{letter}.{index}", turned(0, -side * wrap, side * lift))
        for index in range(len(FINGERS)):
            pose.turn(f"finger.{letter}{index}.0", turned(0, 0, side * fold * (0.35 * index - 0.6)))
            pose.turn(f"finger.{letter}{index}.1",
                      turned(-8 * index, -side * (14 - 18 * flap(0.3)) * (1 - 0.4 * index)))
        kick = stance.kick + 22 * side + 5 * flap(0.35)
        pose.turn(f"leg.{letter}.0", turned(14 - kick, 0, 0.08 * side * kick))
        pose.turn(f"leg.{letter}.1", turned(30 + 52 * side - 0.5 * kick))
        pose.turn(f"leg.{letter}.2", turned(10 - 0.5 * kick))
    return pose


HOVERING = Stance((0, 1.52, -0.1), (42, 12, 8), (30, 10, 24), 2, 26, 12, 26, 46, 1.0)
ROUSED = Stance((0, 1.48, 0), (38, -14, -14), (8, 0, -28), 8, 30, 18, 24, 58, 0.95)
STOOPING = Stance((0, 1.66, 0.1), (8, 6, 12), (10, 0, 18), 30, 44, 20, 2, 70, 0.16)
RAKING = Stance((0, 1.46, 0.78), (14, -8, -20), (-6, 0, -24), 36, 14, 48, 12, 108, 0.0)
TUMBLING = Stance((0.1, 1.4, -0.5), (-22, 30, 28), (30, 40, 20), 20, -8, 84, 34, 50)
DEAD = Stance((0, 0.08, 0), (88, 20, 0), (80, 50, 0), 30, -18, 2, 42, -4)


def flying(name: str, stance: Stance, seconds: float) -> Clip:
    return Animator(posed).loop(name, lambda time: stance._replace(phase=time), seconds, 9)


def swooping(time: float) -> Pose:
    """Laid over the beat of its wings, which keeps its own time."""
    pose = Pose(SKELETON)
    turn = turned(20, 0, 13 * wave(time))
    pose.turn("root", turn)
    pose.move("root", vec((0.06 * wave(time, 0.2), 0.07 * wave(2 * time), 0)) + CHEST - turn @ CHEST)
    return pose


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [flying("idle", HOVERING, 0.46), flying("alert", ROUSED, 0.46), Clip("walk", swooping, 1.0, 17, ["root"]),
            flying("wind_up", STOOPING, 0.16), clips.held("strike", RAKING), clips.held("flinch", TUMBLING),
            clips.sequence("die", [(0, TUMBLING), (0.4, STOOPING._replace(chest=(0, 0.8, -0.2), turn=(50, 20, 30))),
                                   (0.7, DEAD)])]


RECIPES = [rigged("creatures/flitter", SKELETON, sculpt, animate, {"step_length": 2.0})]
