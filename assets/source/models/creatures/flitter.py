"""The flitter: the upper half of someone starved, whose fingers have grown into wings. It ends at the ribs, and its
spine trails. Its eyes have been put out, and its mouth is torn back to the ears.

First, rags beating at the height of your head, and wet hair hanging from them.
Second, the pale ribs, and that there is nothing below them but what has fallen out.
Last, when it has shut its wings and dived, the face that comes through the hair, with its skin spread all round you.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE
from ..animal.parts import digit
from ..animal.spine import graded
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import RIBS, ribs_at
from ..human.build import GAPE_AT_REST, JAW_HINGE, SIDES, Build
from ..human.hair import HAIR, add_hair_bones, hang_strings, sculpt_strings
from ..human.head import Head, mark_eyes
from ..human.stance import Animator
from ..noise import fractal, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, rod, slab, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, length, lerp, on_side, ramp, turned, unit, vec

SIZE = 1.25
BUILD = Build(head=1.3, flesh=0.0)
SKIN = materials.skin((0.17, 0.145, 0.12), (0.035, 0.016, 0.014), (0.02, 0.014, 0.01), filth=0.7, wetness=0.95)
WEB = materials.skin((0.14, 0.115, 0.09), (0.03, 0.008, 0.007), (0.012, 0.007, 0.006), veins=1.0, filth=0.9)
PALE = materials.skin((0.4, 0.37, 0.31), (0.06, 0.035, 0.035), veins=0.9, filth=0.55, wetness=0.8)
CHEST, HEAD = vec((0, 1.5, 0)), vec((0, 1.68, 0.17))
ARM = ((0.11, 1.58, 0), (0.29, 1.52, 0), (0.52, 1.76, 0))
FINGERS = (((0.8, 1.82, 0), (1.1, 1.56, 0)), ((0.76, 1.52, 0), (0.88, 1.1, 0)), ((0.56, 1.38, 0), (0.5, 0.98, 0)))
SPINE = ((0, 1.3, -0.06), (0, 1.1, -0.05), (0, 0.9, -0.05))


def skeleton_of_flitter() -> Skeleton:
    skeleton = Skeleton()
    skeleton.add("chest", "root", CHEST)
    skeleton.add("neck", "chest", (0, 1.6, 0))
    skeleton.add("head", "neck", HEAD)
    skeleton.add("jaw", "head", HEAD + BUILD.head * vec(JAW_HINGE))
    add_hair_bones(skeleton, BUILD, 0.04)
    skeleton.add_chain("spine", "chest", SPINE)
    for letter, side in SIDES.items():
        arm = skeleton.add_chain(f"wing.{letter}", "chest", [on_side(side, joint) for joint in ARM])
        for index, (knuckle, _) in enumerate(FINGERS):
            skeleton.add_chain(f"finger.{letter}{index}", arm[-1], [on_side(side, ARM[-1]), on_side(side, knuckle)])
    mark_eyes(skeleton, BUILD)
    skeleton.mark("weapon", "head", HEAD + (0, -0.05, 0.12))
    skeleton.mark("heart", "chest", CHEST)
    return skeleton


SKELETON = skeleton_of_flitter()


def sculpt_head() -> list[Sculpture]:
    body = Sculpture(0.003, 1200, 1.6)
    head = Head(body, BUILD, SKELETON, PALE, jaw=1.0)
    head.add_skull()
    head.add_nose()
    head.open_sockets()
    for x, drop in ((0.033, 0.05), (-0.03, 0.03)):
        wept = ball((x, 0.035 - 0.6 * drop, 0.085), (0.011, drop, 0.03))
        head.paint(wept.lumpy(0.012, (0.004, 0.06, 0.02)), GORE, 0.004, 0.9)
    head.paint(ball((0, 0.15, 0.05), (0.1, 0.055, 0.1)).lumpy(0.035, (0.005, 0.1, 0.03)), HAIR, 0.004)
    head.open_mouth(0.03)
    head.tear_mouth(3)
    head.paint(ball((0, -0.1, 0.06), (0.05, 0.07, 0.07)).lumpy(0.025, (0.005, 0.07, 0.02)), GORE, 0.008, 0.9)
    return [body, head.teeth(6, longest=0.017, missing=0.15, triangles=380)]


def sculpt_body() -> Sculpture:
    body = Sculpture(0.004, 1200, 0.75)
    trailing = graded(SKELETON, ["chest", *(f"spine.{index}" for index in range(len(SPINE)))], 1)
    middle = CHEST - (0, 0.06, 0)
    body.add(ball(middle, (0.128, 0.195, 0.1)), GORE, "chest")
    body.cut(ball(middle + (0, -0.18, 0.07), (0.085, 0.15, 0.08)), 0.01)
    ribs = union([rib for index in range(len(RIBS)) for rib in ribs_at(index)]).grown(0.003)
    body.add(ribs.at(middle - (0, 0.38, 0), scale=1.1), PALE, "chest", 0.005)
    body.add(tube([(0.01, 1.59, 0.065), (0.08, 1.605, 0.04), ARM[0]], (0.012, 0.011, 0.03)).mirrored(), PALE, "chest",
             0.015)
    body.add(digit([(0, 1.58, -0.02), (0, 1.66, 0.05), HEAD], 0.04, 0.03), SKIN, ("neck", "head"), 0.02)
    for height in np.linspace(1.32, 0.8, 14).tolist():
        size = 0.012 + 0.028 * (height - 0.8)
        body.add(union([rod((0, height, -0.055), (0, height - 0.03, -0.055), size, 0.6 * size),
                        ball((0, height, -0.06), (1.9 * size, 0.008, 0.012))]), PALE, trailing, 0.004)
    for x, drop in ((0.06, 0.42), (-0.05, 0.56), (-0.09, 0.28)):
        gut = tube([(x, 1.36, 0), (0.9 * x, 1.36 - 0.4 * drop, 0), (0.5 * x, 1.36 - 0.75 * drop, -0.01),
                    (0.8 * x, 1.36 - drop, -0.02)], (0.034, 0.022, 0.015, 0.005))
        body.add(gut.lumpy(0.008, 0.03), GORE, trailing, 0.006)
    return body


def billowed(points: Array) -> Array:
    """The web hangs slack from the bones."""
    slack = 0.018 * noise(points * (1, 1, 0), (0.06, 0.25, 1), 7)
    return np.asarray(points + slack[:, None] * (0, 0, 1))


def sculpt_wings() -> Sculpture:
    wings = Sculpture(0.004, 1690, 0.5)
    wrist = vec(ARM[-1])
    tips = [vec(tip) for _, tip in FINGERS] + [vec((0.08, 1.26, 0))]
    edge = [point for one, other in zip(tips, tips[1:]) for point in (
        one, lerp(lerp(one, other, 0.25), wrist, 0.06), lerp(lerp(one, other, 0.7), wrist, -0.12))]
    sheet = slab(np.array([(0.08, 1.58, 0), (0.27, 1.56, 0), wrist, FINGERS[0][0], *edge, tips[-1]])[:, :2], 0.007,
                 0.003)
    for letter, side in SIDES.items():
        def torn(points: Array, reach: float, seed: int = 3 + int(side)) -> Array:
            """Into holes, and along lines from its wrist, so that no strip comes away."""
            offset = (points - wrist) * (1, 1, 0)
            rents = 1.3 * fractal(unit(offset), 0.085, seed, 2) + 1.5 * length(offset)
            holes = noise(offset, (0.045, 0.13, 1), seed) - 0.38
            return np.asarray(np.maximum(sheet.distance(points, reach), 0.04 * np.maximum(rents - 0.95, holes)))

        arm = [f"wing.{letter}.{index}" for index in range(2)]
        fingers = [[f"finger.{letter}{index}.{joint}" for joint in range(2)] for index in range(len(FINGERS))]
        wings.add(Shape(sheet.low, sheet.high, torn).warped(billowed, 0.02).at(scale=(side, 1, 1)), WEB,
                  ["chest", *arm, *(bone for finger in fingers for bone in finger)])
        wings.add(digit(ARM, 0.03, 0.018).at(scale=(side, 1, 1)), SKIN, arm, 0.008)
        for finger, (knuckle, tip) in zip(fingers, FINGERS):
            joints = [wrist, vec(knuckle), lerp(knuckle, tip, 0.55) + (0.015, 0.01, 0), vec(tip)]
            wings.add(digit(joints, 0.013, 0.006).at(scale=(side, 1, 1)), SKIN, finger, 0.006)
    return wings


def sculpt() -> gltf.Primitive:
    hair = sculpt_strings(SKELETON, BUILD, (-28, -46, -62, -84, -116, 30, 48, 68, 92, 130), 0.56)
    return bake([sculpt_body(), *sculpt_head(), sculpt_wings(), hair], 392, SKELETON)


class Stance(NamedTuple):
    chest: Vector
    turn: Vector
    head: Vector  # in the model's space
    gape: float  # its hair parts as its mouth opens
    lift: float  # of its wings
    wrap: float  # how far forward they are
    fold: float
    trail: float  # how far its hair and its spine stream behind it
    beat: float = 0.0  # how hard
    phase: float = 0.0


def posed(stance: Stance) -> Pose:
    pose = Pose(SKELETON)
    pose.move("chest", vec(stance.chest) - (0, 0.045 * stance.beat * wave(stance.phase, -0.08), 0))
    pose.turn("chest", turned(*stance.turn))
    pose.orient("head", turned(*stance.head))
    pose.turn("jaw", turned(stance.gape - GAPE_AT_REST, 0, 0.15 * stance.gape))
    hang_strings(pose, 44 * float(ramp(4, 16, stance.gape)) - 30, stance.trail)
    for index in range(len(SPINE)):
        swing = 7 * stance.beat * wave(stance.phase, -0.2 * index)
        pose.orient(f"spine.{index}", turned(stance.trail + swing, 0, 14 - 11 * index + 0.5 * swing))
    for letter, side in SIDES.items():
        def flap(lag: float) -> float:
            """The right wing is lame, and late."""
            return stance.beat * (0.92 + 0.08 * side) * wave(stance.phase, 0.03 * side - lag)

        fold = stance.fold + 14 * flap(-0.25) - 5 * side
        for index, (lift, wrap) in enumerate(((stance.lift + 24 * flap(0) + 5 * side, 0.5 * stance.wrap - 26 * flap(0)),
                                              (0.6 * fold, 0.4 * stance.wrap - 14 * flap(0.1)),
                                              (-fold, 0.5 * stance.wrap - 20 * flap(0.2)))):
            pose.turn(f"wing.{letter}.{index}", turned(0, -side * wrap, side * lift))
        for index in range(len(FINGERS)):
            pose.turn(f"finger.{letter}{index}.0", turned(0, 0, side * fold * (0.35 * index - 0.6)))
            pose.turn(f"finger.{letter}{index}.1",
                      turned(-8 * index, -side * (14 - 18 * flap(0.3)) * (1 - 0.4 * index)))
    return pose


HOVERING = Stance((0, 1.28, -0.1), (24, 12, 10), (36, 10, 14), 2, 10, 44, 44, 0, 0.7)
ROUSED = Stance((0, 1.28, 0), (6, -20, -16), (16, 0, -20), 8, 10, 36, 44, 2, 0.7)
STOOPING = Stance((0.05, 1.42, 0.36), (10, 14, 14), (24, 0, 10), 7, 24, 22, 72, 6, 0.12)
BITING = Stance((0, 1.15, 0.86), (4, -2, -7), (2, 0, -11), 17, 19, 24, 20, 8)
TUMBLING = Stance((0.05, 1.15, -0.45), (-10, 30, 28), (40, 40, 20), 8, -18, 70, 40, -10)
DEAD = Stance((0, 0.12, 0), (88, 20, 0), (70, 50, 0), 30, -18, 2, 42, 88)


def flying(name: str, stance: Stance, seconds: float) -> Clip:
    return Animator(posed).loop(name, lambda time: stance._replace(phase=time), seconds, 9)


def swooping(time: float) -> Pose:
    """Laid over the beat of its wings, which keeps its own time."""
    pose = Pose(SKELETON)
    turn = turned(14, 0, 10 * wave(time))
    pose.turn("root", turn)
    pose.move("root", vec((0.06 * wave(time, 0.2), 0.07 * wave(2 * time), 0)) + ROUSED.chest - turn @ ROUSED.chest)
    return pose


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [flying("idle", HOVERING, 0.46), flying("alert", ROUSED, 0.46), Clip("walk", swooping, 1.0, 17, ["root"]),
            flying("wind_up", STOOPING, 0.16), clips.held("strike", BITING), clips.held("flinch", TUMBLING),
            clips.sequence("die", [(0, TUMBLING), (0.4, STOOPING._replace(chest=(0, 0.8, -0.2), turn=(50, 20, 30))),
                                   (0.7, DEAD)])]


RECIPES = [rigged("creatures/flitter", SKELETON, sculpt, animate, {"step_length": 2.0}, SIZE)]
