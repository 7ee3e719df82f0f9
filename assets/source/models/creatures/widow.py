"""The widow: a spider that fills a passage, slung low between its knees. Its legs are long bones, and where its head
should be hangs a woman's, with her sockets crammed with eyes, and fangs that have grown out through her cheeks.

First, a white face at the height of a child's, behind wet hair, quite still.
Second, that the props and shadows round it are legs.
Last, the fangs; and the faces in the sac that it drags.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import GORE, shell, silk
from ..animal.parts import covered_face, digit, ribcage, thorn
from ..animation import Clip, footfall, rigged, twitch, wave
from ..baking import bake
from ..human.build import JAW_HINGE, SIDES, Build
from ..human.hair import add_hair_bones, hang_strings, sculpt_strings
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator
from ..sculpture import Sculpture
from ..shapes import ball, tube
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, facing, lerp, on_side, ramp, turned, unit, vec

BUILD = Build(head=1.6, flesh=0.2)
STEP_LENGTH = 0.5
SHELL = shell((0.055, 0.04, 0.028), (0.008, 0.006, 0.006), 0.08)
KNUCKLE = materials.bone((0.26, 0.22, 0.16), (0.02, 0.012, 0.008), 0.8)
SKIN = materials.skin((0.4, 0.37, 0.32), veins=0.9, filth=0.55, wetness=0.7)
SAC = silk((0.2, 0.19, 0.16), (0.016, 0.011, 0.011))
BEAD = materials.plain((0.003, 0.002, 0.002), 0.2)
THORAX = vec((0, 0.95, 0))
# For each pair, from the front: the hip, the knee and the ankle.
PAIRS = (((0.1, 0.98, 0.2), (0.4, 1.85, 0.62), (0.5, 0.19, 1.1)),
         ((0.15, 0.98, 0.09), (0.7, 1.8, 0.32), (0.95, 0.19, 0.55)),
         ((0.15, 0.98, -0.04), (0.72, 1.72, -0.2), (0.97, 0.19, -0.35)),
         ((0.11, 0.98, -0.15), (0.52, 1.9, -0.62), (0.68, 0.19, -1.1)))
LEGS = [(f"{letter}{pair}", side, pair) for letter, side in SIDES.items() for pair in range(len(PAIRS))]


def skeleton_of_widow() -> Skeleton:
    skeleton = Skeleton()
    skeleton.add("thorax", "root", THORAX)
    skeleton.add("sac", "thorax", (0, 1.0, -0.24))
    skeleton.add("neck", "thorax", (0, 0.98, 0.22))
    skeleton.add("head", "neck", (0, 1.0, 0.48))
    skeleton.add("jaw", "head", skeleton["head"] + BUILD.head * vec(JAW_HINGE))
    add_hair_bones(skeleton, BUILD, 0.04)
    for letter, side in SIDES.items():
        skeleton.add(f"fang.{letter}", "head", skeleton["head"] + on_side(side, (0.066, -0.02, 0.085)))
    for leg, side, pair in LEGS:
        for bone, parent, place in zip(("thigh", "shin", "foot"), ("thorax", f"thigh.{leg}", f"shin.{leg}"),
                                       PAIRS[pair]):
            skeleton.add(f"{bone}.{leg}", parent, on_side(side, place))
    mark_eyes(skeleton, BUILD)
    skeleton.mark("heart", "thorax", THORAX)
    skeleton.mark("weapon", "head", skeleton["head"] + (0, -0.16, 0.16))
    return skeleton


SKELETON = skeleton_of_widow()


def sculpt_legs() -> Sculpture:
    legs = Sculpture(0.008, 1800, 0.6)
    rng = np.random.default_rng(3)
    for leg, _, _ in LEGS:
        thigh, shin, foot = (f"{bone}.{leg}" for bone in ("thigh", "shin", "foot"))
        hip, knee, ankle = SKELETON[thigh], SKELETON[shin], SKELETON[foot]
        out = unit((ankle - hip) * (1, 0, 1))
        crook = lerp(knee, ankle, rng.uniform(0.34, 0.46)) + 0.1 * out
        legs.add(tube([hip, lerp(hip, knee, 0.25) + 0.03 * out, lerp(hip, knee, 0.8), knee],
                      (0.036, 0.044, 0.024, 0.036)),
                 SHELL, thigh)
        legs.add(digit([knee, crook, ankle], 0.032, 0.017), SHELL, shin, 0.02)
        legs.add(thorn(ankle, (0, -0.2, 0), 0.04 * out, 0.023), KNUCKLE, foot, 0.01)
        legs.add(thorn(knee, unit(knee - hip) * rng.uniform(0.1, 0.17), 0.03 * out, 0.03), KNUCKLE, thigh, 0.02)
        for share in (0.3, 0.65):
            spur = 0.06 * out + rng.normal(0, 0.025, 3) - (0, 0.09, 0)
            legs.add(thorn(lerp(crook, ankle, share), spur, (0, -0.02, 0), 0.015), SHELL, shin)
        for joint in (knee, crook):
            legs.paint(ball(joint, 0.1).lumpy(0.04, 0.03), KNUCKLE, 0.04)
    return legs


def sculpt_body() -> Sculpture:
    body = Sculpture(0.007, 750, 0.7)
    body.add(ribcage((0.17, 0.29, 0.13), 0.06).at(THORAX, turned(90)), KNUCKLE, "thorax")
    body.add(digit([(0, 0.98, 0.2), (0, 1.02, 0.34), (0, 1.02, 0.47)], 0.055, 0.04), SHELL, ("neck", "head"), 0.03)
    middle, radii = vec((0.02, 1.1, -0.68)), vec((0.31, 0.33, 0.46))
    body.add(ball(middle, radii, turned(14)).lumpy(0.06, 0.2, 2), SAC, "sac", 0.05)
    body.add(ball((-0.08, 0.82, -0.78), (0.17, 0.24, 0.22)).lumpy(0.04, 0.1), SAC, "sac", 0.12)
    face, hollows = covered_face()
    for pitch, yaw, roll in ((-52, 24, 40), (-24, -52, -25), (-8, 76, 110), (-78, -70, 0)):
        axes = turned(pitch, yaw, roll)
        place = middle + 1.12 * radii * axes[:, 2]
        body.add(face.at(place, axes, 1.25), KNUCKLE, "sac", 0.04)
        body.paint(hollows.at(place, axes, 1.25).grown(0.006), DARK, 0.012, 0.85)
    return body


def sculpt_head() -> list[Sculpture]:
    body = Sculpture(0.003, 1200, 1.3)
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.3)
    head.add_skull()
    head.add_nose()
    for side, eyes in ((1.0, ((0.02, 0.036, 0.007), (0.033, 0.043, 0.009), (0.046, 0.052, 0.006))),
                       (-1.0, ((0.021, 0.035, 0.008), (0.036, 0.04, 0.007), (0.034, 0.055, 0.006),
                               (0.048, 0.05, 0.005)))):
        socket = ball((0.032 * side, 0.043, 0.09), (0.026, 0.013, 0.02), turned(0, 20 * side, 26 * side))
        head.cut(socket, 0.008)
        head.paint(socket.at((0, -0.012, -0.008)).lumpy(0.016, (0.005, 0.06, 0.02), int(side)), GORE, 0.007, 0.9)
        head.paint(socket.grown(0.004), DARK, 0.006)
        for x, y, size in eyes:
            head.add(ball((x * side, y, 0.092 - 0.45 * x), size), 0, material=BEAD)
    head.open_mouth(0.027)
    head.tear_mouth(5)
    head.paint(ball((0, -0.09, 0.07), (0.04, 0.05, 0.06)).lumpy(0.012, (0.007, 0.05, 0.01)), GORE, 0.008, 0.9)
    for letter, side in SIDES.items():
        root = SKELETON[f"fang.{letter}"]
        fang = tube([(0, 0, 0), (0.025, -0.05, 0.05), (0.016, -0.14, 0.07), (-0.02, -0.24, 0.035)],
                    (0.016, 0.021, 0.013, 0.003))
        body.add(fang.at(root, scale=(side, 1, 1)), SHELL, f"fang.{letter}", 0.008)
    teeth = head.teeth(2, longest=0.02, missing=0.3)
    teeth.triangles = 250
    return [body, teeth]


def sculpt() -> gltf.Primitive:
    hair = sculpt_strings(SKELETON, BUILD, (-18, -36, -56, -76, -110, 30, 52, 76, 104, 135), 0.7)
    return bake([sculpt_legs(), sculpt_body(), *sculpt_head(), hair], 448, SKELETON)


class Stance(NamedTuple):
    thorax: Vector
    turn: Vector
    head: Vector  # in the model's space
    gape: float  # of its fangs too
    sac: float  # how far it is cocked
    ankles: Array  # in the order of LEGS
    roll: float = 0.0


def standing(raised: dict[str, Vector], spread: float = 1.0) -> Array:
    """Its ankles, no two of which are opposite."""
    strays = np.random.default_rng(4).uniform(-1, 1, (len(LEGS), 3)) * (0.07, 0, 0.14)
    return np.array([raised.get(leg, (SKELETON[f"foot.{leg}"] + stray) * (spread, 1, spread))
                     for (leg, _, _), stray in zip(LEGS, strays)])


def posed(stance: Stance) -> Pose:
    pose, lying = Pose(SKELETON), turned(roll=stance.roll)
    pose.move("thorax", stance.thorax)
    pose.turn("thorax", lying @ turned(*stance.turn))
    pose.turn("sac", turned(stance.sac))
    pose.orient("head", lying @ turned(*stance.head))
    hang_strings(pose, 36 * float(ramp(14, 44, stance.gape)), -85 * float(ramp(0.6, 0.25, stance.thorax[1])))
    pose.turn("jaw", turned(stance.gape - 24))
    for letter, side in SIDES.items():
        pose.turn(f"fang.{letter}", turned(14 - 1.1 * stance.gape, 0, side * (0.9 * stance.gape - 10)))
    closed = float(ramp(0, 168, stance.roll))
    for (leg, side, pair), ankle in zip(LEGS, stance.ankles):
        raised = max(float(unit(ankle - pose[f"thigh.{leg}"])[1]), 0)
        # As it rises, its knees keep clear of its face and of the walls.
        outward = (-0.34 if pair else 0.0) * side * float(ramp(1.0, 1.4, stance.thorax[1]))
        pose.reach(f"foot.{leg}", ankle, lerp((outward, 1, -0.6 * raised), (-side, 0, 0.9 - 0.6 * pair), closed))
        if stance.roll < 1:
            lifted = float(ramp(0.45, 1.2, ankle[1]))
            pose.orient(f"foot.{leg}",
                        facing(lerp((0, 0, 1), (0, 1, 0.7), lifted), lerp((0, 1, 0), (0.3 * side, 0.7, -1), lifted)))
    return pose


WAITING = Stance((0, 0.72, 0), (6, 4, -3), (-6, -8, 16), 4, 14, standing({}))
POISED = Stance((0.03, 1.0, 0), (4, -5, 4), (-8, 0, -32), 12, 30, standing({"l0": (0.42, 0.85, 1.15)}))
LOOMING = Stance((0, 1.46, 0.3), (-16, 5, -7), (4, 0, 34), 46, 56, standing({}, 0.8))
STABBING = Stance((0, 1.5, 0.85), (-10, -4, 8), (-8, 0, -16), 44, 40, standing({}, 0.75))
SHRINKING = Stance((0, 0.72, -0.34), (14, 14, 8), (40, 40, 10), 20, 6,
                   standing({"l0": (-0.05, 0.55, 0.5), "r0": (0.1, 0.45, 0.62)}, 0.85))
DEAD = Stance((0, 0.22, 0.1), (0, 10, 0), (-20, 20, 30), 30, -22,
              standing({leg: (0.6 * side, 0.8 + 0.05 * side, 0.1 * pair - 0.1) for leg, side, pair in LEGS}),
              168)


def trying_threads(stance: Stance, time: float, unrest: float) -> Stance:
    """Still, but that one foot after another lifts and is set down."""
    ankles = stance.ankles.copy()
    for leg, start in ((4, 0.02), (1, 0.4), (0, 0.7)):
        ankles[leg, 1] += 0.16 * unrest * float(ramp(start, start + 0.12, time) * ramp(start + 0.2, start + 0.16, time))
    return stance._replace(ankles=ankles, head=vec(stance.head) + (0, 0, 20 * unrest * twitch(time, 3, 2)),
                           gape=stance.gape + 3 * wave(3 * time), sac=stance.sac + 1.5 * wave(2 * time))


def running(time: float) -> Stance:
    """Four feet at a time, each a little after the one behind it, under a body that glides."""
    steps = [footfall(time + 0.5 * (pair + (side < 0)) + 0.05 * pair, STEP_LENGTH, 0.22, 0.55)
             for _, side, pair in LEGS]
    return POISED._replace(thorax=(0, 0.92 + 0.012 * wave(2 * time), 0), turn=(6, 3 * wave(time), 0),
                           sac=24 + 3 * wave(2 * time, 0.3), ankles=standing({}, 0.95) + steps)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: trying_threads(WAITING, time, 1.0), 6.0, 37),
            clips.loop("alert", lambda time: trying_threads(POISED, time, 0.7), 3.0, 31), clips.loop("walk", running),
            clips.loop("wind_up", lambda time: trying_threads(LOOMING, time, 0.25), 0.6, 13),
            clips.held("strike", STABBING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (1, DEAD)])]


RECIPES = [rigged("creatures/widow", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "eyeshine": [0.3, 0.05, 0.03]})]
