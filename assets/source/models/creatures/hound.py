"""The hound: a pit dog grown as high as a pony, blind and starved, in its collar still. Its face has worn down to the
skull, its cheeks have torn into cords, and its forelegs end in a man's hands.

First, a broad pale skull, carried low and swinging, under a hump of matted hair.
Second, the ribs, the trot, and the chain that drags.
Last, when it sinks to the floor and springs, the teeth; and the hands.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, mange
from ..animal.parts import digit, lock_of_hair, ribcage, thorn
from ..animal.spine import graded
from ..animation import Clip, footfall, rigged, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy, muscle
from ..human.build import FINGERS, SIDES, Build, finger_points
from ..human.hair import HAIR
from ..human.head import DARK, TEETH
from ..human.stance import Animator
from ..sculpture import Sculpture
from ..shapes import Shape, ball, ring, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, on_side, turned, vec

BUILD = Build(hand=1.25, fingers=1.25, flesh=0.15)
SIZE = 1.18
STEP_LENGTH = 0.7
SKULL_SCALE = vec((1.6, 1.55, 0.92))
GAPE_AT_REST = 30.0
HIDE = mange((0.022, 0.018, 0.015), (0.2, 0.165, 0.13))
BARE = materials.skin((0.28, 0.24, 0.19), (0.05, 0.03, 0.03), filth=0.7, wetness=0.7)
SKULL = materials.bone((0.44, 0.39, 0.3), (0.035, 0.018, 0.01), 0.62)
IRON = materials.metal((0.2, 0.2, 0.2), (0.06, 0.032, 0.018), 0.7)
PASTERN = vec((0, 0.29, -0.07))


def skeleton_of_hound() -> Skeleton:
    skeleton = Skeleton()
    for bone, parent, place in (("chest", "root", (0, 0.92, 0.12)), ("spine", "chest", (0, 1.02, -0.24)),
                                ("hips", "spine", (0, 0.97, -0.56)), ("tail", "hips", (0, 0.98, -0.7)),
                                ("neck", "chest", (0, 0.98, 0.33)), ("head", "neck", (0, 0.98, 0.66)),
                                ("jaw", "head", (0, 0.915, 0.65)), ("chain", "neck", (0.03, 0.82, 0.49))):
        skeleton.add(bone, parent, place)
    for letter, side in SIDES.items():
        for parent, limb in (("chest", {"arm": (0.16, 0.88, 0.24), "forearm": (0.2, 0.5, 0.04),
                                        "hand": (0.2, 0.065, 0.24)}),
                             ("hips", {"thigh": (0.09, 0.92, -0.6), "shin": (0.15, 0.6, -0.36),
                                       "hock": (0.15, 0.33, -0.73), "foot": (0.15, 0.04, -0.66)})):
            for bone, place in limb.items():
                skeleton.add(f"{bone}.{letter}", parent, on_side(side, place))
                parent = f"{bone}.{letter}"
        skeleton.mark(f"eye.{letter}", "head", skeleton["head"] + (0.07 * side, 0.055, 0.14))
    skeleton.mark("heart", "chest", (0, 0.85, 0.1))
    for marker in ("weapon", "leak"):
        skeleton.mark(marker, "jaw", skeleton["jaw"] + turned(GAPE_AT_REST) @ (0, -0.02, 0.3))
    return skeleton


SKELETON = skeleton_of_hound()


def on_head(shape: Shape) -> Shape:
    return shape.at(SKELETON["head"], scale=SKULL_SCALE)


def on_jaw(shape: Shape) -> Shape:
    return shape.at(SKELETON["jaw"], turned(GAPE_AT_REST), SKULL_SCALE)


def sculpt_trunk(body: Sculpture) -> None:
    back = graded(SKELETON, ("head", "neck", "chest", "spine", "hips"), 2)
    body.add(ribcage((0.225, 0.35, 0.25), 0.062).at((0, 0.85, 0.05), turned(94)), BARE, back)
    body.add(tube([(0, 0.96, -0.12), (0, 1.0, -0.36), (0, 0.95, -0.6)], (0.09, 0.05, 0.07)), HIDE, back, 0.06)
    body.add(tube([(0, 0.94, 0.26), (0, 0.97, 0.46), (0, 0.99, 0.66)], (0.16, 0.105, 0.085)), HIDE, back, 0.04)
    body.add(muscle(vec((0.05, 0.82, 0.3)), vec((0.05, 0.97, 0.67)), 0.024).mirrored(), HIDE, back, 0.015)
    body.add(rod((0.075, 1.03, -0.5), (0.05, 0.93, -0.71), 0.028, 0.02).mirrored(), HIDE, "hips", 0.04)
    for index, z in enumerate(np.linspace(0.42, -0.62, 17).tolist()):
        top = float(np.interp(z, (-0.62, -0.36, -0.15, 0.1, 0.3, 0.42), (1.0, 1.035, 1.05, 1.07, 1.04, 1.02)))
        rise = (0.035 + 0.06 * np.exp(-((z - 0.12) / 0.25) ** 2)) * (1 + 0.3 * np.sin(2.4 * index))
        body.add(rod((0, top, z), (0.008 * np.sin(index), top + rise, z - 0.025), 0.019, 0.009), BARE, back, 0.018)
    body.add(digit([(0, 0.98, -0.68), (0, 0.9, -0.8), (0.01, 0.74, -0.86), (0.03, 0.56, -0.84)], 0.02, 0.009), HIDE,
             "tail", 0.02)


def sculpt_legs(body: Sculpture) -> None:
    anatomy = Anatomy(body, BUILD, SKELETON, HIDE)
    for letter, side in SIDES.items():
        arm, hand, hock, foot = (f"{bone}.{letter}" for bone in ("arm", "hand", "hock", "foot"))
        body.add(ball(on_side(side, (0.16, 1.0, 0.2)), (0.075, 0.21, 0.13), turned(-16, 0, 5 * side)), HIDE, "chest",
                 0.025)
        anatomy.add_limb((arm, f"forearm.{letter}", hand), 2.3)
        anatomy.add_limb((f"thigh.{letter}", f"shin.{letter}", hock), 1.9)
        body.add(muscle(SKELETON[f"thigh.{letter}"] + (0, 0.04, -0.04), SKELETON[f"shin.{letter}"], 0.06, 0.3), HIDE,
                 f"thigh.{letter}", 0.03)
        body.add(digit([SKELETON[hock] + (0, 0.05, -0.03), SKELETON[hock], SKELETON[foot]], 0.019, 0.02), HIDE, hock,
                 0.015)
        for spread in (-0.03, 0.0, 0.03):
            body.add(thorn(SKELETON[foot], (spread, 0, 0.12), (0, -0.035, 0), 0.019), HIDE, foot, 0.008)
        fingers = [digit(np.vstack([(0, 0, 0), finger_points(BUILD, finger)]) * (0.95, 1, 1), 0.015, 0.009)
                   for finger in FINGERS]
        palm = ball((0, -0.004, 0.055), (0.042, 0.017, 0.06))
        body.add(union([palm, *fingers], 0.004).at(SKELETON[hand], turned(4), (side, 1, 1)), BARE, hand, 0.015)
        body.paint(ball(SKELETON[hand], 0.24).lumpy(0.07, 0.04), BARE, 0.05)


def sculpt_head(body: Sculpture) -> None:
    body.focus(SKELETON["head"] + (0, -0.04, 0.2), 0.24, 2.3)
    for shape, blend in ((ball((0, 0.025, 0.06), (0.066, 0.062, 0.1)), 0.02),
                         (rod((0, 0.085, -0.02), (0, 0.072, 0.12), 0.009, 0.006), 0.02),
                         (rod((0.014, 0.008, 0.14), (0.007, -0.012, 0.345), 0.04, 0.023).mirrored(), 0.025),
                         (tube([(0.05, -0.01, 0.01), (0.092, -0.008, 0.08), (0.07, -0.006, 0.14), (0.036, -0.01, 0.2)],
                               (0.012, 0.011, 0.014, 0.01)).mirrored(), 0.012),
                         (rod((0.066, 0.035, 0.115), (0.02, 0.04, 0.165), 0.016, 0.014).mirrored(), 0.035)):
        body.add(on_head(shape), SKULL, "head", blend)
    for side, droop in ((1.0, 0.0), (-1.0, 0.005)):
        socket = ball((0.044 * side, 0.036 - droop, 0.16), (0.025, 0.014 + droop, 0.05),
                      turned(0, -10 * side, 30 * side))
        body.cut(on_head(socket), 0.008)
        body.paint(on_head(socket.grown(0.005).lumpy(0.004, 0.012)), DARK, 0.008)
    body.cut(on_head(ball((0, 0.036, 0.36), (0.06, 0.034, 0.1), turned(18)).lumpy(0.004, 0.012)), 0.004)
    nostril = rod((0.002, 0.03, 0.235), (0.012, 0.006, 0.31), 0.005, 0.01).mirrored().lumpy(0.003, 0.01)
    body.cut(on_head(nostril), 0.003)
    body.paint(on_head(nostril.grown(0.003)), DARK, 0.004)
    for side in SIDES.values():
        stain = ball((0.05 * side, 0.012, 0.17), (0.014, 0.03, 0.04)).lumpy(0.018, (0.004, 0.04, 0.01), int(side))
        body.paint(on_head(stain), GORE, 0.005, 0.9)
    body.paint(on_head(ball((0.02, 0.04, -0.01), (0.12, 0.12, 0.11)).lumpy(0.04, 0.03)), HIDE, 0.008)
    body.paint(on_head(ball((0, -0.045, 0.22), (0.075, 0.036, 0.26)).lumpy(0.02, (0.005, 0.04, 0.01))), GORE, 0.008)
    mandible = tube([(0.058, 0.02, 0.0), (0.05, -0.025, 0.05), (0.032, -0.024, 0.19), (0.012, -0.018, 0.345)],
                    (0.014, 0.022, 0.016, 0.014)).mirrored()
    body.add(on_jaw(mandible), SKULL, "jaw", 0.012)
    body.add(on_jaw(union([ball((0, -0.022, 0.15), (0.034, 0.012, 0.18)),
                           ball((0, -0.025, 0.02), (0.05, 0.022, 0.09))])), GORE, "jaw", 0.012)
    body.paint(on_jaw(ball((0, 0.0, 0.2), (0.07, 0.02, 0.22)).lumpy(0.012, 0.015)), GORE, 0.008)
    ridges = [rod((-0.02, -0.026, z), (0.02, -0.026, z + 0.004), 0.006) for z in np.linspace(0.13, 0.32, 10).tolist()]
    body.add(on_head(union(ridges)), GORE, "head", 0.004)
    throat = ball((0, -0.06, 0.06), (0.032, 0.034, 0.07))
    body.cut(on_head(throat), 0.01)
    body.paint(on_head(throat.grown(0.014)), DARK, 0.015)
    for side in SIDES.values():
        for along, radius in ((0.05, 0.026), (0.1, 0.016), (0.15 + 0.015 * side, 0.009), (0.2 + 0.02 * side, 0.006)):
            across = side * (0.078 - 0.2 * along)
            top = SKELETON["head"] + SKULL_SCALE * (across, -0.012, along)
            foot = SKELETON["jaw"] + turned(GAPE_AT_REST) @ (SKULL_SCALE * (0.82 * across, -0.02, along))
            body.add(muscle(top, foot, 0.6 * radius).grown(0.003 + 0.4 * radius), GORE,
                     graded(SKELETON, ("head", "jaw"), 1), 0.008)


def sculpt_mane() -> Sculpture:
    mane, rng = Sculpture(0.006, 660, 0.35), np.random.default_rng(7)
    back = graded(SKELETON, ("head", "neck", "chest", "spine"), 2)
    for side in SIDES.values():
        for seed, z in enumerate(np.linspace(0.66, 0.02, 9).tolist()):
            top, width = (float(np.interp(z, (0.0, 0.24, 0.5, 0.66), sizes))
                          for sizes in ((1.14, 1.25, 1.1, 1.1), (0.23, 0.25, 0.15, 0.135)))
            points = [(0, top, z), (0.75 * side * width, top - 0.05, z), (side * width, top - 0.2, z),
                      (side * width, top - rng.uniform(0.4, 0.68), z + 0.03)]
            mane.add(lock_of_hair(points, 0.03, seed + 10 * (side > 0)), HAIR, back, 0.02)
    return mane


def sculpt_teeth() -> Sculpture:
    teeth = Sculpture(0.002, 780)
    rng = np.random.default_rng(5)
    for place, bone, height, way in ((on_head, "head", -0.024, -1), (on_jaw, "jaw", -0.012, 1)):
        for side in SIDES.values():
            for along, span in ((0.14, 0.04), (0.175, 0.046), (0.21, 0.036), (0.245, 0.042), (0.275, 0.034),
                                (0.315, 0.056), (0.345, 0.03), (0.358, 0.024)):
                across = float(np.interp(along, (0.14, 0.32, 0.36), (0.044, 0.024, 0.006))) - 0.005 * (way > 0)
                reach = vec((0.15 * side, way, 0.12)) * span * rng.uniform(0.7, 1.2) + rng.normal(0, 0.002, 3)
                teeth.add(place(thorn((across * side, height, along - 0.012 * (way > 0)), reach, (0, 0, -0.25 * span),
                                      0.0035 + 0.085 * span)), TEETH, bone)
    return teeth


def sculpt_chain() -> Sculpture:
    chain = Sculpture(0.003, 300, 0.6)
    for z in (0.47, 0.495):
        chain.add(ring((0, 0.965, z), 0.118, 0.015, turned(84)), IRON, "neck", 0.02)
    for index in range(6):
        link = ring((0, 0, 0), 0.022, 0.007, turned(90)).at(scale=(1, 1.75, 1))
        chain.add(link.at(SKELETON["chain"] - (0, 0.062 * index, 0), turned(0, 25 + 85 * index)), IRON, "chain")
    return chain


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0045, 3200)
    sculpt_trunk(body)
    sculpt_legs(body)
    sculpt_head(body)
    return bake([body, sculpt_teeth(), sculpt_mane(), sculpt_chain()], 432, SKELETON)


class Stance(NamedTuple):
    chest: Vector
    turn: Vector  # of its chest
    back: Vector
    neck: Vector
    head: Vector  # in the model's space
    gape: float
    hands: Array  # the left's place and then the right's
    feet: Array
    chain: Vector = (0.0, 0.0, 0.0)
    roll: float = 0.0  # of its limbs, when it lies on its side


def posed(stance: Stance) -> Pose:
    pose, lying = Pose(SKELETON), turned(roll=stance.roll)
    pose.move("chest", stance.chest)
    for bone, turn in (("chest", stance.turn), ("spine", stance.back), ("hips", stance.back), ("neck", stance.neck)):
        pose.turn(bone, turned(*turn))
    pose.orient("head", turned(*stance.head))
    pose.orient("chain", turned(*stance.chain))
    pose.turn("jaw", turned(stance.gape - GAPE_AT_REST, 0.1 * stance.gape))
    for (letter, side), hand, foot in zip(SIDES.items(), stance.hands, stance.feet):
        pose.reach(f"hand.{letter}", hand, lying @ (0.6 * side, 0, -1))
        hang = float(np.interp(hand[1], (0.065, 0.22, 0.7, 1.3), (0, 70, 80, 30)))
        pose.orient(f"hand.{letter}", lying @ turned(hang, 16 * side))
        pose.reach(f"hock.{letter}", foot + lying @ PASTERN, lying @ (0.3 * side, 0, 1))
        pose.orient(f"hock.{letter}", lying)
    return pose


def pair(left: Vector, right: Vector) -> Array:
    return np.array([left, right])


SCENTING = Stance((0.02, 0.8, 0.1), (9, -10, 3), (-4, -7, 0), (32, 16, 0), (42, 22, -8), 9,
                  pair((0.24, 0.065, 0.4), (-0.22, 0.065, 0.14)), pair((0.4, 0.04, -0.66), (0.04, 0.04, -0.44)))
STALKING = Stance((0, 0.76, 0.0), (9, -14, -6), (-7, -8, 0), (14, 12, 0), (-4, -8, 12), 12,
                  pair((0.33, 0.065, 0.32), (-0.36, 0.065, 0.2)), pair((0.48, 0.04, -0.66), (0.1, 0.04, -0.6)))
CROUCHING = Stance((-0.1, 0.46, -0.26), (20, 14, 10), (-8, 8, 0), (-8, -14, 0), (-2, 6, -24), 15,
                   pair((0.3, 0.065, 0.36), (-0.42, 0.065, 0.1)), pair((-0.06, 0.04, -0.7), (-0.46, 0.04, -0.8)))
LEAPING = Stance((-0.1, 1.2, 0.54), (-12, 8, -26), (0, 3, 0), (-6, 4, 0), (10, 12, -58), 38,
                 pair((0.2, 1.0, 1.3), (-0.3, 0.9, 1.15)), pair((0.02, 0.16, -0.62), (-0.3, 0.3, -0.4)), (40, 0, 0))
COWERING = SCENTING._replace(chest=(-0.05, 0.62, -0.2), turn=(2, 22, 10), back=(-16, 12, 0), neck=(20, 34, 0),
                             head=(28, 62, -20), gape=26, feet=pair((-0.12, 0.04, -0.7), (-0.46, 0.04, -0.6)))
DEAD = Stance((0, 0.2, 0.05), (0, 0, 86), (-8, 0, 0), (-10, 6, 0), (0, -8, 88), 34,
              pair((0.72, 0.07, 0.4), (0.55, 0.06, 0.05)), pair((0.8, 0.08, -0.62), (0.66, 0.05, -0.35)), (0, 0, 88),
              96)


def panting(stance: Stance, time: float, breaths: int, cast: float) -> Stance:
    """Its head casts from side to side, by so many degrees."""
    swing = cast * (wave(time) + 0.5 * twitch(time, 4, 3))
    return stance._replace(chest=vec(stance.chest) + (0, 0.008 * wave(breaths * time), 0),
                           neck=vec(stance.neck) + (0, 0.6 * swing, 0),
                           head=vec(stance.head) + (0, swing, 12 * twitch(time, 3, 8)),
                           gape=stance.gape + 3 * wave(breaths * time), chain=(4 * wave(2 * time), 0, 5 * wave(time)))


def trotting(time: float) -> Stance:
    def steps(left: float) -> Array:
        return pair(footfall(time + left, STEP_LENGTH, 0.16, 0.45),
                    footfall(time + left + 0.5, STEP_LENGTH, 0.11, 0.45))
    return STALKING._replace(
        chest=(0.02 * wave(time), 0.8 + 0.025 * wave(2 * time, 0.4), 0.1),
        turn=(6, -8 + 5 * wave(time, 0.25), 6 * wave(time)),
        back=(-5, -3 - 5 * wave(time, 0.25), -4 * wave(time)), neck=(14, 6, 0), head=(14, -6, 12),
        hands=steps(0.0) + pair((0.2, 0.065, 0.26), (-0.22, 0.065, 0.24)),
        feet=steps(0.44) + pair((0.27, 0.04, -0.58), (0.0, 0.04, -0.6)),
        chain=(22 + 14 * wave(2 * time), 0, 12 * wave(time)))


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: panting(SCENTING, time, 7, 16), 5.0, 29),
            clips.loop("alert", lambda time: panting(STALKING, time, 8, 5), 3.2, 33),
            clips.loop("walk", trotting, keys=21),
            clips.loop("wind_up", lambda time: panting(CROUCHING, time, 3, 2), 0.6, 13),
            clips.held("strike", LEAPING), clips.held("flinch", COWERING),
            clips.sequence("die", [(0, COWERING), (0.4, SCENTING._replace(chest=(0, 0.45, 0.05))), (1, DEAD)])]


RECIPES = [rigged("creatures/hound", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.17, 0.2, 0.2]}, SIZE)]
